//! The start of the best cheat, in a time that hardly depends on the cheats' length.
//!
//! The plain way tries every end around every start. Here every cell, walls too, holds its least
//! time to finish with a cheat of up to some radius. At radius 0 that is its steps to the end.
//!
//! A round widens the radius by a *leap*: each cell may instead leap that far up, down, left or
//! right, and finish from there. An end beyond the old radius is over half of that radius away
//! along one axis, so a leap of that length still finds every end. Each round makes the radius about
//! 1.5 times as large.

use alloc::vec::Vec;

use super::Track;
use super::rules::Rules;
use crate::fast::vectorised;
use crate::geometry::Coordinates;

/// The first start in reading order from which a cheat saves most, and that saving, if it is enough.
pub(super) fn best_start(track: &Track, rules: Rules) -> Option<(Coordinates, usize)> {
    let (times, cols) = (track.times(), track.size().cols);
    let mut finish = times.to_end.as_slice().to_vec();
    let mut narrower = Vec::new();
    let mut radius = 0;
    while radius < rules.max_length {
        let leap = (radius / 2 + 1).min(rules.max_length - radius);
        narrower.clone_from(&finish);
        vectorised(
            #[inline(always)]
            || {
                leap_both_ways(
                    &mut finish,
                    &narrower,
                    leap.saturating_mul(cols),
                    leap as u32,
                );
                for (row, narrower) in finish.chunks_mut(cols).zip(narrower.chunks(cols)) {
                    leap_both_ways(row, narrower, leap, leap as u32);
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

/// Lets each cell finish from the one `shift` indices before or after it, at a `price`.
#[inline(always)]
fn leap_both_ways(finish: &mut [u32], narrower: &[u32], shift: usize, price: u32) {
    let shift = shift.min(finish.len());
    for (own, other) in [(0, shift), (shift, 0)] {
        for (time, from_there) in finish[own..].iter_mut().zip(&narrower[other..]) {
            *time = from_there.saturating_add(price).min(*time);
        }
    }
}
