//! Searches over states that closures describe, with integer costs.

mod all_cheapest;
mod cheapest;
mod engine;
mod explore;
mod field;
mod queue;
mod route;
mod state;
mod table;

pub use all_cheapest::{AllCheapest, RouteCountError, all_cheapest};
pub use cheapest::{cheapest, cheapest_with_heuristic};
pub use explore::{Exploration, explore};
pub use field::CostField;
pub use route::Route;
pub use state::State;
