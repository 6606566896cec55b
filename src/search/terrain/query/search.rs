//! The steps of Dijkstra's algorithm and A* on a terrain, from which each caller builds its loop.
//!
//! The caller takes a cell from the queue. [`Search::expand`] makes an *offer* to each neighbour
//! that it can reach more cheaply than before. [`Search::settle`] records those offers and queues
//! the neighbours. Settling the offers of several cells together spares the processor a mispredicted
//! branch for each cell.
//!
//! A cell whose cost improves is queued again, so the caller must skip those that it has expanded.

use alloc::vec::Vec;
use core::mem;

use super::frontier::Frontier;
use super::occupancy::IsOccupied;
use super::pages::{Pages, Progress};
use crate::geometry::{Coordinates, Direction8};
use crate::search::Path;
use crate::search::terrain::cost::{Cost, Exact};
use crate::search::terrain::weights::{Step, Weights, step_cost};

/// The most offers that can wait to be settled.
const OFFERS: usize = 64;

/// The map and the limits of a search.
#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    pub(super) weights: &'a Weights,
    pub(super) max_cost: f64,
    pub(super) max_visits: usize,
}

/// The cost of a path to a cell, the slot of that cell, and the direction of the last step.
type Offer<C> = (C, u32, Direction8);

#[derive(Clone)]
pub(super) struct Search<'a, C: Cost> {
    pub(super) weights: &'a Weights,
    pub(super) pages: Pages<C>,
    pub(super) frontier: Frontier<C>,
    offers: [Offer<C>; OFFERS],
    /// The number of `offers` that are waiting to be settled.
    waiting: usize,
}

impl<'a, C: Cost> Search<'a, C> {
    /// Starts at `from`, which has the given `priority`. The queue's buckets are 2^`width` wide.
    pub(super) fn new(weights: &'a Weights, from: Coordinates, priority: C, width: i32) -> Self {
        let mut search = Self {
            weights,
            pages: Pages::new(weights.grid.size(), from),
            frontier: Frontier::new(width, priority),
            offers: [(C::of(0.0), 0, Direction8::Up); OFFERS],
            waiting: 0,
        };
        let start = search.pages.slot(from);
        search.pages.costs[start] = C::of(0.0);
        search.frontier.push(priority, start);
        search
    }

    /// Whether the offers must be settled before another cell is expanded.
    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.waiting > OFFERS - 8
    }

    /// Makes an offer for each step from the cell `at`, which is in `slot`, that `is_better`, given
    /// the new and the old cost of its destination.
    #[inline(always)]
    pub(super) fn expand(
        &mut self,
        slot: usize,
        at: Coordinates,
        is_better: impl Fn(C, C) -> bool,
    ) {
        self.pages.marks[slot].progress = Progress::Expanded;
        let (pages, mut waiting) = (&mut self.pages, self.waiting);
        let own_cost = pages.costs[slot];
        // Every step is written down, and the next overwrites it unless it is legal and better.
        pages.for_each_step(self.weights, (slot, at), |_, step| {
            let cost = own_cost + C::of(step.cost);
            self.offers[waiting % OFFERS] = (cost, step.to as u32, step.way);
            waiting += usize::from(step.is_allowed & is_better(cost, step.old_cost));
        });
        self.waiting = waiting;
    }

    /// Records the offers to cells that are not occupied, and queues those cells. Their priority is
    /// their cost plus their `estimate`.
    #[inline(always)]
    pub(super) fn settle(
        &mut self,
        is_occupied: IsOccupied<'_>,
        mut estimate: impl FnMut(Coordinates) -> f64,
    ) {
        // The queue gives out its newest cell first, so the earliest offers go in last.
        for &(cost, slot, way) in self.offers[..mem::take(&mut self.waiting)].iter().rev() {
            let (slot, at) = (slot as usize, self.pages.position(slot as usize));
            // The costs are compared again, because a cell may have had several offers.
            if cost < self.pages.costs[slot] && is_occupied.is_none_or(|test| !test(at)) {
                let marks = &mut self.pages.marks[slot];
                if marks.progress == Progress::Expanded {
                    marks.progress = Progress::Reopened;
                }
                (marks.arrival, self.pages.costs[slot]) = (way, cost);
                self.frontier.push(cost + C::of(estimate(at)), slot);
            }
        }
    }

    /// The path to the cell `at`, which has been seen, followed by a `last` step if there is one.
    pub(super) fn path_to(&self, mut at: Coordinates, last: Option<Step>) -> Path {
        let mut steps = Vec::with_capacity(32);
        steps.extend(last);
        while let Some(slot) = self.pages.find(at).filter(|_| at != self.pages.start) {
            let way = self.pages.marks[slot].arrival;
            let cost = step_cost(way as usize, self.weights.get(at));
            steps.push(Step { way, to: at, cost });
            at = self.weights.grid.wrap(at - way);
        }
        steps.reverse();
        let mut path = Path::at(at);
        for step in &steps {
            path.push(step.way, 1, step.to);
        }
        // A path has the same cost whichever numbers were used to find it, so that the cost which one
        // search reports can be the limit of another.
        let (cost, float_limit) = (total::<f64>(&steps), self.weights.float_limit());
        let exact = || total::<Exact>(&steps).max(float_limit);
        path.with_cost(|_| if cost <= float_limit { cost } else { exact() })
    }
}

fn total<C: Cost>(steps: &[Step]) -> f64 {
    let costs = steps.iter().map(|step| C::of(step.cost));
    costs.fold(C::of(0.0), C::add).value()
}
