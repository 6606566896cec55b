//! Every state on a cheapest route, without listing the routes, which can be exponentially many.
//!
//! Dijkstra's algorithm notes each move that arrives at the least cost of its target. A flood
//! backwards over those moves, from the cheapest goals, then reaches the wanted states.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::State;
use super::explorer::Explorer;
use crate::geometry::{Coordinates, Size};

/// The states that lie on at least one cheapest route. Made by [`all_cheapest`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AllCheapest<S> {
    cost: u64,
    states: Vec<S>,
}

impl<S: State> AllCheapest<S> {
    /// The cost of each of the routes.
    #[must_use]
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// The states, each once, sorted: in reading order, then by heading.
    #[must_use]
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// The cells of the states, each once, in reading order.
    #[must_use]
    pub fn positions(&self) -> Vec<Coordinates> {
        let mut positions: Vec<_> = self.states.iter().map(|state| state.position()).collect();
        positions.dedup();
        positions
    }
}

/// Every state on any cheapest route from `starts` to a goal, or `None` if there is no route.
///
/// The arguments are those of [`cheapest`](super::cheapest). The time is near-linear in the states
/// and moves, however many routes there are. Where moves are free, a route may pass a state or a
/// goal more than once, so a detour that costs nothing counts.
///
/// ```
/// use gridwalk::{Adjacency, Coordinates, Size, search};
///
/// let moves = |at: Coordinates| at.neighbours(Adjacency::Four).map(|next| (next, 1));
/// let goal = Coordinates::new(29, 29);
/// let best = search::all_cheapest(Size::new(50, 50), [Coordinates::ORIGIN], moves, |at| at == goal);
/// assert_eq!(best.map(|best| best.states().len()), Some(30 * 30));
/// ```
///
/// # Panics
///
/// If `size` is past [`Size::MAX_CELLS`], before anything is allocated.
#[must_use]
#[track_caller]
#[doc(alias = "astar_bag")]
pub fn all_cheapest<S: State, I: IntoIterator<Item = (S, u64)>>(
    size: Size,
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(S) -> I,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<AllCheapest<S>> {
    let mut explorer = Explorer::new(size);
    for start in starts {
        if let Some(start) = explorer.visit(start, 0) {
            explorer.offer(start, |_| 0);
        }
    }
    let mut parents = Parents::new(explorer.slots());
    let mut best = None;
    let mut goals = Vec::new();
    while let Some(from) = explorer.next_to_expand() {
        if best.is_some_and(|best| from.cost > best) {
            break;
        }
        if is_goal(from.state) {
            best = Some(from.cost);
            goals.push(from.slot);
        }
        for step in moves(from.state) {
            let Some(to) = explorer.follow(from, step) else {
                continue;
            };
            if explorer.offer(to, |_| 0) {
                parents.forget(to.slot);
            }
            if to.cost == explorer.cost_of(to.slot) {
                parents.add(to.slot, from.slot);
            }
        }
    }
    let cost = best?;
    Some(AllCheapest {
        cost,
        states: parents
            .ancestors(goals)
            .map(|slot| S::from_slot(slot, size))
            .collect(),
    })
}

/// A linked list of parents for each state, all in one vector.
struct Parents {
    newest: Vec<usize>,
    links: Vec<Link>,
}

#[derive(Clone, Copy, Default)]
struct Link {
    parent: usize,
    older: usize,
}

impl Parents {
    /// Link 0 is a placeholder that ends every list.
    const END: usize = 0;

    fn new(slots: usize) -> Self {
        Self {
            newest: vec![Self::END; slots],
            links: vec![Link::default()],
        }
    }

    fn forget(&mut self, slot: usize) {
        self.newest[slot] = Self::END;
    }

    fn add(&mut self, slot: usize, parent: usize) {
        let older = mem::replace(&mut self.newest[slot], self.links.len());
        self.links.push(Link { parent, older });
    }

    /// The `pending` slots and everything that leads to them, in ascending order.
    fn ancestors(mut self, mut pending: Vec<usize>) -> impl Iterator<Item = usize> {
        let mut is_ancestor = vec![false; self.newest.len()];
        while let Some(slot) = pending.pop() {
            is_ancestor[slot] = true;
            let mut link = mem::replace(&mut self.newest[slot], Self::END);
            while link != Self::END {
                pending.push(self.links[link].parent);
                link = self.links[link].older;
            }
        }
        (0..is_ancestor.len()).filter(move |&slot| is_ancestor[slot])
    }
}
