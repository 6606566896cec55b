//! A list of the track's reachable cells in reading order, which leaves out the walls.
//!
//! Listing cheats means visiting the diamond of cells around each start. About half of a typical
//! diamond is walls, and a branch that skipped them would often be mispredicted. In this list, the
//! reachable cells in any part of a row are consecutive, so each row of a diamond is one slice with
//! no walls in it. A prefix sum over the map finds the two ends of that slice in constant time:
//!
//! ```text
//! map row         a # b c # # d        The reachable cells in columns 1..5 are
//! cells_before    0 1 1 2 3 3 3 4      cells[cells_before[1]..cells_before[5]],
//! cells           a b c d              which is cells[1..3]: b and c.
//! ```

use alloc::vec::Vec;
use core::ops::Range;

use crate::geometry::{Coordinates, Size};
use crate::race::Track;
use crate::race::times::NEVER;

/// A reachable cell, with the two times that decide what a cheat from it or to it saves.
#[derive(Clone, Copy, Default)]
pub(super) struct TrackCell {
    pub(super) at: Coordinates,
    /// The honest time minus this cell's distance from the start. It is an upper bound on the
    /// length plus the saving of any cheat from here, and may be negative.
    pub(super) time_left: i32,
    /// This cell's distance to the end.
    to_end: i32,
}

impl TrackCell {
    /// The saving of a cheat from here to `end`, before its own length is subtracted.
    #[inline(always)]
    pub(super) fn gross_saving(self, end: Self) -> i32 {
        self.time_left - end.to_end
    }

    /// A copy for which the gross saving of every cheat, from it or to it, is `steps` lower.
    /// Callers use this to subtract, once for a whole row, the terms that are the same for all
    /// cells in that row.
    #[inline(always)]
    pub(super) fn with_penalty(self, steps: i32) -> Self {
        Self {
            time_left: self.time_left - steps,
            to_end: self.to_end + steps,
            ..self
        }
    }
}

#[derive(Clone)]
pub(super) struct ReachableCells {
    pub(super) cells: Vec<TrackCell>,
    /// The prefix sum: for each position on the map, the number of reachable cells before it in
    /// reading order. An extra last element holds the total.
    cells_before: Vec<u32>,
    size: Size,
}

impl ReachableCells {
    #[inline]
    pub(super) fn new(track: &Track) -> Self {
        let times = track.times();
        let mut cells = Vec::new();
        let mut cells_before = Vec::with_capacity(track.size().area() + 1);
        for ((at, &from_start), &to_end) in times.from_start.cells().zip(&times.to_end) {
            cells_before.push(cells.len() as u32);
            if to_end != NEVER {
                cells.push(TrackCell {
                    at,
                    time_left: track.honest_time() as i32 - from_start as i32,
                    to_end: to_end as i32,
                });
            }
        }
        cells_before.push(cells.len() as u32);
        Self {
            cells,
            cells_before,
            size: track.size(),
        }
    }

    /// The index in `cells` of the first reachable cell at or after `at`. The column may be one
    /// past the end of the row.
    #[inline(always)]
    pub(super) fn index_of(&self, at: Coordinates) -> usize {
        self.cells_before[at.row as usize * self.size.cols + at.col as usize] as usize
    }

    /// The rows of the map within `radius` of `centre`.
    #[inline(always)]
    pub(super) fn rows_around(&self, centre: Coordinates, radius: i32) -> Range<i32> {
        (centre.row - radius).max(0)..(centre.row + radius + 1).min(self.size.rows as i32)
    }

    /// The range of `cells` that lies in `row` and within Manhattan distance `radius` of `centre`.
    #[inline(always)]
    pub(super) fn near(&self, centre: Coordinates, radius: i32, row: i32) -> Range<usize> {
        let reach = radius - (row - centre.row).abs();
        let first = Coordinates::new(row, (centre.col - reach).max(0));
        let end = Coordinates::new(row, (centre.col + reach + 1).min(self.size.cols as i32));
        self.index_of(first)..self.index_of(end)
    }
}
