//! The pairs of corridor cells within a distance of each other, in time linear in the map.
//!
//! Each cell is paired with those before it: the ones to its left, and the ones in the *cap*,
//! the half diamond above it. When a cap moves down a row, it gains that row and loses its rim:
//!
//! ```text
//! . . - . .      -  the rim: a rising and a falling diagonal
//! . - o - .      o  stays in the cap
//! - o o o -
//! + + + + +      +  the new row
//! ```
//!
//! Running counts along the row and along each diagonal give those three parts at once, and every
//! column does the same thing, so the loops vectorise.

use alloc::vec;
use alloc::vec::Vec;

use super::corridor::Corridor;
use crate::geometry::Size;
use crate::grid::Grid;

#[inline(always)]
pub(super) fn count_within(size: Size, corridor: &Corridor, max_length: usize) -> u64 {
    let mut on_route = Grid::new(size, 0_u8);
    corridor.cells().for_each(|at| on_route[at] = 1);

    let Size { rows, cols } = size;
    let row_cells = |row: usize| &on_route.as_slice()[row * cols..][..cols];
    let mut along = RowCounts::new(cols, max_length);
    // The cells of the last `max_length` rows, by `row + col` and by `col - row`.
    let mut rising = vec![0_u32; max_length + rows + cols];
    let mut falling = vec![0_u32; max_length + rows + cols];
    let mut caps = vec![0_u32; cols];
    let mut pairs = 0;
    for row in 0..rows {
        let cells = row_cells(row);
        along.load(cells);
        let partners = caps
            .iter()
            .zip(along.to_the_left())
            .map(|(cap, left)| cap + left);
        pairs += partners
            .zip(cells)
            .map(|(partners, &cell)| u64::from(partners * u32::from(cell)))
            .sum::<u64>();

        // The rim's top row is on both diagonals. It leaves one early, so as to count once.
        let top = row.checked_sub(max_length);
        if let Some(top) = top {
            remove(&mut falling[rows - top..], row_cells(top));
        }
        let rims = rising[row..]
            .iter()
            .zip(&falling[rows - row + max_length..]);
        for ((cap, gained), (left_rim, right_rim)) in
            caps.iter_mut().zip(along.base_of_cap()).zip(rims)
        {
            *cap = *cap + gained - left_rim - right_rim;
        }
        if let Some(top) = top {
            remove(&mut rising[max_length + top..], row_cells(top));
        }
        add(&mut rising[max_length + row..], cells);
        add(&mut falling[rows - row..], cells);
    }
    pairs
}

#[inline(always)]
fn add(diagonals: &mut [u32], cells: &[u8]) {
    diagonals
        .iter_mut()
        .zip(cells)
        .for_each(|(count, &cell)| *count += u32::from(cell));
}

#[inline(always)]
fn remove(diagonals: &mut [u32], cells: &[u8]) {
    diagonals
        .iter_mut()
        .zip(cells)
        .for_each(|(count, &cell)| *count -= u32::from(cell));
}

/// The number of cells before each column of one row, continued for `reach` past both edges.
struct RowCounts {
    before: Vec<u32>,
    reach: usize,
}

impl RowCounts {
    fn new(cols: usize, max_length: usize) -> Self {
        let reach = max_length.min(cols);
        Self {
            before: vec![0; reach + cols + reach],
            reach,
        }
    }

    #[inline(always)]
    fn load(&mut self, cells: &[u8]) {
        let (inside, past_the_edge) = self.before[self.reach..].split_at_mut(cells.len());
        let mut total = 0;
        for (before, &cell) in inside.iter_mut().zip(cells) {
            *before = total;
            total += u32::from(cell);
        }
        past_the_edge.fill(total);
    }

    /// For each column, the cells among the `reach` to its left.
    #[inline(always)]
    fn to_the_left(&self) -> impl Iterator<Item = u32> {
        self.before[self.reach..]
            .iter()
            .zip(&self.before)
            .map(|(to, from)| to - from)
    }

    /// For each column, the cells less than `reach` from it.
    #[inline(always)]
    fn base_of_cap(&self) -> impl Iterator<Item = u32> {
        self.before[2 * self.reach..]
            .iter()
            .zip(&self.before[1..])
            .map(|(to, from)| to - from)
    }
}
