use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::direction::one_of_four;
use super::{Direction, Offset};
use crate::excerpt::excerpt;

/// One of the eight compass directions: the four of [`Direction`] and the four diagonals.
///
/// A direction prints as an arrow. It parses from that arrow, from any character that [`Direction`]
/// accepts, or from two such characters for perpendicular directions, such as `ne` or `UR`.
///
/// ```text
///   UpLeft    Up    UpRight        ↖ ↑ ↗
///     Left          Right          ←   →
/// DownLeft   Down   DownRight      ↙ ↓ ↘
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Direction8 {
    /// North.
    Up,
    /// North-east.
    UpRight,
    /// East.
    Right,
    /// South-east.
    DownRight,
    /// South.
    Down,
    /// South-west.
    DownLeft,
    /// West.
    Left,
    /// North-west.
    UpLeft,
}

impl Direction8 {
    /// The eight directions, clockwise from `Up`. `direction as usize` is a direction's index here.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];

    /// The direction 45° clockwise from this one: `Up` becomes `UpRight`.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::from_index(self as u8 + 1)
    }

    /// The direction 45° anticlockwise from this one: `Up` becomes `UpLeft`.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::from_index(self as u8 + 7)
    }

    /// The opposite direction.
    #[inline]
    #[must_use]
    #[doc(alias = "opposite")]
    pub const fn reverse(self) -> Self {
        Self::from_index(self as u8 + 4)
    }

    /// Whether this is one of the four diagonal directions.
    #[inline]
    #[must_use]
    pub const fn is_diagonal(self) -> bool {
        self as usize % 2 == 1
    }

    /// The move of one cell in this direction.
    #[inline]
    #[must_use]
    pub const fn offset(self) -> Offset {
        const ROWS: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        // A quarter turn clockwise turns right into down. So a direction's column offset is the row
        // offset of the direction two places further on, and one table serves for both.
        Offset::new(ROWS[self as usize], ROWS[(self as usize + 2) % 8])
    }

    /// The direction whose [`offset`](Self::offset) is `step`, if there is one.
    #[inline]
    #[must_use]
    pub fn from_offset(step: Offset) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|direction| direction.offset() == step)
    }

    /// The same direction as a [`Direction`], or `None` for a diagonal.
    #[inline]
    #[must_use]
    pub const fn to_direction(self) -> Option<Direction> {
        if self.is_diagonal() {
            None
        } else {
            Some(Direction::from_index(self as u8 / 2))
        }
    }

    /// The direction at `index` modulo 8 in [`ALL`](Self::ALL).
    #[inline]
    const fn from_index(index: u8) -> Self {
        let [a, b, c, d, e, f, g, h] = Self::ALL;
        let early = one_of_four([a, b, c, d], index);
        let late = one_of_four([e, f, g, h], index);
        if index & 4 == 0 { early } else { late }
    }

    /// The arrow for this direction: one of `↑↗→↘↓↙←↖`.
    #[inline]
    #[must_use]
    pub const fn to_char(self) -> char {
        ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'][self as usize]
    }
}

impl From<Direction> for Direction8 {
    #[inline]
    fn from(direction: Direction) -> Self {
        Self::from_index(direction as u8 * 2)
    }
}

impl fmt::Display for Direction8 {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl FromStr for Direction8 {
    type Err = ParseDirection8Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |symbol| Direction::try_from(symbol).ok();
        let mut symbols = text.chars();
        let direction = match [(); 3].map(|()| symbols.next()) {
            [Some(symbol), None, _] => {
                let by_arrow = Self::ALL.into_iter().find(|way| way.to_char() == symbol);
                by_arrow.or(side(symbol).map(Self::from))
            }
            [Some(a), Some(b), None] => side(a)
                .zip(side(b))
                .and_then(|(a, b)| Self::from_offset(a.offset() + b.offset())),
            _ => None,
        };
        direction.ok_or_else(|| ParseDirection8Error {
            found: excerpt(text),
        })
    }
}

/// The error returned when text is not a valid [`Direction8`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of eight directions (such as n, ne, U, UR or ↗), found {found:?}")]
#[non_exhaustive]
pub struct ParseDirection8Error {
    /// The invalid text, truncated if it is long.
    pub found: String,
}
