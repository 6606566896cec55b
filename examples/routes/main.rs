//! Checks the scenarios of a Moving AI benchmark with A*.
//! Try `cargo run --release --example routes -- --help`.

#[path = "../common/mod.rs"]
mod common;
mod files;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use gridwalk::{Coordinates, Direction8, Grid, search};
use indicatif::ProgressIterator;

const EXAMPLE_MAP: &str = "\
type octile
height 5
width 8
map
........
..@@@@..
.....@..
.TT..@..
........";

const EXAMPLE_SCENARIOS: &str = "\
version 1
0 example.map 8 5 0 0 7 0 7
0 example.map 8 5 0 4 4 2 5.41421
1 example.map 8 5 4 2 6 2 6
2 example.map 8 5 0 0 7 4 9.82843";

/// Costs are whole numbers, so a step of length 1 costs this much, and a diagonal √2 times as much.
const STRAIGHT: u64 = 1_000_000_000;
const DIAGONAL: u64 = 1_414_213_562;
/// The published lengths are rounded.
const TOLERANCE: f64 = 0.001;

/// Finds the route of each scenario on a Moving AI map, and compares it with the published length.
#[derive(Parser)]
struct Arguments {
    /// The `.map` file, or `-` for standard input [default: a small embedded map]
    #[arg(requires = "scenarios")]
    map: Option<PathBuf>,

    /// Its `.scen` file, or `-` for standard input
    scenarios: Option<PathBuf>,
}

fn main() -> ExitCode {
    common::run(|out| report(&Arguments::parse(), out))
}

fn report(arguments: &Arguments, out: &mut dyn Write) -> common::Result<()> {
    let passable = common::load(arguments.map.as_deref(), EXAMPLE_MAP, files::parse_map)?;
    let scenarios = common::load(arguments.scenarios.as_deref(), EXAMPLE_SCENARIOS, |text| {
        files::parse_scenarios(text, &passable)
    })?;

    let started = Instant::now();
    let lengths: Vec<_> = scenarios
        .iter()
        .progress()
        .map(|scenario| shortest(&passable, scenario.start, scenario.goal))
        .collect();
    let elapsed = started.elapsed();

    let mut mismatches = 0;
    for (scenario, length) in scenarios.iter().zip(lengths) {
        if !length.is_some_and(|length| (length - scenario.length).abs() <= TOLERANCE) {
            let found = length.map_or("no route".into(), |length| format!("{length:.5}"));
            writeln!(
                out,
                "Line {}: expected {}, found {found}",
                scenario.line, scenario.length
            )?;
            mismatches += 1;
        }
    }
    writeln!(
        out,
        "Scenarios that match: {} of {}",
        scenarios.len() - mismatches,
        scenarios.len()
    )?;
    writeln!(out, "Time: {elapsed:.2?}")?;
    if mismatches > 0 {
        return Err(
            format!("scenarios that do not match their published length: {mismatches}").into(),
        );
    }
    Ok(())
}

fn shortest(passable: &Grid<bool>, start: Coordinates, goal: Coordinates) -> Option<f64> {
    let is_open = |at| passable.get(at) == Some(&true);
    let moves = |at: Coordinates| {
        Direction8::ALL
            .into_iter()
            .filter_map(move |direction| match direction.is_diagonal() {
                false => is_open(at + direction).then_some((at + direction, STRAIGHT)),
                // A diagonal step may not cut a corner.
                true => [direction, direction.turn_left(), direction.turn_right()]
                    .into_iter()
                    .all(|side| is_open(at + side))
                    .then_some((at + direction, DIAGONAL)),
            })
    };
    let without_walls = |at: Coordinates| {
        let steps = at.chebyshev_distance(goal);
        steps * STRAIGHT + (at.manhattan_distance(goal) - steps) * (DIAGONAL - STRAIGHT)
    };
    let route =
        search::cheapest_with_heuristic(passable.size(), [start], moves, without_walls, |at| {
            at == goal
        })?;
    Some(route.cost() as f64 / STRAIGHT as f64)
}
