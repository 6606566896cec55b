//! Counting cheats on any track by trying every end in the diamond around every start.
//!
//! ```text
//!     2          A start's *budget* is the time left for the cheat and the rest
//!   2 1 2        of the race. An end counts if length + to_end is within it.
//! 2 1 S 1 2
//!   2 1 2        In a padded, flat table each place in the diamond is one fixed
//!     2          shift, so a block of starts tries it in a few instructions.
//! ```
//!
//! Walls and padding have a negative budget and an endless `to_end`, so they need no branch.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::Track;
use super::lane::Lane;
use super::rules::Rules;
use super::track::Shape;
use crate::geometry::{Coordinates, Size};
use crate::search::Distances;
use crate::simd::vectorised;
use crate::threads::Threads;

const BLOCK: usize = 64;
/// The starts that one thread takes at a time.
const BATCH: usize = 256 * BLOCK;

/// The map as one run of cells, with enough padding that no cheat wraps around an edge.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    size: Size,
    /// How far a cheat can go along each axis.
    reach: Size,
    max_length: usize,
}

impl Layout {
    pub(super) fn new(size: Size, max_length: usize) -> Self {
        Self {
            size,
            reach: Size::new(max_length.min(size.rows - 1), max_length.min(size.cols - 1)),
            max_length,
        }
    }

    fn stride(self) -> usize {
        self.size.cols + self.reach.cols
    }

    /// The padding before the first cell and after the last: the largest shift.
    fn margin(self) -> usize {
        self.reach.rows * self.stride() + self.reach.cols
    }

    /// The number of places that are scanned as starts.
    pub(super) fn starts(self) -> usize {
        (self.size.rows * self.stride()).next_multiple_of(BLOCK)
    }

    /// The number of places in a diamond, or up to twice that if the map's edges clip it.
    pub(super) fn diamond_area(self) -> u64 {
        let (rows, cols, length) = (
            self.reach.rows as u64,
            self.reach.cols as u64,
            self.max_length as u64,
        );
        (2 * length * (length + 1)).min((2 * rows + 1) * (2 * cols + 1))
    }

    fn table<L: Lane>(self, blank: L) -> Vec<L> {
        vec![blank; self.margin() + self.starts() + self.margin()]
    }

    #[inline]
    fn index_of(self, at: Coordinates) -> usize {
        self.margin() + at.row as usize * self.stride() + at.col as usize
    }

    /// A table of `convert(steps)` for each cell of `field`.
    fn table_of<L: Lane>(self, field: &Distances, blank: L, convert: impl Fn(u32) -> L) -> Vec<L> {
        let mut table = self.table(blank);
        for (lanes, row) in table[self.margin()..]
            .chunks_mut(self.stride())
            .zip(field.steps().rows())
        {
            lanes
                .iter_mut()
                .zip(row)
                .for_each(|(lane, &steps)| *lane = convert(steps));
        }
        table
    }

    /// The shifts of the ends at `length` from a start, each with the margin added.
    fn ring(self, length: usize) -> Vec<usize> {
        let mut shifts = Vec::new();
        for rows in length.saturating_sub(self.reach.cols)..=length.min(self.reach.rows) {
            let (down, across) = (rows * self.stride(), length - rows);
            for row_shift in [self.margin() - down, self.margin() + down] {
                shifts.extend([row_shift - across, row_shift + across]);
            }
        }
        shifts.sort_unstable();
        shifts.dedup();
        shifts
    }
}

/// The bytes in the narrowest lane that holds both the times and one start's count.
pub(super) fn lane_bytes(track: &Track, layout: Layout) -> usize {
    if track.honest_time() < i16::CAPACITY && layout.diamond_area() <= i16::CAPACITY as u64 {
        2
    } else {
        4
    }
}

pub(super) fn count(track: &Track, rules: Rules, threads: Threads) -> u64 {
    let layout = Layout::new(track.size(), rules.max_length);
    match lane_bytes(track, layout) {
        2 => count_in_lanes::<i16>(track, rules, layout, threads),
        _ => count_in_lanes::<i32>(track, rules, layout, threads),
    }
}

