//! Counting cheats by what they save.
//!
//! The plain way tries every end around every start. But of the two cheats between two cells, at
//! most one loses no time. So each pair is tried once, from its first cell in reading order, and
//! the better way round is kept. Whether it saves enough cannot be predicted, so a pair that does
//! not is counted too, in a spare bin.

use alloc::collections::BTreeMap;
use alloc::vec;

use super::roster::Roster;
use crate::race::Track;
use crate::race::rules::Rules;

/// With one spare bin, each addition to it would wait for the last.
const SPARE_BINS: i32 = 16;

pub(in crate::race) fn histogram(track: &Track, rules: Rules) -> BTreeMap<usize, u64> {
    let roster = Roster::new(track);
    let (min_saving, radius) = (rules.min_saving as i32, rules.max_length as i32);
    let mut counts = vec![0; SPARE_BINS as usize + rules.time_limit];
    for (index, &first) in roster.entries.iter().enumerate() {
        for row in first.at.row..roster.rows_around(first.at, radius).end {
            let near = roster.near(first.at, radius, row);
            // A pair's bin is `saving - min_saving + SPARE_BINS`. These terms hold for the whole row.
            let first = first.delayed(row - first.at.row + min_saving - SPARE_BINS);
            for &other in &roster.entries[near.start.max(index + 1)..near.end] {
                let gain = first.gain(other).max(other.gain(first));
                let bin = gain - (first.at.col - other.at.col).abs();
                // A pair that saves too little lands in a spare bin, which varies with its column.
                counts[bin.max(other.at.col & (SPARE_BINS - 1)) as usize] += 1;
            }
        }
    }
    let by_saving = (rules.min_saving..).zip(counts.drain(SPARE_BINS as usize..));
    by_saving.filter(|&(_, count)| count > 0).collect()
}
