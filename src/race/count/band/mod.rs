//! Counting the cheats of a corridor as all its near pairs, less those that save too little.
//!
//! The plain way tries every end around every start. But on a corridor, two cells `gap` steps apart
//! along the route save `gap - length`, one way round. So a pair within `max_length` can fail only
//! if `gap < min_saving + max_length`: a narrow *band* of all the [pairs].
//!
//! ```text
//! route          a b c d e f g      For each gap, the route is compared with
//! shifted by 3   d e f g            itself shifted, a block of cells at a time.
//! ```
//!
//! With `sum = row + col` and `difference = row - col`, a length is the larger of the changes in
//! the two. Neither changes by more than the gap, so their low bits are enough.

pub(super) mod pairs;

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::fast::{BLOCK, Lane, Tally, copy_block, vectorised};
use crate::race::corridor::Corridor;
use crate::race::rules::Rules;

/// The gaps whose pairs need a test. At a smaller gap, every pair is near and fails.
pub(super) fn tested_gaps(rules: Rules) -> Range<usize> {
    let Rules {
        min_saving,
        max_length,
        ..
    } = rules;
    min_saving.min(max_length) + 1..min_saving + max_length
}

/// The bytes in the narrowest lane that holds the gaps.
pub(super) fn lane_bytes(rules: Rules) -> usize {
    match tested_gaps(rules).end - 1 {
        gap if gap <= i8::CAPACITY => 1,
        gap if gap <= i16::CAPACITY => 2,
        _ => 4,
    }
}

pub(super) fn count_failing(corridor: &Corridor, rules: Rules) -> u64 {
    let gaps = tested_gaps(rules);
    let untested: u64 = (1..gaps.start)
        .map(|gap| (corridor.cells().len() - gap) as u64)
        .sum();
    let tested = match lane_bytes(rules) {
        1 => Slanted::<i8>::new(corridor).count_failing(gaps, rules),
        2 => Slanted::<i16>::new(corridor).count_failing(gaps, rules),
        _ => Slanted::<i32>::new(corridor).count_failing(gaps, rules),
    };
    untested + tested
}

/// The route's cells in slanted axes.
struct Slanted<L> {
    sums: Vec<L>,
    differences: Vec<L>,
}

impl<L: Lane> Slanted<L> {
    fn new(corridor: &Corridor) -> Self {
        let len = corridor.cells().len();
        let (mut sums, mut differences) = (vec![L::ZERO; len], vec![L::ZERO; len]);
        vectorised(
            #[inline(always)]
            || {
                for ((sum, difference), at) in
                    sums.iter_mut().zip(&mut differences).zip(corridor.cells())
                {
                    (*sum, *difference) = (L::wrap(at.row + at.col), L::wrap(at.row - at.col));
                }
            },
        );
        Self { sums, differences }
    }

    /// A pair fails if its length is at most `max_length`, and more than `gap - min_saving`.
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
        vectorised(
            #[inline(always)]
            || self.count_pairs(gaps.start..split, is_near),
        ) + vectorised(
            #[inline(always)]
            || self.count_pairs(split..gaps.end, saves_too_little),
        )
    }

    /// The pairs at each of `gaps` that pass `test`.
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
        // At each gap, fewer pairs than a block are left.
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

#[inline(always)]
fn length<L: Lane>(a: Cell<L>, b: Cell<L>) -> L {
    let change = |axis: usize| a[axis].wrapping_sub(b[axis]).wrapping_abs();
    change(0).max(change(1))
}

/// `length(a, b) <= radius` in fewer operations. It shifts `-radius..=radius` to the bottom of the
/// lane's range, where one comparison checks both ends. The shift of `a` is the same at every gap.
#[inline(always)]
fn is_within<L: Lane>(radius: L, a: Cell<L>, b: Cell<L>) -> bool {
    let shift = L::MIN + radius;
    let change = |axis: usize| a[axis].wrapping_add(shift).wrapping_sub(b[axis]);
    change(0).max(change(1)) < shift + radius + L::from(1)
}
