//! The input format of Codeforces 908B: a header, a maze and a program.

use core::fmt;
use core::str::FromStr;

use super::{Maze, Program, ProgramError};
use crate::geometry::Size;
use crate::map::{MapError, START_AND_END};
use crate::text::{ParseGridError, Section, TextPosition, last_line, read_under_header, trim};

/// A maze and a program, in the input format of Codeforces 908B.
///
/// ```text
/// 2 3       rows and columns: optional, but must agree with the maze
/// S#E
/// ...
/// 0112      the program
/// ```
///
/// There may be blank lines between the three parts. A puzzle prints in the same form, always with
/// the header. One whose program is empty can be printed, but that text does not parse.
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
    /// The maze or its header is not valid.
    #[error(transparent)]
    Maze(#[from] MapError),
    /// The last line is not a program.
    #[error(transparent)]
    Program(#[from] ProgramError),
    /// The text ends after the maze, without a program.
    #[error("{at}: no program: expected a line of commands, digits from 0 to 3, after the maze")]
    #[non_exhaustive]
    MissingProgram {
        /// The end of the maze's last row.
        at: TextPosition,
    },
}

impl ParsePuzzleError {
    /// The line and column of the error, or `None` if it is not tied to one place in the text.
    #[must_use]
    pub fn position(&self) -> Option<TextPosition> {
        match self {
            Self::Maze(error) => error.position(),
            Self::Program(error) => error.position(),
            Self::MissingProgram { at } => Some(*at),
        }
    }
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    #[inline]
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

/// Guesses whether `line` is meant as a program rather than a row of the maze, so that a typing
/// error in either gets the right message.
#[inline]
fn is_program(line: &str) -> bool {
    starts_with_digit(line) || !line.contains(|symbol| START_AND_END.knows(symbol))
}

#[inline]
fn starts_with_digit(text: &str) -> bool {
    text.starts_with(|symbol: char| symbol.is_ascii_digit())
}

/// Reads a maze that may have a header.
#[inline]
fn read_maze(section: Section<'_>) -> Result<Maze, MapError> {
    match section.split_first_line() {
        Some((header, rows)) if starts_with_digit(header.as_str()) => {
            read_under_header(header, |_| Maze::read(rows).map(|maze| (maze.size(), maze)))
        }
        _ => Maze::read(section),
    }
}

impl fmt::Display for Puzzle {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { rows, cols } = self.maze.size();
        write!(f, "{rows} {cols}\n{}\n{}", self.maze, self.program)
    }
}
