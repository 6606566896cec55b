//! Dijkstra's algorithm with a bucket queue, which still hands out cells in the order of their costs.
//!
//! No bucket is wider than the lightest weight, so no cell can lower the cost of another in its own
//! bucket. All the costs in a bucket are therefore final, and it can be taken out and sorted.

use alloc::vec::Vec;

use super::occupancy::Occupancy;
use super::search::{Search, Visit};
use crate::geometry::Coordinates;
use crate::search::terrain::cost::Cost;
use crate::search::terrain::weights::Weights;

#[derive(Clone)]
pub(super) struct Ordered<'a, C: Cost> {
    pub(super) search: Search<'a, C>,
    /// The costs and slots that are left of the present bucket, with the cheapest last.
    bucket: Vec<(C, u32)>,
}

impl<'a, C: Cost> Ordered<'a, C> {
    /// Only the cells that cost at most `max_cost` are handed out.
    pub(super) fn new(weights: &'a Weights, from: Coordinates, max_cost: f64) -> Self {
        // Narrower buckets have fewer cells to sort.
        let width = weights.extremes.lightest_exponent(0) - 2;
        let mut search = Search::new(weights, from, C::of(0.0), width);
        search.too_dear = C::of(max_cost.next_up());
        Self {
            search,
            bucket: Vec::with_capacity(64),
        }
    }

    /// The cheapest cell that has not been handed out. Expand it before asking for another.
    #[inline(always)]
    pub(super) fn next(&mut self, occupied: Occupancy<'_>) -> Option<Visit<C>> {
        let (search, bucket) = (&mut self.search, &mut self.bucket);
        if bucket.is_empty() || search.is_full() {
            search.settle(occupied, |_| C::of(0.0));
        }
        if bucket.is_empty() {
            while bucket.is_empty() || search.frontier.has_ties() {
                if let Some(visit) = search.pop()? {
                    bucket.push((visit.cost, visit.slot as u32));
                }
            }
            bucket.sort_unstable_by(|a, b| b.partial_cmp(a).expect("no cost is NaN"));
            bucket.dedup();
        }
        bucket.pop().map(|(_, slot)| search.visit(slot as usize))
    }

    /// Whether `at` has been handed out and expanded.
    pub(super) fn has_expanded(&self, at: Coordinates) -> bool {
        let (pages, size) = (&self.search.pages, self.search.weights.grid.size());
        size.contains(at) && pages.find(at).is_some_and(|slot| pages.is_expanded(slot))
    }
}
