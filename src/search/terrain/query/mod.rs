//! Searches from one cell of a terrain: for a path, a way to get close, or everything in reach.
//!
//! [`search`] holds the loop that they share. [`astar`] aims it at some targets, [`approach`]
//! chooses the targets when the goal cannot be reached, and [`reach`] runs it without any.

mod approach;
mod astar;
mod flood;
mod frontier;
mod heuristic;
mod occupancy;
mod options;
mod ordered;
mod pages;
mod reach;
mod search;

pub use options::Query;
pub use reach::Reach;
