//! The three solvers on maps of every shape and size. `docs/performance.md` has the results.

mod job;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

use criterion::{Criterion, SamplingMode};
use job::{GUARD, Group, Job, LISTS, RACE, ROBOT, time};
use support::maps;

/// Names a folder of the user's own inputs, whose names start with `race`, `guard` or `robot`.
const INPUTS: &str = "GRIDWALK_INPUTS";

fn main() -> ExitCode {
    let mut criterion = Criterion::default().configure_from_args();
    if let Some(folder) = env::var_os(INPUTS)
        && let Err(error) = own_inputs(&mut criterion, folder.as_ref())
    {
        eprintln!("error: {INPUTS}={}: {error}", folder.display());
        return ExitCode::FAILURE;
    }
    puzzle_size(&mut criterion);
    growth(&mut criterion);
    arguments(&mut criterion);
    huge(&mut criterion);
    criterion.final_summary();
    ExitCode::SUCCESS
}

fn solve(job: Job, text: &str) -> u64 {
    job.solve(text).unwrap()
}

fn three(map: impl Fn(u64) -> String) -> impl Fn() -> Vec<String> {
    move || (1..=3).map(&map).collect()
}

fn slow_group<'a>(criterion: &'a mut Criterion, name: &str) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group
}

fn own_inputs(criterion: &mut Criterion, folder: &Path) -> Result<(), Box<dyn Error>> {
    let files = fs::read_dir(folder)?.collect::<Result<Vec<_>, _>>()?;
    let mut group = criterion.benchmark_group("own");
    let mut found = 0;
    for (solver, jobs) in [("race", &RACE[..]), ("guard", &GUARD), ("robot", &ROBOT)] {
        let mut texts = Vec::new();
        for file in &files {
            let name = file.file_name().display().to_string();
            if name.starts_with(solver) {
                let text =
                    fs::read_to_string(file.path()).map_err(|error| format!("{name}: {error}"))?;
                jobs[0]
                    .solve(&text)
                    .map_err(|error| format!("{name}: {error}"))?;
                texts.push(text);
            }
        }
        found += texts.len();
        if !texts.is_empty() {
            time(&mut group, solver, jobs, || texts, solve);
        }
    }
    if found == 0 {
        return Err("no file's name starts with race, guard or robot".into());
    }
    Ok(())
}

fn puzzle_size(criterion: &mut Criterion) {
    let mut beside_the_oracle = |name, jobs, texts: &dyn Fn() -> Vec<String>| {
        time(
            &mut criterion.benchmark_group("puzzle"),
            name,
            jobs,
            texts,
            solve,
        );
        time(
            &mut slow_group(criterion, "oracle"),
            name,
            jobs,
            texts,
            Job::solve_plainly,
        );
    };
    beside_the_oracle(
        "corridor",
        &RACE[..],
        &three(|seed| maps::corridor(141, 141, seed)),
    );
    beside_the_oracle("lab", &GUARD, &three(|seed| maps::lab(130, seed)));
    for (name, digits) in [("100_digits", 100), ("ten_million_digits", 10_000_000)] {
        beside_the_oracle(
            name,
            &ROBOT,
            &three(|seed| maps::restless_robot(50, digits, seed)),
        );
    }
    let group = &mut slow_group(criterion, "puzzle");
    time(
        group,
        "corridor",
        &LISTS,
        three(|seed| maps::corridor(141, 141, seed)),
        solve,
    );
    time(
        group,
        "pocket",
        &RACE,
        three(|seed| maps::corridor_with_pocket(143, 141, seed)),
        solve,
    );
}

/// Each size has ten times the cells of the one before.
fn growth(criterion: &mut Criterion) {
    let group = &mut slow_group(criterion, "growth");
    for side in [141, 445, 1405] {
        time(
            group,
            &format!("corridor_{side}"),
            &RACE,
            three(|seed| maps::corridor(side, side, seed)),
            solve,
        );
        time(
            group,
            &format!("maze_{side}"),
            &RACE,
            three(|seed| maps::maze(side, side, 500, seed)),
            solve,
        );
    }
    for side in [130, 411, 1300] {
        time(
            group,
            &format!("cluttered_{side}"),
            &GUARD[..1],
            three(|seed| maps::cluttered_spiral(side, seed)),
            solve,
        );
    }
    for side in [136, 430, 1360] {
        time(
            group,
            &format!("spiral_{side}"),
            &GUARD,
            || vec![maps::spiral(side)],
            solve,
        );
    }
}

fn arguments(criterion: &mut Criterion) {
    let group = &mut slow_group(criterion, "arguments");
    let jobs = [(100, 20), (100, 1000), (10_000, 20), (10_000, 1000)]
        .map(|(saving, length)| Job::Cheats(saving, length));
    let jobs = [&jobs[..], &[Job::Best(20), Job::Best(1000)]].concat();
    time(
        group,
        "corridor_445",
        &jobs,
        three(|seed| maps::corridor(445, 445, seed)),
        solve,
    );
    // Without loops, the honest route is long enough to save 10,000 steps of it.
    time(
        group,
        "maze_445",
        &jobs,
        three(|seed| maps::maze(445, 445, usize::MAX, seed)),
        solve,
    );
}

fn huge(criterion: &mut Criterion) {
    const MILLION: usize = 1_000_000;
    let group = &mut slow_group(criterion, "huge");
    let (every_cheat, long_cheats) = ([Job::Cheats(0, usize::MAX)], [Job::Cheats(0, 1000)]);
    time(
        group,
        "corridor_4001",
        &RACE,
        || vec![maps::corridor(4001, 4001, 1)],
        solve,
    );
    time(
        group,
        "spiral_4000",
        &GUARD,
        || vec![maps::spiral(4000)],
        solve,
    );
    time(
        group,
        "half_obstacles_1000",
        &GUARD,
        || vec![maps::noise(1000, 1000, 50, "^", 1)],
        solve,
    );
    time(
        group,
        "row",
        &every_cheat,
        || vec![maps::room(1, MILLION)],
        solve,
    );
    time(
        group,
        "column",
        &every_cheat,
        || vec![maps::room(MILLION, 1)],
        solve,
    );
    time(
        group,
        "room",
        &long_cheats,
        || vec![maps::room(3, MILLION)],
        solve,
    );
    time(
        group,
        "hairpin",
        &long_cheats,
        || vec![maps::hairpin(MILLION)],
        solve,
    );
}
