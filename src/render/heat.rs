//! Sorting the values of a heat map into levels.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use crate::geometry::{Coordinates, Size};
use crate::grid::Grid;

pub(super) const LEVELS: u8 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Heat {
    /// The caller's label, and the range of the values.
    pub(super) label: String,
    pub(super) levels: Grid<Option<u8>>,
}

impl Heat {
    /// `None` if no value can be shown.
    pub(super) fn new(
        size: Size,
        label: &str,
        values: impl Iterator<Item = (Coordinates, f64)>,
    ) -> Option<Self> {
        let values: Vec<_> = values
            .filter(|&(at, value)| size.contains(at) && value.is_finite())
            .collect();
        let least = values.iter().map(|&(_, value)| value).reduce(f64::min)?;
        let greatest = values.iter().map(|&(_, value)| value).reduce(f64::max)?;
        let mut levels = Grid::new(size, None);
        for (at, value) in values {
            // Halves keep the widest range finite. With no range the share is NaN, and the level 0.
            let share = (value / 2.0 - least / 2.0) / (greatest / 2.0 - least / 2.0);
            levels[at] = Some(((share * f64::from(LEVELS)) as u8).min(LEVELS - 1));
        }
        let mut ends = [least, greatest].map(shortened);
        if ends[0] == ends[1] && least != greatest {
            ends = [least, greatest].map(|value| format!("{value:?}"));
        }
        Some(Self {
            label: format!("{label} ({} to {})", ends[0], ends[1]),
            levels,
        })
    }
}

/// `value` to six digits, which is all that an `f32` holds. A count keeps all its digits.
fn shortened(value: f64) -> String {
    let rounded: f64 = format!("{value:.5e}").parse().unwrap_or(value);
    match value.abs() {
        0.0 => "0".into(),
        1e-5..1e6 => rounded.to_string(),
        1e6..1e20 => format!("{value:.0}"),
        _ => format!("{rounded:e}"),
    }
}
