//! Building a grid from values. Every way in ends in [`Grid::from_vec`].

use alloc::vec;
use alloc::vec::Vec;

use super::Grid;
use crate::geometry::{Coordinates, Size};

/// Cells that do not make a grid of the size asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// The area or a side is past [`Size::MAX_CELLS`].
    #[error("a grid of {size} is past the limit of {} cells", Size::MAX_CELLS)]
    #[non_exhaustive]
    TooLarge {
        /// The size asked for.
        size: Size,
    },
    /// The number of cells is not the area of the size.
    #[error("a grid of {size} needs {expected} cells, found {found}")]
    #[non_exhaustive]
    WrongLength {
        /// The size asked for.
        size: Size,
        /// Its area.
        expected: usize,
        /// The number of cells given.
        found: usize,
    },
    /// A row is not as long as the first.
    #[error("row {row} has a width of {found}, expected {expected} like row 0")]
    #[non_exhaustive]
    UnevenRow {
        /// Which row, counted from 0.
        row: usize,
        /// The width of the first row.
        expected: usize,
        /// The width of this row.
        found: usize,
    },
    /// A point lies outside the grid.
    #[error("{at} is outside a grid of {size}")]
    #[non_exhaustive]
    Outside {
        /// The point.
        at: Coordinates,
        /// The size of the grid.
        size: Size,
    },
}

fn checked_area(size: Size) -> Result<usize, ShapeError> {
    size.checked_area().ok_or(ShapeError::TooLarge { size })
}

#[track_caller]
pub(super) fn or_panic<T>(result: Result<Grid<T>, ShapeError>) -> Grid<T> {
    match result {
        Ok(grid) => grid,
        Err(error) => panic!("{error}"),
    }
}

impl<T> Grid<T> {
    /// A grid of `cells`, given in reading order.
    ///
    /// # Errors
    ///
    /// If `size` is past [`Size::MAX_CELLS`], or its area is not the number of cells.
    pub fn from_vec(size: Size, cells: Vec<T>) -> Result<Self, ShapeError> {
        let (expected, found) = (checked_area(size)?, cells.len());
        if found != expected {
            return Err(ShapeError::WrongLength {
                size,
                expected,
                found,
            });
        }
        Ok(Self { size, cells })
    }

    /// A grid that calls `cell` for each position, in reading order.
    ///
    /// ```
    /// use gridwalk::{Grid, Size};
    ///
    /// let sums = Grid::from_fn(Size::new(2, 3), |at| at.row + at.col);
    /// assert_eq!(sums.to_string(), "012\n123");
    /// ```
    ///
    /// # Panics
    ///
    /// If `size` is past [`Size::MAX_CELLS`], before anything is allocated.
    #[must_use]
    #[track_caller]
    pub fn from_fn(size: Size, cell: impl FnMut(Coordinates) -> T) -> Self {
        or_panic(Self::try_from_fn(size, cell))
    }

    /// [`from_fn`](Self::from_fn) for a size that may be too large.
    ///
    /// # Errors
    ///
    /// If `size` is past [`Size::MAX_CELLS`].
    pub fn try_from_fn(size: Size, cell: impl FnMut(Coordinates) -> T) -> Result<Self, ShapeError> {
        checked_area(size)?;
        Self::from_vec(size, size.positions().map(cell).collect())
    }

    /// A grid of `rows`, top to bottom. No rows make a grid of 0×0.
    ///
    /// ```
    /// let grid = gridwalk::Grid::from_rows([[1, 2], [3, 4]])?;
    /// assert_eq!(grid.as_slice(), [1, 2, 3, 4]);
    /// # Ok::<(), gridwalk::ShapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rows differ in length, or hold more than [`Size::MAX_CELLS`] cells.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
    ) -> Result<Self, ShapeError> {
        let mut size = Size::default();
        let mut cells = Vec::new();
        for (row, row_cells) in rows.into_iter().enumerate() {
            let before = cells.len();
            cells.extend(row_cells);
            let found = cells.len() - before;
            if row > 0 && found != size.cols {
                return Err(ShapeError::UnevenRow {
                    row,
                    expected: size.cols,
                    found,
                });
            }
            size = Size::new(row + 1, found);
            checked_area(size)?;
        }
        Self::from_vec(size, cells)
    }
}

impl<T: Clone> Grid<T> {
    /// A grid with `value` in every cell.
    ///
    /// # Panics
    ///
    /// If `size` is past [`Size::MAX_CELLS`], before anything is allocated.
    #[must_use]
    #[track_caller]
    #[doc(alias("filled", "from_elem"))]
    pub fn new(size: Size, value: T) -> Self {
        or_panic(Self::try_new(size, value))
    }

    /// [`new`](Self::new) for a size that may be too large.
    ///
    /// # Errors
    ///
    /// If `size` is past [`Size::MAX_CELLS`].
    pub fn try_new(size: Size, value: T) -> Result<Self, ShapeError> {
        Self::from_vec(size, vec![value; checked_area(size)?])
    }

    /// A grid of `background` with `points` scattered over it. Of two on one cell, the later wins.
    ///
    /// ```
    /// use gridwalk::{Coordinates, Grid, Size};
    ///
    /// let grid = Grid::from_points(Size::new(2, 2), '.', [(Coordinates::new(1, 0), '#')])?;
    /// assert_eq!(grid.to_string(), "..\n#.");
    /// # Ok::<(), gridwalk::ShapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `size` is past [`Size::MAX_CELLS`], or a point is outside it.
    pub fn from_points(
        size: Size,
        background: T,
        points: impl IntoIterator<Item = (Coordinates, T)>,
    ) -> Result<Self, ShapeError> {
        let mut grid = Self::try_new(size, background)?;
        for (at, value) in points {
            *grid.get_mut(at).ok_or(ShapeError::Outside { at, size })? = value;
        }
        Ok(grid)
    }
}
