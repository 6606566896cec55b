//! Parsing maps that have one character per cell.

use alloc::vec::Vec;
use core::str::FromStr;

use super::lines::BYTE_ORDER_MARK;
use super::{ParseGridError, Section, characters, read_cells, sized};
use crate::geometry::Size;
use crate::grid::Grid;

impl<T> Grid<T> {
    /// Parses a map that has one character per cell. The function `cell` converts a character into
    /// a cell, or returns `None` if the character is not valid.
    ///
    /// Lines may end in LF or CRLF. A byte-order mark, blank lines around the map, trailing spaces
    /// and indentation that all rows share are ignored. For a `Grid<char>`, use [`str::parse`].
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
    /// If the text is empty, the rows differ in width or indentation, there is a space or a blank
    /// line inside the map, or `cell` rejects a character. The error gives the line and column.
    pub fn parse_with(
        text: &str,
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, ParseGridError> {
        Section::new(text).parse_with(cell)
    }

    /// Parses a map in which spaces are significant. Every character is a cell, and short rows are
    /// padded on the right with `fill`.
    ///
    /// Lines may end in LF or CRLF. A byte-order mark and empty lines around the map are ignored.
    /// Spaces and tabs are never ignored: they are passed to `cell` like any other character.
    ///
    /// ```
    /// let net = gridwalk::Grid::parse_padded(" #\n###\n #", ' ', Some)?;
    /// assert_eq!(net.to_string(), " # \n###\n # ");
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is empty, has a carriage return without a line feed, or has a character that
    /// `cell` rejects. It is also an error if the padded grid would exceed [`Size::MAX_CELLS`], or
    /// there is not enough memory.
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
}

impl Section<'_> {
    /// Parses this section as a map, like [`Grid::parse_with`]. For a `Grid<char>`, pass `Some` as
    /// `cell`.
    ///
    /// # Errors
    ///
    /// The same as for [`Grid::parse_with`], with lines and columns counted in the whole text.
    pub fn parse_with<T>(
        self,
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Grid<T>, ParseGridError> {
        read_cells(self, None, self.checking(cell))
            .map_err(|error| sized::unexpected_header(self).unwrap_or(error))
    }

    /// Parses this section as a map in which spaces are significant, like [`Grid::parse_padded`].
    ///
    /// # Errors
    ///
    /// The same as for [`Grid::parse_padded`], with lines and columns counted in the whole text.
    pub fn parse_padded<T: Clone>(
        self,
        fill: T,
        cell: impl FnMut(char) -> Option<T>,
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
        // Padding can turn a short text into a huge grid, so the allocation may fail.
        let (mut cells, mut cell) = (Vec::new(), self.checking(cell));
        cells
            .try_reserve_exact(area)
            .map_err(|_| ParseGridError::OutOfMemory { size })?;
        for row in rows.take(size.rows) {
            let end = cells.len() + size.cols;
            self.refuse_carriage_return(row)?;
            for (symbol, place) in characters(row) {
                cells.push(cell(symbol, place)?);
            }
            cells.resize(end, fill.clone());
        }
        Grid::from_parsed(size, cells)
    }

    /// Wraps `cell`, so that a character which it rejects becomes an error at that character's
    /// place. A byte-order mark is never a cell, since it would be skipped if it were the first.
    pub(super) fn checking<T>(
        self,
        mut cell: impl FnMut(char) -> Option<T>,
    ) -> impl FnMut(char, &str) -> Result<T, ParseGridError> {
        move |found, place| {
            let cell = (found != BYTE_ORDER_MARK).then(|| cell(found)).flatten();
            cell.ok_or_else(|| ParseGridError::UnknownCharacter {
                at: self.locate(place),
                found,
            })
        }
    }
}

/// Parses a map in which each character is a cell, by the rules of [`Grid::parse_with`].
impl FromStr for Grid<char> {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        Self::parse_with(text, Some)
    }
}
