//! The input of the guard solver.

use core::fmt;
use core::str::FromStr;

use crate::geometry::{Coordinates, Direction, Pose, Size};
use crate::grid::Grid;
use crate::map::{self, Legend, MapError, Marker};
use crate::text::Section;

const LEGEND: Legend<1> = Legend {
    markers: [Marker::Guard],
    expected: "'#', '.', '^', '>', 'v' or '<'",
};

/// A map of floor and obstacles, with the guard's starting pose.
///
/// Its text form, for both parsing and printing, has obstacles `#`, floor `.` and one guard: `^`,
/// `>`, `v` or `<`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Lab {
    obstacles: Grid<bool>,
    start: Pose,
}

impl Lab {
    /// A lab from a grid that is `true` at its obstacles.
    ///
    /// # Errors
    ///
    /// If the grid has more than 2<sup>28</sup> cells, or `start` is not on its floor.
    #[inline]
    pub fn new(obstacles: Grid<bool>, start: Pose) -> Result<Self, MapError> {
        LEGEND.check(&obstacles, [start.position])?;
        Ok(Self { obstacles, start })
    }

    /// A copy of the lab with an obstacle at `at`, which may already have one. It takes time linear
    /// in the number of cells.
    ///
    /// ```
    /// use gridwalk::Coordinates;
    /// use gridwalk::guard::Lab;
    ///
    /// let lab: Lab = ">..".parse()?;
    /// assert_eq!(lab.with_obstruction(Coordinates::new(0, 2))?.to_string(), ">.#");
    /// # Ok::<(), gridwalk::MapError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `at` is outside the lab or is where the guard starts, or there is not enough memory for
    /// the copy.
    #[inline]
    pub fn with_obstruction(&self, at: Coordinates) -> Result<Self, MapError> {
        let marker = Marker::Obstruction;
        if at == self.start.position {
            return Err(MapError::SharedCell {
                marker,
                other: Marker::Guard,
                at,
            });
        }
        let size = self.size();
        let mut obstacles =
            Grid::try_new(size, false).map_err(|_| MapError::OutOfMemory { size })?;
        obstacles.paste(Coordinates::ORIGIN, &self.obstacles);
        *obstacles
            .get_mut(at)
            .ok_or(MapError::Outside { marker, at, size })? = true;
        Ok(Self { obstacles, ..*self })
    }

    /// The number of rows and columns.
    #[inline]
    #[must_use]
    pub fn size(&self) -> Size {
        self.obstacles.size()
    }

    /// The map, `true` at each obstacle.
    #[inline]
    #[must_use]
    #[doc(alias = "walls")]
    pub fn obstacles(&self) -> &Grid<bool> {
        &self.obstacles
    }

    /// Where the guard starts, and which way it faces.
    #[inline]
    #[must_use]
    pub fn start(&self) -> Pose {
        self.start
    }
}

impl FromStr for Lab {
    type Err = MapError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, MapError> {
        let (obstacles, [guard]) = map::read(Section::new(text), &LEGEND)?;
        let heading =
            Direction::try_from(guard.symbol).expect("the guard's symbols are directions");
        Self::new(obstacles, Pose::new(guard.at, heading))
    }
}

impl fmt::Display for Lab {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        map::write(
            f,
            &self.obstacles,
            &[(self.start.position, self.start.heading.to_char())],
        )
    }
}

impl fmt::Debug for Lab {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Lab {} \"\n{self}\"", self.size())
    }
}
