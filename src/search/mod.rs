//! Pathfinding and connected components: BFS, Dijkstra, A* and flow fields.
//!
//! For a single search, call a function. The functions take closures, so they work with any kind of
//! map, or with no stored map at all:
//!
//! | Question | Algorithm | Use |
//! |---|---|---|
//! | How many steps to each cell, and by which path? | BFS | [`distances()`] |
//! | What is a cheapest route, with my own moves or extra state? | Dijkstra, A* | [`cheapest()`], [`cheapest_with_heuristic()`] |
//! | What is within a budget? Which goal is nearest? | Dijkstra, step by step | [`explore()`] |
//! | Which states lie on any cheapest route, and how many routes are there? | Dijkstra | [`all_cheapest()`] |
//! | Which cells belong together? | Connected components | [`regions()`], [`regions_where()`] |
//! | How far is the nearest wall, or which town is nearest, as the crow flies? | Distance transform | [`euclidean_distances()`], [`nearest_sources()`] |
//!
//! For many searches on one map, build a value that holds the map and its rules:
//!
//! | Question | Algorithm | Use |
//! |---|---|---|
//! | What is a cheapest path across weighted terrain? | A* | [`Terrain`] |
//! | Where can one unit go among others, within a budget? How close can it get? | A*, Dijkstra | [`Query`] |
//! | Which way should each of many units go, as the map changes? | Flow field | [`FlowField`] |
//! | What is a shortest path, many times over among fixed walls? | A* on a subgoal graph | [`Router`] |
//!
//! Three of the results hold a cost for many cells. The first two measure from the starts, and a flow
//! field measures to its goals:
//!
//! | To get | [`Distances`] | [`CostField`] | [`FlowField`] |
//! |---|---|---|---|
//! | A cost | [`get`](Distances::get) | [`cost_to`](CostField::cost_to) | [`cost_from`](FlowField::cost_from) |
//! | A path | [`path_to`](Distances::path_to) | [`route_to`](CostField::route_to) | [`path_from`](FlowField::path_from) |
//! | One step towards a start or a goal | The last cell but one of that path | [`step_back`](CostField::step_back) | [`next_step`](FlowField::next_step) |
//! | Every cell that has a cost | [`reached`](Distances::reached) | [`reached`](CostField::reached) | [`reached`](FlowField::reached) |
//!
//! [`cheapest()`], [`cheapest_with_heuristic()`], [`explore()`] and [`all_cheapest()`] search
//! within an area, and ignore starts and moves outside it. Their time and memory depend only on the
//! states that they reach, so the area can have any size, up to the whole plane. Their costs are
//! integers, and they describe a route as a [`Route`] of states.
//!
//! Everything else here stores data for every cell of the map, and is limited to
//! [`Size::MAX_CELLS`](crate::Size::MAX_CELLS) cells. A search on a [`Terrain`] adds to that only for
//! the cells that it visits. [`Terrain`], [`FlowField`] and [`Router`] return a [`Path`] of cells,
//! whose cost is an `f64`.
//!
//! A [`State`] is a cell or a pose, and may carry a small value that is `Copy`:
//!
//! ```
//! use gridwalk::{Adjacency, Coordinates, Grid, search};
//!
//! // A door `D` opens once the key `k` has been picked up. The map is a reference, so that the
//! // `move` closures copy that and not the grid.
//! let map = &"k.SDE".parse::<Grid<char>>()?;
//! let moves = |(at, has_key): (Coordinates, bool)| {
//!     let around = map.neighbours(at, Adjacency::Four);
//!     let open = around.filter(move |&next| has_key || map[next] != 'D');
//!     open.map(move |next| ((next, has_key || map[next] == 'k'), 1))
//! };
//! let start = (map.find('S').ok_or("no start")?, false);
//! let route = search::cheapest(map.size(), [start], moves, |(at, _)| map[at] == 'E');
//! assert_eq!(route.ok_or("no route")?.cost(), 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cells;
mod diagonals;
mod directory;
mod no_route;
mod path;
mod router;
mod states;
mod terrain;

pub use cells::{
    Distances, Region, RegionMap, distances, euclidean_distances, nearest_sources, regions,
    regions_where,
};
pub use diagonals::Diagonals;
pub use no_route::NoRouteError;
pub use path::Path;
pub use router::Router;
pub use states::{
    AllCheapest, CostField, Exploration, Route, RouteCountError, State, all_cheapest, cheapest,
    cheapest_with_heuristic, explore,
};
pub use terrain::{FlowField, GoalCostError, Query, Reach, Terrain, WeightError};
