//! Iterating over a grid's cells, rows, columns, neighbours and rays, and finding values in it.

use core::borrow::Borrow;
use core::iter::FusedIterator;
use core::ops::Range;
use core::slice;

use either::Either;

use super::Grid;
use super::cells::Cells;
use super::mapped_range::MappedRange;
use crate::geometry::{
    Adjacency, Coordinates, Direction, Neighbours, Offset, Positions, Ray, Rect, Size,
};

impl<T> Grid<T> {
    /// Iterates over every position, in reading order. The iterator does not borrow the grid, so
    /// you can modify cells inside the loop.
    #[inline]
    pub fn positions(&self) -> Positions {
        self.size.positions()
    }

    /// Iterates over the neighbours of `at` that are inside the grid, clockwise from the one above.
    /// The iterator does not borrow the grid, so you can modify cells inside the loop.
    ///
    /// To get the direction of each neighbour too, use [`Neighbours::with_directions`].
    #[inline]
    #[doc(alias = "neighbors")]
    pub fn neighbours(&self, at: Coordinates, adjacency: Adjacency) -> Neighbours {
        self.size.neighbours(at, adjacency)
    }

    /// Iterates over the positions `from`, `from + step` and so on, up to the edge of the grid. The
    /// iterator does not borrow the grid, so you can modify cells inside the loop.
    ///
    /// The ray is empty if `from` is outside the grid. If `step` is zero, it yields `from` once.
    ///
    /// ```
    /// use gridwalk::{Coordinates, Direction8, Grid};
    ///
    /// let grid: Grid<char> = "ab\ncd".parse()?;
    /// let diagonal = grid.ray(Coordinates::ORIGIN, Direction8::DownRight);
    /// assert_eq!(diagonal.map(|at| grid[at]).collect::<String>(), "ad");
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    #[inline]
    pub fn ray(&self, from: Coordinates, step: impl Into<Offset>) -> Ray {
        Ray::new(self.size, from, step.into())
    }

