//! Cheats on a racetrack (Advent of Code 2024, day 20).
//!
//! A [`Track`] has walls `#`, track `.`, a start `S` and an end `E`. A racer may cheat once, by
//! going straight from one track cell to another as if there were no walls.
//!
//! ```text
//! S#E      The honest route takes 6 steps. The cheat from S to E
//! .#.      has length 2, so it saves 4.
//! ...
//! ```
//!
//! A *cheat* is an ordered pair of different track cells, both reachable from `S`. Its *length* is
//! their Manhattan distance. The *honest time* is the length of a shortest route without a cheat,
//! and a cheat's *saving* is the honest time minus the time of the fastest race that uses it. With
//! `from_start` and `to_end` for the honest distances from `S` and to `E`:
//!
//! ```text
//! saving = to_end[S] - (from_start[start] + length + to_end[end])
//! ```
//!
//! A cheat that loses time is never counted, even with a minimum saving of 0. The functions accept
//! any `usize` as the minimum saving or the maximum length.
//!
//! ```
//! use gridwalk::race::{self, Track};
//!
//! let track: Track = "S#E\n.#.\n...".parse()?;
//! assert_eq!(race::count_cheats(&track, 2, 2), 2);
//! assert_eq!(race::best_cheat(&track, 2).map(|cheat| cheat.saving), Some(4));
//! # Ok::<(), gridwalk::MapError>(())
//! ```

mod best;
mod corridor;
mod count;
mod lanes;
mod list;
mod rules;
mod times;
mod track;

use alloc::collections::BTreeMap;

use crate::geometry::Coordinates;
pub use list::{Cheat, Cheats};
use rules::Rules;
pub use track::Track;

/// The number of cheats of at most `max_length` that save at least `min_saving`.
///
/// The result equals `cheats(track, min_saving, max_length).count()`. Whatever the arguments, the
/// time taken is near-linear in the number of cells, and the memory used is linear.
///
/// ```
/// let track = "S#E\n.#.\n...".parse()?;
/// assert_eq!(gridwalk::race::count_cheats(&track, 4, 20), 1);
/// # Ok::<(), gridwalk::MapError>(())
/// ```
#[inline]
#[must_use]
pub fn count_cheats(track: &Track, min_saving: usize, max_length: usize) -> u64 {
    Rules::new(track, min_saving, max_length).map_or(0, |rules| count::count(track, rules))
}

/// The cheats of at most `max_length` that save at least `min_saving`, sorted by start and then by
/// end, both in reading order.
///
/// The iterator is lazy. Creating it takes time linear in the number of cells. For each start, it
/// then scans the diamond of cells within `max_length`, of which there are at most
/// `2 * max_length * (max_length + 1)`.
///
/// ```
/// use gridwalk::{Coordinates, race};
///
/// let track = "S#E\n.#.\n...".parse()?;
/// let starts: Vec<_> = race::cheats(&track, 1, 2).map(|cheat| cheat.start).collect();
/// assert_eq!(starts, [Coordinates::new(0, 0), Coordinates::new(1, 0)]);
/// # Ok::<(), gridwalk::MapError>(())
/// ```
#[inline]
pub fn cheats(track: &Track, min_saving: usize, max_length: usize) -> Cheats {
    Cheats::new(track, Coordinates::ORIGIN, min_saving, max_length)
}

/// A histogram of the [`cheats`]: it maps each saving to the number of cheats that save exactly
/// that much. Savings that no cheat achieves are left out.
///
/// It tests each pair of track cells within `max_length` of each other once.
///
/// ```
/// let track = "S#E\n.#.\n...".parse()?;
/// assert_eq!(gridwalk::race::count_by_saving(&track, 1, 2), [(2, 1), (4, 1)].into());
/// # Ok::<(), gridwalk::MapError>(())
/// ```
#[inline]
#[must_use]
#[doc(alias = "histogram")]
pub fn count_by_saving(
    track: &Track,
    min_saving: usize,
    max_length: usize,
) -> BTreeMap<usize, u64> {
    Rules::new(track, min_saving, max_length)
        .map_or_else(BTreeMap::new, |rules| list::histogram(track, rules))
}

/// The cheat of at most `max_length` that saves the most time, or `None` if none saves any. If
/// several tie, it returns the first in the order of [`cheats`].
///
/// The time taken is proportional to the number of cells times the logarithm of `max_length`.
#[inline]
#[must_use]
pub fn best_cheat(track: &Track, max_length: usize) -> Option<Cheat> {
    let (start, saving) = best::best_start(track, Rules::new(track, 1, max_length)?)?;
    Cheats::new(track, start, saving, max_length).next()
}
