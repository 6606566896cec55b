//! The judge's input format: a header, a maze and a program.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::{Maze, Program, ProgramError};
use crate::geometry::{Size, excerpt};
use crate::map::{MapError, START_AND_END};
use crate::text::{ParseGridError, Section, TextPosition, last_line, size_in, trim};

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
        /// The line, or its start if it is long.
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
        let whole = Section::new(text);
        let content = trim(whole.as_str());
        if content.is_empty() {
            return Err(MapError::from(ParseGridError::Empty).into());
        }
        let last_line = trim(last_line(content));
        let has_program = last_line.len() < content.len() && is_program(last_line);
        let maze = read_maze(if has_program {
            whole.before(last_line)
        } else {
            whole
        })?;
        if !has_program {
            return Err(ParsePuzzleError::MissingProgram {
                at: whole.locate(&content[content.len()..]),
            });
        }
        let program = Program::read(whole.part(last_line))?;
        Ok(Self { maze, program })
    }
}

/// Whether `line` is meant as a program and not as a row, even if it has a typing error.
fn is_program(line: &str) -> bool {
    starts_with_digit(line) || !line.contains(|symbol| START_AND_END.knows(symbol))
}

fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_ascii_digit())
}

/// Reads a maze that may have a header.
fn read_maze(section: Section<'_>) -> Result<Maze, ParsePuzzleError> {
    let Some((header, rows)) = section
        .split_first_line()
        .filter(|(line, _)| starts_with_digit(line.as_str()))
    else {
        return Ok(Maze::read(section)?);
    };
    header
        .refuse_carriage_return(header.as_str())
        .map_err(MapError::from)?;
    let expected = size_in(header).ok_or_else(|| ParsePuzzleError::InvalidHeader {
        at: header.position(),
        found: excerpt(header.as_str()),
    })?;
    let maze = Maze::read(rows)?;
    if maze.size() != expected {
        return Err(ParsePuzzleError::WrongSize {
            at: header.position(),
            expected,
            found: maze.size(),
        });
    }
    Ok(maze)
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { rows, cols } = self.maze.size();
        write!(f, "{rows} {cols}\n{}\n{}", self.maze, self.program)
    }
}
