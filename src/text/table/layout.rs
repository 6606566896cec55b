//! Detects the separator and the indentation of a table.

use super::fields::{Dialect, split_rows};
use crate::text::Section;
use crate::text::lines::{BLANKS, is_blank, split_indent, trim};

/// A spreadsheet's first line such as `sep=;` or `"sep=;"`, which names the separator.
pub(super) struct Hint<'a> {
    pub(super) separator: char,
    /// The text between the quotes, if the line has them.
    pub(super) quoted: Option<&'a str>,
    /// The lines below it.
    pub(super) table: Section<'a>,
}

impl<'a> Hint<'a> {
    /// The hint that `text` starts with, if any.
    #[inline]
    pub(super) fn of(text: Section<'a>) -> Option<Self> {
        let (line, table) = text.split_first_line()?;
        let line = line.as_str();
        let quoted = line
            .strip_prefix('"')
            .and_then(|line| line.strip_suffix('"'));
        let (keyword, name) = quoted.unwrap_or(line).split_at_checked(4)?;
        // `line` is trimmed, which would lose a space or tab after the `=`. So take the separator
        // from the untrimmed text.
        let separator = text.as_str()[text.before(name).as_str().len()..]
            .chars()
            .next()?;
        let is_named = keyword.eq_ignore_ascii_case("sep=") && name.len() <= separator.len_utf8();
        (is_named && can_separate(separator)).then_some(Self {
            separator,
            quoted,
            table,
        })
    }
}

pub(super) fn can_separate(symbol: char) -> bool {
    !matches!(symbol, '"' | '\r' | '\n')
}

/// Chooses the dialect of `table` by the rules of
/// [`Grid::parse_fields`](crate::Grid::parse_fields). It also returns the number of leading tabs in
/// each row that are indentation rather than separators.
#[inline]
pub(super) fn choose_dialect(table: Section<'_>, named: Option<char>) -> (Dialect, usize) {
    let (separator, indent) = choose_separator(table, named);
    let dialect = Dialect {
        separator,
        quotes_may_hold_leading_blanks: separator != ' ',
    };
    (dialect, indent)
}

#[inline]
fn choose_separator(table: Section<'_>, named: Option<char>) -> (char, usize) {
    let may_separate = |symbol| named.map_or(" \t,;".contains(symbol), |named| symbol == named);
    let mut rows = split_rows(table.as_str(), may_separate, true).filter(|row| !is_blank(row));
    let first = rows.clone().next().unwrap_or_default();
    let in_first = |&symbol: &char| outside_quotes(first).any(|part| part.contains(symbol));
    let symbol = || [';', ','].into_iter().find(in_first);
    if memchr::memchr(b'\t', table.as_str().as_bytes()).is_none() {
        return (named.or_else(symbol).unwrap_or(' '), 0);
    }

    // An unindented first line may come from a string literal, so it is left out when measuring the
    // indentation. If it ends in a tab, though, it is more likely a spreadsheet's row with an empty
    // last cell.
    let leading_tabs = |line| split_indent(line).0.matches('\t').count();
    let is_literal = leading_tabs(first) == 0 && !first.ends_with('\t');
    let indents = rows.clone().skip(usize::from(is_literal)).map(leading_tabs);
    let (least, most) = (indents.clone().min(), indents.max());
    let separator = named
        .or_else(|| rows.any(has_tab_between_values).then_some('\t'))
        .or_else(symbol)
        .unwrap_or(if least == most { ' ' } else { '\t' });
    (separator, least.filter(|_| separator == '\t').unwrap_or(0))
}

/// `line` without the first `tabs` tabs of its indentation.
#[inline]
pub(super) fn skip_tabs(line: &str, tabs: usize) -> &str {
    let skipped = split_indent(line).0.match_indices('\t').take(tabs);
    &line[skipped.last().map_or(0, |(offset, _)| offset + 1)..]
}

/// Whether `line` has a tab that separates two values. A tab next to a comma or a semicolon does
/// not count, because it only aligns the columns.
#[inline]
fn has_tab_between_values(line: &str) -> bool {
    outside_quotes(trim(line)).any(|part| {
        let pieces = part.split([',', ';']);
        let last = pieces.clone().count() - 1;
        pieces.enumerate().any(|(number, piece)| {
            let piece = if number > 0 {
                piece.trim_start_matches(BLANKS)
            } else {
                piece
            };
            let piece = if number < last {
                piece.trim_end_matches(BLANKS)
            } else {
                piece
            };
            piece.contains('\t')
        })
    })
}

/// The parts of `line` that are outside quotes. Quotes that do not pair up are ordinary characters.
fn outside_quotes(line: &str) -> impl Iterator<Item = &str> {
    let are_paired = line.matches('"').count().is_multiple_of(2);
    line.split('"').step_by(if are_paired { 2 } else { 1 })
}
