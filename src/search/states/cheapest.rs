//! One cheapest route: Dijkstra's algorithm, and A* when there is a heuristic.

use super::{Exploration, Route, State};
use crate::geometry::Rect;

/// A cheapest route from any of `starts` to any goal, or `None` if there is no route.
///
/// `moves` lists the states that can follow a state, each with the cost of the move, which may be
/// zero. `area` is a [`Size`](crate::Size) or a [`Rect`]. A move is not taken if it leaves the
/// area, or if the total cost would overflow a `u64`.
///
/// If `moves` returns an iterator with a closure that uses the state, make that closure `move`. Give
/// it a reference to your map, with `let map = &map;`, so that it does not move the map as well.
///
/// Time and memory are near-linear in the number of states and moves that the search reaches,
/// however large the area is. If there are infinitely many states and the goal may be unreachable,
/// use [`explore`](super::explore()) with a cost limit.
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
/// If the search's table of states grows past 16 GB, which takes over a hundred million states.
#[must_use]
#[doc(alias("dijkstra", "shortest_path"))]
pub fn cheapest<S: State, I: IntoIterator<Item = (S, u64)>>(
    area: impl Into<Rect>,
    starts: impl IntoIterator<Item = S>,
    moves: impl FnMut(S) -> I,
    is_goal: impl FnMut(S) -> bool,
) -> Option<Route<S>> {
    cheapest_with_heuristic(area, starts, moves, |_| 0, is_goal)
}

/// [`cheapest`], guided by an estimate of the cost from each state to a goal (A*).
///
/// The route is a cheapest one if `heuristic` is *admissible*, which means that it never
/// overestimates. If it is also *consistent*, which means that no move lowers the estimate by more
/// than the move costs, each state is expanded at most once, as in `cheapest`. Distances to the
/// goal are usually both. An inconsistent heuristic can make the search expand a state several
/// times.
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
/// If the search's table of states grows past 16 GB, which takes over a hundred million states.
#[must_use]
#[doc(alias = "astar")]
pub fn cheapest_with_heuristic<S: State, I: IntoIterator<Item = (S, u64)>>(
    area: impl Into<Rect>,
    starts: impl IntoIterator<Item = S>,
    moves: impl FnMut(S) -> I,
    heuristic: impl FnMut(S) -> u64,
    is_goal: impl FnMut(S) -> bool,
) -> Option<Route<S>> {
    Exploration::new(area.into(), moves, Some(heuristic))
        .with_starts(starts.into_iter().map(|start| (start, 0)))
        .find_route(is_goal)
        .ok()
}
