//! Finds out early that the targets of a search are sealed off.
//!
//! A* learns that there is no path only when it has expanded everything on the start's side, which
//! may be the whole map. So a breadth-first flood spreads from the targets at the same time, at a
//! quarter of the pace. If it runs dry before it meets the search, there is no path.

use alloc::vec::Vec;
use core::mem;

use super::occupancy::IsOccupied;
use super::search::Search;
use crate::geometry::Coordinates;
use crate::search::terrain::cost::Cost;

/// The flood takes a turn after this many visits of the search. A short search never starts it.
pub(super) const VISITS_PER_TURN: usize = 512;

#[derive(Default)]
pub(super) struct Flood {
    /// The cells that have been flooded, in order.
    pub(super) cells: Vec<Coordinates>,
    /// The number of those whose neighbours have been flooded too.
    done: usize,
    has_met_search: bool,
}

impl Flood {
    /// Spreads for one turn, and returns whether the flood has run dry. The search must have expanded
    /// its start and settled those offers.
    pub(super) fn runs_dry<C: Cost>(
        &mut self,
        search: &mut Search<'_, C>,
        is_occupied: IsOccupied<'_>,
        targets: &[Coordinates],
    ) -> bool {
        if self.cells.is_empty() {
            self.cells.extend(targets);
        }
        let (weights, pages) = (search.weights, &mut search.pages);
        let end = self.done + VISITS_PER_TURN / 4;
        while self.done < end.min(self.cells.len()) && !self.has_met_search {
            let from = self.cells[self.done];
            let slot = pages.slot(from);
            // A step between two open cells is legal in both directions or in neither.
            pages.for_each_step(weights, (slot, from), |pages, step| {
                let (to, is_legal) = (step.to, step.is_allowed && step.cost.is_finite());
                if is_legal && !mem::replace(&mut pages.marks[to].is_flooded, true) {
                    self.has_met_search |= pages.is_seen(to);
                    let at = pages.position(to);
                    self.cells
                        .extend(is_occupied.is_none_or(|test| !test(at)).then_some(at));
                }
            });
            self.done += 1;
        }
        !self.has_met_search && self.done == self.cells.len()
    }
}
