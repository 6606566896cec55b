//! Finds every state that lies on a cheapest route, and counts the routes.
//!
//! Listing the routes one by one would not work, because there can be exponentially many. Instead,
//! the search builds the graph of all the moves that cheapest routes use, in two passes:
//!
//! - Dijkstra's algorithm runs until it has expanded every state that costs no more than the
//!   nearest goal. It normally keeps one predecessor for each state. Here it also records each
//!   *tie*, which is another move that reaches the state at the same cost.
//! - A depth-first search runs backwards from the cheapest goals, through all of those
//!   predecessors. The states that it reaches are exactly the ones on a cheapest route. It counts as
//!   it goes: the number of routes to a state is the sum of the numbers of its predecessors, plus
//!   one if it is a start. If it comes back to a state that it is still counting, then the graph has
//!   a cycle, whose moves must all cost nothing, and there are infinitely many routes.

use alloc::vec;
use alloc::vec::Vec;
use core::{iter, mem};

use super::State;
use super::engine::Engine;
use super::table::{Slot, Table};
use crate::fast::Ranks;
use crate::geometry::{Coordinates, Rect};

/// The states that lie on at least one cheapest route. Made by [`all_cheapest`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AllCheapest<S> {
    cost: u64,
    states: Vec<S>,
    routes: Count,
}

/// A number of routes.
type Count = Result<u64, RouteCountError>;

/// The reason why [`AllCheapest::count_routes`] cannot give a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RouteCountError {
    /// There are infinitely many routes, because one of them contains a loop of zero-cost moves.
    #[error("the cheapest routes are endless: one has a loop of moves that cost nothing")]
    Endless,
    /// The number of routes is finite, but more than `u64::MAX`.
    #[error("there are more cheapest routes than a u64 can count")]
    Overflow,
}

impl<S: State> AllCheapest<S> {
    /// The cost of each of the routes.
    #[must_use]
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// The states, without repeats. They are sorted by position in reading order, and then by
    /// heading and extra value.
    #[must_use]
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// The [`position`](State::position) of each state, without repeats, in reading order.
    #[must_use]
    pub fn positions(&self) -> Vec<Coordinates> {
        let mut positions: Vec<_> = self.states.iter().map(|state| state.position()).collect();
        positions.dedup();
        positions
    }

    /// The number of cheapest routes. Two routes differ if their lists of states do.
    ///
    /// # Errors
    ///
    /// If there are infinitely many routes, or more than `u64::MAX`.
    #[doc(alias = "count_paths")]
    pub fn count_routes(&self) -> Result<u64, RouteCountError> {
        self.routes
    }
}

