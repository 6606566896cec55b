//! Reading a solver's map at the speed of a copy.
//!
//! The rows are joined into one run of bytes, nearly all walls and floor, which is checked a block
//! at a time. Only when that fails is the text read by the character, which can say what is wrong
//! and where.

use alloc::vec::Vec;

use super::{CELL_LIMIT, Legend, MapError, check_size};
use crate::fast::vectorised;
use crate::geometry::{Coordinates, Size};
use crate::grid::Grid;
use crate::text::{ParseGridError, Section, characters, measure_rows, read_rows, stray_whitespace};

const BLOCK: usize = 32;

/// Where a marker was found, and as which character.
#[derive(Clone, Copy, Default)]
pub(crate) struct Found {
    pub(crate) at: Coordinates,
    pub(crate) symbol: char,
}

/// Reads the map in `section`: its walls, and the markers in the order of `legend`.
pub(crate) fn read<const N: usize>(
    section: Section<'_>,
    legend: &Legend<N>,
) -> Result<(Grid<bool>, [Found; N]), MapError> {
    let length = section.as_str().len();
    if length > CELL_LIMIT {
        check_size(read_rows(section, None, |row| {
            Ok::<_, MapError>(row.chars().count())
        })?)?;
    }
    let mut bytes = Vec::with_capacity(length.min(CELL_LIMIT));
    let size = measure_rows(section, |row| {
        bytes.extend_from_slice(row.as_bytes());
        Ok::<_, ParseGridError>(row.len())
    });
    if let Ok(Some(size)) = size
        && let Some(markers) = vectorised(
            #[inline(always)]
            || find_markers(&bytes, size, legend),
        )
    {
        let walls = bytes.iter().map(|&byte| byte == b'#').collect();
        return Ok((Grid::from_parsed(size, walls)?, markers));
    }
    read_slowly(section, legend)
}

/// `None` unless the bytes are walls, floor and one of each marker.
#[inline(always)]
fn find_markers<const N: usize>(
    bytes: &[u8],
    size: Size,
    legend: &Legend<N>,
) -> Option<[Found; N]> {
    let is_plain = |byte: u8| (byte == b'#') | (byte == b'.');
    let mut markers = [None; N];
    let (blocks, rest) = bytes.as_chunks::<BLOCK>();
    let mut suspect = |bytes: &[u8], first: usize| {
        for (offset, &byte) in bytes
            .iter()
            .enumerate()
            .filter(|&(_, &byte)| !is_plain(byte))
        {
            let found = Found {
                at: size.position_of(first + offset)?,
                symbol: byte.into(),
            };
            if markers[legend.marker_for(found.symbol)?]
                .replace(found)
                .is_some()
            {
                return None;
            }
        }
        Some(())
    };
    for (number, block) in blocks.iter().enumerate() {
        if !block
            .iter()
            .fold(true, |plain, &byte| plain & is_plain(byte))
        {
            suspect(block, number * BLOCK)?;
        }
    }
    suspect(rest, blocks.len() * BLOCK)?;
    markers
        .iter()
        .all(Option::is_some)
        .then(|| markers.map(Option::unwrap_or_default))
}

/// The plain way to [`read`].
#[cold]
fn read_slowly<const N: usize>(
    section: Section<'_>,
    legend: &Legend<N>,
) -> Result<(Grid<bool>, [Found; N]), MapError> {
    let mut walls = Vec::new();
    let mut places = [None; N];
    let mut markers = [Found::default(); N];
    let mut at = Coordinates::ORIGIN;
    let size = read_rows(section, None, |row| {
        for (symbol, place) in characters(row) {
            if let Some(error) = stray_whitespace(section, place) {
                return Err(error.into());
            }
            if !legend.knows(symbol) {
                return Err(MapError::UnknownCharacter {
                    at: section.locate(place),
                    expected: legend.expected,
                    found: symbol,
                });
            }
            if let Some(index) = legend.marker_for(symbol) {
                if let Some(first) = places[index].replace(place) {
                    return Err(MapError::RepeatedMarker {
                        marker: legend.markers[index],
                        first: section.locate(first),
                        second: section.locate(place),
                    });
                }
                markers[index] = Found { at, symbol };
            }
            walls.push(symbol == '#');
            at.col += 1;
        }
        at = Coordinates::new(at.row + 1, 0);
        Ok(row.len())
    })?;
    match places.iter().position(Option::is_none) {
        Some(missing) => Err(MapError::MissingMarker {
            marker: legend.markers[missing],
        }),
        None => Ok((Grid::from_parsed(size, walls)?, markers)),
    }
}
