//! Shortest paths on a fixed map, by A* on a *subgoal graph* (Uras, Koenig and Hernández, 2013).
//!
//! The plain algorithm is A* over every cell, which spends most of its time crossing open ground.
//! But a shortest path only has to change course where it goes round the corner of a wall. The open
//! cells at such corners are called *subgoals*, and are marked `o` here:
//!
//! ```text
//! S . . . . . .
//! . . o . o . .
//! . . . # . . .
//! . . . # . . E
//! . . o . o . .
//! ```
//!
//! If two cells are connected, some shortest path between them is a chain of *legs* that meet at
//! subgoals. A leg is the path that one would take on an empty map: all the diagonal steps and then
//! all the straight ones, or the reverse if it is walked backwards. Without diagonals, it is the
//! vertical steps and then the horizontal ones.
//!
//! So the router builds a graph once, with the subgoals as its nodes and unobstructed legs as its
//! edges. A query connects its start `S` and its end `E` to nearby subgoals, and runs A* on that
//! graph, which is usually far smaller than the map.
//!
//! [`leg`] defines the shape and cost of a leg, [`subgoals`] finds the nodes and edges, and
//! [`graph`] stores and searches them.

mod graph;
mod leg;
mod subgoals;

use core::fmt;

use super::cells::regions::{self, NO_REGION};
use super::{Diagonals, Path};
use crate::geometry::{Adjacency, Coordinates};
use crate::grid::Grid;
use graph::Graph;
use subgoals::SubgoalMap;

/// Answers many shortest-path queries on one fixed map of walls and open cells.
///
/// It precomputes a subgoal graph, which takes memory linear in the number of cells, and roughly
/// linear time. A query then runs A* over only the corners of walls, so it gains most on open maps.
/// For weights, changing walls or a few short paths, use a [`Terrain`](super::Terrain).
///
/// ```
/// use gridwalk::search::{Diagonals, Router};
/// use gridwalk::{Coordinates, Grid};
///
/// let walls = Grid::parse_with("..#.\n....", |symbol| Some(symbol == '#'))?;
/// let router = Router::new(&walls, Diagonals::WithoutCuttingCorners);
/// let path = router.path(Coordinates::new(0, 0), Coordinates::new(0, 3)).ok_or("no path")?;
/// assert_eq!(path.cells().count(), 5);
/// assert_eq!(path.length(), 3.0 + 2_f64.sqrt());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
#[doc(alias("jps", "navigation"))]
pub struct Router {
    /// The connected component of each cell, so that an impossible query needs no search.
    regions: Grid<u32>,
    map: SubgoalMap,
    graph: Graph,
}

impl Router {
    /// Builds a router for a map in which `true` marks a wall.
    ///
    /// # Panics
    ///
    /// If the graph has 2^32 edges (16 GB) or more, which takes hundreds of millions of cells.
    #[inline]
    #[must_use]
    pub fn new(walls: &Grid<bool>, diagonals: Diagonals) -> Self {
        // A legal diagonal step can always be replaced by two straight ones, so the components are
        // the same under every rule for diagonals.
        let (regions, _) = regions::label(
            walls.size().into(),
            Adjacency::Four,
            |at| !walls[at],
            |_, _| true,
        );
        let map = SubgoalMap::new(walls, diagonals);
        let graph = Graph::new(&map);
        Self {
            regions,
            map,
            graph,
        }
    }

    /// A shortest path, or `None` if either end is on a wall, outside the map or cut off from the
    /// other. Returning `None` takes constant time.
    ///
    /// Unless the direct path is clear, each query allocates 13 bytes of zeroed memory for every
    /// corner of a wall on the map.
    #[inline]
    #[must_use]
    pub fn path(&self, from: Coordinates, to: Coordinates) -> Option<Path> {
        let region = |at| self.regions.get(at).filter(|&&region| region != NO_REGION);
        if region(from)? != region(to)? {
            return None;
        }
        let mut path = Path::at(from);
        for waypoint in self.graph.waypoints(&self.map, from, to)? {
            path.push_line(waypoint);
        }
        Some(path.with_cost(Path::length))
    }
}

impl fmt::Debug for Router {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Router")
            .field("size", &self.regions.size())
            .field("diagonals", &self.map.diagonals)
            .finish_non_exhaustive()
    }
}