/// Every state on any cheapest route from `starts` to a goal, or `None` if there is no route.
///
/// The arguments are the same as for [`cheapest`](super::cheapest()). The time is near-linear in
/// the number of states and moves that the search reaches, however many routes there are. If some
/// moves cost nothing, a route may pass through a state or a goal more than once, and such a detour
/// counts as a cheapest route too.
///
/// ```
/// use gridwalk::{Adjacency, Coordinates, Size, search};
///
/// let moves = |at: Coordinates| at.neighbours(Adjacency::Four).map(|next| (next, 1));
/// let (size, goal) = (Size::new(50, 50), Coordinates::new(29, 29));
/// let best = search::all_cheapest(size, [Coordinates::ORIGIN], moves, |at| at == goal);
/// let best = best.ok_or("no route")?;
/// assert_eq!(best.states().len(), 30 * 30);
/// assert_eq!(best.count_routes()?, 30_067_266_499_541_040);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Panics
///
/// If the search's table of states grows past 16 GB, which takes over a hundred million states.
#[must_use]
#[doc(alias = "astar_bag")]
pub fn all_cheapest<S: State, I: IntoIterator<Item = (S, u64)>>(
    area: impl Into<Rect>,
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(S) -> I,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<AllCheapest<S>> {
    let mut engine = Engine::new(area.into());
    for start in starts {
        engine.start(start, 0, |_| 0);
    }
    let (mut goals, mut ties) = (Vec::new(), Ties::default());
    while let Ok(from) = engine.next_to_expand() {
        if is_goal(from.state) {
            // Keep going at this cost, since other goals and ties may be just as cheap.
            engine.limit = from.cost.into();
            goals.push(from.slot);
        }
        for step in moves(from.state) {
            let Some(to) = engine.follow(from, step) else {
                continue;
            };
            if engine.relax(to, from.slot, |_| 0) {
                ties.forget(to.slot);
            } else if to.cost == engine.table.cost(to.slot)
                && engine.table.parent(to.slot) != Some(from.slot)
            {
                ties.add(to.slot, from.slot);
            }
        }
    }
    let table = &engine.table;
    let cost = table.cost(*goals.first()?);
    let (states, routes) = count_routes(table, &ties, &goals);
    Some(AllCheapest {
        cost,
        states,
        routes,
    })
}

/// Returns the sorted states of the cheapest routes to `goals`, and the number of those routes.
fn count_routes<S: State>(table: &Table<S>, ties: &Ties, goals: &[Slot]) -> (Vec<S>, Count) {
    /// What is left to do for a state. Its predecessors are counted between the two.
    enum Task {
        Begin(Slot),
        Finish(Slot),
    }
    // The counts are indexed by rank among the expanded states, because slots have gaps. The extra
    // slot lets `rank` give their total.
    let expanded = Ranks::new(table.len() + 1, table.expanded_slots());
    let mut counts = vec![None; expanded.rank(table.len() as Slot)];
    let predecessors = |slot| table.parent(slot).into_iter().chain(ties.of(slot));
    let mut tasks = Vec::from_iter(goals.iter().copied().map(Task::Begin));
    while let Some(task) = tasks.pop() {
        match task {
            Task::Begin(slot) if counts[expanded.rank(slot)].is_some() => {}
            Task::Begin(slot) => {
                // Only a cycle can lead back here before the true count replaces this one.
                counts[expanded.rank(slot)] = Some(Err(RouteCountError::Endless));
                tasks.push(Task::Finish(slot));
                tasks.extend(predecessors(slot).map(Task::Begin));
            }
            Task::Finish(slot) => {
                let starts_here = u64::from(table.parent(slot).is_none());
                let before = predecessors(slot).filter_map(|slot| counts[expanded.rank(slot)]);
                counts[expanded.rank(slot)] = Some(before.fold(Ok(starts_here), add));
            }
        }
    }
    let mut states = Vec::with_capacity(counts.iter().flatten().count());
    table.for_each_slot_in_order(|slot| {
        if table.is_expanded(slot) && counts[expanded.rank(slot)].is_some() {
            states.push(table.state(slot));
        }
    });
    let to_goals = goals.iter().filter_map(|&goal| counts[expanded.rank(goal)]);
    (states, to_goals.fold(Ok(0), add))
}

#[inline]
fn add(a: Count, b: Count) -> Count {
    match (a, b) {
        (_, Err(RouteCountError::Endless)) => b,
        _ => a?.checked_add(b?).ok_or(RouteCountError::Overflow),
    }
}

/// For each state, the predecessors other than its parent that reach it at its least cost so far.
#[derive(Default)]
struct Ties {
    /// For each slot, the index in `links` at which its linked list begins. It grows as needed.
    newest: Vec<u32>,
    links: Vec<Link>,
}

struct Link {
    predecessor: Slot,
    /// The index of the next link of the list, or [`END`].
    older: u32,
}

/// The index that ends a list.
const END: u32 = u32::MAX;

impl Ties {
    #[inline]
    fn add(&mut self, slot: Slot, predecessor: Slot) {
        // The caller may list a move twice. All the moves from one state are made together, so a
        // duplicate can only be the newest tie.
        if self.of(slot).next() != Some(predecessor) {
            let slots = self.newest.len().max(slot as usize + 1);
            self.newest.resize(slots, END);
            let older = mem::replace(&mut self.newest[slot as usize], self.links.len() as u32);
            self.links.push(Link { predecessor, older });
        }
    }

    /// Drops the ties of a state, because a cheaper route to it has been found.
    #[inline]
    fn forget(&mut self, slot: Slot) {
        if let Some(newest) = self.newest.get_mut(slot as usize) {
            *newest = END;
        }
    }

    /// The predecessors that tie for a state, newest first.
    #[inline]
    fn of(&self, slot: Slot) -> impl Iterator<Item = Slot> {
        let link = |&index: &u32| self.links.get(index as usize);
        let newest = self.newest.get(slot as usize).and_then(link);
        iter::successors(newest, move |newer| link(&newer.older)).map(|link| link.predecessor)
    }
}
