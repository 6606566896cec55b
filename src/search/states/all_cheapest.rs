//! Finds every state that lies on a cheapest route, and counts the routes.
//!
//! Listing the routes one by one would not work, because there can be exponentially many. Instead,
//! the search builds the graph of all the moves that cheapest routes use, in three passes:
//!
//! - Dijkstra's algorithm runs until it has expanded every state that costs no more than the
//!   nearest goal. It normally keeps one predecessor for each state. Here it also records each
//!   *tie*, which is another move that reaches the state at the same cost.
//! - A flood fill runs backwards from the cheapest goals, through all of those predecessors. The
//!   states that it reaches are exactly the ones on a cheapest route.
//! - Dynamic programming counts the routes. The number of routes from a state to a goal is the sum
//!   of the numbers of its successors, plus one if it is a goal itself. So the states are processed
//!   in reverse topological order. If there is no such order then the graph has a cycle, whose
//!   moves must all cost nothing, and there are infinitely many routes.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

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
    routes: Result<u64, RouteCountError>,
}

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
    let (mut goals, mut ties) = (Vec::new(), Vec::new());
    while let Ok(from) = engine.next_to_expand() {
        if is_goal(from.state) {
            // Keep going at this cost, since other goals and ties may be just as cheap.
            engine.limit = from.cost.into();
            goals.push(from.slot);
        }
        for step in moves(from.state) {
            if let Some(to) = engine.follow(from, step)
                && !engine.relax(to, from.slot, |_| 0)
                && to.cost == engine.table.cost(to.slot)
            {
                ties.push(Tie {
                    to: to.slot,
                    from: from.slot,
                    cost: to.cost,
                });
            }
        }
    }
    let cost = engine.table.cost(*goals.first()?);
    let table = &engine.table;
    // Number the expanded states consecutively. The extra slot lets `rank` give their total.
    let expanded = Ranks::new(table.len() + 1, table.expanded_slots());
    let goals = Vec::from_iter(goals.into_iter().map(|goal| expanded.rank(goal)));
    let graph = Predecessors::new(table, &expanded, ties);
    let successors = graph.count_successors(&goals);
    let mut states = Vec::with_capacity(successors.iter().flatten().count());
    table.for_each_slot_in_order(|slot| {
        if table.is_expanded(slot) && successors[expanded.rank(slot)].is_some() {
            states.push(table.state(slot));
        }
    });
    let routes = graph.count_routes(&goals, successors);
    Some(AllCheapest {
        cost,
        states,
        routes,
    })
}

/// A move that reached a state at the same cost as the best route known at the time. It is
/// discarded later if a cheaper route turns up.
#[derive(Clone, Copy)]
struct Tie {
    to: Slot,
    from: Slot,
    cost: u64,
}

/// For each state, all the predecessors through which it is reached at its least cost.
///
/// A state is identified here by its rank among the expanded states. Unlike slots, ranks have no
/// gaps, which keeps the tables short.
struct Predecessors {
    /// One linked list for each state. The list of state `n` begins at index `n`, with its parent
    /// in the search, or with the state itself if it is a start. Its ties follow, newest first.
    links: Vec<Link>,
    /// The number of expanded states.
    states: usize,
}

#[derive(Clone, Copy)]
struct Link {
    predecessor: u32,
    /// The index of the next link. An index that is out of bounds ends the list.
    next: u32,
}

impl Predecessors {
    fn new<S: State>(table: &Table<S>, expanded: &Ranks, ties: Vec<Tie>) -> Self {
        let states = expanded.rank(table.len() as Slot);
        let link = |slot, next| Link {
            predecessor: expanded.rank(slot) as u32,
            next,
        };
        let mut links = Vec::with_capacity(states + ties.len());
        links.extend(
            table
                .expanded_slots()
                .map(|slot| link(table.parent(slot).unwrap_or(slot), u32::MAX)),
        );
        for Tie { to, from, cost } in ties {
            // Skip ties that were beaten later, and those that only repeat the parent.
            if table.is_expanded(to) && cost == table.cost(to) && table.parent(to) != Some(from) {
                let first = expanded.rank(to);
                let tie = link(from, links[first].next);
                // The caller may list a move twice. All the moves from one state are recorded
                // together, so a duplicate can only be the newest tie in the list.
                if links
                    .get(tie.next as usize)
                    .is_none_or(|newest| newest.predecessor != tie.predecessor)
                {
                    links[first].next = links.len() as u32;
                    links.push(tie);
                }
            }
        }
        Self { links, states }
    }

    #[inline]
    fn is_start(&self, state: usize) -> bool {
        self.links[state].predecessor as usize == state
    }

    /// The predecessors of `state`. The link from a start to itself is left out.
    #[inline(always)]
    fn of(&self, state: usize) -> impl Iterator<Item = usize> {
        let mut index = if self.is_start(state) {
            self.links[state].next as usize
        } else {
            state
        };
        iter::from_fn(move || {
            let link = self.links.get(index)?;
            index = link.next as usize;
            Some(link.predecessor as usize)
        })
    }

    /// Flood-fills backwards from the `goals`. For each state, the result is `None` if it is not on
    /// a cheapest route, and otherwise the number of states that can follow it on one.
    #[inline]
    fn count_successors(&self, goals: &[usize]) -> Vec<Option<u32>> {
        let mut successors = vec![None; self.states];
        goals.iter().for_each(|&goal| successors[goal] = Some(0));
        let mut pending = goals.to_vec();
        while let Some(state) = pending.pop() {
            for predecessor in self.of(state) {
                *successors[predecessor].get_or_insert_with(|| {
                    pending.push(predecessor);
                    0
                }) += 1;
            }
        }
        successors
    }

    /// Counts the routes in reverse topological order, with Kahn's algorithm.
    ///
    /// `waiting_for` starts as the result of [`count_successors`](Self::count_successors). A state
    /// is ready once each of its successors has added its routes to the state's own count.
    #[inline]
    fn count_routes(
        &self,
        goals: &[usize],
        mut waiting_for: Vec<Option<u32>>,
    ) -> Result<u64, RouteCountError> {
        let mut routes = vec![0_u64; self.states];
        goals.iter().for_each(|&goal| routes[goal] = 1);
        let mut ready = goals.to_vec();
        ready.retain(|&goal| waiting_for[goal] == Some(0));
        // Every state here can be reached from a start, so if any count overflows, the total does.
        let (mut total, mut has_overflowed) = (0, false);
        let mut add = |sum: &mut u64, more| {
            has_overflowed |= sum.checked_add(more).is_none();
            *sum = sum.wrapping_add(more);
        };
        while let Some(state) = ready.pop() {
            let onwards = routes[state];
            if self.is_start(state) {
                add(&mut total, onwards);
            }
            for predecessor in self.of(state) {
                add(&mut routes[predecessor], onwards);
                waiting_for[predecessor] = waiting_for[predecessor].map(|left| left - 1);
                if waiting_for[predecessor] == Some(0) {
                    ready.push(predecessor);
                }
            }
        }
        // A state that never became ready is on a cycle, or leads to one.
        if waiting_for.into_iter().flatten().any(|left| left > 0) {
            return Err(RouteCountError::Endless);
        }
        if has_overflowed {
            Err(RouteCountError::Overflow)
        } else {
            Ok(total)
        }
    }
}
