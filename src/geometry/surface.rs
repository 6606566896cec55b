//! A rectangle of cells whose opposite edges may be joined.

use core::ops::Range;

use super::offset::or_overflow;
use super::{Adjacency, Coordinates, Offset, Size};

/// Which opposite edges of a map are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Wrapping {
    /// No edges are joined. This is the default.
    #[default]
    Neither,
    /// The left and right edges are joined.
    Horizontal,
    /// The top and bottom edges are joined.
    Vertical,
    /// Both pairs of edges are joined, which makes a torus.
    Both,
}

/// The shape of a map that may wrap: its [`Size`] and its [`Wrapping`].
///
/// [`distances`](crate::search::distances) and [`regions`](crate::search::regions()) take one in
/// place of a size. For [`cheapest`](crate::search::cheapest()) or [`explore`](crate::search::explore()),
/// pass the size, and make the moves with [`step`](Self::step).
///
/// ```
/// use gridwalk::{Adjacency, Coordinates, Direction, Offset, Size, Surface, Wrapping};
///
/// let cylinder = Surface::new(Size::new(5, 10), Wrapping::Horizontal);
/// let (west, east) = (Coordinates::new(0, 0), Coordinates::new(0, 9));
/// assert_eq!(cylinder.step(west, Direction::Left), Some(east));
/// assert_eq!(cylinder.step(west, Direction::Up), None);
/// assert_eq!(cylinder.offset(east, west), Offset::new(0, 1));
/// assert_eq!(cylinder.around(west, 1, Adjacency::Eight).count(), 5);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias("Torus", "Topology"))]
pub struct Surface {
    size: Size,
    wrapping: Wrapping,
}

impl Surface {
    /// A surface of `size` whose edges are joined as `wrapping` says.
    #[inline]
    #[must_use]
    pub const fn new(size: Size, wrapping: Wrapping) -> Self {
        Self { size, wrapping }
    }

    /// The number of rows and columns.
    #[inline]
    #[must_use]
    pub const fn size(self) -> Size {
        self.size
    }

    /// Which edges are joined.
    #[inline]
    #[must_use]
    pub const fn wrapping(self) -> Wrapping {
        self.wrapping
    }

    /// The cell reached by moving from `from` by an offset or a direction, wrapping around joined
    /// edges. Returns `None` if the move ends beyond an edge that does not wrap.
    #[inline]
    #[must_use]
    pub fn step(self, from: Coordinates, by: impl Into<Offset>) -> Option<Coordinates> {
        let ([down, across], by) = (self.axes(), by.into());
        let row = down.cell(i64::from(from.row) + i64::from(by.rows))?;
        let col = across.cell(i64::from(from.col) + i64::from(by.cols))?;
        Some(Coordinates::new(row, col))
    }

    /// The shortest move from one cell to another, which may cross a joined edge. If both ways
    /// round are equally short, it chooses down or right.
    ///
    /// # Panics
    ///
    /// If the move overflows `i32`, as `to - from` does.
    #[inline]
    #[must_use]
    pub fn offset(self, from: Coordinates, to: Coordinates) -> Offset {
        let [down, across] = self.axes();
        let along = |axis: Axis, from, to| or_overflow(axis.offset(from, to).try_into().ok());
        Offset::new(
            along(down, from.row, to.row),
            along(across, from.col, to.col),
        )
    }

