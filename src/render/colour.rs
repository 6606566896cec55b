//! RGB colours, and a colour ramp for showing numbers.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::excerpt::excerpt;

/// The number of colours in [`Colour::ramp`].
pub(super) const RAMP_COLOURS: usize = 128;

/// A colour in sRGB. It prints as `#ff8800`, and parses from that or from the short form `#f80`, in
/// either case.
///
/// ```
/// use gridwalk::render::Colour;
///
/// assert_eq!("#ff8800".parse(), Ok(Colour::new(255, 136, 0)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias("Color", "Rgb"))]
pub struct Colour {
    /// The red component, from 0 to 255.
    pub red: u8,
    /// The green component, from 0 to 255.
    pub green: u8,
    /// The blue component, from 0 to 255.
    pub blue: u8,
}

impl Colour {
    /// Black, `#000000`. This is the default.
    pub const BLACK: Self = Self::new(0, 0, 0);

    /// White, `#ffffff`.
    pub const WHITE: Self = Self::new(255, 255, 255);

    /// The colour of a missing value: a grey, which is unlike every colour of the ramp.
    pub(super) const MISSING: Self = Self::new(176, 176, 176);

    /// A colour from its red, green and blue components.
    #[inline]
    #[must_use]
    pub const fn new(red: u8, green: u8, blue: u8) -> Self {
        Self { red, green, blue }
    }

    /// The colour at `fraction` of the way along a ramp from dark purple at 0 to yellow at 1.
    ///
    /// The ramp is viridis, which is perceptually uniform: equal steps look equally large. It is
    /// limited to 128 colours, which leaves room for others in the 256 of a GIF frame. A fraction
    /// outside the range is clamped to it, and NaN gives a grey that is not on the ramp. To colour
    /// numbers in any other range, use a [`Scale`](super::Scale).
    ///
    /// ```
    /// use gridwalk::render::Colour;
    ///
    /// assert_eq!(Colour::ramp(0.0).to_string(), "#440154");
    /// assert_eq!(Colour::ramp(1.0).to_string(), "#fde725");
    /// ```
    #[inline]
    #[must_use]
    #[doc(alias("viridis", "colormap", "gradient"))]
    pub fn ramp(fraction: f64) -> Self {
        if fraction.is_nan() {
            return Self::MISSING;
        }
        let index = ((fraction * RAMP_COLOURS as f64) as usize).min(RAMP_COLOURS - 1);
        let colour = colorous::VIRIDIS.eval_rational(index, RAMP_COLOURS);
        Self::new(colour.r, colour.g, colour.b)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.red, self.green, self.blue)
    }
}

impl FromStr for Colour {
    type Err = ParseColourError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseColourError> {
        let text = text.trim();
        let error = || ParseColourError {
            found: excerpt(text),
        };
        let digits = match *text.as_bytes() {
            [b'#', r, g, b] => [[r, r], [g, g], [b, b]],
            [b'#', r1, r2, g1, g2, b1, b2] => [[r1, r2], [g1, g2], [b1, b2]],
            _ => return Err(error()),
        };
        let digit = |byte| char::from(byte).to_digit(16).ok_or_else(error);
        let [red, green, blue] =
            digits.map(|[high, low]| Ok((16 * digit(high)? + digit(low)?) as u8));
        Ok(Self::new(red?, green?, blue?))
    }
}

/// Text that is not a [`Colour`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{found:?} is not a colour: expected # and 6 or 3 hexadecimal digits, such as #ff8800")]
#[non_exhaustive]
pub struct ParseColourError {
    /// The text without the blanks around it, or its start if it is long.
    pub found: String,
}
