//! The caller's text, and the way back from a piece of it to a line and column.
//!
//! Readers pass around plain slices of the text. A *place* is such a slice, of which only the
//! start matters; it becomes a line and column when there is an error to report.

use core::{iter, mem};

use super::{ParseGridError, TextPosition};

#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    text: &'a str,
}

impl<'a> Source<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        Self {
            text: text.strip_prefix('\u{feff}').unwrap_or(text),
        }
    }

    pub(crate) fn text(self) -> &'a str {
        self.text
    }

    /// The lines of `part`, a slice of the text, without line ends or trailing blanks.
    /// Blank lines before and after are skipped; one in between is an error.
    pub(crate) fn lines(
        self,
        part: &'a str,
    ) -> impl Iterator<Item = Result<&'a str, ParseGridError>> + Clone {
        let mut started = false;
        let mut gap = None;
        split_lines(part).filter_map(move |line| {
            let line = line.trim_end_matches(BLANKS);
            if line.is_empty() {
                gap = gap.or(started.then_some(line));
                return None;
            }
            started = true;
            Some(match gap {
                Some(gap) => Err(ParseGridError::BlankLine {
                    at: self.locate(gap),
                }),
                None => Ok(line),
            })
        })
    }

    /// Each character of `line` with its place.
    pub(crate) fn characters(line: &str) -> impl Iterator<Item = (char, &str)> {
        line.char_indices()
            .map(|(offset, found)| (found, &line[offset..]))
    }

    /// An error if `piece`, which holds no line end, has a carriage return.
    pub(crate) fn refuse_carriage_return(self, piece: &str) -> Result<(), ParseGridError> {
        match piece.find('\r') {
            Some(offset) => Err(ParseGridError::LoneCarriageReturn {
                at: self.locate(&piece[offset..]),
            }),
            None => Ok(()),
        }
    }

    /// The text before `place`.
    pub(crate) fn before(self, place: &str) -> &'a str {
        &self.text[..place.as_ptr().addr() - self.text.as_ptr().addr()]
    }

    #[cold]
    pub(crate) fn locate(self, place: &str) -> TextPosition {
        let before = self.before(place);
        let on_this_line = before.rsplit_once('\n').map_or(before, |(_, last)| last);
        TextPosition {
            line: before.matches('\n').count() + 1,
            column: on_this_line.chars().count() + 1,
        }
    }
}

/// `text.lines()`, but quicker where a line is as long as the one before, as in a map.
#[inline]
fn split_lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut length = 0;
    iter::from_fn(move || {
        if !is_first_line_feed(text.as_bytes(), length) {
            let Some(found) = text.find('\n') else {
                return Some(mem::take(&mut text)).filter(|last| !last.is_empty());
            };
            length = found;
        }
        let line = &text[..length];
        text = &text[length + 1..];
        Some(line.strip_suffix('\r').unwrap_or(line))
    })
}

/// Whether the first line feed is at `guess`. A line shorter than a block gets a no.
#[inline]
fn is_first_line_feed(bytes: &[u8], guess: usize) -> bool {
    let Some((line, [b'\n', ..])) = bytes.split_at_checked(guess) else {
        return false;
    };
    line.last_chunk().is_some_and(is_clear) && line.as_chunks().0.iter().all(is_clear)
}

/// What follows the last line feed. A robot's program can be megabytes on one line.
pub(crate) fn last_line(text: &str) -> &str {
    let clear = text
        .as_bytes()
        .as_rchunks()
        .1
        .iter()
        .rev()
        .take_while(|block| is_clear(block))
        .count()
        * BLOCK;
    let line_feed = text.as_bytes()[..text.len() - clear]
        .iter()
        .rposition(|&byte| byte == b'\n');
    &text[line_feed.map_or(0, |at| at + 1)..]
}

const BLOCK: usize = 32;

/// Whether there is no line feed. Without an early exit, this is a few vector instructions.
#[inline]
fn is_clear(block: &[u8; BLOCK]) -> bool {
    block
        .iter()
        .fold(true, |clear, &byte| clear & (byte != b'\n'))
}

pub(super) const BLANKS: [char; 2] = [' ', '\t'];

/// `text` without blanks and line ends around it. An empty result is still a place within `text`.
#[inline]
pub(crate) fn trim(mut text: &str) -> &str {
    while let Some(rest) = text
        .strip_suffix("\r\n")
        .or_else(|| text.strip_suffix([' ', '\t', '\n']))
    {
        text = rest;
    }
    while let Some(rest) = text
        .strip_prefix("\r\n")
        .or_else(|| text.strip_prefix([' ', '\t', '\n']))
    {
        text = rest;
    }
    text
}