fn count_in_lanes<L: Lane>(track: &Track, rules: Rules, layout: Layout, threads: Threads) -> u64 {
    let no_budget = L::wrap(-1);
    match track.shape() {
        Shape::Corridor(corridor) => {
            let mut to_end = layout.table(L::MAX);
            for (steps, at) in corridor.cells().rev().enumerate() {
                to_end[layout.index_of(at)] = L::wrap(steps as i32);
            }
            // Every cell is on the route, so its budget follows from its `to_end`.
            let min_saving = L::wrap(rules.min_saving as i32);
            let budget = move |steps: L| {
                if steps == L::MAX {
                    no_budget
                } else {
                    steps - min_saving
                }
            };
            Scan::new(layout, rules, &to_end, &to_end).count(budget, threads)
        }
        Shape::Branching(fields) => {
            let limit = rules.time_limit as u32;
            let budget = |steps| {
                if steps > limit {
                    no_budget
                } else {
                    L::wrap((limit - steps) as i32)
                }
            };
            let remaining = |steps| {
                if steps > limit {
                    L::MAX
                } else {
                    L::wrap(steps as i32)
                }
            };
            let (budgets, to_end) = threads.join(
                || layout.table_of(&fields.from_start, no_budget, budget),
                || layout.table_of(&fields.to_end, L::MAX, remaining),
            );
            Scan::new(layout, rules, &budgets, &to_end).count(|budget| budget, threads)
        }
    }
}

struct Scan<'a, L> {
    starts: &'a [L],
    to_end: &'a [L],
    rings: Vec<Ring<L>>,
}

struct Ring<L> {
    length: L,
    shifts: Vec<usize>,
}

impl<'a, L: Lane> Scan<'a, L> {
    fn new(layout: Layout, rules: Rules, starts: &'a [L], to_end: &'a [L]) -> Self {
        // A cheat of length 1 is an honest step, and saves nothing.
        let shortest = if rules.min_saving == 0 { 1 } else { 2 };
        let ring = |length| Ring {
            length: L::wrap(length as i32),
            shifts: layout.ring(length),
        };
        Self {
            starts: &starts[layout.margin()..][..layout.starts()],
            to_end,
            rings: (shortest..=rules.max_length).map(ring).collect(),
        }
    }

    /// `budget` turns an entry of `starts` into that start's budget.
    fn count(&self, budget: impl Fn(L) -> L + Copy + Send + Sync, threads: Threads) -> u64 {
        let batch = |number: usize| number * BATCH..self.starts.len().min((number + 1) * BATCH);
        threads
            .map(self.starts.len().div_ceil(BATCH), |number| {
                vectorised(
                    #[inline(always)]
                    || count_batch(self, batch(number), budget),
                )
            })
            .into_iter()
            .sum()
    }
}

#[inline(always)]
fn count_batch<L: Lane, F: Fn(L) -> L>(scan: &Scan<'_, L>, batch: Range<usize>, budget: F) -> u64 {
    let mut total = 0;
    for first in batch.step_by(BLOCK) {
        let mut budgets = [L::ZERO; BLOCK];
        for (lane, &start) in budgets.iter_mut().zip(&scan.starts[first..][..BLOCK]) {
            *lane = budget(start);
        }
        if budgets
            .iter()
            .fold(true, |hopeless, &budget| hopeless & (budget <= L::ZERO))
        {
            continue;
        }
        let mut counts = [L::ZERO; BLOCK];
        for ring in &scan.rings {
            for &shift in &ring.shifts {
                let to_end = &scan.to_end[first + shift..][..BLOCK];
                for lane in 0..BLOCK {
                    counts[lane] =
                        counts[lane] + L::from(to_end[lane] <= budgets[lane] - ring.length);
                }
            }
        }
        total += counts.iter().map(|count| count.widen()).sum::<u64>();
    }
    total
}
