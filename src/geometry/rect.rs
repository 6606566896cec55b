use core::fmt;
use core::iter::FusedIterator;

use super::{Coordinates, Size};

/// An axis-aligned rectangle of cells. Unlike a [`Size`], it has a position, which may be negative.
///
/// A rectangle may be empty, and all empty rectangles are equal.
///
/// | To | Use |
/// |---|---|
/// | Create one | [`new`](Self::new), [`from_corners`](Self::from_corners), [`bounding`](Self::bounding), `From<Size>`, [`PLANE`](Self::PLANE) |
/// | Measure it | [`size`](Self::size), [`area`](Self::area), [`top_left`](Self::top_left), [`corners`](Self::corners), [`contains`](Self::contains) |
/// | Iterate over it | [`positions`](Self::positions), [`border`](Self::border) |
/// | Resize or combine it | [`grow`](Self::grow), [`intersection`](Self::intersection), [`union`](Self::union) |
///
/// ```
/// use gridwalk::{Coordinates, Rect, Size};
///
/// let rect = Rect::from_corners(Coordinates::new(1, -2), Coordinates::new(-1, 3));
/// assert_eq!(rect.size(), Size::new(3, 6));
/// assert_eq!(rect.grow(1).border().count(), 22);
/// assert_eq!(rect.intersection(Size::new(9, 9)), Size::new(2, 4).into());
/// ```
///
/// With the `serde` feature, a rectangle is serialised as its `top_left` and `bottom_right` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[doc(alias("Rectangle", "Bounds", "BoundingBox"))]
pub struct Rect {
    top_left: Coordinates,
    /// This corner is inclusive. Every empty rectangle has the corners of [`Rect::EMPTY`], so that
    /// the derived `Eq` and `Hash` treat them all alike.
    bottom_right: Coordinates,
}

impl Rect {
    /// The rectangle that contains every possible [`Coordinates`].
    pub const PLANE: Self = Self {
        top_left: Coordinates::new(i32::MIN, i32::MIN),
        bottom_right: Coordinates::new(i32::MAX, i32::MAX),
    };

    /// The rectangle with no cells. This is the default.
    pub const EMPTY: Self = Self {
        top_left: Coordinates::ORIGIN,
        bottom_right: Coordinates::new(-1, -1),
    };

    /// Creates a rectangle of the given `size` whose top left cell is `top_left`. Rows and columns
    /// beyond `i32::MAX` are cut off.
    #[inline]
    #[must_use]
    pub fn new(top_left: Coordinates, size: Size) -> Self {
        let span = |first: i32, side: usize| {
            let first = i64::from(first);
            (first, first - 1 + (side as u64).min(1 << 32) as i64)
        };
        Self::clipped(span(top_left.row, size.rows), span(top_left.col, size.cols))
    }

    /// Creates the rectangle that has `a` and `b` as opposite corners, in either order. It includes
    /// both cells.
    #[inline]
    #[must_use]
    pub fn from_corners(a: Coordinates, b: Coordinates) -> Self {
        Self {
            top_left: Coordinates::new(a.row.min(b.row), a.col.min(b.col)),
            bottom_right: Coordinates::new(a.row.max(b.row), a.col.max(b.col)),
        }
    }

    /// Returns the smallest rectangle that contains all the `points`, or `None` if there are none.
    #[inline]
    #[must_use]
    pub fn bounding(points: impl IntoIterator<Item = Coordinates>) -> Option<Self> {
        let cells = points.into_iter().map(|at| Self::from_corners(at, at));
        cells.reduce(Self::enclosing)
    }

    /// Whether `at` is inside the rectangle.
    #[inline]
    #[must_use]
    pub const fn contains(self, at: Coordinates) -> bool {
        /// Checks both bounds with one comparison. If `value` is below `first`, the difference
        /// wraps around to an unsigned number that is greater than `last - first`.
        const fn is_within(value: i32, first: i32, last: i32) -> bool {
            (value.wrapping_sub(first).cast_unsigned() as i64) <= last as i64 - first as i64
        }
        is_within(at.row, self.top_left.row, self.bottom_right.row)
            && is_within(at.col, self.top_left.col, self.bottom_right.col)
    }

