//! The memory layout for the [scan](super): one padded array of slots, divided into strips.
//!
//! ```text
//! a b c . .      Padding after each row keeps a cheat from wrapping around the
//! d e f . .      edge, so each slot in a diamond is a fixed shift of the index.
//! ```
//!
//! A strip is a range of starts, and is the unit of work for a thread. For a branching track,
//! tables are built for one strip at a time. They cover only the strip and the slots that its
//! cheats can reach, which keeps them small enough to stay in the cache.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::geometry::{Coordinates, Size};
use crate::race::lanes::{BLOCK, Lane};

const SHORTEST_STRIP: usize = 8192;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    size: Size,
    /// How far a cheat can go along each axis.
    reach: Size,
    max_length: usize,
}

impl Layout {
    #[inline]
    pub(crate) fn new(size: Size, max_length: usize) -> Self {
        Self {
            size,
            reach: Size::new(max_length.min(size.rows - 1), max_length.min(size.cols - 1)),
            max_length,
        }
    }

    /// The number of slots in a row, including its padding.
    #[inline]
    pub(crate) fn stride(self) -> usize {
        self.size.cols + self.reach.cols
    }

    /// The number of slots in the whole map, rounded up to whole blocks.
    #[inline]
    pub(crate) fn slots(self) -> usize {
        (self.size.rows * self.stride()).next_multiple_of(BLOCK)
    }

    /// An upper bound on the difference in index between a start and its end. A table of ends needs
    /// this many extra slots on each side of the starts.
    #[inline]
    pub(crate) fn margin(self) -> usize {
        self.reach.rows * self.stride() + self.reach.cols
    }

    /// A strip is at least as long as the margin, so that the two margins at most triple the size
    /// of its table.
    #[inline]
    fn strip_len(self) -> usize {
        self.margin().max(SHORTEST_STRIP).next_multiple_of(BLOCK)
    }

    #[inline]
    pub(crate) fn strips(self) -> usize {
        self.slots().div_ceil(self.strip_len())
    }

    #[inline]
    pub(crate) fn strip(self, number: usize) -> Range<usize> {
        number * self.strip_len()..self.slots().min((number + 1) * self.strip_len())
    }

    /// An upper bound on the number of slots in a diamond, not counting its centre. It is exact
    /// unless the map's size clips the diamond, and then at most twice the true number.
    #[inline]
    pub(crate) fn diamond_area(self) -> u64 {
        let (rows, cols, length) = (
            self.reach.rows as u64,
            self.reach.cols as u64,
            self.max_length as u64,
        );
        (2 * length * (length + 1)).min((2 * rows + 1) * (2 * cols + 1))
    }

    /// Builds a table for the slots of `strip`, plus `margin` slots on each side.
    ///
    /// `fill` is called for each part of a map row that falls in the table, with the coordinates of
    /// its first cell and the slots to write. All other slots hold `padding`.
    #[inline(always)]
    pub(crate) fn table<L: Lane>(
        self,
        strip: Range<usize>,
        margin: usize,
        padding: L,
        fill: impl Fn(Coordinates, &mut [L]),
    ) -> Vec<L> {
        let mut table = vec![padding; strip.len() + 2 * margin];
        let wanted = strip.start.saturating_sub(margin)..strip.end + margin;
        for row in
            wanted.start / self.stride()..wanted.end.div_ceil(self.stride()).min(self.size.rows)
        {
            let row_start = row * self.stride();
            let piece = wanted.start.max(row_start)..wanted.end.min(row_start + self.size.cols);
            if !piece.is_empty() {
                let first = Coordinates::new(row as i32, (piece.start - row_start) as i32);
                fill(
                    first,
                    &mut table[piece.start + margin - strip.start..][..piece.len()],
                );
            }
        }
        table
    }

    /// The offsets from a start to the ends at exactly `length` from it. The margin is added to
    /// each, so that none is negative.
    #[inline]
    pub(crate) fn ring(self, length: usize) -> Vec<u32> {
        let mut shifts = Vec::new();
        let (middle, rows) = (self.reach.rows, length.min(self.reach.rows));
        for row in middle - rows..=middle + rows {
            let across = length - row.abs_diff(middle);
            if across <= self.reach.cols {
                let centre = row * self.stride() + self.reach.cols;
                shifts.extend([(centre - across) as u32, (centre + across) as u32]);
            }
        }
        shifts.dedup();
        shifts
    }
}
