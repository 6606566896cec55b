//! Extracts the integers from arbitrary text.

use alloc::format;
use alloc::vec::Vec;
use core::any::type_name;
use core::str::FromStr;

use super::{ParseGridError, Section};
use crate::excerpt::excerpt;

/// The hyphen, and the minus sign that word processors and web pages use.
const MINUS_SIGNS: [char; 2] = ['-', '\u{2212}'];

impl Section<'_> {
    /// Extracts all the integers in this section, in order, and ignores the text between them.
    ///
    /// A `-` directly before a number is a minus sign, unless it directly follows a digit. So
    /// `p=3,-4` gives 3 and −4, whereas the ranges `2-4` and `2..4` both give 2 and 4. The
    /// typographic minus sign `−` counts as a `-`.
    ///
    /// ```
    /// use gridwalk::{Coordinates, Offset, Section};
    ///
    /// let numbers = Section::new("p=0,4 v=3,-3\np=6,3 v=-1,-3").integers()?;
    /// let (robots, _) = numbers.as_chunks();
    /// let moved = robots
    ///     .iter()
    ///     .map(|&[x, y, dx, dy]| Coordinates::from_xy(x, y) + Offset::from_xy(dx, dy));
    /// assert!(moved.eq([Coordinates::from_xy(3, 1), Coordinates::from_xy(5, 0)]));
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text contains a decimal fraction such as `1.5` or `.5`, a digit of another script
    /// such as `３` or `٣`, or a number that does not fit in `T`.
    #[doc(alias("numbers", "ints"))]
    pub fn integers<T: FromStr>(self) -> Result<Vec<T>, ParseGridError> {
        let text = self.as_str();
        let digits_from =
            |start: usize| text[start..].bytes().take_while(u8::is_ascii_digit).count();
        let refuse = |start: usize, end: usize, expected| ParseGridError::InvalidField {
            at: self.locate(&text[start..]),
            expected,
            found: excerpt(&text[start..end]),
            separator: None,
            other_separator: None,
        };
        if !text.is_ascii()
            && let Some((start, digit)) = text.match_indices(is_digit_of_other_script).next()
        {
            let expected = "integer, in the digits 0 to 9";
            return Err(refuse(start, start + digit.len(), expected));
        }
        let (mut numbers, mut end) = (Vec::new(), 0);
        while let Some(gap) = text[end..].bytes().position(|byte| byte.is_ascii_digit()) {
            let first_digit = end + gap;
            let before_sign = text[..first_digit]
                .strip_suffix(MINUS_SIGNS)
                .filter(|before| !before.ends_with(|last: char| last.is_ascii_digit()));
            let start = before_sign.map_or(first_digit, str::len);
            end = first_digit + digits_from(first_digit);
            if text[end..].starts_with('.') && digits_from(end + 1) > 0 {
                return Err(refuse(start, end + 1 + digits_from(end + 1), "integer"));
            }
            // A full stop is not a decimal point if it ends a word or a range, as in `No.5` or `2..7`.
            if let Some(before) = text[..first_digit].strip_suffix('.')
                && !before.ends_with(|last: char| last == '.' || last.is_alphabetic())
            {
                return Err(refuse(before.len(), end, "integer"));
            }
            let number = parse(&text[start..end]);
            numbers.push(number.ok_or_else(|| refuse(start, end, type_name::<T>()))?);
        }
        Ok(numbers)
    }
}

/// Whether `symbol` is a full-width digit, or one of a script such as Arabic, Devanagari or Thai.
/// To skip it would lose a number. Signs such as `²` and `①` are ordinary text.
fn is_digit_of_other_script(symbol: char) -> bool {
    matches!(symbol, '\u{600}'..'\u{2000}' | '０'..='９') && symbol.is_numeric()
}

/// Parses digits that may be preceded by either minus sign. `-0` is accepted even if `T` is
/// unsigned.
fn parse<T: FromStr>(number: &str) -> Option<T> {
    number.parse().ok().or_else(|| {
        let digits = number.strip_prefix(MINUS_SIGNS)?;
        let sign = if digits.bytes().all(|digit| digit == b'0') {
            ""
        } else {
            "-"
        };
        format!("{sign}{digits}").parse().ok()
    })
}
