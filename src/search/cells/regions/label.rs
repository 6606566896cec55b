//! Connected-component labelling, with runs, bit masks and union-find.
//!
//! The plain way is a flood fill, but on a random map that mispredicts a branch at nearly every
//! cell. This version reads the map in order, in three passes that have few branches. The first
//! numbers each *run*, which is a stretch of joined cells in one row. The second merges the runs
//! that are joined between adjacent rows, or across a wrapping edge. The third gives each cell the
//! number of its run's region:
//!
//! ```text
//! map          runs         regions
//! # # . #      0 0 . 1      0 0 . 0
//! . # # #      . 2 2 2      . 0 0 0
//! ```
//!
//! The runs are kept as bit masks, so one operation finds where two rows touch along 64 cells, and
//! no pass after the first looks at a cell that is not included.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use crate::fast::{pack, set_bits};
use crate::geometry::{Adjacency, Coordinates, Rect, Size, Surface, Wrapping};
use crate::grid::Grid;

/// The label of a cell for which `is_included` is false.
pub(in crate::search) const NO_REGION: u32 = u32::MAX;

/// Returns a grid of each cell's region number, and the area of each region. Regions are numbered
/// in the reading order of their first cells.
#[track_caller]
pub(in crate::search) fn label(
    surface: Surface,
    adjacency: Adjacency,
    is_included: impl FnMut(Coordinates) -> bool,
    mut are_joined: impl FnMut(Coordinates, Coordinates) -> bool,
) -> (Grid<u32>, Vec<usize>) {
    let mut labels = Grid::new(surface.size(), NO_REGION);
    if surface.size().is_empty() {
        return (labels, Vec::new());
    }
    let (blocks, runs) = find_runs(surface.size(), is_included, &mut are_joined);
    let blocks_per_row = surface.size().cols.div_ceil(64);
    let rows = blocks.chunks_exact(blocks_per_row);

    // Merge runs between rows. Each cell is compared with the cell `shift` columns along in the row
    // above, which covers the diagonal neighbours when `reach` is 1.
    let mut sets = UnionFind(Vec::from_iter(0..runs));
    let reach = i32::from(adjacency == Adjacency::Eight);
    for (row, (upper, lower)) in (1..i32::MAX).zip(rows.clone().zip(rows.clone().skip(1))) {
        for shift in -reach..reach + 1 {
            for (index, below) in lower.iter().enumerate() {
                let above = Block::shifted(upper, index, shift);
                let joined = retain_bits(above.included & below.included, |bit| {
                    let at = Coordinates::new(row, (64 * index) as i32 + bit as i32);
                    are_joined(Coordinates::new(row - 1, at.col + shift), at)
                });
                // Two runs often touch along several cells, and the first of those is enough.
                let repeats = joined << 1 & !above.starts & !below.starts;
                for bit in set_bits(joined & !repeats) {
                    sets.merge(above.run_at(bit), below.run_at(bit));
                }
            }
        }
    }
    // Merge runs across the edges of a map that wraps.
    let run_at = |at: Coordinates| {
        let (index, bit) = (at.col as usize / 64, at.col as u32 % 64);
        let block = blocks[at.row as usize * blocks_per_row + index];
        (block.included >> bit & 1 == 1).then(|| block.run_at(bit))
    };
    let border = Rect::from(surface.size()).border();
    for at in border.take_while(|_| surface.wrapping() != Wrapping::Neither) {
        for &way in adjacency.directions() {
            if let Some(other) = surface.step(at, way)
                && at.chebyshev_distance(other) > 1
                && at < other
                && let Some((a, b)) = run_at(at).zip(run_at(other))
                && are_joined(at, other)
            {
                sets.merge(a, b);
            }
        }
    }

    // Label the cells and count the areas.
    let (regions, count) = sets.into_regions();
    let mut areas = vec![0; count as usize];
    for (labels, blocks) in labels.rows_mut().zip(rows) {
        for (labels, block) in labels.chunks_mut(64).zip(blocks) {
            let mut runs = block.runs_before as usize;
            for bit in set_bits(block.included) {
                runs += (block.starts >> bit & 1) as usize;
                labels[bit as usize] = regions[runs - 1];
                areas[regions[runs - 1] as usize] += 1;
            }
        }
    }
    (labels, areas)
}

