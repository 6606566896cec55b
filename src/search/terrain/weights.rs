//! The weights of a map, and the steps that they allow.
//!
//! A cell is identified here by its index in reading order. A direction is identified by its
//! *direction number*, usually in a variable called `way`, which is its index in
//! [`Direction8::ALL`]. Even numbers are straight steps and odd numbers are diagonal. A diagonal
//! passes between the directions `way - 1` and `way + 1`, and the opposite direction is `way + 4`,
//! all modulo 8.
//!
//! ```text
//! 7 0 1
//! 6 . 2
//! 5 4 3
//! ```

use core::array;
use core::f64::consts::SQRT_2;

use smallvec::SmallVec;

use super::cost::float_limit;
use super::extremes::Extremes;
use crate::fast::Frame;
use crate::geometry::{Coordinates, Direction8, Size, Surface};
use crate::grid::Grid;
use crate::search::Diagonals;

/// The error returned when a weight cannot be set in a [`Terrain`](super::Terrain).
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightError {
    /// The weight is zero, negative or NaN.
    #[error("the weight at {at} is {weight}, expected more than 0, or infinity for a wall")]
    #[non_exhaustive]
    NotPositive {
        /// The cell.
        at: Coordinates,
        /// Its weight.
        weight: f32,
    },
    /// The cell is not on the map.
    #[error("{at} is outside a map of {size}")]
    #[non_exhaustive]
    Outside {
        /// The cell.
        at: Coordinates,
        /// The size of the map.
        size: Size,
    },
}

/// A legal step from some cell.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) way: Direction8,
    pub(super) to: Coordinates,
    pub(super) cost: f64,
}

#[derive(Clone, PartialEq)]
pub(super) struct Weights {
    pub(super) grid: Grid<f32>,
    pub(super) surface: Surface,
    pub(super) diagonals: Diagonals,
    pub(super) extremes: Extremes,
    /// Converts an index into a position without a division.
    frame: Frame,
}

impl Weights {
    /// Every weight must be positive.
    #[inline]
    pub(super) fn new(grid: Grid<f32>, diagonals: Diagonals) -> Self {
        Self {
            surface: grid.size().into(),
            extremes: Extremes::new(&grid),
            frame: Frame::new(grid.size().cols.max(1)),
            grid,
            diagonals,
        }
    }

    /// Makes all the `changes` in order, or none if one of them is refused.
    #[inline]
    pub(super) fn set(&mut self, changes: &[(Coordinates, f32)]) -> Result<(), WeightError> {
        let size = self.grid.size();
        for &(at, weight) in changes {
            size.cell_index(at)
                .ok_or(WeightError::Outside { at, size })?;
            check(at, weight)?;
        }
        for &(at, weight) in changes {
            self.grid[at] = weight;
        }
        self.extremes.update(&self.grid, changes);
        Ok(())
    }

    /// The greatest cost that is added up in floats on this map. Higher ones are added up exactly.
    #[inline]
    pub(super) fn float_limit(&self) -> f64 {
        float_limit(self.extremes.lightest(0))
    }

    /// The legal steps from a cell, which may be a wall, with the straight ones first.
    #[inline]
    pub(super) fn steps(&self, from: Coordinates) -> SmallVec<[Step; 8]> {
        let mut steps = SmallVec::<[Step; 8]>::new();
        if !self.grid.contains(from) {
            return steps;
        }
        let around = self.neighbours(self.index(from));
        let is_interior = self.grid.size().is_interior(from);
        self.for_each_way(from, |number, cost, is_allowed| {
            let is_legal = is_allowed && cost.is_finite();
            let (way, to) = (Direction8::ALL[number], self.position(around[number]));
            // On a tiny torus, a direction can lead back to the cell, or to where another does.
            if is_legal && (is_interior || (to != from && steps.iter().all(|step| step.to != to))) {
                steps.push(Step { way, to, cost });
            }
        });
        steps
    }

    /// The square of the straight-line distance from the map's cell `at` to any position `to`.
    #[inline]
    pub(super) fn squared_distance(&self, at: Coordinates, to: Coordinates) -> u128 {
        let [rows, cols] = self.surface.gaps(at, to).map(u128::from);
        rows * rows + cols * cols
    }

    /// The index of the map's cell `at`.
    #[inline(always)]
    pub(super) fn index(&self, at: Coordinates) -> usize {
        at.row as usize * self.grid.size().cols + at.col as usize
    }