    /// Whether the rectangle has no cells.
    #[inline]
    #[must_use]
    pub const fn is_empty(self) -> bool {
        self.top_left.row > self.bottom_right.row
    }

    /// The number of rows and columns. A side that is too long for a `usize`, which is possible on
    /// a 32-bit target, is reported as `usize::MAX`.
    #[inline]
    #[must_use]
    pub fn size(self) -> Size {
        let [rows, cols] = self
            .sides()
            .map(|side| side.try_into().unwrap_or(usize::MAX));
        Size::new(rows, cols)
    }

    /// The number of cells. This is a `u128` because [`PLANE`](Self::PLANE) has 2<sup>64</sup>
    /// cells.
    #[inline]
    #[must_use]
    pub fn area(self) -> u128 {
        self.sides().map(u128::from).into_iter().product()
    }

    /// The top left cell, or the origin if the rectangle is empty.
    #[inline]
    #[must_use]
    pub const fn top_left(self) -> Coordinates {
        self.top_left
    }

    /// The four corner cells, clockwise from the top left, or `None` if the rectangle is empty.
    #[inline]
    #[must_use]
    #[doc(alias("bottom_right", "min", "max"))]
    pub fn corners(self) -> Option<[Coordinates; 4]> {
        let (first, last) = (self.top_left, self.bottom_right);
        let top_right = Coordinates::new(first.row, last.col);
        let bottom_left = Coordinates::new(last.row, first.col);
        (!self.is_empty()).then_some([first, top_right, last, bottom_left])
    }

    /// Iterates over every position in the rectangle, in reading order.
    #[inline]
    #[must_use = "iterators are lazy"]
    pub fn positions(self) -> impl DoubleEndedIterator<Item = Coordinates> + FusedIterator + Clone {
        let ((top, bottom), (left, right)) = (self.rows(), self.cols());
        (top..bottom + 1).flat_map(move |row| {
            (left..right + 1).map(move |col| Coordinates::new(row as i32, col as i32))
        })
    }

    /// Iterates over the outermost cells of the rectangle, in reading order. Each appears once.
    #[inline]
    #[must_use = "iterators are lazy"]
    #[doc(alias("edge", "perimeter"))]
    pub fn border(self) -> impl FusedIterator<Item = Coordinates> + Clone {
        let ((top, bottom), (left, right)) = (self.rows(), self.cols());
        (top..=bottom).flat_map(move |row| {
            // The top and bottom rows yield every column, and other rows only their two ends.
            let is_full = row == top || row == bottom || left == right;
            let gap = if is_full { 1 } else { right - left };
            (0..=(right - left) / gap)
                .map(move |n| Coordinates::new(row as i32, (left + n * gap) as i32))
        })
    }

    /// Returns this rectangle extended by `margin` cells on all four sides.
    ///
    /// A negative margin shrinks it, and an empty rectangle stays empty. Rows and columns outside
    /// the range of `i32` are cut off.
    #[inline]
    #[must_use]
    #[doc(alias("inflate", "expand", "shrink"))]
    pub fn grow(self, margin: i32) -> Self {
        if self.is_empty() {
            return self;
        }
        let widen = |(first, last): Span| (first - i64::from(margin), last + i64::from(margin));
        Self::clipped(widen(self.rows()), widen(self.cols()))
    }

