//! Advances a grid until it stops changing.
//!
//! The plain algorithm computes every cell of a generation, and compares the grid with the one
//! before. But a cell can change only if something in its neighbourhood changed in the last
//! generation. So each strip of a few rows keeps the span of columns that changed, and only the
//! cells next to those spans are computed:
//!
//! ```text
//! . . . . . . . .      . o o o o o . .      Each line here is a strip.
//! . . x . x . . .      . o o o o o . .      x changed in the last generation.
//! . . . . . . . .      . o o o o o . .      o is computed in this one.
//! . . . . . . . .      . . . . . . . .
//! ```
//!
//! A flat strip is computed whole or not at all.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::batch::Batch;
use super::kernel::{self, Kernel};
use super::nanoseconds_for;
use super::sweep::{bands, sweep};
use super::window::{FEWEST_ROWS, Strips};
use crate::automaton::edges::{Boundary, Source};
use crate::automaton::run::{Cell, Run};

/// Some columns of a padded strip, or some cells of a flat one.
type Span = Range<usize>;

/// Spans are computed in blocks of this many cells, which a vectorised loop handles whole.
const BLOCK: usize = 16;

/// Advances until a generation changes nothing, for at most the generations of `run`. Returns the
/// number that changed something.
pub(in crate::automaton) fn settle<T: Cell + PartialEq>(
    run: Run<'_, T>,
    kernel: &Kernel<'_, T>,
) -> u64 {
    let (size, [ends, sides]) = (run.grid.size(), run.boundaries);
    let mut strips = Strips::fastest::<T>(size);
    if !strips.is_flat {
        strips.height = strips.height.min(FEWEST_ROWS);
    }
    let bands = &mut bands(&run, strips, Vec::new);
    let mut changes = vec![0..size.cols; size.rows.div_ceil(strips.height)];
    let mut threads = run.threads;
    run.threads.in_pool(|_| {
        for done in 0..run.generations {
            sweep(run.grid, bands, threads, |band, cells, rows| {
                let span = near_changes(&changes, rows.start / strips.height, ends);
                if span.is_empty() {
                    return band.state.push(span);
                }
                let mut batch = band.window.move_to(cells, rows.clone(), run.time);
                let next = &mut cells[(rows.start - band.rows.start) * size.cols..];
                if !strips.is_flat {
                    batch.span = widen(span, size.cols, sides);
                }
                kernel::run(kernel, batch.clone(), &mut band.barrier, next);
                band.state.push(differences(&batch, next));
            });
            changes.clear();
            changes.extend(bands.iter_mut().flat_map(|band| band.state.drain(..)));
            let changed: usize = changes.iter().map(Range::len).sum();
            if changed == 0 {
                return done;
            }
            let cells = changed * if strips.is_flat { 1 } else { strips.height };
            threads = run.threads.for_round(nanoseconds_for::<T>(cells));
        }
        run.generations
    })
}

/// The smallest span that covers the changes in strip `number`, and in the two beside it.
fn near_changes<T: Copy>(changes: &[Span], number: usize, ends: Boundary<T>) -> Span {
    let (mut start, mut end) = (usize::MAX, 0);
    for near in [number as isize - 1, number as isize, number as isize + 1] {
        if let Source::Line(near) = ends.source(near, changes.len())
            && !changes[near].is_empty()
        {
            (start, end) = (start.min(changes[near].start), end.max(changes[near].end));
        }
    }
    start..end
}

/// Adds to `span` the cells that see it, in a row of `len` cells.
fn widen<T: Copy>(span: Span, len: usize, sides: Boundary<T>) -> Span {
    if sides.wraps() && (span.start == 0 || span.end == len) {
        return 0..len;
    }
    let count = (span.len() + 2).next_multiple_of(BLOCK).min(len);
    let start = span.start.saturating_sub(1).min(len - count);
    start..start + count
}

/// A span that covers the cells of `batch` that differ from their `next` values. It is found by
/// trimming unchanged columns from both ends, a few at a time.
fn differences<T: Copy + PartialEq>(batch: &Batch<'_, T>, next: &[T]) -> Span {
    const TRIM: usize = 8;
    let has_changed = |first: usize, count: usize| {
        (0..batch.rows).any(|row| {
            let old = &batch.cells.centres(row)[first..][..count];
            let new = &next[row * batch.next_stride + first..][..count];
            // Unlike `==`, this does not stop early, so it vectorises.
            (old.iter().zip(new)).fold(false, |any, (old, new)| any | (old != new))
        })
    };
    let mut span = batch.span.clone();
    while span.len() > TRIM && !has_changed(span.start, TRIM) {
        span.start += TRIM;
    }
    while span.len() > TRIM && !has_changed(span.end - TRIM, TRIM) {
        span.end -= TRIM;
    }
    if span.len() > TRIM || has_changed(span.start, span.len()) {
        span
    } else {
        0..0
    }
}
