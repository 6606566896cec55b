//! Searches that make one pass over every cell of a map.

mod distances;
mod euclidean;
pub(super) mod regions;

pub use distances::{Distances, distances};
pub use euclidean::{euclidean_distances, nearest_sources};
pub use regions::{Region, RegionMap, regions, regions_where};
