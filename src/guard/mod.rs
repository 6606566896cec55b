//! A guard on patrol (Advent of Code 2024, day 6).
//!
//! A [`Lab`] has obstacles `#`, floor `.` and a guard: `^`, `>`, `v` or `<`. Facing an obstacle,
//! the guard turns right and stays where it is; otherwise it steps forward. The patrol ends when
//! the guard leaves the map, or just before it would repeat a pose.
//!
//! ```text
//! .#...      The guard walks up, right and down, and leaves at the bottom.
//! ....#      With one more obstacle at O it would go round for ever.
//! #^...
//! ...O.
//! ```
//!
//! A *loop obstruction* is a floor cell, other than the start, where an extra obstacle keeps the
//! guard from ever leaving. The obstacle is placed before the patrol begins. If the guard already
//! loops without one, every floor cell off its route is a loop obstruction.
//!
//! ```
//! use gridwalk::Coordinates;
//! use gridwalk::guard::{self, Lab};
//!
//! let lab: Lab = ".#...\n....#\n#^...\n.....".parse()?;
//! assert_eq!(guard::count_visited(&lab), 6);
//! assert_eq!(guard::loop_obstructions(&lab), [Coordinates::new(3, 3)]);
//! # Ok::<(), gridwalk::MapError>(())
//! ```

mod lab;
mod obstructions;
mod patrol;
mod walk;

use alloc::vec::Vec;

pub use lab::Lab;
pub use patrol::{Outcome, Patrol};
use walk::Walk;

use crate::geometry::{Coordinates, Pose};

/// The guard's pose after one move, which is either a turn or a step. Returns `None` if the move
/// leaves the map, or if `pose` is not on the map.
///
/// ```
/// use gridwalk::guard::{self, Lab};
///
/// let lab: Lab = "#\n^".parse()?;
/// let turned = lab.start().turn_right();
/// assert_eq!(guard::step(&lab, lab.start()), Some(turned));
/// assert_eq!(guard::step(&lab, turned), None);
/// # Ok::<(), gridwalk::MapError>(())
/// ```
#[inline]
#[must_use]
pub fn step(lab: &Lab, pose: Pose) -> Option<Pose> {
    lab.obstacles().get(pose.position)?;
    let is_blocked = *lab.obstacles().get(pose.forward().position)?;
    Some(if is_blocked {
        pose.turn_right()
    } else {
        pose.forward()
    })
}

/// Every pose of the patrol in order, beginning with the start. A turn yields a pose of its own.
///
/// The iterator is lazy, and ends even if the guard loops. It uses one byte of memory per cell.
///
/// ```
/// use gridwalk::guard;
///
/// let lab = "#.\n^.".parse()?;
/// let headings: String = guard::patrol(&lab).map(|pose| pose.heading.to_char()).collect();
/// assert_eq!(headings, "^>>");
/// # Ok::<(), gridwalk::MapError>(())
/// ```
#[inline]
pub fn patrol(lab: &Lab) -> Patrol<'_> {
    Patrol::new(lab)
}

/// Whether the guard leaves or loops. It takes time linear in the number of cells.
#[inline]
#[must_use]
pub fn outcome(lab: &Lab) -> Outcome {
    Walk::new(lab).outcome
}

/// The number of different cells in the [`patrol()`], including the start.
///
/// It takes time linear in the number of cells.
#[inline]
#[must_use]
pub fn count_visited(lab: &Lab) -> usize {
    Walk::new(lab).count_visited()
}

/// The cells where one more obstacle keeps the guard from ever leaving, in reading order.
///
/// These are the floor cells `at` for which the [`outcome`] of
/// [`lab.with_obstruction(at)`](Lab::with_obstruction) is [`Loops`](Outcome::Loops). Each cell is
/// tested in constant time, so time and memory are linear in the number of cells.
#[inline]
#[must_use]
pub fn loop_obstructions(lab: &Lab) -> Vec<Coordinates> {
    obstructions::list(lab)
}

/// The number of [`loop_obstructions`]. Time and memory are linear in the number of cells.
#[inline]
#[must_use]
pub fn count_loop_obstructions(lab: &Lab) -> usize {
    obstructions::count(lab)
}
