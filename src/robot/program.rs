//! The robot's commands.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::text::{Section, TextPosition, trim};

/// A list of commands, each a digit from 0 to 3. An empty program is valid, and never reaches the
/// exit.
///
/// It parses from one line of digits. Blanks and blank lines around that line are ignored.
///
/// ```
/// use gridwalk::robot::Program;
///
/// assert_eq!("0123\n".parse::<Program>()?, Program::new([0, 1, 2, 3])?);
/// assert!("04".parse::<Program>().is_err());
/// # Ok::<(), gridwalk::robot::ProgramError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Program {
    digits: Vec<u8>,
}

/// Text or numbers that are not a [`Program`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProgramError {
    /// A character in the text is not a digit from 0 to 3.
    #[error("{at}: unknown command {found:?}, expected one line of digits from 0 to 3")]
    #[non_exhaustive]
    UnknownCharacter {
        /// Where it is.
        at: TextPosition,
        /// The character.
        found: char,
    },
    /// A number is above 3.
    #[error("the command at index {index} is {found}, expected 0 to 3")]
    #[non_exhaustive]
    OutOfRange {
        /// Which command, counted from 0.
        index: usize,
        /// The number.
        found: u8,
    },
    /// There is not enough memory for the commands.
    #[error("not enough memory for a program of {commands} commands")]
    #[non_exhaustive]
    OutOfMemory {
        /// The number of commands that did not fit.
        commands: usize,
    },
}

impl ProgramError {
    /// The line and column of the error, or `None` if it is not tied to one place in the text.
    #[must_use]
    pub fn position(&self) -> Option<TextPosition> {
        match *self {
            Self::UnknownCharacter { at, .. } => Some(at),
            Self::OutOfRange { .. } | Self::OutOfMemory { .. } => None,
        }
    }
}

impl Program {
    /// Builds a program from the numbers 0 to 3 (not the characters `'0'` to `'3'`).
    ///
    /// # Errors
    ///
    /// If a number is above 3, or there is not enough memory for the program.
    pub fn new(digits: impl IntoIterator<Item = u8>) -> Result<Self, ProgramError> {
        let mut numbers = digits.into_iter();
        let mut digits = Vec::new();
        while let Some(found) = numbers.next() {
            let index = digits.len();
            if found > 3 {
                return Err(ProgramError::OutOfRange { index, found });
            }
            let commands = (index + 1).saturating_add(numbers.size_hint().0);
            digits
                .try_reserve(commands - index)
                .map_err(|_| ProgramError::OutOfMemory { commands })?;
            digits.push(found);
        }
        Ok(Self { digits })
    }

    /// The commands, as the numbers 0 to 3.
    #[inline]
    #[must_use]
    pub fn digits(&self) -> &[u8] {
        &self.digits
    }

    #[inline]
    pub(super) fn read(section: Section<'_>) -> Result<Self, ProgramError> {
        let line = trim(section.as_str());
        let (mut digits, commands) = (Vec::new(), line.len());
        digits
            .try_reserve_exact(commands)
            .map_err(|_| ProgramError::OutOfMemory { commands })?;
        digits.extend(line.bytes().map(|byte| byte.wrapping_sub(b'0')));
        let Some(offset) = first_out_of_range(&digits) else {
            return Ok(Self { digits });
        };
        let place = &line[offset..];
        Err(ProgramError::UnknownCharacter {
            at: section.locate(place),
            found: place.chars().next().unwrap_or_default(),
        })
    }
}

#[inline]
fn first_out_of_range(digits: &[u8]) -> Option<usize> {
    // Finding the maximum vectorises, but a search that stops early does not. So search only when
    // there is known to be an error.
    if digits.iter().fold(0, |largest, &digit| digit.max(largest)) <= 3 {
        return None;
    }
    digits.iter().position(|&digit| digit > 3)
}

impl FromStr for Program {
    type Err = ProgramError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ProgramError> {
        Self::read(Section::new(text))
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits
            .iter()
            .try_for_each(|digit| write!(f, "{digit}"))
    }
}
