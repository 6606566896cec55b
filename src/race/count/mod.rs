//! Chooses an algorithm, or *kernel*, for counting cheats. All three give the same answer.
//!
//! | Kernel | Works on | Time for each cell grows with |
//! |---|---|---|
//! | [`band`] | a single corridor | `min_saving + max_length` |
//! | [`scan`] | any track | `max_length` squared |
//! | [`sweep`] | any track | the squared logarithm of the map's area |
//!
//! The running time of each kernel is estimated in nanoseconds, with constants taken from the
//! benchmarks, and the lowest estimate wins. For the scan, the same estimate decides how many
//! threads to use.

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

/// How many pairs of cells each kernel tests in a nanosecond, scaled to SIMD lanes of one byte.
/// Wider lanes are slower in proportion.
const BAND_TESTS_PER_NANOSECOND: u64 = 40;
const SCAN_TESTS_PER_NANOSECOND: u64 = 100;

#[inline]
pub(super) fn count(track: &Track, rules: Rules) -> u64 {
    Kernel::cheapest(track, rules).count(track, rules)
}

#[derive(Clone, Copy)]
enum Kernel<'a> {
    /// Counts all pairs within `max_length`, and subtracts those that save too little.
    Band(&'a Corridor),
    /// Tests every end within `max_length` of every start.
    Scan,
    /// Sweeps over the cells in sorted order, and counts ends with Fenwick trees.
    Sweep,
}

impl<'a> Kernel<'a> {
    /// The kernels that can count on `track`.
    #[inline]
    fn all(track: &'a Track) -> impl Iterator<Item = Self> {
        let band = track.corridor().map(Self::Band);
        [Self::Scan, Self::Sweep].into_iter().chain(band)
    }

    #[inline]
    fn cheapest(track: &'a Track, rules: Rules) -> Self {
        Self::all(track)
            .min_by_key(|kernel| kernel.nanoseconds(track, rules))
            .unwrap_or(Self::Sweep)
    }

    #[inline]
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

    #[inline]
    fn threads(self, track: &Track, rules: Rules) -> Threads {
        Threads::for_job(self.nanoseconds(track, rules))
    }

    /// The estimated running time on one thread.
    #[inline]
    fn nanoseconds(self, track: &Track, rules: Rules) -> u64 {
        let cells = track.size().area() as u64;
        match self {
            Self::Band(corridor) => {
                let tests = corridor.cells().len() as u64 * band::tested_gaps(rules).len() as u64;
                // Counting the pairs within `max_length` takes about a nanosecond per cell.
                cells + tests * band::lane_bytes(rules) as u64 / BAND_TESTS_PER_NANOSECOND
            }
            Self::Scan => {
                let layout = Layout::new(track.size(), rules.max_length);
                let tests = (layout.slots() as u64).saturating_mul(layout.diamond_area());
                // Building the padded tables takes about half a nanosecond per cell.
                cells / 2
                    + tests / SCAN_TESTS_PER_NANOSECOND * scan::lane_bytes(track, layout) as u64
            }
            // An operation on a 2D Fenwick tree visits O(log n) columns in each of O(log n) rows.
            Self::Sweep => cells * u64::from(cells.ilog2()).pow(2),
        }
    }
}
