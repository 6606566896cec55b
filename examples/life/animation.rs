//! Saves a run as a GIF.

use std::collections::BTreeMap;
use std::iter;
use std::path::Path;

use gridwalk::automaton::{Edges, Life};
use gridwalk::render::Colour;
use gridwalk::{Coordinates, Grid, Rect, Size};
use indicatif::ProgressBar;

use super::run;
use crate::common::{Result, pictures};

/// The most frames after the first. A longer run skips generations between its frames.
const MOST_FRAMES: u64 = 300;
/// A small pattern is scaled up towards this many pixels along its longer side.
const PIXELS: usize = 400;
/// A large pattern is scaled down to at most this many pixels along its longer side. A pixel is
/// then lit if any of its cells is alive.
const MOST_PIXELS: usize = 800;
const DEAD: Colour = Colour::new(246, 247, 249);
const ALIVE: Colour = Colour::new(29, 78, 216);

/// Advances `life` by `generations`, and saves the run to `path`.
pub fn save(path: &Path, life: &mut Life, generations: u64) -> Result<()> {
    // Run the pattern twice: first to find a window that holds every frame, and then to draw them.
    let progress = ProgressBar::new(generations.saturating_mul(2));
    let (stops, mut corners) = (stops(generations), Vec::new());
    run::with_stops(&mut life.clone(), &stops, &progress, |_, life| {
        corners.extend(life.bounds().and_then(Rect::corners));
    });
    let window = Rect::bounding(corners.into_iter().flatten())
        .ok_or("no cell is ever alive")?
        .grow(1);
    let (corner, Size { rows, cols }) = (window.top_left(), window.size());
    let cells_per_pixel = rows.max(cols).div_ceil(MOST_PIXELS);
    let size = Size::new(
        rows.div_ceil(cells_per_pixel),
        cols.div_ceil(cells_per_pixel),
    );

    let pixel = |cell: i32, first: i32| (cell.abs_diff(first) as usize / cells_per_pixel) as i32;
    // The frames may come in any order, so each is kept until its turn. A board holds its pixels in
    // one bit each.
    let record = || {
        let mut frames = BTreeMap::new();
        run::with_stops(life, &stops, &progress, |index, life| {
            let mut lit = Grid::new(size, false);
            for at in life.alive() {
                lit[Coordinates::new(pixel(at.row, corner.row), pixel(at.col, corner.col))] = true;
            }
            frames.insert(index, Life::new(&lit, Edges::Wrap, life.rule()));
        });
        frames.into_values()
    };
    let frames = iter::once_with(record).flatten().map(|lit| {
        let mut frame = Grid::new(size, DEAD);
        lit.alive().for_each(|at| frame[at] = ALIVE);
        frame
    });
    pictures::save_gif(path, size, PIXELS, frames)
}

/// The generation that each frame shows, from 0 to `generations`.
///
/// An oscillator would appear to stand still if its period divided every stride. So a stride above
/// 1 alternates with the next larger number, because no period above 1 divides both.
fn stops(generations: u64) -> Vec<u64> {
    let stride = generations.div_ceil(MOST_FRAMES);
    let mut strides = [stride, stride + u64::from(stride > 1)].into_iter().cycle();
    let next = |&stop: &u64| {
        let next = stop.saturating_add(strides.next()?).min(generations);
        (stop < generations).then_some(next)
    };
    iter::successors(Some(0), next).collect()
}
