//! The pairs of corridor cells that are near enough for a cheat, but save too little.
//!
//! Two cells `gap` steps apart along the route save `gap - length`. So a pair within `max_length`
//! can fail only if `gap < min_saving + max_length`: a narrow band of all the pairs.
//!
//! ```text
//! route          a b c d e f g      For each gap, the route is compared with
//! shifted by 3   d e f g            itself shifted, a block of cells at a time.
//! ```
//!
//! With `sum = row + col` and `difference = row - col`, a length is the larger of the changes in
//! the two. Neither changes by more than the gap, so their low bits are enough.

use alloc::vec::Vec;
use core::ops::Range;

use super::corridor::Corridor;
use super::lane::Lane;
use super::rules::Rules;

const BLOCK: usize = 64;

/// The gaps whose pairs need a test. At a smaller gap, every pair is near and fails.
pub(super) fn tested_gaps(corridor: &Corridor, rules: Rules) -> Range<usize> {
    let Rules {
        min_saving,
        max_length,
        ..
    } = rules;
    min_saving.min(max_length) + 1..(min_saving + max_length).min(corridor.len())
}

/// The bytes in the narrowest lane that holds the gaps.
pub(super) fn lane_bytes(corridor: &Corridor, rules: Rules) -> usize {
    match tested_gaps(corridor, rules).end - 1 {
        gap if gap <= i8::CAPACITY => 1,
        gap if gap <= i16::CAPACITY => 2,
        _ => 4,
    }
}

#[inline(always)]
pub(super) fn count_failing(corridor: &Corridor, rules: Rules) -> u64 {
    let gaps = tested_gaps(corridor, rules);
    let untested: u64 = (1..gaps.start)
        .map(|gap| (corridor.len() - gap) as u64)
        .sum();
    untested
        + match lane_bytes(corridor, rules) {
            1 => count_in_lanes::<i8>(corridor, rules),
            2 => count_in_lanes::<i16>(corridor, rules),
            _ => count_in_lanes::<i32>(corridor, rules),
        }
}

/// A pair at `gap` fails when `longest_passing < length <= max_length`.
struct Test<L> {
    gap: usize,
    longest_passing: L,
}

#[inline(always)]
fn count_in_lanes<L: Lane>(corridor: &Corridor, rules: Rules) -> u64 {
    let sums: Vec<L> = corridor
        .cells()
        .map(|at| L::wrap(at.row + at.col))
        .collect();
    let differences: Vec<L> = corridor
        .cells()
        .map(|at| L::wrap(at.row - at.col))
        .collect();
    let gaps = tested_gaps(corridor, rules);
    let max_length = L::wrap(rules.max_length.min(gaps.end - 1) as i32);
    let test = |gap: usize| Test {
        gap,
        longest_passing: L::wrap(gap.saturating_sub(rules.min_saving) as i32),
    };
    let fails = |test: &Test<L>, sum_change: L, difference_change: L| {
        let length = sum_change.max(difference_change);
        (length > test.longest_passing) & (length <= max_length)
    };

    let whole_blocks = corridor.len().saturating_sub(gaps.end) / BLOCK;
    let mut failing = 0;
    for first in (0..whole_blocks).map(|block| block * BLOCK) {
        let (sums, differences) = (&sums[first..], &differences[first..]);
        let (own_sums, own_differences) = (&sums[..BLOCK], &differences[..BLOCK]);
        let mut counts = [L::ZERO; BLOCK];
        for test in gaps.clone().map(test) {
            let (sums, differences) = (
                &sums[test.gap..][..BLOCK],
                &differences[test.gap..][..BLOCK],
            );
            for lane in 0..BLOCK {
                let fails = fails(
                    &test,
                    own_sums[lane].distance(sums[lane]),
                    own_differences[lane].distance(differences[lane]),
                );
                counts[lane] = counts[lane] + L::from(fails);
            }
        }
        failing += counts.iter().map(|count| count.widen()).sum::<u64>();
    }
    for test in gaps.map(test) {
        for first in whole_blocks * BLOCK..corridor.len() - test.gap {
            let second = first + test.gap;
            failing += u64::from(fails(
                &test,
                sums[first].distance(sums[second]),
                differences[first].distance(differences[second]),
            ));
        }
    }
    failing
}
