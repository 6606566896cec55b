//! Transformations that return another grid and leave the original unchanged. Each takes time
//! linear in the number of cells.

use alloc::vec::Vec;

use super::construct::{or_panic, reserve};
use super::{Grid, ShapeError};
use crate::geometry::{Coordinates, Rect, Size};

impl<T> Grid<T> {
    /// Returns a grid of the same size by calling `change` on each cell, in reading order.
    #[must_use]
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        or_panic(Grid::from_vec(self.size, self.iter().map(change).collect()))
    }

    /// Like [`map`](Self::map), but also passes each cell's position to `change`.
    ///
    /// If a cell's result depends on its neighbours, [`automaton::step`](crate::automaton::step) is
    /// faster.
    ///
    /// ```
    /// let grid: gridwalk::Grid<char> = "ab\ncd".parse()?;
    /// let masked = grid.map_with_position(|at, &cell| if at.row == at.col { cell } else { '.' });
    /// assert_eq!(masked.to_string(), "a.\n.d");
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    #[must_use]
    pub fn map_with_position<U>(&self, mut change: impl FnMut(Coordinates, &T) -> U) -> Grid<U> {
        let mut cells = Vec::with_capacity(self.cells.len());
        for ((row, cols), old) in self.positions().rows().zip(self.rows()) {
            let changed = |(col, cell)| change(Coordinates::new(row, col), cell);
            cells.extend(cols.zip(old).map(changed));
        }
        or_panic(Grid::from_vec(self.size, cells))
    }

    /// Returns a grid of the same size by calling `combine` on each cell and the corresponding cell
    /// of `other`, in reading order.
    ///
    /// ```
    /// let grid = gridwalk::Grid::from_rows([[1, 2], [3, 4]])?;
    /// assert_eq!(grid.zip_with(&grid.transpose(), |a, b| a + b)?.as_slice(), [2, 5, 5, 8]);
    /// # Ok::<(), gridwalk::ShapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the two grids differ in size, or there is not enough memory.
    pub fn zip_with<U, V>(
        &self,
        other: &Grid<U>,
        mut combine: impl FnMut(&T, &U) -> V,
    ) -> Result<Grid<V>, ShapeError> {
        if self.size != other.size {
            return Err(ShapeError::WrongSize {
                expected: self.size,
                found: other.size,
            });
        }
        let mut cells = reserve(self.size)?;
        cells.extend(self.iter().zip(other).map(|(a, b)| combine(a, b)));
        Grid::from_vec(self.size, cells)
    }
}

impl<T: Clone> Grid<T> {
    /// Returns a copy rotated 90° clockwise.
    ///
    /// ```text
    /// abc      da
    /// def  ->  eb
    ///          fc
    /// ```
    #[must_use]
    #[doc(alias = "rotate_clockwise")]
    pub fn rotate_right(&self) -> Self {
        let upwards = self.strided_columns().map(Iterator::rev);
        Self::from_lines(self.size.transpose(), upwards)
    }

    /// Returns a copy rotated 90° anticlockwise.
    #[must_use]
    #[doc(alias = "rotate_counterclockwise")]
    pub fn rotate_left(&self) -> Self {
        Self::from_lines(self.size.transpose(), self.strided_columns().rev())
    }

    /// Returns a mirrored copy, with left and right swapped.
    #[must_use]
    pub fn flip_horizontal(&self) -> Self {
        let leftwards = self.rows_within(self.size).map(|row| row.iter().rev());
        Self::from_lines(self.size, leftwards)
    }

    /// Returns a mirrored copy, with top and bottom swapped.
    #[must_use]
    pub fn flip_vertical(&self) -> Self {
        Self::from_lines(self.size, self.rows_within(self.size).rev())
    }

    /// Returns a copy in which the rows have become the columns.
    #[must_use]
    pub fn transpose(&self) -> Self {
        Self::from_lines(self.size.transpose(), self.strided_columns())
    }

    /// Returns a copy of the rectangle of the given `size` whose top left cell is `corner`, or
    /// `None` if that rectangle is not entirely inside the grid.
    ///
    /// ```
    /// use gridwalk::{Coordinates, Grid, Size};
    ///
    /// let grid: Grid<char> = "abc\ndef".parse()?;
    /// assert_eq!(grid.crop(Coordinates::new(0, 1), Size::new(2, 2)), Some("bc\nef".parse()?));
    /// assert_eq!(grid.crop(Coordinates::new(1, 1), Size::new(2, 2)), None);
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    #[must_use]
    #[doc(alias = "subgrid")]
    pub fn crop(&self, corner: Coordinates, size: Size) -> Option<Self> {
        let room = |from: i32, side: usize| side.checked_sub(usize::try_from(from).ok()?);
        let fits = size.rows <= room(corner.row, self.size.rows)?
            && size.cols <= room(corner.col, self.size.cols)?;
        fits.then(|| Self::from_lines(size, self.rows_within(Rect::new(corner, size))))
    }

    /// Returns a copy surrounded by a border of `fill` that is `margin` cells thick.
    ///
    /// # Panics
    ///
    /// If the result would exceed [`Size::MAX_CELLS`], which is checked before allocating, or there
    /// is not enough memory.
    #[must_use]
    #[track_caller]
    pub fn pad(&self, margin: usize, fill: T) -> Self {
        or_panic(self.try_pad(margin, fill))
    }

    /// Like [`pad`](Self::pad), but returns an error if the result is too large.
    ///
    /// # Errors
    ///
    /// If the result would exceed [`Size::MAX_CELLS`], or there is not enough memory.
    pub fn try_pad(&self, margin: usize, fill: T) -> Result<Self, ShapeError> {
        let widen = |side: usize| side.saturating_add(margin.saturating_mul(2));
        let size = Size::new(widen(self.size.rows), widen(self.size.cols));
        let mut padded = Self::try_new(size, fill)?;
        padded.paste(Coordinates::new(margin as i32, margin as i32), self);
        Ok(padded)
    }

    /// A grid of `size` whose rows are copies of `lines`.
    fn from_lines<'a>(
        size: Size,
        lines: impl Iterator<Item = impl IntoIterator<Item = &'a T>>,
    ) -> Self
    where
        T: 'a,
    {
        let mut cells = or_panic(reserve(size));
        lines.for_each(|line| cells.extend(line.into_iter().cloned()));
        or_panic(Self::from_vec(size, cells))
    }

    /// Like [`columns`](Self::columns), but built from standard iterators whose lengths
    /// `Vec::extend` trusts, so that it copies a column without checking its capacity at every
    /// cell. An empty grid yields no columns.
    fn strided_columns(
        &self,
    ) -> impl DoubleEndedIterator<Item = impl DoubleEndedIterator<Item = &T>> {
        let cols = self.size.cols;
        (0..cols.min(self.cells.len()))
            .map(move |col| self.cells.chunks_exact(cols).map(move |row| &row[col]))
    }
}
