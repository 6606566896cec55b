//! The lightest and the heaviest weight of each block of a map, kept up to date under edits.
//!
//! A search wants to know the lightest weight near its goal, and how widely the weights of the whole
//! map differ. Looking at every cell would take longer than a short search, so the map is divided
//! into blocks of 16×16 cells, and the blocks are kept sorted by their extremes. The last block of a
//! row or column also takes the cells that are left over, so that no block is narrower than the rest.

use alloc::collections::BTreeSet;
use core::mem;

use crate::geometry::{Coordinates, Rect, Size};
use crate::grid::Grid;

pub(super) const BLOCK_SIDE: usize = 16;

/// The bits of a weight. They have the same order as the weights do, and unlike floats can be sorted.
type Bits = u32;

const WALL: Bits = f32::INFINITY.to_bits();

#[derive(Clone, PartialEq)]
pub(super) struct Extremes {
    blocks: Grid<Block>,
    by_lightest: BTreeSet<(Bits, Coordinates)>,
    by_heaviest: BTreeSet<(Bits, Coordinates)>,
}

#[derive(Clone, Copy, PartialEq)]
struct Block {
    lightest: Bits,
    /// The heaviest weight that is not a wall, or 0 if there are only walls.
    heaviest: Bits,
}

impl Extremes {
    #[inline]
    pub(super) fn new(weights: &Grid<f32>) -> Self {
        let along = |cells: usize| (cells / BLOCK_SIDE).max(cells.min(1));
        let size = Size::new(along(weights.size().rows), along(weights.size().cols));
        let blocks = Grid::from_fn(size, |block| measure(weights, size, block));
        let sorted =
            |key: fn(&Block) -> Bits| blocks.cells().map(|(at, block)| (key(block), at)).collect();
        Self {
            by_lightest: sorted(|block| block.lightest),
            by_heaviest: sorted(|block| block.heaviest),
            blocks,
        }
    }

    /// The number of rows and columns of blocks.
    #[inline]
    pub(super) fn size(&self) -> Size {
        self.blocks.size()
    }

    /// The block that holds the cell `at`.
    #[inline]
    pub(super) fn block_of(&self, at: Coordinates) -> Coordinates {
        let along = |index: i32, blocks: usize| (index / BLOCK_SIDE as i32).min(blocks as i32 - 1);
        let Size { rows, cols } = self.size();
        Coordinates::new(along(at.row, rows), along(at.col, cols))
    }

    /// The lightest weight in `block`, which is infinite if it has only walls.
    #[inline]
    pub(super) fn lightest_in(&self, block: Coordinates) -> f32 {
        f32::from_bits(self.blocks[block].lightest)
    }

    /// The lightest weight outside the `ignored` lightest blocks, or else the heaviest of all.
    #[inline]
    pub(super) fn lightest(&self, ignored: usize) -> f32 {
        match self.by_lightest.iter().nth(ignored) {
            Some(&(bits, _)) if bits != WALL => f32::from_bits(bits),
            _ => self.heaviest(),
        }
    }

    /// The heaviest weight that is not a wall, or 1 if there are only walls.
    #[inline]
    pub(super) fn heaviest(&self) -> f32 {
        match self.by_heaviest.last() {
            Some(&(bits, _)) if bits != 0 => f32::from_bits(bits),
            _ => 1.0,
        }
    }

    /// Measures the blocks again in which these `changes` have been made to the `weights`.
    #[inline]
    pub(super) fn update(&mut self, weights: &Grid<f32>, changes: &[(Coordinates, f32)]) {
        let mut stale = BTreeSet::new();
        stale.extend(changes.iter().map(|&(at, _)| self.block_of(at)));
        for block in stale {
            let new = measure(weights, self.size(), block);
            let old = mem::replace(&mut self.blocks[block], new);
            if old != new {
                self.by_lightest.remove(&(old.lightest, block));
                self.by_heaviest.remove(&(old.heaviest, block));
                self.by_lightest.insert((new.lightest, block));
                self.by_heaviest.insert((new.heaviest, block));
            }
        }
    }
}

/// Finds the extremes of one `block` of a map that has so many `blocks`.
#[inline]
fn measure(weights: &Grid<f32>, blocks: Size, block: Coordinates) -> Block {
    let side = |index: i32, blocks: usize| BLOCK_SIDE << usize::from(index as usize + 1 == blocks);
    let size = Size::new(side(block.row, blocks.rows), side(block.col, blocks.cols));
    let corner = Coordinates::new(block.row * BLOCK_SIDE as i32, block.col * BLOCK_SIDE as i32);
    // Each column of the block has its own extremes at first, so that the loop is vectorised.
    let (mut least, mut most) = ([f32::INFINITY; 2 * BLOCK_SIDE], [0.0; 2 * BLOCK_SIDE]);
    for row in weights.rows_within(Rect::new(corner, size)) {
        for ((least, most), &weight) in least.iter_mut().zip(&mut most).zip(row) {
            let open = if weight < f32::INFINITY { weight } else { 0.0 };
            *least = if weight < *least { weight } else { *least };
            *most = if open > *most { open } else { *most };
        }
    }
    Block {
        lightest: least.into_iter().map(f32::to_bits).fold(WALL, Bits::min),
        heaviest: most.into_iter().map(f32::to_bits).fold(0, Bits::max),
    }
}