    /// The position of the cell at `index`.
    #[inline(always)]
    pub(super) fn position(&self, index: usize) -> Coordinates {
        self.frame.row_and_col(index as u32)
    }

    /// The weight at `at`, which is infinite outside the map.
    #[inline(always)]
    pub(super) fn get(&self, at: Coordinates) -> f32 {
        self.grid.get(at).map_or(f32::INFINITY, |&weight| weight)
    }

    /// The weight of the cell at `index`, which is infinite past the last cell.
    #[inline(always)]
    pub(super) fn at(&self, index: usize) -> f32 {
        *self.grid.as_slice().get(index).unwrap_or(&f32::INFINITY)
    }

    /// The indices of a cell's neighbours, by direction number. A neighbour beyond an edge that
    /// does not wrap gets the index just past the last cell, which acts as a wall.
    #[inline(always)]
    pub(super) fn neighbours(&self, index: usize) -> [usize; 8] {
        let at = self.position(index);
        if self.grid.size().is_interior(at) {
            array::from_fn(|way| beside(index, way, self.grid.size().cols))
        } else {
            self.neighbours_at_edge(at)
        }
    }

    #[cold]
    #[inline]
    fn neighbours_at_edge(&self, at: Coordinates) -> [usize; 8] {
        let (size, beyond) = (self.grid.size(), self.grid.as_slice().len());
        let index = |way| size.cell_index(self.surface.step(at, way)?);
        Direction8::ALL.map(|way| index(way).unwrap_or(beyond))
    }

    /// The weights of the neighbours of the map's cell `at`, by direction number.
    #[inline(always)]
    fn around(&self, at: Coordinates) -> [f32; 8] {
        if !self.grid.size().is_interior(at) {
            return self.neighbours_at_edge(at).map(|index| self.at(index));
        }
        surrounding(self.grid.as_slice(), self.index(at), self.grid.size().cols)
    }

    /// Calls `visit` with each direction number that the rules have, with the cost of that step from
    /// the map's cell `at`, and with whether its corners allow it. A step into a wall costs infinity.
    /// The straight steps come first, which settles ties.
    #[inline(always)]
    pub(super) fn for_each_way(&self, at: Coordinates, mut visit: impl FnMut(usize, f64, bool)) {
        let weights = self.around(at);
        let is_open = |way: usize| weights[way % 8] < f32::INFINITY;
        for way in [0, 2, 4, 6] {
            visit(way, step_cost(way, weights[way]), true);
        }
        if self.diagonals != Diagonals::Never {
            for way in [1, 3, 5, 7] {
                let sides = [is_open(way - 1), is_open(way + 1)];
                let is_allowed = self.diagonals.allows(true, sides);
                visit(way, step_cost(way, weights[way]), is_allowed);
            }
        }
    }
}

/// The index of the neighbour in direction number `way`, in a table whose rows have `cols` cells. The
/// cell at `index` must not be on an edge.
#[inline(always)]
pub(super) fn beside(index: usize, way: usize, cols: usize) -> usize {
    let offset = Direction8::ALL[way].offset();
    index.wrapping_add_signed(offset.rows as isize * cols as isize + offset.cols as isize)
}

/// The values in the cells [`beside`] the one at `index`, by direction number. Cutting out three
/// rows first saves most of the bounds checks.
#[inline(always)]
pub(super) fn surrounding<T: Copy>(table: &[T], index: usize, cols: usize) -> [T; 8] {
    let three = |middle: usize| &table[middle - 1..][..3];
    let (up, row, down) = (three(index - cols), three(index), three(index + cols));
    [
        up[1], up[2], row[2], down[2], down[1], down[0], row[0], up[0],
    ]
}

/// The cost of a step in direction number `way` into a cell of `weight`.
#[inline(always)]
pub(super) fn step_cost(way: usize, weight: f32) -> f64 {
    f64::from(weight) * [1.0, SQRT_2][way % 2]
}

/// Returns an error for the first weight that is not positive.
#[inline]
pub(super) fn check_all(grid: &Grid<f32>) -> Result<(), WeightError> {
    // A loop without an early exit can be vectorised. So first count the good weights that way, and
    // look for the position of a bad one only if there is one.
    if grid.iter().filter(|&&weight| weight > 0.0).count() == grid.size().area() {
        return Ok(());
    }
    grid.cells().try_for_each(|(at, &weight)| check(at, weight))
}

#[inline]
fn check(at: Coordinates, weight: f32) -> Result<(), WeightError> {
    if weight > 0.0 {
        Ok(())
    } else {
        Err(WeightError::NotPositive { at, weight })
    }
}
