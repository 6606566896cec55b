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
use crate::automaton::edges::{Edges, Source};
use crate::fast::{Threads, pack, set_bits, try_filled, widest_vectors};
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
    /// All the rows, including the frame. There is a spare word at each end, so that every word has
    /// one to its left and right. Between calls, every bit that is not a cell is 0, so boards can
    /// be compared, hashed and counted a word at a time.
    words: Vec<u64>,
}

/// How the words are laid out.
#[derive(Clone, Copy)]
struct Layout {
    /// A narrow board is stored with rows and columns swapped. The rules are symmetric, so
    /// this changes no result.
    is_transposed: bool,
    rows: usize,
    cols: usize,
    /// The number of words in a row, including its two frame cells.
    stride: usize,
}

impl Layout {
    #[inline]
    fn of(size: Size) -> Self {
        let is_transposed = size.cols < NARROW.min(size.rows);
        let Size { rows, cols } = match size {
            _ if size.is_empty() => Size::default(),
            _ if is_transposed => size.transpose(),
            _ => size,
        };
        Self {
            is_transposed,
            rows,
            cols,
            stride: (cols + 2).div_ceil(64),
        }
    }

    /// The indices of the words between the top and bottom rows of the frame.
    #[inline]
    fn inside(self) -> Range<usize> {
        1 + self.stride..1 + (self.rows + 1) * self.stride
    }

    /// The index of the word that holds a cell of the board, and the cell's bit within that word.
    #[inline]
    fn locate(self, at: Coordinates) -> (usize, usize) {
        let (row, col) = if self.is_transposed {
            (at.col, at.row)
        } else {
            (at.row, at.col)
        };
        let bit = col as usize + 1;
        (
            self.inside().start + row as usize * self.stride + bit / 64,
            bit % 64,
        )
    }
}

impl Board {
    /// A board of dead cells, or `None` if there is not enough memory.
    #[inline]
    pub(super) fn dead(size: Size, edges: Edges<bool>) -> Option<Self> {
        let layout = Layout::of(size);
        let words = try_filled(0, (layout.rows + 2) * layout.stride + 2).ok()?;
        Some(Self { size, edges, words })
    }

    #[inline]
    pub(super) fn new(cells: &Grid<bool>, edges: Edges<bool>) -> Self {
        let mut board = Self::dead(cells.size(), edges).expect("not enough memory for a board");
        let layout = Layout::of(cells.size());
        let transposed = layout.is_transposed.then(|| cells.transpose());
        let rows = board.words[layout.inside()].chunks_exact_mut(layout.stride);
        for (words, row) in rows.zip(transposed.as_ref().unwrap_or(cells).rows()) {
            // The first bit of a row belongs to the frame.
            let (first, rest) = row.split_at(row.len().min(63));
            words[0] = pack(first) << 1;
            // Packing is faster where the compiler knows that there are exactly 64 cells.
            let (whole, last) = rest.as_chunks::<64>();
            let packed = whole.iter().map(|cells| pack(cells)).chain([pack(last)]);
            words[1..]
                .iter_mut()
                .zip(packed)
                .for_each(|(word, bits)| *word = bits);
        }
        board
    }

    #[inline]
    pub(super) fn is_alive(&self, at: Coordinates) -> bool {
        self.size.contains(at) && {
            let (word, bit) = Layout::of(self.size).locate(at);
            self.words[word] >> bit & 1 == 1
        }
    }

    /// Makes `length` cells from `first` rightwards alive or dead. They must be on the board.
    #[inline]
    pub(super) fn set_run(&mut self, first: Coordinates, length: usize, is_alive: bool) {
        let layout = Layout::of(self.size);
        for col in (first.col..).take(length) {
            let (word, bit) = layout.locate(Coordinates::new(first.row, col));
            // A bit's index in the whole board may not fit in a 32-bit `usize`.
            set_bit(&mut self.words[word..], bit, is_alive);
        }
    }

    #[inline(always)]
    pub(super) fn population(&self) -> u64 {
        self.words
            .iter()
            .map(|word| u64::from(word.count_ones()))
            .sum()
    }

