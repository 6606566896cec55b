//! Checking that lines form a rectangle, and finding the line to blame when they do not.
//!
//! Rows are compared with the first. When one differs the first may be the odd one, a title for
//! instance, so the error goes to the first row that differs from the most common.

use alloc::collections::BTreeMap;
use core::cmp::Reverse;

use super::source::BLANKS;
use super::{ParseGridError, Source};
use crate::geometry::Size;

/// Passes each row in `part` of the text, without its indentation, to `read`, which returns the
/// row's width in characters.
pub(crate) fn read_rows<'a, E: From<ParseGridError>>(
    source: Source<'a>,
    part: &'a str,
    read: impl FnMut(&'a str) -> Result<usize, E>,
) -> Result<Size, E> {
    match measure_rows(source, part, read)? {
        Some(size) if size.is_empty() => Err(ParseGridError::Empty.into()),
        Some(size) => Ok(size),
        None => Err(blame(source, part).into()),
    }
}

/// [`read_rows`] with widths in any unit, and `None` if two rows differ in indentation or width.
pub(crate) fn measure_rows<'a, E: From<ParseGridError>>(
    source: Source<'a>,
    part: &'a str,
    mut read: impl FnMut(&'a str) -> Result<usize, E>,
) -> Result<Option<Size>, E> {
    let mut size = Size::default();
    let mut common_indent = None;
    for line in source.lines(part) {
        let (indent, row) = split_indent(line?);
        let width = read(row)?;
        let is_aligned = may_lack_indent(size.rows, indent)
            || same_blanks(common_indent.get_or_insert(indent), indent);
        if !is_aligned || (size.rows > 0 && width != size.cols) {
            return Ok(None);
        }
        size = Size::new(size.rows + 1, width);
    }
    Ok(Some(size))
}

/// The error for the character at `place`, if it is a blank or a carriage return.
#[inline]
pub(crate) fn stray_whitespace(source: Source<'_>, place: &str) -> Option<ParseGridError> {
    match place.as_bytes().first()? {
        b' ' | b'\t' => Some(ParseGridError::Space {
            at: source.locate(place),
        }),
        b'\r' => Some(ParseGridError::LoneCarriageReturn {
            at: source.locate(place),
        }),
        _ => None,
    }
}

#[inline]
fn split_indent(line: &str) -> (&str, &str) {
    line.split_at(line.len() - line.trim_start_matches(BLANKS).len())
}

/// `a == b` without the call to `memcmp`, which costs more than the usual empty indentation.
#[inline]
fn same_blanks(a: &str, b: &str) -> bool {
    a.bytes().eq(b.bytes())
}

/// A string literal loses the indentation of its first line.
#[inline]
fn may_lack_indent(row_number: usize, indent: &str) -> bool {
    row_number == 0 && indent.is_empty()
}

/// The error for rows of which two differ in indentation or in width.
#[cold]
fn blame<'a>(source: Source<'a>, part: &'a str) -> ParseGridError {
    let lines = source.lines(part).map_while(Result::ok);
    let indents = lines.clone().map(|line| split_indent(line).0);
    let first_width = lines.clone().next().map(|line| line.chars().count());
    // Lines that are equally long with their blanks are a drawing, so the first is no exception.
    let is_drawing = lines
        .clone()
        .all(|line| Some(line.chars().count()) == first_width);
    let usual = most_common(indents.clone()).unwrap_or_default();
    let mut suspects = indents
        .enumerate()
        .filter(|&(row, indent)| is_drawing || !may_lack_indent(row, indent));
    let is_even = suspects
        .clone()
        .zip(suspects.clone().skip(1))
        .all(|(a, b)| a.1 == b.1);
    match suspects.find(|&(_, indent)| !is_even && indent != usual) {
        Some((_, odd)) => {
            let shared = odd
                .bytes()
                .zip(usual.bytes())
                .take_while(|(a, b)| a == b)
                .count();
            ParseGridError::UnevenIndentation {
                at: source.locate(&odd[shared..]),
            }
        }
        None => {
            let rows = lines.map(|line| split_indent(line).1);
            uneven_row(source, rows, |row| {
                Source::characters(row).map(|(_, place)| place)
            })
        }
    }
}

/// The error for `rows` of which two differ in width. `cells` gives the places of a row's cells.
#[cold]
pub(super) fn uneven_row<'a, Places: Iterator<Item = &'a str>>(
    source: Source<'a>,
    rows: impl Iterator<Item = &'a str> + Clone,
    cells: impl Fn(&'a str) -> Places,
) -> ParseGridError {
    let mut widths = rows.map(|row| (row, cells(row).count()));
    let expected = most_common(widths.clone().map(|(_, width)| width)).unwrap_or_default();
    let (row, found) = widths
        .find(|&(_, width)| width != expected)
        .expect("two widths differ");
    let place = cells(row).nth(expected).unwrap_or(&row[row.len()..]);
    ParseGridError::UnevenRow {
        at: source.locate(place),
        expected,
        found,
    }
}

/// Of equally common values, the one seen first.
fn most_common<T: Ord>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut tally = BTreeMap::new();
    for (index, value) in values.enumerate() {
        tally.entry(value).or_insert((0_usize, Reverse(index))).0 += 1;
    }
    tally
        .into_iter()
        .max_by_key(|&(_, votes)| votes)
        .map(|(value, _)| value)
}
