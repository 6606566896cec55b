//! Checking that lines form a rectangle, and turning their characters into cells.

use alloc::vec::Vec;

use super::{ParseGridError, Section, blame, characters};
use crate::geometry::Size;
use crate::grid::Grid;

/// Calls `read` on each row of `section`, checks that the rows form a rectangle, and returns its
/// size.
///
/// `read` gets the row without leading or trailing blanks, and returns its width in characters.
/// `header_width` is the width that the file's header declares, if it has one. It is only used to
/// decide which row to report when the widths differ.
pub(crate) fn read_rows<'a, E: From<ParseGridError>>(
    section: Section<'a>,
    header_width: Option<usize>,
    mut read: impl FnMut(&'a str) -> Result<usize, E>,
) -> Result<Size, E> {
    let mut size = Size::default();
    let mut common_indent = None;
    for line in section.indented_rows() {
        let (indent, row) = line?;
        let width = read(row)?;
        // The first row may be unindented, as it often is in a string literal.
        let is_aligned =
            (size.rows == 0 && indent.is_empty()) || *common_indent.get_or_insert(indent) == indent;
        if !is_aligned || (size.rows > 0 && width != size.cols) {
            return Err(blame::odd_row(section, header_width).into());
        }
        size = Size::new(size.rows + 1, width);
    }
    if size.is_empty() {
        return Err(ParseGridError::Empty.into());
    }
    Ok(size)
}

/// Parses a map with one character per cell. `cell` converts each character that is not a space, a
/// tab or a carriage return, and is also given its place. See [`read_rows`] for `header_width`.
pub(crate) fn read_cells<'a, T, E: From<ParseGridError>>(
    section: Section<'a>,
    header_width: Option<usize>,
    mut cell: impl FnMut(char, &'a str) -> Result<T, E>,
) -> Result<Grid<T>, E> {
    let (mut cells, mut size) = (Vec::new(), Size::default());
    read_rows(section, header_width, |row| {
        size = Size::new(size.rows + 1, row.chars().count());
        let reserved = cells.try_reserve(size.cols);
        reserved.map_err(|_| ParseGridError::OutOfMemory { size })?;
        for (symbol, place) in characters(row) {
            let at = || section.locate(place);
            match symbol {
                ' ' | '\t' => return Err(ParseGridError::Space { at: at() }.into()),
                '\r' => return Err(ParseGridError::LoneCarriageReturn { at: at() }.into()),
                _ => cells.push(cell(symbol, place)?),
            }
        }
        Ok::<_, E>(size.cols)
    })?;
    Ok(Grid::from_parsed(size, cells)?)
}

impl<T> Grid<T> {
    /// Builds the grid at the end of parsing. The parsers always supply the right number of cells,
    /// so the only possible error is that the grid is too large.
    pub(crate) fn from_parsed(size: Size, cells: Vec<T>) -> Result<Self, ParseGridError> {
        Self::from_vec(size, cells).map_err(|_| ParseGridError::TooLarge { size })
    }
}
