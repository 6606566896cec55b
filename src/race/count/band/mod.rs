//! Counts the cheats of a corridor by counting all nearby pairs and subtracting those that fail.
//!
//! The plain algorithm tries every end around every start. On a corridor, though, a cheat between
//! two cells that are `gap` steps apart along the route saves `gap - length` if it goes forwards,
//! and loses time if it goes backwards. Call a pair *near* if its length is at most `max_length`,
//! and say that it *fails* if it saves less than `min_saving`. A near pair can fail only if
//! `gap < min_saving + max_length`. In a matrix of all pairs in route order, those form a narrow
//! band along the diagonal.
//!
//! So [`pairs`] counts all the near pairs in linear time, and this module tests only the band:
//!
//! ```text
//! route          a b c d e f g      For each gap, the route is compared with
//! shifted by 3   d e f g            itself shifted, a block of cells at a time.
//! ```
//!
//! To make the test cheap, the coordinates are rotated by 45° to `sum = row + col` and
//! `difference = row - col`. This turns Manhattan distance into Chebyshev distance: a pair's length
//! is the larger of the changes in the two. Neither can change by more than the gap, so it is
//! enough to keep their low bits and subtract with wrapping. That often fits SIMD lanes of a single
//! byte.

pub(super) mod pairs;

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::fast::vectorised_widely;
use crate::race::corridor::Corridor;
use crate::race::lanes::{BLOCK, Lane, Tally, copy_block};
use crate::race::rules::Rules;

/// The least number of cells in a section of the route. Tests use short ones, to have several.
const SHORTEST_SECTION: usize = if cfg!(test) { 100 } else { 1 << 15 };

/// The gaps at which pairs must be tested. At smaller gaps every pair is near and fails, and at
/// larger gaps no near pair fails.
#[inline]
pub(super) fn tested_gaps(rules: Rules) -> Range<usize> {
    rules.min_saving.min(rules.max_length) + 1..rules.min_saving + rules.max_length
}

/// The width in bytes of the narrowest SIMD lane that can hold the largest tested gap.
#[inline]
pub(super) fn lane_bytes(rules: Rules) -> usize {
    match tested_gaps(rules).end - 1 {
        gap if gap <= i8::CAPACITY => 1,
        gap if gap <= i16::CAPACITY => 2,
        _ => 4,
    }
}

/// The number of near pairs that save less than `min_saving`.
#[inline]
pub(super) fn count_failing(corridor: &Corridor, rules: Rules) -> u64 {
    let gaps = tested_gaps(rules);
    let untested: u64 = (1..gaps.start)
        .map(|gap| (corridor.cells().len() - gap) as u64)
        .sum();
    let tested = match lane_bytes(rules) {
        1 => count_in_sections::<i8>(corridor, rules),
        2 => count_in_sections::<i16>(corridor, rules),
        _ => count_in_sections::<i32>(corridor, rules),
    };
    untested + tested
}

/// Tests the route one section at a time, so that its rotated coordinates stay in the cache.
///
/// A pair belongs to the section that holds its first cell. The second cell may lie in an overhang
/// past the section's end, so this counts the pairs in both, less those in the overhang alone.
fn count_in_sections<L: Lane>(corridor: &Corridor, rules: Rules) -> u64 {
    let (len, gaps) = (corridor.cells().len(), tested_gaps(rules));
    let count = |cells: Range<usize>| {
        let gaps = gaps.start..gaps.end.min(cells.len());
        if gaps.is_empty() {
            return 0;
        }
        RotatedRoute::<L>::new(corridor, cells).count_failing(gaps, rules)
    };
    let section = SHORTEST_SECTION.max(gaps.end.saturating_mul(16));
    let counts = (0..len).step_by(section).map(|start| {
        let end = len.min(start + section);
        let overhang = end..len.min(end + gaps.end);
        count(start..overhang.end) - count(overhang)
    });
    counts.sum()
}

/// The low bits of `row + col` and `row - col` for each cell, in route order.
struct RotatedRoute<L> {
    sums: Vec<L>,
    differences: Vec<L>,
}

