//! Finds out early that the targets of a search are sealed off.
//!
//! A* learns that there is no path only when it has expanded everything on the start's side, which
//! may be the whole map. So a breadth-first flood spreads from the targets at the same time, at a
//! quarter of the pace. If it runs dry before it meets the search, there is no path.

use alloc::vec::Vec;
use core::mem;

use super::search::{Occupancy, Search};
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
    /// must have expanded its start.
    pub(super) fn runs_dry<C: Cost>(
        &mut self,
        search: &mut Search<'_, C>,
        is_occupied: Occupancy<'_>,
        targets: &[Coordinates],
        count: usize,
    ) -> bool {
        if self.cells.is_empty() {
            self.cells.extend(targets);
        }
        for _ in 0..count {
            let Some(&at) = self.cells.get(self.done).filter(|_| !self.has_met_search) else {
                break;
            };
            self.done += 1;
            let slot = search.pages.slot(at);
            self.has_met_search |= search.pages.is_seen(slot);
            // A step between two open cells is legal in both directions or in neither.
            let around = search.around::<1>(slot, at);
            let is_legal = |&way: &usize| {
                search
                    .weights
                    .allows(way, |way| around.weights[way].is_finite())
            };
            for slot in (0..8).filter(is_legal).map(|way| around.slots[way]) {
                self.has_met_search |= search.pages.is_seen(slot);
                if !mem::replace(&mut search.pages.marks[slot].is_flooded, true) {
                    let at = search.pages.position(slot);
                    self.cells
                        .extend(Some(at).filter(|&at| !is_occupied.is_some_and(|test| test(at))));
                }
            }
        }
        !self.has_met_search && self.done == self.cells.len()
    }
}
