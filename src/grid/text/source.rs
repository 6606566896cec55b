//! The caller's text, and the way back from a piece of it to a line and column.
//!
//! Readers pass around plain slices of the text. A *place* is such a slice, of which only the
//! start matters; it becomes a line and column when there is an error to report.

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
        part.lines().filter_map(move |line| {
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
