//! Splitting the input into sections, and finding the line and column of an error.
//!
//! The parsers do not count lines and columns as they go. Instead they pass around *places*: slices
//! of the input, of which only the start address matters. When there is an error to report,
//! [`Section::locate`] converts a place into a line and column.

use core::{fmt, iter};

use super::lines::{BLANKS, BYTE_ORDER_MARK, is_blank, split_indent, split_lines};
use super::{ParseGridError, TextPosition};

/// A part of a larger text, for parsing a file that contains more than just a map.
///
/// Divide the text with [`split`](Self::split) and [`split_first_line`](Self::split_first_line),
/// and then parse each part. A section remembers where it came from, so an error gives its line and
/// column in the whole text. Lines may end in LF or CRLF.
///
/// ```
/// use gridwalk::Section;
///
/// let text = "Level 1:\r\n#@.\r\n..?\r\n\r\n>>v\r\n";
/// let [level, moves] = Section::new(text).split().collect::<Vec<_>>()[..] else {
///     return Err("expected a level and its moves".into());
/// };
/// let (title, map) = level.split_first_line().ok_or("no title")?;
/// assert_eq!((title.as_str(), moves.as_str()), ("Level 1:", ">>v"));
/// assert_eq!(map.parse_with(Some)?.to_string(), "#@.\n..?");
///
/// let error = map.parse_with(|symbol| "#@.".find(symbol)).unwrap_err();
/// assert_eq!(error.to_string(), "line 3, column 3: unknown character '?'");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[doc(alias("paragraph", "block"))]
pub struct Section<'a> {
    /// The whole input, in which lines and columns are counted.
    whole: &'a str,
    /// This section, which is always a slice of `whole`.
    text: &'a str,
}

impl<'a> Section<'a> {
    /// Creates a section that covers all of `text`, except for a leading byte-order mark.
    #[must_use]
    pub fn new(text: &'a str) -> Self {
        // A program that does not know the mark may have kept it, and added another.
        let text = text.trim_start_matches(BYTE_ORDER_MARK);
        Self { whole: text, text }
    }

    /// The text of this section.
    #[must_use]
    pub fn as_str(self) -> &'a str {
        self.text
    }

    /// The line and column at which this section starts in the whole text. This takes time
    /// proportional to the length of the text before it.
    #[must_use]
    pub fn position(self) -> TextPosition {
        self.locate(self.text)
    }

    /// Splits this section into paragraphs: groups of lines that are separated by blank lines.
    ///
    /// A line counts as blank if it has only spaces and tabs. A paragraph does not include the line
    /// ending of its last line.
    #[must_use = "iterators are lazy"]
    pub fn split(self) -> impl iter::FusedIterator<Item = Self> + Clone {
        let mut lines = split_lines(self.text);
        iter::from_fn(move || {
            let first = lines.find(|line| !is_blank(line))?;
            let others = lines.by_ref().take_while(|line| !is_blank(line));
            let last = others.last().unwrap_or(first);
            Some(self.part(&self.text[self.offset_of(first)..self.offset_of(last) + last.len()]))
        })
        .fuse()
    }

    /// Splits off the first line that is not blank, such as a title or a header.
    ///
    /// Returns that line, trimmed of spaces and tabs, and everything below it. Returns `None` if
    /// every line is blank.
    #[must_use]
    pub fn split_first_line(self) -> Option<(Self, Self)> {
        let mut lines = split_lines(self.text);
        let line = lines.find(|line| !is_blank(line))?;
        let rest = lines
            .next()
            .map_or(self.text.len(), |next| self.offset_of(next));
        Some((self.part(super::trim(line)), self.part(&self.text[rest..])))
    }

    /// Returns a section for `text`, which must be a slice of the same input.
    pub(crate) fn part(self, text: &'a str) -> Self {
        Self { text, ..self }
    }

    /// The part of this section that comes before `place`.
    pub(crate) fn before(self, place: &str) -> Self {
        self.part(&self.text[..self.offset_of(place)])
    }

    /// Iterates over those of this section's `lines` that are not empty, as judged by `is_empty`.
    /// Empty lines are skipped at the start and the end, but one between two others is an error.
    #[inline]
    pub(super) fn non_empty(
        self,
        lines: impl Iterator<Item = &'a str> + Clone,
        is_empty: impl Fn(&str) -> bool + Clone,
    ) -> impl Iterator<Item = Result<&'a str, ParseGridError>> + Clone {
        let mut started = false;
        // The first empty line after a row. It is only an error if another row follows.
        let mut gap = None;
        lines.filter_map(move |line| {
            if is_empty(line) {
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

    /// Iterates over the rows of a map, each split into its indentation and its cells. Trailing
    /// spaces and tabs are removed.
    #[inline]
    pub(super) fn indented_rows(
        self,
    ) -> impl Iterator<Item = Result<(&'a str, &'a str), ParseGridError>> + Clone {
        let lines = self.non_empty(split_lines(self.text), is_blank);
        lines.map(|line| Ok(split_indent(line?.trim_end_matches(BLANKS))))
    }

    /// Returns an error if `piece` contains a carriage return. It must not include a line ending.
    pub(crate) fn refuse_carriage_return(self, piece: &str) -> Result<(), ParseGridError> {
        match piece.find('\r') {
            Some(offset) => Err(ParseGridError::LoneCarriageReturn {
                at: self.locate(&piece[offset..]),
            }),
            None => Ok(()),
        }
    }

    /// Finds the line and column at which `place` starts in the whole input.
    #[cold]
    pub(crate) fn locate(self, place: &str) -> TextPosition {
        let before = self.part(self.whole).before(place).text;
        TextPosition {
            line: before.matches('\n').count() + 1,
            column: super::last_line(before).chars().count() + 1,
        }
    }

    /// The byte offset of `place` from the start of this section.
    pub(super) fn offset_of(self, place: &str) -> usize {
        place.as_ptr().addr() - self.text.as_ptr().addr()
    }
}

impl fmt::Debug for Section<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Section").field(&self.text).finish()
    }
}
