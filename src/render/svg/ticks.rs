//! Chooses the round numbers that are marked on a colour bar.
//!
//! Each number is made by parsing its decimal digits. That gives the `f64` nearest to it on every
//! target, so a tick at 0.3 is inside a range that a user wrote to end at 0.3.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::render::Scale;
use crate::render::heat::format_ends;

const MIN_TICKS: usize = 3;
const MAX_TICKS: usize = 9;

/// The leading digits of a round number.
const ROUND: [i64; 3] = [1, 2, 5];

/// The values to mark on `scale`, in ascending order, each with its label.
pub(super) fn ticks(scale: &Scale) -> Vec<(f64, String)> {
    let by_ratio = scale.logarithms.and_then(|_| logarithmic(scale.ends));
    by_ratio.or_else(|| linear(scale.ends)).unwrap_or_else(|| {
        let mut ends = Vec::from_iter(scale.ends.into_iter().zip(format_ends(scale.ends)));
        ends.dedup();
        ends
    })
}

/// Powers of ten, thinned out if there are too many. If there are too few, their doubles and
/// fivefolds are added. It returns `None` if that is still not enough.
fn logarithmic(ends: [f64; 2]) -> Option<Vec<(f64, String)>> {
    let [low, high] = ends.map(exponent);
    let choose = |digits: &[i64], stride: i64| {
        let powers = (low..=high).filter(|power| power % stride == 0);
        let values =
            powers.flat_map(|power| digits.iter().map(move |&digit| decimal(digit, power)));
        labelled(values, ends, None)
    };
    let mut strides = [1, 2, 3, 5, 10, 20, 50, 100].into_iter();
    strides
        .find_map(|stride| choose(&[1], stride))
        .or_else(|| choose(&ROUND, 1))
}

/// The multiples of the smallest round step that does not give too many. It returns `None` if the
/// ends are equal, or so close that an `f64` cannot hold the steps.
fn linear(ends @ [least, greatest]: [f64; 2]) -> Option<Vec<(f64, String)>> {
    let coarsest = exponent(greatest / 2.0 - least / 2.0);
    let mut steps = (coarsest - 1..=coarsest).flat_map(|power| ROUND.map(|digit| (digit, power)));
    steps.find_map(|(digit, power)| {
        // Start just before the range, and go far enough to notice that there are too many.
        let first = ((least / decimal(digit, power)) as i64).checked_sub(1)?;
        let multiples = (first..=i64::MAX).take(MAX_TICKS + 4);
        let values = multiples.map(|multiple| decimal(multiple.saturating_mul(digit), power));
        labelled(values, ends, Some(-power.min(0) as usize))
    })
}

/// Labels those of `values` that lie between the ends, if they are distinct and neither too few nor
/// too many. All have the same notation, and the given number of `decimals` if they have no exponent.
fn labelled(
    values: impl Iterator<Item = f64>,
    [least, greatest]: [f64; 2],
    decimals: Option<usize>,
) -> Option<Vec<(f64, String)>> {
    let values = Vec::from_iter(values.filter(|value| (least..=greatest).contains(value)));
    let is_plain = values
        .iter()
        .all(|value| matches!(value.abs(), 0.0 | 1e-4..1e7));
    let label = |value: f64| match decimals {
        Some(decimals) if is_plain => format!("{value:.decimals$}"),
        _ if is_plain || value == 0.0 => format!("{value}"),
        _ => format!("{value:e}"),
    };
    let fit = (MIN_TICKS..=MAX_TICKS).contains(&values.len()) && values.is_sorted_by(|a, b| a < b);
    fit.then(|| values.iter().map(|&value| (value, label(value))).collect())
}

/// `digits` × 10^`power`.
fn decimal(digits: i64, power: i64) -> f64 {
    format!("{digits}e{power}").parse().unwrap_or(f64::NAN)
}

/// The power of ten in the scientific notation of `value`.
fn exponent(value: f64) -> i64 {
    let text = format!("{value:e}");
    text.split_once('e')
        .and_then(|(_, power)| power.parse().ok())
        .unwrap_or(0)
}
