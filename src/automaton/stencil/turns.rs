//! Updates the cells in turns, so that no two neighbours change at once.
//!
//! The plain algorithm updates one cell at a time. But cells that are not neighbours cannot see one
//! another, so a whole *sublattice* of them can take its turn together. The rows and the columns
//! are each sorted into classes, and a sublattice is a class of rows crossed with one of columns:
//!
//! ```text
//! 0 1 0 1 0 1     The classes are the even and the odd indices.
//! 0 1 0 1 2       On a wrapping axis of odd length the last touches the first, and is on its own.
//! ```
//!
//! A loop over every second cell vectorises badly. So the columns of a padded strip are dealt out
//! into three copies: the left neighbours of the class, the class itself, and its right neighbours.

use alloc::vec::Vec;
use core::ops::Range;

use super::batch::Around;
use super::kernel::{self, Kernel};
use super::sweep::{bands, sweep};
use super::window::Strips;
use crate::automaton::edges::Boundary;
use crate::automaton::random::Time;
use crate::automaton::run::{Cell, Run};
use crate::fast::wide_vectors;

const CLASSES: usize = 3;

/// Advances the grid in place. `kernel` must have been made with a `STEP` of 2.
pub(in crate::automaton) fn advance<T: Cell>(run: Run<'_, T>, kernel: &Kernel<'_, T>) {
    let (size, [ends, sides], threads) = (run.grid.size(), run.boundaries, run.threads);
    let strips = Strips::padded::<T>(size);
    let bands = &mut bands(&run, strips, <[Vec<T>; 2]>::default);
    let mut take_turn = |grid: &mut _, time, rows: Range<usize>, cols: Range<usize>| {
        sweep(grid, bands, threads, |band, cells, strip| {
            // Cut the strip down to the class, so that it starts with one of its rows.
            let skipped = strip.start.saturating_sub(rows.start).next_multiple_of(2);
            let strip = rows.start + skipped..strip.end.min(rows.end);
            if strip.is_empty() {
                return;
            }
            let ([dealt, new], count) = (&mut band.state, cols.len().div_ceil(2));
            let mut batch = band.window.move_to(cells, strip.clone(), time);
            batch.cells = deal(batch.cells, strip.len(), cols.start, dealt);
            (batch.span, batch.next_stride) = (0..count, count);
            batch.place.col = cols.start as u32;
            new.resize(strips.height * count, cells[0]);
            kernel::run(kernel, batch.clone(), &mut band.barrier, new);
            for row in (0..strip.len()).step_by(2) {
                let cells = &mut cells[(strip.start + row - band.rows.start) * size.cols..];
                let right = &batch.cells.centres(row)[batch.cells.gap as usize..];
                interleave(
                    &new[row * count..][..count],
                    right,
                    &mut cells[cols.clone()],
                );
            }
        });
    };
    run.for_each_generation(|grid, time| {
        for sublattice in order(time) {
            let rows = class(sublattice / CLASSES, ends, size.rows);
            let cols = class(sublattice % CLASSES, sides, size.cols);
            if !rows.is_empty() && !cols.is_empty() {
                take_turn(grid, time, rows, cols);
            }
        }
    });
}

/// The range of which every second index is in class `number`, on an axis of `len` cells.
fn class<T: Copy>(number: usize, boundary: Boundary<T>, len: usize) -> Range<usize> {
    let paired = if boundary.wraps() { len - len % 2 } else { len };
    [0..paired, 1..paired, paired..len][number].clone()
}

/// Deals a padded strip of `rows` rows out into `copies`, for every second column from `first` on.
fn deal<'a, T: Copy>(
    padded: Around<'_, T>,
    rows: usize,
    first: usize,
    copies: &'a mut Vec<T>,
) -> Around<'a, T> {
    let cells = &padded.lines[0][first..(rows + 2) * padded.stride];
    let gap = cells.len().div_ceil(2);
    copies.reserve_exact((3 * gap).saturating_sub(copies.len()));
    copies.resize(3 * gap, cells[0]);
    let (left, middle) = copies.split_at_mut(gap);
    separate(cells, left, middle);
    copies.copy_within(1..gap, 2 * gap);
    Around::new(copies, padded.stride / 2, gap)
}

wide_vectors! {
    /// Copies the cells at even indices to `even`, and the others to `odd`.
    fn separate<T: Copy>(cells: &[T], even: &mut [T], odd: &mut [T]) {
        let (pairs, last) = cells.as_chunks::<2>();
        for ((even, odd), pair) in even.iter_mut().zip(odd).zip(pairs) {
            (*even, *odd) = (pair[0], pair[1]);
        }
        even[pairs.len()..].copy_from_slice(last);
    }
}

wide_vectors! {
    /// Writes `new` to every second one of `cells`. Rewriting the `unchanged` cells between them
    /// lets the loop vectorise.
    fn interleave<T: Copy>(new: &[T], unchanged: &[T], cells: &mut [T]) {
        let (pairs, last) = cells.as_chunks_mut::<2>();
        for (pair, (&new, &unchanged)) in pairs.iter_mut().zip(new.iter().zip(unchanged)) {
            (pair[0], pair[1]) = (new, unchanged);
        }
        last.fill(new[new.len() - 1]);
    }
}

/// The sublattices in the order of their turns, by a Fisher–Yates shuffle. Saved runs depend on
/// this order, so it must never change.
#[inline]
fn order(time: Time) -> [usize; CLASSES * CLASSES] {
    // No cell is in row -1, so no rule sees these random numbers.
    let mut rng = time.row_key(-1).rng_for(0);
    let mut order = core::array::from_fn(|sublattice| sublattice);
    for last in 1..CLASSES * CLASSES {
        order.swap(last, rng.below(last as u32 + 1) as usize);
    }
    order
}
