//! Splits a table into rows, and a row into its fields.
//!
//! A field that starts with a double quote runs to the closing quote, and may hold the separator
//! and line endings. Inside it, two quotes stand for one. Any other quote is an ordinary character.

use alloc::borrow::Cow;
use core::{iter, mem};

use crate::text::lines::{BLANKS, split_indent};

/// How the fields of a row are written.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    /// The character between fields. A space stands for any run of spaces and tabs.
    pub(super) separator: char,
    /// Whether the caller chose the separator, so that it did not have to be detected.
    pub(super) is_explicit: bool,
    /// The number of tabs at the start of each row that are indentation and not separators.
    pub(super) indent: usize,
}

pub(super) struct Field<'a> {
    /// The field as it is written, without the blanks around it.
    pub(super) written: &'a str,
    pub(super) is_quoted: bool,
}

impl<'a> Field<'a> {
    /// The text of the field, without its quotes.
    #[inline]
    pub(super) fn value(&self) -> Cow<'a, str> {
        if !self.is_quoted {
            return Cow::Borrowed(self.written);
        }
        Cow::Owned(self.written[1..self.written.len() - 1].replace("\"\"", "\""))
    }

    #[inline]
    pub(super) fn is_empty(&self) -> bool {
        self.written.len() == if self.is_quoted { 2 } else { 0 }
    }

    /// Whether the field opens a quote that it never closes. A lone `"` does not count.
    #[inline]
    pub(super) fn has_unclosed_quote(&self) -> bool {
        let text = self.written;
        !self.is_quoted && text.len() > 1 && text.starts_with('"') && quoted_length(text).is_none()
    }
}

impl Dialect {
    /// The rows of `text`, including the blank ones.
    #[inline]
    pub(super) fn rows(self, text: &str) -> impl Iterator<Item = &str> + Clone {
        split_rows(text, Some(self.separator), self.has_quotes_as_cells())
    }

    /// The fields of `row`, including the empty ones.
    #[inline]
    pub(super) fn fields(self, row: &str) -> impl Iterator<Item = Field<'_>> + Clone {
        let indent = (0..self.indent).zip(split_indent(row).0.match_indices('\t'));
        let mut rest = Some(&row[indent.last().map_or(0, |(_, (tab, _))| tab + 1)..]);
        iter::from_fn(
            #[inline(always)]
            move || {
                let text = self.skip_padding(rest?);
                if self.separator == ' ' && text.is_empty() {
                    return None;
                }
                let in_quotes =
                    || quoted_field(text, Some(self.separator), self.has_quotes_as_cells());
                let quoted = text.starts_with('"').then(in_quotes).flatten();
                let unquoted = &text[quoted.unwrap_or(0)..];
                let end = text.len() - unquoted.len() + self.find_separator(unquoted);
                rest = text.get(end + self.separator.len_utf8()..);
                Some(Field {
                    written: text[..end].trim_end_matches(|symbol| self.is_padding(symbol)),
                    is_quoted: quoted.is_some(),
                })
            },
        )
    }

    /// Whether `symbol` is ignored around a field: a space, or a tab unless that is the separator.
    #[inline]
    pub(super) fn is_padding(self, symbol: char) -> bool {
        symbol == ' ' || (symbol == '\t' && self.separator != '\t')
    }

    #[inline]
    fn skip_padding(self, text: &str) -> &str {
        let is_padding = |&byte: &u8| self.is_padding(byte.into());
        &text[text.bytes().take_while(is_padding).count()..]
    }

    /// Whether a quote that is followed by whitespace is a cell by itself, like the `"` that stands
    /// for grass in a roguelike's map. Otherwise it may start a quoted field.
    fn has_quotes_as_cells(self) -> bool {
        self.separator == ' ' && !self.is_explicit
    }

    /// The offset of the first separator in `text`, or else its length.
    #[inline]
    fn find_separator(self, text: &str) -> usize {
        // Fields are short, so a plain loop over bytes is faster than `str::find`.
        let found = match self.separator {
            ' ' => text.bytes().position(|byte| matches!(byte, b' ' | b'\t')),
            ascii @ ..'\x7f' => text.bytes().position(|byte| byte == ascii as u8),
            other => text.find(other),
        };
        found.unwrap_or(text.len())
    }
}

/// Whether `symbol` ends a field. While the `separator` is not known, any of the usual ones does.
#[inline]
pub(super) fn separates(symbol: char, separator: Option<char>) -> bool {
    match separator {
        None => matches!(symbol, ' ' | '\t' | ',' | ';'),
        Some(' ') => BLANKS.contains(&symbol),
        Some(separator) => symbol == separator,
    }
}

/// Splits `text` at each line ending that is not inside a quoted field.
#[inline]
pub(super) fn split_rows(
    mut text: &str,
    separator: Option<char>,
    has_quotes_as_cells: bool,
) -> impl Iterator<Item = &str> + Clone {
    iter::from_fn(move || {
        let mut searched = 0;
        while let Some(found) = memchr::memchr2(b'\n', b'"', &text.as_bytes()[searched..]) {
            let (before, rest) = text.split_at(searched + found);
            if let Some(below) = rest.strip_prefix('\n') {
                text = below;
                return Some(before.strip_suffix('\r').unwrap_or(before));
            }
            let starts_field = is_at_boundary(before.chars().rev(), separator);
            let field = starts_field.then(|| quoted_field(rest, separator, has_quotes_as_cells));
            searched = before.len() + field.flatten().unwrap_or(1);
        }
        Some(mem::take(&mut text)).filter(|last| !last.is_empty())
    })
}

/// If the quote that starts `text` opens a field that is entirely in quotes, returns that field's
/// length with the quotes.
#[inline]
fn quoted_field(text: &str, separator: Option<char>, has_quotes_as_cells: bool) -> Option<usize> {
    if has_quotes_as_cells && text[1..].starts_with([' ', '\t', '\r', '\n']) {
        return None;
    }
    let length = quoted_length(text)?;
    let rest = &text[length..];
    let in_line = rest
        .char_indices()
        .take_while(|&(at, symbol)| symbol != '\n' && !rest[at..].starts_with("\r\n"));
    is_at_boundary(in_line.map(|(_, symbol)| symbol), separator).then_some(length)
}

/// Whether `symbols` has only blanks before its first separator or its end.
#[inline]
fn is_at_boundary(symbols: impl Iterator<Item = char>, separator: Option<char>) -> bool {
    symbols
        .take_while(|&symbol| !separates(symbol, separator))
        .all(|symbol| BLANKS.contains(&symbol))
}

/// The length of `text`, which starts with a quote, up to and including the closing quote.
#[inline]
fn quoted_length(text: &str) -> Option<usize> {
    let mut length = 1;
    loop {
        length += text[length..].bytes().position(|byte| byte == b'"')? + 1;
        if !text[length..].starts_with('"') {
            return Some(length);
        }
        length += 1;
    }
}
