//! Finds where the best cheat starts, in time logarithmic in the maximum length of a cheat.
//!
//! The plain algorithm tries every end around every start. Instead, this module uses dynamic
//! programming over the cheat's radius. A table holds, for every cell including the walls, the
//! least time needed to finish from there with a cheat no longer than the current radius. At radius
//! 0, that is the cell's honest distance to the end.
//!
//! Each round widens the radius by `leap = radius / 2 + 1`. A cell either keeps its time, or leaps
//! that many cells up, down, left or right and finishes from where it lands. No end is missed: one
//! that lies beyond the old radius is at least `leap` cells away along one axis, and a leap along
//! that axis brings it within the old radius. The radius grows by a factor of about 1.5 in each
//! round.

use alloc::vec::Vec;

use super::Track;
use super::rules::Rules;
use crate::fast::vectorised;
use crate::geometry::Coordinates;

/// Returns the start of the best cheat and its saving, or `None` if it saves less than `rules` ask.
/// Ties go to the first start in reading order.
#[inline]
pub(super) fn best_start(track: &Track, rules: Rules) -> Option<(Coordinates, usize)> {
    let (times, cols) = (track.times(), track.size().cols);
    let mut finish = times.to_end.as_slice().to_vec();
    let mut previous = Vec::new();
    let mut radius = 0;
    while radius < rules.max_length {
        let leap = (radius / 2 + 1).min(rules.max_length - radius);
        previous.clone_from(&finish);
        vectorised(
            #[inline(always)]
            || {
                leap_both_ways(
                    &mut finish,
                    &previous,
                    leap.saturating_mul(cols),
                    leap as u32,
                );
                for (row, previous) in finish.chunks_mut(cols).zip(previous.chunks(cols)) {
                    leap_both_ways(row, previous, leap, leap as u32);
                }
            },
        );
        radius += leap;
    }
    let races = times
        .from_start
        .iter()
        .zip(finish)
        .map(|(before, after)| before.saturating_add(after) as usize);
    let (index, time) = races
        .enumerate()
        .min_by_key(|&(_, time)| time)
        .filter(|&(_, time)| time <= rules.time_limit)?;
    Some((track.size().position_of(index)?, track.honest_time() - time))
}

/// Lowers each time in `finish` to `cost` plus the `previous` time of the cell `shift` indices
/// before or after it, wherever that is quicker.
#[inline(always)]
fn leap_both_ways(finish: &mut [u32], previous: &[u32], shift: usize, cost: u32) {
    let shift = shift.min(finish.len());
    for (own, other) in [(0, shift), (shift, 0)] {
        for (time, from_there) in finish[own..].iter_mut().zip(&previous[other..]) {
            *time = from_there.saturating_add(cost).min(*time);
        }
    }
}