/// Returns the blocks of the map in reading order, and the number of runs. Each row starts a block.
fn find_runs(
    size: Size,
    mut is_included: impl FnMut(Coordinates) -> bool,
    mut are_joined: impl FnMut(Coordinates, Coordinates) -> bool,
) -> (Vec<Block>, u32) {
    let mut blocks = Vec::with_capacity(size.rows * size.cols.div_ceil(64));
    let mut runs_before = 0;
    for row in 0..size.rows as i32 {
        let mut previous = 0;
        for first in (0..size.cols as i32).step_by(64) {
            let cols = first..size.cols as i32;
            let included = mask_where(cols, |col| is_included(Coordinates::new(row, col)));
            let joined_to_left = retain_bits(included & (included << 1 | previous >> 63), |bit| {
                let col = first + bit as i32;
                are_joined(Coordinates::new(row, col - 1), Coordinates::new(row, col))
            });
            let starts = included & !joined_to_left;
            blocks.push(Block {
                included,
                starts,
                runs_before,
            });
            (previous, runs_before) = (included, runs_before + starts.count_ones());
        }
    }
    (blocks, runs_before)
}

/// A mask with a set bit for each of the first 64 `items` that passes `test`.
#[inline(always)]
pub(super) fn mask_where<T>(
    items: impl Iterator<Item = T>,
    mut test: impl FnMut(T) -> bool,
) -> u64 {
    let mut flags = [false; 64];
    for (flag, item) in flags.iter_mut().zip(items) {
        *flag = test(item);
    }
    pack(&flags)
}

/// Clears each set bit for whose index `keep` returns false.
#[inline(always)]
fn retain_bits(bits: u64, mut keep: impl FnMut(u32) -> bool) -> u64 {
    let (mut kept, mut rest) = (bits, bits);
    // The compiler can see that a counted loop ends, and removes it if `keep` is always true.
    for _ in 0..bits.count_ones() {
        let bit = rest.trailing_zeros();
        kept ^= u64::from(!keep(bit)) << bit;
        rest &= rest - 1;
    }
    kept
}

/// Up to 64 cells of one row, with the leftmost in the lowest bit of each mask.
#[derive(Clone, Copy, Default)]
struct Block {
    included: u64,
    /// The cells that are the first of their run.
    starts: u64,
    /// The number of runs that start before this block.
    runs_before: u32,
}

impl Block {
    /// The number of the run that an included cell belongs to.
    #[inline]
    fn run_at(self, bit: u32) -> u32 {
        self.runs_before + (self.starts << (63 - bit)).count_ones() - 1
    }

    /// The cells that lie `shift` columns to the right of those of `row[index]`, for a shift of −1,
    /// 0 or 1.
    #[inline]
    fn shifted(row: &[Self], index: usize, shift: i32) -> Self {
        let get = |index: usize| row.get(index).copied().unwrap_or_default();
        let here = row[index];
        match shift {
            0 => here,
            1 => Self {
                included: here.included >> 1 | get(index + 1).included << 63,
                starts: here.starts >> 1 | get(index + 1).starts << 63,
                runs_before: here.runs_before + (here.starts & 1) as u32,
            },
            _ => {
                let left = get(index.wrapping_sub(1));
                Self {
                    included: here.included << 1 | left.included >> 63,
                    starts: here.starts << 1 | left.starts >> 63,
                    runs_before: here.runs_before - (left.starts >> 63) as u32,
                }
            }
        }
    }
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
    #[inline]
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
