//! Dijkstra's algorithm on a terrain, as an iterator.

use alloc::boxed::Box;
use core::fmt;
use core::iter::FusedIterator;

use super::occupancy::Occupied;
use super::ordered::Ordered;
use super::search::Rules;
use crate::geometry::Coordinates;
use crate::search::Path;
use crate::search::terrain::cost::{Cost, Exact};

/// An iterator over the cells that a unit can reach and their costs, cheapest first. Made by
/// [`Query::explore`](super::Query::explore).
///
/// Cells of equal cost come in an unspecified order, which is the same on every run. To ask for a
/// path after a loop, iterate over [`by_ref`](Iterator::by_ref).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Reach<'a, O = ()> {
    rules: Rules<'a>,
    occupied: O,
    /// The search in floats. The cells that it has expanded are those that it has yielded.
    quick: Ordered<'a, f64>,
    /// The search that takes over when the costs grow too large for floats. It starts again from the
    /// beginning, and skips the cells that have been yielded.
    exact: Option<Box<Ordered<'a, Exact>>>,
    /// The cost of the last cell that was yielded.
    last_cost: f64,
    visits_left: usize,
}

#[expect(private_bounds, reason = "only `avoiding` makes such types")]
impl<'a, O: Occupied> Reach<'a, O> {
    pub(super) fn new(rules: Rules<'a>, occupied: O, from: Coordinates) -> Self {
        let can_start = rules.weights.grid.size().contains(from) && rules.max_cost >= 0.0;
        let from = if can_start { from } else { Coordinates::ORIGIN };
        Self {
            rules,
            occupied,
            quick: Ordered::new(
                rules.weights,
                from,
                if can_start { rules.max_cost } else { 0.0 },
            ),
            exact: None,
            last_cost: 0.0,
            visits_left: if can_start { rules.max_visits } else { 0 },
        }
    }

    /// A cheapest path to `at`, or `None` if that cell has not been yielded.
    #[must_use]
    pub fn path_to(&self, at: Coordinates) -> Option<Path> {
        match &self.exact {
            _ if self.quick.has_expanded(at) => Some(self.quick.search.path_to(at, None)),
            Some(exact) if exact.has_expanded(at) => Some(exact.search.path_to(at, None)),
            _ => None,
        }
    }

    #[inline]
    fn visit(&mut self) -> Option<(Coordinates, f64)> {
        let (rules, quick) = (self.rules, &mut self.quick);
        let occupied = self.occupied.occupancy();
        if self.exact.is_none() {
            let visit = quick.next(occupied)?;
            if !quick.search.is_blurred(visit.cost) {
                quick.search.expand(visit, 1.0);
                return Some((visit.at, visit.cost));
            }
        }
        let start = || {
            Box::new(Ordered::new(
                rules.weights,
                quick.search.pages.start,
                rules.max_cost,
            ))
        };
        let exact = self.exact.get_or_insert_with(start);
        loop {
            let visit = exact.next(occupied)?;
            exact.search.expand(visit, 1.0);
            if !quick.has_expanded(visit.at) {
                // Rounding may have made the last cost in floats a little too high.
                return Some((visit.at, visit.cost.value().max(self.last_cost)));
            }
        }
    }
}

impl<O: Occupied> Iterator for Reach<'_, O> {
    type Item = (Coordinates, f64);

    #[inline]
    fn next(&mut self) -> Option<(Coordinates, f64)> {
        let visits_left = self.visits_left.checked_sub(1)?;
        // The iterator is finished for good unless a cell is found.
        self.visits_left = 0;
        let (at, cost) = self.visit()?;
        (self.visits_left, self.last_cost) = (visits_left, cost);
        Some((at, cost))
    }
}

impl<O: Occupied> FusedIterator for Reach<'_, O> {}

impl<O> fmt::Debug for Reach<'_, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reach")
            .field("from", &self.quick.search.pages.start)
            .field("last_cost", &self.last_cost)
            .finish_non_exhaustive()
    }
}
