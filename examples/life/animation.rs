//! A run as a GIF.

use std::time::Duration;

use gridwalk::Rect;
use gridwalk::automaton::Life;
use gridwalk::render::{self, Colour};
use indicatif::{ProgressBar, ProgressIterator};

use crate::common::Result;

/// A longer run skips generations.
const MOST_STEPS: u64 = 300;
/// A small pattern is scaled up towards so many pixels along its longer side.
const PIXELS: usize = 400;
const DELAY: Duration = Duration::from_millis(60);
const COLOURS: [Colour; 2] = [Colour::new(246, 247, 249), Colour::new(29, 78, 216)];

/// The frames show every cell that is alive in any of them.
pub fn of(first: &Life, generations: u64) -> Result<Vec<u8>> {
    let (mut states, mut left) = (vec![first.clone()], generations);
    let progress = ProgressBar::new(generations);
    while let Some(last) = states.last().filter(|_| left > 0) {
        let stage = generations.div_ceil(MOST_STEPS).min(left);
        states.push(crate::run(last, stage, &progress));
        left -= stage;
    }
    progress.finish_and_clear();

    let corners = states.iter().filter_map(|life| life.bounds()?.corners());
    let window = Rect::bounding(corners.flatten())
        .ok_or("no cell is ever alive")?
        .grow(1);
    let scale = (PIXELS / window.size().rows.max(window.size().cols)).clamp(1, 16);
    let mut failure = None;
    let frames = states.iter().progress().map_while(|life| {
        let frame = crate::draw(life, window, COLOURS);
        frame.map_err(|error| failure = Some(error)).ok()
    });
    let file = render::to_gif(frames, scale as u32, DELAY);
    failure.map_or_else(|| Ok(file?), Err)
}
