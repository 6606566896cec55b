//! The one place that chooses how to count. Every kernel gives the same answer.
//!
//! Each kernel's time is estimated in nanoseconds, from the benchmarks. The least estimate picks
//! the kernel, and its size decides whether the scan is worth spreading over threads.

mod band;
mod scan;
mod sweep;
#[cfg(test)]
mod tests;

use super::corridor::Corridor;
use super::{Rules, Track};
use crate::fast::Threads;
use band::pairs;
use scan::Layout;

/// The tests that the band and the scan make in a nanosecond, if a lane is one byte wide.
const BAND_TESTS_PER_NANOSECOND: u64 = 40;
const SCAN_TESTS_PER_NANOSECOND: u64 = 100;

pub(super) fn count(track: &Track, rules: Rules) -> u64 {
    Kernel::cheapest(track, rules).count(track, rules)
}

#[derive(Clone, Copy)]
enum Kernel<'a> {
    /// All near pairs of a corridor, less the band of those that fail.
    Band(&'a Corridor),
    /// Every end in every start's diamond.
    Scan,
    /// Sorted keys and Fenwick trees.
    Sweep,
}

impl<'a> Kernel<'a> {
    /// The kernels that can count on `track`.
    fn all(track: &'a Track) -> impl Iterator<Item = Self> {
        let band = track.corridor().map(Self::Band);
        [Self::Scan, Self::Sweep].into_iter().chain(band)
    }

    fn cheapest(track: &'a Track, rules: Rules) -> Self {
        Self::all(track)
            .min_by_key(|kernel| kernel.nanoseconds(track, rules))
            .unwrap_or(Self::Sweep)
    }

    fn count(self, track: &Track, rules: Rules) -> u64 {
        match self {
            Self::Band(corridor) => {
                pairs::count_within(&corridor.without_pockets(track.walls()), rules.max_length)
                    - band::count_failing(corridor, rules)
            }
            Self::Scan => scan::count(track, rules, self.threads(track, rules)),
            Self::Sweep => sweep::count(&track.times(), rules),
        }
    }

    fn threads(self, track: &Track, rules: Rules) -> Threads {
        Threads::for_job(self.nanoseconds(track, rules))
    }

    fn nanoseconds(self, track: &Track, rules: Rules) -> u64 {
        let cells = track.size().area() as u64;
        match self {
            Self::Band(corridor) => {
                let tests = corridor.cells().len() as u64 * band::tested_gaps(rules).len() as u64;
                // Counting the near pairs takes about a nanosecond a cell.
                cells + tests * band::lane_bytes(rules) as u64 / BAND_TESTS_PER_NANOSECOND
            }
            Self::Scan => {
                let layout = Layout::new(track.size(), rules.max_length);
                let tests = (layout.slots() as u64).saturating_mul(layout.diamond_area());
                // Laying out the tables takes about half that.
                cells / 2
                    + tests / SCAN_TESTS_PER_NANOSECOND * scan::lane_bytes(track, layout) as u64
            }
            // Each cell visits a logarithm of rows in a tree, and of columns in each.
            Self::Sweep => cells * u64::from(cells.ilog2()).pow(2),
        }
    }
}
