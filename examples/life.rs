//! Runs a Life pattern. Try `cargo run --release --example life -- --help`.

mod common;
mod life {
    pub mod animation;
    pub mod run;
}

use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use gridwalk::automaton::{Life, Rule};
use indicatif::ProgressBar;

/// Bill Gosper's glider gun, which fires every 30 generations.
const EXAMPLE: &str = "
    ........................O...........
    ......................O.O...........
    ............OO......OO............OO
    ...........O...O....OO............OO
    OO........O.....O...OO..............
    OO........O...O.OO....O.O...........
    ..........O.....O.......O...........
    ...........O...O....................
    ............OO......................";

/// `--draw` refuses a pattern whose bounding box has more cells than this.
const MOST_DRAWN_CELLS: u128 = 1 << 24;

/// Runs a pattern of a two-state automaton, such as Conway's Life.
#[derive(Parser)]
struct Arguments {
    /// An `.rle`, `.cells` or `.lif` file, or `-` for standard input [default: a glider gun]
    file: Option<PathBuf>,

    /// How long to run
    #[arg(long, value_name = "COUNT", default_value_t = 120)]
    generations: u64,

    /// A rule such as B36/S23; the file's board is kept [default: the file's rule, or else B3/S23]
    #[arg(long)]
    rule: Option<Rule>,

    /// Print the last generation
    #[arg(long)]
    draw: bool,

    /// Write the last generation to FILE as a pattern
    #[arg(long, value_name = "FILE")]
    rle: Option<PathBuf>,

    /// Write the run to FILE as an animation (build with `--features gif`)
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
}

fn main() -> ExitCode {
    common::run(|out| report(&Arguments::parse(), out))
}

fn report(arguments: &Arguments, out: &mut dyn Write) -> common::Result<()> {
    // Old pattern files often have comments that are not UTF-8.
    let decode = |bytes: Vec<u8>| Ok(String::from_utf8_lossy(&bytes).into_owned());
    let parse = |text: &str| match arguments.rule {
        Some(rule) => Life::parse_with_rule(text, rule),
        None => text.parse(),
    };
    let mut life = common::load_with(arguments.file.as_deref(), EXAMPLE, decode, parse)?;
    match &arguments.gif {
        Some(path) => life::animation::save(path, &mut life, arguments.generations)?,
        None => {
            let progress = ProgressBar::new(arguments.generations);
            life::run::with_stops(&mut life, &[arguments.generations], &progress, |_, _| ());
        }
    }

    let bounds = life.bounds().unwrap_or_default();
    writeln!(out, "Rule: {}", life.rule())?;
    writeln!(out, "Generation: {}", arguments.generations)?;
    writeln!(out, "Population: {}", life.population())?;
    writeln!(out, "Bounds: {bounds}")?;
    if let Some(path) = &arguments.rle {
        std::fs::write(path, life.to_rle())
            .map_err(|error| format!("{}: {error}", path.display()))?;
    }
    if arguments.draw {
        if bounds.area() > MOST_DRAWN_CELLS {
            let size = bounds.size();
            return Err(format!(
                "a pattern of {size} is past the limit of {MOST_DRAWN_CELLS} cells for drawing"
            )
            .into());
        }
        let symbol = |&is_alive: &bool| if is_alive { 'O' } else { '.' };
        writeln!(out, "\n{}", life.to_grid(bounds)?.map(symbol))?;
    }
    Ok(())
}
