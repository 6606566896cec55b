//! The cost from every cell to the nearest goal, and the steps that follow from those costs.
//!
//! A field with a limit reaches few of a large map's cells. So the table lists the *runs* of 32
//! consecutive cells in which some cell has been given a cost, and only those are read or cleared.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;
use core::ops::Range;

use smallvec::SmallVec;

use super::goals::Goals;
use crate::geometry::{Coordinates, Direction8};
use crate::search::terrain::cost::Cost;
use crate::search::terrain::weights::Weights;

const RUN_CELLS: usize = 32;

#[derive(Clone)]
pub(super) struct Costs<C> {
    /// The cost from each cell, in reading order. A wall costs minus infinity, so that it never
    /// accepts an offer. An extra wall at the end stands for everything beyond the edges.
    pub(super) cells: Vec<C>,
    /// The cost stored for an open cell that has no path. It is just above the field's limit, so
    /// such a cell accepts any offer within the limit, and no other.
    unreached: C,
    pub(super) runs: Runs,
}

#[derive(Clone)]
pub(super) struct Runs {
    /// The numbers of the runs that may have a cell with a cost.
    listed: Vec<u32>,
    is_listed: Vec<bool>,
}

impl Runs {
    /// Lists the run of the cell at `index`.
    #[inline(always)]
    pub(super) fn include(&mut self, index: u32) {
        let run = index / RUN_CELLS as u32;
        if !mem::replace(&mut self.is_listed[run as usize], true) {
            self.listed.push(run);
        }
    }

    /// An upper bound on the number of cells that have a cost.
    #[inline]
    pub(super) fn cells(&self) -> usize {
        self.listed.len() * RUN_CELLS
    }
}

impl<C: Cost> Costs<C> {
    /// A table in which no cell has a cost yet, and none will have one above `limit`.
    pub(super) fn new(weights: &Weights, limit: f64) -> Self {
        let unreached = C::of(limit.next_up());
        let with_extra_wall = weights.grid.as_slice().iter().chain([&f32::INFINITY]);
        let cells =
            Vec::from_iter(with_extra_wall.map(|&weight| without_a_path(weight, unreached)));
        let is_listed = vec![false; cells.len().div_ceil(RUN_CELLS)];
        let runs = Runs {
            listed: Vec::new(),
            is_listed,
        };
        Self {
            cells,
            unreached,
            runs,
        }
    }

    #[inline(always)]
    pub(super) fn is_wall(&self, index: usize) -> bool {
        self.cells[index] == C::of(f64::NEG_INFINITY)
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Option<C> {
        Some(self.cells[index]).filter(|&cost| !self.is_wall(index) & (cost < self.unreached))
    }

    /// Forgets the cost of a cell, and takes over from `weights` whether it is a wall.
    #[inline(always)]
    pub(super) fn clear(&mut self, weights: &Weights, index: usize) {
        self.cells[index] = without_a_path(weights.at(index), self.unreached);
    }

    /// Forgets the cost of every cell.
    pub(super) fn clear_all(&mut self, weights: &Weights) {
        while let Some(run) = self.runs.listed.pop() {
            self.runs.is_listed[run as usize] = false;
            let (unreached, indices) = (self.unreached, self.cells_of(run));
            let weights = &weights.grid.as_slice()[indices.clone()];
            for (cell, &weight) in self.cells[indices].iter_mut().zip(weights) {
                *cell = without_a_path(weight, unreached);
            }
        }
    }

    /// The index and the cost of each cell that has one, in reading order.
    pub(super) fn reached(&self) -> impl Iterator<Item = (usize, f64)> + Clone {
        let mut runs = self.runs.listed.clone();
        runs.sort_unstable();
        let indices = runs.into_iter().flat_map(|run| self.cells_of(run));
        indices.filter_map(|index| Some((index, self.get(index)?.value())))
    }

    fn cells_of(&self, run: u32) -> Range<usize> {
        let first = run as usize * RUN_CELLS;
        first..(self.cells.len() - 1).min(first + RUN_CELLS)
    }

    /// The cells of lower cost that one step from `at` leads to, best first. Any cost counts as lower
    /// than that of a wall.
    pub(super) fn steps_down(
        &self,
        weights: &Weights,
        at: Coordinates,
    ) -> SmallVec<[Coordinates; 8]> {
        let cost_from = |at| self.get(weights.grid.size().cell_index(at)?);
        let own_cost = cost_from(at).or(weights.get(at).is_infinite().then_some(self.unreached));
        let (mut cells, mut offers) = (SmallVec::new(), SmallVec::<[C; 8]>::new());
        for step in weights.steps(at) {
            if let Some(cost) = cost_from(step.to).filter(|&cost| Some(cost) < own_cost) {
                let offer = cost + C::of(step.cost);
                let place = offers.iter().filter(|&&earlier| earlier <= offer).count();
                cells.insert(place, step.to);
                offers.push(offer);
            }
        }
        cells
    }

    /// The direction of the next step from a cell, unless a path ends there or there is none.
    #[inline]
    pub(super) fn next_way(
        &self,
        weights: &Weights,
        goals: &Goals,
        index: usize,
    ) -> Option<Direction8> {
        let cost = self.get(index)?;
        if goals.get(index).is_some_and(|own| C::of(own) <= cost) {
            return None;
        }
        Some(Direction8::ALL[self.way_within(weights, index, cost)?])
    }

    /// The first direction number in which a legal step from a cell begins a path that costs at most
    /// `budget`.
    #[inline]
    pub(super) fn way_within(&self, weights: &Weights, index: usize, budget: C) -> Option<usize> {
        let (around, mut first) = (weights.neighbours(index), None);
        weights.for_each_way(weights.position(index), |way, step_cost, is_allowed| {
            let is_legal = is_allowed & step_cost.is_finite();
            let offer = self.cells[around[way]] + C::of(step_cost);
            first = first.or((is_legal & (offer <= budget)).then_some(way));
        });
        first
    }
}

/// What is stored for a cell of this `weight` that has no path.
#[inline(always)]
fn without_a_path<C: Cost>(weight: f32, unreached: C) -> C {
    if weight < f32::INFINITY {
        unreached
    } else {
        C::of(f64::NEG_INFINITY)
    }
}
