//! One cheapest route: Dijkstra's algorithm, and A* when there is a heuristic.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::State;
use super::explorer::Explorer;
use crate::geometry::Size;

/// A route from a start to a goal. Made by [`cheapest`] and [`cheapest_with_heuristic`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route<S> {
    cost: u64,
    states: Vec<S>,
}

impl<S> Route<S> {
    /// The sum of the costs of its moves.
    #[must_use]
    pub fn cost(&self) -> u64 {
        self.cost
    }

    /// Its states in order, with the start and the goal.
    #[must_use]
    pub fn states(&self) -> &[S] {
        &self.states
    }

    /// Gives up the [`states`](Self::states).
    #[must_use]
    pub fn into_states(self) -> Vec<S> {
        self.states
    }
}

/// A cheapest route from any of `starts` to any goal, or `None` if there is no route.
///
/// `moves` lists the next states, each with its cost, which may be zero. A move that leaves `size`,
/// or whose total would overflow `u64`, is not taken. The time is near-linear in the states and
/// moves; the memory is 17 bytes a state, and the queue.
///
/// ```
/// use gridwalk::{Adjacency, Coordinates, Grid, search};
///
/// let risk = Grid::parse_with("191\n111", |symbol| symbol.to_digit(10).map(u64::from))?;
/// let moves = |at| risk.neighbours(at, Adjacency::Four).map(|next| (next, risk[next]));
/// let goal = Coordinates::new(0, 2);
/// let route = search::cheapest(risk.size(), [Coordinates::ORIGIN], moves, |at| at == goal);
/// assert_eq!(route.map(|route| route.cost()), Some(4));
/// # Ok::<(), gridwalk::ParseGridError>(())
/// ```
///
/// # Panics
///
/// If `size` is past [`Size::MAX_CELLS`], before anything is allocated.
#[must_use]
#[track_caller]
#[doc(alias("dijkstra", "shortest_path"))]
pub fn cheapest<S: State, I: IntoIterator<Item = (S, u64)>>(
    size: Size,
    starts: impl IntoIterator<Item = S>,
    moves: impl FnMut(S) -> I,
    is_goal: impl FnMut(S) -> bool,
) -> Option<Route<S>> {
    cheapest_with_heuristic(size, starts, moves, |_| 0, is_goal)
}

/// [`cheapest`], guided by an estimate of the cost from each state to a goal (A*).
///
/// The route is a cheapest one if `heuristic` never overestimates. The time is that of `cheapest`
/// or less if, as with distances, no move lowers the estimate by more than it costs; otherwise
/// states can be expanded again.
///
/// ```
/// use gridwalk::{Adjacency, Coordinates, Size, search};
///
/// let (size, goal) = (Size::new(100, 100), Coordinates::new(70, 20));
/// let route = search::cheapest_with_heuristic(
///     size,
///     [Coordinates::ORIGIN],
///     |at| at.neighbours(Adjacency::Four).map(|next| (next, 1)),
///     |at| at.manhattan_distance(goal),
///     |at| at == goal,
/// );
/// assert_eq!(route.map(|route| route.cost()), Some(90));
/// ```
///
/// # Panics
///
/// If `size` is past [`Size::MAX_CELLS`], before anything is allocated.
#[must_use]
#[track_caller]
#[doc(alias = "astar")]
pub fn cheapest_with_heuristic<S: State, I: IntoIterator<Item = (S, u64)>>(
    size: Size,
    starts: impl IntoIterator<Item = S>,
    mut moves: impl FnMut(S) -> I,
    mut heuristic: impl FnMut(S) -> u64,
    mut is_goal: impl FnMut(S) -> bool,
) -> Option<Route<S>> {
    let mut explorer = Explorer::new(size);
    // A start is its own parent.
    let mut parents = vec![0; explorer.slots()];
    for start in starts {
        if let Some(start) = explorer.visit(start, 0) {
            explorer.offer(start, &mut heuristic);
            parents[start.slot] = start.slot;
        }
    }
    while let Some(from) = explorer.next_to_expand() {
        if is_goal(from.state) {
            let back = iter::successors(Some(from.slot), |&slot| {
                Some(parents[slot]).filter(|&parent| parent != slot)
            });
            let mut states: Vec<S> = back.map(|slot| S::from_slot(slot, size)).collect();
            states.reverse();
            return Some(Route {
                cost: from.cost,
                states,
            });
        }
        for step in moves(from.state) {
            if let Some(to) = explorer.follow(from, step)
                && explorer.offer(to, &mut heuristic)
            {
                parents[to.slot] = from.slot;
            }
        }
    }
    None
}
