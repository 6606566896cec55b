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

    /// Those within `max_length`, less those within `gap - min_saving`, which do save enough.
    fn count_failing(&self, gaps: Range<usize>, rules: Rules) -> u64 {
        debug_assert!(
            gaps.end - 1 <= L::CAPACITY,
            "a lane holds any change, and its own count"
        );
        let longest = rules.max_length.min(gaps.end - 1);
        let saving_gaps = rules.min_saving + 1..gaps.end;
        let near = vectorised(
            #[inline(always)]
            || self.count_near(gaps, |_| longest),
        );
        near - vectorised(
            #[inline(always)]
            || self.count_near(saving_gaps, |gap| gap - rules.min_saving),
        )
    }

    /// The pairs at each of `gaps` whose length is at most `radius(gap)`.
    #[inline(always)]
    fn count_near(&self, gaps: Range<usize>, radius: impl Fn(usize) -> usize) -> u64 {
        let Self { sums, differences } = self;
        let mut near = 0;
        for (block, own) in sums
            .as_chunks()
            .0
            .iter()
            .zip(differences.as_chunks().0)
            .enumerate()
        {
            let (own_sums, own_differences): ([L; BLOCK], [L; BLOCK]) = (*own.0, *own.1);
            let first = (block * BLOCK + gaps.start).min(sums.len());
            let shifted = sums[first..]
                .windows(BLOCK)
                .zip(differences[first..].windows(BLOCK));
            let mut tally = Tally::<L>::new();
            for (gap, (sums, differences)) in gaps.clone().zip(shifted) {
                let (sums, differences, square) = (
                    copy_block(sums),
                    copy_block(differences),
                    Square::new(radius(gap)),
                );
                tally.add(|lane| {
                    square.holds(
                        [own_sums[lane], own_differences[lane]],
                        [sums[lane], differences[lane]],
                    )
                });
            }
            near += tally.total();
        }
        // At each gap, fewer pairs than a block are left.
        for gap in gaps {
            let (pairs, square) = (sums.len() - gap, Square::new(radius(gap)));
            let cells = |first: usize| {
                sums[first..]
                    .iter()
                    .zip(&differences[first..])
                    .map(|(&sum, &difference)| [sum, difference])
            };
            let first = pairs - pairs % BLOCK;
            near += u64::from(
                cells(first)
                    .zip(cells(first + gap))
                    .map(|(a, b)| u8::from(square.holds(a, b)))
                    .sum::<u8>(),
            );
        }
        near
    }
}

/// The test that both of two changes are within a radius. It shifts `-radius..=radius` to the
/// bottom of the lane's range, where one comparison checks both ends.
#[derive(Clone, Copy)]
struct Square<L> {
    shift: L,
    first_outside: L,
}

impl<L: Lane> Square<L> {
    #[inline(always)]
    fn new(radius: usize) -> Self {
        let radius = L::wrap(radius as i32);
        let shift = L::MIN + radius;
        Self {
            shift,
            first_outside: shift + radius + L::from(1),
        }
    }

    #[inline(always)]
    fn holds(self, a: [L; 2], b: [L; 2]) -> bool {
        let shifted = |axis: usize| a[axis].wrapping_add(self.shift).wrapping_sub(b[axis]);
        shifted(0).max(shifted(1)) < self.first_outside
    }
}
