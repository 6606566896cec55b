//! The rules of two-state automata.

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
        let counts =
            |is_alive| (b'0'..=b'8').filter(move |digit| self.lives(is_alive, digit - b'0'));
        let text = [b'B']
            .into_iter()
            .chain(counts(false))
            .chain(*b"/S")
            .chain(counts(true));
        f.pad(&String::from_iter(text.map(char::from)))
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
        let letter = text.get(..1).map(str::to_ascii_uppercase);
        let (other_letters, expected): (&[char], _) = match letter.as_deref() {
            Some("B") => (&['S', 's'], "a count from 0 to 8, or /S"),
            Some("S") => (&['B', 'b'], "a count from 0 to 8, or /B"),
            _ => (&['B', 'b', 'S', 's'], "a count from 0 to 8, or /"),
        };
        let (first, rest) = take_counts(text.strip_prefix(['B', 'b', 'S', 's']).unwrap_or(text));
        // The halves are divided by a slash, by the second half's letter, or by both.
        let after_slash = rest.strip_prefix('/');
        let second_half = match after_slash {
            Some(half) if half.starts_with(char::is_alphabetic) => half.strip_prefix(other_letters),
            Some(half) => Some(half),
            None if text.starts_with(char::is_alphabetic) => rest.strip_prefix(other_letters),
            None => None,
        };
        let expected = if rest == text {
            "B or a count from 0 to 8"
        } else {
            expected
        };
        let is_birth_first = letter.as_deref() == Some("B")
            || after_slash.is_some_and(|half| half.starts_with(['S', 's']));
        let (second, rest) = take_counts(second_half.ok_or_else(|| error(rest, expected))?);
        if !rest.is_empty() {
            return Err(error(rest, "a count from 0 to 8, or the end"));
        }
        let (birth, survival) = if is_birth_first {
            (first, second)
        } else {
            (second, first)
        };
        Ok(Self { birth, survival })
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

/// Splits off the leading digits from 0 to 8, and returns them as a bit mask with the remaining
/// text.
#[inline]
fn take_counts(text: &str) -> (u16, &str) {
    let rest = text.trim_start_matches(|symbol| matches!(symbol, '0'..='8'));
    let digits = text[..text.len() - rest.len()].bytes();
    (
        digits.fold(0, |counts, digit| counts | 1 << (digit - b'0')),
        rest,
    )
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