    /// Returns the overlap of this rectangle and `other`, which is empty if they share no cell.
    /// Pass a grid's [`Size`] as `other` to clip the rectangle to that grid.
    #[inline]
    #[must_use]
    pub fn intersection(self, other: impl Into<Self>) -> Self {
        let other = other.into();
        let top_left = Self::from_corners(self.top_left, other.top_left).bottom_right;
        let bottom_right = Self::from_corners(self.bottom_right, other.bottom_right).top_left;
        if (top_left.row > bottom_right.row) | (top_left.col > bottom_right.col) {
            return Self::EMPTY;
        }
        Self {
            top_left,
            bottom_right,
        }
    }

    /// Returns the smallest rectangle that contains both this one and `other`, which may be a
    /// [`Size`]. An empty rectangle adds nothing.
    ///
    /// ```
    /// use gridwalk::{Coordinates, Rect, Size};
    ///
    /// let (at, map) = (Coordinates::new(-1, 4), Size::new(2, 2));
    /// assert_eq!(Rect::from_corners(at, at).union(map).size(), Size::new(3, 5));
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias("hull", "merge"))]
    pub fn union(self, other: impl Into<Self>) -> Self {
        let both = [self, other.into()].into_iter();
        let filled = both.filter(|rect| !rect.is_empty());
        filled.reduce(Self::enclosing).unwrap_or_default()
    }

    /// The union of two rectangles that are not empty.
    #[inline]
    fn enclosing(self, other: Self) -> Self {
        Self {
            top_left: Self::from_corners(self.top_left, other.top_left).top_left,
            bottom_right: Self::from_corners(self.bottom_right, other.bottom_right).bottom_right,
        }
    }

    /// Builds a rectangle from its rows and columns, clipped to the range of `i32`.
    #[inline]
    fn clipped(rows: Span, cols: Span) -> Self {
        let clip = |(first, last): Span| (first.max(i32::MIN.into()), last.min(i32::MAX.into()));
        let ((top, bottom), (left, right)) = (clip(rows), clip(cols));
        if top > bottom || left > right {
            return Self::EMPTY;
        }
        Self {
            top_left: Coordinates::new(top as i32, left as i32),
            bottom_right: Coordinates::new(bottom as i32, right as i32),
        }
    }

    #[inline]
    fn rows(self) -> Span {
        (self.top_left.row.into(), self.bottom_right.row.into())
    }

    #[inline]
    fn cols(self) -> Span {
        (self.top_left.col.into(), self.bottom_right.col.into())
    }

    #[inline]
    fn sides(self) -> [u64; 2] {
        [self.rows(), self.cols()].map(|(first, last)| (last + 1 - first) as u64)
    }
}

/// An inclusive range of rows or columns. It uses `i64` so that arithmetic on it cannot overflow.
type Span = (i64, i64);

impl Default for Rect {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// The rectangle that a grid of this size covers, with its top left cell at the origin.
impl From<Size> for Rect {
    #[inline]
    fn from(size: Size) -> Self {
        Self::new(Coordinates::ORIGIN, size)
    }
}

/// Formats a rectangle as `2×3 from (row -1, col 0) to (row 0, col 2)`, or as `empty`.
impl fmt::Display for Rect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("empty");
        }
        let ([rows, cols], first, last) = (self.sides(), self.top_left, self.bottom_right);
        write!(f, "{rows}×{cols} from {first} to {last}")
    }
}

/// It is an error if `top_left` is below or to the right of `bottom_right`, unless the two are
/// exactly the corners of [`Rect::EMPTY`].
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Rect {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(serde::Deserialize)]
        #[serde(rename = "Rect")]
        struct Stored {
            top_left: Coordinates,
            bottom_right: Coordinates,
        }
        let Stored {
            top_left,
            bottom_right,
        } = Stored::deserialize(deserializer)?;
        let rect = Self {
            top_left,
            bottom_right,
        };
        if rect != Self::EMPTY && rect != Self::from_corners(top_left, bottom_right) {
            return Err(serde::de::Error::custom(format_args!(
                "the corner {top_left} is below or to the right of the corner {bottom_right}"
            )));
        }
        Ok(rect)
    }
}
