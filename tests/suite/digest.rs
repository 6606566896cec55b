//! Pins the results that `.ci/targets` compares between targets.

#[path = "../digest/runs/mod.rs"]
mod runs;

#[test]
fn seeded_runs_of_every_module_give_the_pinned_results() {
    // Without a feature, its lines are missing from the report.
    let (report, expected) = (runs::report(), include_str!("../digest/expected.txt"));
    let is_changed = |line: &&str| !expected.lines().any(|pinned| pinned == *line);
    let changed = Vec::from_iter(report.lines().filter(is_changed));
    assert!(
        changed.is_empty(),
        "{changed:?} differ; if that is meant, see tests/digest/program.rs"
    );
}
