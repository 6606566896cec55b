//! Distance fields, cheapest routes and regions.
//!
//! | Question | Function |
//! |---|---|
//! | How many steps to each cell, and by which path? | [`distances`] |
//! | What is a cheapest route, when moves have costs? | [`cheapest`], [`cheapest_with_heuristic`] |
//! | Which states lie on any cheapest route? | [`all_cheapest`] |
//! | Which cells belong together? | [`regions`] |
//!
//! Each takes a [`Size`](crate::Size) and closures, so it works on any map, or on none. Starts and
//! moves outside the size are ignored. Everything is kept in arrays as large as the map, which is
//! why a [`State`] is a cell or a pose and nothing else.
//!
//! # Richer states
//!
//! For a state with keys, fuel or a clock in it, use the `pathfinding` crate. It takes this
//! crate's types as they are:
//!
//! ```
//! use gridwalk::{Adjacency, Coordinates, Grid};
//! use pathfinding::prelude::bfs;
//!
//! // A door `D` opens once the key `k` has been picked up.
//! let map: Grid<char> = "k.SDE".parse()?;
//! let moves = |&(at, has_key): &(Coordinates, bool)| {
//!     let open = map.neighbours(at, Adjacency::Four).filter(|&next| has_key || map[next] != 'D');
//!     open.map(|next| (next, has_key || map[next] == 'k')).collect::<Vec<_>>()
//! };
//! let start = (map.find('S').ok_or("no start")?, false);
//! let path = bfs(&start, moves, |&(at, _)| map[at] == 'E').ok_or("no path")?;
//! assert_eq!(path.len() - 1, 6);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod all_cheapest;
mod cheapest;
mod distances;
mod explorer;
mod queue;
mod regions;
mod state;

pub use all_cheapest::{AllCheapest, all_cheapest};
pub use cheapest::{Route, cheapest, cheapest_with_heuristic};
pub use distances::{Distances, distances};
pub use regions::{Region, regions};
pub use state::State;
