//! Runs a classic simulation. Try `cargo run --release --example models -- --help`.

mod common;
mod models {
    pub mod fire;
    pub mod gray_scott;
    pub mod ising;
    pub mod lenia;
    pub mod sand;
    pub mod wildfire;
}

use std::io::Write;
use std::iter;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum, value_parser};
use gridwalk::render::Colour;
use gridwalk::{Grid, Size};
use indicatif::ProgressBar;
use models::{fire, gray_scott, ising, lenia, sand, wildfire};

/// An animation has at most this many frames after its first.
const FRAMES: u64 = 50;
/// The approximate width of an animation, in pixels.
const PIXELS: usize = 200;
/// The progress bar is updated after about this many cells have been computed, or after every
/// generation if that is more cells.
const CELLS_PER_UPDATE: u64 = 50_000_000;

/// Runs a classic simulation on a square grid, and prints what it measures.
#[derive(Parser)]
struct Arguments {
    /// The model to run
    #[arg(value_enum, default_value_t = Name::Fire)]
    model: Name,

    /// The number of cells along each side
    #[arg(long, value_name = "CELLS", default_value_t = 100)]
    #[arg(value_parser = value_parser!(u16).range(2..=8192))]
    size: u16,

    /// How long to run [default: 5000 for gray-scott, and 400 for the others]
    #[arg(long, value_name = "COUNT")]
    generations: Option<u64>,

    /// The same seed always gives the same run
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// Write the run to FILE as an animation (build with `--features gif`)
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Name {
    /// A forest that grows and burns
    Fire,
    /// A magnet below its critical temperature
    Ising,
    /// Two chemicals that react and diffuse
    GrayScott,
    /// Sand that falls and piles up
    Sand,
    /// Smooth creatures that glide
    Lenia,
    /// A fire that spreads over a map of fuel
    Wildfire,
}

/// A simulation that this example can run, draw and report on.
trait Model {
    fn advance(&mut self, generations: u64);
    fn frame(&self) -> Grid<Colour>;
    /// The model's measurements, as lines of text.
    fn report(&self) -> String;
}

fn main() -> ExitCode {
    common::run(|out| report(&Arguments::parse(), out))
}

fn report(arguments: &Arguments, out: &mut dyn Write) -> common::Result<()> {
    let size = Size::new(arguments.size.into(), arguments.size.into());
    let seed = arguments.seed;
    let usual_generations = if arguments.model == Name::GrayScott {
        5000
    } else {
        400
    };
    let generations = arguments.generations.unwrap_or(usual_generations);
    let mut model: Box<dyn Model> = match arguments.model {
        Name::Fire => Box::new(fire::Forest::new(size, seed)),
        Name::Ising => Box::new(ising::Magnet::new(size, seed, generations / 2)),
        Name::GrayScott => Box::new(gray_scott::Reactor::new(size, seed)),
        Name::Sand => Box::new(sand::Sandbox::new(size, seed)),
        Name::Lenia => Box::new(lenia::Pond::new(size, seed)),
        Name::Wildfire => Box::new(wildfire::Landscape::new(size, seed)),
    };

    let progress = ProgressBar::new(generations);
    let advance = |model: &mut dyn Model, mut generations: u64| {
        while generations > 0 {
            let batch = generations.min(CELLS_PER_UPDATE.div_ceil(size.area() as u64));
            model.advance(batch);
            progress.inc(batch);
            generations -= batch;
        }
    };
    if let Some(path) = &arguments.gif {
        let mut left = generations;
        let first = model.frame();
        let later = iter::from_fn(|| {
            let stride =
                Some(left.min(generations.div_ceil(FRAMES))).filter(|&stride| stride > 0)?;
            advance(&mut *model, stride);
            left -= stride;
            Some(model.frame())
        });
        common::pictures::save_gif(path, size, PIXELS, iter::once(first).chain(later))?;
    } else {
        advance(&mut *model, generations);
    }
    progress.finish_and_clear();
    writeln!(out, "Generation: {generations}\n{}", model.report())?;
    Ok(())
}
