//! The input of the race solver.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::corridor::Corridor;
use super::times::{self, NEVER, Times};
use crate::geometry::{Coordinates, Size};
use crate::grid::Grid;
use crate::map::{self, MapError, START_AND_END};
use crate::text::Section;

/// A racetrack whose end can be reached from its start.
///
/// The track may have branches, loops, open rooms and sealed pockets, and needs no outer wall. Its
/// text form, for both parsing and printing, has walls `#`, track `.`, one `S` and one `E`.
/// Building a track computes the honest distances, in time linear in the number of cells.
///
/// ```
/// use gridwalk::race::Track;
///
/// let track: Track = "S#E\n...".parse()?;
/// assert_eq!(track.honest_time(), 4);
/// assert!("S#E".parse::<Track>().is_err());
/// # Ok::<(), gridwalk::MapError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Track {
    walls: Grid<bool>,
    start: Coordinates,
    end: Coordinates,
    honest_time: u32,
    shape: Shape,
}

/// What is stored about the distances: the route of a single corridor, or else a full table.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Shape {
    Corridor(Corridor),
    Branching(Times),
}

impl Track {
    /// A track from a grid that is `true` at its walls.
    ///
    /// # Errors
    ///
    /// If the grid has more than 2<sup>28</sup> cells, `start` and `end` are not two different
    /// track cells, no route joins them, or there is not enough memory.
    #[inline]
    pub fn new(walls: Grid<bool>, start: Coordinates, end: Coordinates) -> Result<Self, MapError> {
        START_AND_END.check(&walls, [start, end])?;
        let no_memory = || MapError::OutOfMemory { size: walls.size() };
        let shape = match Corridor::follow(&walls, start, end).map_err(|_| no_memory())? {
            Some(corridor) => Shape::Corridor(corridor),
            None => Shape::Branching(Times::measure(&walls, start, end).ok_or_else(no_memory)?),
        };
        let honest_time = match &shape {
            Shape::Corridor(corridor) => corridor.cells().len() as u32 - 1,
            Shape::Branching(times) => times.from_start[end],
        };
        if honest_time == NEVER {
            return Err(MapError::Unreachable { start, end });
        }
        Ok(Self {
            walls,
            start,
            end,
            honest_time,
            shape,
        })
    }

    /// The number of rows and columns.
    #[inline]
    #[must_use]
    pub fn size(&self) -> Size {
        self.walls.size()
    }

    /// The map, `true` at each wall.
    #[must_use]
    pub fn walls(&self) -> &Grid<bool> {
        &self.walls
    }

    /// Where `S` is.
    #[must_use]
    pub fn start(&self) -> Coordinates {
        self.start
    }

    /// Where `E` is.
    #[must_use]
    pub fn end(&self) -> Coordinates {
        self.end
    }

    /// The number of steps on a shortest honest route.
    #[inline]
    #[must_use]
    pub fn honest_time(&self) -> usize {
        self.honest_time as usize
    }

    /// A shortest honest route, including the start and the end. It takes time linear in the number
    /// of cells.
    ///
    /// # Panics
    ///
    /// If there is not enough memory to search the track again.
    #[inline]
    #[must_use]
    pub fn route(&self) -> Vec<Coordinates> {
        match &self.shape {
            Shape::Corridor(corridor) => corridor.cells().rev().collect(),
            Shape::Branching(_) => times::bfs(&self.walls, self.start)
                .and_then(|field| field.path_to(self.end))
                .expect("not enough memory to search the track"),
        }
    }

    #[inline]
    pub(super) fn corridor(&self) -> Option<&Corridor> {
        match &self.shape {
            Shape::Corridor(corridor) => Some(corridor),
            Shape::Branching(_) => None,
        }
    }

    /// The honest distances of every cell. The band and scan kernels count a corridor's cheats
    /// without them, so for a corridor they are built on each call instead of being stored.
    #[inline]
    pub(super) fn times(&self) -> Cow<'_, Times> {
        match &self.shape {
            Shape::Corridor(corridor) => Cow::Owned(Times::along(corridor, self.size())),
            Shape::Branching(times) => Cow::Borrowed(times),
        }
    }
}

impl FromStr for Track {
    type Err = MapError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, MapError> {
        let (walls, [start, end]) = map::read(Section::new(text), &START_AND_END)?;
        Self::new(walls, start.at, end.at)
    }
}

impl fmt::Display for Track {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        map::write(f, &self.walls, &[(self.start, 'S'), (self.end, 'E')])
    }
}

impl fmt::Debug for Track {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Track {} \"\n{self}\"", self.size())
    }
}
