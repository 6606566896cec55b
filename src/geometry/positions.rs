use core::iter::{self, FusedIterator};
use core::mem;
use core::ops::Range;

use super::{Coordinates, Size};

/// An iterator over every position of a [`Size`], in reading order. It does not borrow the grid.
///
/// Created by [`Size::positions`] and [`Grid::positions`](crate::Grid::positions).
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Positions {
    /// The current row. It is −1 before the first position is taken.
    row: i32,
    /// The remaining columns of the current row. Within a row, a step costs only one comparison and
    /// one addition.
    cols: Range<i32>,
    /// The number of positions that remain below the current row. Iterating from the back reduces
    /// it, so the last row may be incomplete.
    later: i32,
    width: i32,
}

impl Positions {
    #[inline]
    #[track_caller]
    pub(super) fn new(size: Size) -> Self {
        Self {
            row: -1,
            cols: 0..0,
            later: size.area() as i32,
            width: size.cols as i32,
        }
    }

    /// Converts the remaining positions into pairs of a row and its range of columns.
    #[inline]
    pub(crate) fn rows(mut self) -> impl Iterator<Item = (i32, Range<i32>)> {
        iter::from_fn(move || {
            if self.cols.is_empty() {
                self.next_row()?;
            }
            Some((self.row, mem::take(&mut self.cols)))
        })
    }

    /// Advances to the next row, or returns `None` if there is none.
    #[inline]
    fn next_row(&mut self) -> Option<()> {
        let length = Some(self.later.min(self.width)).filter(|&length| length > 0)?;
        (self.row, self.cols, self.later) = (self.row + 1, 0..length, self.later - length);
        Some(())
    }
}

impl Iterator for Positions {
    type Item = Coordinates;

    #[inline]
    fn next(&mut self) -> Option<Coordinates> {
        loop {
            if let Some(col) = self.cols.next() {
                return Some(Coordinates::new(self.row, col));
            }
            self.next_row()?;
        }
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Coordinates> {
        let Some(below) = skipped.min(self.len()).checked_sub(self.cols.len()) else {
            return Some(Coordinates::new(self.row, self.cols.nth(skipped)?));
        };
        let rows = (below as i32).checked_div(self.width)?;
        let cols = below as i32 % self.width;
        (self.row, self.cols, self.later) = (self.row + rows, 0..0, self.later - rows * self.width);
        self.next_row()?;
        Some(Coordinates::new(self.row, self.cols.nth(cols as usize)?))
    }

    /// Runs a separate inner loop for each row, which the compiler can vectorise.
    #[inline]
    fn fold<B, F: FnMut(B, Coordinates) -> B>(self, mut folded: B, mut fold: F) -> B {
        for (row, cols) in self.rows() {
            for col in cols {
                folded = fold(folded, Coordinates::new(row, col));
            }
        }
        folded
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let remaining = self.cols.len() + self.later as usize;
        (remaining, Some(remaining))
    }
}

impl DoubleEndedIterator for Positions {
    #[inline]
    fn next_back(&mut self) -> Option<Coordinates> {
        self.nth_back(0)
    }

    #[inline]
    fn nth_back(&mut self, skipped: usize) -> Option<Coordinates> {
        if let Some(skipped_in_row) = skipped.checked_sub(self.later as usize) {
            self.later = 0;
            let col = self.cols.nth_back(skipped_in_row)?;
            return Some(Coordinates::new(self.row, col));
        }
        self.later -= skipped as i32 + 1;
        let (rows_between, col) = (self.later / self.width, self.later % self.width);
        Some(Coordinates::new(self.row + 1 + rows_between, col))
    }
}

impl ExactSizeIterator for Positions {}
impl FusedIterator for Positions {}
