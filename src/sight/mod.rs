//! Field of view, and a line of sight that always agrees with it.
//!
//! The algorithm is symmetric shadowcasting, as Albert Ford describes it. Think of the viewer as a
//! light at the centre of its cell. A transparent cell is visible if light reaches its centre, and
//! an opaque cell is visible if light reaches any part of it. This makes sight symmetric between
//! transparent cells: if A can see B, then B can see A.
//!
//! Light and shots pass between two walls that touch only at a corner, although no path of a
//! [`Terrain`](crate::search::Terrain) does. To block them, draw walls that are joined by their sides.
//!
//! ```
//! use gridwalk::{Coordinates, Grid, sight};
//!
//! let map: Grid<char> = "@.#..\n.....".parse()?;
//! let is_wall = |at| map[at] == '#';
//! let mut view = map.map(|_| ' ');
//! for at in sight::visible(map.size(), Coordinates::ORIGIN, 10, is_wall) {
//!     view[at] = map[at];
//! }
//! assert_eq!(view.to_string(), "@.#  \n.....");
//! assert!(!sight::can_see(Coordinates::ORIGIN, Coordinates::new(0, 3), is_wall));
//! # Ok::<(), gridwalk::ParseGridError>(())
//! ```

mod beam;
mod cast;

use alloc::vec::Vec;

use crate::geometry::{Coordinates, Size};

/// The field of view: the cells of a map of `size` that are visible from `from`, in reading order
/// and without repeats.
///
/// The result includes `from` itself and any visible opaque cells. It is limited to the cells whose
/// offset from `from` has `rows² + columns² ≤ radius²`, and is empty if `from` is outside the map.
///
/// `is_opaque` is called only for cells within both the map and the radius. Time and memory depend
/// on the number of cells that the light touches, and not on the size of the map.
#[must_use]
#[doc(alias("fov", "field_of_view", "shadowcast"))]
pub fn visible(
    size: Size,
    from: Coordinates,
    radius: u32,
    is_opaque: impl FnMut(Coordinates) -> bool,
) -> Vec<Coordinates> {
    cast::field_of_view(size, from, radius, is_opaque)
}

/// Whether `to` would be [`visible`] from `from`, with no limit of size or radius.
///
/// `is_opaque` is called only for cells in the rectangle that has `from` and `to` as corners. The
/// time is linear in the distance between them.
#[must_use]
#[doc(alias("los", "line_of_sight"))]
pub fn can_see(
    from: Coordinates,
    to: Coordinates,
    is_opaque: impl FnMut(Coordinates) -> bool,
) -> bool {
    from == to || cast::trace_beam(from, to, is_opaque, |_| {}).is_some()
}

/// The cells that a shot passes through from `from` to `to`, including both ends. The result is
/// `Some` exactly when [`can_see`] is true.
///
/// No cell between the ends is opaque, which [`Coordinates::line_to`] cannot promise. The shot
/// takes the fewest possible steps, and stays within one cell of the exact straight line.
/// `is_opaque` is called only for cells in the rectangle that has `from` and `to` as corners.
///
/// ```
/// use gridwalk::{Coordinates, Grid, sight};
///
/// let map: Grid<char> = "@..\n.#T".parse()?;
/// let is_wall = |at| map[at] == '#';
/// let shot = sight::line_of_fire(Coordinates::ORIGIN, Coordinates::new(1, 2), is_wall);
/// assert_eq!(shot.ok_or("no shot")?[1], Coordinates::new(0, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
#[doc(alias("projectile", "trajectory"))]
pub fn line_of_fire(
    from: Coordinates,
    to: Coordinates,
    is_opaque: impl FnMut(Coordinates) -> bool,
) -> Option<Vec<Coordinates>> {
    cast::line_of_fire(from, to, is_opaque)
}
