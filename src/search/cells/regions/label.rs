//! Connected-component labelling, with runs and union-find.
//!
//! The plain way is a flood fill, but on a random map that mispredicts a branch at nearly every
//! cell. This version reads the map in order, in three passes that have few branches. The first
//! numbers each *run*, which is a stretch of joined cells in one row. The second merges the runs
//! that are joined between adjacent rows, or across a wrapping edge. The third replaces each run's
//! number with the number of its region:
//!
//! ```text
//! map          runs         regions
//! # # . #      0 0 . 1      0 0 . 0
//! . # # #      . 2 2 2      . 0 0 0
//! ```

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use crate::geometry::{Adjacency, Coordinates, Rect, Surface, Wrapping};
use crate::grid::Grid;

/// The label of a cell for which `is_included` is false.
pub(in crate::search) const NO_REGION: u32 = u32::MAX;

/// Returns a grid of each cell's region number, and the area of each region. Regions are numbered
/// in the reading order of their first cells.
#[track_caller]
pub(in crate::search) fn label(
    surface: Surface,
    adjacency: Adjacency,
    mut is_included: impl FnMut(Coordinates) -> bool,
    mut are_joined: impl FnMut(Coordinates, Coordinates) -> bool,
) -> (Grid<u32>, Vec<usize>) {
    // Number the runs. `has_left` says whether the previous cell was included.
    let (mut runs, mut has_left) = (0, false);
    let mut labels = Grid::from_fn(surface.size(), |at| {
        let is_in = is_included(at);
        let extends_run = (is_in & has_left & (at.col > 0))
            && are_joined(Coordinates::new(at.row, at.col - 1), at);
        (runs, has_left) = (runs + u32::from(is_in & !extends_run), is_in);
        select_unpredictable(is_in, runs.wrapping_sub(1), NO_REGION)
    });

    // Merge runs between rows. Each cell is compared with the cell `shift` columns along in the row
    // above, which covers the diagonal neighbours when `reach` is 1.
    let mut sets = UnionFind(Vec::from_iter(0..runs));
    // A map without rows can still be very wide, so the area limits the buffer.
    let cols = surface.size().cols.min(surface.size().area());
    let reach = i32::from(adjacency == Adjacency::Eight);
    let mut pairs = vec![[0; 2]; cols];
    let rows = labels.as_slice().chunks(cols.max(1));
    for (row, (upper, lower)) in (1..i32::MAX).zip(rows.clone().zip(rows.skip(1))) {
        for shift in -reach..=reach {
            // Collect the pairs of runs to merge. Every pair is written, but `count` only moves
            // past it if it is joined and differs from the last, since two runs often touch along
            // several cells.
            let (mut count, mut last) = (0, [NO_REGION; 2]);
            let (first_above, first) = (shift.max(0), (-shift).max(0));
            for (col, (&a, &b)) in (first..).zip(
                upper[first_above as usize..]
                    .iter()
                    .zip(&lower[first as usize..]),
            ) {
                let above = Coordinates::new(row - 1, col + shift);
                let below = Coordinates::new(row, col);
                let is_joined = ((a != NO_REGION) & (b != NO_REGION)) && are_joined(above, below);
                pairs[count] = [a, b];
                count += usize::from(is_joined & ((a != last[0]) | (b != last[1])));
                last = [a, select_unpredictable(is_joined, b, NO_REGION)];
            }
            pairs[..count].iter().for_each(|&[a, b]| sets.merge(a, b));
        }
    }
    // Merge runs across the edges of a map that wraps.
    let border = Rect::from(surface.size()).border();
    for at in border.take_while(|_| surface.wrapping() != Wrapping::Neither) {
        for other in adjacency
            .directions()
            .iter()
            .filter_map(|&way| surface.step(at, way))
        {
            let is_across_edge = at.chebyshev_distance(other) > 1 && at < other;
            if is_across_edge && labels[at].max(labels[other]) != NO_REGION && are_joined(at, other)
            {
                sets.merge(labels[at], labels[other]);
            }
        }
    }

    // Relabel the cells and count the areas. Excluded cells are clamped to one extra entry at the
    // end of each table, so that the loop needs no branch.
    let (mut regions, count) = sets.into_regions();
    let mut areas = vec![0; count as usize + 1];
    regions.push(NO_REGION);
    for label in &mut labels {
        *label = regions[(*label).min(runs) as usize];
        areas[(*label).min(count) as usize] += 1;
    }
    areas.pop();
    (labels, areas)
}

/// A union-find forest, stored as the parent of each run. A parent is always an earlier run of the
/// same region, except that the region's first run is the root and is its own parent.
struct UnionFind(Vec<u32>);

impl UnionFind {
    /// Finds the root of `run`, and shortens the way to it by path halving.
    #[inline]
    fn find(&mut self, mut run: u32) -> u32 {
        loop {
            let parent = self.0[run as usize];
            let grandparent = self.0[parent as usize];
            if parent == grandparent {
                return parent;
            }
            (self.0[run as usize], run) = (grandparent, grandparent);
        }
    }

    #[inline]
    fn merge(&mut self, a: u32, b: u32) {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b) as usize] = a.min(b);
    }

    /// Returns the region number of each run, and the number of regions. One pass is enough,
    /// because a run's parent comes before it and so already holds its region number.
    fn into_regions(mut self) -> (Vec<u32>, u32) {
        let mut count = 0;
        for run in 0..self.0.len() {
            let parent = self.0[run] as usize;
            self.0[run] = select_unpredictable(parent == run, count, self.0[parent]);
            count += u32::from(parent == run);
        }
        (self.0, count)
    }
}
