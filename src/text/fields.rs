//! Reading tables whose cells are longer than a character.

use alloc::vec::Vec;
use core::any::type_name;
use core::str::FromStr;

use super::rows::uneven_row;
use super::source::BLANKS;
use super::{ParseGridError, Source, trim};
use crate::geometry::Size;
use crate::grid::Grid;

impl<T: FromStr> Grid<T> {
    /// Reads a table of numbers, or of anything else that parses, with one row a line.
    ///
    /// The whole table has one separator: the semicolon if it has any, else the comma if it has
    /// any, else spaces and tabs. So `1,5;2,5` is an error about `1,5` and not four numbers.
    /// Blanks around a field make no difference, nor does anything that
    /// [`parse_with`](Self::parse_with) overlooks.
    ///
    /// ```
    /// use gridwalk::Grid;
    ///
    /// let table: Grid<i32> = Grid::parse_fields(" 1, -2\n30,  4")?;
    /// assert_eq!(table.as_slice(), [1, -2, 30, 4]);
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is empty, a field is empty or does not parse, or the lines are not a rectangle
    /// of fields. The error has the line and column.
    #[doc(alias = "csv")]
    pub fn parse_fields(text: &str) -> Result<Self, ParseGridError> {
        let source = Source::new(text);
        let separator = [';', ',']
            .into_iter()
            .find(|&separator| text.contains(separator));
        let lines = source.lines(source.text());
        let mut size = Size::default();
        let mut cells = Vec::new();
        for line in lines.clone() {
            let before = cells.len();
            for field in split_fields(line?, separator) {
                cells.push(parse_field(source, field)?);
            }
            let width = cells.len() - before;
            if size.rows > 0 && width != size.cols {
                let rows = lines.map_while(Result::ok);
                return Err(uneven_row(source, rows, |row| split_fields(row, separator)));
            }
            size = Size::new(size.rows + 1, width);
        }
        if size.is_empty() {
            return Err(ParseGridError::Empty);
        }
        Self::from_parsed(size, cells)
    }
}

fn split_fields(line: &str, separator: Option<char>) -> impl Iterator<Item = &str> {
    line.split(move |found| {
        separator.map_or(BLANKS.contains(&found), |separator| found == separator)
    })
    .map(trim)
    .filter(move |field| separator.is_some() || !field.is_empty())
}

fn parse_field<T: FromStr>(source: Source<'_>, field: &str) -> Result<T, ParseGridError> {
    source.refuse_carriage_return(field)?;
    field
        .parse()
        .ok()
        .filter(|_| !field.is_empty())
        .ok_or_else(|| ParseGridError::InvalidField {
            at: source.locate(field),
            expected: type_name::<T>(),
            found: field.into(),
        })
}
