//! Lists the cheats one by one.
//!
//! The iterator takes one start at a time and tests every end in its *diamond*, the cells within
//! the maximum length of it. The ends that save enough go into a buffer, from which they are then
//! yielded.
//!
//! Whether an end saves enough is hard to predict, so the filter is branchless. Every end is
//! written to the buffer, but the write position advances only past those that pass.

mod histogram;
mod reachable;

use alloc::vec::Vec;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

pub(super) use histogram::histogram;

use super::Track;
use crate::geometry::Coordinates;
use reachable::{ReachableCells, TrackCell};

/// A shortcut between two track cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Cheat {
    /// Where the racer leaves the honest race.
    pub start: Coordinates,
    /// Where the racer joins it again.
    pub end: Coordinates,
    /// The steps saved against a shortest honest route.
    pub saving: usize,
}

impl Cheat {
    /// The steps that the cheat takes: the Manhattan distance from its start to its end.
    #[inline]
    #[must_use]
    pub fn length(&self) -> usize {
        self.start.manhattan_distance(self.end) as usize
    }
}

/// An iterator over the cheats of a track, sorted by start and then by end, both in reading order.
/// Made by [`cheats`](super::cheats()).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Cheats {
    reachable: ReachableCells,
    min_saving: usize,
    max_length: usize,
    /// The indices of the reachable cells that are still to be tried as starts.
    starts: Range<usize>,
    /// The start whose cheats are being yielded.
    start: TrackCell,
    /// The buffer of its ends, as indices of reachable cells.
    ends: Vec<u32>,
    /// The part of `ends` that is still to be yielded.
    pending: Range<usize>,
}

impl Cheats {
    /// The cheats whose starts are `first` or later in reading order.
    #[inline]
    pub(super) fn new(
        track: &Track,
        first: Coordinates,
        min_saving: usize,
        max_length: usize,
    ) -> Self {
        let reachable = ReachableCells::new(track);
        Self {
            starts: reachable.index_of(first)..reachable.cells.len(),
            reachable,
            min_saving,
            max_length,
            start: TrackCell::default(),
            ends: Vec::new(),
            pending: 0..0,
        }
    }

    /// Fills the buffer with the ends of the next start, or returns `None` if no start is left.
    ///
    /// This is never inlined, so that `next` stays small enough to be.
    #[inline(never)]
    fn try_next_start(&mut self) -> Option<()> {
        let start = self.reachable.cells[self.starts.next()?];
        // A cheat's length plus its saving cannot exceed the time left, so both arguments are
        // clamped to it. If that lowers `min_saving`, the radius becomes 0 and the only end is the
        // start itself, which `next` skips.
        let time_left = usize::try_from(start.time_left).unwrap_or(0);
        let min_saving = self.min_saving.min(time_left) as i32;
        let radius = self.max_length.min(time_left - min_saving as usize) as i32;
        let mut found = 0;
        for row in self.reachable.rows_around(start.at, radius) {
            let near = self.reachable.near(start.at, radius, row);
            if self.ends.len() < found + near.len() {
                self.ends.resize(found + near.len(), 0);
            }
            let needed = (row - start.at.row).abs() + min_saving;
            let (ends, start) = (&mut self.ends[..], start.with_penalty(needed));
            for (index, &end) in (near.start as u32..).zip(&self.reachable.cells[near]) {
                ends[found] = index;
                found += usize::from(start.gross_saving(end) >= (start.at.col - end.at.col).abs());
            }
        }
        (self.start, self.pending) = (start, 0..found);
        Some(())
    }
}

impl Iterator for Cheats {
    type Item = Cheat;

    #[inline]
    fn next(&mut self) -> Option<Cheat> {
        loop {
            let Some(index) = self.pending.next() else {
                self.try_next_start()?;
                continue;
            };
            let (start, end) = (self.start, self.reachable.cells[self.ends[index] as usize]);
            if start.at != end.at {
                let length = start.at.manhattan_distance(end.at);
                return Some(Cheat {
                    start: start.at,
                    end: end.at,
                    saving: start.gross_saving(end) as usize - length as usize,
                });
            }
        }
    }
}

impl FusedIterator for Cheats {}

impl fmt::Debug for Cheats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cheats")
            .field("min_saving", &self.min_saving)
            .field("max_length", &self.max_length)
            .finish_non_exhaustive()
    }
}
