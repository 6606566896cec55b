//! The honest distances of any track.

use crate::fast::Threads;
use crate::geometry::{Adjacency, Coordinates, Size};
use crate::grid::Grid;
use crate::search::{self, Distances};

const NANOSECONDS_PER_CELL: u64 = 20;

/// Steps from the start and to the end. Walls and sealed pockets have neither.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Times {
    pub(super) from_start: Distances,
    pub(super) to_end: Distances,
}

impl Times {
    pub(super) fn measure(walls: &Grid<bool>, start: Coordinates, end: Coordinates) -> Self {
        let size = walls.size();
        let flood = |from| search::distances(size, [from], Adjacency::Four, |_, to| !walls[to]);
        let (from_start, to_end) = threads(size).join(|| flood(start), || flood(end));
        Self { from_start, to_end }
    }
}

pub(super) fn threads(size: Size) -> Threads {
    Threads::for_job(size.area() as u64 * NANOSECONDS_PER_CELL)
}
