//! A lower bound on the cost from a cell to the nearest of some targets.
//!
//! The usual bound is the distance on an empty map (Manhattan, or octile with diagonals) times the
//! lightest weight. One very light cell anywhere would make that useless. But a path must cross
//! every *ring* around its target, and there it pays at least the lightest weight inside that ring.
//! So the bound adds up the rings, each at its own weight:
//!
//! ```text
//! distance      0 ..16   16..32   32..48
//! lightest        2        2       0.001       The bound at 40 is 16 × 2 + 16 × 2 + 8 × 0.001.
//! ```
//!
//! No step lowers the bound by more than the step costs, so it is consistent. A ring is measured
//! from the terrain's blocks, when the search first gets that far from the targets.

use core::f64::consts::SQRT_2;

use smallvec::SmallVec;

use crate::geometry::{Coordinates, Offset, Surface, Wrapping};
use crate::search::Diagonals;
use crate::search::terrain::extremes::BLOCK_SIDE;
use crate::search::terrain::weights::Weights;

pub(super) struct Heuristic<'a> {
    weights: &'a Weights,
    targets: &'a [Coordinates],
    /// How much shorter a diagonal step is than the two straight ones that it replaces.
    diagonal_saving: f64,
    rings: SmallVec<[Ring; 8]>,
}

/// Within a ring, the bound is `base + distance * lightest`.
#[derive(Clone, Copy)]
struct Ring {
    base: f64,
    lightest: f64,
}

impl<'a> Heuristic<'a> {
    /// There must be at least one target, and none may be a wall.
    #[inline]
    pub(super) fn new(weights: &'a Weights, targets: &'a [Coordinates]) -> Self {
        let has_diagonals = weights.diagonals != Diagonals::Never;
        let diagonal_saving = if has_diagonals { 2.0 - SQRT_2 } else { 0.0 };
        let mut heuristic = Self {
            weights,
            targets,
            diagonal_saving,
            rings: SmallVec::new(),
        };
        let lightest = heuristic.lightest_at(0).min(heuristic.lightest_at(1));
        heuristic.rings.push(Ring {
            base: 0.0,
            lightest,
        });
        heuristic
    }

    /// The lightest weight near the targets.
    #[inline]
    pub(super) fn lightest_nearby(&self) -> f64 {
        self.rings[0].lightest
    }

    /// The distance from `at` to the nearest target on an empty map.
    #[inline(always)]
    pub(super) fn distance(&self, at: Coordinates) -> f64 {
        let mut nearest = f64::INFINITY;
        for &target in self.targets {
            let Offset { rows, cols } = match self.weights.surface.wrapping() {
                Wrapping::Neither => Offset::new(target.row - at.row, target.col - at.col),
                _ => self.weights.surface.offset(at, target),
            };
            let (rows, cols) = (rows.abs(), cols.abs());
            let distance =
                f64::from(rows + cols) - f64::from(rows.min(cols)) * self.diagonal_saving;
            nearest = if distance < nearest {
                distance
            } else {
                nearest
            };
        }
        nearest
    }

    /// The bound on the cost from `at`.
    #[inline(always)]
    pub(super) fn estimate(&mut self, at: Coordinates) -> f64 {
        let distance = self.distance(at);
        let number = distance as u32 as usize / BLOCK_SIDE;
        let ring = match self.rings.get(number) {
            Some(&ring) => ring,
            None => self.measure_up_to(number),
        };
        ring.base + distance * ring.lightest
    }

    #[cold]
    #[inline]
    fn measure_up_to(&mut self, last: usize) -> Ring {
        for number in self.rings.len()..=last {
            // The cells inside this ring are at most `number + 1` blocks from a target's block.
            let inner = self.rings[number - 1];
            let lightest = inner.lightest.min(self.lightest_at(number + 1));
            let base = inner.base + (number * BLOCK_SIDE) as f64 * (inner.lightest - lightest);
            self.rings.push(Ring { base, lightest });
        }
        self.rings[last]
    }

    /// The lightest weight in the square outlines of blocks at `radius` from the targets' blocks.
    #[inline]
    fn lightest_at(&self, radius: usize) -> f64 {
        let extremes = &self.weights.extremes;
        let blocks = Surface::new(extremes.size(), self.weights.surface.wrapping());
        // A side of the square need not be longer than the map, and a side beyond it is skipped.
        let side = |len: usize| -(radius.min(len) as i32)..=radius.min(len) as i32;
        let (mut lightest, reach) = (f32::INFINITY, radius as i32);
        for &target in self.targets {
            let mut look = |rows, cols| {
                if let Some(block) = blocks.step(extremes.block_of(target), Offset::new(rows, cols))
                {
                    lightest = lightest.min(extremes.lightest_in(block));
                }
            };
            for far in [-reach, reach] {
                if radius < blocks.size().rows {
                    side(blocks.size().cols).for_each(|cols| look(far, cols));
                }
                if radius < blocks.size().cols {
                    side(blocks.size().rows).for_each(|rows| look(rows, far));
                }
            }
        }
        lightest.into()
    }
}
