//! Distance fields, cheapest routes and regions.
//!
//! | Question | Use |
//! |---|---|
//! | How many steps to each cell, and by which path? | [`distances`] |
//! | What is a cheapest route, when moves have costs? | [`cheapest`], [`cheapest_with_heuristic`] |
//! | What is within a budget? Which goal is nearest? Which way from anywhere? | [`explore`] |
//! | Which states lie on any cheapest route, and how many routes are there? | [`all_cheapest`] |
//! | What is a shortest path, many times over on one map? | [`Router`] |
//! | Which cells belong together? | [`regions`], [`regions_where`] |
//!
//! The functions take an area and closures, so they work on any map, or on none. Starts and moves
//! outside the area are ignored. `distances` and the regions describe a whole map. The searches
//! with costs pay only for the states that they reach.
//!
//! A [`State`] is a cell or a pose, and may carry any small value:
//!
//! ```
//! use gridwalk::{Adjacency, Coordinates, Grid, search};
//!
//! // A door `D` opens once the key `k` has been picked up.
//! let map = &"k.SDE".parse::<Grid<char>>()?;
//! let moves = |(at, has_key): (Coordinates, bool)| {
//!     let open = map.neighbours(at, Adjacency::Four).filter(move |&next| has_key || map[next] != 'D');
//!     open.map(move |next| ((next, has_key || map[next] == 'k'), 1))
//! };
//! let start = (map.find('S').ok_or("no start")?, false);
//! let route = search::cheapest(map.size(), [start], moves, |(at, _)| map[at] == 'E');
//! assert_eq!(route.ok_or("no route")?.cost(), 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod all_cheapest;
mod cheapest;
mod distances;
mod engine;
mod explore;
mod field;
mod regions;
mod route;
mod router;
mod state;

pub use all_cheapest::{AllCheapest, RouteCountError, all_cheapest};
pub use cheapest::{cheapest, cheapest_with_heuristic};
pub use distances::{Distances, distances};
pub use explore::{Exploration, explore};
pub use field::CostField;
pub use regions::{Region, RegionMap, regions, regions_where};
pub use route::{NoRouteError, Route};
pub use router::{Diagonals, Path, Router};
pub use state::State;
