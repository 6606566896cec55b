//! Finds out early that the targets of a search are sealed off.
//!
//! A* learns that there is no path only when it has expanded everything on the start's side, which
//! may be the whole map. So a breadth-first flood spreads from the targets at the same time, at a
//! quarter of the pace. If it runs dry before it meets the search, there is no path.

use alloc::vec::Vec;
use core::mem;

use super::occupancy::{Occupancy, Occupied};
use super::search::Search;
use crate::geometry::Coordinates;
use crate::search::terrain::cost::Cost;

#[derive(Default)]
pub(super) struct Flood {
    /// The cells that have been flooded, in order.
    pub(super) cells: Vec<Coordinates>,
    /// The number of those whose neighbours have been flooded too.
    done: usize,
    has_met_search: bool,
}

impl Flood {
    /// Spreads from up to `count` more cells, and returns whether the flood has run dry. The search
    /// must have expanded its start and settled those offers.
    pub(super) fn runs_dry<C: Cost>(
        &mut self,
        search: &mut Search<'_, C>,
        occupied: Occupancy<'_>,
        targets: &[Coordinates],
        count: usize,
    ) -> bool {
        let (weights, pages, end) = (search.weights, &mut search.pages, self.done + count);
        // Walls never leave a diagonal step as the only way to a cell, but other units can.
        let stride = if occupied.is_some() { 1 } else { 2 };
        if self.cells.is_empty() {
            self.cells.extend(targets);
        }
        while self.done < end.min(self.cells.len()) && !self.has_met_search {
            let at = self.cells[self.done];
            let slot = pages.slot(at);
            let around = weights.neighbours_of(at, weights.index(at));
            let is_open = |way: usize| weights.at(around[way]) < f32::INFINITY;
            // A step between two open cells is legal in both directions or in neither.
            for way in (0..8)
                .step_by(stride)
                .filter(|&way| weights.allows(way, is_open))
            {
                let to = weights.position(around[way]);
                let next = pages.slot_near(to, at, slot);
                self.has_met_search |= pages.is_seen(next);
                if !mem::replace(&mut pages.marks[next].is_flooded, true)
                    && !occupied.is_occupied(to)
                {
                    self.cells.push(to);
                }
            }
            self.done += 1;
        }
        !self.has_met_search && self.done == self.cells.len()
    }
}
