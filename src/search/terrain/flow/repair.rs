//! Brings a flow field up to date after some weights have changed (Ramalingam and Reps, 1996).
//!
//! A cell's cost is *supported* if the cell is a goal of that cost, or if some step from it still
//! begins a path that costs no more. A repair forgets each cost that has lost its support, which may
//! take away the support of its neighbours in turn. It then runs the search again from the cells
//! around those and around the changes.

use alloc::vec::Vec;

use super::costs::Costs;
use super::goals::Goals;
use crate::search::terrain::cost::Cost;
use crate::search::terrain::weights::{Weights, step_cost};

impl<C: Cost> Costs<C> {
    /// Updates the costs after the weights at the indices in `changed` have been set.
    pub(super) fn repair(&mut self, weights: &Weights, goals: &Goals, changed: &[usize]) {
        for &index in changed {
            if self.is_wall(index) != weights.at(index).is_infinite() {
                self.clear(weights, index);
            }
        }
        let Some(mut affected) = self.clear_unsupported(weights, goals, changed) else {
            return self.rebuild(weights, goals);
        };
        affected.extend(changed);
        let mut sources = Vec::new();
        for &index in &affected {
            if let Some(cost) = goals.get(index) {
                self.cells[index].accept(C::of(cost));
            }
            let nearby = weights.neighbours(index).into_iter().chain([index]);
            sources.extend(nearby.filter(|&index| self.get(index).is_some()));
        }
        self.spread(weights, &sources);
    }

    /// Forgets the costs that have lost their support, and returns the indices of their cells.
    ///
    /// Checking a cell takes longer than computing its cost. So this gives up and returns `None` if
    /// it would have to check more than about a sixteenth of the cells that have a cost.
    fn clear_unsupported(
        &mut self,
        weights: &Weights,
        goals: &Goals,
        changed: &[usize],
    ) -> Option<Vec<usize>> {
        let mut checks_left =
            (self.runs.cells() / 16 + 64).checked_sub(changed.len().saturating_mul(8))?;
        // A weight is paid on entering its cell, so a change can only take the support of neighbours.
        let mut suspects =
            Vec::from_iter(changed.iter().flat_map(|&index| weights.neighbours(index)));
        let mut cleared = Vec::new();
        while let Some(index) = suspects.pop() {
            let Some(cost) = self.get(index) else {
                continue;
            };
            checks_left = checks_left.checked_sub(1)?;
            let is_goal = || goals.get(index).is_some_and(|own| C::of(own) <= cost);
            if self.way_within(weights, index, cost).is_some() || is_goal() {
                continue;
            }
            self.clear(weights, index);
            cleared.push(index);
            for (way, neighbour) in weights.neighbours(index).into_iter().enumerate() {
                if self.cells[neighbour] >= cost + C::of(step_cost(way, weights.at(index))) {
                    suspects.push(neighbour);
                }
            }
        }
        Some(cleared)
    }
}
