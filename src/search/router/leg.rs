//! The shape and cost of a *leg*, which is a shortest path between two cells on an empty map.
//!
//! There are usually many such paths, so one order of steps is chosen: diagonal steps first and
//! straight steps second. Without diagonals, it is vertical steps first and horizontal steps
//! second.
//!
//! ```text
//! . . ↗ → → E      The first part of this leg goes up and right, and the
//! . ↗ . . . .      second part goes right. The cell where they meet is
//! S . . . . .      the bend.
//! ```

use crate::geometry::Direction8::{
    self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight,
};
use crate::geometry::{Coordinates, Offset};
use crate::search::Diagonals;

/// The costs of a straight and a diagonal step, as integers so that sums are exact. Their ratio is
/// a convergent of the continued fraction of √2. It is so close that two paths compare as their
/// true lengths do, unless one has over a billion more diagonal steps than the other.
const STRAIGHT: u64 = 1_311_738_121;
const DIAGONAL: u64 = 1_855_077_841;

impl Diagonals {
    /// Each direction that the first part of a leg can take, with the two directions that its
    /// second part can then take.
    #[inline]
    pub(super) fn sweeps(self) -> &'static [(Direction8, [Direction8; 2])] {
        match self {
            Self::Never => &[(Up, [Left, Right]), (Down, [Left, Right])],
            _ => &[
                (UpRight, [Up, Right]),
                (DownRight, [Down, Right]),
                (DownLeft, [Down, Left]),
                (UpLeft, [Up, Left]),
            ],
        }
    }

    /// Every direction that the second part of a leg can take.
    #[inline]
    pub(super) fn scans(self) -> &'static [Direction8] {
        match self {
            Self::Never => &[Left, Right],
            _ => &[Up, Right, Down, Left],
        }
    }

    /// The cost of the leg between two cells: the octile distance, or the Manhattan distance if
    /// there are no diagonals. This is also the heuristic for A*.
    #[inline(always)]
    pub(super) fn cost(self, from: Coordinates, to: Coordinates) -> u64 {
        let (rows, cols) = (from.row.abs_diff(to.row), from.col.abs_diff(to.col));
        let diagonal = if self == Self::Never {
            2 * STRAIGHT
        } else {
            DIAGONAL
        };
        u64::from(rows.max(cols)) * STRAIGHT + u64::from(rows.min(cols)) * (diagonal - STRAIGHT)
    }

    /// The cell where the first part of the leg from `from` to `to` meets the second.
    #[inline]
    pub(super) fn bend(self, from: Coordinates, to: Coordinates) -> Coordinates {
        let Offset { rows, cols } = to - from;
        match self {
            Self::Never => from + Offset::new(rows, 0),
            _ => from + (to - from).signum() * rows.abs().min(cols.abs()),
        }
    }
}
