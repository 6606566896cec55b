//! The steps of Dijkstra's algorithm and A* on a terrain, from which each caller builds its loop.
//!
//! [`Search::pop`] takes a cell from the queue. [`Search::expand`] makes an *offer* to each neighbour
//! that it can reach more cheaply than before. [`Search::settle`] records those offers and queues
//! the neighbours. Settling the offers of several cells together spares the processor a mispredicted
//! branch for each cell.
//!
//! A cell whose cost improves is queued again, and its stale entry is skipped when it comes out.

use alloc::vec::Vec;
use core::mem;

use super::frontier::Frontier;
use super::occupancy::{Occupancy, Occupied};
use super::pages::{PAGE_SIDE, Pages, Progress};
use crate::geometry::{Coordinates, Direction8};
use crate::search::terrain::cost::{BLURRED, Cost, power_of_two};
use crate::search::terrain::weights::{Step, Weights, step_cost};
use crate::search::{Diagonals, Path};

/// The most offers that can wait to be settled.
const OFFERS: usize = 64;

/// The map and the limits of a search.
#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    pub(super) weights: &'a Weights,
    pub(super) max_cost: f64,
    pub(super) max_visits: usize,
}

/// A cell that has come out of the queue, and the cost of the cheapest path to it so far.
#[derive(Clone, Copy)]
pub(super) struct Visit<C> {
    pub(super) slot: usize,
    pub(super) at: Coordinates,
    pub(super) cost: C,
}

/// A path to the cell in `slot`, whose last step is in the direction `way`.
#[derive(Clone, Copy)]
struct Offer<C> {
    cost: C,
    slot: u32,
    way: Direction8,
}

#[derive(Clone)]
pub(super) struct Search<'a, C: Cost> {
    pub(super) weights: &'a Weights,
    pub(super) pages: Pages<C>,
    pub(super) frontier: Frontier<C>,
    /// The lightest weight of any cell that has been expanded.
    lightest: f32,
    offers: [Offer<C>; OFFERS],
    /// No offer is made that costs this much. It is infinite at first.
    pub(super) too_dear: C,
    /// The number of `offers` that are waiting to be settled.
    waiting: usize,
}

impl<'a, C: Cost> Search<'a, C> {
    /// Starts at `from`, which has the given `priority`. The queue's buckets are 2^`width` wide.
    pub(super) fn new(weights: &'a Weights, from: Coordinates, priority: C, width: i32) -> Self {
        let (mut pages, mut frontier) = (Pages::new(from), Frontier::new(width, priority));
        let start = pages.slot(from);
        pages.costs[start] = C::of(0.0);
        frontier.push(priority, start);
        let offers = [Offer {
            cost: C::of(0.0),
            slot: 0,
            way: Direction8::Up,
        }; OFFERS];
        Self {
            weights,
            pages,
            frontier,
            lightest: f32::MAX,
            offers,
            too_dear: C::of(f64::INFINITY),
            waiting: 0,
        }
    }

