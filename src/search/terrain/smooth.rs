//! Replaces the steps of a path by fewer straight lines, which is known as string pulling.

use alloc::vec::Vec;

use super::cost::{Cost, Exact};
use super::weights::Weights;
use crate::geometry::{Coordinates, Offset, square_root};
use crate::search::Path;

/// How many waypoints beyond a failed shortcut are still tried.
const LOOK_AHEAD: usize = 16;

#[inline]
pub(super) fn smooth(weights: &Weights, path: &Path) -> Vec<Coordinates> {
    let (cells, mut kept) = (Vec::from_iter(path.cells()), Vec::new());
    // Each stretch between two wrapping edges is smoothed separately.
    for stretch in cells.chunk_by(|a, b| a.chebyshev_distance(*b) == 1) {
        let mut waypoints = stretch.to_vec();
        // A line can be a shortcut even though a shorter one was not, so each pass may make room
        // for another.
        loop {
            let fewer = pull(weights, &waypoints);
            if fewer.len() == waypoints.len() {
                break;
            }
            waypoints = fewer;
        }
        kept.append(&mut waypoints);
    }
    kept
}

/// Keeps the first of `waypoints`, and then repeatedly jumps to a later one to which a line is a
/// shortcut.
#[inline]
fn pull(weights: &Weights, waypoints: &[Coordinates]) -> Vec<Coordinates> {
    // A single step of the path may touch a wall. It lies half in each of its two cells.
    let step = |from: Coordinates, to: Coordinates| {
        let half = square_root(from.manhattan_distance(to)) / 2.0;
        let cost = |at| Exact::of(half * f64::from(weights.get(at).min(f32::MAX)));
        cost(from) + cost(to)
    };
    // The cost of the way to each waypoint. The sums are exact, so that a light part of the path
    // still has a cost after a very heavy one.
    let mut totals = Vec::from([Exact::of(0.0)]);
    for (index, leg) in waypoints.windows(2).enumerate() {
        totals.push(
            totals[index] + trace(weights, leg[0], leg[1]).unwrap_or_else(|| step(leg[0], leg[1])),
        );
    }
    let is_shortcut = |first: usize, last: usize| {
        let (from, to) = (waypoints[first], waypoints[last]);
        // A part that is straight already costs the same as the line, apart from rounding.
        let is_straight = || {
            waypoints[first + 1..last]
                .iter()
                .all(|&at| is_in_line(from, at, to))
        };
        trace(weights, from, to)
            .is_some_and(|cost| totals[first] + cost <= totals[last] || is_straight())
    };

    let (mut kept, mut first, end) = (Vec::from([waypoints[0]]), 0, waypoints.len() - 1);
    while first < end {
        first += longest_jump(end - first, first == 0, |jump| {
            is_shortcut(first, first + jump)
        });
        kept.push(waypoints[first]);
    }
    kept
}

/// A long jump of at most `limit` that `is_possible`. A jump of 1 always is. It is found by
/// exponential search, doubling the length and then bisecting, so the time is near-linear in it.
/// A longer jump may be possible where a shorter one is not, so the next few are tried too, and with
/// `tries_limit` the longest of all.
#[inline]
fn longest_jump(limit: usize, tries_limit: bool, is_possible: impl Fn(usize) -> bool) -> usize {
    let can_jump = |length| length <= limit && is_possible(length);
    if tries_limit && can_jump(limit) {
        return limit;
    }
    let mut length = 1;
    while can_jump(2 * length) {
        length *= 2;
    }
    for power in (0..length.ilog2()).rev() {
        length += usize::from(can_jump(length + (1 << power))) << power;
    }
    (length + 2..=length + LOOK_AHEAD)
        .rfind(|&length| can_jump(length))
        .unwrap_or(length)
}

#[inline]
fn is_in_line(from: Coordinates, at: Coordinates, to: Coordinates) -> bool {
    let (part, whole) = (at - from, to - from);
    i64::from(part.rows) * i64::from(whole.cols) == i64::from(part.cols) * i64::from(whole.rows)
}

/// The cost of the line between the centres of two cells, which is the sum of its length in each cell
/// times the weight there. It is `None` if the line touches a wall.
#[inline]
fn trace(weights: &Weights, from: Coordinates, to: Coordinates) -> Option<Exact> {
    let (span, mut at) = (to - from, from);
    let down = Offset::new(span.rows.signum(), 0);
    let across = Offset::new(0, span.cols.signum());
    let rows = u64::from(span.rows.unsigned_abs());
    let cols = u64::from(span.cols.unsigned_abs());
    // The line is measured in ticks, so that it crosses every side of a cell at a whole number of
    // them. It is half a row from its first row's end, and half a column from its first column's.
    let (half_row, half_col) = (cols.max(1), rows.max(1));
    let ticks = 2 * half_row * half_col;
    let tick_length = square_root(rows * rows + cols * cols) / ticks as f64;
    let mut row_end = if rows == 0 { ticks } else { half_row };
    let mut col_end = if cols == 0 { ticks } else { half_col };
    let (mut tick, mut cost) = (0, Exact::of(0.0));
    let open = |at| Some(f64::from(weights.get(at))).filter(|weight| weight.is_finite());
    loop {
        let exit = row_end.min(col_end).min(ticks);
        cost = cost + Exact::of((exit - tick) as f64 * tick_length * open(at)?);
        if exit == ticks {
            return Some(cost);
        }
        // Through a corner, the line touches the cells on both sides. It steps into one of them,
        // for a length of 0.
        if row_end == col_end {
            open(at + across)?;
        }
        tick = exit;
        if row_end <= col_end {
            (at, row_end) = (at + down, row_end + 2 * half_row);
        } else {
            (at, col_end) = (at + across, col_end + 2 * half_col);
        }
    }
}

#[test]
fn a_jump_goes_as_far_as_it_can() {
    for (limit, longest) in [(30, 7), (30, 1), (30, 16), (5, 9), (200, 100)] {
        assert_eq!(
            longest_jump(limit, false, |jump| jump <= longest),
            longest.min(limit)
        );
    }
    assert_eq!(longest_jump(99, false, |jump| jump <= 8 || jump == 11), 11);
    assert_eq!(longest_jump(99, true, |jump| jump == 99), 99);
    assert_eq!(longest_jump(99, false, |jump| jump % 8 == 1), 17);
}
