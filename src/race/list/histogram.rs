//! Counts the cheats by how much they save.
//!
//! The plain algorithm tries every end around every start, and so visits each pair of cells twice.
//! But of the two cheats between a pair, one in each direction, at least one loses time. It is
//! therefore enough to visit each pair once, from its first cell in reading order, and take the
//! better direction.
//!
//! Whether a pair saves enough is hard to predict. To avoid a branch, a pair that saves too little
//! is counted too, but in a spare bin that is discarded at the end.

use alloc::collections::BTreeMap;
use alloc::vec;

use super::reachable::{ReachableCells, TrackCell};
use crate::race::Track;
use crate::race::rules::Rules;

/// The number of spare bins. With only one, each increment would have to wait for the previous one
/// to finish.
const SPARE_BINS: i32 = 16;

#[inline]
pub(in crate::race) fn histogram(track: &Track, rules: Rules) -> BTreeMap<usize, u64> {
    let reachable = ReachableCells::new(track);
    let (min_saving, radius) = (rules.min_saving as i32, rules.max_length as i32);
    let mut counts = vec![0; SPARE_BINS as usize + rules.time_limit];
    for (index, &first) in reachable.cells.iter().enumerate() {
        for row in first.at.row..reachable.rows_around(first.at, radius).end {
            let near = reachable.near(first.at, radius, row);
            // A pair's bin is `saving - min_saving + SPARE_BINS`. The penalty covers the terms that
            // are the same for the whole row, including the vertical part of the length.
            let first = first.with_penalty(row - first.at.row + min_saving - SPARE_BINS);
            let others = &reachable.cells[near.start.max(index + 1)..near.end];
            count_pairs(first, others, &mut counts);
        }
    }
    let by_saving = (rules.min_saving..).zip(counts.drain(SPARE_BINS as usize..));
    by_saving.filter(|&(_, count)| count > 0).collect()
}

/// Counts the pair of `first` with each of the `others`, which all lie in one row.
#[inline(always)]
fn count_pairs(first: TrackCell, others: &[TrackCell], counts: &mut [u64]) {
    for &other in others {
        let gross = first.gross_saving(other).max(other.gross_saving(first));
        let bin = gross - (first.at.col - other.at.col).abs();
        // A pair that saves too little lands in a spare bin, which varies with its column.
        counts[bin.max(other.at.col & (SPARE_BINS - 1)) as usize] += 1;
    }
}
