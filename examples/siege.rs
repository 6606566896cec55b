//! A game that plays itself. Try `cargo run --release --example siege -- --help`.
//!
//! `siege/game.rs` is the part to read: it shows how one frame uses `FlowField` and `Query`.

mod common;
mod siege {
    pub mod cave;
    pub mod game;
    pub mod saves;
}

use std::io::Write;
use std::iter;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::{Parser, value_parser};
use siege::game::Game;
use siege::saves;

/// The approximate width of an animation, in pixels.
const PIXELS: usize = 256;

/// A hero wanders through a cave and builds towers. Monsters chase the hero, and flee when the hero
/// or a tower hits them. Doors open and close.
#[derive(Parser)]
struct Arguments {
    /// The number of cells along each side of the cave
    #[arg(
        long,
        value_name = "CELLS",
        default_value_t = 64,
        conflicts_with = "resume"
    )]
    #[arg(value_parser = value_parser!(u16).range(16..=4096))]
    size: u16,

    /// The number of monsters, if there is room for so many
    #[arg(
        long,
        value_name = "COUNT",
        default_value_t = 200,
        conflicts_with = "resume"
    )]
    monsters: usize,

    /// The same seed always gives the same game
    #[arg(long, default_value_t = 0, conflicts_with = "resume")]
    seed: u64,

    /// How many frames to play
    #[arg(long, value_name = "COUNT", default_value_t = 100)]
    frames: u32,

    /// Go on from the game saved in FILE (build with `--features serde`)
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,

    /// Save the game to FILE at the end (build with `--features serde`)
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,

    /// Write the game to FILE as an animation (build with `--features gif`)
    #[arg(long, value_name = "FILE")]
    gif: Option<PathBuf>,
}

fn main() -> ExitCode {
    common::run(|out| report(&Arguments::parse(), out))
}

fn report(arguments: &Arguments, out: &mut dyn Write) -> common::Result<()> {
    let mut game = match &arguments.resume {
        Some(path) => saves::load(path)?,
        None => Game::new(arguments.size.into(), arguments.monsters, arguments.seed)?,
    };
    let (mut total, mut slowest) = (Duration::ZERO, Duration::ZERO);
    let mut play = |game: &mut Game| {
        let start = Instant::now();
        let result = game.play_frame();
        (total, slowest) = (total + start.elapsed(), slowest.max(start.elapsed()));
        result
    };
    if let Some(path) = &arguments.gif {
        let (first, mut result) = (game.picture(), Ok(()));
        let later = (0..arguments.frames).map_while(|_| {
            result = play(&mut game);
            result.is_ok().then(|| game.picture())
        });
        common::pictures::save_gif(path, first.size(), PIXELS, iter::once(first).chain(later))?;
        result?;
    } else {
        (0..arguments.frames).try_for_each(|_| play(&mut game))?;
    }

    writeln!(out, "{}", game.report())?;
    if let Some(mean) = total.checked_div(arguments.frames) {
        writeln!(
            out,
            "Time of a frame: {mean:.0?} on average, {slowest:.0?} at most"
        )?;
    }
    arguments
        .save
        .as_ref()
        .map_or(Ok(()), |path| saves::save(&game, path))
}
