//! Grids as `ndarray`'s arrays, which are indexed by `[row, col]`.

use ndarray::{Array2, ArrayView2};

use crate::geometry::Size;
use crate::grid::{Grid, ShapeError};

/// The array is indexed by `[row, col]`. It takes over the grid's cells without copying them.
impl<T> From<Grid<T>> for Array2<T> {
    fn from(grid: Grid<T>) -> Self {
        let Size { rows, cols } = grid.size();
        Self::from_shape_vec((rows, cols), grid.into_vec()).expect("a grid fills its size")
    }
}

/// The view is indexed by `[row, col]`, and borrows the grid's cells.
impl<'a, T> From<&'a Grid<T>> for ArrayView2<'a, T> {
    fn from(grid: &'a Grid<T>) -> Self {
        let Size { rows, cols } = grid.size();
        Self::from_shape((rows, cols), grid.as_slice()).expect("a grid fills its size")
    }
}

/// The element `[row, col]` becomes the cell at that row and column, whatever the memory order. If
/// the array is in standard (row-major) layout, the grid takes over its allocation.
///
/// It is an error if the array exceeds [`Size::MAX_CELLS`], or there is not enough memory.
impl<T> TryFrom<Array2<T>> for Grid<T> {
    type Error = ShapeError;

    fn try_from(array: Array2<T>) -> Result<Self, ShapeError> {
        let (size, len) = (Size::new(array.nrows(), array.ncols()), array.len());
        if !array.is_standard_layout() {
            return Self::from_cells(size, array);
        }
        // An array that was sliced in place still owns the elements before and after the slice.
        let (mut cells, first) = array.into_raw_vec_and_offset();
        let first = first.unwrap_or(0);
        cells.truncate(first + len);
        cells.drain(..first);
        Self::from_vec(size, cells)
    }
}

/// The element `[row, col]` is cloned into the cell at that row and column, whatever the memory
/// order.
///
/// It is an error if the view exceeds [`Size::MAX_CELLS`], or there is not enough memory.
impl<T: Clone> TryFrom<ArrayView2<'_, T>> for Grid<T> {
    type Error = ShapeError;

    fn try_from(view: ArrayView2<'_, T>) -> Result<Self, ShapeError> {
        Self::from_cells(Size::new(view.nrows(), view.ncols()), view.iter().cloned())
    }
}
