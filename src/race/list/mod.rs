//! Listing cheats one by one.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::vec;
use core::fmt;
use core::iter::FusedIterator;
use core::ops::Range;

use super::Track;
use super::times::Times;
use crate::geometry::{Coordinates, Positions};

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
    #[must_use]
    pub fn length(&self) -> usize {
        self.start.manhattan_distance(self.end) as usize
    }
}

/// The cheats of a track, by start and then by end, in reading order. Made by
/// [`cheats`](super::cheats()).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Cheats<'a> {
    times: Cow<'a, Times>,
    honest_time: usize,
    min_saving: usize,
    max_length: usize,
    starts: Positions,
    diamond: Diamond,
}

/// The ends that remain to be tried from one start.
#[derive(Clone, Default)]
struct Diamond {
    start: Coordinates,
    /// The honest time less the steps to `start`.
    time_left: usize,
    radius: i32,
    row: i32,
    cols: Range<i32>,
    later_rows: Range<i32>,
}

impl<'a> Cheats<'a> {
    pub(super) fn new(track: &'a Track, min_saving: usize, max_length: usize) -> Self {
        Self {
            times: track.times(),
            honest_time: track.honest_time(),
            min_saving,
            max_length,
            starts: track.size().positions(),
            diamond: Diamond::default(),
        }
    }

    pub(super) fn histogram(self) -> BTreeMap<usize, u64> {
        let mut counts = vec![0; self.honest_time];
        self.for_each(|cheat| counts[cheat.saving] += 1);
        counts
            .into_iter()
            .enumerate()
            .filter(|&(_, count)| count > 0)
            .collect()
    }

    /// Raising the minimum past each cheat found shrinks the diamonds that follow.
    pub(super) fn best(mut self) -> Option<Cheat> {
        let mut best = None;
        while let Some(cheat) = self.next() {
            self.min_saving = cheat.saving + 1;
            best = Some(cheat);
        }
        best
    }

    /// The diamond of `start`, unless no cheat from there can save enough.
    fn diamond_around(&self, start: Coordinates) -> Option<Diamond> {
        let time_left = self
            .honest_time
            .checked_sub(self.times.from_start.get(start)? as usize)?;
        let radius = time_left.checked_sub(self.min_saving)?.min(self.max_length) as i32;
        let later_rows = clipped(start.row, radius, self.times.to_end.size().rows);
        Some(Diamond {
            start,
            time_left,
            radius,
            later_rows,
            ..Diamond::default()
        })
    }

    /// Moves on to the next row of this diamond or of a later one; `None` after the last.
    fn next_row(&mut self) -> Option<()> {
        loop {
            let diamond = &mut self.diamond;
            if let Some(row) = diamond.later_rows.next() {
                let half_width = diamond.radius - (row - diamond.start.row).abs();
                diamond.row = row;
                diamond.cols =
                    clipped(diamond.start.col, half_width, self.times.to_end.size().cols);
                return Some(());
            }
            let start = self.starts.next()?;
            self.diamond = self.diamond_around(start).unwrap_or_default();
        }
    }
}

/// The rows or columns within `radius` of `centre` on an axis of length `side`.
fn clipped(centre: i32, radius: i32, side: usize) -> Range<i32> {
    (centre - radius).max(0)..(centre + radius + 1).min(side as i32)
}

impl Iterator for Cheats<'_> {
    type Item = Cheat;

    #[inline]
    fn next(&mut self) -> Option<Cheat> {
        loop {
            let Diamond {
                start,
                time_left,
                row,
                ..
            } = self.diamond;
            let to_end = self.times.to_end.steps().row(row)?;
            let found = self.diamond.cols.find_map(|col| {
                let end = Coordinates::new(row, col);
                // An unreached end is further than any honest time.
                let time = start.manhattan_distance(end) + u64::from(to_end[col as usize]);
                let saving = (time_left as u64).checked_sub(time)? as usize;
                (saving >= self.min_saving && end != start).then_some(Cheat { start, end, saving })
            });
            if found.is_some() {
                return found;
            }
            self.next_row()?;
        }
    }
}

impl FusedIterator for Cheats<'_> {}

impl fmt::Debug for Cheats<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cheats")
            .field("min_saving", &self.min_saving)
            .field("max_length", &self.max_length)
            .finish_non_exhaustive()
    }
}
