//! Life on a board with edges, as rows of bits.
//!
//! The plain algorithm checks, for every neighbour, whether it is beyond an edge. Instead the board
//! is surrounded by a *frame* of ghost cells, one cell wide, which holds what lies beyond each
//! edge. Every row starts at a word boundary, so a generation is one loop that applies the
//! [bit-sliced adder](super::words) to all the words alike. That loop leaves meaningless bits in
//! the frame, so the frame is filled in again before the next generation.
//!
//! ```text
//! o o o o o o . .      o  the frame
//! o a b c d o . .      .  unused bits, which no cell has for a neighbour
//! o o o o o o . .
//! ```

use alloc::vec;
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use either::Either;

use super::words::{WordRule, opaque_one};
use crate::automaton::edges::{Boundary, Edges, Source};
use crate::fast::{Threads, pack, try_filled, widest_vectors};
use crate::geometry::{Coordinates, Rect, Size};
use crate::grid::Grid;

/// A board is stored transposed if it has fewer columns than this and is taller than it is wide,
/// because it would otherwise waste most of each word.
const NARROW: usize = 32;
/// Rows are computed in bands of about this many words, so that a band is still in the cache when
/// its frame is filled in.
const BAND_WORDS: usize = 2048;
/// The estimated time to compute one word, which is used to choose the number of threads.
const NANOSECONDS_PER_WORD: u64 = 2;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Board {
    pub(super) size: Size,
    pub(super) edges: Edges<bool>,
    layout: Layout,
    /// All the rows, including the frame. There is a spare word at each end, so that every word has
    /// one to its left and right. Between calls, every bit that is not a cell is 0, so boards can
    /// be compared, hashed and counted a word at a time.
    pub(super) words: Vec<u64>,
}

impl Board {
    /// A board of dead cells, or `None` if there is not enough memory.
    #[inline]
    pub(super) fn dead(size: Size, edges: Edges<bool>) -> Option<Self> {
        let layout = Layout::new(size, edges);
        Some(Self {
            size,
            edges,
            layout,
            words: try_filled(0, (layout.size.rows + 2) * layout.stride + 2).ok()?,
        })
    }

    #[inline]
    pub(super) fn new(cells: &Grid<bool>, edges: Edges<bool>) -> Self {
        let mut board = Self::dead(cells.size(), edges).expect("not enough memory for a board");
        let transposed = board.layout.is_transposed.then(|| cells.transpose());
        let rows = board.words[board.layout.inside()].chunks_exact_mut(board.layout.stride);
        for (words, row) in rows.zip(transposed.as_ref().unwrap_or(cells).rows()) {
            // The first bit of a row belongs to the frame.
            let (first, rest) = row.split_at(row.len().min(63));
            words[0] = pack(first) << 1;
            // Packing is faster where the compiler knows that there are exactly 64 cells.
            let (whole, last) = rest.as_chunks::<64>();
            let packed = whole.iter().map(|cells| pack(cells)).chain([pack(last)]);
            for (word, bits) in words[1..].iter_mut().zip(packed) {
                *word = bits;
            }
        }
        board
    }

    #[inline]
    pub(super) fn is_alive(&self, at: Coordinates) -> bool {
        self.size.contains(at) && {
            let (start, bit) = self.layout.locate(at);
            get_bit(&self.words[start..], bit)
        }
    }

    /// Makes `length` cells from `first` rightwards alive or dead. They must be on the board.
    #[inline]
    pub(super) fn set_run(&mut self, first: Coordinates, length: usize, is_alive: bool) {
        for col in (first.col..).take(length) {
            let (start, bit) = self.layout.locate(Coordinates::new(first.row, col));
            set_bit(&mut self.words[start..], bit, is_alive);
        }
    }

    /// The words that overlap `window`, in reading order, each with the position of its lowest bit.
    /// The words of a transposed board run downwards, so it gives a word for each cell instead.
    #[inline]
    pub(super) fn words_near(
        &self,
        window: Rect,
    ) -> impl Iterator<Item = (Coordinates, u64)> + Clone {
        let window = window.intersection(self.size);
        if self.layout.is_transposed {
            return Either::Left(window.positions().map(|at| (at, self.is_alive(at).into())));
        }
        let (corner, size) = (window.top_left(), window.size());
        Either::Right((corner.row..).take(size.rows).flat_map(move |row| {
            let (start, bit) = self.layout.locate(Coordinates::new(row, corner.col));
            (bit / 64..(bit + size.cols).div_ceil(64)).map(move |number| {
                let first = Coordinates::new(row, (number * 64) as i32 - 1);
                (first, self.words[start + number])
            })
        }))
    }

    #[inline]
    pub(super) fn threads(&self, generations: u64) -> Threads {
        Threads::for_rounds(generations, self.words.len() as u64 * NANOSECONDS_PER_WORD)
    }

