//! Decides which line to report when the rows do not form a rectangle.
//!
//! The parsers compare each row with the first. When they find a difference, though, the first row
//! may be the one at fault: it could be a title, for instance. So this module reads the rows again,
//! and reports the first one that differs from the most common width or indentation.

use core::cmp::Reverse;
use core::hash::Hash;

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::{ParseGridError, Section, characters};

/// The error for a map in which two rows differ in indentation or in width.
#[cold]
pub(super) fn odd_row(section: Section<'_>, header_width: Option<usize>) -> ParseGridError {
    let rows = section.indented_rows().map_while(Result::ok);
    match odd_indent(rows.clone()) {
        Some(place) => ParseGridError::UnevenIndentation {
            at: section.locate(place),
        },
        None => odd_width(section, header_width, rows.map(|(_, row)| row), |row| {
            characters(row).map(|(_, place)| place)
        }),
    }
}

/// The place where a row's indentation first differs from the most common one, or `None` if the
/// indentation is consistent.
fn odd_indent<'a>(rows: impl Iterator<Item = (&'a str, &'a str)> + Clone) -> Option<&'a str> {
    let indents = rows.clone().map(|(indent, _)| indent);
    let usual = most_common(indents.clone())?;
    // An unindented first line is allowed, because string literals often have one. The exception is
    // when all the lines are equally long including their indentation. Then the leading spaces are
    // probably part of a drawing, and the first line is checked like the others.
    let is_drawing = are_all_equal(rows.map(|(indent, row)| indent.len() + row.chars().count()));
    let is_literal = !is_drawing && indents.clone().next() == Some("");
    let mut suspects = indents.skip(usize::from(is_literal));
    if are_all_equal(suspects.clone()) {
        return None;
    }
    let odd = suspects.find(|&indent| indent != usual)?;
    let shared = odd.bytes().zip(usual.bytes()).take_while(|(a, b)| a == b);
    Some(&odd[shared.count()..])
}

/// The error for `rows` that are not all equally wide. `cells` gives the place of each cell in a
/// row. The expected width is `header_width` if any row has it, and otherwise the most common one.
#[cold]
pub(super) fn odd_width<'a, Places: Iterator<Item = &'a str>>(
    section: Section<'a>,
    header_width: Option<usize>,
    rows: impl Iterator<Item = &'a str> + Clone,
    cells: impl Fn(&'a str) -> Places,
) -> ParseGridError {
    let widths = rows.clone().map(|row| cells(row).count());
    let expected = header_width
        .filter(|&header_width| widths.clone().any(|width| width == header_width))
        .or_else(|| most_common(widths.clone()))
        .unwrap_or_default();
    let (row, found) = rows
        .zip(widths)
        .find(|&(_, width)| width != expected)
        .expect("two widths differ");
    let place = cells(row).nth(expected).unwrap_or(&row[row.len()..]);
    ParseGridError::UnevenRow {
        at: section.locate(place),
        expected,
        found,
    }
}

fn are_all_equal<T: PartialEq>(mut values: impl Iterator<Item = T>) -> bool {
    values
        .next()
        .is_none_or(|first| values.all(|value| value == first))
}

/// The most common of the `values`. A tie goes to the one that appears first.
fn most_common<T: Eq + Hash>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut tally = HashMap::with_hasher(FixedState::default());
    for (index, value) in values.enumerate() {
        tally.entry(value).or_insert((0_usize, Reverse(index))).0 += 1;
    }
    tally
        .into_iter()
        .max_by_key(|&(_, votes)| votes)
        .map(|(value, _)| value)
}
