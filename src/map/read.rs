//! Parses a solver's map, with a fast path for well-formed text.
//!
//! The plain parser, [`read_slowly`], takes one character at a time and can report what is wrong
//! and where. The fast path, [`read_fast`], relies on two observations:
//!
//! - In a well-formed file every line has the same length in bytes, so the rows can be located
//!   without searching for line ends.
//! - The cells need not be checked one by one. If all but `N` of them are walls or floor, and each
//!   of the `N` markers is somewhere, there is no room for a fault. Counting and searching are both
//!   done with SIMD.
//!
//! If the fast path meets anything else, such as a stray line end, it gives up and the plain parser
//! reads the whole text again.

use super::{CELL_LIMIT, Legend, MapError, check_size};
use crate::fast::{convert_row, count_where, try_filled, vectorised};
use crate::geometry::{Coordinates, Size};
use crate::grid::Grid;
use crate::text::{ParseGridError, Section, read_cells, read_rows, trim_end};

/// Where a marker was found, and as which character.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Found {
    pub(crate) at: Coordinates,
    pub(crate) symbol: char,
}

/// Reads the map in `section`: its walls, and the markers in the order of `legend`.
pub(crate) fn read<const N: usize>(
    section: Section<'_>,
    legend: &Legend<N>,
) -> Result<(Grid<bool>, [Found; N]), MapError> {
    // Text this long may have too many cells, so measure it before allocating a grid.
    if section.as_str().len() > CELL_LIMIT {
        check_size(read_rows(section, None, |row| {
            Ok::<_, MapError>(row.chars().count())
        })?)?;
    }
    let text = trim_end(section.as_str());
    vectorised(
        #[inline(always)]
        || read_fast(text, legend),
    )
    .map_or_else(|| read_slowly(section, legend), Ok)
}

/// The fast path. It returns `None` unless every row has the same length and line end as the first
/// (the last row may have no line end), and the cells are only walls, floor and one of each marker.
#[inline(always)]
fn read_fast<const N: usize>(text: &str, legend: &Legend<N>) -> Option<(Grid<bool>, [Found; N])> {
    let text = text.as_bytes();
    let first = memchr::memchr(b'\n', text).map_or(text, |end| &text[..=end]);
    let cols = first.trim_ascii_end().len();
    let line_end = &first[cols..];
    if cols == 0 || !matches!(line_end, b"" | b"\n" | b"\r\n") {
        return None;
    }
    let mut lines = text.chunks(first.len());
    let size = Size::new(lines.len(), cols);
    let mut walls = try_filled(false, size.rows * cols).ok()?;
    for walls in walls.chunks_exact_mut(cols) {
        let (cells, end) = lines.next()?.split_at_checked(cols)?;
        // A line end has at most two bytes, so this compares it without a loop.
        if !end.is_empty() && (end.first(), end.last()) != (line_end.first(), line_end.last()) {
            return None;
        }
        convert_row(cells, walls, |byte| byte == b'#');
    }
    if count_where(text, |byte| (byte == b'#') | (byte == b'.')) + N != walls.len() {
        return None;
    }
    let mut markers = [Found::default(); N];
    for (found, marker) in markers.iter_mut().zip(legend.markers) {
        let mut symbols = marker.symbols().bytes();
        let index = symbols.find_map(|symbol| memchr::memchr(symbol, text))?;
        found.at = Coordinates::new((index / first.len()) as i32, (index % first.len()) as i32);
        found.symbol = text[index].into();
    }
    Some((Grid::from_parsed(size, walls).ok()?, markers))
}

/// The slow path, which accepts every valid map and explains what is wrong with an invalid one.
#[cold]
fn read_slowly<const N: usize>(
    section: Section<'_>,
    legend: &Legend<N>,
) -> Result<(Grid<bool>, [Found; N]), MapError> {
    // For each marker that has been seen: its index among the cells, its character and its place.
    let mut seen = [None; N];
    let mut count = 0;
    let walls = read_cells(section, None, |symbol, place| {
        if !matches!(symbol, '#' | '.') {
            let unknown = || MapError::UnknownCharacter {
                at: section.locate(place),
                expected: legend.expected,
                found: symbol,
            };
            let which = legend.marker_for(symbol).ok_or_else(unknown)?;
            if let Some((_, _, first)) = seen[which].replace((count, symbol, place)) {
                return Err(MapError::RepeatedMarker {
                    marker: legend.markers[which],
                    first: section.locate(first),
                    second: section.locate(place),
                });
            }
        }
        count += 1;
        Ok(symbol == '#')
    });
    let walls = walls.map_err(|error| match error {
        MapError::Text(ParseGridError::OutOfMemory { size }) => MapError::OutOfMemory { size },
        other => other,
    })?;
    let mut markers = [Found::default(); N];
    for ((found, seen), marker) in markers.iter_mut().zip(seen).zip(legend.markers) {
        let (index, symbol, _) = seen.ok_or(MapError::MissingMarker { marker })?;
        let at = walls.size().position_of(index).expect("it is a cell");
        *found = Found { at, symbol };
    }
    Ok((walls, markers))
}

#[test]
fn the_fast_path_accepts_regular_text_and_agrees_with_the_slow_path() {
    let legend = &super::START_AND_END;
    for (cols, line_end) in [
        (2, "\n"),
        (31, "\r\n"),
        (32, "\n"),
        (33, "\n"),
        (300, "\r\n"),
    ] {
        let text = crate::support::maps::noise(3, cols, 50, "SE", 1);
        let text = text.trim_end().replace('\n', line_end);
        let expected = read_slowly(Section::new(&text), legend).unwrap();
        assert_eq!(read_fast(&text, legend), Some(expected));
    }
}
