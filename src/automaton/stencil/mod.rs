//! Applies a rule to the 3×3 neighbourhood of every cell.
//!
//! | Module | Does |
//! |---|---|
//! | [`batch`] | Lays out a strip of rows so that no cell needs a test for the edge |
//! | [`kernel`] | Applies the rule to one batch |
//! | [`window`] | Copies the strips of a grid, one after another |
//! | [`once`] | Builds a new grid |
//! | [`sweep`] | Runs a generation in place, with or without a layer |
//! | [`small`] | Runs many generations of a small grid between two copies |
//! | [`pipeline`] | Runs several generations of a large grid in one pass |
//! | [`turns`] | Updates one sublattice after another |
//! | [`settle`] | Computes only the cells near a change, until there is none |

mod aligned;
mod batch;
pub(super) mod kernel;
pub(super) mod once;
mod pipeline;
mod push;
pub(super) mod settle;
mod small;
pub(super) mod sweep;
pub(super) mod turns;
mod window;

/// Estimates how long a simple rule that vectorises takes for this many cells.
pub(super) fn nanoseconds_for<T>(cells: usize) -> u64 {
    const BYTES_PER_NANOSECOND: u64 = 8;
    cells as u64 * size_of::<T>().max(2) as u64 / BYTES_PER_NANOSECOND
}
