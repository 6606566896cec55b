//! The one slot that chooses how to count. Every kernel gives the same answer.
//!
//! The costs are rough timings of the kernels; only their ratios matter here.

mod band;
mod rules;
mod scan;
mod sweep;
#[cfg(test)]
mod tests;

use super::corridor::Corridor;
use super::{Track, times};
use crate::fast::Threads;
use band::pairs;
use rules::Rules;
use scan::Layout;

pub(super) fn count(track: &Track, min_saving: usize, max_length: usize) -> u64 {
    Rules::new(track, min_saving, max_length).map_or(0, |rules| {
        Kernel::cheapest(track, rules).count(track, rules)
    })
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
                pairs::count_within(track.walls(), rules.max_length)
                    - band::count_failing(track.walls(), corridor, rules)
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
                let pairs = corridor.len as u64 * band::tested_gaps(rules).len() as u64;
                2 * cells + pairs * band::lane_bytes(rules) as u64 / 40
            }
            Self::Scan => {
                let layout = Layout::new(track.size(), rules.max_length);
                let pairs = (layout.slots() as u64).saturating_mul(layout.diamond_area());
                // A corridor too large to be numbered has no distances yet.
                let lacks_distances = track
                    .corridor()
                    .is_some_and(|corridor| corridor.numbered().is_none());
                let setup = if lacks_distances {
                    cells * times::NANOSECONDS_PER_CELL
                } else {
                    cells / 2
                };
                setup + pairs / 100 * scan::lane_bytes(track, layout) as u64
            }
            Self::Sweep => cells * u64::from(cells.ilog2()).pow(2),
        }
    }
}
