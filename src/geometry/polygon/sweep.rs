//! Finds where an outline meets itself, with the sweep line algorithm of Shamos and Hoey.
//!
//! Testing every pair of sides would take quadratic time. Instead, a line sweeps over the corners
//! in reading order. The sides that it currently crosses are *active*, and are kept sorted by where
//! it crosses them. Just before the first intersection, two sides that meet there must be adjacent
//! in that order. So it is enough to test two sides whenever they become adjacent.
//!
//! Think of the line as tilted very slightly. It then meets the corners of a row from left to right,
//! and crosses even a horizontal side at a single point.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::ops::Bound::{Excluded, Unbounded};

use super::SelfIntersectionError;
use crate::geometry::Coordinates;

/// The two ends of a side, in the direction of the outline.
type Side = [Coordinates; 2];

/// Finds two sides of a closed `outline` that meet anywhere but at the corner that joins them.
/// Every side must have a non-zero length.
#[inline]
pub(super) fn find_self_intersection(outline: &[Side]) -> Option<SelfIntersectionError> {
    let before = |index: usize| index.checked_sub(1).unwrap_or(outline.len() - 1);
    let test = |a: usize, b: usize| {
        let (a, b) = if before(a) == b { (b, a) } else { (a, b) };
        let sides = [outline[a], outline[b]];
        let at = if before(b) == a {
            doubling_back(sides)
        } else {
            meeting_point(sides)
        };
        Some(SelfIntersectionError { at: at?, sides })
    };

    // A corner is identified by the index of the side that starts there. If the same position
    // occurs twice, the outline touches itself there.
    let mut corners = Vec::from_iter(0..outline.len());
    corners.sort_unstable_by_key(|&index| (outline[index][0], index));
    let same_corner = |pair: &&[usize]| outline[pair[0]][0] == outline[pair[1]][0];
    if let Some(&[a, b]) = corners.windows(2).find(same_corner) {
        let (at, sides) = (outline[a][0], [outline[a], outline[b]]);
        return Some(SelfIntersectionError { at, sides });
    }

    let mut active = BTreeSet::new();
    let neighbours = |active: &BTreeSet<SweptSide>, side: SweptSide| {
        let after = active.range((Excluded(side), Unbounded)).next();
        [active.range(..side).next_back(), after].map(|other| Some(other?.index))
    };
    for corner in corners {
        let at = outline[corner][0];
        let sides = [before(corner), corner].map(|index| SweptSide::new(outline, index));
        // Removing a side that ends here makes its two neighbours adjacent.
        for side in sides.into_iter().filter(|side| side.last == at) {
            active.remove(&side);
            if let [Some(a), Some(b)] = neighbours(&active, side)
                && let Some(found) = test(a, b)
            {
                return Some(found);
            }
        }
        // A side that starts here becomes adjacent to the sides on its left and right.
        for side in sides.into_iter().filter(|side| side.first == at) {
            let mut others = neighbours(&active, side).into_iter().flatten();
            if let Some(found) = others.find_map(|other| test(other, side.index)) {
                return Some(found);
            }
            active.insert(side);
        }
    }
    None
}

/// A side with its ends in reading order. Sides sort by where the sweep line crosses them.
#[derive(Clone, Copy, PartialEq, Eq)]
struct SweptSide {
    first: Coordinates,
    last: Coordinates,
    index: usize,
}

impl SweptSide {
    #[inline]
    fn new(outline: &[Side], index: usize) -> Self {
        let [from, to] = outline[index];
        Self {
            first: from.min(to),
            last: from.max(to),
            index,
        }
    }
}

impl Ord for SweptSide {
    /// Two sides keep their order until they intersect, so it is enough to compare them at the
    /// point where the later one starts.
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if other.first < self.first {
            return other.cmp(self).reverse();
        }
        let against = |at| 0.cmp(&cross(self.first, self.last, at));
        against(other.first)
            .then_with(|| against(other.last))
            .then(self.index.cmp(&other.index))
    }
}

impl PartialOrd for SweptSide {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Consecutive sides always share a corner. They meet elsewhere only if the second runs back along
/// the first, and then the far end of the shorter one lies on both.
#[inline]
fn doubling_back([[from, corner], [_, to]]: [Side; 2]) -> Option<Coordinates> {
    let on_first = lies_on([from, corner], to).then_some(to);
    on_first.or(lies_on([corner, to], from).then_some(from))
}

/// The cell nearest to a point that two sides have in common.
#[inline]
fn meeting_point([first @ [a, b], second @ [c, d]]: [Side; 2]) -> Option<Coordinates> {
    let ends = [(first, c), (first, d), (second, a), (second, b)];
    if let Some((_, end)) = ends.into_iter().find(|&(side, end)| lies_on(side, end)) {
        return Some(end);
    }
    let [to_c, to_d, to_a, to_b] = ends.map(|([from, to], end)| cross(from, to, end));
    if to_c.signum() * to_d.signum() >= 0 || to_a.signum() * to_b.signum() >= 0 {
        return None;
    }
    // The crossing divides the first side in the ratio of its two ends' distances from the second
    // side. Interpolate in that ratio, and round to the nearest integer.
    let between = |a: i32, b: i32| {
        let total = to_a.abs() + to_b.abs();
        let weighted = i128::from(a) * to_b.abs() + i128::from(b) * to_a.abs();
        (2 * weighted + total).div_euclid(2 * total) as i32
    };
    Some(Coordinates::new(
        between(a.row, b.row),
        between(a.col, b.col),
    ))
}

/// Whether `at` is exactly on the side, including its ends.
#[inline]
fn lies_on([from, to]: Side, at: Coordinates) -> bool {
    (from.min(to)..=from.max(to)).contains(&at) && cross(from, to, at) == 0
}

/// The cross product of `b - a` and `c - a`, which is twice the signed area of the triangle. Its
/// sign tells on which side of the line from `a` to `b` the point `c` lies.
#[inline]
pub(super) fn cross(a: Coordinates, b: Coordinates, c: Coordinates) -> i128 {
    let gap = |to: i32, from: i32| i128::from(i64::from(to) - i64::from(from));
    gap(b.row, a.row) * gap(c.col, a.col) - gap(b.col, a.col) * gap(c.row, a.row)
}
