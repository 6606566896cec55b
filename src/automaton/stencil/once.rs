//! Computes one generation into a new grid, whose cells may be of another type.

use alloc::vec::Vec;
use core::ops::Range;

use super::batch::Batch;
use super::kernel::{self, CellRule};
use super::nanoseconds_for;
use super::window::{Strips, Window};
use crate::automaton::edges::Edges;
use crate::automaton::random::Time;
use crate::fast::Threads;
use crate::grid::Grid;

/// Like [`kernel::append`], with its rule supplied.
type Append<'a, T, U> = dyn Fn(&Batch<'_, T>, &mut [u8], &mut Vec<U>) + Sync + 'a;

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
    strips: Strips,
    window: Window<T>,
    barrier: Vec<u8>,
}

impl<'a, T: Copy> Reader<'a, T> {
    fn new(grid: &'a Grid<T>, edges: Edges<T>) -> Self {
        let size = grid.size();
        let strips = Strips::fastest::<T>(size);
        let mut window = Window::new(grid, edges.boundaries(), strips);
        window.start(grid, 0..size.rows);
        Self {
            grid,
            barrier: strips.barrier(size.cols),
            strips,
            window,
        }
    }

    /// Appends the results for the cells at `indices`, which count in reading order.
    fn apply<U>(&mut self, append: &Append<'_, T, U>, indices: Range<usize>, results: &mut Vec<U>) {
        let (cols, mut done) = (self.grid.size().cols, indices.start);
        while done < indices.end {
            // A part of a row, at either end of the range, is a strip of its own.
            let (row, first, left) = (done / cols, done % cols, indices.end - done);
            let whole_rows = if first == 0 {
                self.strips.height.min(left / cols)
            } else {
                0
            };
            let rows = row..row + whole_rows.max(1);
            let cells = self.window.move_to(self.grid.as_slice(), rows.clone());
            let mut batch = Batch::new(cells, rows, cols, Time::default());
            if whole_rows == 0 {
                batch.span = first..cols.min(first + left);
            }
            append(&batch, &mut self.barrier, results);
            done += batch.rows * batch.span.len();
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
