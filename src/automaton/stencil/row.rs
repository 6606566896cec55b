//! Applies a rule along one row, in a loop that the compiler can vectorise.
//!
//! The plain way fetches nine cells for each cell, and checks whether each is beyond the edge. Here
//! the three rows are *padded* with the cell that lies beyond each end:
//!
//! ```text
//! o a b c d o
//! o e f g h o     Every column is now like any other,
//! o i j k l o     so the loop has no test in it.
//! ```
//!
//! The output and the rule are deliberately separate arguments of the functions here. That tells
//! the compiler that writing a result cannot change anything that the rule has borrowed, so it
//! loads such values once instead of for every cell. Both functions take the rule [by
//! value](crate::automaton::by_value), and return it for the next call.
//!
//! They also take a scratch buffer, `barrier`, with a byte for each column. Nothing ever reads it.
//! The loop writes to it between loading a neighbourhood and calling the rule, as an optimisation
//! barrier. Without that write, the compiler moves a load into the branch of the rule that uses it,
//! such as the right side of `&&`, and then cannot vectorise the conditional load.

use alloc::vec::Vec;
use core::ops::Range;

use super::push::push_each;
use crate::automaton::random::Time;
use crate::automaton::{CellRng, Neighbourhood};
use crate::fast::{wide_vectors, widest_vectors};
use crate::geometry::Coordinates;

/// A rule that may draw random numbers. One that does not simply ignores its second argument.
pub(in crate::automaton) trait CellRule<T, U>:
    Fn(Neighbourhood<T>, &mut CellRng) -> U + Sync
{
}

impl<T, U, F: Fn(Neighbourhood<T>, &mut CellRng) -> U + Sync> CellRule<T, U> for F {}

/// A row, with all that is needed to compute its next generation.
pub(super) struct Row<'a, T> {
    /// Padded copies of the row above it, the row itself and the row below it.
    pub(super) padded: [&'a [T]; 3],
    /// The row's index in the grid.
    pub(super) number: i32,
    pub(super) time: Time,
}

/// The number of cells that the widest vector instruction handles at once, if they are bytes.
const BLOCK: usize = 64;

widest_vectors! {
    /// Writes the next generation of `row` to `next`. It may compute some cells twice.
    pub(super) fn write<T: Copy, F: CellRule<T, T>>(
        row: &Row<'_, T>, rule: F, barrier: &mut [u8], next: &mut [T]
    ) -> F {
        // A vectorised loop handles its leftover cells one at a time, which on a short row takes as
        // long as all the rest. So this runs over the whole blocks first, and then over one more
        // block that ends at the last cell and overlaps the one before it.
        let cols = next.len();
        let block = if cols < BLOCK { BLOCK / 2 } else { BLOCK };
        let mut span = 0..if cols < block { cols } else { cols & !(block - 1) };
        loop {
            let next = &mut next[span.clone()];
            let mut result = row.results(span.start, next.len(), &rule, barrier);
            #[expect(clippy::needless_range_loop, reason = "only this form has no bounds checks")]
            for index in 0..next.len() {
                next[index] = result(index);
            }
            drop(result);
            if span.end == cols {
                return rule;
            }
            span = cols - block..cols;
        }
    }
}

wide_vectors! {
    /// Appends the results for some `cols` of `row` to `next`, computing each exactly once. The
    /// leftover cells therefore go one at a time, and AVX-512 would leave too many of them.
    #[inline(never)]
    pub(super) fn append<T: Copy, U, F: CellRule<T, U>>(
        row: &Row<'_, T>, cols: Range<usize>, rule: F, barrier: &mut [u8], next: &mut Vec<U>
    ) -> F {
        push_each(next, cols.len(), row.results(cols.start, cols.len(), &rule, barrier));
        rule
    }
}

impl<T: Copy> Row<'_, T> {
    /// Returns a function that applies `rule` to any of the `count` cells from column `first` on.
    ///
    /// The function's argument counts from `first`. The value that it writes to `barrier` must
    /// vary, or the compiler would merge the writes and move them out of the loop.
    #[inline(always)]
    fn results<U>(
        &self,
        first: usize,
        count: usize,
        rule: &impl CellRule<T, U>,
        barrier: &mut [u8],
    ) -> impl FnMut(usize) -> U {
        let [a, b, c] = shifted(self.padded[0], first, count);
        let [d, e, f] = shifted(self.padded[1], first, count);
        let [g, h, i] = shifted(self.padded[2], first, count);
        let barrier = &mut barrier[..count];
        let (row, key) = (self.number, self.time.row_key(self.number));
        #[inline(always)]
        move |at| {
            let cells = [
                a[at], b[at], c[at], d[at], e[at], f[at], g[at], h[at], i[at],
            ];
            barrier[at] = at as u8;
            let position = Coordinates::new(row, (first + at) as i32);
            rule(
                Neighbourhood { position, cells },
                &mut key.rng_for(position.col),
            )
        }
    }
}

/// Three overlapping slices of a padded row: the left neighbours of `count` cells, the cells, and
/// their right neighbours. The compiler can see that their lengths are equal, so a loop over them
/// needs no bounds checks.
#[inline(always)]
fn shifted<T>(padded: &[T], first: usize, count: usize) -> [&[T]; 3] {
    let cells = &padded[first..][..count + 2];
    [&cells[..count], &cells[1..][..count], &cells[2..][..count]]
}
