//! Counts the cells on and inside a polygon, with the shoelace formula and Pick's theorem.

mod sweep;

use alloc::vec::Vec;

use super::Coordinates;
use super::offset::greatest_common_divisor;
use sweep::cross;

/// The number of cells on the outline of a polygon, and the number inside it.
///
/// Each cell is treated as the lattice point at its centre. So if the corners are those of a closed
/// walk on the grid, the outline consists of exactly the cells that were walked on.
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
    /// The number of cells on the outline. A slanted side counts only the cells whose centres it
    /// passes through exactly.
    pub boundary: u128,
    /// The number of cells strictly inside the outline.
    pub interior: u128,
}

/// The error for an outline that crosses or touches itself, and so has no well-defined interior.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the outline meets itself at {at}, on the sides from {} to {} and from {} to {}",
    sides[0][0], sides[0][1], sides[1][0], sides[1][1]
)]
#[non_exhaustive]
pub struct SelfIntersectionError {
    /// The cell nearest to a point where two sides meet.
    pub at: Coordinates,
    /// The ends of those two sides.
    pub sides: [[Coordinates; 2]; 2],
}

impl PolygonCounts {
    /// Counts the cells of the polygon whose outline runs through `corners` and back to the first.
    /// The corners may be in clockwise or anticlockwise order.
    ///
    /// The counts are exact for any coordinates, and take O(n log n) time for n corners. A corner
    /// may be repeated consecutively, or lie in the middle of a straight side. If all the corners
    /// are collinear, the outline is the line segment that they span, and there is no interior.
    ///
    /// # Panics
    ///
    /// If the outline crosses or touches itself. [`try_from_corners`](Self::try_from_corners)
    /// returns an error instead.
    #[must_use]
    #[track_caller]
    pub fn from_corners(corners: impl IntoIterator<Item = Coordinates>) -> Self {
        match Self::try_from_corners(corners) {
            Ok(counts) => counts,
            Err(error) => panic!("{error}"),
        }
    }

    /// Like [`from_corners`](Self::from_corners), but returns an error instead of panicking.
    ///
    /// # Errors
    ///
    /// If the outline crosses or touches itself, or doubles back along a side.
    pub fn try_from_corners(
        corners: impl IntoIterator<Item = Coordinates>,
    ) -> Result<Self, SelfIntersectionError> {
        let corners = Vec::from_iter(corners);
        let Some((&least, &greatest)) = corners.iter().min().zip(corners.iter().max()) else {
            return Ok(Self::default());
        };
        if corners.iter().all(|&at| cross(least, greatest, at) == 0) {
            let boundary = lattice_points(least, greatest) + 1;
            return Ok(Self {
                boundary,
                interior: 0,
            });
        }
        let ends = corners.iter().zip(corners.iter().cycle().skip(1));
        let mut outline = Vec::from_iter(ends.map(|(&from, &to)| [from, to]));
        outline.retain(|[from, to]| from != to);
        if let Some(error) = sweep::find_self_intersection(&outline) {
            return Err(error);
        }
        // The shoelace formula: sum the signed areas of the triangles that each side forms with one
        // fixed point.
        let (mut twice_area, mut boundary) = (0, 0);
        for [from, to] in outline {
            twice_area += cross(least, from, to);
            boundary += lattice_points(from, to);
        }
        // Pick's theorem: area = interior + boundary / 2 - 1.
        let interior = (twice_area.unsigned_abs() + 2 - boundary) / 2;
        Ok(Self { boundary, interior })
    }
}

/// The number of lattice points on a side, counting only one of its two ends.
#[inline]
fn lattice_points(from: Coordinates, to: Coordinates) -> u128 {
    greatest_common_divisor(from.row.abs_diff(to.row), from.col.abs_diff(to.col)).into()
}
