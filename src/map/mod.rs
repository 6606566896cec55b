//! Parsing, validation and printing for the solvers' maps. Each has walls `#`, floor `.` and a few
//! *markers*, such as `S` and `E`, that appear exactly once.

mod error;
mod marker;
mod read;

use core::fmt;

pub use error::MapError;
pub use marker::Marker;
pub(crate) use read::read;

use crate::geometry::{Coordinates, Size};
use crate::grid::Grid;

/// The largest number of cells in a solver's map. With this limit, an index fits in 31 bits even
/// with four poses per cell, or with a border around the map.
const CELL_LIMIT: usize = 1 << 28;

/// The markers of one kind of map.
pub(crate) struct Legend<const N: usize> {
    pub(crate) markers: [Marker; N],
    /// Every legal character, for error messages.
    pub(crate) expected: &'static str,
}

pub(crate) const START_AND_END: Legend<2> = Legend {
    markers: [Marker::Start, Marker::End],
    expected: "'#', '.', 'S' or 'E'",
};

impl<const N: usize> Legend<N> {
    /// Whether `symbol` can be a cell of this kind of map.
    pub(crate) fn knows(&self, symbol: char) -> bool {
        matches!(symbol, '#' | '.') || self.marker_for(symbol).is_some()
    }

    /// The index in `markers` of the marker that `symbol` represents.
    fn marker_for(&self, symbol: char) -> Option<usize> {
        self.markers
            .iter()
            .position(|marker| marker.symbols().contains(symbol))
    }

    /// Checks that the map is within the limit, and that each marker has a floor cell of its own.
    pub(crate) fn check(
        &self,
        walls: &Grid<bool>,
        positions: [Coordinates; N],
    ) -> Result<(), MapError> {
        let size = walls.size();
        check_size(size)?;
        for (index, (marker, at)) in self.markers.into_iter().zip(positions).enumerate() {
            match walls.get(at) {
                None => return Err(MapError::Outside { marker, at, size }),
                Some(true) => return Err(MapError::OnWall { marker, at }),
                Some(false) => {}
            }
            if let Some(other) = positions[..index].iter().position(|&other| other == at) {
                return Err(MapError::SharedCell {
                    marker,
                    other: self.markers[other],
                    at,
                });
            }
        }
        Ok(())
    }
}

fn check_size(size: Size) -> Result<(), MapError> {
    if size.rows.saturating_mul(size.cols) > CELL_LIMIT {
        return Err(MapError::TooLarge {
            size,
            limit: CELL_LIMIT,
        });
    }
    Ok(())
}

/// Writes a map in the text form that [`read()`] accepts.
#[inline]
pub(crate) fn write(
    f: &mut fmt::Formatter<'_>,
    walls: &Grid<bool>,
    markers: &[(Coordinates, char)],
) -> fmt::Result {
    let mut symbols = walls.map(|&is_wall| if is_wall { '#' } else { '.' });
    for &(at, symbol) in markers {
        symbols[at] = symbol;
    }
    write!(f, "{symbols}")
}
