//! Implementations of the standard library's traits for [`Grid`].

use alloc::vec::{self, Vec};
use core::cmp::Ordering;
use core::ops::{Index, IndexMut};
use core::{fmt, slice};

use super::{Grid, ShapeError, panic_outside};
use crate::geometry::{Coordinates, Size};

/// # Panics
///
/// If the position is outside the grid. The panic message gives the position and the grid's size.
impl<T> Index<Coordinates> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, at: Coordinates) -> &T {
        match self.get(at) {
            Some(cell) => cell,
            None => panic_outside(at, self.size),
        }
    }
}

/// # Panics
///
/// If the position is outside the grid. The panic message gives the position and the grid's size.
impl<T> IndexMut<Coordinates> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, at: Coordinates) -> &mut T {
        let size = self.size;
        match self.get_mut(at) {
            Some(cell) => cell,
            None => panic_outside(at, size),
        }
    }
}

/// Grids are ordered by their number of rows, then by their number of columns, and then
/// lexicographically by their cells in reading order.
impl<T: PartialOrd> PartialOrd for Grid<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        self.sort_key().partial_cmp(&other.sort_key())
    }
}

/// Grids are ordered by their number of rows, then by their number of columns, and then
/// lexicographically by their cells in reading order.
impl<T: Ord> Ord for Grid<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.sort_key().cmp(&other.sort_key())
    }
}

impl<T> Grid<T> {
    fn sort_key(&self) -> (usize, usize, &[T]) {
        (self.size.rows, self.size.cols, &self.cells)
    }
}

/// The default grid is empty, with a size of 0×0.
impl<T> Default for Grid<T> {
    fn default() -> Self {
        Self {
            size: Size::default(),
            cells: Vec::new(),
        }
    }
}

/// Takes the inner vectors as the rows, from top to bottom, as [`Grid::from_rows`] does.
impl<T> TryFrom<Vec<Vec<T>>> for Grid<T> {
    type Error = ShapeError;

    fn try_from(rows: Vec<Vec<T>>) -> Result<Self, ShapeError> {
        Self::from_rows(rows)
    }
}

impl<T: fmt::Debug> fmt::Debug for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid {} ", self.size)?;
        let mut rows = f.debug_list();
        for row in self.cells.chunks(self.size.cols.max(1)) {
            // A row stays on one line even under `{:#?}`.
            rows.entry(&format_args!("{row:?}"));
        }
        rows.finish()
    }
}

impl<T> IntoIterator for Grid<T> {
    type Item = T;
    type IntoIter = vec::IntoIter<T>;

    fn into_iter(self) -> Self::IntoIter {
        self.cells.into_iter()
    }
}

impl<'a, T> IntoIterator for &'a Grid<T> {
    type Item = &'a T;
    type IntoIter = slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, T> IntoIterator for &'a mut Grid<T> {
    type Item = &'a mut T;
    type IntoIter = slice::IterMut<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}
