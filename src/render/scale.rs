//! Colour scales, which map a fixed range of numbers to the colour ramp.

use core::f64::consts::LN_2;
use core::hash::{Hash, Hasher};
use core::ops::RangeInclusive;

use super::Colour;

/// Gives each number a colour from [`Colour::ramp`], by its place in a fixed range. Pictures and
/// frames that are coloured by the same scale can be compared with each other.
///
/// A value beyond the range has the colour of the nearer end. That includes zero and negative values
/// on a logarithmic scale. NaN and the infinities are *missing* values, which are grey unless you
/// [choose a colour](Self::with_missing).
///
/// ```
/// use gridwalk::Grid;
/// use gridwalk::render::{Colour, Scale};
///
/// let scale = Scale::logarithmic(1.0..=1000.0)?.with_missing(Colour::WHITE);
/// let people = Grid::from_rows([[0.0, 10.0], [5000.0, f32::NAN]])?;
/// let frame = people.map(|&count| scale.colour(count));
/// let [low, third, high] = [0.0, 1.0 / 3.0, 1.0].map(Colour::ramp);
/// assert_eq!(frame.as_slice(), [low, third, high, Colour::WHITE]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[doc(alias("Normalize", "LogNorm", "ColorScale"))]
pub struct Scale {
    /// The least and the greatest value, which are finite.
    pub(super) ends: [f64; 2],
    /// The logarithms of the ends, if the scale is logarithmic.
    pub(super) logarithms: Option<[f64; 2]>,
    pub(super) missing: Colour,
}

impl Scale {
    /// A scale on which equal differences are equally far apart.
    ///
    /// # Errors
    ///
    /// Unless both ends of `range` are finite, and its start is less than its end.
    #[inline]
    pub fn linear(range: RangeInclusive<f64>) -> Result<Self, ScaleError> {
        let (start, end) = range.into_inner();
        if start.is_finite() && end.is_finite() && start < end {
            Ok(Self::between(start, end))
        } else {
            Err(ScaleError::InvalidRange { start, end })
        }
    }

    /// A scale on which equal ratios are equally far apart.
    ///
    /// # Errors
    ///
    /// As for [`linear`](Self::linear), or if `range` starts at zero or below.
    #[inline]
    #[doc(alias = "log")]
    pub fn logarithmic(range: RangeInclusive<f64>) -> Result<Self, ScaleError> {
        let mut scale = Self::linear(range)?;
        let [start, _] = scale.ends;
        if start <= 0.0 {
            return Err(ScaleError::NotPositive { start });
        }
        scale.logarithms = Some(scale.ends.map(logarithm));
        Ok(scale)
    }

    /// Sets the colour of NaN and the infinities.
    #[inline]
    #[must_use]
    pub const fn with_missing(self, missing: Colour) -> Self {
        Self { missing, ..self }
    }

    /// The colour of `value`. It is the same on every target.
    #[must_use]
    #[doc(alias = "color")]
    pub fn colour(&self, value: impl Into<f64>) -> Colour {
        self.fraction(value.into())
            .map_or(self.missing, Colour::ramp)
    }

    /// A linear scale between two finite values, which may be equal.
    #[inline]
    pub(super) fn between(least: f64, greatest: f64) -> Self {
        Self {
            // Adding zero turns −0 into 0, so that equal scales have equal bits to hash.
            ends: [least + 0.0, greatest + 0.0],
            logarithms: None,
            missing: Colour::MISSING,
        }
    }

    /// How far along the scale `value` is, from 0 to 1, or `None` if it is missing.
    #[inline]
    pub(super) fn fraction(&self, value: f64) -> Option<f64> {
        /// This exceeds the rounding error of the logarithms, which could otherwise put a value such
        /// as 1000 just below the level that it starts.
        const NUDGE: f64 = 1e-12;
        let [least, greatest] = self.ends;
        let fraction = match self.logarithms {
            _ if !value.is_finite() => return None,
            _ if value <= least => 0.0,
            _ if value >= greatest => 1.0,
            Some([low, high]) => (logarithm(value) - low) / (high - low) + NUDGE,
            // Halving the values first stops the subtractions from overflowing to infinity.
            None => (value / 2.0 - least / 2.0) / (greatest / 2.0 - least / 2.0),
        };
        // The ends may be so close that the fraction is NaN, which `min` turns into 1.
        Some(fraction.min(1.0))
    }
}

impl Eq for Scale {}

impl Hash for Scale {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let ends = self.ends.map(f64::to_bits);
        (ends, self.logarithms.is_some(), self.missing).hash(state);
    }
}

/// The reason why a range cannot be that of a [`Scale`].
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ScaleError {
    /// The range is empty or a single value, or one of its ends is not finite.
    #[error(
        "a scale needs a finite range whose start is less than its end, found {start:?} to {end:?}"
    )]
    #[non_exhaustive]
    InvalidRange {
        /// The start of the range.
        start: f64,
        /// The end of the range.
        end: f64,
    },
    /// The range of a logarithmic scale starts at zero or below, where there is no logarithm.
    #[error("a logarithmic scale must start above zero, found {start:?}")]
    #[non_exhaustive]
    NotPositive {
        /// The start of the range.
        start: f64,
    },
}

/// The natural logarithm of a positive, finite `value`. Unlike `f64::ln`, it uses only arithmetic
/// that IEEE 754 defines exactly, so every target gives the same bits.
///
/// The value is `m` · 2^`e` with `m` from 1 to 2, so its logarithm is ln `m` + `e` · ln 2. With
/// `z` = (`m` − 1) / (`m` + 1), which is below 1/3, ln `m` is the series 2 (z + z³/3 + z⁵/5 + …).
#[inline]
fn logarithm(value: f64) -> f64 {
    const FRACTION_BITS: u32 = f64::MANTISSA_DIGITS - 1;
    const ONE: u64 = 1_f64.to_bits();
    // A subnormal number has no exponent of its own, so make it a normal one first.
    let shift = if value.is_normal() { 0 } else { FRACTION_BITS };
    let bits = (value * (1_u64 << shift) as f64).to_bits();
    let exponent = ((bits as i64 - ONE as i64) >> FRACTION_BITS) - i64::from(shift);
    let mantissa = f64::from_bits(ONE | bits & ((1 << FRACTION_BITS) - 1));
    let z = (mantissa - 1.0) / (mantissa + 1.0);
    let series = (0..16).rfold(0.0, |sum, term| {
        sum * (z * z) + 1.0 / f64::from(2 * term + 1)
    });
    2.0 * z * series + exponent as f64 * LN_2
}
