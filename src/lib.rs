//! A grid, coordinates, search and simulation for puzzles and small games, with three fast solvers.

#![cfg_attr(not(any(feature = "std", test)), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;

mod geometry;
mod grid;
pub mod guard;
pub mod race;
pub mod render;
pub mod robot;
pub mod search;
mod simd;
pub mod simulate;
mod threads;

pub use geometry::{
    Adjacency, Coordinates, Direction, Direction8, Neighbours, Offset, ParseDirectionError, Pose,
    Positions, Ray, Size,
};
pub use grid::{Grid, MapError, ParseGridError, ShapeError, TextPosition};

#[cfg(test)]
#[path = "../tests/support/mod.rs"]
mod support;
