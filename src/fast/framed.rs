//! A map with a sentinel border, addressed by a single index, for loops where coordinates are too
//! slow.
//!
//! ```text
//! o o o o o     A step is one addition, and a walker meets
//! o a b c o     the border before it can leave the vector.
//! o d e f o
//! o o o o o
//! ```

use alloc::collections::TryReserveError;
use alloc::vec::Vec;

use crate::fast::{convert_row, try_filled, vectorised};
use crate::geometry::{Coordinates, Direction, Offset};
use crate::grid::Grid;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Framed<T> {
    pub(crate) cells: Vec<T>,
    /// The difference in index between one row and the next: the width of the map plus 2.
    pub(crate) stride: usize,
}

impl<T: Copy> Framed<T> {
    /// Copies `grid` through `convert`, and surrounds it with one layer of `border` cells.
    #[inline]
    pub(crate) fn new<U: Copy>(
        grid: &Grid<U>,
        border: T,
        convert: impl Fn(U) -> T,
    ) -> Result<Self, TryReserveError> {
        Self::from_rows(grid.rows(), grid.size().cols, border, convert)
    }

    /// Like [`new`](Self::new), for some `rows` of `cols` cells each.
    #[inline]
    pub(crate) fn from_rows<'a, U: Copy + 'a>(
        rows: impl ExactSizeIterator<Item = &'a [U]>,
        cols: usize,
        border: T,
        convert: impl Fn(U) -> T,
    ) -> Result<Self, TryReserveError> {
        let stride = cols + 2;
        let mut cells = try_filled(border, (rows.len() + 2) * stride)?;
        let rows = cells[stride + 1..].chunks_mut(stride).zip(rows);
        vectorised(
            #[inline(always)]
            || {
                for (framed_row, row) in rows {
                    convert_row(row, framed_row, &convert);
                }
            },
        );
        Ok(Self { cells, stride })
    }

    /// The index in `cells` of the map's cell `at`.
    #[inline]
    pub(crate) fn index_of(&self, at: Coordinates) -> usize {
        (at.row + 1) as usize * self.stride + (at.col + 1) as usize
    }

    /// The inverse of [`index_of`](Self::index_of). A border cell gives a position just outside the
    /// map.
    pub(crate) fn position_of(&self, index: usize) -> Coordinates {
        Frame::new(self.stride).position_of(index as u32)
    }

    /// What a step in `direction` adds to an index.
    #[inline]
    pub(crate) fn step(&self, direction: Direction) -> isize {
        let offset = direction.offset();
        offset.rows as isize * self.stride as isize + offset.cols as isize
    }
}

/// Converts indices of a [`Framed`] map back to positions. It divides by the stride by multiplying
/// by a fixed-point reciprocal, which is exact for indices below 2^31.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Frame {
    stride: u32,
    /// `2^shift / stride`, rounded up. The rounding error is too small to change the quotient.
    reciprocal: u32,
    shift: u32,
}

impl Frame {
    pub(crate) fn new(stride: usize) -> Self {
        let shift = 31 + stride.next_power_of_two().ilog2();
        Self {
            stride: stride as u32,
            reciprocal: (1_u64 << shift).div_ceil(stride as u64) as u32,
            shift,
        }
    }

    pub(crate) fn stride(self) -> usize {
        self.stride as usize
    }

    /// The position on the map, inside the border, of the cell at `index`.
    #[inline(always)]
    pub(crate) fn position_of(self, index: u32) -> Coordinates {
        self.row_and_col(index).wrapping_add(Offset::new(-1, -1))
    }

    /// The quotient and the remainder of `index` by the stride. On a map without a border, they are
    /// the position of the cell at that index.
    #[inline(always)]
    pub(crate) fn row_and_col(self, index: u32) -> Coordinates {
        debug_assert!(index < 1 << 31);
        let row = ((u64::from(index) * u64::from(self.reciprocal)) >> self.shift) as u32;
        Coordinates::new(row as i32, (index - row * self.stride) as i32)
    }
}

#[test]
fn a_frame_divides_exactly_at_both_ends_of_a_row() {
    for stride in (2..300).chain([65_535, 65_536, 65_537, (1 << 28) + 2]) {
        for row in [0, 1, i32::MAX / stride - 1] {
            for col in [0, stride - 1] {
                let found = Frame::new(stride as usize).position_of((row * stride + col) as u32);
                assert_eq!(found, Coordinates::new(row - 1, col - 1));
            }
        }
    }
}
