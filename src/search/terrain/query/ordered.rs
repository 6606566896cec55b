//! Dijkstra's algorithm with a bucket queue, which still hands out cells in the order of their costs.
//!
//! No bucket is wider than the lightest weight, so no cell can lower the cost of another in its own
//! bucket. All the costs in a bucket are therefore final, and it can be taken out and sorted.

use alloc::vec::Vec;

use super::occupancy::IsOccupied;
use super::search::Search;
use crate::geometry::Coordinates;
use crate::search::terrain::cost::{Cost, exponent_of};
use crate::search::terrain::weights::Weights;

#[derive(Clone)]
pub(super) struct Ordered<'a, C: Cost> {
    pub(super) search: Search<'a, C>,
    /// The least cost that is over the limit.
    too_dear: C,
    /// The costs and slots that are left of the present bucket, with the cheapest last.
    bucket: Vec<(C, usize)>,
}

impl<'a, C: Cost> Ordered<'a, C> {
    /// Only the cells that cost at most `max_cost` are handed out.
    pub(super) fn new(weights: &'a Weights, from: Coordinates, max_cost: f64) -> Self {
        // Narrower buckets have fewer cells to sort.
        let width = exponent_of(weights.extremes.lightest(0)) - 2;
        Self {
            search: Search::new(weights, from, C::of(0.0), width),
            too_dear: C::of(max_cost.next_up()),
            bucket: Vec::with_capacity(64),
        }
    }

    /// Expands the cheapest cell that is left, and returns it with its cost.
    #[inline(always)]
    pub(super) fn next(&mut self, is_occupied: IsOccupied<'_>) -> Option<(Coordinates, f64)> {
        let (search, bucket) = (&mut self.search, &mut self.bucket);
        if bucket.is_empty() || search.is_full() {
            search.settle(is_occupied, |_| 0.0);
        }
        if bucket.is_empty() {
            while bucket.is_empty() || search.frontier.has_ties() {
                let slot = search.frontier.pop()?;
                if !search.pages.is_expanded(slot) {
                    bucket.push((search.pages.costs[slot], slot));
                }
            }
            bucket.sort_unstable_by(|a, b| b.partial_cmp(a).expect("no cost is NaN"));
            bucket.dedup();
        }
        let (cost, slot) = bucket.pop()?;
        let at = search.pages.position(slot);
        search.expand(slot, at, |new, old| (new < old) & (new < self.too_dear));
        Some((at, cost.value()))
    }

    /// The cost of `at`, if that cell has been handed out.
    pub(super) fn cost_to(&self, at: Coordinates) -> Option<f64> {
        let (pages, slot) = (&self.search.pages, self.search.pages.find(at)?);
        pages.is_expanded(slot).then(|| pages.costs[slot].value())
    }
}
