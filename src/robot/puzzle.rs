//! The judge's input format: a header, a maze and a program.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::{Maze, Program, ProgramError};
use crate::geometry::Size;
use crate::map::{MapError, START_AND_END};
use crate::text::{ParseGridError, Source, TextPosition, last_line, trim};

/// A maze and a program, as the judge gives them.
///
/// ```text
/// 2 3       rows and columns: optional, but must agree with the maze
/// S#E
/// ...
/// 0112      the program
/// ```
///
/// There may be blank lines between the three parts. It prints in the same form, with the header.
/// A puzzle whose program is empty prints, but does not parse.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    /// The maze.
    pub maze: Maze,
    /// The program.
    pub program: Program,
}

/// Text that is not a [`Puzzle`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePuzzleError {
    /// The maze is not valid.
    #[error(transparent)]
    Maze(#[from] MapError),
    /// The last line is not a program.
    #[error(transparent)]
    Program(#[from] ProgramError),
    /// The first line starts with a digit, but is not two numbers.
    #[error("{at}: expected a header of two numbers, rows and columns, found {found:?}")]
    #[non_exhaustive]
    InvalidHeader {
        /// Where the header starts.
        at: TextPosition,
        /// The line.
        found: String,
    },
    /// The header does not give the size of the maze.
    #[error("{at}: the header gives a size of {expected}, but the maze is {found}")]
    #[non_exhaustive]
    WrongSize {
        /// Where the header starts.
        at: TextPosition,
        /// The size in the header.
        expected: Size,
        /// The size of the maze.
        found: Size,
    },
    /// The text ends with the maze.
    #[error("{at}: no program: expected a line of commands, digits from 0 to 3, after the maze")]
    #[non_exhaustive]
    MissingProgram {
        /// The end of the maze's last row.
        at: TextPosition,
    },
}

impl ParsePuzzleError {
    /// Where in the text the fault is, unless it concerns the maze as a whole.
    #[must_use]
    pub fn position(&self) -> Option<TextPosition> {
        match self {
            Self::Maze(error) => error.position(),
            Self::Program(error) => error.position(),
            Self::InvalidHeader { at, .. }
            | Self::WrongSize { at, .. }
            | Self::MissingProgram { at } => Some(*at),
        }
    }
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(text: &str) -> Result<Self, ParsePuzzleError> {
        let source = Source::new(text);
        let content = trim(source.text());
        if content.is_empty() {
            return Err(MapError::from(ParseGridError::Empty).into());
        }
        let last_line = trim(last_line(content));
        let has_program = last_line.len() < content.len() && is_program(last_line);
        let above = if has_program {
            source.before(last_line)
        } else {
            source.text()
        };

        let (header, rows) = split_header(source, above)?;
        let maze = Maze::read(source, rows)?;
        if let Some((place, expected)) = header
            && expected != maze.size()
        {
            return Err(ParsePuzzleError::WrongSize {
                at: source.locate(place),
                expected,
                found: maze.size(),
            });
        }
        if !has_program {
            return Err(ParsePuzzleError::MissingProgram {
                at: source.locate(&content[content.len()..]),
            });
        }
        Ok(Self {
            maze,
            program: Program::read(source, last_line)?,
        })
    }
}

/// Whether `line` is meant as a program and not as a row, even if it has a typing error.
fn is_program(line: &str) -> bool {
    starts_with_digit(line) || !line.contains(|symbol| START_AND_END.knows(symbol))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_ascii_digit())
}

/// A header's place in the text, and the size that it gives.
type Header<'a> = (&'a str, Size);

/// The header, if `part` of the text starts with a digit, and the rest.
fn split_header<'a>(
    source: Source<'a>,
    part: &'a str,
) -> Result<(Option<Header<'a>>, &'a str), ParsePuzzleError> {
    let content = trim(part);
    if !starts_with_digit(content) {
        return Ok((None, part));
    }
    let (line, rest) = content.split_at(content.find('\n').map_or(content.len(), |end| end + 1));
    let line = trim(line);
    source
        .refuse_carriage_return(line)
        .map_err(MapError::from)?;
    let mut numbers = line
        .split([' ', '\t'])
        .filter(|field| !field.is_empty())
        .map(str::parse);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(rows)), Some(Ok(cols)), None) => Ok((Some((line, Size::new(rows, cols))), rest)),
        _ => Err(ParsePuzzleError::InvalidHeader {
            at: source.locate(line),
            found: line.into(),
        }),
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { rows, cols } = self.maze.size();
        write!(f, "{rows} {cols}\n{}\n{}", self.maze, self.program)
    }
}
