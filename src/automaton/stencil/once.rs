//! Computes one generation into a new grid, whose cells may be of another type.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::batch::{Batch, Place};
use super::kernel::{self, CellRule};
use super::nanoseconds_for;
use super::window::{Window, strip_rows};
use crate::automaton::edges::Edges;
use crate::automaton::random::Time;
use crate::fast::Threads;
use crate::grid::Grid;

/// Like [`kernel::append`], with its rule supplied.
type Append<'a, T, U> = dyn Fn(&Batch<'_, T, ()>, &mut [u8], &mut Vec<U>) + Sync + 'a;

pub(in crate::automaton) fn apply<T: Copy + Send + Sync, U: Send>(
    grid: &Grid<T>,
    edges: Edges<T>,
    rule: impl CellRule<T, (), U>,
) -> Grid<U> {
    collect(grid, edges, &|batch, barrier, results| {
        kernel::append(batch, &rule, barrier, results);
    })
}

fn collect<T: Copy + Send + Sync, U: Send>(
    grid: &Grid<T>,
    edges: Edges<T>,
    append: &Append<'_, T, U>,
) -> Grid<U> {
    // Threads have to copy their results into the new grid, so they need a larger grid to be
    // worthwhile than they do in place. Dividing the estimate allows for that.
    let threads = Threads::for_job(nanoseconds_for::<T>(grid.size().area()) / 4);
    let cells = match grid.size().area() {
        0 => Vec::new(),
        area => threads.collect(
            area,
            || Reader::new(grid, edges),
            |reader, indices, cells| reader.apply(append, indices, cells),
        ),
    };
    Grid::from_vec(grid.size(), cells).expect("each cell has one result")
}

/// A window on a whole grid that is not empty.
struct Reader<'a, T> {
    grid: &'a Grid<T>,
    window: Window<T>,
    /// Scratch space for the optimisation barrier that [`kernel`] describes.
    barrier: Vec<u8>,
}

impl<'a, T: Copy> Reader<'a, T> {
    fn new(grid: &'a Grid<T>, edges: Edges<T>) -> Self {
        let size = grid.size();
        let mut window = Window::new(grid, edges.boundaries(), strip_rows::<T>(size));
        window.start(grid, 0..size.rows);
        Self {
            grid,
            barrier: vec![0; window.height * size.cols],
            window,
        }
    }

    /// Appends the results for the cells at `indices`, which count in reading order.
    fn apply<U>(&mut self, append: &Append<'_, T, U>, indices: Range<usize>, results: &mut Vec<U>) {
        let size = self.grid.size();
        let (mut row, mut first) = (indices.start / size.cols, indices.start % size.cols);
        let mut left = indices.len();
        while left > 0 {
            let rows = self.window.height.min(size.rows - row);
            let count = left.min(rows * size.cols - first);
            let cells = self.window.move_to(self.grid.as_slice(), row..row + rows);
            let place = Place::new(row, rows, size.cols);
            let batch = Batch::new(cells, place, first, Time::default());
            append(&batch, &mut self.barrier[..count], results);
            (row, first, left) = (row + rows, 0, left - count);
        }
    }
}

#[test]
fn a_reader_gives_the_same_for_any_ranges_in_any_order() {
    for cols in [5, 200] {
        let grid = &Grid::from_fn(crate::geometry::Size::new(300, cols), |at| at);
        let rule = |cell, _, _: &mut _| cell;
        let whole = apply(grid, Edges::Wrap, rule).into_vec();
        let mut reader = Reader::new(grid, Edges::Wrap);
        for indices in [7..9, 9..516, 1427..1500, 3..4, 0..0, 613..1500] {
            let mut part = Vec::new();
            reader.apply(
                &|batch, barrier, part| kernel::append(batch, &rule, barrier, part),
                indices.clone(),
                &mut part,
            );
            assert_eq!(part, whole[indices]);
        }
    }
}