    /// Takes an entry with the least key from the queue. The inner result is `None` if it is stale.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Option<Visit<C>>> {
        let slot = self.frontier.pop()?;
        Some((!self.pages.is_expanded(slot)).then(|| self.visit(slot)))
    }

    #[inline(always)]
    pub(super) fn visit(&self, slot: usize) -> Visit<C> {
        Visit {
            slot,
            at: self.pages.position(slot),
            cost: self.pages.costs[slot],
        }
    }

    /// Whether an `f64` as large as `priority` would lose most of a step into the lightest cell that
    /// has been expanded.
    #[inline(always)]
    pub(super) fn is_blurred(&self, priority: f64) -> bool {
        priority > f64::from(self.lightest) * power_of_two(BLURRED)
    }

    /// Whether the offers must be settled before another cell is expanded.
    #[inline(always)]
    pub(super) fn is_full(&self) -> bool {
        self.waiting > OFFERS - 8
    }

    /// Makes an offer for each step from a cell that costs less than `margin` times the old cost of
    /// its destination.
    #[inline(always)]
    pub(super) fn expand(&mut self, Visit { slot, at, cost }: Visit<C>, margin: f64) {
        let (weights, size) = (self.weights, self.weights.grid.size());
        self.pages.marks[slot].progress = Progress::Expanded;
        let own_weight = weights.get(at);
        self.lightest = if own_weight < self.lightest {
            own_weight
        } else {
            self.lightest
        };

        // Every step is written down, and the next overwrites it unless it is legal and cheaper.
        let mut waiting = self.waiting;
        let mut offer =
            |way: Direction8, slot: usize, step_cost: f64, old_cost: C, is_legal: bool| {
                let cost = cost + C::of(step_cost);
                self.offers[waiting % OFFERS] = Offer {
                    cost,
                    slot: slot as u32,
                    way,
                };
                waiting += usize::from(
                    is_legal & (cost < old_cost.with_margin(margin)) & (cost < self.too_dear),
                );
            };
        if Pages::<C>::is_interior(slot) & size.is_interior(at) {
            let index = weights.index(at);
            let around = neighbours(weights.grid.as_slice(), index, size.cols);
            let costs = neighbours(&self.pages.costs, slot, PAGE_SIDE as usize);
            let mut step = |way: usize, is_legal| {
                let direction = Direction8::ALL[way];
                let to = Pages::<C>::beside(slot, direction);
                offer(
                    direction,
                    to,
                    step_cost(way, around[way]),
                    costs[way],
                    is_legal,
                );
            };
            // A step into a wall needs no test, because it costs infinity and so is never cheaper.
            for way in [0, 2, 4, 6] {
                step(way, true);
            }
            if weights.diagonals != Diagonals::Never {
                let is_open = |way: usize| around[way % 8] < f32::INFINITY;
                for way in [1, 3, 5, 7] {
                    step(
                        way,
                        weights
                            .diagonals
                            .allows(true, [is_open(way - 1), is_open(way + 1)]),
                    );
                }
            }
        } else {
            for step in weights.steps(at) {
                let to = self.pages.slot_near(step.to, at, slot);
                offer(step.way, to, step.cost, self.pages.costs[to], true);
            }
        }
        self.waiting = waiting;
    }

    /// Records the offers to cells that are not occupied, and queues those cells. Their priority is
    /// their cost plus their `estimate`.
    #[inline(always)]
    pub(super) fn settle(
        &mut self,
        occupied: Occupancy<'_>,
        mut estimate: impl FnMut(Coordinates) -> C,
    ) {
        // The first cell that was expanded came from the top of its bucket, and so must its offers.
        for &Offer { cost, slot, way } in self.offers[..mem::take(&mut self.waiting)].iter().rev() {
            let old = self.visit(slot as usize);
            // The costs are compared again, because a cell may have had several offers.
            if cost < old.cost && !occupied.is_occupied(old.at) {
                let marks = &mut self.pages.marks[old.slot];
                if marks.progress == Progress::Expanded {
                    marks.progress = Progress::Reopened;
                }
                (marks.arrival, self.pages.costs[old.slot]) = (way, cost);
                self.frontier.push(cost + estimate(old.at), old.slot);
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
        let (mut path, mut total) = (Path::at(at), C::of(0.0));
        for step in steps.into_iter().rev() {
            path.push(step.way, 1, step.to);
            total = total + C::of(step.cost);
        }
        path.with_cost(|_| total.value())
    }
}

/// The eight cells around the one at `index`, by direction number. It must not be on an edge of the
/// rows, which are `stride` long.
#[inline(always)]
fn neighbours<T: Copy>(cells: &[T], index: usize, stride: usize) -> [T; 8] {
    let three = |middle: usize| {
        *cells[middle - 1..]
            .first_chunk::<3>()
            .expect("it is not on an edge")
    };
    let (above, row, below) = (three(index - stride), three(index), three(index + stride));
    [
        above[1], above[2], row[2], below[2], below[1], below[0], row[0], above[0],
    ]
}
