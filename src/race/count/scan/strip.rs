//! The map as one padded run of slots, cut into strips for the [scan](super).
//!
//! ```text
//! a b c . .      Padding after each row keeps a cheat from wrapping around the
//! d e f . .      edge, so each slot in a diamond is a fixed shift of the index.
//! ```
//!
//! A strip is one thread's unit of work. A branching track is laid out one strip at a time, with
//! what its cheats can reach, which is small enough to stay in the cache.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::fast::{BLOCK, Lane};
use crate::geometry::{Coordinates, Size};

const SHORTEST_STRIP: usize = 8192;

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    size: Size,
    /// How far a cheat can go along each axis.
    reach: Size,
    max_length: usize,
}

impl Layout {
    pub(crate) fn new(size: Size, max_length: usize) -> Self {
        Self {
            size,
            reach: Size::new(max_length.min(size.rows - 1), max_length.min(size.cols - 1)),
            max_length,
        }
    }

    pub(crate) fn stride(self) -> usize {
        self.size.cols + self.reach.cols
    }

    pub(crate) fn slots(self) -> usize {
        (self.size.rows * self.stride()).next_multiple_of(BLOCK)
    }

    /// The largest shift.
    pub(crate) fn margin(self) -> usize {
        self.reach.rows * self.stride() + self.reach.cols
    }

    /// A strip is no shorter than its margin, so that laying it out stays cheap.
    fn strip_len(self) -> usize {
        self.margin().max(SHORTEST_STRIP).next_multiple_of(BLOCK)
    }

    pub(crate) fn strips(self) -> usize {
        self.slots().div_ceil(self.strip_len())
    }

    pub(crate) fn strip(self, number: usize) -> Range<usize> {
        number * self.strip_len()..self.slots().min((number + 1) * self.strip_len())
    }

    /// The number of slots in a diamond, or up to twice that if the map's edges clip it.
    pub(crate) fn diamond_area(self) -> u64 {
        let (rows, cols, length) = (
            self.reach.rows as u64,
            self.reach.cols as u64,
            self.max_length as u64,
        );
        (2 * length * (length + 1)).min((2 * rows + 1) * (2 * cols + 1))
    }

    /// A table of `strip` and `margin` slots on each side. `fill` writes a piece of a row of the
    /// map, given its first cell.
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

    /// The shifts of the ends at `length` from a start, each with the margin added.
    pub(crate) fn ring(self, length: usize) -> Vec<u32> {
        let mut shifts = Vec::new();
        for rows in length.saturating_sub(self.reach.cols)..=length.min(self.reach.rows) {
            let (down, across) = (rows * self.stride(), length - rows);
            for row_shift in [self.margin() - down, self.margin() + down] {
                shifts.extend([(row_shift - across) as u32, (row_shift + across) as u32]);
            }
        }
        shifts.sort_unstable();
        shifts.dedup();
        shifts
    }
}
