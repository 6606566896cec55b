//! Counting the cells of a polygon from its corners.

use super::Coordinates;
use super::offset::greatest_common_divisor;

/// How many cells lie on a closed outline, and how many inside it.
///
/// A cell counts as the point at its centre. So the outline of a closed walk is the cells walked on.
///
/// ```
/// use gridwalk::{Coordinates, PolygonCounts};
///
/// let corners = [(0, 0), (4, 0), (4, 3), (0, 3)].map(|(x, y)| Coordinates::from_xy(x, y));
/// let counts = PolygonCounts::from_corners(corners);
/// assert_eq!((counts.boundary, counts.interior), (14, 6));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias("shoelace", "pick"))]
pub struct PolygonCounts {
    /// The cells exactly on the outline. A slanted side has only those whose centres it meets.
    pub boundary: u128,
    /// The cells strictly inside the outline.
    pub interior: u128,
}

impl PolygonCounts {
    /// The counts for the outline through `corners` and back to the first, either way round.
    ///
    /// They are exact for any corners, in time linear in their number. A corner may be repeated at
    /// once or lie on a straight side, and all may lie on one line. Otherwise the outline must not
    /// cross or touch itself; that is not checked, and the counts then mean nothing.
    #[must_use]
    pub fn from_corners(corners: impl IntoIterator<Item = Coordinates>) -> Self {
        let mut corners = corners.into_iter();
        let Some(first) = corners.next() else {
            return Self::default();
        };
        let from_first = |at: Coordinates| {
            [(at.row, first.row), (at.col, first.col)]
                .map(|(to, from)| i128::from(to) - i128::from(from))
        };
        let (mut before, mut least, mut greatest) = (first, first, first);
        let (mut twice_area, mut boundary) = (0, 0);
        for at in corners.chain([first]) {
            // The shoelace formula: each side makes a triangle with the first corner.
            let (a, b) = (from_first(before), from_first(at));
            twice_area += a[0] * b[1] - a[1] * b[0];
            boundary += whole_steps(before, at);
            (before, least, greatest) = (at, least.min(at), greatest.max(at));
        }
        if twice_area == 0 {
            return Self {
                boundary: whole_steps(least, greatest) + 1,
                interior: 0,
            };
        }
        // Pick's theorem: area = interior + boundary / 2 - 1.
        let interior = (twice_area.unsigned_abs() + 2).saturating_sub(boundary) / 2;
        Self { boundary, interior }
    }
}

/// The cells exactly on a side, without one of its ends.
fn whole_steps(from: Coordinates, to: Coordinates) -> u128 {
    greatest_common_divisor(from.row.abs_diff(to.row), from.col.abs_diff(to.col)).into()
}
