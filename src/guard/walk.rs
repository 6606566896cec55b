//! The whole patrol in one go, on a scratch copy of the map.
//!
//! ```text
//! o o o o o o      o  outside: the patrol ends
//! o . # . . o      #  remembers the sides it was hit from; the same side twice is a loop
//! o . x x x o      x  visited
//! o . x . . o
//! ```
//!
//! So a step is one load, one test and one store, and only a turn has to think.

use super::{Lab, Outcome};
use crate::geometry::Pose;
use crate::grid::Framed;

const UNVISITED: u8 = 0;
const VISITED: u8 = 1;
/// Its low four bits are the headings with which the guard has hit it.
const OBSTACLE: u8 = 0x10;
const OUTSIDE: u8 = 0x20;

/// Calls `on_step` with the pose after each step, and whether its cell is new to the guard.
#[inline]
pub(super) fn walk(lab: &Lab, mut on_step: impl FnMut(Pose, bool)) -> Outcome {
    let mut map = Framed::new(lab.obstacles(), OUTSIDE, |is_obstacle| {
        if is_obstacle { OBSTACLE } else { UNVISITED }
    });
    let mut pose = lab.start();
    let mut at = map.index_of(pose.position);
    map.cells[at] = VISITED;
    loop {
        let step = map.step(pose.heading);
        let blocker = loop {
            let ahead = at.wrapping_add_signed(step);
            let cell = &mut map.cells[ahead];
            if *cell > VISITED {
                break cell;
            }
            (at, pose) = (ahead, pose.forward());
            on_step(pose, *cell == UNVISITED);
            *cell = VISITED;
        };
        let side = 1 << pose.heading as u8;
        if *blocker == OUTSIDE {
            return Outcome::Leaves;
        }
        if *blocker & side != 0 {
            return Outcome::Loops;
        }
        *blocker |= side;
        pose = pose.turn_right();
    }
}
