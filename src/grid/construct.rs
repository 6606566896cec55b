//! Constructors for [`Grid`]. They all end by calling [`Grid::from_vec`], which checks the size.

use alloc::vec;
use alloc::vec::Vec;

use super::{Grid, ShapeError};
use crate::geometry::{Coordinates, Offset, Rect, Size};

pub(super) fn checked_area(size: Size) -> Result<usize, ShapeError> {
    size.checked_area().ok_or(ShapeError::TooLarge { size })
}

/// Allocates an empty vector with enough capacity for a grid of `size`.
pub(super) fn reserve<T>(size: Size) -> Result<Vec<T>, ShapeError> {
    let mut cells = Vec::new();
    cells
        .try_reserve_exact(checked_area(size)?)
        .map_err(|_| ShapeError::OutOfMemory { size })?;
    Ok(cells)
}

/// Appends the cells of row number `row` to `cells`, and returns how many there were. The limits
/// are checked at every cell, so an infinite iterator gives an error instead of aborting the
/// process.
fn push_row<T>(
    cells: &mut Vec<T>,
    row: usize,
    mut row_cells: impl Iterator<Item = T>,
) -> Result<usize, ShapeError> {
    let mut width = 0_usize;
    while let Some(cell) = row_cells.next() {
        width += 1;
        let still_to_come = row_cells.size_hint().0;
        let size = Size::new(row + 1, width.saturating_add(still_to_come));
        checked_area(size)?;
        cells
            .try_reserve(1 + still_to_come)
            .map_err(|_| ShapeError::OutOfMemory { size })?;
        cells.push(cell);
    }
    Ok(width)
}

#[track_caller]
pub(super) fn or_panic<T>(result: Result<T, ShapeError>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

impl<T> Grid<T> {
    /// Creates a grid from a vector of `cells` in reading order.
    ///
    /// # Errors
    ///
    /// If `size` exceeds [`Size::MAX_CELLS`], or the number of cells is not equal to its area.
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

    /// Collects `cells` in reading order. The size is checked before any of them is taken.
    #[cfg(any(feature = "image", feature = "ndarray"))]
    pub(crate) fn from_cells(
        size: Size,
        cells: impl IntoIterator<Item = T>,
    ) -> Result<Self, ShapeError> {
        let mut collected = reserve(size)?;
        collected.extend(cells);
        Self::from_vec(size, collected)
    }

    /// Creates a grid by calling `cell` for each position, in reading order.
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
    /// If `size` exceeds [`Size::MAX_CELLS`], which is checked before allocating, or there is not
    /// enough memory.
    #[must_use]
    #[track_caller]
    pub fn from_fn(size: Size, cell: impl FnMut(Coordinates) -> T) -> Self {
        or_panic(Self::try_from_fn(size, cell))
    }

    /// Like [`from_fn`](Self::from_fn), but returns an error if the grid is too large.
    ///
    /// # Errors
    ///
    /// If `size` exceeds [`Size::MAX_CELLS`], or there is not enough memory.
    pub fn try_from_fn(
        size: Size,
        mut cell: impl FnMut(Coordinates) -> T,
    ) -> Result<Self, ShapeError> {
        let mut cells = reserve(size)?;
        for (row, cols) in size.positions().rows() {
            cells.extend(cols.map(|col| cell(Coordinates::new(row, col))));
        }
        Self::from_vec(size, cells)
    }

    /// Creates a grid from its `rows`, given from top to bottom. If there are none, the grid is
    /// 0×0.
    ///
    /// ```
    /// let grid = gridwalk::Grid::from_rows([[1, 2], [3, 4]])?;
    /// assert_eq!(grid.as_slice(), [1, 2, 3, 4]);
    /// # Ok::<(), gridwalk::ShapeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the rows differ in length, the grid would exceed [`Size::MAX_CELLS`], or there is not
    /// enough memory.
    pub fn from_rows(
        rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
    ) -> Result<Self, ShapeError> {
        let mut size = Size::default();
        let mut cells = Vec::new();
        for (row, row_cells) in rows.into_iter().enumerate() {
            let found = push_row(&mut cells, row, row_cells.into_iter())?;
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
    /// Creates a grid with a copy of `value` in every cell.
    ///
    /// # Panics
    ///
    /// If `size` exceeds [`Size::MAX_CELLS`]. This is checked before allocating.
    #[must_use]
    #[track_caller]
    #[doc(alias("filled", "from_elem"))]
    pub fn new(size: Size, value: T) -> Self {
        // If `value` is zero, `vec!` can ask the allocator for zeroed memory and skip writing the
        // cells. `try_new` cannot do that.
        let cells = vec![value; or_panic(checked_area(size))];
        or_panic(Self::from_vec(size, cells))
    }

    /// Like [`new`](Self::new), but returns an error if the grid is too large.
    ///
    /// # Errors
    ///
    /// If `size` exceeds [`Size::MAX_CELLS`], or there is not enough memory.
    pub fn try_new(size: Size, value: T) -> Result<Self, ShapeError> {
        let mut cells = reserve(size)?;
        cells.resize(size.area(), value);
        Self::from_vec(size, cells)
    }

    /// Creates a grid filled with `background`, and then writes each of the `points` into it. If a
    /// position occurs more than once, its last value is kept.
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
    /// If a point is outside the grid, `size` exceeds [`Size::MAX_CELLS`], or there is not enough
    /// memory.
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

    /// Like [`from_points`](Self::from_points), but creates the smallest grid that covers all the
    /// points, whose coordinates may be negative.
    ///
    /// It also returns an offset. Add that to a position in the grid to get the original position.
    ///
    /// ```
    /// use gridwalk::{Coordinates, Grid};
    ///
    /// let stars = [Coordinates::new(-5, 8), Coordinates::new(-4, 6)];
    /// let (sky, to_plane) = Grid::from_scattered('.', stars.map(|at| (at, '*')))?;
    /// assert_eq!(sky.to_string(), "..*\n*..");
    /// assert!(sky.find_all('*').map(|at| at + to_plane).eq(stars));
    /// # Ok::<(), gridwalk::ShapeError>(())
    /// ```
    ///
    /// If there are no points, the grid is 0×0. For a few points that are far apart, use a
    /// [`Plane`](super::Plane).
    ///
    /// # Errors
    ///
    /// If the grid would exceed [`Size::MAX_CELLS`], or there is not enough memory.
    pub fn from_scattered(
        background: T,
        points: impl IntoIterator<Item = (Coordinates, T)>,
    ) -> Result<(Self, Offset), ShapeError> {
        let points = Grid::from_rows([points])?.into_vec();
        let bounds = Rect::bounding(points.iter().map(|&(at, _)| at)).unwrap_or_default();
        let to_plane = bounds.top_left() - Coordinates::ORIGIN;
        let points = points.into_iter().map(|(at, value)| (at - to_plane, value));
        let grid = Self::from_points(bounds.size(), background, points)?;
        Ok((grid, to_plane))
    }
}
