//! Splits a table into rows, and a row into its fields.
//!
//! A field that starts with a double quote runs to the closing quote, and may hold the separator
//! and line endings. Inside it, two quotes stand for one. Any other quote is an ordinary character.

use alloc::borrow::Cow;
use core::{iter, mem};

use crate::text::lines::{BLANKS, split_lines};

const WHITESPACE: [char; 4] = [' ', '\t', '\r', '\n'];

/// How the fields of a row are written.
#[derive(Clone, Copy)]
pub(super) struct Dialect {
    /// The character between fields. A space stands for any run of spaces and tabs.
    pub(super) separator: char,
    /// Whether a quote followed by whitespace starts a quoted field. If not, that quote is a cell
    /// by itself, like the `"` that stands for grass in a roguelike's map.
    pub(super) quotes_may_hold_leading_blanks: bool,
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
    pub(super) fn has_unclosed_quote(&self) -> bool {
        let text = self.written;
        !self.is_quoted && text.len() > 1 && text.starts_with('"') && quoted_length(text).is_none()
    }
}

impl Dialect {
    /// The rows of `text`, including the blank ones.
    #[inline]
    pub(super) fn rows(self, text: &str) -> impl Iterator<Item = &str> + Clone {
        let is_separator =
            move |symbol| symbol == self.separator || (self.separator, symbol) == (' ', '\t');
        split_rows(text, is_separator, self.quotes_may_hold_leading_blanks)
    }

    /// The fields of `row`, including the empty ones.
    #[inline]
    pub(super) fn fields(self, row: &str) -> impl Iterator<Item = Field<'_>> + Clone {
        let mut rest = Some(row);
        iter::from_fn(
            #[inline(always)]
            move || {
                let text = self.skip_padding(rest?);
                if self.separator == ' ' && text.is_empty() {
                    return None;
                }
                let quoted = self.quoted_field(text);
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
        let padding = text
            .bytes()
            .take_while(|&byte| self.is_padding(byte.into()));
        &text[padding.count()..]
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

    /// If `text` starts with a field that is entirely in quotes, returns its length with the
    /// quotes.
    #[inline]
    fn quoted_field(self, text: &str) -> Option<usize> {
        if text.strip_prefix('"')?.starts_with(WHITESPACE) && !self.quotes_may_hold_leading_blanks {
            return None;
        }
        let length = quoted_length(text)?;
        let before_separator = &text[length..][..self.find_separator(&text[length..])];
        self.skip_padding(before_separator)
            .is_empty()
            .then_some(length)
    }
}

/// Splits `text` at each line ending that is not inside a quoted field.
#[inline]
pub(super) fn split_rows(
    mut text: &str,
    is_separator: impl Fn(char) -> bool + Copy,
    quotes_may_hold_leading_blanks: bool,
) -> impl Iterator<Item = &str> + Clone {
    iter::from_fn(move || {
        let line = split_lines(text).next()?;
        let mut searched = if may_end_inside_quotes(line, is_separator) {
            0
        } else {
            line.len()
        };
        while let Some(found) = memchr::memchr2(b'\n', b'"', &text.as_bytes()[searched..]) {
            let (before, rest) = text.split_at(searched + found);
            if let Some(below) = rest.strip_prefix('\n') {
                text = below;
                return Some(before.strip_suffix('\r').unwrap_or(before));
            }
            let may_open = quotes_may_hold_leading_blanks || !rest[1..].starts_with(WHITESPACE);
            let field = may_open.then(|| whole_quoted_field(before, rest, &is_separator));
            searched = before.len() + field.flatten().unwrap_or(1);
        }
        Some(mem::take(&mut text))
    })
}

/// A quick test that spares most lines a look at each quote. A last quote that directly follows a
/// value cannot open a field, and closes any that is open.
#[inline]
fn may_end_inside_quotes(line: &str, is_separator: impl Fn(char) -> bool) -> bool {
    memchr::memrchr(b'"', line.as_bytes()).is_some_and(|last| {
        let previous = line[..last].chars().next_back();
        previous.is_none_or(|symbol| " \t\"".contains(symbol) || is_separator(symbol))
    })
}

/// If the quote that starts `rest` opens a field, and its closing quote ends that field, returns
/// the field's length. `before` is the part of the row before the quote.
#[inline]
fn whole_quoted_field(
    before: &str,
    rest: &str,
    is_separator: &dyn Fn(char) -> bool,
) -> Option<usize> {
    let is_padding = |symbol| BLANKS.contains(&symbol) && !is_separator(symbol);
    let previous = before.trim_end_matches(is_padding).chars().next_back();
    if !previous.is_none_or(is_separator) {
        return None;
    }
    let length = quoted_length(rest)?;
    let next = rest[length..].trim_start_matches(is_padding).chars().next();
    next.is_none_or(|next| matches!(next, '\r' | '\n') || is_separator(next))
        .then_some(length)
}

/// The length of `text`, which starts with a quote, up to and including the closing quote.
fn quoted_length(text: &str) -> Option<usize> {
    let mut length = 1;
    loop {
        length += text[length..].find('"')? + 1;
        if !text[length..].starts_with('"') {
            return Some(length);
        }
        length += 1;
    }
}
