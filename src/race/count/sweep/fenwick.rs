//! A two-dimensional Fenwick tree (binary indexed tree), which adds a point or counts the points in
//! a rectangle in O(log rows × log cols) time.
//!
//! Along each axis, entry `i`, counted from 1, covers a range that ends at `i`. The length of that
//! range is the value of the lowest set bit of `i`:
//!
//! ```text
//! 1 2 3 4 5 6 7 8
//! ━   ━   ━   ━        A point is in one entry of each length at most, and a
//! ━━━     ━━━          prefix is the sum of one entry of each length at most.
//! ━━━━━━━
//! ━━━━━━━━━━━━━━━
//! ```

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::geometry::Size;

pub(super) struct Fenwick {
    size: Size,
    counts: Vec<u32>,
}

impl Fenwick {
    #[inline]
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            counts: vec![0; size.rows * size.cols],
        }
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.counts.fill(0);
    }

    #[inline]
    pub(super) fn add(&mut self, mut row: usize, col: usize) {
        while row < self.size.rows {
            let counts = &mut self.counts[row * self.size.cols..][..self.size.cols];
            let mut col = col;
            while let Some(count) = counts.get_mut(col) {
                *count += 1;
                col |= col + 1;
            }
            row |= row + 1;
        }
    }

    /// Counts the points in `rows` and the first `cols` columns. Either may extend past the edge.
    #[inline]
    pub(super) fn count(&self, rows: Range<usize>, cols: usize) -> u32 {
        let cols = cols.min(self.size.cols);
        let (mut above, mut below) = (rows.start.min(self.size.rows), rows.end.min(self.size.rows));
        // The result is a difference of two prefix sums. Once their indices meet, the remaining
        // entries are the same and would cancel, so both loops stop there.
        let mut total = 0;
        while below > above {
            total += self.prefix(below - 1, cols);
            below &= below - 1;
        }
        while above > below {
            total -= self.prefix(above - 1, cols);
            above &= above - 1;
        }
        total
    }

    /// The prefix sum over the first `cols` columns in one row of the tree.
    #[inline]
    fn prefix(&self, row: usize, mut cols: usize) -> u32 {
        let counts = &self.counts[row * self.size.cols..];
        let mut total = 0;
        while cols > 0 {
            total += counts[cols - 1];
            cols &= cols - 1;
        }
        total
    }
}
