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
use core::iter::StepBy;
use core::ops::Range;

use super::batch::{Batch, Place};
use super::kernel::Kernel;
use super::sweep::{bands, sweep};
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
    let bands = &mut bands(&run, 1, || vec![any; size.cols.div_ceil(2)]);
    let mut take_turn = |sublattice: usize, time: Time| {
        let rows = class(sublattice / CLASSES, ends, size.rows);
        let cols = class(sublattice % CLASSES, sides, size.cols);
        if rows.is_empty() || cols.is_empty() {
            return;
        }
        sweep(run.grid, bands, run.threads, |band, cells| {
            let next = &mut band.state[..cols.len().div_ceil(2)];
            for row in every_second(&rows, &band.rows) {
                let number = row - band.rows.start;
                let around = band.window.move_to(cells, number..number + 1);
                let batch = Batch::new(around, Place::new(row, 1, size.cols), cols.start, time);
                kernel(&batch, &mut band.barrier, next);
                let old = cells[number * size.cols..][cols.clone()].chunks_mut(2);
                old.zip(&*next).for_each(|(pair, &new)| pair[0] = new);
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

/// The indices of `class` that lie in `band`.
#[inline]
fn every_second(class: &Range<usize>, band: &Range<usize>) -> StepBy<Range<usize>> {
    let skipped = band.start.saturating_sub(class.start).next_multiple_of(2);
    (class.start + skipped..class.end.min(band.end)).step_by(2)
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
