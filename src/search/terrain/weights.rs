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

use core::f64::consts::SQRT_2;
use core::{array, mem};

use smallvec::SmallVec;

use super::extremes::Extremes;
use crate::fast::Frame;
use crate::geometry::{Coordinates, Direction8, Size, Surface};
use crate::grid::Grid;
use crate::search::Diagonals;

/// The direction numbers in the order that settles a tie between steps.
pub(super) const STRAIGHT_FIRST: [usize; 8] = [0, 2, 4, 6, 1, 3, 5, 7];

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

#[derive(Clone)]
pub(super) struct Weights {
    pub(super) grid: Grid<f32>,
    pub(super) surface: Surface,
    pub(super) diagonals: Diagonals,
    pub(super) extremes: Extremes,
    /// Converts an index into a position without a division.
    frame: Frame,
    /// What a step in each direction adds to an index.
    strides: [isize; 8],
}

impl Weights {
    /// Every weight must be positive.
    #[inline]
    pub(super) fn new(grid: Grid<f32>, diagonals: Diagonals) -> Self {
        let cols = grid.size().cols;
        let stride = |way: Direction8| {
            way.offset().rows as isize * cols as isize + way.offset().cols as isize
        };
        Self {
            surface: grid.size().into(),
            extremes: Extremes::new(&grid),
            frame: Frame::new(cols.max(1)),
            strides: Direction8::ALL.map(stride),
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
            let old = mem::replace(&mut self.grid[at], weight);
            self.extremes.note(at, old, weight);
        }
        self.extremes.refresh(&self.grid);
        Ok(())
    }

    /// The legal steps from a cell, which may be a wall, with the straight ones first.
    #[inline]
    pub(super) fn steps(&self, from: Coordinates) -> SmallVec<[Step; 8]> {
        let mut steps = SmallVec::<[Step; 8]>::new();
        let Some(index) = self.grid.size().cell_index(from) else {
            return steps;
        };
        let around = self.neighbours_of(from, index);
        let is_interior = self.grid.size().is_interior(from);
        let weights: [f32; 8] = array::from_fn(|way| self.at(around[way]));
        for number in STRAIGHT_FIRST {
            if self.allows(number, |way| weights[way] < f32::INFINITY) {
                let (way, to) = (Direction8::ALL[number], self.position(around[number]));
                // On a tiny torus, a direction can lead back to the cell, or to where another does.
                if is_interior || (to != from && steps.iter().all(|step| step.to != to)) {
                    steps.push(Step {
                        way,
                        to,
                        cost: step_cost(number, weights[number]),
                    });
                }
            }
        }
        steps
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
        self.neighbours_of(self.position(index), index)
    }

    /// Like [`neighbours`](Self::neighbours), for a caller that also knows the cell's position.
    #[inline(always)]
    pub(super) fn neighbours_of(&self, at: Coordinates, index: usize) -> [usize; 8] {
        if self.grid.size().is_interior(at) {
            array::from_fn(|way| index.wrapping_add_signed(self.strides[way]))
        } else {
            self.neighbours_at_edge(at)
        }
    }

    #[cold]
    #[inline]
    fn neighbours_at_edge(&self, at: Coordinates) -> [usize; 8] {
        let (size, beyond) = (self.grid.size(), self.grid.as_slice().len());
        Direction8::ALL.map(|way| {
            self.surface
                .step(at, way)
                .and_then(|at| size.cell_index(at))
                .unwrap_or(beyond)
        })
    }

    /// Whether a step in direction number `way` is legal. `is_open` tells whether the neighbour in
    /// a given direction is free of walls.
    #[inline(always)]
    pub(super) fn allows(&self, way: usize, is_open: impl Fn(usize) -> bool) -> bool {
        if way.is_multiple_of(2) {
            return is_open(way);
        }
        let beside = [is_open(way - 1), is_open((way + 1) % 8)];
        (self.diagonals != Diagonals::Never) & self.diagonals.allows(is_open(way), beside)
    }
}

/// The cost of a step in direction number `way` into a cell of `weight`.
#[inline(always)]
pub(super) fn step_cost(way: usize, weight: f32) -> f64 {
    f64::from(weight) * [1.0, SQRT_2][way % 2]
}

/// Returns an error for the first weight that is not positive.
#[inline]
pub(super) fn check_all(grid: &Grid<f32>) -> Result<(), WeightError> {
    // A loop without an early exit can be vectorised. So first test all the weights that way, and
    // look for the position of a bad one only if there is one.
    if grid
        .iter()
        .fold(true, |are_valid, &weight| are_valid & (weight > 0.0))
    {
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
