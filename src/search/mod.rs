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
//! | How far is the nearest wall, as the crow flies? | Distance transform | [`euclidean_distances()`] |
//!
//! For many searches on one map, build a value that keeps its tables between them:
//!
//! | Question | Algorithm | Use |
//! |---|---|---|
//! | What is a cheapest path across weighted terrain? | A* | [`Terrain`] |
//! | Which way should each of many units go, as the map changes? | Flow field | [`FlowField`] |
//! | What is a shortest path, many times over among fixed walls? | A* on a subgoal graph | [`Router`] |
//!
//! [`cheapest()`], [`cheapest_with_heuristic()`], [`explore()`] and [`all_cheapest()`] search
//! within an area, and ignore starts and moves outside it. Their time and memory depend only on the
//! states that they reach, so the area can have any size, up to the whole plane. Their costs are
//! integers, and they describe a route as a [`Route`] of states.
//!
//! Everything else here stores data for every cell of the map, however few cells a search reaches,
//! and is limited to [`Size::MAX_CELLS`](crate::Size::MAX_CELLS) cells. [`Terrain`], [`FlowField`]
//! and [`Router`] return a [`Path`] of cells, whose cost is an `f64`.
//!
//! A [`State`] is a cell or a pose, and may carry any small value:
//!
//! ```
//! use gridwalk::{Adjacency, Coordinates, Grid, search};
//!
//! // A door `D` opens once the key `k` has been picked up.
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
