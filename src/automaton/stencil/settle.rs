//! Advances a grid until it stops changing.
//!
//! The plain algorithm computes every cell of a generation, and compares the grid with the one
//! before. But a cell can change only if something in its neighbourhood changed in the last
//! generation. So each row keeps the span from its first change to its last, and only the cells
//! next to those spans are computed:
//!
//! ```text
//! . . . . . . . .      . o o o o o . .
//! . . x . x . . .      . o o o o o . .      x changed in the last generation
//! . . . . . . . .      . o o o o o . .      o is computed in this one
//! . . . . . . . .      . . . . . . . .
//! ```
//!
//! A narrow grid keeps a span for each strip instead, and computes a strip whole or not at all.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::batch::{Batch, Place};
use super::kernel::Kernel;
use super::nanoseconds_for;
use super::sweep::{bands, sweep};
use super::window::strip_rows;
use crate::automaton::edges::{Boundary, Source};
use crate::automaton::run::Run;

/// Spans are measured in blocks of this many cells, which a vectorised loop handles whole.
const BLOCK: usize = 32;

/// Advances until a generation changes nothing, for at most the generations of `run`. Returns the
/// number that changed something.
pub(in crate::automaton) fn settle<T: Copy + PartialEq + Send + Sync>(
    run: Run<'_, T>,
    kernel: &Kernel<'_, T>,
) -> u64 {
    let (size, [ends, sides]) = (run.grid.size(), run.edges.boundaries());
    let height = strip_rows::<T>(size);
    let bands = &mut bands(&run, height, Vec::new);
    let mut changes = vec![0..size.cols; size.rows.div_ceil(height)];
    let mut threads = run.threads;
    run.threads.in_pool(|_| {
        for done in 0..run.generations {
            sweep(run.grid, bands, threads, |band, cells| {
                band.state.clear();
                for first in (0..band.rows.len()).step_by(height) {
                    let rows = first..band.rows.len().min(first + height);
                    let (row, len) = (band.rows.start + first, rows.len() * size.cols);
                    let mut span = near_changes(&changes, row / height, ends);
                    if !span.is_empty() {
                        span = widen(span, len, height > 1, sides);
                        let place = Place::new(row, rows.len(), size.cols);
                        let around = band.window.move_to(cells, rows);
                        let batch = Batch::new(around, place, span.start, run.time);
                        let next = &mut cells[first * size.cols..][span.clone()];
                        kernel(&batch, &mut band.barrier, next);
                        let changed = differences(around.centres(span.start), next);
                        span = span.start + changed.start..span.start + changed.end;
                    }
                    band.state.push(span);
                }
            });
            changes.clear();
            bands
                .iter_mut()
                .for_each(|band| changes.append(&mut band.state));
            let changed: usize = changes.iter().map(Range::len).sum();
            if changed == 0 {
                return done;
            }
            threads = run.threads.for_round(nanoseconds_for::<T>(changed));
        }
        run.generations
    })
}

/// The smallest span that covers the changes in row or strip `number`, and in the two beside it.
fn near_changes<T: Copy>(
    changes: &[Range<usize>],
    number: usize,
    ends: Boundary<T>,
) -> Range<usize> {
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

/// Adds to `span` the cells that see it, in a row or strip of `len` cells.
fn widen<T>(span: Range<usize>, len: usize, is_strip: bool, sides: Boundary<T>) -> Range<usize> {
    let wraps_round = matches!(sides, Boundary::Wrap) && (span.start == 0 || span.end == len);
    if is_strip || wraps_round {
        return 0..len;
    }
    let count = (span.len() + 2).next_multiple_of(BLOCK).min(len);
    let start = span.start.saturating_sub(1).min(len - count);
    start..start + count
}

/// The span from the first cell of `new` that differs from `old` to the last, or an empty one.
fn differences<T: PartialEq>(old: &[T], new: &[T]) -> Range<usize> {
    let pairs = || old[..new.len()].iter().zip(new);
    match pairs().position(|(old, new)| old != new) {
        Some(first) => first..1 + pairs().rposition(|(old, new)| old != new).unwrap_or(first),
        None => 0..0,
    }
}