    pub(super) fn advance(&mut self, generations: u64, threads: Threads, rule: impl WordRule) {
        if generations == 0 || self.size.is_empty() {
            return;
        }
        let (layout, now) = (self.layout, &mut self.words);
        let band = BAND_WORDS.next_multiple_of(layout.stride);
        let mut next = vec![0; now.len()];
        layout.frame_sides(&mut now[layout.inside()]);
        for _ in 0..generations {
            layout.frame_ends(now);
            threads.for_each_chunk(&mut next[layout.inside()], band, |first, rows| {
                advance_rows(&now[first..], layout.stride, rule, rows);
                layout.frame_sides(rows);
            });
            mem::swap(now, &mut next);
        }
        layout.erase_frame(now);
    }
}

widest_vectors! {
    /// Writes the next generation of some rows to `next`. `now` holds the current generation, and
    /// starts one row and one word earlier, at the upper left neighbour of the first word.
    fn advance_rows<R: WordRule>(now: &[u64], stride: usize, rule: R, next: &mut [u64]) {
        let (len, right) = (next.len(), opaque_one());
        let row = |start: usize| [
            &now[start..][..len], &now[start + right..][..len], &now[start + 2 * right..][..len],
        ];
        let (above, middle, below) = (row(0), row(stride), row(2 * stride));
        for index in 0..len {
            let around = |row: [&[u64]; 3]| [row[0][index], row[1][index], row[2][index]];
            next[index] = rule.next(around(above), around(middle), around(below));
        }
    }
}

/// The board as it is stored.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Layout {
    /// A narrow board is stored with rows and columns swapped. The rules are symmetric, so
    /// this changes no result.
    is_transposed: bool,
    size: Size,
    ends: Boundary<bool>,
    sides: Boundary<bool>,
    /// The number of words in a row, including its two frame cells.
    stride: usize,
}

impl Layout {
    #[inline]
    fn new(size: Size, edges: Edges<bool>) -> Self {
        let is_transposed = size.cols < NARROW.min(size.rows);
        let (size, [ends, sides]) = match edges.boundaries() {
            boundaries if size.is_empty() => (Size::default(), boundaries),
            [ends, sides] if is_transposed => (size.transpose(), [sides, ends]),
            boundaries => (size, boundaries),
        };
        Self {
            is_transposed,
            size,
            ends,
            sides,
            stride: (size.cols + 2).div_ceil(64),
        }
    }

    /// The index of the first word of a row. The frame has rows -1 and `size.rows`.
    #[inline]
    fn start_of(self, row: isize) -> usize {
        1 + (row + 1) as usize * self.stride
    }

    /// The indices of the words between the top and bottom rows of the frame.
    #[inline]
    fn inside(self) -> Range<usize> {
        self.start_of(0)..self.start_of(self.size.rows as isize)
    }

    /// The index of the first word of the row that holds a cell, and the cell's bit in that row.
    #[inline]
    fn locate(self, Coordinates { row, col }: Coordinates) -> (usize, usize) {
        match self.is_transposed {
            true => (self.start_of(col as isize), row as usize + 1),
            false => (self.start_of(row as isize), col as usize + 1),
        }
    }

    /// Fills in the frame cell at each end of each of `rows`.
    #[inline]
    fn frame_sides(self, rows: &mut [u64]) {
        for row in rows.chunks_exact_mut(self.stride) {
            let (first, last) = (get_bit(row, 1), get_bit(row, self.size.cols));
            let [left, right] = self.sides.beyond(first, last);
            set_bit(row, 0, left);
            set_bit(row, self.size.cols + 1, right);
        }
    }

    /// Fills in the top and bottom rows of the frame. The sides must be done first, because the
    /// corners are copied from them.
    #[inline]
    fn frame_ends(self, words: &mut [u64]) {
        let row = |number| self.start_of(number)..self.start_of(number + 1);
        for outside in [-1, self.size.rows as isize] {
            match self.ends.source(outside, self.size.rows) {
                Source::Line(inside) => words.copy_within(row(inside as isize), row(outside).start),
                Source::Fill(is_alive) => words[row(outside)].fill(u64::MAX * u64::from(is_alive)),
            }
        }
    }

    /// Clears the frame and the unused bits, leaving only the cells.
    #[inline]
    fn erase_frame(self, words: &mut [u64]) {
        words[..self.inside().start].fill(0);
        words[self.inside().end..].fill(0);
        for row in words[self.inside()].chunks_exact_mut(self.stride) {
            set_bit(row, 0, false);
            row[self.stride - 1] &= (1 << ((self.size.cols + 1) % 64)) - 1;
        }
    }
}

#[inline(always)]
fn get_bit(words: &[u64], bit: usize) -> bool {
    words[bit / 64] >> (bit % 64) & 1 == 1
}

#[inline(always)]
fn set_bit(words: &mut [u64], bit: usize, value: bool) {
    let word = &mut words[bit / 64];
    *word = *word & !(1 << (bit % 64)) | u64::from(value) << (bit % 64);
}