    /// Iterates over the cells within `radius` steps of `at`, excluding `at` itself. They form a
    /// diamond for [`Adjacency::Four`] and a square for [`Adjacency::Eight`]. Each cell appears
    /// once, even if the radius is large enough to wrap all the way around.
    #[inline]
    #[must_use = "iterators are lazy"]
    #[doc(alias("neighbourhood", "vision"))]
    pub fn around(
        self,
        at: Coordinates,
        radius: u32,
        adjacency: Adjacency,
    ) -> impl Iterator<Item = Coordinates> + Clone {
        let [down, across] = self.axes();
        let (row, col) = (down.wrap(at.row.into()), across.wrap(at.col.into()));
        // A negative radius makes every span empty.
        let radius = if self.size.is_empty() {
            -1
        } else {
            i64::from(radius)
        };
        down.span(row, radius).flat_map(move |other_row| {
            // In a diamond, the steps taken to reach this row leave fewer for the columns.
            let used = if adjacency == Adjacency::Four {
                (other_row - row).abs()
            } else {
                0
            };
            let own_col = if other_row == row { col } else { i64::MIN };
            let cols = across
                .span(col, radius - used)
                .filter(move |&other| other != own_col);
            let other_row = down.wrap_once(other_row);
            cols.map(move |other_col| Coordinates::new(other_row, across.wrap_once(other_col)))
        })
    }

    /// The numbers of rows and of columns between two positions, by the shorter way round.
    #[inline]
    pub(crate) fn gaps(self, from: Coordinates, to: Coordinates) -> [u64; 2] {
        let [down, across] = self.axes();
        [
            down.offset(from.row, to.row),
            across.offset(from.col, to.col),
        ]
        .map(i64::unsigned_abs)
    }

    /// The cell that is nearest to any position. The surface must not be empty.
    #[inline]
    pub(crate) fn nearest_cell(self, at: Coordinates) -> Coordinates {
        let [down, across] = self.axes();
        let nearest =
            |axis: Axis, index: i32| axis.wrap(index.into()).clamp(0, axis.len - 1) as i32;
        Coordinates::new(nearest(down, at.row), nearest(across, at.col))
    }

    /// The vertical and the horizontal axis. Their lengths are capped so that indices fit an `i32`.
    #[inline]
    fn axes(self) -> [Axis; 2] {
        let axis = |len: usize, one_way| Axis {
            len: len.min(Size::MAX_CELLS) as i64,
            wraps: len > 0 && (self.wrapping == one_way || self.wrapping == Wrapping::Both),
        };
        [
            axis(self.size.rows, Wrapping::Vertical),
            axis(self.size.cols, Wrapping::Horizontal),
        ]
    }
}

/// A surface that does not wrap.
impl From<Size> for Surface {
    #[inline]
    fn from(size: Size) -> Self {
        Self::new(size, Wrapping::Neither)
    }
}

/// One dimension of a surface. The two dimensions wrap independently.
#[derive(Clone, Copy)]
struct Axis {
    len: i64,
    wraps: bool,
}

impl Axis {
    /// Wraps `index` into range if this axis wraps, and otherwise returns it unchanged.
    #[inline]
    fn wrap(self, index: i64) -> i64 {
        let is_inside = (0..self.len).contains(&index);
        if is_inside || !self.wraps {
            index
        } else {
            index.rem_euclid(self.len)
        }
    }

    /// Wraps an index that is out of range by at most one length, which needs no division.
    #[inline]
    fn wrap_once(self, index: i64) -> i32 {
        let index = if index < 0 { index + self.len } else { index };
        (if index < self.len {
            index
        } else {
            index - self.len
        }) as i32
    }

    /// The wrapped index, or `None` if it is beyond an edge that does not wrap.
    #[inline]
    fn cell(self, index: i64) -> Option<i32> {
        let index = self.wrap(index);
        (0..self.len).contains(&index).then_some(index as i32)
    }

    /// The signed distance from `from` to `to`, by the shorter way round if this axis wraps.
    #[inline]
    fn offset(self, from: i32, to: i32) -> i64 {
        let forwards = self.wrap(i64::from(to) - i64::from(from));
        let is_longer = self.wraps && forwards > self.len / 2;
        forwards - if is_longer { self.len } else { 0 }
    }

    /// The indices within `reach` of `centre`, before wrapping. No two wrap to the same cell.
    #[inline]
    fn span(self, centre: i64, reach: i64) -> Range<i64> {
        let (first, end) = match self.wraps {
            true => (centre - (self.len - 1) / 2, centre + self.len / 2 + 1),
            false => (0, self.len),
        };
        first.max(centre - reach)..end.min(centre + reach + 1)
    }
}
