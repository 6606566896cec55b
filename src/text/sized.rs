//! Parsing maps that start with a header line `rows columns`, as is usual in programming contests.

use super::lines::BLANKS;
use super::{ParseGridError, Section, read_cells};
use crate::excerpt::excerpt;
use crate::geometry::Size;
use crate::grid::Grid;

impl<T> Grid<T> {
    /// Parses a header line `rows columns` followed by a map of that size, as is usual in
    /// programming contests. The map follows the rules of [`parse_with`](Self::parse_with).
    ///
    /// ```
    /// let walls = gridwalk::Grid::parse_sized("2 3\n..#\n.#.", |symbol| Some(symbol == '#'))?;
    /// assert_eq!(walls.find_all(true).count(), 2);
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the first line is not two numbers, the rest is not a valid map, or the map's size differs
    /// from the header.
    pub fn parse_sized(
        text: &str,
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseGridError> {
        let (header, map) = Section::new(text)
            .split_first_line()
            .ok_or(ParseGridError::Empty)?;
        read_under_header(header, |size| {
            let grid = read_cells(map, Some(size.cols), map.checking(cell))?;
            Ok((grid.size(), grid))
        })
    }
}

/// Parses the size in `header` and passes it to `read_map`, which returns the map and its actual
/// size. It is an error if the two sizes differ.
pub(crate) fn read_under_header<Map, E: From<ParseGridError>>(
    header: Section<'_>,
    read_map: impl FnOnce(Size) -> Result<(Size, Map), E>,
) -> Result<Map, E> {
    header.refuse_carriage_return(header.as_str())?;
    let expected = size_in(header).ok_or_else(|| ParseGridError::InvalidHeader {
        at: header.position(),
        found: excerpt(header.as_str()),
    })?;
    let (found, map) = read_map(expected)?;
    if found != expected {
        let at = header.position();
        return Err(ParseGridError::WrongSize {
            at,
            expected,
            found,
        }
        .into());
    }
    Ok(map)
}

/// The size that `line` gives, if it is two numbers.
#[inline]
fn size_in(line: Section<'_>) -> Option<Size> {
    let (rows, cols) = line.as_str().split_once(BLANKS)?;
    let cols = cols.trim_start_matches(BLANKS);
    Some(Size::new(rows.parse().ok()?, cols.parse().ok()?))
}

/// After a map has failed to parse, checks whether it starts with a size header. If so, returns a
/// more helpful error that says so.
#[cold]
pub(super) fn unexpected_header(section: Section<'_>) -> Option<ParseGridError> {
    let (header, map) = section.split_first_line()?;
    let size = size_in(header)?;
    // If the next line contains spaces or tabs too, the text is more likely a table of numbers.
    let is_map = !map.split_first_line()?.0.as_str().contains(BLANKS);
    is_map.then(|| ParseGridError::UnexpectedHeader {
        at: header.position(),
        size,
    })
}
