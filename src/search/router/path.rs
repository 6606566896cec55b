//! What a router returns.

use alloc::vec::Vec;
use core::f64::consts::SQRT_2;
use core::iter::{self, FusedIterator};

use super::leg;
use crate::geometry::Coordinates;

/// A shortest path, kept as the ends of its straight lines. Made by
/// [`Router::path`](super::Router::path).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Path {
    /// Each is on the row, the column or a diagonal of the next. There is at least one.
    waypoints: Vec<Coordinates>,
}

impl Path {
    pub(super) fn through(mut waypoints: Vec<Coordinates>) -> Self {
        waypoints.dedup();
        Self { waypoints }
    }

    /// Its length, where a straight step is 1 and a diagonal one √2.
    #[must_use]
    pub fn length(&self) -> f64 {
        let (mut steps, mut diagonals) = (0, 0);
        for line in self.waypoints.windows(2) {
            let line_steps = line[0].chebyshev_distance(line[1]);
            steps += line_steps;
            diagonals += line[0].manhattan_distance(line[1]) - line_steps;
        }
        (steps - diagonals) as f64 + diagonals as f64 * SQRT_2
    }

    /// Its cells in order, with both ends.
    #[must_use = "iterators are lazy"]
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Coordinates> + FusedIterator + Clone {
        let lines = self.waypoints.windows(2);
        iter::once(self.waypoints[0])
            .chain(lines.flat_map(|line| leg::steps(line[0], line[1])))
            .fuse()
    }
}
