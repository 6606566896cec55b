//! The steps of Dijkstra's algorithm and A* on a terrain. Each caller writes its own loop, in which
//! it takes the [`next`](Search::next) cell and [expands](Search::expand) it.
//!
//! A cell whose cost improves is queued again, and its stale entry is skipped when it comes out.

use alloc::vec::Vec;

use super::frontier::Frontier;
use super::pages::Pages;
use crate::fast::set_bits;
use crate::geometry::{Coordinates, Direction8};
use crate::search::terrain::cost::{Cost, power_of_two};
use crate::search::terrain::weights::{Step, Weights, step_cost};
use crate::search::{Diagonals, Path};

/// A width of buckets so small that the queue keeps the exact order of its priorities.
pub(super) const UNROUNDED: i32 = -300;

/// The map and the limits of a search.
#[derive(Clone, Copy)]
pub(super) struct Rules<'a> {
    pub(super) weights: &'a Weights,
    pub(super) max_cost: f64,
    pub(super) max_visits: usize,
}

/// Tells which cells are occupied, if any can be.
pub(super) type Occupancy<'a> = Option<&'a dyn Fn(Coordinates) -> bool>;

/// A cell that has come out of the queue, and the cost of the cheapest path to it so far.
#[derive(Clone, Copy)]
pub(super) struct Visit<C> {
    pub(super) slot: usize,
    pub(super) at: Coordinates,
    pub(super) cost: C,
}

#[derive(Clone)]
pub(super) struct Search<'a, C: Cost> {
    pub(super) weights: &'a Weights,
    pub(super) pages: Pages<C>,
    pub(super) frontier: Frontier<C>,
    /// The lightest weight of any cell that has been expanded.
    lightest: f32,
}

impl<'a, C: Cost> Search<'a, C> {
    /// Starts at `from`, which has the given `priority`. The queue's buckets are 2^`width` wide.
    pub(super) fn new(weights: &'a Weights, from: Coordinates, priority: C, width: i32) -> Self {
        let (mut pages, mut frontier) = (Pages::new(from), Frontier::new(width, priority));
        let start = pages.slot(from);
        pages.costs[start] = C::of(0.0);
        frontier.push(priority, start);
        Self {
            weights,
            pages,
            frontier,
            lightest: f32::MAX,
        }
    }

    /// Takes the cell with the least priority from the queue.
    #[inline(always)]
    pub(super) fn next(&mut self) -> Option<Visit<C>> {
        loop {
            let slot = self.frontier.pop()?;
            if !self.pages.marks[slot].is_expanded {
                let (at, cost) = (self.pages.position(slot), self.pages.costs[slot]);
                return Some(Visit { slot, at, cost });
            }
        }
    }

    /// Whether an `f64` as large as `priority` would lose most of a step into the lightest cell that
    /// has been expanded.
    #[inline(always)]
    pub(super) fn is_blurred(&self, priority: f64) -> bool {
        priority > f64::from(self.lightest) * power_of_two(40)
    }

    /// Tries each step from a cell, and queues the neighbours to which it is the cheapest way so
    /// far. Their priority is their cost plus their `estimate`. A step counts as cheaper only if it
    /// costs less than `margin` times the old cost.
    #[inline(always)]
    pub(super) fn expand(
        &mut self,
        visit: Visit<C>,
        is_occupied: Occupancy<'_>,
        margin: f64,
        mut estimate: impl FnMut(Coordinates) -> C,
    ) {
        let marks = &mut self.pages.marks[visit.slot];
        (marks.is_expanded, marks.is_visited) = (true, true);
        let own_weight = self.weights.get(visit.at);
        self.lightest = if own_weight < self.lightest {
            own_weight
        } else {
            self.lightest
        };

        let (around, cheaper) = match self.weights.diagonals {
            Diagonals::Never => self.cheaper_steps::<2>(visit, margin),
            _ => self.cheaper_steps::<1>(visit, margin),
        };
        for way in set_bits(cheaper).map(|way| way as usize % 8) {
            let slot = around.slots[way];
            let (at, total) = (
                self.pages.position(slot),
                visit.cost + C::of(step_cost(way, around.weights[way])),
            );
            // The costs are compared again, as two directions on a tiny torus can lead to one cell.
            if total < self.pages.costs[slot]
                && !is_occupied.is_some_and(|is_occupied| is_occupied(at))
            {
                let marks = &mut self.pages.marks[slot];
                (marks.arrival, marks.is_expanded) = (Direction8::ALL[way], false);
                self.pages.costs[slot] = total;
                self.frontier.push(total + estimate(at), slot);
            }
        }
    }

    /// The neighbours of a cell, and a bit for the direction number of each legal step that improves
    /// one of their costs. It has no branch for the processor to mispredict.
    #[inline(always)]
    fn cheaper_steps<const STRIDE: usize>(
        &mut self,
        visit: Visit<C>,
        margin: f64,
    ) -> (Around, u64) {
        let around = self.around::<STRIDE>(visit.slot, visit.at);
        let bits = for_ways::<STRIDE, _>(|way| {
            // The destination counts as open, because a step into a wall costs infinity and so
            // fails the comparison.
            let is_open = |other: usize| other == way || around.weights[other].is_finite();
            let total = visit.cost + C::of(step_cost(way, around.weights[way]));
            let is_cheaper = total < self.pages.costs[around.slots[way]].with_margin(margin);
            u64::from(self.weights.allows(way, is_open) & is_cheaper) << way
        });
        (around, bits.into_iter().sum())
    }

    /// Looks at the neighbours of the cell `at`, which is in `slot`. `STRIDE` is the gap between the
    /// direction numbers that are looked at: 1 for all eight, or 2 for the four straight ones.
    #[inline(always)]
    pub(super) fn around<const STRIDE: usize>(&mut self, slot: usize, at: Coordinates) -> Around {
        let (weights, size) = (self.weights, self.weights.grid.size());
        let indices = weights.neighbours_of(at, at.row as usize * size.cols + at.col as usize);
        // Away from the edges of the page and the map, the neighbours' slots are at fixed offsets.
        let slots = if Pages::<C>::is_interior(slot) & size.is_interior(at) {
            for_ways::<STRIDE, _>(|way| Pages::<C>::beside(slot, Direction8::ALL[way]))
        } else {
            let next = |way: usize| weights.surface.step(at, Direction8::ALL[way]);
            for_ways::<STRIDE, _>(|way| next(way).map_or(slot, |at| self.pages.slot(at)))
        };
        let weights = for_ways::<STRIDE, _>(|way| weights.at(indices[way]));
        Around { weights, slots }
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

/// The neighbours of a cell, by direction number. One beyond the edge of the map is a wall.
pub(super) struct Around {
    pub(super) weights: [f32; 8],
    pub(super) slots: [usize; 8],
}

/// Calls `value` for every `STRIDE`th direction number, and leaves the other entries at their
/// default.
#[inline(always)]
fn for_ways<const STRIDE: usize, T: Copy + Default>(mut value: impl FnMut(usize) -> T) -> [T; 8] {
    let mut values = [T::default(); 8];
    for number in 0..8 / STRIDE {
        values[number * STRIDE] = value(number * STRIDE);
    }
    values
}
