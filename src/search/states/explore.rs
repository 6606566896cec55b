//! Dijkstra's algorithm and A* as an iterator, which the caller can stop, query and resume.

use core::fmt;
use core::iter::FusedIterator;

use super::engine::{Engine, Visit};
use super::{CostField, Route, State};
use crate::geometry::Rect;
use crate::search::NoRouteError;

/// Lazily yields each state that can be reached from `starts`, together with its least cost. Each
/// state comes once, and the cheapest come first.
///
/// `area` is a [`Size`](crate::Size) or a [`Rect`], which may be [`Rect::PLANE`]. `moves` lists the
/// states that can follow a state, each with the cost of the move, which may be zero. They need not
/// be neighbours, so portals and wrapping edges are ordinary moves. A move is not taken if it
/// leaves the area, or if the total cost would overflow a `u64`.
///
/// Time and memory depend on the number of states and moves that are reached, and not on the size
/// of the area.
///
/// ```
/// use gridwalk::{Adjacency, Coordinates, Rect, search};
///
/// let moves = |at: Coordinates| at.neighbours(Adjacency::Four).map(|next| (next, 1));
/// let within_reach = search::explore(Rect::PLANE, [Coordinates::ORIGIN], moves).max_cost(2);
/// assert_eq!(within_reach.count(), 13);
/// ```
///
/// # Panics
///
/// The exploration panics if its table of states grows past 16 GB, which takes over a hundred
/// million states.
#[doc(alias("dijkstra_reach", "reachable", "flood"))]
pub fn explore<S: State, I: IntoIterator<Item = (S, u64)>, M: FnMut(S) -> I>(
    area: impl Into<Rect>,
    starts: impl IntoIterator<Item = S>,
    moves: M,
) -> Exploration<S, M> {
    Exploration::new(area.into(), moves, None)
        .with_starts(starts.into_iter().map(|start| (start, 0)))
}

/// A search in progress, and an iterator over states and their costs. Made by [`explore`].
///
/// | To | Use |
/// |---|---|
/// | Set it up | [`max_cost`](Self::max_cost), [`with_starts`](Self::with_starts), [`with_heuristic`](Self::with_heuristic) |
/// | Run it | the [`Iterator`] methods, [`find_route`](Self::find_route), [`into_field`](Self::into_field) |
/// | Ask about a state that it has yielded | [`cost_to`](Self::cost_to), [`route_to`](Self::route_to) |
///
/// States of equal cost come in an unspecified order, which is the same on every run.
#[derive(Clone)]
#[must_use = "explorations are lazy"]
pub struct Exploration<S, M, H = fn(S) -> u64> {
    engine: Engine<S>,
    moves: M,
    heuristic: Option<H>,
    /// The state that was yielded last. `moves` is not called for it until the search continues.
    pending: Option<Visit<S>>,
}

