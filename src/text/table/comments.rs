//! Strips the comments above and below a table.
//!
//! A comment starts with `#`, but so does what a spreadsheet writes in a cell whose formula failed,
//! such as `#N/A`, `#SPILL!` or the German `#NV`. A row that starts with one must be reported, and
//! not skipped. Those codes differ with the program and the language, so a line is judged by its
//! shape: it is kept if it could be a row of this table.

use core::str::FromStr;

use super::fields::Dialect;
use super::layout::choose_dialect;
use crate::text::Section;
use crate::text::lines::{BLANKS, trim};

/// Removes the comments and blank lines above and below `table`. `named` is its separator, if that
/// is known. If `#` alone is a valid cell, there are no comments.
pub(super) fn without_comments<T: FromStr>(table: Section<'_>, named: Option<char>) -> Section<'_> {
    let is_cell = |text: &str| text.parse::<T>().is_ok();
    if memchr::memchr(b'#', table.as_str().as_bytes()).is_none() || is_cell("#") {
        return table;
    }
    strip(table, named, &is_cell)
}

#[inline]
fn strip<'a>(
    table: Section<'a>,
    named: Option<char>,
    is_cell: &dyn Fn(&str) -> bool,
) -> Section<'a> {
    let is_empty =
        |line: &str| trim(line).is_empty() && !(named == Some('\t') && line.contains('\t'));
    // If lines end in lone carriage returns, what looks like one comment may include rows. Keep
    // such a line, so that the parser reports the carriage return.
    let may_be_comment = |line: &str| {
        trim(line).starts_with('#') && !trim(line).contains('\r') && named != Some('#')
    };

    // The lines that cannot be comments show what a row of this table looks like.
    let text = table.as_str();
    let is_doubtful = |line: &str| is_empty(line) || may_be_comment(line);
    let certain = skip_lines(text, &is_doubtful);
    let lines_below = certain.split_inclusive('\n').rev();
    let below: usize = lines_below
        .take_while(|line| is_doubtful(line))
        .map(str::len)
        .sum();
    let certain = &certain[..certain.len() - below];
    let (dialect, _) = choose_dialect(table.part(certain), named);
    let shape = Shape {
        dialect,
        is_cell,
        widths: dialect.rows(certain).next().map(|row| widths(dialect, row)),
    };

    let is_skipped = |line: &str| is_empty(line) || (may_be_comment(line) && !shape.fits(line));
    let rest = table.part(skip_lines(text, &is_skipped));
    // Go by rows here, because a line inside a quoted field is no comment.
    let rows = dialect.rows(rest.as_str());
    match rows.filter(|row| !is_skipped(row)).last() {
        Some(last) => rest.before(&last[last.len()..]),
        None => rest.before(rest.as_str()),
    }
}

/// `text` from its first line that is not to be skipped.
#[inline]
fn skip_lines<'a>(text: &'a str, is_skipped: &dyn Fn(&str) -> bool) -> &'a str {
    let lines = text.split_inclusive('\n');
    &text[lines
        .take_while(|line| is_skipped(line))
        .map(str::len)
        .sum()..]
}

/// What the rows of a table look like.
struct Shape<'a> {
    dialect: Dialect,
    is_cell: &'a dyn Fn(&str) -> bool,
    /// The [`widths`] of the first row that does not start with `#`, if there is one.
    widths: Option<[usize; 2]>,
}

impl Shape<'_> {
    /// Whether `line`, which starts with `#`, could be a row.
    #[inline]
    fn fits(&self, line: &str) -> bool {
        let Self {
            dialect, is_cell, ..
        } = *self;
        let [fields, values] = widths(dialect, line);
        let line = trim(line);
        let ends_word = |symbol| " \t,;".contains(symbol) || symbol == dialect.separator;
        let word = line.split(ends_word).next().unwrap_or_default();
        let is_in_capitals = !word.contains(char::is_lowercase);
        if is_cell(word) || (is_in_capitals && word.contains(['!', '?', '/'])) {
            return true;
        }
        // Prose has a blank after its `#`, and a row that has been commented out has a cell there.
        if line == "#" || line[1..].starts_with(BLANKS) || is_cell(&word[1..]) {
            return false;
        }
        if self
            .widths
            .is_some_and(|usual| fields != usual[0] && values != usual[1])
        {
            return false;
        }
        let others = dialect
            .fields(line)
            .skip(1)
            .filter(|field| !field.is_empty());
        let mut others = others.map(|field| field.value());
        if values == 1 {
            is_in_capitals || word.ends_with(['!', '?'])
        } else {
            (is_in_capitals && others.clone().any(|other| is_cell(&other)))
                || others.all(|other| other.starts_with('#') || is_cell(&other))
        }
    }
}

/// The number of fields in `row`, with and without the empty ones.
#[inline]
fn widths(dialect: Dialect, row: &str) -> [usize; 2] {
    let fields = dialect.fields(
        row.trim_start_matches(BLANKS)
            .trim_end_matches(['\r', '\n']),
    );
    [
        fields.clone().count(),
        fields.filter(|field| !field.is_empty()).count(),
    ]
}
