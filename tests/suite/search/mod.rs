//! Tests pathfinding and connected components.

mod all_cheapest;
mod cheapest;
mod distances;
mod explore;
mod flow;
mod huge_weights;
mod query;
mod random_graphs;
mod regions;
mod router;
mod smooth;
mod terrain;
mod wrapping;
