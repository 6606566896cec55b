//! Splitting and trimming text. Every result, even an empty one, is a slice of the input, so that
//! its address can be turned into a line and column.

use core::{iter, mem};

/// The characters that this module calls *blanks*.
pub(super) const BLANKS: [char; 2] = [' ', '\t'];

/// The invisible character with which some editors start a file.
pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

/// Equivalent to `str::lines`, but faster on the rows of a map because it uses `memchr`.
#[inline]
pub(super) fn split_lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    iter::from_fn(move || {
        let Some(length) = memchr::memchr(b'\n', text.as_bytes()) else {
            return Some(mem::take(&mut text)).filter(|last| !last.is_empty());
        };
        let line = &text[..length];
        text = &text[length + 1..];
        Some(line.strip_suffix('\r').unwrap_or(line))
    })
}

#[inline]
pub(super) fn is_blank(line: &str) -> bool {
    line.bytes().all(|byte| matches!(byte, b' ' | b'\t'))
}

/// Splits `line` into its leading blanks and the rest.
#[inline]
pub(super) fn split_indent(line: &str) -> (&str, &str) {
    line.split_at(line.len() - line.trim_start_matches(BLANKS).len())
}

/// The text after the last line feed, or all of `text` if it has none.
pub(crate) fn last_line(text: &str) -> &str {
    &text[memchr::memrchr(b'\n', text.as_bytes()).map_or(0, |at| at + 1)..]
}

/// Iterates over the characters of `line`, each with its place: the slice that starts at it.
pub(crate) fn characters(line: &str) -> impl Iterator<Item = (char, &str)> {
    line.char_indices()
        .map(|(offset, found)| (found, &line[offset..]))
}

/// Removes blanks and line endings from both ends of `text`.
#[inline]
pub(crate) fn trim(text: &str) -> &str {
    let mut text = trim_end(text);
    while let Some(rest) = text
        .strip_prefix("\r\n")
        .or_else(|| text.strip_prefix([' ', '\t', '\n']))
    {
        text = rest;
    }
    text
}

/// Removes blanks and line endings from the end of `text`. A lone carriage return is kept, so that
/// it can be reported.
#[inline]
pub(crate) fn trim_end(mut text: &str) -> &str {
    while let Some(rest) = text
        .strip_suffix("\r\n")
        .or_else(|| text.strip_suffix([' ', '\t', '\n']))
    {
        text = rest;
    }
    text
}
