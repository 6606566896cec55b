//! Turns the fields of a table into cells, and checks that they form a rectangle.

use alloc::vec::Vec;
use core::any::type_name;
use core::str::FromStr;

use super::fields::{Dialect, Field};
use crate::excerpt::excerpt;
use crate::geometry::Size;
use crate::grid::Grid;
use crate::text::lines::BLANKS;
use crate::text::{ParseGridError, Section, blame};

/// Reads a table. If its dialect is explicit, an empty field is a cell like any other. Otherwise
/// empty fields are *gaps*, which are allowed only above, below and to the right of all the cells.
pub(super) fn read<T: FromStr>(
    table: Section<'_>,
    dialect: Dialect,
) -> Result<Grid<T>, ParseGridError> {
    let is_gap = |field: &Field<'_>| !dialect.is_explicit && field.is_empty();
    let is_empty = |row: &str| {
        row.chars().all(|symbol| dialect.is_padding(symbol))
            || dialect.fields(row).all(|field| is_gap(&field))
    };
    let rows = table.non_empty(dialect.rows(table.as_str()), is_empty);
    let (mut cells, mut size, mut gap_above) = (Vec::new(), Size::default(), None);
    for row in rows.clone() {
        let row = row?;
        if memchr::memchr(b'\r', row.as_bytes()).is_some() {
            let mut unquoted = dialect.fields(row).filter(|field| !field.is_quoted);
            unquoted.try_for_each(|field| table.refuse_carriage_return(field.written))?;
        }
        let (mut width, mut gap) = (0, None);
        for field in dialect.fields(row) {
            if is_gap(&field) {
                gap.get_or_insert(field);
                continue;
            }
            if let Some(gap) = &gap {
                return Err(invalid::<T>(table, gap, dialect));
            }
            width += 1;
            if cells.try_reserve(1).is_err() {
                let size = Size::new(size.rows + 1, size.cols.max(width));
                return Err(ParseGridError::OutOfMemory { size });
            }
            cells.push(parse(&field, dialect).ok_or_else(|| invalid::<T>(table, &field, dialect))?);
        }
        if size.rows > 0 && width != size.cols {
            // If the shorter row ends in a gap, that is the likely mistake.
            if let Some(gap) = if width < size.cols { gap } else { gap_above } {
                return Err(invalid::<T>(table, &gap, dialect));
            }
            let places = |row| {
                let cells = dialect.fields(row).filter(|field| !is_gap(field));
                cells.map(|field| field.written)
            };
            let rows = rows.map_while(Result::ok);
            return Err(blame::odd_width(table, None, rows, places));
        }
        (size, gap_above) = (Size::new(size.rows + 1, width), gap);
    }
    if size.is_empty() {
        return Err(ParseGridError::Empty);
    }
    Grid::from_parsed(size, cells)
}

/// The cell that `field` stands for, if it is valid.
#[inline(always)]
fn parse<T: FromStr>(field: &Field<'_>, dialect: Dialect) -> Option<T> {
    // If the table is split at blanks for lack of any other separator in its first row, a comma or
    // a semicolon further down was probably meant as one.
    let has_stray_separator = dialect.separator == ' '
        && !dialect.is_explicit
        && !field.is_quoted
        && field.written.bytes().any(|byte| b",;".contains(&byte));
    if has_stray_separator || field.has_unclosed_quote() {
        return None;
    }
    // Try the exact text first, so that a string keeps the blanks inside its quotes. Then try it
    // trimmed, so that a number may be padded there.
    let value = field.value();
    let trimmed = |_| value.trim_matches(BLANKS).parse();
    value.parse().or_else(trimmed).ok()
}

/// The error that says why `field` is not a cell.
#[cold]
fn invalid<T>(table: Section<'_>, field: &Field<'_>, dialect: Dialect) -> ParseGridError {
    let at = table.locate(field.written);
    let separator = dialect.is_explicit.then_some(dialect.separator);
    if field.is_empty() {
        return ParseGridError::EmptyField { at, separator };
    }
    if field.has_unclosed_quote() {
        return ParseGridError::UnclosedQuote { at };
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
