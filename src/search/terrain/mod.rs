//! Paths and flow fields on a map whose cells have weights.

mod cost;
mod extremes;
mod flow;
mod map;
mod query;
mod smooth;
#[cfg(feature = "serde")]
mod stored;
mod weights;

pub use flow::{FlowField, GoalCostError};
pub use map::Terrain;
pub use query::{Query, Reach};
pub use weights::WeightError;