impl<S, I, M, H> Exploration<S, M, H>
where
    S: State,
    I: IntoIterator<Item = (S, u64)>,
    M: FnMut(S) -> I,
    H: FnMut(S) -> u64,
{
    pub(super) fn new(area: Rect, moves: M, heuristic: Option<H>) -> Self {
        Self {
            engine: Engine::new(area),
            moves,
            heuristic,
            pending: None,
        }
    }

    /// Leaves out the states that cost more than `limit`. One that costs exactly that is included.
    ///
    /// With a heuristic, a state's estimate counts towards the limit. Calling this again replaces
    /// the limit, so a search that ran out of budget can be resumed with a larger one.
    #[doc(alias("budget", "limit"))]
    pub fn max_cost(mut self, limit: u64) -> Self {
        self.engine.limit = limit.into();
        self
    }

    /// Adds starts, each with an initial cost that counts towards every route from it.
    ///
    /// Add them before the search runs. Otherwise, a state that has been yielded already is yielded
    /// again if one of them makes it cheaper.
    pub fn with_starts(mut self, starts: impl IntoIterator<Item = (S, u64)>) -> Self {
        for (start, cost) in starts {
            self.engine
                .start(start, cost, |state| estimate(&mut self.heuristic, state));
        }
        self
    }

    /// Guides the search by an estimate of the cost from each state to a goal (A*).
    ///
    /// States are then yielded in order of their cost plus their estimate. If `heuristic` is
    /// *admissible* (it never overestimates), the nearest goal is found at its least cost. If it is
    /// *consistent* (no move lowers the estimate by more than the move costs), every state is.
    /// Otherwise a state can be yielded again with a lower cost.
    ///
    /// ```
    /// use gridwalk::search::{self, NoRouteError};
    /// use gridwalk::{Adjacency, Coordinates, Rect};
    ///
    /// let goal = Coordinates::new(30, -20);
    /// let moves = |at: Coordinates| at.neighbours(Adjacency::Four).map(|next| (next, 1));
    /// let mut search = search::explore(Rect::PLANE, [Coordinates::ORIGIN], moves)
    ///     .with_heuristic(|at| at.manhattan_distance(goal))
    ///     .max_cost(49);
    /// assert_eq!(search.find_route(|at| at == goal), Err(NoRouteError::OverBudget));
    /// assert_eq!(search.max_cost(50).find_route(|at| at == goal)?.cost(), 50);
    /// # Ok::<(), NoRouteError>(())
    /// ```
    #[doc(alias = "astar")]
    pub fn with_heuristic<G: FnMut(S) -> u64>(mut self, mut heuristic: G) -> Exploration<S, M, G> {
        self.engine.reorder(&mut heuristic);
        Exploration {
            engine: self.engine,
            moves: self.moves,
            heuristic: Some(heuristic),
            pending: self.pending,
        }
    }

    /// Continues the search to the next state that is a goal, and returns a cheapest route to it.
    /// The first call finds the nearest goal, and the next call finds the second nearest.
    ///
    /// # Errors
    ///
    /// If no start lies inside the area, or no further goal is found within the
    /// [`max_cost`](Self::max_cost).
    #[doc(alias = "nearest")]
    pub fn find_route(&mut self, is_goal: impl FnMut(S) -> bool) -> Result<Route<S>, NoRouteError> {
        let goal = self.advance_to(is_goal)?;
        Ok(Route::ending_at(goal.slot, &self.engine.table))
    }

    /// Runs the search to its end, and keeps the cost of every state and the route to it.
    ///
    /// The number of reachable states must be finite, so on an unbounded map set a
    /// [`max_cost`](Self::max_cost) first.
    #[must_use]
    pub fn into_field(mut self) -> CostField<S> {
        let _ = self.advance_to(|_| false);
        CostField(self.engine.table)
    }

    /// The cost of `state`, or `None` if it has not been yielded.
    #[must_use]
    pub fn cost_to(&self, state: S) -> Option<u64> {
        self.engine.table.expanded_cost(state)
    }

    /// A cheapest route from a start to `state`, or `None` if that has not been yielded.
    #[must_use]
    pub fn route_to(&self, state: S) -> Option<Route<S>> {
        Route::to_expanded(state, &self.engine.table)
    }

    /// Runs the search until it takes a state for which `is_wanted` holds. That state is left
    /// `pending`, and is expanded by the next call.
    #[inline]
    fn advance_to(
        &mut self,
        mut is_wanted: impl FnMut(S) -> bool,
    ) -> Result<Visit<S>, NoRouteError> {
        let mut pending = self.pending.take();
        loop {
            if let Some(from) = pending {
                for step in (self.moves)(from.state) {
                    if let Some(to) = self.engine.follow(from, step) {
                        let estimate = |state| estimate(&mut self.heuristic, state);
                        self.engine.relax(to, from.slot, estimate);
                    }
                }
            }
            let visit = self.engine.next_to_expand()?;
            if is_wanted(visit.state) {
                return Ok(*self.pending.insert(visit));
            }
            pending = Some(visit);
        }
    }
}

/// The heuristic's estimate for `state`, or 0 if there is no heuristic.
#[inline(always)]
fn estimate<S>(heuristic: &mut Option<impl FnMut(S) -> u64>, state: S) -> u64 {
    heuristic.as_mut().map_or(0, |heuristic| heuristic(state))
}

impl<S, I, M, H> Iterator for Exploration<S, M, H>
where
    S: State,
    I: IntoIterator<Item = (S, u64)>,
    M: FnMut(S) -> I,
    H: FnMut(S) -> u64,
{
    type Item = (S, u64);

    #[inline]
    fn next(&mut self) -> Option<(S, u64)> {
        let visit = self.advance_to(|_| true).ok()?;
        Some((visit.state, visit.cost))
    }
}

impl<S, M, H> FusedIterator for Exploration<S, M, H> where Self: Iterator {}

impl<S: fmt::Debug, M, H> fmt::Debug for Exploration<S, M, H> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pending = self.pending.as_ref();
        let last = pending.map(|visit| (&visit.state, visit.cost));
        f.debug_struct("Exploration")
            .field("last", &last)
            .finish_non_exhaustive()
    }
}
