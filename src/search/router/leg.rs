//! The shape and the cost of a shortest way between two cells when nothing is in the way.

use super::Diagonals;
use crate::geometry::{Coordinates, Offset};

/// The costs of a step. Their ratio is so near √2 that any two paths on any grid compare as their
/// true lengths do: they are successive terms of its continued fraction.
const STRAIGHT: u64 = 1_311_738_121;
const DIAGONAL: u64 = 1_855_077_841;

impl Diagonals {
    /// The cost of the leg between two cells.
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

    /// Where the leg from `from` to `to` changes direction.
    pub(super) fn bend(self, from: Coordinates, to: Coordinates) -> Coordinates {
        let Offset { rows, cols } = to - from;
        match self {
            Self::Never => from + Offset::new(rows, 0),
            _ => from + Offset::new(rows.signum(), cols.signum()) * rows.abs().min(cols.abs()),
        }
    }
}

/// The cells after `from` up to `to`, which is on its row, column or diagonal.
pub(super) fn steps(
    from: Coordinates,
    to: Coordinates,
) -> impl DoubleEndedIterator<Item = Coordinates> + Clone {
    let Offset { rows, cols } = to - from;
    let step = Offset::new(rows.signum(), cols.signum());
    (0..rows.abs().max(cols.abs())).map(move |taken| from + step * (taken + 1))
}
