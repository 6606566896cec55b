//! Dijkstra's algorithm on a terrain, as an iterator.

use alloc::boxed::Box;
use core::fmt;
use core::iter::FusedIterator;

use super::occupancy::Occupancy;
use super::ordered::Ordered;
use super::search::Rules;
use crate::geometry::Coordinates;
use crate::search::Path;
use crate::search::terrain::cost::Exact;

/// An iterator over the cells that a unit can reach and their costs, cheapest first. Made by
/// [`Query::explore`](super::Query::explore).
///
/// Cells of equal cost come in an unspecified order, which is the same on every run. To ask for a
/// path after a loop, iterate over [`by_ref`](Iterator::by_ref).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Reach<'a, O = ()> {
    occupied: Occupancy<O>,
    max_cost: f64,
    pub(super) visits_left: usize,
    /// The search that yields the cells whose costs are at most `float_limit`.
    quick: Ordered<'a, f64>,
    float_limit: f64,
    /// The search that takes over beyond that. It starts again from the beginning, and skips the
    /// cells that have been yielded.
    exact: Option<Box<Ordered<'a, Exact>>>,
}

impl<'a, O> Reach<'a, O> {
    pub(super) fn new(rules: Rules<'a>, occupied: Occupancy<O>, from: Coordinates) -> Self {
        let (max_cost, float_limit) = (rules.max_cost, rules.weights.float_limit());
        let can_start = rules.weights.grid.contains(from) && max_cost >= 0.0;
        // Only the exact search can tell what is within a very high limit.
        let quick_limit = if max_cost <= float_limit {
            max_cost
        } else {
            f64::INFINITY
        };
        Self {
            occupied,
            max_cost,
            visits_left: if can_start { rules.max_visits } else { 0 },
            quick: Ordered::new(rules.weights, from, quick_limit),
            float_limit,
            exact: None,
        }
    }

    /// A cheapest path to `at`, or `None` if that cell has not been yielded.
    #[must_use]
    pub fn path_to(&self, at: Coordinates) -> Option<Path> {
        let quick_cost = self.quick.cost_to(at);
        if quick_cost.is_some_and(|cost| cost <= self.float_limit) {
            return Some(self.quick.search.path_to(at, None));
        }
        let exact = self.exact.as_ref()?;
        exact.cost_to(at).map(|_| exact.search.path_to(at, None))
    }

    #[inline]
    fn visit(&mut self) -> Option<(Coordinates, f64)> {
        let (quick, is_occupied) = (&mut self.quick, |at| self.occupied.contains(at));
        if self.exact.is_none() {
            let (at, cost) = quick.next(Some(&is_occupied))?;
            if cost <= self.float_limit {
                return Some((at, cost));
            }
        }
        let (weights, from) = (quick.search.weights, quick.search.pages.start);
        let start = || Box::new(Ordered::new(weights, from, self.max_cost));
        let exact = self.exact.get_or_insert_with(start);
        loop {
            let (at, cost) = exact.next(Some(&is_occupied))?;
            if quick.cost_to(at).is_none_or(|cost| cost > self.float_limit) {
                // The costs must not fall, even if rounding made the last one in floats too high.
                return Some((at, cost.max(self.float_limit)));
            }
        }
    }
}

impl<O> Iterator for Reach<'_, O> {
    type Item = (Coordinates, f64);

    fn next(&mut self) -> Option<(Coordinates, f64)> {
        let visits_left = self.visits_left.checked_sub(1)?;
        self.visit().inspect(|_| self.visits_left = visits_left)
    }
}

impl<O> FusedIterator for Reach<'_, O> {}

impl<O> fmt::Debug for Reach<'_, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reach")
            .field("from", &self.quick.search.pages.start)
            .finish_non_exhaustive()
    }
}
