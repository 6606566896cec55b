//! The result of running an exploration to its end: a shortest-path tree.

use core::fmt;
use core::iter::FusedIterator;

use super::table::Table;
use super::{Route, State};

/// The least cost of each state that a search reached, and a cheapest route to it. Made by
/// [`Exploration::into_field`](super::Exploration::into_field).
///
/// After one search that starts from a target, any number of walkers can look up their next step
/// towards it. This works if each move costs the same in both directions. On a weighted map, use a
/// [`FlowField`](crate::search::FlowField).
///
/// ```
/// use gridwalk::{Adjacency, Coordinates, Size, search};
///
/// let (player, monster) = (Coordinates::new(0, 0), Coordinates::new(0, 3));
/// let moves = |at: Coordinates| at.neighbours(Adjacency::Four).map(|next| (next, 1));
/// let chase = search::explore(Size::new(5, 5), [player], moves).into_field();
/// assert_eq!(chase.cost_to(monster), Some(3));
/// assert_eq!(chase.step_back(monster), Some(Coordinates::new(0, 2)));
/// ```
#[derive(Clone)]
pub struct CostField<S>(pub(super) Table<S>);

impl<S: State> CostField<S> {
    /// The least cost from a start to `state`, or `None` if it was not reached.
    #[inline]
    #[must_use]
    pub fn cost_to(&self, state: S) -> Option<u64> {
        self.0.expanded_cost(state)
    }

    /// A cheapest route from a start to `state`, or `None` if it was not reached.
    #[must_use]
    pub fn route_to(&self, state: S) -> Option<Route<S>> {
        Route::to_expanded(state, &self.0)
    }

    /// The predecessor of `state` on its route, which is the next step from `state` towards a
    /// start. It is `None` if the route starts at `state`, or if `state` was not reached.
    ///
    /// This step follows a move backwards. If some moves are one-way, or cost a different amount in
    /// the other direction, run the search with the moves reversed.
    #[inline]
    #[must_use]
    #[doc(alias("next_step", "parent"))]
    pub fn step_back(&self, state: S) -> Option<S> {
        let parent = self.0.parent(self.0.expanded_slot(state)?)?;
        Some(self.0.state(parent))
    }

    /// Every state that was reached, with its cost. The order is unspecified, but the same on
    /// every run.
    #[must_use = "iterators are lazy"]
    pub fn reached(&self) -> impl FusedIterator<Item = (S, u64)> + Clone {
        let slots = self.0.expanded_slots();
        slots.map(|slot| (self.0.state(slot), self.0.cost(slot)))
    }
}

impl<S: State> fmt::Debug for CostField<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.reached()).finish()
    }
}
