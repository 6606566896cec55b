use alloc::string::String;
use core::fmt;
use core::iter::FusedIterator;

use super::line::Line;
use super::{Adjacency, Neighbours, Offset, square_root};
use crate::excerpt::excerpt;

/// The position of a cell, as a row and a column. The origin is at the top left, and row numbers
/// increase downwards.
///
/// ```text
///         col 0   col 1
/// row 0   (0, 0)  (0, 1)
/// row 1   (1, 0)  (1, 1)
/// ```
///
/// In terms of [`x`](Self::x) and [`y`](Self::y), x is the column and y is the row. So y points
/// down, as on a screen or in an image.
///
/// Both fields are signed, so stepping off the map gives a valid position, for which
/// [`Grid::get`](crate::Grid::get) returns `None`. Positions sort in *reading order*: row by row
/// from the top, and from left to right within a row.
///
/// Add an [`Offset`] or a direction to a position to move it, and subtract two positions to get the
/// offset between them. The operators panic on overflow, even in release builds.
/// [`checked_add`](Self::checked_add), [`checked_sub`](Self::checked_sub) and
/// [`checked_offset_from`](Self::checked_offset_from) return `None` instead.
///
/// With the `serde` feature, a position is serialised as a struct. JSON does not allow a struct as
/// a key, so store a `HashMap<Coordinates, T>` as a list of pairs.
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
    /// Row 0, column 0, which is the top left cell of a grid.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The position at `row` and `col`.
    #[inline]
    #[must_use]
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    /// The position in column `x` and row `y`. The arguments are in the opposite order to those of
    /// [`new`](Self::new), and `y` increases downwards.
    #[inline]
    #[must_use]
    pub const fn from_xy(x: i32, y: i32) -> Self {
        Self::new(y, x)
    }

    /// The column, which increases to the right.
    #[inline]
    #[must_use]
    pub const fn x(self) -> i32 {
        self.col
    }

    /// The row, which increases downwards.
    #[inline]
    #[must_use]
    pub const fn y(self) -> i32 {
        self.row
    }

    /// Parses a position written as `x,y`, with the column first. Whitespace around either number
    /// is ignored.
    ///
    /// ```
    /// use gridwalk::Coordinates;
    ///
    /// assert_eq!(Coordinates::parse_xy("3, -1")?, Coordinates::new(-1, 3));
    /// # Ok::<(), gridwalk::ParseCoordinatesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is not two integers separated by a comma, or if either does not fit in an `i32`.
    #[inline]
    pub fn parse_xy(text: &str) -> Result<Self, ParseCoordinatesError> {
        let text = text.trim_start_matches('\u{feff}');
        let error = |expected| ParseCoordinatesError {
            found: excerpt(text),
            expected,
        };
        let (x, y) = text.split_once(',').ok_or_else(|| error("a comma"))?;
        let number = |field: &str, expected| field.trim().parse().map_err(|_| error(expected));
        Ok(Self::from_xy(
            number(x, "a whole number within i32 before the comma")?,
            number(y, "a whole number within i32 after the comma")?,
        ))
    }

    /// The number of steps to `other` if only horizontal and vertical steps are allowed.
    #[inline]
    #[must_use]
    pub const fn manhattan_distance(self, other: Self) -> u64 {
        self.row.abs_diff(other.row) as u64 + self.col.abs_diff(other.col) as u64
    }

    /// The number of steps to `other` if diagonal steps are allowed too, as for a king in chess.
    #[inline]
    #[must_use]
    pub const fn chebyshev_distance(self, other: Self) -> u64 {
        let (rows, cols) = (self.row.abs_diff(other.row), self.col.abs_diff(other.col));
        (if rows > cols { rows } else { cols }) as u64
    }

    /// The straight-line distance between the centres of this cell and `other`. The result is the
    /// same on every target.
    ///
    /// ```
    /// use gridwalk::Coordinates;
    ///
    /// assert_eq!(Coordinates::new(1, 1).euclidean_distance(Coordinates::new(4, -3)), 5.0);
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias("distance", "hypot"))]
    pub fn euclidean_distance(self, other: Self) -> f64 {
        let square = |a: i32, b: i32| u128::from(a.abs_diff(b)).pow(2);
        square_root(square(self.row, other.row) + square(self.col, other.col))
    }

    /// Returns `self + step`, or `None` on overflow. `step` may be an offset or a direction.
    #[inline]
    #[must_use]
    pub fn checked_add(self, step: impl Into<Offset>) -> Option<Self> {
        let Offset { rows, cols } = step.into();
        Some(Self::new(
            self.row.checked_add(rows)?,
            self.col.checked_add(cols)?,
        ))
    }

    /// Returns `self + step` without checking for overflow, for hot loops in which the result is
    /// known to fit.
    #[inline(always)]
    pub(crate) fn wrapping_add(self, step: impl Into<Offset>) -> Self {
        let Offset { rows, cols } = step.into();
        Self::new(self.row.wrapping_add(rows), self.col.wrapping_add(cols))
    }

    /// Returns `self - step`, or `None` on overflow. `step` may be an offset or a direction.
    #[inline]
    #[must_use]
    pub fn checked_sub(self, step: impl Into<Offset>) -> Option<Self> {
        let Offset { rows, cols } = step.into();
        Some(Self::new(
            self.row.checked_sub(rows)?,
            self.col.checked_sub(cols)?,
        ))
    }

    /// Returns `self - origin`, the offset from `origin` to this position, or `None` on overflow.
    #[inline]
    #[must_use]
    pub fn checked_offset_from(self, origin: Self) -> Option<Offset> {
        Offset::new(self.row, self.col).checked_sub(Offset::new(origin.row, origin.col))
    }

    /// Iterates over the four or eight adjacent positions, clockwise from the one above.
    ///
    /// Only neighbours whose row or column would overflow an `i32` are skipped. To stay inside a
    /// map, use [`Grid::neighbours`](crate::Grid::neighbours).
    #[inline]
    #[doc(alias = "neighbors")]
    pub fn neighbours(self, adjacency: Adjacency) -> Neighbours {
        let has_room = |at: i32| at != i32::MIN && at != i32::MAX;
        let is_interior = has_room(self.row) && has_room(self.col);
        Neighbours::new(self, adjacency, is_interior, |_| true)
    }

    /// Iterates over the cells of a straight line from here to `end`, including both ends.
    ///
    /// This is Bresenham's line algorithm, so consecutive cells share a side or a corner. Swapping
    /// the two ends gives the same cells in reverse order.
    ///
    /// ```
    /// use gridwalk::Coordinates;
    ///
    /// let line = Coordinates::ORIGIN.line_to(Coordinates::new(1, 3));
    /// assert!(line.map(|at| at.row).eq([0, 0, 1, 1]));
    /// ```
    #[inline]
    #[must_use = "iterators are lazy"]
    #[doc(alias("bresenham", "segment"))]
    pub fn line_to(self, end: Self) -> impl FusedIterator<Item = Self> + Clone {
        Line::new(self, end)
    }

    /// Iterates in reading order over the positions whose Manhattan distance from this one is at
    /// most `distance`, including this one. Positions that would overflow an `i32` are skipped.
    ///
    /// The positions form a diamond. For a square, use [`Rect::grow`](crate::Rect::grow).
    ///
    /// ```
    /// assert_eq!(gridwalk::Coordinates::ORIGIN.positions_within(2).count(), 13);
    /// ```
    #[inline]
    #[must_use = "iterators are lazy"]
    #[doc(alias = "diamond")]
    pub fn positions_within(
        self,
        distance: u32,
    ) -> impl DoubleEndedIterator<Item = Self> + FusedIterator + Clone {
        let around = |centre: i32, reach| {
            centre.saturating_sub_unsigned(reach)..=centre.saturating_add_unsigned(reach)
        };
        around(self.row, distance).flat_map(move |row| {
            around(self.col, distance - row.abs_diff(self.row)).map(move |col| Self::new(row, col))
        })
    }
}

impl Offset {
    /// Parses `x,y` as a move of `x` columns to the right and `y` rows down.
    ///
    /// # Errors
    ///
    /// The same as for [`Coordinates::parse_xy`].
    #[inline]
    pub fn parse_xy(text: &str) -> Result<Self, ParseCoordinatesError> {
        Ok(Coordinates::parse_xy(text)? - Coordinates::ORIGIN)
    }
}

/// The error returned by [`Coordinates::parse_xy`] and [`Offset::parse_xy`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not a position x,y: expected {expected}")]
#[non_exhaustive]
pub struct ParseCoordinatesError {
    /// The invalid text, truncated if it is long.
    pub found: String,
    /// A human-readable description of what was expected.
    pub expected: &'static str,
}

/// Formats a position as `(row 2, col 3)`.
impl fmt::Display for Coordinates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "(row {}, col {})", self.row, self.col)
    }
}
