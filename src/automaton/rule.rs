//! The rules of two-state automata.

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::excerpt::excerpt;

/// Which counts of live neighbours, from 0 to 8, give birth to a dead cell, and which let a live
/// one survive.
///
/// It prints as `B3/S23`. It also reads from `b3/s23`, `S23/B3`, `B3S23`, `B3/23` and the older
/// `23/3`, which has survival first. With the `serde` feature, it is stored as the text that it
/// prints.
///
/// ```
/// use gridwalk::automaton::Rule;
///
/// let high_life: Rule = "23/36".parse()?;
/// assert_eq!(high_life.to_string(), "B36/S23");
/// assert_eq!(Rule::from_fn(|is_alive, n| n == 3 || (is_alive && n == 2)), Rule::CONWAY);
/// # Ok::<(), gridwalk::automaton::ParseRuleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rule {
    /// Bit `n` is set if a dead cell with `n` live neighbours comes alive.
    birth: u16,
    /// Bit `n` is set if a live cell with `n` live neighbours stays alive.
    survival: u16,
}

impl Rule {
    /// Conway's Game of Life, `B3/S23`.
    pub const CONWAY: Self = Self {
        birth: 1 << 3,
        survival: 1 << 2 | 1 << 3,
    };

    /// The rule under which a cell is alive next if `lives(is_alive, live_neighbours)`.
    #[must_use]
    pub fn from_fn(mut lives: impl FnMut(bool, u8) -> bool) -> Self {
        let [birth, survival] = [false, true].map(|is_alive| {
            (0..=8).fold(0, |counts, count| {
                counts | u16::from(lives(is_alive, count)) << count
            })
        });
        Self { birth, survival }
    }

    /// Whether a cell is alive in the next generation. A count above 8 gives `false`.
    #[inline]
    #[must_use]
    pub const fn lives(self, is_alive: bool, live_neighbours: u8) -> bool {
        let counts = if is_alive { self.survival } else { self.birth };
        live_neighbours <= 8 && counts >> live_neighbours & 1 == 1
    }
}

impl fmt::Display for Rule {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [birth, survival] = [false, true].map(|is_alive| {
            let counts = (0..=8).filter(|&count| self.lives(is_alive, count));
            String::from_iter(counts.map(|count| char::from(b'0' + count)))
        });
        f.pad(&format!("B{birth}/S{survival}"))
    }
}

impl fmt::Debug for Rule {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rule({self})")
    }
}

impl FromStr for Rule {
    type Err = ParseRuleError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseRuleError> {
        let text = text.trim();
        let error = |rest: &str, expected| ParseRuleError {
            found: excerpt(text),
            column: text.len() - rest.len() + 1,
            expected,
        };
        let (first_letter, first, middle) = take_half(text);
        let (second_letter, second, end) = take_half(middle.strip_prefix('/').unwrap_or(middle));
        // The halves are divided by a slash or by a change of letter, and never share a letter.
        let are_divided = match (first_letter, second_letter) {
            (Some(letter), Some(other)) => letter != other,
            _ => middle.starts_with('/'),
        };
        let is_birth_first = first_letter == Some('B') || second_letter == Some('S');
        let (birth, survival) = if is_birth_first {
            (first, second)
        } else {
            (second, first)
        };
        match first_letter {
            _ if are_divided && end.is_empty() => Ok(Self { birth, survival }),
            _ if are_divided => Err(error(end, "a count from 0 to 8, or the end")),
            Some('B') => Err(error(middle, "a count from 0 to 8, or /S")),
            Some(_) => Err(error(middle, "a count from 0 to 8, or /B")),
            None if first == 0 => Err(error(middle, "B or a count from 0 to 8")),
            None => Err(error(middle, "a count from 0 to 8, or /")),
        }
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Rule {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Rule {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        text.parse().map_err(serde::de::Error::custom)
    }
}

/// Splits off half of a rule, such as `B36`, `s23` or `23`. Returns its letter as a capital, its
/// counts as a bit mask, and the remaining text.
#[inline]
fn take_half(text: &str) -> (Option<char>, u16, &str) {
    let first = text.chars().next().map(|first| first.to_ascii_uppercase());
    let letter = first.filter(|first| matches!(first, 'B' | 'S'));
    let text = &text[usize::from(letter.is_some())..];
    let rest = text.trim_start_matches(|symbol| matches!(symbol, '0'..='8'));
    let digits = text[..text.len() - rest.len()].bytes();
    let counts = digits.fold(0, |counts, digit| counts | 1 << (digit - b'0'));
    (letter, counts, rest)
}

/// Text that is not a [`Rule`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{found:?} is not a rule such as B3/S23 or 23/3: expected {expected} at character {column}"
)]
#[non_exhaustive]
pub struct ParseRuleError {
    /// The text without the blanks around it, or its start if it is long.
    pub found: String,
    /// Where in that text the fault is, counted from 1.
    pub column: usize,
    /// A description of what was expected there.
    pub expected: &'static str,
}
