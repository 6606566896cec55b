//! The lightest and the heaviest weight of each block of a map, kept up to date under edits.
//!
//! A search wants to know the lightest weight near its goal, and a flow field how widely the weights
//! of the whole map differ. Looking at every cell would take longer than a short search, so the map
//! is divided into blocks of 16×16 cells, and the blocks are counted by the exponents of their
//! extremes. The last block of a row or column also takes the cells that are left over.

use alloc::vec;
use alloc::vec::Vec;

use super::cost::exponent_of;
use crate::geometry::{Coordinates, Rect, Size};
use crate::grid::Grid;

pub(super) const BLOCK_SIDE: usize = 16;
/// The exponent of the lightest possible weight.
const LEAST_EXPONENT: i32 = -149;
/// The number of exponents that a weight can have.
const EXPONENTS: usize = 277;

#[derive(Clone)]
pub(super) struct Extremes {
    blocks: Grid<Block>,
    /// For each exponent, the number of blocks whose lightest weight has it, and the number whose
    /// heaviest weight has it. A block of walls alone is not counted.
    counts: Vec<[u32; 2]>,
    /// The lightest weight that the map has ever had.
    floor: f32,
    /// The blocks that may have lost an extreme, and must be measured again.
    stale: Vec<Coordinates>,
}

#[derive(Clone, Copy)]
struct Block {
    lightest: f32,
    /// The heaviest weight that is not a wall.
    heaviest: f32,
    is_stale: bool,
}

const ONLY_WALLS: Block = Block {
    lightest: f32::INFINITY,
    heaviest: 0.0,
    is_stale: false,
};

impl Extremes {
    #[inline]
    pub(super) fn new(weights: &Grid<f32>) -> Self {
        let blocks_along = |cells: usize| (cells / BLOCK_SIDE).max(cells.min(1));
        let size = Size::new(
            blocks_along(weights.size().rows),
            blocks_along(weights.size().cols),
        );
        let mut extremes = Self {
            blocks: Grid::new(size, ONLY_WALLS),
            counts: vec![[0; 2]; EXPONENTS],
            floor: f32::INFINITY,
            stale: Vec::new(),
        };
        size.positions()
            .for_each(|block| extremes.measure(weights, block));
        extremes
    }

    /// The number of rows and columns of blocks.
    #[inline]
    pub(super) fn size(&self) -> Size {
        self.blocks.size()
    }

    /// The block that holds the cell `at`.
    #[inline]
    pub(super) fn block_of(&self, at: Coordinates) -> Coordinates {
        let along =
            |index: i32, blocks: usize| (index as usize / BLOCK_SIDE).min(blocks - 1) as i32;
        Coordinates::new(
            along(at.row, self.size().rows),
            along(at.col, self.size().cols),
        )
    }

    /// The lightest weight in `block`.
    #[inline]
    pub(super) fn lightest_in(&self, block: Coordinates) -> f32 {
        self.blocks[block].lightest
    }

    /// A lower bound on the weights. It depends on earlier edits, so it may save a search time, but
    /// must not change its result.
    #[inline]
    pub(super) fn floor(&self) -> f64 {
        self.floor.into()
    }

    /// The exponent of the lightest weight, leaving out up to `ignored` blocks that have lighter
    /// ones.
    #[inline]
    pub(super) fn lightest_exponent(&self, ignored: usize) -> i32 {
        let mut blocks = 0;
        let is_enough = |&[count, _]: &[u32; 2]| {
            blocks += count as usize;
            blocks > ignored
        };
        match self.counts.iter().position(is_enough) {
            Some(index) => index as i32 + LEAST_EXPONENT,
            None => self.heaviest_exponent(),
        }
    }

    /// The exponent of the heaviest weight that is not a wall.
    #[inline]
    pub(super) fn heaviest_exponent(&self) -> i32 {
        let index = self.counts.iter().rposition(|&[_, count]| count > 0);
        index.map_or(0, |index| index as i32 + LEAST_EXPONENT)
    }

    /// Notes that the weight `at` a cell has changed from `old` to `new`. Call
    /// [`refresh`](Self::refresh) after the last such change.
    #[inline]
    pub(super) fn note(&mut self, at: Coordinates, old: f32, new: f32) {
        let position = self.block_of(at);
        let block = &mut self.blocks[position];
        let was_extreme = old == block.lightest || old == block.heaviest;
        let is_beyond = new < block.lightest || (new > block.heaviest && new.is_finite());
        if !block.is_stale && old != new && (was_extreme || is_beyond) {
            block.is_stale = true;
            self.stale.push(position);
        }
    }

    /// Takes in the changes that have been noted.
    #[inline]
    pub(super) fn refresh(&mut self, weights: &Grid<f32>) {
        while let Some(block) = self.stale.pop() {
            self.measure(weights, block);
        }
    }

    #[inline]
    fn measure(&mut self, weights: &Grid<f32>, block: Coordinates) {
        let side =
            |index: i32, blocks: usize| BLOCK_SIDE << usize::from(index as usize + 1 == blocks);
        let size = Size::new(
            side(block.row, self.size().rows),
            side(block.col, self.size().cols),
        );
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
        // Positive floats have the same order as their bits, which are quicker to compare.
        let new = Block {
            lightest: f32::from_bits(least.iter().fold(u32::MAX, |bits, x| bits.min(x.to_bits()))),
            heaviest: f32::from_bits(most.iter().fold(0, |bits, x: &f32| bits.max(x.to_bits()))),
            is_stale: false,
        };
        self.count(self.blocks[block], -1);
        self.count(new, 1);
        self.floor = self.floor.min(new.lightest);
        self.blocks[block] = new;
    }

    #[inline]
    fn count(&mut self, block: Block, change: i32) {
        if block.lightest.is_finite() {
            for (kind, weight) in [block.lightest, block.heaviest].into_iter().enumerate() {
                let count = &mut self.counts[(exponent_of(weight) - LEAST_EXPONENT) as usize][kind];
                *count = count.wrapping_add_signed(change);
            }
        }
    }
}
