//! Computes one generation into a new grid, whose cells may be of another type.

use alloc::vec::Vec;

use super::batch::Batch;
use super::kernel::{self, CellRule};
use super::nanoseconds_for;
use super::window::{Strips, Window};
use crate::automaton::edges::Edges;
use crate::automaton::random::Time;
use crate::automaton::run::Cell;
use crate::fast::Threads;
use crate::grid::Grid;

/// Like [`kernel::append`], with its rule supplied.
type Append<'a, T, U> = dyn Fn(&Batch<'_, T>, &mut [u8], &mut Vec<U>) + Sync + 'a;

pub(in crate::automaton) fn apply<T: Cell, U: Send>(
    grid: &Grid<T>,
    edges: Edges<T>,
    rule: impl CellRule<T, (), U>,
) -> Grid<U> {
    let cells = collect(grid, edges, &|batch, barrier, results| {
        kernel::append(batch, &rule, barrier, results);
    });
    Grid::from_vec(grid.size(), cells).expect("each cell has one result")
}

fn collect<T: Cell, U: Send>(grid: &Grid<T>, edges: Edges<T>, append: &Append<'_, T, U>) -> Vec<U> {
    let (size, cols) = (grid.size(), grid.size().cols);
    if size.is_empty() {
        return Vec::new();
    }
    let strips = Strips::fastest::<T>(size);
    let new_window = || {
        let mut window = Window::new(grid, edges.boundaries(), strips);
        window.start(grid, 0..size.rows);
        (window, strips.barrier(cols))
    };
    // Threads have to copy their results into the new grid, so they need a larger grid to be
    // worthwhile than they do in place. Dividing the estimate allows for that.
    let threads = Threads::for_job(nanoseconds_for::<T>(size.area()) / 4);
    threads.collect(size.area(), new_window, |scratch, mut indices, results| {
        let (window, barrier) = scratch;
        while !indices.is_empty() {
            // A part of a row, at either end of the range, is a strip of its own.
            let (row, first, left) = (indices.start / cols, indices.start % cols, indices.len());
            let is_part = first > 0 || left < cols;
            let most_rows = if is_part { 1 } else { left / cols };
            let rows = row..row + strips.height.min(most_rows);
            let mut batch = window.move_to(grid.as_slice(), rows, Time::default());
            if is_part {
                batch.span = first..cols.min(first + left);
            }
            append(&batch, barrier, results);
            indices.start += batch.rows * batch.span.len();
        }
    })
}
