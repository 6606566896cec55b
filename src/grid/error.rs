//! What can be wrong with the shape of a grid.

use crate::geometry::{Coordinates, Size};

/// Cells that do not make a grid of the size asked for.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ShapeError {
    /// The area or a side is past [`Size::MAX_CELLS`].
    #[error("a grid of {size} is past the limit of {} cells", Size::MAX_CELLS)]
    #[non_exhaustive]
    TooLarge {
        /// The size asked for.
        size: Size,
    },
    /// There is no memory for the cells.
    #[error("not enough memory for a grid of {size}")]
    #[non_exhaustive]
    OutOfMemory {
        /// The size that did not fit.
        size: Size,
    },
    /// The number of cells is not the area of the size.
    #[error("a grid of {size} needs {expected} cells, found {found}")]
    #[non_exhaustive]
    WrongLength {
        /// The size asked for.
        size: Size,
        /// Its area.
        expected: usize,
        /// The number of cells given.
        found: usize,
    },
    /// A row is not as long as the first.
    #[error("row {row} has a width of {found}, expected {expected} like row 0")]
    #[non_exhaustive]
    UnevenRow {
        /// Which row, counted from 0.
        row: usize,
        /// The width of the first row.
        expected: usize,
        /// The width of this row.
        found: usize,
    },
    /// A point lies outside the grid.
    #[error("{at} is outside a grid of {size}")]
    #[non_exhaustive]
    Outside {
        /// The point.
        at: Coordinates,
        /// The size of the grid.
        size: Size,
    },
    /// Two grids that are combined differ in size.
    #[error("a grid of {expected} cannot be combined with one of {found}")]
    #[non_exhaustive]
    WrongSize {
        /// The size of the first.
        expected: Size,
        /// The size of the other.
        found: Size,
    },
    /// A new row or column does not have the length of the others.
    #[error("a new row or column needs {expected} cells, found {}", if found > expected { "more" } else { "fewer" })]
    #[non_exhaustive]
    UnevenLine {
        /// The length of the others.
        expected: usize,
        /// The number of cells given, counted up to one too many.
        found: usize,
    },
    /// A new row or column has no place at the index given.
    #[error("a new row or column needs an index from 0 to {last}")]
    #[non_exhaustive]
    InvalidIndex {
        /// The index that puts it after all the others.
        last: usize,
    },
    /// A grid is not a whole number of tiles.
    #[error("a grid of {size} cannot be cut into tiles of {tile}")]
    #[non_exhaustive]
    Indivisible {
        /// The size of the grid.
        size: Size,
        /// The size of a tile.
        tile: Size,
    },
    /// A tile is not the size of the first.
    #[error("the tile at {at} is {found}, expected {expected} like the first")]
    #[non_exhaustive]
    UnevenTile {
        /// Where it is among the tiles.
        at: Coordinates,
        /// The size of the first tile.
        expected: Size,
        /// The size of this tile.
        found: Size,
    },
}
