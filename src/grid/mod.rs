//! The dense [`Grid`] and the sparse [`Plane`]. This file defines a grid's storage and accessors.

mod baker_bird;
mod cells;
mod construct;
mod edit;
mod error;
mod iter;
mod mapped_range;
mod patterns;
mod plane;
#[cfg(feature = "serde")]
mod serialize;
mod traits;
mod transform;

use alloc::vec::Vec;
use core::ops::Range;

pub use error::ShapeError;
pub use plane::Plane;

use crate::geometry::{Coordinates, Size};

/// A two-dimensional array of cells, indexed by [`Coordinates`].
///
/// ```
/// use gridwalk::{Adjacency, Coordinates, Direction, Grid};
///
/// let mut map: Grid<char> = "S.#\n..E".parse()?;
/// let start = map.find('S').ok_or("no start")?;
/// assert_eq!(map.get(start + Direction::Up), None);
///
/// for next in map.neighbours(start, Adjacency::Four) {
///     map[next] = 'o';
/// }
/// assert_eq!(map.to_string(), "So#\no.E");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// | To | Use |
/// |---|---|
/// | Parse text | [`parse_with`](Self::parse_with), [`parse_sized`](Self::parse_sized), [`parse_padded`](Self::parse_padded), [`parse_fields`](Self::parse_fields) |
/// | Create one | [`new`](Self::new), [`from_fn`](Self::from_fn), [`from_rows`](Self::from_rows), [`from_points`](Self::from_points), [`from_scattered`](Self::from_scattered) |
/// | Iterate over it | [`cells`](Self::cells), [`rows`](Self::rows), [`rows_within`](Self::rows_within), [`columns`](Self::columns), [`edge`](Self::edge), [`neighbours`](Self::neighbours), [`ray`](Self::ray) |
/// | Search it | [`find`](Self::find), [`find_all`](Self::find_all), [`find_pattern`](Self::find_pattern) |
/// | Edit it in place | [`fill_rect`](Self::fill_rect), [`paste`](Self::paste), [`insert_row`](Self::insert_row), [`remove_row`](Self::remove_row), and the same for columns |
/// | Derive another grid | [`map`](Self::map), [`zip_with`](Self::zip_with), [`crop`](Self::crop), [`pad`](Self::pad), [`orientations`](Self::orientations), [`tiles`](Self::tiles) |
///
/// The cells are stored in one `Vec` in *reading order* (row-major order): row by row from the top,
/// and from left to right within a row. Indexing with `grid[at]` panics if `at` is outside the
/// grid, whereas [`get`](Self::get) returns `None`.
///
/// A grid holds at most [`Size::MAX_CELLS`] cells. It may have no rows or no columns, and then
/// still keeps its other dimension: a 0×3 grid is not equal to a 3×0 grid.
///
/// With the `serde` feature, a grid is serialised as its `size` and its `cells` in reading order.
/// JSON has no infinity or NaN, so a grid that holds one needs another format, as a `Vec` would.
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias("Matrix", "Board", "Array2"))]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// The number of rows and columns.
    #[inline]
    #[must_use]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of columns, as an `i32` for arithmetic with [`Coordinates`].
    #[inline]
    #[must_use]
    pub fn width(&self) -> i32 {
        self.size.cols as i32
    }

    /// The number of rows, as an `i32` for arithmetic with [`Coordinates`].
    #[inline]
    #[must_use]
    pub fn height(&self) -> i32 {
        self.size.rows as i32
    }

    /// Whether `at` is inside the grid.
    #[inline]
    #[must_use]
    pub fn contains(&self, at: Coordinates) -> bool {
        self.size.contains(at)
    }

    /// Returns the cell at `at`, or `None` if `at` is outside the grid.
    #[inline]
    #[must_use]
    pub fn get(&self, at: Coordinates) -> Option<&T> {
        self.cells
            .get(self.row_span(at.row)?)?
            .get(at.col as u32 as usize)
    }

    /// Returns a mutable reference to the cell at `at`, or `None` if `at` is outside the grid.
    #[inline]
    #[must_use]
    pub fn get_mut(&mut self, at: Coordinates) -> Option<&mut T> {
        let row = self.row_span(at.row)?;
        self.cells.get_mut(row)?.get_mut(at.col as u32 as usize)
    }

    /// Wraps `at` around the edges, as on a torus, so that the result is inside the grid.
    ///
    /// # Panics
    ///
    /// If the grid is empty. [`Size::checked_wrap`] returns `None` instead.
    #[inline]
    #[must_use]
    #[track_caller]
    pub fn wrap(&self, at: Coordinates) -> Coordinates {
        self.size.wrap(at)
    }

    /// Swaps the values of two cells.
    ///
    /// # Panics
    ///
    /// If either position is outside the grid.
    #[inline]
    #[track_caller]
    pub fn swap(&mut self, a: Coordinates, b: Coordinates) {
        let (a, b) = (self.expect_index(a), self.expect_index(b));
        self.cells.swap(a, b);
    }

    /// Returns one row as a slice, or `None` if there is no such row. `row` may be of any integer
    /// type.
    #[inline]
    #[must_use]
    pub fn row(&self, row: impl TryInto<usize>) -> Option<&[T]> {
        Some(&self.cells[self.row_start(row)?..][..self.size.cols])
    }

    /// Returns one row as a mutable slice, or `None` if there is no such row.
    #[inline]
    #[must_use]
    pub fn row_mut(&mut self, row: impl TryInto<usize>) -> Option<&mut [T]> {
        let start = self.row_start(row)?;
        Some(&mut self.cells[start..][..self.size.cols])
    }

    /// Returns all the cells as one slice, in reading order.
    #[inline]
    #[must_use]
    pub fn as_slice(&self) -> &[T] {
        &self.cells
    }

    /// Returns all the cells as one mutable slice, in reading order.
    #[inline]
    #[must_use]
    pub fn as_mut_slice(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Consumes the grid and returns its cells, in reading order.
    #[must_use]
    pub fn into_vec(self) -> Vec<T> {
        self.cells
    }

    /// The range of indices that `row` would have in `cells`, which the caller must bounds-check. A
    /// negative row is cast to a large unsigned number, so it fails that check too.
    ///
    /// Slicing out the row first lets the compiler share one check among all the cells read from
    /// it.
    #[inline]
    fn row_span(&self, row: i32) -> Option<Range<usize>> {
        let cols = self.size.cols as u32 as usize;
        let start = (row as u32 as usize).checked_mul(cols)?;
        Some(start..start.checked_add(cols)?)
    }

    /// The index of the first cell of `row`, or `None` if there is no such row.
    #[inline]
    fn row_start(&self, row: impl TryInto<usize>) -> Option<usize> {
        let row = row.try_into().ok().filter(|&row| row < self.size.rows)?;
        Some(row * self.size.cols)
    }

    #[inline]
    fn column_index(&self, col: impl TryInto<usize>) -> Option<usize> {
        col.try_into().ok().filter(|&col| col < self.size.cols)
    }

    /// The index of `at` in `cells`. Panics if `at` is outside the grid.
    #[inline]
    #[track_caller]
    fn expect_index(&self, at: Coordinates) -> usize {
        match self.size.cell_index(at) {
            Some(index) => index,
            None => panic_outside(at, self.size),
        }
    }
}

#[cold]
#[track_caller]
fn panic_outside(at: Coordinates, size: Size) -> ! {
    panic!("{}", ShapeError::Outside { at, size })
}
