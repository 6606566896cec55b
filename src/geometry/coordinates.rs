use core::fmt;

use super::{Adjacency, Neighbours, Offset};

/// The position of a cell. The origin is the top left; rows grow downwards.
///
/// ```text
///         col 0   col 1
/// row 0   (0, 0)  (0, 1)
/// row 1   (1, 0)  (1, 1)
/// ```
///
/// Both fields are signed, so a step off the map is an ordinary position at which
/// [`Grid::get`](crate::Grid::get) returns `None`. Positions sort in reading order.
/// The operators overflow as integers do; [`checked_add`](Self::checked_add),
/// [`checked_sub`](Self::checked_sub) and [`checked_offset_from`](Self::checked_offset_from) do
/// not.
///
/// With the `serde` feature it is stored as a struct, which JSON does not allow as a key. Store a
/// map of positions as a list of pairs.
///
/// ```
/// use gridwalk::{Coordinates, Direction, Offset};
///
/// let here = Coordinates::new(2, 3);
/// assert_eq!(here + Direction::Up, Coordinates::new(1, 3));
/// assert_eq!(here - Coordinates::new(0, 4), Offset::new(2, -1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias("Point", "Position"))]
pub struct Coordinates {
    /// The row, counted down from the top.
    pub row: i32,
    /// The column, counted from the left.
    pub col: i32,
}

impl Coordinates {
    /// The top left cell.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The position at `row` and `col`.
    #[inline]
    #[must_use]
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The number of steps to `other` when moving in four directions.
    #[inline]
    #[must_use]
    pub const fn manhattan_distance(self, other: Self) -> u64 {
        self.row.abs_diff(other.row) as u64 + self.col.abs_diff(other.col) as u64
    }

    /// The number of steps to `other` when moving in eight directions.
    #[inline]
    #[must_use]
    pub const fn chebyshev_distance(self, other: Self) -> u64 {
        let (rows, cols) = (self.row.abs_diff(other.row), self.col.abs_diff(other.col));
        (if rows > cols { rows } else { cols }) as u64
    }

    /// `self + step` for an offset or a direction, or `None` on overflow.
    #[inline]
    #[must_use]
    pub fn checked_add(self, step: impl Into<Offset>) -> Option<Self> {
        let Offset { rows, cols } = step.into();
        Some(Self::new(
            self.row.checked_add(rows)?,
            self.col.checked_add(cols)?,
        ))
    }

    /// `self - step` for an offset or a direction, or `None` on overflow.
    #[inline]
    #[must_use]
    pub fn checked_sub(self, step: impl Into<Offset>) -> Option<Self> {
        let Offset { rows, cols } = step.into();
        Some(Self::new(
            self.row.checked_sub(rows)?,
            self.col.checked_sub(cols)?,
        ))
    }

    /// `self - origin`, or `None` on overflow.
    #[inline]
    #[must_use]
    pub fn checked_offset_from(self, origin: Self) -> Option<Offset> {
        Offset::new(self.row, self.col).checked_sub(Offset::new(origin.row, origin.col))
    }

    /// The positions around this one, clockwise from above, on a plane without edges.
    ///
    /// Those that `i32` cannot hold are left out. To stay inside a map, use
    /// [`Grid::neighbours`](crate::Grid::neighbours).
    #[inline]
    #[doc(alias = "neighbors")]
    pub fn neighbours(self, adjacency: Adjacency) -> Neighbours {
        Neighbours::new(self, adjacency, |_| true)
    }
}

/// Names both axes, as in `(row 2, col 3)`.
impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(row {}, col {})", self.row, self.col)
    }
}
