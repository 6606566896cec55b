//! Changing a grid in place: filling, pasting, and adding or removing rows and columns.

use alloc::vec::Vec;
use core::mem;

use super::construct::{checked_area, reserve};
use super::{Grid, ShapeError};
use crate::geometry::{Coordinates, Rect, Size};

impl<T: Clone> Grid<T> {
    /// Sets every cell to `value`.
    pub fn fill(&mut self, value: T) {
        self.cells.fill(value);
    }

    /// Sets every cell in `area` to `value`. Any part of `area` outside the grid is ignored.
    ///
    /// ```
    /// use gridwalk::{Coordinates, Grid, Rect, Size};
    ///
    /// let mut grid = Grid::new(Size::new(2, 4), '.');
    /// grid.fill_rect(Rect::new(Coordinates::new(1, -1), Size::new(5, 3)), '#');
    /// grid.paste(Coordinates::new(0, 3), &"ab\ncd".parse()?);
    /// assert_eq!(grid.to_string(), "...a\n##.c");
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    pub fn fill_rect(&mut self, area: impl Into<Rect>, value: T) {
        self.rows_within_mut(area)
            .for_each(|row| row.fill(value.clone()));
    }

    /// Copies `other` into this grid, with its top left cell at `corner`. Cells that would land
    /// outside this grid are ignored.
    #[doc(alias = "blit")]
    pub fn paste(&mut self, corner: Coordinates, other: &Self) {
        let target = Rect::new(corner, other.size).intersection(self.size);
        if target.is_empty() {
            return;
        }
        let first = Coordinates::ORIGIN + (target.top_left() - corner);
        let source = Rect::new(first, target.size());
        for (target, source) in self.rows_within_mut(target).zip(other.rows_within(source)) {
            target.clone_from_slice(source);
        }
    }
}

impl<T> Grid<T> {
    /// Inserts a row of `cells` at `index`, and moves the later rows down.
    ///
    /// To append a row, pass the number of rows as `index`, which may be of any integer type. A 0×0
    /// grid accepts a row of any length.
    ///
    /// ```
    /// let mut grid: gridwalk::Grid<char> = "ab\ncd".parse()?;
    /// grid.insert_row(2, ['e', 'f'])?;
    /// grid.insert_column(0, "123".chars())?;
    /// assert_eq!(grid.remove_column(1), Some(vec!['a', 'c', 'e']));
    /// assert_eq!(grid.remove_row(0), Some(vec!['1', 'b']));
    /// assert_eq!(grid.to_string(), "2d\n3f");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `index` is negative or greater than the number of rows, the row's length differs from the
    /// grid's width, the grid would exceed [`Size::MAX_CELLS`], or there is not enough memory.
    /// After an error, the grid is unchanged.
    #[doc(alias = "push_row")]
    pub fn insert_row(
        &mut self,
        index: impl TryInto<usize>,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<(), ShapeError> {
        let index = insertion_index(index, self.size.rows)?;
        let row = self.collect_line(cells, self.size.cols)?;
        let size = Size::new(self.size.rows + 1, row.len());
        checked_area(size)?;
        let reserved = self.cells.try_reserve(row.len());
        reserved.map_err(|_| ShapeError::OutOfMemory { size })?;
        let start = index * row.len();
        self.cells.splice(start..start, row);
        self.size = size;
        Ok(())
    }

    /// Like [`insert_row`](Self::insert_row), but inserts a column. Its `cells` are given from top
    /// to bottom.
    ///
    /// # Errors
    ///
    /// The same as for [`insert_row`](Self::insert_row), with rows and columns swapped.
    #[doc(alias("push_col", "insert_col"))]
    pub fn insert_column(
        &mut self,
        index: impl TryInto<usize>,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<(), ShapeError> {
        let index = insertion_index(index, self.size.cols)?;
        let column = self.collect_line(cells, self.size.rows)?;
        let size = Size::new(column.len(), self.size.cols + 1);
        let mut old = mem::replace(&mut self.cells, reserve(size)?).into_iter();
        for cell in column {
            self.cells.extend(old.by_ref().take(index).chain([cell]));
            self.cells.extend(old.by_ref().take(self.size.cols - index));
        }
        self.size = size;
        Ok(())
    }

    /// Removes a row and returns its cells, or `None` if there is no such row.
    #[doc(alias = "pop_row")]
    pub fn remove_row(&mut self, index: impl TryInto<usize>) -> Option<Vec<T>> {
        let start = self.row_start(index)?;
        self.size.rows -= 1;
        Some(self.cells.drain(start..start + self.size.cols).collect())
    }

    /// Removes a column and returns its cells, or `None` if there is no such column.
    #[doc(alias("pop_col", "remove_col"))]
    pub fn remove_column(&mut self, index: impl TryInto<usize>) -> Option<Vec<T>> {
        let index = self.column_index(index)?;
        let mut cols = (0..self.size.cols).cycle();
        self.size.cols -= 1;
        let column = self.cells.extract_if(.., |_| cols.next() == Some(index));
        Some(column.collect())
    }

    /// Collects the cells of a row or column to insert, and checks that there are `expected` of
    /// them. It stops at one cell too many, because the iterator may be infinite. A 0×0 grid
    /// accepts any length.
    fn collect_line(
        &self,
        cells: impl IntoIterator<Item = T>,
        expected: usize,
    ) -> Result<Vec<T>, ShapeError> {
        if self.size == Size::default() {
            return Grid::from_rows([cells]).map(Grid::into_vec);
        }
        let line = Grid::from_rows([cells.into_iter().take(expected + 1)])?.into_vec();
        if line.len() != expected {
            return Err(ShapeError::UnevenLine {
                expected,
                found: line.len(),
            });
        }
        Ok(line)
    }
}

fn insertion_index(index: impl TryInto<usize>, last: usize) -> Result<usize, ShapeError> {
    let index = index.try_into().ok().filter(|&index| index <= last);
    index.ok_or(ShapeError::InvalidIndex { last })
}
