//! The bookkeeping that Dijkstra's algorithm and A* share.

use alloc::vec;
use alloc::vec::Vec;

use super::State;
use super::queue::Queue;
use crate::geometry::Size;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Unseen,
    Queued,
    Expanded,
}

/// A state, its place in the arrays, and the cost of a route to it.
#[derive(Clone, Copy)]
pub(super) struct Visit<S> {
    pub(super) state: S,
    pub(super) slot: usize,
    pub(super) cost: u64,
}

pub(super) struct Explorer<S> {
    size: Size,
    /// Every `u64` is a legal cost, so `status` says which of these mean something.
    costs: Vec<u64>,
    status: Vec<Status>,
    queue: Queue<S>,
}

impl<S: State> Explorer<S> {
    #[track_caller]
    pub(super) fn new(size: Size) -> Self {
        let slots = size.area().saturating_mul(S::PER_CELL);
        Self {
            size,
            costs: vec![0; slots],
            status: vec![Status::Unseen; slots],
            queue: Queue::new(),
        }
    }

    pub(super) fn slots(&self) -> usize {
        self.costs.len()
    }

    /// `state` at `cost`, unless it is outside the map.
    #[inline]
    pub(super) fn visit(&self, state: S, cost: u64) -> Option<Visit<S>> {
        Some(Visit {
            state,
            slot: state.slot(self.size)?,
            cost,
        })
    }

    /// Where a move from `from` leads, unless it leaves the map or its cost overflows.
    #[inline]
    pub(super) fn follow(&self, from: Visit<S>, (state, price): (S, u64)) -> Option<Visit<S>> {
        self.visit(state, from.cost.checked_add(price)?)
    }

    /// The least cost found so far for a state that has been offered.
    #[inline]
    pub(super) fn cost_of(&self, slot: usize) -> u64 {
        self.costs[slot]
    }

    /// Queues `visit` if it is the cheapest way to its state so far, and says whether it was.
    #[inline]
    pub(super) fn offer(&mut self, visit: Visit<S>, heuristic: impl FnOnce(S) -> u64) -> bool {
        let is_cheaper =
            self.status[visit.slot] == Status::Unseen || visit.cost < self.costs[visit.slot];
        if is_cheaper {
            self.costs[visit.slot] = visit.cost;
            self.status[visit.slot] = Status::Queued;
            self.queue
                .push(visit.cost, heuristic(visit.state), visit.state);
        }
        is_cheaper
    }

    /// The most promising state that has not been expanded at its present cost.
    #[inline]
    pub(super) fn next_to_expand(&mut self) -> Option<Visit<S>> {
        loop {
            let state = self.queue.pop()?;
            let slot = state.slot(self.size)?;
            if self.status[slot] == Status::Queued {
                self.status[slot] = Status::Expanded;
                return Some(Visit {
                    state,
                    slot,
                    cost: self.costs[slot],
                });
            }
        }
    }
}
