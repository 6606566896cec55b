//! The values of a heat map, and how to print them.

use alloc::format;
use alloc::string::{String, ToString};

use super::Scale;
use crate::geometry::{Coordinates, Size};
use crate::grid::Grid;

/// Marks a cell that was given no value. These are the bits of a NaN, but not of `f64::NAN`.
const NO_VALUE: u64 = u64::MAX;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Heat {
    pub(super) label: String,
    /// The bits of each cell's value, or [`NO_VALUE`]. Every missing value is `f64::NAN`.
    bits: Grid<u64>,
    /// The linear scale from the least value to the greatest, unless all are missing.
    pub(super) extent: Option<Scale>,
}

impl Heat {
    /// Ignores values that are outside the grid, and returns `None` if none are left.
    pub(super) fn new(
        size: Size,
        label: String,
        values: impl Iterator<Item = (Coordinates, f64)>,
    ) -> Option<Self> {
        let mut values = values.filter(|&(at, _)| size.contains(at)).peekable();
        values.peek()?;
        let mut bits = Grid::new(size, NO_VALUE);
        let (mut least, mut greatest) = (f64::INFINITY, f64::NEG_INFINITY);
        for (at, value) in values {
            let value = if value.is_finite() { value } else { f64::NAN };
            bits[at] = value.to_bits();
            (least, greatest) = (least.min(value), greatest.max(value));
        }
        let extent = (least <= greatest).then(|| Scale::between(least, greatest));
        Some(Self {
            label,
            bits,
            extent,
        })
    }

    /// The value that a cell was given, if any. It is NaN if it is missing.
    #[inline]
    pub(super) fn value(&self, at: Coordinates) -> Option<f64> {
        (self.bits[at] != NO_VALUE).then(|| f64::from_bits(self.bits[at]))
    }
}

/// Formats the two ends of a scale, with enough digits to tell them apart.
#[inline]
pub(super) fn format_ends(ends: [f64; 2]) -> [String; 2] {
    let rounded = ends.map(format_value);
    if rounded[0] == rounded[1] && ends[0] != ends[1] {
        return ends.map(|value| format!("{value:?}"));
    }
    rounded
}

/// Formats `value` for the legend, rounded to six significant digits so that the rounding error of
/// an `f32` does not show. A value from 10⁶ up to 10²⁰ may be a count, so it is printed as a whole
/// number with all its digits.
#[inline]
fn format_value(value: f64) -> String {
    let rounded: f64 = format!("{value:.5e}").parse().unwrap_or(value);
    match value.abs() {
        0.0 => "0".into(),
        1e-5..1e6 => rounded.to_string(),
        1e6..1e20 => format!("{value:.0}"),
        _ => format!("{rounded:e}"),
    }
}