impl<L: Lane> RotatedRoute<L> {
    fn new(corridor: &Corridor, cells: Range<usize>) -> Self {
        let len = cells.len();
        let (mut sums, mut differences) = (vec![L::ZERO; len], vec![L::ZERO; len]);
        vectorised_widely(
            #[inline(always)]
            || {
                for ((sum, difference), at) in sums
                    .iter_mut()
                    .zip(&mut differences)
                    .zip(corridor.section(cells))
                {
                    (*sum, *difference) = (L::wrap(at.row + at.col), L::wrap(at.row - at.col));
                }
            },
        );
        Self { sums, differences }
    }

    /// Counts the near pairs at `gaps` that fail: those whose length is at most `max_length` but
    /// more than `gap - min_saving`.
    fn count_failing(&self, gaps: Range<usize>, rules: Rules) -> u64 {
        debug_assert!(
            gaps.end - 1 <= L::CAPACITY,
            "a lane holds any change, and its own count"
        );
        let longest = L::wrap(rules.max_length.min(gaps.end - 1) as i32);
        let is_near = |_, a, b| is_within(longest, a, b);
        let saves_too_little = |gap, a, b| {
            let longest_that_saves = L::wrap((gap - rules.min_saving) as i32);
            let length = length(a, b);
            (longest_that_saves < length) & (length <= longest)
        };
        // Up to a gap of `min_saving`, every near pair fails, so only nearness is tested.
        let split = (rules.min_saving + 1).min(gaps.end);
        vectorised_widely(
            #[inline(always)]
            || self.count_pairs(gaps.start..split, is_near),
        ) + vectorised_widely(
            #[inline(always)]
            || self.count_pairs(split..gaps.end, saves_too_little),
        )
    }

    /// Counts the pairs, at all of `gaps`, for which `test(gap, first, second)` is true.
    #[inline(always)]
    fn count_pairs(
        &self,
        gaps: Range<usize>,
        test: impl Fn(usize, Cell<L>, Cell<L>) -> bool,
    ) -> u64 {
        let Self { sums, differences } = self;
        let mut count = 0;
        let blocks = sums
            .as_chunks::<BLOCK>()
            .0
            .iter()
            .zip(differences.as_chunks::<BLOCK>().0);
        for (block, (&own_sums, &own_differences)) in blocks.enumerate() {
            let first = (block * BLOCK + gaps.start).min(sums.len());
            let shifted = sums[first..]
                .windows(BLOCK)
                .zip(differences[first..].windows(BLOCK));
            let mut tally = Tally::<L>::new();
            for (gap, (sums, differences)) in gaps.clone().zip(shifted) {
                let (sums, differences) = (copy_block(sums), copy_block(differences));
                tally.add(|lane| {
                    let own = [own_sums[lane], own_differences[lane]];
                    test(gap, own, [sums[lane], differences[lane]])
                });
            }
            count += tally.total();
        }
        // At each gap, the pairs that do not fill a last block are still to be tested.
        let cells = |first: usize| {
            let both = sums[first..].iter().zip(&differences[first..]);
            both.map(|(&sum, &difference)| [sum, difference])
        };
        for gap in gaps {
            let pairs = sums.len() - gap;
            let first = pairs - pairs % BLOCK;
            let rest = cells(first).zip(cells(first + gap));
            count += u64::from(rest.map(|(a, b)| u8::from(test(gap, a, b))).sum::<u8>());
        }
        count
    }
}

/// The low bits of a cell's sum and difference.
type Cell<L> = [L; 2];

/// The Manhattan distance between two cells, which must fit in a lane.
#[inline(always)]
fn length<L: Lane>(a: Cell<L>, b: Cell<L>) -> L {
    let change = |axis: usize| a[axis].wrapping_sub(b[axis]).wrapping_abs();
    change(0).max(change(1))
}

/// Computes `length(a, b) <= radius` in fewer operations.
///
/// A wrapping addition moves the range `-radius..=radius` to the very bottom of the lane's range,
/// where a single comparison checks both bounds. The addition involves only `a`, which is the same
/// at every gap, so it can be hoisted out of the loop.
#[inline(always)]
fn is_within<L: Lane>(radius: L, a: Cell<L>, b: Cell<L>) -> bool {
    let shift = L::MIN + radius;
    let change = |axis: usize| a[axis].wrapping_add(shift).wrapping_sub(b[axis]);
    change(0).max(change(1)) < shift + radius + L::from(1)
}
