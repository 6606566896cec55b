use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::Offset;
use crate::excerpt::excerpt;

/// One of the four orthogonal directions: up, right, down or left.
///
/// A direction prints as `^`, `>`, `v` or `<`. It parses from those characters, and from the
/// letters `UDLR` and `NESW` in upper or lower case.
///
/// ```
/// use gridwalk::Direction;
///
/// let heading = Direction::try_from('N')?;
/// assert_eq!(heading.turn_right(), Direction::Right);
/// assert_eq!(heading.reverse().to_string(), "v");
/// # Ok::<(), gridwalk::ParseDirectionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction {
    /// North: the row decreases.
    #[doc(alias = "North")]
    Up,
    /// East: the column increases.
    #[doc(alias = "East")]
    Right,
    /// South: the row increases.
    #[doc(alias = "South")]
    Down,
    /// West: the column decreases.
    #[doc(alias = "West")]
    Left,
}

impl Direction {
    /// The four directions, clockwise from `Up`. `direction as usize` is a direction's index here.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction 90° clockwise from this one.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::from_index(self as u8 + 1)
    }

    /// The direction 90° anticlockwise from this one.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::from_index(self as u8 + 3)
    }

    /// The opposite direction.
    #[inline]
    #[must_use]
    #[doc(alias = "opposite")]
    pub const fn reverse(self) -> Self {
        Self::from_index(self as u8 + 2)
    }

    /// The move of one cell in this direction.
    #[inline]
    #[must_use]
    pub const fn offset(self) -> Offset {
        const OFFSETS: [Offset; 4] = [
            Offset::new(-1, 0),
            Offset::new(0, 1),
            Offset::new(1, 0),
            Offset::new(0, -1),
        ];
        OFFSETS[self as usize]
    }

    /// The direction whose [`offset`](Self::offset) is `step`, if there is one.
    #[inline]
    #[must_use]
    pub fn from_offset(step: Offset) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|direction| direction.offset() == step)
    }

    /// The direction at `index` modulo 4 in [`ALL`](Self::ALL).
    #[inline]
    pub(super) const fn from_index(index: u8) -> Self {
        one_of_four(Self::ALL, index)
    }

    /// The character for this direction: `^`, `>`, `v` or `<`.
    #[inline]
    #[must_use]
    pub const fn to_char(self) -> char {
        ['^', '>', 'v', '<'][self as usize]
    }
}

/// The same as `options[index % 4]`, but chosen by one bit at a time. These `if`s compile to
/// arithmetic, whereas a look-up or a `match` would prevent the caller's loop from being vectorised.
#[inline(always)]
pub(super) const fn one_of_four<T: Copy>([a, b, c, d]: [T; 4], index: u8) -> T {
    let a_or_b = if index & 1 == 0 { a } else { b };
    let c_or_d = if index & 1 == 0 { c } else { d };
    if index & 2 == 0 { a_or_b } else { c_or_d }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl TryFrom<char> for Direction {
    type Error = ParseDirectionError;

    fn try_from(symbol: char) -> Result<Self, Self::Error> {
        match symbol.to_ascii_uppercase() {
            '^' | 'U' | 'N' => Ok(Self::Up),
            '>' | 'R' | 'E' => Ok(Self::Right),
            'V' | 'D' | 'S' => Ok(Self::Down),
            '<' | 'L' | 'W' => Ok(Self::Left),
            _ => Err(ParseDirectionError {
                found: symbol.into(),
            }),
        }
    }
}

impl FromStr for Direction {
    type Err = ParseDirectionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.parse::<char>() {
            Ok(symbol) => symbol.try_into(),
            Err(_) => Err(ParseDirectionError {
                found: excerpt(text),
            }),
        }
    }
}

/// The error returned when text is not a valid [`Direction`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a direction (one of ^>v<, URDL or NESW), found {found:?}")]
#[non_exhaustive]
pub struct ParseDirectionError {
    /// The invalid text, truncated if it is long.
    pub found: String,
}
