//! The track cells that a cheat can use, in reading order, without the walls between them.
//!
//! Half of a diamond is walls, and which half cannot be predicted. In this list, the cells of one
//! row of a diamond are one slice.

use alloc::vec::Vec;
use core::ops::Range;

use crate::geometry::{Coordinates, Size};
use crate::race::Track;
use crate::race::times::NEVER;

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) at: Coordinates,
    /// The honest time less the steps from the start.
    time_left: i32,
    to_end: i32,
}

impl Entry {
    /// What a cheat from here to `end` would save if it took no time.
    #[inline(always)]
    pub(super) fn gain(self, end: Self) -> i32 {
        self.time_left - end.to_end
    }

    /// The same cell, if every cheat from it or to it gained `steps` less.
    #[inline(always)]
    pub(super) fn delayed(self, steps: i32) -> Self {
        Self {
            time_left: self.time_left - steps,
            to_end: self.to_end + steps,
            ..self
        }
    }

    /// No cheat from here gains more than this.
    pub(super) fn time_left(self) -> i32 {
        self.time_left
    }
}

#[derive(Clone)]
pub(super) struct Roster {
    pub(super) entries: Vec<Entry>,
    /// For each cell of the map, and for one past the last, the entries before it.
    before: Vec<u32>,
    size: Size,
}

impl Roster {
    pub(super) fn new(track: &Track) -> Self {
        let times = track.times();
        let (mut entries, mut before) = (Vec::new(), Vec::with_capacity(track.size().area() + 1));
        for ((at, &from_start), &to_end) in times.from_start.cells().zip(&times.to_end) {
            before.push(entries.len() as u32);
            if to_end != NEVER {
                entries.push(Entry {
                    at,
                    time_left: track.honest_time() as i32 - from_start as i32,
                    to_end: to_end as i32,
                });
            }
        }
        before.push(entries.len() as u32);
        Self {
            entries,
            before,
            size: track.size(),
        }
    }

    /// The entries before the cell `at`.
    #[inline(always)]
    pub(super) fn index_of(&self, at: Coordinates) -> usize {
        self.before[at.row as usize * self.size.cols + at.col as usize] as usize
    }

    /// The rows of the map within `radius` of `centre`.
    #[inline(always)]
    pub(super) fn rows_around(&self, centre: Coordinates, radius: i32) -> Range<i32> {
        (centre.row - radius).max(0)..(centre.row + radius + 1).min(self.size.rows as i32)
    }

    /// The indices of the entries of `row` within `radius` of `centre`.
    #[inline(always)]
    pub(super) fn near(&self, centre: Coordinates, radius: i32, row: i32) -> Range<usize> {
        let reach = radius - (row - centre.row).abs();
        let first = Coordinates::new(row, (centre.col - reach).max(0));
        let end = Coordinates::new(row, (centre.col + reach + 1).min(self.size.cols as i32));
        self.index_of(first)..self.index_of(end)
    }
}
