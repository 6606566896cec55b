//! Replaces the steps of a path by fewer straight lines, which is known as string pulling.

use alloc::vec::Vec;

use super::cost::{Cost, Exact};
use super::weights::Weights;
use crate::geometry::{Coordinates, Offset, square_root};
use crate::search::Path;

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
    // The cost of the way to each waypoint. The sums are exact, so that a light part of the path
    // still has a cost after a very heavy one.
    let mut totals = Vec::from([Exact::of(0.0)]);
    for (index, leg) in waypoints.windows(2).enumerate() {
        totals.push(totals[index] + trace(weights, leg[0], leg[1]).cost);
    }
    let is_shortcut = |first: usize, last: usize| {
        let (from, to) = (waypoints[first], waypoints[last]);
        // A part that is straight already costs the same as the line, apart from rounding.
        let is_straight = || {
            waypoints[first + 1..last]
                .iter()
                .all(|&at| is_in_line(from, at, to))
        };
        let line = trace(weights, from, to);
        line.is_clear && (totals[first] + line.cost <= totals[last] || is_straight())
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
/// With `tries_limit`, the longest jump of all is tried first.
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
    length
}

#[inline]
fn is_in_line(from: Coordinates, at: Coordinates, to: Coordinates) -> bool {
    let (part, whole) = (at - from, to - from);
    i64::from(part.rows) * i64::from(whole.cols) == i64::from(part.cols) * i64::from(whole.rows)
}

struct Line {
    /// The sum of its length in each cell times the weight there. A wall counts as the heaviest
    /// weight.
    cost: Exact,
    /// Whether it touches no wall.
    is_clear: bool,
}

/// Follows the line between the centres of two cells through every cell that it touches.
#[inline]
fn trace(weights: &Weights, from: Coordinates, to: Coordinates) -> Line {
    let (span, mut at) = (to - from, from);
    let (down, across) = (
        Offset::new(span.rows.signum(), 0),
        Offset::new(0, span.cols.signum()),
    );
    let (rows, cols) = (
        u64::from(span.rows.unsigned_abs()),
        u64::from(span.cols.unsigned_abs()),
    );
    // The line is measured in ticks, so that it crosses every side of a cell at a whole number of
    // them. It is half a row from its first row's end, and half a column from its first column's.
    let (half_row, half_col) = (cols.max(1), rows.max(1));
    let ticks = 2 * half_row * half_col;
    let tick_length = square_root(rows * rows + cols * cols) / ticks as f64;
    let mut row_end = if rows == 0 { ticks } else { half_row };
    let mut col_end = if cols == 0 { ticks } else { half_col };
    let mut tick = 0;

    let mut line = Line {
        cost: Exact::of(0.0),
        is_clear: true,
    };
    loop {
        let (weight, exit) = (weights.get(at), row_end.min(col_end).min(ticks));
        let length = (exit - tick) as f64 * tick_length;
        line.cost = line.cost + Exact::of(length * f64::from(weight.min(f32::MAX)));
        line.is_clear &= weight.is_finite();
        if exit == ticks {
            return line;
        }
        // Through a corner, the line touches the cells on both sides. It steps into one of them,
        // for a length of 0.
        if row_end == col_end {
            line.is_clear &= weights.get(at + across).is_finite();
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
    for (limit, longest) in [(30, 7), (30, 1), (30, 16), (5, 9)] {
        assert_eq!(
            longest_jump(limit, false, |jump| jump <= longest),
            longest.min(limit)
        );
    }
    assert_eq!(longest_jump(9, true, |jump| jump == 9), 9);
}
