//! The error type for parsing grids, and the position that it reports.

use alloc::format;
use alloc::string::String;
use core::fmt;

use crate::geometry::Size;

/// A line and column in the input text, as an editor would show them. Prints as `line 7, column 5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TextPosition {
    /// The line, counted from 1. Blank lines count.
    pub line: usize,
    /// The column in characters, counted from 1. Indentation counts; a byte-order mark does not.
    pub column: usize,
}

impl fmt::Display for TextPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

/// The error returned when text cannot be parsed as a grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// The text has no rows.
    #[error("the map is empty: expected at least one row")]
    Empty,
    /// A row is shorter or longer than the others.
    #[error("{at}: this row has a width of {found}, expected {expected}")]
    #[non_exhaustive]
    UnevenRow {
        /// The end of a short row, or the first extra cell of a long one.
        at: TextPosition,
        /// The most common width among the rows, or the width in the header if any row has it.
        expected: usize,
        /// The number of cells in this row.
        found: usize,
    },
    /// A character is not a valid cell.
    #[error("{at}: unknown character {found:?}")]
    #[non_exhaustive]
    UnknownCharacter {
        /// Where it is.
        at: TextPosition,
        /// The character.
        found: char,
    },
    /// A field of a table, or a number found by [`Section::integers`](crate::Section::integers),
    /// cannot be parsed as the requested type.
    #[error("{at}: expected a value of type {expected}, found {found:?}{}", advice(found, *separator, *other_separator))]
    #[non_exhaustive]
    InvalidField {
        /// Where it starts.
        at: TextPosition,
        /// The name of the requested type.
        expected: &'static str,
        /// The field, truncated if it is long.
        found: String,
        /// The separator that was passed to [`parse_separated`](crate::Grid::parse_separated), if
        /// that is the source of the error.
        separator: Option<char>,
        /// A common separator that occurs inside the field, if any. It suggests that the table was
        /// split at the wrong character.
        other_separator: Option<char>,
    },
    /// A table has an empty field where a value is needed.
    #[error(
        "{at}: empty field ({})",
        match separator {
            None => "Grid::parse_separated can read empty cells as strings, or a run of tabs as one separator",
            Some('\t') => "a Grid<String> can hold empty cells, and the separator ' ' stands for any run of tabs",
            Some(_) => "a Grid<String> can hold empty cells",
        }
    )]
    #[non_exhaustive]
    EmptyField {
        /// Where the field is.
        at: TextPosition,
        /// The separator that was passed to [`parse_separated`](crate::Grid::parse_separated), if
        /// that is the source of the error.
        separator: Option<char>,
    },
    /// A field of a table opens a quote, and no quote closes it at the end of a field.
    #[error("{at}: this quote is not closed")]
    #[non_exhaustive]
    UnclosedQuote {
        /// Where it opens.
        at: TextPosition,
    },
    /// The requested separator is a double quote, a carriage return or a line feed.
    #[error("{separator:?} cannot separate fields, because it quotes a field or ends a line")]
    #[non_exhaustive]
    InvalidSeparator {
        /// The character.
        separator: char,
    },
    /// The first line is not `rows columns`, as [`Grid::parse_sized`](crate::Grid::parse_sized)
    /// needs.
    #[error("{at}: expected a header of two numbers, rows and columns, found {found:?}")]
    #[non_exhaustive]
    InvalidHeader {
        /// Where the line starts.
        at: TextPosition,
        /// The line, truncated if it is long.
        found: String,
    },
    /// The size in the header differs from the size of the map.
    #[error("{at}: the header gives a size of {expected}, but the map is {found}")]
    #[non_exhaustive]
    WrongSize {
        /// Where the header starts.
        at: TextPosition,
        /// The size in the header.
        expected: Size,
        /// The size of the map.
        found: Size,
    },
    /// The first line looks like a header `rows columns`, but this parser does not expect one.
    #[error(
        "{at}: this line looks like a size of {size} (Grid::parse_sized reads maps that start with one)"
    )]
    #[non_exhaustive]
    UnexpectedHeader {
        /// Where the line starts.
        at: TextPosition,
        /// The size that it gives.
        size: Size,
    },
    /// A blank line has rows above and below it.
    #[error("{at}: blank line inside the map")]
    #[non_exhaustive]
    BlankLine {
        /// The start of the line.
        at: TextPosition,
    },
    /// There is a space or tab between the cells of a row.
    #[error("{at}: space or tab inside the map (Grid::parse_padded reads maps drawn with spaces)")]
    #[non_exhaustive]
    Space {
        /// Where it is.
        at: TextPosition,
    },
    /// A row is not indented like most rows.
    #[error(
        "{at}: this row is not indented like the others (Grid::parse_padded reads maps drawn with spaces)"
    )]
    #[non_exhaustive]
    UnevenIndentation {
        /// Where the indentation starts to differ.
        at: TextPosition,
    },
    /// A carriage return has no line feed after it.
    #[error("{at}: lone carriage return (CR), expected lines that end in LF or CRLF")]
    #[non_exhaustive]
    LoneCarriageReturn {
        /// Where it is.
        at: TextPosition,
    },
    /// The grid would exceed [`Size::MAX_CELLS`].
    #[error("a grid of {size} is past the limit of {} cells", Size::MAX_CELLS)]
    #[non_exhaustive]
    TooLarge {
        /// The size of the map in the text.
        size: Size,
    },
    /// There is not enough memory for the cells.
    #[error("not enough memory for a grid of {size}")]
    #[non_exhaustive]
    OutOfMemory {
        /// The size that did not fit, including any padding of short rows.
        size: Size,
    },
}

/// The hint that ends the message of [`ParseGridError::InvalidField`], if there is one.
fn advice(found: &str, separator: Option<char>, other_separator: Option<char>) -> String {
    match (separator, other_separator) {
        _ if found.starts_with('#') => {
            " (a comment starts with \"# \", and stands above or below the table)".into()
        }
        (_, None) => String::new(),
        (None, Some(other)) => {
            format!(" (if {other:?} separates fields here, pass it to Grid::parse_separated)")
        }
        (Some(named), Some(other)) => {
            format!(" (if {other:?} separates fields here, pass it instead of {named:?})")
        }
    }
}

impl ParseGridError {
    /// The line and column of the error, or `None` if it concerns the text as a whole.
    #[must_use]
    pub fn position(&self) -> Option<TextPosition> {
        match *self {
            Self::UnevenRow { at, .. }
            | Self::UnknownCharacter { at, .. }
            | Self::InvalidField { at, .. }
            | Self::EmptyField { at, .. }
            | Self::UnclosedQuote { at }
            | Self::InvalidHeader { at, .. }
            | Self::WrongSize { at, .. }
            | Self::UnexpectedHeader { at, .. }
            | Self::BlankLine { at }
            | Self::Space { at }
            | Self::UnevenIndentation { at }
            | Self::LoneCarriageReturn { at } => Some(at),
            Self::Empty
            | Self::InvalidSeparator { .. }
            | Self::TooLarge { .. }
            | Self::OutOfMemory { .. } => None,
        }
    }
}
