//! A run of cells, laid out so that the neighbours of each are found without a test.
//!
//! The plain way fetches nine cells for each cell, and checks whether each is beyond the edge. Here
//! a row and the two beside it are *padded* with the cell that lies beyond each end:
//!
//! ```text
//! o a b c d o
//! o e f g h o     Every column is now like any other,
//! o i j k l o     so the loop has no test in it.
//! ```
//!
//! A short row is over before a vectorised loop has got going. So a narrow grid is cut into *strips*
//! of many rows, and a strip is stored three times: as its left neighbours, as it is, and as its
//! right neighbours. One loop then runs through all its rows:
//!
//! ```text
//! o a b c o e f g o i j k     a b c d e f g h i j k l     b c d o f g h o j k l o
//! ```

use crate::automaton::random::Time;
use crate::geometry::Coordinates;

/// A row or a strip, with all that is needed to compute its next generation.
pub(in crate::automaton) struct Batch<'a, T, L> {
    pub(super) cells: Around<'a, T>,
    pub(super) layer: Around<'a, L>,
    pub(super) place: Place,
    /// The index in the row or strip of the first cell to compute.
    pub(super) first: usize,
    /// Each row has its own random numbers, so a rule that draws them must not be given a strip.
    pub(super) time: Time,
}

impl<'a, T> Batch<'a, T, ()> {
    /// A batch without a layer.
    #[inline(always)]
    pub(super) fn new(cells: Around<'a, T>, place: Place, first: usize, time: Time) -> Self {
        let layer = Around::padded([&[(); usize::MAX]; 3]);
        Self {
            cells,
            layer,
            place,
            first,
            time,
        }
    }
}

/// The neighbourhoods of the cells in a row or a strip.
#[derive(Clone, Copy)]
pub(super) struct Around<'a, T> {
    /// Index `i` of these holds the upper left, the left and the lower left neighbour of cell `i`.
    pub(super) lines: [&'a [T]; 3],
    /// The distance in a line from a left neighbour to its cell, and from there to the right one.
    pub(super) gap: usize,
}

impl<'a, T: Copy> Around<'a, T> {
    /// The neighbourhoods of the middle one of three padded rows.
    #[inline(always)]
    pub(super) fn padded(lines: [&'a [T]; 3]) -> Self {
        Self { lines, gap: 1 }
    }

    /// The cells themselves, from index `first` on.
    #[inline(always)]
    pub(super) fn centres(self, first: usize) -> &'a [T] {
        &self.lines[1][self.gap + first..]
    }

    /// Returns a function that gives the neighbourhood of any of `count` cells, which are every
    /// `STEP`th from index `first` on. The compiler can see that its nine slices are equally long,
    /// so a loop over them needs no bounds checks.
    #[inline(always)]
    pub(super) fn reader<const STEP: usize>(
        self,
        first: usize,
        count: usize,
    ) -> impl Fn(usize) -> [T; 9] {
        let [a, b, c] = self.shifted::<STEP>(0, first, count);
        let [d, e, f] = self.shifted::<STEP>(1, first, count);
        let [g, h, i] = self.shifted::<STEP>(2, first, count);
        #[inline(always)]
        move |at| {
            [
                a[at][0], b[at][0], c[at][0], d[at][0], e[at][0], f[at][0], g[at][0], h[at][0],
                i[at][0],
            ]
        }
    }

    /// The left, middle and right neighbours in one line.
    #[inline(always)]
    fn shifted<const STEP: usize>(
        self,
        line: usize,
        first: usize,
        count: usize,
    ) -> [&'a [[T; STEP]]; 3] {
        // Cells that take no space are all alike, so this spares the checks for a missing layer.
        if size_of::<T>() == 0 {
            return [&self.lines[0].as_chunks().0[..count]; 3];
        }
        let left = &self.lines[line][first..];
        let middle = &left[self.gap..];
        let right = &middle[self.gap..].as_chunks().0[..count];
        [
            &left.as_chunks().0[..count],
            &middle.as_chunks().0[..count],
            right,
        ]
    }
}

/// Where a row or a strip lies in the grid.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The index of its first row.
    pub(super) row: i32,
    cols: u32,
    /// Dividing by `cols` would not vectorise, so this holds its reciprocal in fixed point. It is 0
    /// for a single row.
    reciprocal: u32,
}

impl Place {
    /// The most cells and columns that a strip may have, for its positions to be exact.
    pub(super) const STRIP_CELLS: usize = 1 << 12;
    pub(super) const STRIP_COLS: usize = 1 << 7;
    const FRACTION_BITS: u32 = (Self::STRIP_CELLS * Self::STRIP_COLS).ilog2();

    /// The place of `rows` rows of `cols` cells, the first of which is `row`.
    #[inline(always)]
    pub(super) fn new(row: usize, rows: usize, cols: usize) -> Self {
        let (row, cols) = (row as i32, cols as u32);
        let reciprocal = match rows {
            1 => 0,
            _ => (1_u32 << Self::FRACTION_BITS).div_ceil(cols),
        };
        Self {
            row,
            cols,
            reciprocal,
        }
    }

    #[inline(always)]
    pub(super) fn position(self, index: u32) -> Coordinates {
        let down = (index * self.reciprocal) >> Self::FRACTION_BITS;
        let col = index - down * self.cols;
        Coordinates::new(self.row + down as i32, col as i32)
    }
}

#[test]
fn every_position_in_the_largest_strips_is_exact() {
    for cols in 1..=Place::STRIP_COLS {
        let place = Place::new(7, Place::STRIP_CELLS / cols, cols);
        for index in 0..Place::STRIP_CELLS {
            let expected = Coordinates::new(7 + (index / cols) as i32, (index % cols) as i32);
            assert_eq!(place.position(index as u32), expected);
        }
    }
}
