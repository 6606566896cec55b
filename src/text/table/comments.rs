//! Strips the comments above and below a table.
//!
//! A comment starts with `#`, but so does what a spreadsheet writes in a cell whose formula failed,
//! such as `#N/A`, `#SPILL!` or the German `#NV`. A row that starts with one must be reported, and
//! not skipped. Those codes differ with the program and the language, so a line is judged by its
//! shape: it is kept if it could be a row of this table, even if it could be a comment too.

use core::str::FromStr;

use super::fields::{Dialect, separates, split_rows};
use super::layout::choose_dialect;
use crate::text::Section;
use crate::text::lines::BLANKS;

/// Removes the comments and blank lines above and below `table`. `named` is its separator, if that
/// is known. If `#` alone is a valid cell, there are no comments.
pub(super) fn without_comments<T: FromStr>(table: Section<'_>, named: Option<char>) -> Section<'_> {
    let is_cell = |text: &str| text.parse::<T>().is_ok();
    if !table.as_str().contains('#') || is_cell("#") {
        return table;
    }
    // The lines that do not start with `#` show what a row of this table looks like.
    let certain = strip(table, named, &|_| true);
    let dialect = choose_dialect(certain, named);
    let first_row = dialect.rows(certain.as_str()).next();
    let usual = first_row.map(|row| Width::of(row, dialect));
    let is_comment = |line: &str| !could_be_row(line, dialect, usual, &is_cell);
    strip(table, named, &is_comment)
}

/// Removes from both ends of `table` the blank lines, and the lines that start with `#` and for
/// which `is_comment` holds.
#[inline]
fn strip<'a>(
    table: Section<'a>,
    named: Option<char>,
    is_comment: &dyn Fn(&str) -> bool,
) -> Section<'a> {
    let is_skipped = |line: &str| match line.trim_start_matches(BLANKS) {
        // Between tabs that separate fields there are empty cells.
        "" => named != Some('\t') || !line.contains('\t'),
        // If lines end in lone carriage returns, what looks like one comment may include rows. Keep
        // such a line, so that the parser reports the carriage return.
        text if text.contains('\r') => false,
        text => text.starts_with('#') && named != Some('#') && is_comment(text),
    };
    let text = table.as_str();
    let first = text.lines().find(|line| !is_skipped(line));
    let rest = &text[first.map_or(text.len(), |first| table.offset_of(first))..];
    // Go by rows here, because a line inside a quoted field is no comment.
    let rows = split_rows(rest, named, false).filter(|row| !row.lines().all(is_skipped));
    let end = rows.last().map_or(rest, |last| &last[last.len()..]);
    table.part(rest).before(end)
}

/// Whether `line`, which starts with `#`, could be a row of a table whose rows have the `usual`
/// width.
#[inline]
fn could_be_row(
    line: &str,
    dialect: Dialect,
    usual: Option<Width>,
    is_cell: &dyn Fn(&str) -> bool,
) -> bool {
    let ends_word = |symbol| separates(symbol, None) || symbol == dialect.separator;
    let word = line.split(ends_word).next().unwrap_or_default();
    let is_in_capitals = !word.contains(char::is_lowercase);
    if is_cell(word) || (is_in_capitals && word.contains(['!', '?', '/'])) {
        return true;
    }
    // Prose has a blank after its `#`, and a row that has been commented out has a cell there.
    if line[1..].starts_with(BLANKS) || is_cell(&word[1..]) {
        return false;
    }
    let width = Width::of(line, dialect);
    let fits = usual.is_none_or(|row| row.fields == width.fields || row.values == width.values);
    // A single capital, as in `#X,Y`, is the name of a column.
    let is_code = (is_in_capitals && word.len() > "#X".len()) || word.ends_with(['!', '?']);
    let is_data = |text: &str| text.is_empty() || text.starts_with('#') || is_cell(text);
    let mut others = dialect.fields(line).skip(1);
    fits && (is_code || (width.values > 1 && others.all(|field| is_data(&field.value()))))
}

/// The number of fields in a row, and the number of those that are not empty.
#[derive(Clone, Copy)]
struct Width {
    fields: usize,
    values: usize,
}

impl Width {
    #[inline]
    fn of(row: &str, dialect: Dialect) -> Self {
        let fields = dialect.fields(row.trim_start_matches(BLANKS));
        Self {
            fields: fields.clone().count(),
            values: fields.filter(|field| !field.is_empty()).count(),
        }
    }
}
