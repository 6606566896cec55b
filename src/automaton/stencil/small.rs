//! Runs many generations of a small grid between two padded copies of it.
//!
//! A [sweep](super::sweep) copies every cell in every generation, which for a simple rule is a third
//! of the time. A small grid can afford to be copied whole, once. Each generation then writes
//! straight into the other copy, and renews only its border.

use super::kernel::{self, Kernel};
use super::window::{Strips, Window};
use crate::automaton::run::Run;

/// The most memory that a copy of the grid may take.
const GRID_BYTES: usize = 80 << 10;
/// Shorter rows go faster in flat strips, if their rule allows those.
const ROW_BYTES: usize = 128;
/// Fewer generations do not repay the copies.
const GENERATIONS: u64 = 4;

pub(super) fn is_worthwhile<T>(run: &Run<'_, T>, draws: bool) -> bool {
    let size = run.grid.size();
    // Each row's padding counts too, which matters in a narrow grid.
    let row_bytes = size.cols * size_of::<T>();
    (row_bytes + 32).saturating_mul(size.rows) <= GRID_BYTES
        && (draws || row_bytes >= ROW_BYTES)
        && run.generations >= GENERATIONS
}

pub(super) fn advance<T: Copy>(run: Run<'_, T>, kernel: &Kernel<'_, T>) {
    let size = run.grid.size();
    let strips = Strips {
        height: size.rows,
        is_flat: false,
    };
    let copy = || {
        let mut window = Window::new(run.grid, run.boundaries, strips);
        window.start(run.grid, 0..size.rows);
        window.move_to(run.grid.as_slice(), 0..size.rows, run.time);
        window
    };
    let (mut now, mut next) = (&mut copy(), &mut copy());
    let barrier = &mut strips.barrier(size.cols);
    for time in (0..run.generations).map(|done| run.time.after(done)) {
        let mut batch = now.batch(time);
        batch.next_stride = batch.cells.stride;
        next.rewrite(|cells| kernel::run(kernel, batch, barrier, cells));
        (now, next) = (next, now);
    }
    for (row, cells) in run.grid.rows_mut().enumerate() {
        cells.copy_from_slice(&now.batch(run.time).cells.centres(row)[..size.cols]);
    }
}
