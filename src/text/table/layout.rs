//! Detects the separator and the indentation of a table.

use super::fields::{Dialect, separates, split_rows};
use crate::text::Section;
use crate::text::lines::{is_blank, split_indent, trim};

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
        let separator = text.as_str()[text.offset_of(name)..].chars().next()?;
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
/// [`Grid::parse_fields`](crate::Grid::parse_fields). `named` is its separator, if that is known.
#[inline]
pub(super) fn choose_dialect(table: Section<'_>, named: Option<char>) -> Dialect {
    let rows = split_rows(table.as_str(), named, false).filter(|row| !is_blank(row));
    let first = rows.clone().next().unwrap_or_default();
    // Only tabs make the other rows matter.
    let has_tabs = table.as_str().contains('\t');
    let mut rows = rows.take_while(|_| has_tabs);

    // An unindented first line may come from a string literal, so it is left out when measuring the
    // indentation. If it ends in a tab, though, it is more likely a spreadsheet's row with an empty
    // last cell.
    let leading_tabs = |line| split_indent(line).0.matches('\t').count();
    let is_literal = leading_tabs(first) == 0 && !first.ends_with('\t');
    let indents = rows.clone().skip(usize::from(is_literal)).map(leading_tabs);
    let (least, most) = (indents.clone().min(), indents.max());
    let is_in_first = |&symbol: &char| outside_quotes(first).any(|part| part.contains(symbol));
    let separator = named
        .or_else(|| rows.any(has_tab_between_values).then_some('\t'))
        .or_else(|| [';', ','].into_iter().find(is_in_first))
        .unwrap_or(if least == most { ' ' } else { '\t' });
    Dialect {
        separator,
        is_explicit: false,
        indent: least.filter(|_| separator == '\t').unwrap_or(0),
    }
}

/// Whether `line` has a tab that separates two values. A tab next to a comma or a semicolon does
/// not count, because it only aligns the columns.
#[inline]
fn has_tab_between_values(line: &str) -> bool {
    let is_in_value = |symbol| !separates(symbol, None);
    let mut gaps = outside_quotes(trim(line)).flat_map(|part| part.split(is_in_value));
    gaps.any(|gap| gap.contains('\t') && is_blank(gap))
}

/// The parts of `line` that are outside quotes. Quotes that do not pair up are ordinary characters.
fn outside_quotes(line: &str) -> impl Iterator<Item = &str> {
    let are_paired = line.matches('"').count().is_multiple_of(2);
    line.split('"').step_by(if are_paired { 2 } else { 1 })
}
