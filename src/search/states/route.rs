//! The route that a search finds.

use alloc::vec::{self, Vec};
use core::{iter, slice};

use super::State;
use super::table::{Slot, Table};

/// A route from a start to a goal, as found by [`cheapest`](super::cheapest()) or an
/// [`Exploration`](super::Exploration).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(bound(
        serialize = "S: serde::Serialize",
        deserialize = "S: serde::Deserialize<'de>"
    ))
)]
pub struct Route<S> {
    cost: u64,
    #[cfg_attr(
        feature = "serde",
        serde(
            serialize_with = "crate::stored::list::serialize",
            deserialize_with = "at_least_one"
        )
    )]
    states: Vec<S>,
}

impl<S> Route<S> {
    /// The sum of the costs of its moves, plus the initial cost of its start if that was given one.
    #[must_use]
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Its states in order, including the start and the goal.
    #[must_use]
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// Converts the route into a vector of its [`states`](Self::states).
    #[must_use]
    pub fn into_states(self) -> Vec<S> {
        self.states
    }
}

/// Yields the states in order, from the start to the goal.
impl<S> IntoIterator for Route<S> {
    type Item = S;
    type IntoIter = vec::IntoIter<S>;

    fn into_iter(self) -> Self::IntoIter {
        self.states.into_iter()
    }
}

/// Yields the states in order, from the start to the goal.
impl<'a, S> IntoIterator for &'a Route<S> {
    type Item = &'a S;
    type IntoIter = slice::Iter<'a, S>;

    fn into_iter(self) -> Self::IntoIter {
        self.states.iter()
    }
}

impl<S: State> Route<S> {
    /// The route to `state`, if it has been expanded.
    pub(super) fn to_expanded(state: S, table: &Table<S>) -> Option<Self> {
        Some(Self::ending_at(table.expanded_slot(state)?, table))
    }

    /// Reconstructs the route to `slot` by following parents back to a start.
    pub(super) fn ending_at(slot: Slot, table: &Table<S>) -> Self {
        let back = iter::successors(Some(slot), |&slot| table.parent(slot));
        let mut states = Vec::with_capacity(back.clone().count());
        states.extend(back.map(|slot| table.state(slot)));
        states.reverse();
        Self {
            cost: table.cost(slot),
            states,
        }
    }
}

/// Reads the states of a route, which always include its start.
#[cfg(feature = "serde")]
fn at_least_one<'de, S: serde::Deserialize<'de>, D: serde::Deserializer<'de>>(
    from: D,
) -> Result<Vec<S>, D::Error> {
    let states = Some(crate::stored::list::deserialize(from)?).filter(|states| !states.is_empty());
    states.ok_or_else(|| serde::de::Error::invalid_length(0, &"a route with at least one state"))
}
