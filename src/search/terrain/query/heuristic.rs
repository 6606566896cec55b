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

use alloc::vec::Vec;
use core::f64::consts::SQRT_2;

use crate::geometry::{Coordinates, Offset, Surface, Wrapping};
use crate::search::Diagonals;
use crate::search::terrain::extremes::BLOCK_SIDE;
use crate::search::terrain::weights::Weights;

pub(super) struct Heuristic<'a> {
    weights: &'a Weights,
    targets: &'a [Coordinates],
    /// The target, in the usual case that there is only one and the map does not wrap.
    plain_target: Option<Coordinates>,
    /// How much shorter a diagonal step is than the two straight ones that it replaces.
    diagonal_saving: f64,
    /// The weight that the bound assumes near the targets, and for the step into one.
    pub(super) last_weight: f64,
    /// The distance up to which the rings are known to have no lighter weight than that.
    even_radius: f64,
    /// The `base` and the `lightest` weight of each ring. There, the bound is
    /// `base + distance * lightest`.
    rings: Vec<(f64, f64)>,
}

impl<'a> Heuristic<'a> {
    /// There must be at least one target. Unless `is_guiding`, every estimate is 0.
    #[inline]
    pub(super) fn new(weights: &'a Weights, targets: &'a [Coordinates], is_guiding: bool) -> Self {
        let is_plain = targets.len() == 1 && weights.surface.wrapping() == Wrapping::Neither;
        let nearby = lightest_at(weights, targets, 0).min(lightest_at(weights, targets, 1));
        let lightest = match nearby {
            _ if !is_guiding => 0.0,
            // Deep in rock there is no weight nearby, and any lower bound on the weights will do.
            f64::INFINITY => weights.extremes.lightest(0).into(),
            _ => nearby,
        };
        let mut rings = Vec::with_capacity(8);
        rings.push((0.0, lightest));
        let has_diagonals = weights.diagonals != Diagonals::Never;
        Self {
            weights,
            targets,
            plain_target: is_plain.then_some(targets[0]),
            diagonal_saving: if has_diagonals { 2.0 - SQRT_2 } else { 0.0 },
            last_weight: lightest,
            even_radius: BLOCK_SIDE as f64,
            rings,
        }
    }

    /// The bound on the cost from `at`.
    #[inline(always)]
    pub(super) fn estimate(&mut self, at: Coordinates) -> f64 {
        let distance = self.distance(at);
        if distance < self.even_radius {
            return distance * self.last_weight;
        }
        let number = distance as usize / BLOCK_SIDE;
        while number >= self.rings.len() {
            self.add_ring();
        }
        let (base, lightest) = self.rings[number];
        base + distance * lightest
    }

    /// The length of a shortest path from `at` to a target on an empty map.
    #[inline(always)]
    pub(super) fn distance(&self, at: Coordinates) -> f64 {
        let length = |rows: u32, cols: u32| {
            f64::from(rows + cols) - f64::from(rows.min(cols)) * self.diagonal_saving
        };
        if let Some(to) = self.plain_target {
            return length(to.row.abs_diff(at.row), to.col.abs_diff(at.col));
        }
        self.targets.iter().fold(f64::INFINITY, |least, &to| {
            let [rows, cols] = self.weights.surface.gaps(at, to);
            least.min(length(rows as u32, cols as u32))
        })
    }

    #[cold]
    #[inline]
    fn add_ring(&mut self) {
        let number = self.rings.len();
        let (inner_base, inner) = self.rings[number - 1];
        let mut lightest = inner;
        if inner > self.weights.extremes.lightest(0).into() {
            // The cells inside this ring are at most `number + 1` blocks from a target's block.
            lightest = inner.min(lightest_at(self.weights, self.targets, number + 1));
        }
        let base = inner_base + (number * BLOCK_SIDE) as f64 * (inner - lightest);
        self.rings.push((base, lightest));
        if lightest == self.last_weight {
            self.even_radius += BLOCK_SIDE as f64;
        }
    }
}

/// The lightest weight in the square outlines of blocks at `radius` from the blocks of `targets`.
#[inline]
fn lightest_at(weights: &Weights, targets: &[Coordinates], radius: usize) -> f64 {
    let (extremes, size) = (&weights.extremes, weights.extremes.size());
    let blocks = Surface::new(size, weights.surface.wrapping());
    let mut lightest = f32::INFINITY;
    for centre in targets.iter().map(|&target| extremes.block_of(target)) {
        let mut look = |rows, cols| {
            let block = blocks.step(centre, Offset::new(rows, cols));
            let weight = block.map_or(lightest, |block| extremes.lightest_in(block));
            lightest = if weight < lightest { weight } else { lightest };
        };
        // A side of the square need not be longer than the map, and one beyond the map is skipped.
        let side = |len: usize| -(radius.min(len) as i32)..radius.min(len) as i32 + 1;
        for far in [-(radius as i32), radius as i32] {
            if radius < size.rows {
                side(size.cols).for_each(|cols| look(far, cols));
            }
            if radius < size.cols {
                side(size.rows).for_each(|rows| look(rows, far));
            }
        }
    }
    lightest.into()
}
