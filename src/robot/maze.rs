//! The map that the robot drives on.

use core::fmt;
use core::str::FromStr;

use super::drive::Tile;
use crate::fast::Framed;
use crate::geometry::{Coordinates, Size};
use crate::grid::Grid;
use crate::map::{self, MapError, START_AND_END};
use crate::text::Section;

/// A map of walls and floor, with a start and an exit. The exit need not be reachable.
///
/// Its text form, for both parsing and printing, has walls `#`, floor `.`, one `S` and one `E`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Maze {
    walls: Grid<bool>,
    start: Coordinates,
    end: Coordinates,
    /// The same map with a border and the exit marked, for running programs quickly.
    tiles: Framed<Tile>,
}

impl Maze {
    /// A maze from a grid that is `true` at its walls.
    ///
    /// # Errors
    ///
    /// If the grid has more than 2<sup>28</sup> cells, `start` and `end` are not two different
    /// floor cells, or there is not enough memory.
    #[inline]
    pub fn new(walls: Grid<bool>, start: Coordinates, end: Coordinates) -> Result<Self, MapError> {
        START_AND_END.check(&walls, [start, end])?;
        let mut tiles = Framed::new(&walls, Tile::Outside, |is_wall| {
            if is_wall { Tile::Wall } else { Tile::Floor }
        })
        .map_err(|_| MapError::OutOfMemory { size: walls.size() })?;
        let exit = tiles.index_of(end);
        tiles.cells[exit] = Tile::Exit;
        Ok(Self {
            walls,
            start,
            end,
            tiles,
        })
    }

    /// The number of rows and columns.
    #[inline]
    #[must_use]
    pub fn size(&self) -> Size {
        self.walls.size()
    }

    /// The map, `true` at each wall.
    #[inline]
    #[must_use]
    pub fn walls(&self) -> &Grid<bool> {
        &self.walls
    }

    /// Where `S` is.
    #[inline]
    #[must_use]
    pub fn start(&self) -> Coordinates {
        self.start
    }

    /// Where `E` is.
    #[inline]
    #[must_use]
    #[doc(alias = "exit")]
    pub fn end(&self) -> Coordinates {
        self.end
    }

    #[inline]
    pub(super) fn tiles(&self) -> &Framed<Tile> {
        &self.tiles
    }

    #[inline]
    pub(super) fn read(section: Section<'_>) -> Result<Self, MapError> {
        let (walls, [start, end]) = map::read(section, &START_AND_END)?;
        Self::new(walls, start.at, end.at)
    }
}

impl FromStr for Maze {
    type Err = MapError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, MapError> {
        Self::read(Section::new(text))
    }
}

impl fmt::Display for Maze {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        map::write(f, &self.walls, &[(self.start, 'S'), (self.end, 'E')])
    }
}

impl fmt::Debug for Maze {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Maze {} \"\n{self}\"", self.size())
    }
}