    /// The live cells inside `window`, in reading order. It reads whole words, so it may also yield
    /// cells just to the left or right of the window.
    #[inline]
    pub(super) fn alive_near(&self, window: Rect) -> impl Iterator<Item = Coordinates> + Clone {
        let (layout, window) = (Layout::of(self.size), window.intersection(self.size));
        if layout.is_transposed {
            return Either::Left(window.positions().filter(|&at| self.is_alive(at)));
        }
        let (corner, size) = (window.top_left(), window.size());
        let word_numbers =
            (corner.col as usize + 1) / 64..(corner.col as usize + size.cols) / 64 + 1;
        Either::Right((corner.row..).take(size.rows).flat_map(move |row| {
            let words = &self.words[layout.inside().start + row as usize * layout.stride..];
            word_numbers.clone().flat_map(move |number| {
                set_bits(words[number])
                    .map(move |bit| Coordinates::new(row, (number * 64 + bit as usize - 1) as i32))
            })
        }))
    }

    #[inline]
    pub(super) fn bounds(&self) -> Option<Rect> {
        let layout = Layout::of(self.size);
        let rows = self.words[layout.inside()]
            .chunks_exact(layout.stride)
            .enumerate();
        // Only the first and last live cell of each row can affect the bounds.
        let ends = rows.filter_map(|(row, words)| {
            let first = words.iter().position(|&word| word != 0)?;
            let last = words.iter().rposition(|&word| word != 0)?;
            let ends = [
                (first, words[first].trailing_zeros()),
                (last, words[last].ilog2()),
            ];
            Some(ends.map(|(word, bit)| (row as i32, (word * 64 + bit as usize - 1) as i32)))
        });
        Rect::bounding(ends.flatten().map(|(row, col)| match layout.is_transposed {
            true => Coordinates::new(col, row),
            false => Coordinates::new(row, col),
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
        let layout = Layout::of(self.size);
        let edges = if layout.is_transposed {
            self.edges.transpose()
        } else {
            self.edges
        };
        let band = BAND_WORDS.next_multiple_of(layout.stride);
        let mut next = vec![0; self.words.len()];
        let now = &mut self.words;
        frame_sides(&mut now[layout.inside()], layout, edges);
        for _ in 0..generations {
            frame_top_and_bottom(now, layout, edges);
            threads.for_each_chunk(&mut next[layout.inside()], band, |first, rows| {
                advance_rows(&now[first..], layout.stride, rule, rows);
                frame_sides(rows, layout, edges);
            });
            mem::swap(now, &mut next);
        }
        erase_frame(now, layout);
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

/// Fills in the frame cell at each end of each of `rows`.
#[inline]
fn frame_sides(rows: &mut [u64], layout: Layout, edges: Edges<bool>) {
    for row in rows.chunks_exact_mut(layout.stride) {
        let get = |bit: usize| row[bit / 64] >> (bit % 64) & 1 == 1;
        let [left, right] = edges.horizontal().beyond(get(1), get(layout.cols));
        set_bit(row, 0, left);
        set_bit(row, layout.cols + 1, right);
    }
}

/// Fills in the top and bottom rows of the frame. The sides must be done first, because the corners
/// are copied from them.
#[inline]
fn frame_top_and_bottom(words: &mut [u64], layout: Layout, edges: Edges<bool>) {
    let (inside, stride) = (layout.inside(), layout.stride);
    for (row, start) in [
        (-1, inside.start - stride),
        (layout.rows as isize, inside.end),
    ] {
        match edges.vertical().source(row, layout.rows) {
            Source::Line(row) => words.copy_within(
                inside.start + row * stride..inside.start + (row + 1) * stride,
                start,
            ),
            Source::Fill(is_alive) => {
                words[start..start + stride].fill(if is_alive { u64::MAX } else { 0 })
            }
        }
    }
}

/// Clears the frame and the unused bits, leaving only the cells.
#[inline]
fn erase_frame(words: &mut [u64], layout: Layout) {
    words[..layout.inside().start].fill(0);
    words[layout.inside().end..].fill(0);
    for row in words[layout.inside()].chunks_exact_mut(layout.stride) {
        set_bit(row, 0, false);
        row[layout.stride - 1] &= (1 << ((layout.cols + 1) % 64)) - 1;
    }
}

#[inline(always)]
fn set_bit(words: &mut [u64], bit: usize, value: bool) {
    let word = &mut words[bit / 64];
    *word = *word & !(1 << (bit % 64)) | u64::from(value) << (bit % 64);
}
