//! A library for grid puzzles, games and simulations: a generic [`Grid`], coordinates and directions,
//! pathfinding, field of view, cellular automata and pictures.
//!
//! ```
//! use gridwalk::{Adjacency, Grid, search};
//!
//! // Read a map, and count the steps from S to E by breadth-first search.
//! let map: Grid<char> = "
//!     S.#.E
//!     ..#..
//!     ....."
//! .parse()?;
//! let steps = search::distances(map.size(), map.find('S'), Adjacency::Four, |_, to| map[to] != '#');
//! assert_eq!(map.find('E').and_then(|end| steps.get(end)), Some(8));
//! # Ok::<(), gridwalk::ParseGridError>(())
//! ```
//!
//! # Where to start
//!
//! - **To solve a puzzle**, read the input with [`Grid`] and [`Section`], and use a [`Plane`] if the
//!   map has no edges. [`search`] finds shortest paths and regions, and [`simulate`] skips ahead to
//!   the billionth step.
//! - **To write a game**, see [`Terrain`](search::Terrain) for paths, [`FlowField`](search::FlowField)
//!   for crowds of units, and [`sight`] for what each unit can see.
//! - **To build a model**, give its rule to an [`Automaton`](automaton::Automaton), and draw the
//!   result with [`render`].
//!
//! The cookbook, in `docs/cookbook.md`, has short recipes for the common jobs.
//!
//! | For | Use |
//! |---|---|
//! | Positions, moves and headings | [`Coordinates`], [`Offset`], [`Direction`], [`Direction8`], [`Pose`] |
//! | Rectangles, polygons, and edges that wrap | [`Size`], [`Rect`], [`PolygonCounts`], [`Surface`] |
//! | A map with or without edges, and reading one from text | [`Grid`], [`Plane`], [`Section`] |
//! | BFS, Dijkstra, A*, flow fields and connected components | [`search`] |
//! | Field of view and line of sight | [`sight`] |
//! | Cellular automata, random models and the Game of Life | [`automaton`] |
//! | Cycle detection and fixed points | [`simulate`] |
//! | Pictures as text or SVG, and animations as GIF | [`render`] |
//! | Three contest puzzles, solved for any map | [`race`], [`guard`], [`robot`] |
//!
//! The library does no I/O and has no unsafe code. Its results depend only on the arguments, and not
//! on the features or the number of threads. Bad text gives an error with its line and column.
//!
//! # Features
//!
//! | Feature | Default | Effect |
//! |---|---|---|
//! | `std` | yes | Without it, the crate needs only `core` and `alloc` |
//! | `simd` | yes | Runs the hot loops with AVX2 or AVX-512 if the processor has them. Implies `std` |
//! | `rayon` | no | Spreads [`automaton`], [`race`] and [`guard`] over threads on large maps. Implies `std` |
//! | `serde` | no | `Serialize` and `Deserialize` for [`Grid`], [`Plane`], the geometry types, [`Automaton`](automaton::Automaton), [`Rule`](automaton::Rule), [`Edges`](automaton::Edges), [`Terrain`](search::Terrain), [`FlowField`](search::FlowField), [`Path`](search::Path), [`Route`](search::Route), [`Diagonals`](search::Diagonals) and [`Colour`](render::Colour) |
//! | `svg` | no | `to_svg` on a [`Picture`](render::Picture). Implies `std` |
//! | `gif` | no | `to_gif` in [`render`], for animations. Implies `std` |
//! | `mint` | no | Converts [`Coordinates`] to and from `Point2<i32>`, and [`Offset`] to and from `Vector2<i32>`, for glam, Bevy, nalgebra and macroquad. x is the column, and y is the row and points down |
//! | `ndarray` | no | Converts a [`Grid`] to and from `Array2` and `ArrayView2` of ndarray 0.17 |
//! | `image` | no | Converts `Grid<u8>` to and from `GrayImage`, and `Grid<Colour>` to and from `RgbImage`, of image 0.25. Turns on no codec. Implies `std` |
//!
//! # Threads
//!
//! With the `rayon` feature, a large job starts threads of its own, which end with it. It takes at
//! most one for each processor, or as many as the `RAYON_NUM_THREADS` environment variable says.
//! It never starts or uses rayon's global pool, and a call from inside any rayon pool stays on the
//! calling thread. So it never runs or waits for your other jobs, and you may hold a lock around it.

#![cfg_attr(not(any(feature = "std", test)), no_std)]
#![forbid(unsafe_code)]

extern crate alloc;

pub mod automaton;
mod excerpt;
mod fast;
mod geometry;
mod grid;
pub mod guard;
mod interop;
mod map;
pub mod race;
pub mod render;
pub mod robot;
pub mod search;
pub mod sight;
pub mod simulate;
#[cfg(feature = "serde")]
mod stored;
mod text;

pub use geometry::{
    Adjacency, Coordinates, Direction, Direction8, Neighbours, Offset, ParseCoordinatesError,
    ParseDirection8Error, ParseDirectionError, PolygonCounts, Pose, Positions, Ray, Rect,
    SelfIntersectionError, Size, Surface, Wrapping,
};
pub use grid::{Grid, Plane, ShapeError};
pub use map::{MapError, Marker};
pub use text::{ParseGridError, Section, TextPosition};

#[cfg(test)]
#[path = "../tests/support"]
#[allow(dead_code, reason = "the unit tests use only some of the helpers")]
mod support {
    pub mod maps;
    pub mod oracles;
    pub mod strategies;
}

/// Runs the code in the manual as doctests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../README.md")]
    struct Readme;

    #[doc = include_str!("../docs/recipes/interop.md")]
    struct InteropRecipes;

    #[doc = include_str!("../docs/recipes/pictures.md")]
    struct PictureRecipes;

    #[doc = include_str!("../docs/recipes/search.md")]
    struct SearchRecipes;

    #[doc = include_str!("../docs/recipes/shapes.md")]
    struct ShapeRecipes;

    #[doc = include_str!("../docs/recipes/simulation.md")]
    struct SimulationRecipes;

    #[doc = include_str!("../docs/input.md")]
    struct Input;

    #[doc = include_str!("../docs/storage.md")]
    struct Storage;
}
