//! Dijkstra's algorithm and A*, shared by `explore`, `cheapest` and `all_cheapest`.
//!
//! The engine provides the steps of the textbook algorithm, and each caller writes its own loop:
//!
//! - [`Engine::next_to_expand`] takes the queued state with the least cost plus heuristic estimate.
//!   For Dijkstra's algorithm, the estimate is always 0.
//! - The caller *expands* that state by listing its moves, and [`Engine::follow`] works out where
//!   each move leads and at what total cost.
//! - [`Engine::relax`] checks whether that is the cheapest route to the new state so far. If so, it
//!   records the cost and the parent in the [table](super::table), and adds the state to the
//!   [queue](super::queue).
//!
//! The queue has no decrease-key operation. A state whose cost improves is queued again, and its
//! stale entry is skipped when it comes out (lazy deletion).

use core::mem;

use super::State;
use super::queue::Queue;
use super::table::{Slot, Table};
use crate::geometry::Rect;
use crate::search::NoRouteError;

/// A state, its slot in the table, and the cost of a route to it.
#[derive(Clone, Copy)]
pub(super) struct Visit<S> {
    pub(super) state: S,
    pub(super) slot: Slot,
    pub(super) cost: u64,
}

/// The state of one search. States outside `area` are ignored.
#[derive(Clone)]
pub(super) struct Engine<S> {
    area: Rect,
    pub(super) table: Table<S>,
    queue: Queue,
    /// A state is not expanded if its cost and estimate add up to more than this.
    pub(super) limit: u128,
    /// The error to report when the queue is empty. It tells apart a search that had no start, one
    /// whose starts were all outside the area, and one that ran and found nothing.
    when_exhausted: NoRouteError,
}

impl<S: State> Engine<S> {
    pub(super) fn new(area: Rect) -> Self {
        Self {
            area,
            table: Table::new(),
            queue: Queue::new(),
            limit: u128::MAX,
            when_exhausted: NoRouteError::NoStart,
        }
    }

    /// Queues `state` as a start with the given `cost`, unless it is outside the area.
    pub(super) fn start(&mut self, state: S, cost: u64, estimate: impl FnOnce(S) -> u64) {
        let area = self.area;
        match state.outside(area) {
            None => {
                self.when_exhausted = NoRouteError::Unreachable;
                let slot = self.table.slot(state);
                self.relax(Visit { state, slot, cost }, slot, estimate);
            }
            Some(start) if self.when_exhausted == NoRouteError::NoStart => {
                self.when_exhausted = NoRouteError::StartOutside { start, area };
            }
            Some(_) => {}
        }
    }

    /// The result of making a move from `from`, or `None` if the move leaves the area or the total
    /// cost overflows. The new state is given a slot if it has none.
    #[inline(always)]
    pub(super) fn follow(
        &mut self,
        from: Visit<S>,
        (state, move_cost): (S, u64),
    ) -> Option<Visit<S>> {
        let cost = from.cost.checked_add(move_cost)?;
        if state.outside(self.area).is_some() {
            return None;
        }
        let slot = match Table::slot_in_same_page(state, from.state, from.slot) {
            Some(slot) => slot,
            None => self.table.slot(state),
        };
        Some(Visit { state, slot, cost })
    }

    /// Records and queues `visit` if it is the cheapest route to its state so far, and returns
    /// whether it was.
    #[inline(always)]
    pub(super) fn relax(
        &mut self,
        visit: Visit<S>,
        parent: Slot,
        estimate: impl FnOnce(S) -> u64,
    ) -> bool {
        let is_cheaper = self.table.improve(visit.slot, visit.cost, parent);
        if is_cheaper {
            self.enqueue(visit, estimate);
        }
        is_cheaper
    }

    /// Takes the state with the least priority from the queue, and marks it as expanded. A state
    /// that is over the limit stays queued, so that the search can resume with a higher limit.
    #[inline(always)]
    pub(super) fn next_to_expand(&mut self) -> Result<Visit<S>, NoRouteError> {
        loop {
            let Some((priority, slot)) = self.queue.pop() else {
                return Err(self.when_exhausted);
            };
            if self.table.is_expanded(slot) {
                continue;
            }
            if priority > self.limit {
                self.queue.push(priority, slot);
                return Err(NoRouteError::OverBudget);
            }
            self.table.mark_expanded(slot);
            return Ok(self.visit(slot));
        }
    }

    /// Rebuilds the queue with the priorities that a different heuristic gives.
    pub(super) fn reorder(&mut self, mut estimate: impl FnMut(S) -> u64) {
        let mut old = mem::replace(&mut self.queue, Queue::new());
        while let Some((_, slot)) = old.pop() {
            self.enqueue(self.visit(slot), &mut estimate);
        }
    }

    #[inline(always)]
    fn enqueue(&mut self, visit: Visit<S>, estimate: impl FnOnce(S) -> u64) {
        let priority = u128::from(visit.cost) + u128::from(estimate(visit.state));
        self.queue.push(priority, visit.slot);
    }

    #[inline(always)]
    fn visit(&self, slot: Slot) -> Visit<S> {
        let (state, cost) = (self.table.state(slot), self.table.cost(slot));
        Visit { state, slot, cost }
    }
}
