//! Turns the fields of a table into cells, and checks that they form a rectangle.

use alloc::vec::Vec;
use core::any::type_name;
use core::str::FromStr;

use super::fields::{Dialect, Field};
use super::layout::skip_tabs;
use crate::excerpt::excerpt;
use crate::geometry::Size;
use crate::grid::Grid;
use crate::text::lines::BLANKS;
use crate::text::{ParseGridError, Section, blame};

/// Reads a table in which an empty field is a cell like any other.
pub(super) fn with_every_field<T: FromStr>(
    table: Section<'_>,
    dialect: Dialect,
) -> Result<Grid<T>, ParseGridError> {
    let is_blank = |line: &str| line.chars().all(|symbol| dialect.is_padding(symbol));
    let lines = table.non_empty(dialect.rows(table.as_str()), is_blank);
    let mut rows = Rows::new(table);
    for line in lines.clone() {
        let line = line?;
        if memchr::memchr(b'\r', line.as_bytes()).is_some() {
            refuse_carriage_return(table, dialect, line)?;
        }
        for field in dialect.fields(line) {
            rows.push(parse(table, &field, Some(dialect.separator))?)?;
        }
        if !rows.end_row() {
            let places = |line| dialect.fields(line).map(|field| field.written);
            return Err(blame::odd_width(
                table,
                None,
                lines.map_while(Result::ok),
                places,
            ));
        }
    }
    rows.into_grid()
}

/// Reads a table in which empty fields are allowed only above, below and to the right of all the
/// values. Each line starts with `indent` tabs that are not separators.
pub(super) fn without_empty_fields<'a, T: FromStr>(
    table: Section<'a>,
    dialect: Dialect,
    indent: usize,
) -> Result<Grid<T>, ParseGridError> {
    let fields = |line: &'a str| {
        dialect.fields(if indent > 0 {
            skip_tabs(line, indent)
        } else {
            line
        })
    };
    let is_empty = |line: &str| dialect.fields(line).all(|field| field.is_empty());
    let lines = table.non_empty(dialect.rows(table.as_str()), is_empty);
    let empty_field = |place| ParseGridError::EmptyField {
        at: table.locate(place),
        separator: None,
    };
    let mut rows = Rows::new(table);
    let mut gap_in_first_row = None;
    for line in lines.clone() {
        let line = line?;
        if memchr::memchr(b'\r', line.as_bytes()).is_some() {
            refuse_carriage_return(table, dialect, line)?;
        }
        // The first empty field in this row. It is an error if a value follows it.
        let mut gap = None;
        for field in fields(line) {
            if field.is_empty() {
                gap = gap.or(Some(field.written));
            } else if let Some(gap) = gap {
                return Err(empty_field(gap));
            } else if dialect.separator == ' ' && has_stray_separator(&field) {
                return Err(invalid::<T>(table, &field, None));
            } else {
                rows.push(parse(table, &field, None)?)?;
            }
        }
        if rows.size.rows == 0 {
            gap_in_first_row = gap;
        }
        // If the widths differ and the shorter row ends in an empty field, that field is the likely
        // mistake, so it is reported instead of the width.
        let gap_in_shorter_row = if rows.width < rows.size.cols {
            gap
        } else {
            gap_in_first_row
        };
        if !rows.end_row() {
            let places = |line| {
                fields(line)
                    .filter(|field| !field.is_empty())
                    .map(|field| field.written)
            };
            let odd_width = || blame::odd_width(table, None, lines.map_while(Result::ok), places);
            return Err(gap_in_shorter_row.map_or_else(odd_width, empty_field));
        }
    }
    rows.into_grid()
}

/// Returns an error if `row` has a carriage return outside its quoted fields.
#[cold]
#[inline]
fn refuse_carriage_return(
    table: Section<'_>,
    dialect: Dialect,
    row: &str,
) -> Result<(), ParseGridError> {
    let mut unquoted = dialect.fields(row).filter(|field| !field.is_quoted);
    unquoted.try_for_each(|field| table.refuse_carriage_return(field.written))
}

/// In a table that is split at blanks, a comma or a semicolon inside a field was probably meant as
/// the separator.
#[inline]
fn has_stray_separator(field: &Field<'_>) -> bool {
    !field.is_quoted
        && field
            .written
            .bytes()
            .any(|byte| matches!(byte, b',' | b';'))
}

/// Parses one field. `separator` is the one that the caller named, if any, for use in an error.
#[inline(always)]
fn parse<T: FromStr>(
    table: Section<'_>,
    field: &Field<'_>,
    separator: Option<char>,
) -> Result<T, ParseGridError> {
    if field.has_unclosed_quote() {
        return Err(ParseGridError::UnclosedQuote {
            at: table.locate(field.written),
        });
    }
    // Try the exact text first, so that a string keeps the blanks inside its quotes. Then try it
    // trimmed, so that a number may be padded there.
    let value = field.value();
    let cell = value
        .parse()
        .or_else(|_| value.trim_matches(BLANKS).parse());
    cell.map_err(|_| invalid::<T>(table, field, separator))
}

#[cold]
fn invalid<T>(table: Section<'_>, field: &Field<'_>, separator: Option<char>) -> ParseGridError {
    let at = table.locate(field.written);
    if field.is_empty() {
        return ParseGridError::EmptyField { at, separator };
    }
    let is_separator = |symbol: &char| !field.is_quoted && " \t,;|".contains(*symbol);
    ParseGridError::InvalidField {
        at,
        expected: type_name::<T>(),
        found: excerpt(&field.value()),
        separator,
        other_separator: field.written.chars().find(is_separator),
    }
}

/// The cells that have been read so far.
struct Rows<T> {
    cells: Vec<T>,
    /// The size of the finished rows.
    size: Size,
    /// The number of cells in the row that is being read.
    width: usize,
}

impl<T> Rows<T> {
    fn new(table: Section<'_>) -> Self {
        // This saves a small table from growing its vector several times.
        let cells = Vec::with_capacity((table.as_str().len() / 2 + 1).min(64));
        Self {
            cells,
            size: Size::default(),
            width: 0,
        }
    }

    #[inline]
    fn push(&mut self, cell: T) -> Result<(), ParseGridError> {
        self.width += 1;
        self.cells
            .try_reserve(1)
            .map_err(|_| ParseGridError::OutOfMemory {
                size: Size::new(self.size.rows + 1, self.size.cols.max(self.width)),
            })?;
        self.cells.push(cell);
        Ok(())
    }

    /// Finishes a row, and returns whether it is as wide as those above it.
    fn end_row(&mut self) -> bool {
        let is_even = self.size.rows == 0 || self.width == self.size.cols;
        (self.size, self.width) = (Size::new(self.size.rows + 1, self.width), 0);
        is_even
    }

    fn into_grid(self) -> Result<Grid<T>, ParseGridError> {
        if self.size.is_empty() {
            return Err(ParseGridError::Empty);
        }
        Grid::from_parsed(self.size, self.cells)
    }
}
