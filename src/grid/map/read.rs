//! Reading a solver's map at the speed of a copy.
//!
//! Nearly every row holds only walls and floor. Such a row is checked and converted by loops
//! without branches, which vectorise; only a row with something else is read by the character.

use alloc::vec::Vec;

use super::{Legend, MAX_CELLS, MapError, check_size};
use crate::geometry::{Coordinates, Size};
use crate::grid::text::{Source, read_rows, stray_whitespace};
use crate::grid::{Grid, ParseGridError};

/// Where a marker was found, and as which character.
#[derive(Clone, Copy, Default)]
pub(crate) struct Found<'a> {
    pub(crate) at: Coordinates,
    pub(crate) symbol: char,
    place: &'a str,
}

/// Reads the map in `part` of the text: its walls, and the markers in the order of `legend`.
pub(crate) fn read<'a, const N: usize>(
    source: Source<'a>,
    part: &'a str,
    legend: &Legend<N>,
) -> Result<(Grid<bool>, [Found<'a>; N]), MapError> {
    if part.len() > MAX_CELLS {
        check_size(measure(source, part)?)?;
    }
    let mut walls = Vec::with_capacity(part.len().min(MAX_CELLS));
    let mut markers = [None; N];
    let mut row_number = 0;
    let size = read_rows(source, part, |row| {
        if !row.bytes().fold(true, |plain, byte| plain & is_plain(byte)) {
            read_markers(source, row, row_number, legend, &mut markers)?;
        }
        walls.extend(row.bytes().map(|byte| byte == b'#'));
        row_number += 1;
        Ok::<_, MapError>(row.len())
    })?;
    if let Some(missing) = markers.iter().position(Option::is_none) {
        return Err(MapError::MissingMarker {
            marker: legend.markers[missing].name,
        });
    }
    Ok((
        Grid::from_parsed(size, walls)?,
        markers.map(Option::unwrap_or_default),
    ))
}

#[inline]
fn is_plain(byte: u8) -> bool {
    (byte == b'#') | (byte == b'.')
}

/// The size of the map, found without allocating.
fn measure<'a>(source: Source<'a>, part: &'a str) -> Result<Size, MapError> {
    Ok(read_rows(source, part, |row| {
        Ok::<_, ParseGridError>(row.chars().count())
    })?)
}

fn read_markers<'a, const N: usize>(
    source: Source<'a>,
    row: &'a str,
    row_number: i32,
    legend: &Legend<N>,
    markers: &mut [Option<Found<'a>>; N],
) -> Result<(), MapError> {
    // Up to the first error everything is ASCII, so a byte offset is a column.
    for (col, _) in row.bytes().enumerate().filter(|&(_, byte)| !is_plain(byte)) {
        let place = &row[col..];
        let symbol = place.chars().next().unwrap_or_default();
        let Some(index) = legend.marker_for(symbol) else {
            return Err(match stray_whitespace(source, place) {
                Some(error) => error.into(),
                None => MapError::UnknownCharacter {
                    at: source.locate(place),
                    expected: legend.expected,
                    found: symbol,
                },
            });
        };
        let at = Coordinates::new(row_number, col as i32);
        if let Some(first) = markers[index].replace(Found { at, symbol, place }) {
            return Err(MapError::RepeatedMarker {
                marker: legend.markers[index].name,
                first: source.locate(first.place),
                second: source.locate(place),
            });
        }
    }
    Ok(())
}
