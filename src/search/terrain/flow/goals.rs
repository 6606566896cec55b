//! The goals of a flow field, each with a cost of its own.

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use crate::geometry::{Coordinates, Size};

/// The error returned when a goal of a [`FlowField`](super::FlowField) has a cost that is infinite
/// or NaN.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("the goal at {at} has a cost of {cost}, expected a finite number")]
#[non_exhaustive]
pub struct GoalCostError {
    /// The goal.
    pub at: Coordinates,
    /// Its cost.
    pub cost: f64,
}

#[derive(Clone, PartialEq)]
pub(super) struct Goals {
    /// The cost of each goal, by the index of its cell.
    costs: HashMap<u32, f64, FixedState>,
    /// The greatest absolute value of those costs.
    pub(super) magnitude: f64,
}

impl Goals {
    /// Leaves out the goals that are outside `size`. A goal that is given twice keeps its lower cost.
    pub(super) fn new(size: Size, goals: impl IntoIterator<Item = (Coordinates, f64)>) -> Self {
        let goals = goals.into_iter();
        let capacity = goals.size_hint().0.min(size.area());
        let mut costs = HashMap::with_capacity_and_hasher(capacity, FixedState::default());
        for (at, cost) in goals {
            if let Some(index) = size.cell_index(at) {
                // Adding 0 turns -0 into 0, so that it does not matter which of them came first.
                let least = costs.entry(index as u32).or_insert(f64::INFINITY);
                *least = cost.min(*least) + 0.0;
            }
        }
        let magnitude = costs.values().fold(0.0, |most, cost| cost.abs().max(most));
        Self { costs, magnitude }
    }

    /// Like [`new`](Self::new), for costs that may not be finite.
    #[inline]
    pub(super) fn checked(size: Size, goals: &[(Coordinates, f64)]) -> Result<Self, GoalCostError> {
        match goals.iter().find(|(_, cost)| !cost.is_finite()) {
            Some(&(at, cost)) => Err(GoalCostError { at, cost }),
            None => Ok(Self::new(size, goals.iter().copied())),
        }
    }

    /// The cost of the goal at `index`, if there is one.
    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<f64> {
        self.costs.get(&(index as u32)).copied()
    }

    /// The index and the cost of each goal, in no particular order.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (usize, f64)> {
        self.costs
            .iter()
            .map(|(&index, &cost)| (index as usize, cost))
    }
}
