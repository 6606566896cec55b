//! A path of steps between neighbouring cells, stored as runs of steps in one direction.

#[cfg(feature = "serde")]
mod stored;

use alloc::vec::Vec;
use core::f64::consts::SQRT_2;
use core::fmt;
use core::iter::{self, FusedIterator};

use crate::geometry::{Coordinates, Direction8};

/// A path from one cell to another, as found by a [`Terrain`](super::Terrain), a
/// [`FlowField`](super::FlowField) or a [`Router`](super::Router).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Path {
    start: Coordinates,
    lines: Vec<Line>,
    /// The cost, stored as the bits of an `f64` so that a path can derive `Eq` and `Hash`.
    cost: u64,
}

/// A run of steps in one direction. A step across a wrapping edge is always a line of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Line {
    way: Direction8,
    steps: i32,
    end: Coordinates,
    /// Whether this is a step across a wrapping edge.
    wraps: bool,
}

impl Path {
    /// A path that begins at `start` and has no steps yet.
    pub(super) fn at(start: Coordinates) -> Self {
        Self {
            start,
            lines: Vec::new(),
            cost: 0,
        }
    }

    pub(super) fn end(&self) -> Coordinates {
        self.lines.last().map_or(self.start, |line| line.end)
    }

    /// Extends the path by `steps` in one direction, which lead to `end`.
    #[inline]
    pub(super) fn push(&mut self, way: Direction8, steps: i32, end: Coordinates) {
        let wraps = self.end() + way.offset() * steps != end;
        match self.lines.last_mut() {
            Some(last) if last.way == way && !last.wraps && !wraps => {
                (last.steps, last.end) = (last.steps + steps, end)
            }
            _ => self.lines.push(Line {
                way,
                steps,
                end,
                wraps,
            }),
        }
    }

    /// Extends the path in a straight line to `end`, which must share a row, a column or a diagonal
    /// with the path's last cell. Does nothing if the path ends there already.
    #[inline]
    pub(super) fn push_line(&mut self, end: Coordinates) {
        if let Some(way) = Direction8::from_offset((end - self.end()).signum()) {
            self.push(way, end.chebyshev_distance(self.end()) as i32, end);
        }
    }

    /// Sets the cost, which may be computed from the finished path.
    pub(super) fn with_cost(mut self, cost: impl FnOnce(&Self) -> f64) -> Self {
        self.cost = cost(&self).to_bits();
        self
    }

    /// The sum of the costs of its steps. For a [`Router`](super::Router), that is its length. A
    /// [`FlowField`](super::FlowField) adds the cost of the goal.
    #[inline]
    #[must_use]
    pub fn cost(&self) -> f64 {
        f64::from_bits(self.cost)
    }

    /// Its length, where a straight step is 1 and a diagonal one √2.
    #[must_use]
    pub fn length(&self) -> f64 {
        let mut steps = [0.0; 2];
        for line in &self.lines {
            steps[usize::from(line.way.is_diagonal())] += f64::from(line.steps);
        }
        steps[0] + steps[1] * SQRT_2
    }

    /// Its cells in order, including both ends.
    #[must_use = "iterators are lazy"]
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Coordinates> + FusedIterator + Clone {
        let cells = |&line: &Line| {
            let steps_left = (0..line.steps).rev();
            steps_left.map(move |left| line.end - line.way.offset() * left)
        };
        iter::once(self.start).chain(self.lines.iter().flat_map(cells))
    }

    /// Its two ends and the cells at which it turns, in order. Both cells of a step across a
    /// wrapping edge are included.
    #[must_use = "iterators are lazy"]
    pub fn waypoints(
        &self,
    ) -> impl DoubleEndedIterator<Item = Coordinates> + FusedIterator + Clone {
        iter::once(self.start).chain(self.lines.iter().map(|line| line.end))
    }
}

impl fmt::Debug for Path {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cost, waypoints) = (self.cost(), Vec::from_iter(self.waypoints()));
        write!(f, "Path of cost {cost} through {waypoints:?}")
    }
}
