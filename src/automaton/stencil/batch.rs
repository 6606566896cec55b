//! A rectangle of cells, laid out so that the neighbours of each are found without a test.
//!
//! The plain way fetches nine cells for each cell, and checks whether each is beyond the edge. Here
//! a *strip* of rows, and the two rows beside it, are *padded* with the cell beyond each end:
//!
//! ```text
//! o a b c d o
//! o e f g h o     Every column is now like any other,
//! o i j k l o     so the loop along a row has no test in it.
//! ```
//!
//! A very short row is over before a vectorised loop has got going. So the strips of a narrow grid
//! are *flat* instead. They are stored three times: as their left neighbours, as they are, and as
//! their right neighbours. One loop then runs through all the rows as if they were one:
//!
//! ```text
//! o a b c o e f g o i j k     a b c d e f g h i j k l     b c d o f g h o j k l o
//! ```

use core::ops::Range;

use crate::automaton::random::Time;
use crate::geometry::Coordinates;

/// Some cells of a strip, with all that is needed to compute their next generation.
#[derive(Clone)]
pub(in crate::automaton) struct Batch<'a, T, L = ()> {
    pub(super) cells: Around<'a, T>,
    pub(super) layer: Around<'a, L>,
    pub(super) place: Place,
    /// The number of rows to compute. A flat strip counts as one.
    pub(super) rows: usize,
    /// The cells to compute in each of those rows.
    pub(super) span: Range<usize>,
    /// The distance from one row to the next where the results go.
    pub(super) next_stride: usize,
    /// Each row has its own random numbers, so a rule that draws them must not get a flat strip.
    pub(super) time: Time,
}

impl<'a, T> Batch<'a, T> {
    /// All the cells in some `rows` of a grid that is `cols` wide.
    #[inline(always)]
    pub(super) fn new(cells: Around<'a, T>, rows: Range<usize>, cols: usize, time: Time) -> Self {
        let is_flat = cells.gap > 1;
        Self {
            cells,
            layer: Around::new(&[(); usize::MAX], 0, 1),
            place: Place::new(rows.start, cols, is_flat),
            rows: if is_flat { 1 } else { rows.len() },
            span: 0..if is_flat { rows.len() * cols } else { cols },
            next_stride: cols,
            time,
        }
    }

    #[inline(always)]
    pub(super) fn over<L>(self, layer: Around<'a, L>) -> Batch<'a, T, L> {
        Batch {
            cells: self.cells,
            layer,
            place: self.place,
            rows: self.rows,
            span: self.span,
            next_stride: self.next_stride,
            time: self.time,
        }
    }
}

/// The neighbourhoods of the cells in a strip.
#[derive(Clone, Copy)]
pub(super) struct Around<'a, T> {
    /// These start with the upper left, the left and the lower left neighbour of the first cell.
    pub(super) lines: [&'a [T]; 3],
    /// The distance in a line from a left neighbour to its cell, and from there to the right one.
    pub(super) gap: u32,
    /// The distance in a line from one row to the next.
    pub(super) stride: usize,
}

impl<'a, T: Copy> Around<'a, T> {
    /// The neighbourhoods in a `strip` that starts with the row above it.
    #[inline(always)]
    pub(super) fn new(strip: &'a [T], stride: usize, gap: usize) -> Self {
        Self {
            lines: [strip, &strip[stride..], &strip[2 * stride..]],
            gap: gap as u32,
            stride,
        }
    }

    /// The cells themselves, from the start of `row` on.
    #[inline(always)]
    pub(super) fn centres(&self, row: usize) -> &'a [T] {
        &self.lines[1][row * self.stride + self.gap as usize..]
    }

    /// Returns a function that gives the neighbourhood of any of `count` cells of `row`, from index
    /// `first` on. The compiler can see that its nine slices are equally long, so a loop over them
    /// needs no bounds checks.
    #[inline(always)]
    pub(super) fn reader(&self, row: usize, first: usize, count: u32) -> impl Fn(usize) -> [T; 9] {
        let first = row * self.stride + first;
        let [a, b, c] = self.shifted(0, first, count as usize);
        let [d, e, f] = self.shifted(1, first, count as usize);
        let [g, h, i] = self.shifted(2, first, count as usize);
        #[inline(always)]
        move |at| {
            [
                a[at], b[at], c[at], d[at], e[at], f[at], g[at], h[at], i[at],
            ]
        }
    }

    /// The left, middle and right neighbours in one line.
    #[inline(always)]
    fn shifted(&self, line: usize, first: usize, count: usize) -> [&'a [T]; 3] {
        // Cells that take no space are all alike, so this spares the checks for a missing layer.
        if size_of::<T>() == 0 {
            return [&self.lines[0][..count]; 3];
        }
        let gap = self.gap as usize;
        let cells = &self.lines[line][first..][..2 * gap + count];
        let from = |start: usize| &cells[start..][..count];
        [from(0), from(gap), from(2 * gap)]
    }
}

/// Where a strip lies in the grid.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The index of its first row.
    pub(super) row: i32,
    /// The column of its first cell.
    pub(super) col: u32,
    cols: u32,
    /// Dividing by `cols` would not vectorise, so a flat strip has its reciprocal in fixed point.
    /// For any other strip this is 0.
    reciprocal: u32,
}

impl Place {
    /// The most cells and columns that a flat strip may have, for its positions to be exact.
    pub(super) const FLAT_CELLS: usize = 1 << 12;
    pub(super) const FLAT_COLS: usize = 1 << 7;
    const ONE: u32 = (Self::FLAT_CELLS * Self::FLAT_COLS) as u32;

    #[inline(always)]
    fn new(row: usize, cols: usize, is_flat: bool) -> Self {
        let (row, cols) = (row as i32, cols as u32);
        Self {
            row,
            col: 0,
            cols,
            reciprocal: if is_flat { Self::ONE.div_ceil(cols) } else { 0 },
        }
    }

    /// The position of the cell at `index` in the grid's row `row`, or in the flat strip there.
    #[inline(always)]
    pub(super) fn position(self, row: i32, index: u32) -> Coordinates {
        let down = index * self.reciprocal / Self::ONE;
        Coordinates::new(row + down as i32, (index - down * self.cols) as i32)
    }
}

#[test]
fn every_position_in_the_largest_flat_strips_is_exact() {
    for cols in 1..=Place::FLAT_COLS {
        for index in 0..Place::FLAT_CELLS {
            let expected = Coordinates::new(7 + (index / cols) as i32, (index % cols) as i32);
            let place = Place::new(7, cols, true);
            assert_eq!(place.position(7, index as u32), expected);
        }
    }
}
