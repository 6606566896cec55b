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

use alloc::vec;
use core::ops::Range;

use super::batch::Batch;
use super::kernel::Kernel;
use super::sweep::{bands, sweep};
use super::window::Strips;
use crate::automaton::edges::Boundary;
use crate::automaton::random::Time;
use crate::automaton::run::Run;

const CLASSES: usize = 3;

/// Advances the grid in place. `kernel` must apply its rule to every second cell.
pub(in crate::automaton) fn advance<T: Copy + Send + Sync>(
    run: Run<'_, T>,
    kernel: &Kernel<'_, T>,
) {
    let (size, any) = (run.grid.size(), run.grid.as_slice()[0]);
    let [ends, sides] = run.edges.boundaries();
    let strips = Strips::padded::<T>(size);
    let bands = &mut bands(&run, strips, || vec![any; strips.height * size.cols]);
    let mut take_turn = |sublattice: usize, time: Time| {
        let rows = class(sublattice / CLASSES, ends, size.rows);
        let cols = class(sublattice % CLASSES, sides, size.cols);
        if rows.is_empty() || cols.is_empty() {
            return;
        }
        sweep(run.grid, bands, run.threads, |band, cells| {
            for strip in strips.of(band.rows.clone()) {
                // The window goes from the first row of the class in this strip.
                let skipped = strip.start.saturating_sub(rows.start).next_multiple_of(2);
                let strip = rows.start + skipped..strip.end.min(rows.end);
                if strip.is_empty() {
                    continue;
                }
                let around = band.window.move_to(cells, strip.clone());
                let mut batch = Batch::new(around, strip.clone(), size.cols, time);
                batch.span = cols.clone();
                kernel(&batch, &mut band.barrier, &mut band.state);
                let cells = &mut cells[(strip.start - band.rows.start) * size.cols..];
                for start in (0..strip.len())
                    .step_by(2)
                    .map(|row| row * size.cols + cols.start)
                {
                    let new = &band.state[start..][..cols.len().div_ceil(2)];
                    scatter(new, &mut cells[start..][..cols.len()]);
                }
            }
        });
    };
    run.threads.in_pool(|_| {
        for time in (0..run.generations).map(|done| run.time.after(done)) {
            for sublattice in order(time) {
                take_turn(sublattice, time);
            }
        }
    });
}

/// The range of which every second index is in class `number`, on an axis of `len` cells.
fn class<T>(number: usize, boundary: Boundary<T>, len: usize) -> Range<usize> {
    let paired = match boundary {
        Boundary::Wrap => len - len % 2,
        _ => len,
    };
    if number < 2 {
        number..paired
    } else {
        paired..len
    }
}

/// Copies `new` to every second one of `cells`.
fn scatter<T: Copy>(new: &[T], cells: &mut [T]) {
    let (pairs, last) = cells.as_chunks_mut::<2>();
    for (pair, &new) in pairs.iter_mut().zip(new) {
        pair[0] = new;
    }
    last.fill(new[new.len() - 1]);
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
