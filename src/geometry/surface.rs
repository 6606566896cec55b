//! A rectangle of cells whose opposite edges may be joined.

use super::around::Around;
use super::axis::Axis;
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
        Around::new(self.axes(), at, radius, adjacency == Adjacency::Four)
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
