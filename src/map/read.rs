//! Reading a solver's map at the speed of a copy.
//!
//! The rows are joined into one run of bytes, nearly all walls and floor, which is checked a block
//! at a time. Only when something is wrong is the text read by the character, to say what and
//! where.

use alloc::vec::Vec;

use super::{CELL_LIMIT, Legend, MapError, check_size};
use crate::fast::vectorised;
use crate::geometry::{Coordinates, Size};
use crate::grid::Grid;
use crate::text::{ParseGridError, Source, measure_rows, read_rows, stray_whitespace};

const BLOCK: usize = 32;

/// Where a marker was found, and as which character.
#[derive(Clone, Copy, Default)]
pub(crate) struct Found {
    pub(crate) at: Coordinates,
    pub(crate) symbol: char,
}

/// Reads the map in `part` of the text: its walls, and the markers in the order of `legend`.
pub(crate) fn read<'a, const N: usize>(
    source: Source<'a>,
    part: &'a str,
    legend: &Legend<N>,
) -> Result<(Grid<bool>, [Found; N]), MapError> {
    if part.len() > CELL_LIMIT {
        check_size(read_rows(source, part, |row| {
            Ok::<_, MapError>(row.chars().count())
        })?)?;
    }
    let mut bytes = Vec::with_capacity(part.len().min(CELL_LIMIT));
    let size = measure_rows(source, part, |row| {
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
    Err(first_fault(source, part, legend))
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

/// The error in a map that is known to have one.
#[cold]
fn first_fault<'a, const N: usize>(
    source: Source<'a>,
    part: &'a str,
    legend: &Legend<N>,
) -> MapError {
    let mut places = [None; N];
    let checked = read_rows(source, part, |row| {
        for (found, place) in Source::characters(row) {
            if let Some(error) = stray_whitespace(source, place) {
                return Err(error.into());
            }
            if !legend.knows(found) {
                return Err(MapError::UnknownCharacter {
                    at: source.locate(place),
                    expected: legend.expected,
                    found,
                });
            }
            if let Some(index) = legend.marker_for(found)
                && let Some(first) = places[index].replace(place)
            {
                let marker = legend.markers[index];
                return Err(MapError::RepeatedMarker {
                    marker,
                    first: source.locate(first),
                    second: source.locate(place),
                });
            }
        }
        Ok(row.len())
    });
    checked.err().unwrap_or_else(|| {
        let missing = places
            .iter()
            .position(Option::is_none)
            .expect("nothing else is wrong");
        MapError::MissingMarker {
            marker: legend.markers[missing],
        }
    })
}
