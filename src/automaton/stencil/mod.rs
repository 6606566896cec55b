//! Applies a rule to the 3×3 neighbourhood of every cell.
//!
//! [`row`] does that for one row. [`once`] uses it to build a new grid, and [`pipeline`] to run
//! many generations in place.

mod aligned;
pub(super) mod once;
pub(super) mod pipeline;
mod push;
mod row;

use crate::grid::Grid;

/// Estimates how long one generation takes under a simple rule that vectorises.
pub(super) fn nanoseconds_per_generation<T>(grid: &Grid<T>) -> u64 {
    const BYTES_PER_NANOSECOND: u64 = 8;
    grid.as_slice().len() as u64 * size_of::<T>().max(2) as u64 / BYTES_PER_NANOSECOND
}
