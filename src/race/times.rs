//! Each cell's distance from the start and to the end, without cheating.

use super::corridor::Corridor;
use crate::fast::Threads;
use crate::geometry::{Adjacency, Coordinates, Size};
use crate::grid::Grid;
use crate::search::Distances;

/// The estimated cost of [`Times::measure`], which decides whether it uses two threads.
const NANOSECONDS_PER_CELL: u64 = 20;

/// The distance stored for a wall, or for a cell that cannot be reached.
pub(super) const NEVER: u32 = Distances::UNREACHED;

/// Each cell's steps from the start and to the end.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Times {
    pub(super) from_start: Grid<u32>,
    pub(super) to_end: Grid<u32>,
}

impl Times {
    /// Runs a breadth-first search (BFS) from each end. Returns `None` if memory runs out.
    #[inline]
    pub(super) fn measure(
        walls: &Grid<bool>,
        start: Coordinates,
        end: Coordinates,
    ) -> Option<Self> {
        let steps = |from| bfs(walls, from).map(Distances::into_steps);
        let (from_start, to_end) = threads(walls.size()).join(|| steps(start), || steps(end));
        Some(Self {
            from_start: from_start?,
            to_end: to_end?,
        })
    }

    /// Reads the distances off a corridor's route, which needs no search.
    #[inline]
    pub(super) fn along(corridor: &Corridor, size: Size) -> Self {
        let (mut from_start, mut to_end) = (Grid::new(size, NEVER), Grid::new(size, NEVER));
        let honest_time = corridor.cells().len() as u32 - 1;
        for (steps, at) in (0..).zip(corridor.cells()) {
            (from_start[at], to_end[at]) = (honest_time - steps, steps);
        }
        Self { from_start, to_end }
    }
}

/// The distances from `from` through open cells, or `None` if memory runs out.
#[inline]
pub(super) fn bfs(walls: &Grid<bool>, from: Coordinates) -> Option<Distances> {
    Distances::search(walls.size().into(), [from], Adjacency::Four, |_, to| {
        !walls[to]
    })
}

#[inline]
pub(super) fn threads(size: Size) -> Threads {
    Threads::for_job(size.area() as u64 * NANOSECONDS_PER_CELL)
}
