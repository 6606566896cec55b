//! Checks the scenarios of a Moving AI benchmark with a `Router`.
//! Try `cargo run --release --example routes -- --help`.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/line_ends.rs"]
mod line_ends;
mod map;
mod scenarios;

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use gridwalk::search::{Diagonals, Router};
use gridwalk::{Coordinates, Direction8, Grid, search};
use indicatif::ProgressIterator;
use map::Terrain;
use scenarios::{Length, Scenario};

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
    let map = common::load(arguments.map.as_deref(), EXAMPLE_MAP, map::parse)?;
    let lines = common::load(arguments.scenarios.as_deref(), EXAMPLE_SCENARIOS, |text| {
        scenarios::parse(text, map.size())
    })?;

    let (total, started) = (lines.len(), Instant::now());
    let off_land = map.map(|&terrain| terrain != Terrain::Land);
    let router = Router::new(&off_land, Diagonals::WithoutCuttingCorners);
    let faults: Vec<_> = lines
        .into_iter()
        .progress()
        .filter_map(|(line, scenario)| {
            let fault = scenario
                .and_then(|scenario| check(&map, &router, &scenario))
                .err()?;
            Some(format!("Line {line}: {fault}"))
        })
        .collect();
    let elapsed = started.elapsed();

    for fault in &faults {
        writeln!(out, "{fault}")?;
    }
    writeln!(
        out,
        "Scenarios that match: {} of {total}",
        total - faults.len()
    )?;
    writeln!(out, "Time: {elapsed:.2?}")?;
    if !faults.is_empty() {
        return Err(format!("scenarios that do not match: {}", faults.len()).into());
    }
    Ok(())
}

fn check(map: &Grid<Terrain>, router: &Router, scenario: &Scenario) -> Result<(), String> {
    let Scenario {
        start,
        goal,
        length,
    } = *scenario;
    for (name, at) in [("start", start), ("goal", goal)] {
        if map[at] == Terrain::Wall {
            let fault = format!("the {name} at {at} is not a passable cell of the map");
            return if length.is_some() { Err(fault) } else { Ok(()) };
        }
    }
    let found = match map[start] {
        Terrain::Water => shortest_from_water(map, start, goal),
        _ => router.path(start, goal).map(|path| path.length()),
    };
    match (length, found) {
        (None, None) => Ok(()),
        (None, Some(found)) => Err(format!("expected no route, found {found:.5}")),
        (Some(Length { value, .. }), None) => Err(format!("expected {value}, found no route")),
        (Some(Length { value, tolerance }), Some(found)) if (found - value).abs() > tolerance => {
            Err(format!("expected {value}, found {found:.8}"))
        }
        (Some(_), Some(_)) => Ok(()),
    }
}

/// The step from water to land is one-way, which a router's walls cannot express.
fn shortest_from_water(map: &Grid<Terrain>, start: Coordinates, goal: Coordinates) -> Option<f64> {
    let moves = |at: Coordinates| {
        let is_open = move |way: Direction8| match map.get(at + way) {
            Some(Terrain::Land) => true,
            Some(Terrain::Water) => map[at] == Terrain::Water,
            Some(Terrain::Wall) | None => false,
        };
        Direction8::ALL
            .into_iter()
            .filter_map(move |way| match way.is_diagonal() {
                false => is_open(way).then_some((at + way, STRAIGHT)),
                // A diagonal step may not cut a corner.
                true => [way, way.turn_left(), way.turn_right()]
                    .into_iter()
                    .all(is_open)
                    .then_some((at + way, DIAGONAL)),
            })
    };
    let without_walls = |at: Coordinates| {
        let steps = at.chebyshev_distance(goal);
        steps * STRAIGHT + (at.manhattan_distance(goal) - steps) * (DIAGONAL - STRAIGHT)
    };
    let route = search::cheapest_with_heuristic(map.size(), [start], moves, without_walls, |at| {
        at == goal
    })?;
    Some(route.cost() as f64 / STRAIGHT as f64)
}
