//! The arguments shared by the kernels that advance a grid in place.

use super::edges::Boundary;
use super::random::Time;
use crate::fast::Threads;
use crate::grid::Grid;

/// What the kernels need of a cell: they copy it, and share it between threads.
pub(super) trait Cell: Copy + Send + Sync {}

impl<T: Copy + Send + Sync> Cell for T {}

/// A request to advance a grid. The grid is never empty.
pub(super) struct Run<'a, T> {
    pub(super) grid: &'a mut Grid<T>,
    /// What lies at the ends of the grid, and at its sides.
    pub(super) boundaries: [Boundary<T>; 2],
    /// The seed, and the number of the generation that the grid holds at the start.
    pub(super) time: Time,
    pub(super) generations: u64,
    pub(super) threads: Threads,
}

impl<T: Cell> Run<'_, T> {
    /// Calls `advance` for each generation in turn. The calls all share one pool of threads.
    pub(super) fn for_each_generation(self, mut advance: impl FnMut(&mut Grid<T>, Time) + Send) {
        self.threads.in_pool(|_| {
            (0..self.generations).for_each(|done| advance(self.grid, self.time.after(done)));
        });
    }
}
