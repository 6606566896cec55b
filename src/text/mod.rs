//! Reading grids from text.
//!
//! [`Source`] splits text into lines, [`read_rows`] checks that they form a rectangle, and the
//! readers here and in [`map`](crate::map) say what a row's characters mean.

mod error;
mod fields;
mod rows;
mod source;

use alloc::vec::Vec;
use core::str::FromStr;

pub use error::{ParseGridError, TextPosition};
pub(crate) use rows::{measure_rows, read_rows, stray_whitespace};
pub(crate) use source::{Source, last_line, trim};

use crate::geometry::Size;
use crate::grid::Grid;

impl<T> Grid<T> {
    /// Reads a map with one character a cell. `cell` returns `None` for a character it does not
    /// know.
    ///
    /// Line ends, a byte-order mark, blank lines around the map, trailing spaces and a common
    /// indentation make no difference. For a `Grid<char>`, use [`str::parse`].
    ///
    /// ```
    /// use gridwalk::Grid;
    ///
    /// let heights = Grid::parse_with("12\n34", |symbol| symbol.to_digit(10))?;
    /// assert_eq!(heights.as_slice(), [1, 2, 3, 4]);
    ///
    /// let error = Grid::parse_with("12\n3x", |symbol| symbol.to_digit(10)).unwrap_err();
    /// assert_eq!(error.to_string(), "line 2, column 2: unknown character 'x'");
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is empty or is not a rectangle of known characters without spaces.
    /// The error has the line and column.
    pub fn parse_with(
        text: &str,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseGridError> {
        let source = Source::new(text);
        let mut cells = Vec::new();
        let size = read_rows(source, source.text(), |row| {
            let before = cells.len();
            for (found, place) in Source::characters(row) {
                if let Some(error) = stray_whitespace(source, place) {
                    return Err(error);
                }
                cells.push(cell(found).ok_or_else(|| unknown_character(source, place, found))?);
            }
            Ok(cells.len() - before)
        })?;
        Self::from_parsed(size, cells)
    }

    /// Reads a map drawn with spaces: every character is a cell, and short rows end in `fill`.
    ///
    /// Line ends, a byte-order mark and empty lines around the map make no difference.
    /// Spaces and tabs do, wherever they stand: they go to `cell` like any other character.
    ///
    /// ```
    /// let net = gridwalk::Grid::parse_padded(" #\n###\n #", ' ', Some)?;
    /// assert_eq!(net.to_string(), " # \n###\n # ");
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is empty, has a lone carriage return or a character that `cell` does not know,
    /// or, with every row filled to the longest, is past [`Size::MAX_CELLS`] or the memory at hand.
    pub fn parse_padded(
        text: &str,
        fill: T,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseGridError>
    where
        T: Clone,
    {
        let source = Source::new(text);
        let rows = source.text().lines().skip_while(|line| line.is_empty());
        let mut size = Size::default();
        for (number, row) in rows.clone().enumerate().filter(|(_, row)| !row.is_empty()) {
            size = Size::new(number + 1, size.cols.max(row.chars().count()));
        }
        if size.is_empty() {
            return Err(ParseGridError::Empty);
        }
        let area = size
            .checked_area()
            .ok_or(ParseGridError::TooLarge { size })?;
        // Filling can make a short text into a huge grid.
        let mut cells = Vec::new();
        cells
            .try_reserve_exact(area)
            .map_err(|_| ParseGridError::OutOfMemory { size })?;
        for row in rows.take(size.rows) {
            let end = cells.len() + size.cols;
            source.refuse_carriage_return(row)?;
            for (found, place) in Source::characters(row) {
                cells.push(cell(found).ok_or_else(|| unknown_character(source, place, found))?);
            }
            cells.resize(end, fill.clone());
        }
        Self::from_parsed(size, cells)
    }

    /// The readers have filled every row, so only the limit can be broken.
    pub(crate) fn from_parsed(size: Size, cells: Vec<T>) -> Result<Self, ParseGridError> {
        Self::from_vec(size, cells).map_err(|_| ParseGridError::TooLarge { size })
    }
}

fn unknown_character(source: Source<'_>, place: &str, found: char) -> ParseGridError {
    ParseGridError::UnknownCharacter {
        at: source.locate(place),
        found,
    }
}

/// Reads each character as a cell, by the rules of [`Grid::parse_with`].
impl FromStr for Grid<char> {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        Self::parse_with(text, Some)
    }
}
