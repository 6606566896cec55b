//! Reading maps with one character a cell.

use alloc::vec::Vec;
use core::str::FromStr;

use super::{ParseGridError, Section, characters, read_rows, sized, stray_whitespace};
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
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseGridError> {
        Section::new(text).parse_with(cell)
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
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseGridError>
    where
        T: Clone,
    {
        Section::new(text).parse_padded(fill, cell)
    }

    /// The readers have filled every row, so only the limit can be broken.
    pub(crate) fn from_parsed(size: Size, cells: Vec<T>) -> Result<Self, ParseGridError> {
        Self::from_vec(size, cells).map_err(|_| ParseGridError::TooLarge { size })
    }
}

impl Section<'_> {
    /// Reads this section as [`Grid::parse_with`] reads a whole text. For characters, pass `Some`.
    ///
    /// # Errors
    ///
    /// Those of [`Grid::parse_with`], placed in the whole text.
    pub fn parse_with<T>(
        self,
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Grid<T>, ParseGridError> {
        self.read_cells(None, cell)
            .map_err(|error| sized::unexpected_header(self).unwrap_or(error))
    }

    /// Reads this section as [`Grid::parse_padded`] reads a whole text.
    ///
    /// # Errors
    ///
    /// Those of [`Grid::parse_padded`], placed in the whole text.
    pub fn parse_padded<T: Clone>(
        self,
        fill: T,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Grid<T>, ParseGridError> {
        let rows = self.as_str().lines().skip_while(|line| line.is_empty());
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
            self.refuse_carriage_return(row)?;
            for (found, place) in characters(row) {
                cells.push(cell(found).ok_or_else(|| self.unknown_character(place, found))?);
            }
            cells.resize(end, fill.clone());
        }
        Grid::from_parsed(size, cells)
    }

    pub(super) fn read_cells<T>(
        self,
        promised_width: Option<usize>,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Grid<T>, ParseGridError> {
        let mut cells = Vec::new();
        let mut rows = 0;
        let size = read_rows(self, promised_width, |row| {
            rows += 1;
            let size = Size::new(rows, row.chars().count());
            cells
                .try_reserve(size.cols)
                .map_err(|_| ParseGridError::OutOfMemory { size })?;
            for (found, place) in characters(row) {
                if let Some(error) = stray_whitespace(self, place) {
                    return Err(error);
                }
                cells.push(cell(found).ok_or_else(|| self.unknown_character(place, found))?);
            }
            Ok(size.cols)
        })?;
        Grid::from_parsed(size, cells)
    }

    fn unknown_character(self, place: &str, found: char) -> ParseGridError {
        ParseGridError::UnknownCharacter {
            at: self.locate(place),
            found,
        }
    }
}

/// Reads each character as a cell, by the rules of [`Grid::parse_with`].
impl FromStr for Grid<char> {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        Self::parse_with(text, Some)
    }
}
