//! A map with a border, addressed by one index, for loops that cannot afford coordinates.
//!
//! ```text
//! o o o o o     A step is one addition, and a walker meets
//! o a b c o     the border before it can leave the vector.
//! o d e f o
//! o o o o o
//! ```

use alloc::vec;
use alloc::vec::Vec;

use crate::fast::vectorised;
use crate::geometry::{Coordinates, Direction};
use crate::grid::Grid;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Framed<T> {
    pub(crate) cells: Vec<T>,
    /// The distance between one row and the next.
    pub(crate) stride: usize,
}

impl<T: Copy> Framed<T> {
    #[inline]
    pub(crate) fn new<U: Copy>(grid: &Grid<U>, border: T, convert: impl Fn(U) -> T) -> Self {
        let stride = grid.size().cols + 2;
        let mut cells = vec![border; (grid.size().rows + 2) * stride];
        let rows = cells[stride + 1..].chunks_mut(stride).zip(grid.rows());
        vectorised(
            #[inline(always)]
            || {
                for (framed_row, row) in rows {
                    for (framed, &cell) in framed_row.iter_mut().zip(row) {
                        *framed = convert(cell);
                    }
                }
            },
        );
        Self { cells, stride }
    }

    /// Where the map's cell `at` is.
    #[inline]
    pub(crate) fn index_of(&self, at: Coordinates) -> usize {
        (at.row + 1) as usize * self.stride + (at.col + 1) as usize
    }

    /// The inverse of [`index_of`](Self::index_of); the border lies just outside the map.
    pub(crate) fn position_of(&self, index: usize) -> Coordinates {
        Coordinates::new(
            (index / self.stride) as i32 - 1,
            (index % self.stride) as i32 - 1,
        )
    }

    /// What a step in `direction` adds to an index.
    #[inline]
    pub(crate) fn step(&self, direction: Direction) -> isize {
        let offset = direction.offset();
        offset.rows as isize * self.stride as isize + offset.cols as isize
    }
}