    /// Iterates over the cells, in reading order.
    #[inline]
    pub fn iter(&self) -> slice::Iter<'_, T> {
        self.cells.iter()
    }

    /// Iterates over mutable references to the cells, in reading order.
    #[inline]
    pub fn iter_mut(&mut self) -> slice::IterMut<'_, T> {
        self.cells.iter_mut()
    }

    /// Iterates over the cells and their positions, in reading order.
    #[inline]
    #[doc(alias("enumerate", "indexed_iter"))]
    #[must_use = "iterators are lazy"]
    pub fn cells(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Coordinates, &T)> + ExactSizeIterator + FusedIterator + Clone
    {
        Cells {
            positions: self.positions(),
            cells: self.iter(),
        }
    }

    /// Like [`cells`](Self::cells), but yields mutable references.
    #[inline]
    pub fn cells_mut(
        &mut self,
    ) -> impl DoubleEndedIterator<Item = (Coordinates, &mut T)> + ExactSizeIterator + FusedIterator
    {
        Cells {
            positions: self.positions(),
            cells: self.iter_mut(),
        }
    }

    /// Iterates over the rows as slices, from top to bottom.
    #[inline]
    #[must_use = "iterators are lazy"]
    pub fn rows(
        &self,
    ) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + FusedIterator + Clone {
        match self.size.cols {
            // A chunk cannot be empty, but the rows of a grid without columns are.
            0 => Either::Left((0..self.size.rows).map(|_| Default::default())),
            cols => Either::Right(self.cells.chunks_exact(cols)),
        }
    }

    /// Iterates over the rows as mutable slices, from top to bottom.
    #[inline]
    pub fn rows_mut(
        &mut self,
    ) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator + FusedIterator {
        match self.size.cols {
            0 => Either::Left((0..self.size.rows).map(|_| Default::default())),
            cols => Either::Right(self.cells.chunks_exact_mut(cols)),
        }
    }

    /// Iterates over the rows of `area` as slices, from top to bottom. Any part of `area` outside
    /// the grid is ignored.
    ///
    /// A loop over these slices is several times as fast as one that indexes each position.
    ///
    /// ```
    /// use gridwalk::{Coordinates, Grid, Rect, Size};
    ///
    /// let mut map: Grid<char> = "abc\ndef\nghi".parse()?;
    /// let view = Rect::new(Coordinates::new(1, -1), Size::new(5, 3));
    /// assert!(map.rows_within(view).eq([['d', 'e'], ['g', 'h']]));
    ///
    /// map.rows_within_mut(view).flatten().for_each(char::make_ascii_uppercase);
    /// assert_eq!(map.to_string(), "abc\nDEf\nGHi");
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    #[inline]
    #[must_use = "iterators are lazy"]
    #[doc(alias("view", "window"))]
    pub fn rows_within(
        &self,
        area: impl Into<Rect>,
    ) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator + FusedIterator + Clone {
        let (whole_rows, cols) = self.clip(area.into());
        let rows = self.cells[whole_rows].chunks_exact(self.size.cols.max(1));
        rows.map(move |row| &row[cols.clone()])
    }

    /// Like [`rows_within`](Self::rows_within), but yields mutable slices.
    #[inline]
    pub fn rows_within_mut(
        &mut self,
        area: impl Into<Rect>,
    ) -> impl DoubleEndedIterator<Item = &mut [T]> + ExactSizeIterator + FusedIterator {
        let (whole_rows, cols) = self.clip(area.into());
        let rows = self.cells[whole_rows].chunks_exact_mut(self.size.cols.max(1));
        rows.map(move |row| &mut row[cols.clone()])
    }

    /// Clips `area` to the grid. Returns the range of `cells` that holds the full rows that it
    /// touches, and the range of columns that it covers.
    #[inline]
    fn clip(&self, area: Rect) -> (Range<usize>, Range<usize>) {
        let area = area.intersection(self.size);
        let (top, left) = (area.top_left().row as usize, area.top_left().col as usize);
        let (bottom, right) = (top + area.size().rows, left + area.size().cols);
        (top * self.size.cols..bottom * self.size.cols, left..right)
    }

    /// Iterates over one column from top to bottom, or returns `None` if there is no such column.
    /// `col` may be of any integer type.
    #[inline]
    #[must_use]
    pub fn column(
        &self,
        col: impl TryInto<usize>,
    ) -> Option<impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + FusedIterator + Clone>
    {
        Some(self.column_cells(self.column_index(col)?))
    }

    /// Like [`column`](Self::column), but yields mutable references.
    #[inline]
    #[must_use]
    pub fn column_mut(
        &mut self,
        col: impl TryInto<usize>,
    ) -> Option<impl DoubleEndedIterator<Item = &mut T> + ExactSizeIterator> {
        let col = self.column_index(col)?;
        let from_col = self.cells.get_mut(col..).unwrap_or_default();
        Some(from_col.iter_mut().step_by(self.size.cols))
    }

    /// Iterates over the cells along one `side` of the grid.
    ///
    /// The order is always left to right or top to bottom, so you can test whether two tiles fit
    /// together by comparing the edges that would touch.
    ///
    /// ```
    /// use gridwalk::{Direction, Grid};
    ///
    /// let grid: Grid<char> = "ab\ncd".parse()?;
    /// assert_eq!(grid.edge(Direction::Right).collect::<String>(), "bd");
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    #[inline]
    #[must_use = "iterators are lazy"]
    pub fn edge(
        &self,
        side: Direction,
    ) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + FusedIterator + Clone {
        let Size { rows, cols } = self.size;
        let (first, step, count) = match side {
            _ if self.cells.is_empty() => (0, 0, 0),
            Direction::Up => (0, 1, cols),
            Direction::Right => (cols - 1, cols, rows),
            Direction::Down => ((rows - 1) * cols, 1, cols),
            Direction::Left => (0, cols, rows),
        };
        MappedRange {
            numbers: 0..count,
            item: move |number: usize| &self.cells[first + number * step],
        }
    }

    /// Iterates over the columns from left to right. Each is an iterator over its cells, from top
    /// to bottom.
    #[inline]
    #[must_use = "iterators are lazy"]
    pub fn columns(
        &self,
    ) -> impl DoubleEndedIterator<
        Item = impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + FusedIterator + Clone,
    > + ExactSizeIterator
    + FusedIterator
    + Clone {
        MappedRange {
            numbers: 0..self.size.cols,
            item: |col| self.column_cells(col),
        }
    }

    fn column_cells(
        &self,
        col: usize,
    ) -> impl DoubleEndedIterator<Item = &T> + ExactSizeIterator + FusedIterator + Clone {
        MappedRange {
            numbers: 0..self.size.rows,
            item: move |row: usize| &self.cells[row * self.size.cols + col],
        }
    }
}

impl<T: PartialEq> Grid<T> {
    /// Returns the position of the first cell, in reading order, that equals `value`. You can pass
    /// the value itself or a reference to it.
    ///
    /// To search by a predicate, filter [`cells`](Self::cells).
    #[must_use]
    pub fn find(&self, value: impl Borrow<T>) -> Option<Coordinates> {
        self.size
            .position_of(self.iter().position(|cell| cell == value.borrow())?)
    }

    /// Iterates over the positions of all the cells that equal `value`, in reading order.
    ///
    /// ```
    /// let grid: gridwalk::Grid<char> = "a.b\nb.?".parse()?;
    /// assert_eq!(('a'..='z').flat_map(|letter| grid.find_all(letter)).count(), 3);
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    pub fn find_all(
        &self,
        value: impl Borrow<T> + Clone,
    ) -> impl DoubleEndedIterator<Item = Coordinates> + FusedIterator + Clone {
        self.cells()
            .filter(move |&(_, cell)| cell == value.borrow())
            .map(|(at, _)| at)
    }
}
