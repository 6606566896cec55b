//! Reading a solver's map at the speed of a copy.
//!
//! The plain way reads a character at a time, and can say what is wrong and where. But in a tidy
//! file the rows are evenly spaced, so they can be joined without looking for their ends. The
//! result is nearly all walls and floor, and is checked a block at a time. A stray line end fails
//! that check like any other character, and then the text is read the plain way.

use alloc::vec::Vec;

use super::{CELL_LIMIT, Legend, MapError, check_size};
use crate::fast::vectorised;
use crate::geometry::{Coordinates, Size};
use crate::grid::Grid;
use crate::text::{Section, characters, read_rows, stray_whitespace, trim_end};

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
    if section.as_str().len() > CELL_LIMIT {
        check_size(read_rows(section, None, |row| {
            Ok::<_, MapError>(row.chars().count())
        })?)?;
    }
    if let Some((size, bytes)) = join_rows(trim_end(section.as_str()))
        && let Some(markers) = vectorised(
            #[inline(always)]
            || find_markers(&bytes, size, legend),
        )
    {
        let walls = bytes.into_iter().map(|byte| byte == b'#').collect();
        return Ok((Grid::from_parsed(size, walls)?, markers));
    }
    read_slowly(section, legend)
}

/// `None` unless each row is as long as the first, and ends as that does or with the text.
fn join_rows(text: &str) -> Option<(Size, Vec<u8>)> {
    let first = text.split_inclusive('\n').next()?;
    let cols = first.lines().next().filter(|row| !row.is_empty())?.len();
    let line_end = &first.as_bytes()[cols..];
    let mut bytes = Vec::with_capacity(text.len());
    for line in text.as_bytes().chunks(first.len()) {
        let (row, end) = line.split_at_checked(cols)?;
        if !end.is_empty() && !end.iter().eq(line_end) {
            return None;
        }
        bytes.extend_from_slice(row);
    }
    Some((Size::new(bytes.len() / cols, cols), bytes))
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
