//! Telling what separates the fields of a table.

use alloc::vec::Vec;
use core::cmp::Ordering;

use crate::text::blame::are_all_equal;
use crate::text::lines::{BLANKS, is_blank, split_indent, split_lines};
use crate::text::{Section, trim};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// Any run of spaces and tabs.
    Blanks,
    /// Each tab, after the `indent` of so many with which the rows start.
    Tab { indent: usize },
    /// Each of this ASCII character.
    Symbol(u8),
}

impl Separator {
    /// The separator of `table`, and the table without a spreadsheet's line `sep=;`.
    pub(super) fn of(table: Section<'_>) -> (Self, Section<'_>) {
        if let Some((first, rest)) = table.split_first_line()
            && let [b's', b'e', b'p', b'=', symbol] = *first.as_str().as_bytes()
            && symbol.is_ascii_punctuation()
        {
            return (Self::Symbol(symbol), rest);
        }
        let lines = split_lines(table.as_str()).filter(|line| !is_blank(line));
        let separator = Self::tab(lines.clone()).or_else(|| Self::symbol(lines));
        (separator.unwrap_or(Self::Blanks), table)
    }

    /// A spreadsheet writes as many tabs on every line. Tabs that a person typed are mere blanks if
    /// they line up the columns, or if some lines have spaces in their place.
    fn tab<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let is_regular = are_all_equal(lines.clone().map(count_tabs));
        let indents = lines.clone().map(|line| count_tabs(split_indent(line).0));
        // The first line of a string literal has no indentation.
        let is_literal = !is_regular && indents.clone().next() == Some(0);
        let indent = indents.clone().skip(usize::from(is_literal)).min()?;

        let has_tab = |line| count_tabs(skip_tabs(line, indent)) > 0;
        let has_empty_first_field = is_regular && !are_all_equal(indents);
        let mut tabbed = lines.clone().filter(|line| has_tab_between_values(line));
        let separates = if lines.clone().all(has_tab) {
            has_empty_first_field || tabbed.next().is_some()
        } else {
            tabbed.any(|line| line.split('\t').any(|field| trim(field).contains(' ')))
        };
        let is_lined_up = |stop| are_all_equal(lines.clone().map(|line| value_columns(line, stop)));
        (separates && (is_regular || !(is_lined_up(4) || is_lined_up(8))))
            .then_some(Self::Tab { indent })
    }

    /// The comma or the semicolon, whichever more lines have. So a stray one is an error on its
    /// own line. Beside as many semicolons, commas are decimal.
    fn symbol<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<Self> {
        let has =
            |line: &str, symbol: u8| unquoted(line).any(|part| part.contains(char::from(symbol)));
        let votes = |symbol| {
            (
                lines.clone().filter(|line| has(line, symbol)).count(),
                symbol,
            )
        };
        let (votes, symbol) = [b',', b';']
            .map(votes)
            .into_iter()
            .max_by_key(|vote| vote.0)?;
        let is_inner = |line: &str| has(trim(line).trim_end_matches(char::from(symbol)), symbol);
        let wins = match (2 * votes).cmp(&lines.clone().count()) {
            Ordering::Greater => true,
            Ordering::Equal => lines.clone().any(is_inner),
            Ordering::Less => false,
        };
        wins.then_some(Self::Symbol(symbol))
    }
}

/// The columns in which the values of `line` start on a screen with a tab `stop` so wide.
fn value_columns(line: &str, stop: usize) -> Vec<usize> {
    let (mut starts, mut column, mut before) = (Vec::new(), 0, ' ');
    for symbol in line.chars() {
        if BLANKS.contains(&before) && !BLANKS.contains(&symbol) {
            starts.push(column);
        }
        column += if symbol == '\t' {
            stop - column % stop
        } else {
            1
        };
        before = symbol;
    }
    starts
}

fn count_tabs(text: &str) -> usize {
    text.matches('\t').count()
}

/// `line` without the first `tabs` tabs of its indentation.
pub(super) fn skip_tabs(line: &str, tabs: usize) -> &str {
    let skipped = split_indent(line).0.match_indices('\t').take(tabs);
    &line[skipped.last().map_or(0, |(offset, _)| offset + 1)..]
}

/// A tab beside a comma or a semicolon only lines up the columns.
fn has_tab_between_values(line: &str) -> bool {
    let line = trim(line);
    let mut is_quoted = false;
    let has_quoted_fields = has_paired_quotes(line);
    line.char_indices().any(|(offset, symbol)| {
        is_quoted ^= has_quoted_fields && symbol == '"';
        // A run of blanks is looked at once, from the value before it.
        if is_quoted || BLANKS.contains(&symbol) || [',', ';'].contains(&symbol) {
            return false;
        }
        let (gap, next) = split_indent(&line[offset + symbol.len_utf8()..]);
        gap.contains('\t') && !next.starts_with([',', ';'])
    })
}

/// The parts of `line` that are outside quotes.
fn unquoted(line: &str) -> impl Iterator<Item = &str> {
    line.split('"')
        .step_by(if has_paired_quotes(line) { 2 } else { 1 })
}

pub(super) fn has_paired_quotes(text: &str) -> bool {
    text.matches('"').count().is_multiple_of(2)
}
