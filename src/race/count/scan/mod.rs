//! Counts the cheats on any track by trying every end in the diamond around every start.
//!
//! This is the plain algorithm. Its one shortcut is SIMD: a block of consecutive starts is tested
//! at once, with each start in a lane that is as narrow as the numbers allow.
//!
//! ```text
//!     2          A start's *budget* is the time left for the cheat and the rest
//!   2 1 2        of the race. An end counts if length + to_end is within it.
//! 2 1 S 1 2
//!   2 1 2        A whole block of starts tries each slot in the diamond at once.
//!     2
//! ```
//!
//! The map is stored as one [padded array](strip), whose elements are called *slots*. Walls and
//! padding get a budget of -1 and the largest possible `to_end`. They fail the test both as starts
//! and as ends, so they need no branch.

mod strip;

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::fast::{Threads, vectorised};
use crate::geometry::Coordinates;
use crate::grid::Grid;
use crate::race::Track;
use crate::race::lanes::{BLOCK, Lane, Tally, copy_block};
use crate::race::rules::Rules;
use crate::race::times::Times;
pub(super) use strip::Layout;

/// The width in bytes of the narrowest SIMD lane that can hold both any time and the number of
/// cheats from one start.
#[inline]
pub(super) fn lane_bytes(track: &Track, layout: Layout) -> usize {
    if track.honest_time() < i16::CAPACITY && layout.diamond_area() <= i16::CAPACITY as u64 {
        2
    } else {
        4
    }
}

#[inline]
pub(super) fn count(track: &Track, rules: Rules, threads: Threads) -> u64 {
    let layout = Layout::new(track.size(), rules.max_length);
    match lane_bytes(track, layout) {
        2 => Scan::<i16>::new(layout, rules).count(track, threads),
        _ => Scan::<i32>::new(layout, rules).count(track, threads),
    }
}

struct Scan<L> {
    layout: Layout,
    rules: Rules,
    rings: Vec<Ring<L>>,
}

/// The slots in a diamond that are equally far from its centre.
struct Ring<L> {
    /// The length of a cheat from the centre to any slot of the ring.
    length: L,
    /// Each slot's offset from the centre, plus the layout's margin so that it is not negative.
    shifts: Vec<u32>,
}

impl<L: Lane> Scan<L> {
    fn new(layout: Layout, rules: Rules) -> Self {
        // A cheat of length 1 is an honest step, and saves nothing.
        let shortest = if rules.min_saving == 0 { 1 } else { 2 };
        let ring = |length| Ring {
            length: L::wrap(length as i32),
            shifts: layout.ring(length),
        };
        Self {
            layout,
            rules,
            rings: (shortest..=rules.max_length).map(ring).collect(),
        }
    }

    fn count(&self, track: &Track, threads: Threads) -> u64 {
        let strips = self.layout.strips();
        let counts = if let Some(corridor) = track.corridor() {
            let slots = self.layout.slots() + 2 * self.layout.margin();
            let mut to_end = vectorised(
                #[inline(always)]
                || vec![L::MAX; slots],
            );
            corridor.write_distances(&mut to_end[self.layout.margin()..], self.layout.stride());
            threads.map(strips, |strip| {
                vectorised(
                    #[inline(always)]
                    || self.count_corridor(&to_end, self.layout.strip(strip)),
                )
            })
        } else {
            let times = track.times();
            threads.map(strips, |strip| {
                vectorised(
                    #[inline(always)]
                    || self.count_branching(&times, self.layout.strip(strip)),
                )
            })
        };
        counts.into_iter().sum()
    }

    /// Counts the cheats that start in `strip`. `to_end` covers the whole map and both margins.
    #[inline(always)]
    fn count_corridor(&self, to_end: &[L], strip: Range<usize>) -> u64 {
        let (margin, to_end) = (self.layout.margin(), &to_end[strip.start..]);
        // Every cell is on the route, so its budget follows from its own `to_end`.
        let min_saving = L::wrap(self.rules.min_saving as i32);
        let budget = |steps| {
            if steps == L::MAX {
                L::from(-1)
            } else {
                steps - min_saving
            }
        };
        self.count_blocks(&to_end[margin..][..strip.len()], budget, to_end)
    }

    /// Counts the cheats that start in `strip`, after building tables for that strip alone.
    #[inline(always)]
    fn count_branching(&self, times: &Times, strip: Range<usize>) -> u64 {
        let limit = self.rules.time_limit as u32;
        let budget = |steps| {
            if steps > limit {
                L::from(-1)
            } else {
                L::wrap((limit - steps) as i32)
            }
        };
        let in_time = |steps| {
            if steps > limit {
                L::MAX
            } else {
                L::wrap(steps as i32)
            }
        };
        let budgets = self
            .layout
            .table(strip.clone(), 0, L::from(-1), |first, lanes| {
                convert(&times.from_start, first, lanes, budget)
            });
        let to_end = self
            .layout
            .table(strip, self.layout.margin(), L::MAX, |first, lanes| {
                convert(&times.to_end, first, lanes, in_time)
            });
        self.count_blocks(&budgets, |budget| budget, &to_end)
    }

    /// Counts the cheats from `starts`, where `budget` turns an entry into that start's budget.
    /// `to_end` begins one margin before the first start.
    #[inline(always)]
    fn count_blocks(&self, starts: &[L], budget: impl Fn(L) -> L, to_end: &[L]) -> u64 {
        // The tally is added to the total and restarted before any of its lanes can overflow.
        let blocks_per_tally = (L::CAPACITY as u64 / self.layout.diamond_area()) as usize;
        debug_assert!(blocks_per_tally > 0, "a lane holds the count of one start");
        let mut first = 0;
        let mut total = 0;
        for blocks in starts.as_chunks::<BLOCK>().0.chunks(blocks_per_tally) {
            let mut tally = Tally::new();
            for mut budgets in blocks.iter().copied() {
                budgets.iter_mut().for_each(|lane| *lane = budget(*lane));
                self.try_diamond(&budgets, &to_end[first..], &mut tally);
                first += BLOCK;
            }
            total += tally.total();
        }
        total
    }

    /// Adds the cheats from one block of starts to `tally`.
    #[inline(always)]
    fn try_diamond(&self, budgets: &[L; BLOCK], to_end: &[L], tally: &mut Tally<L>) {
        for &Ring { length, ref shifts } in &self.rings {
            for &shift in shifts {
                let ends = copy_block(&to_end[shift as usize..shift as usize + BLOCK]);
                tally.add(|lane| ends[lane] < budgets[lane] - length + L::from(1));
            }
        }
    }
}

/// Fills `lanes` with converted cells of `field`, starting at `first` and moving along its row.
#[inline(always)]
fn convert<L>(field: &Grid<u32>, first: Coordinates, lanes: &mut [L], to_lane: impl Fn(u32) -> L) {
    let cells = &field.row(first.row).unwrap_or_default()[first.col as usize..];
    lanes
        .iter_mut()
        .zip(cells)
        .for_each(|(lane, &steps)| *lane = to_lane(steps));
}
