//! The whole patrol in one go.
//!
//! The plain way keeps a set of poses and tests each step against the edges. Here a scratch copy of
//! the map holds all of that:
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
use crate::fast::{Framed, count_equal};
use crate::geometry::{Direction, Pose};

const UNVISITED: u8 = 0;
const VISITED: u8 = 1;
/// Its low four bits are the headings with which the guard has hit it.
const OBSTACLE: u8 = 0x10;
const OUTSIDE: u8 = 0x20;

/// Up to 64 steps in a straight line.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub(super) from: Pose,
    /// Bit `n` is set if step `n + 1` is onto a cell that the guard has not visited before.
    pub(super) first_visits: u64,
}

/// How the patrol ends, and how many cells it visits.
///
/// It reports the stretches that hold a first visit. The start is in none.
#[inline]
pub(super) fn walk(lab: &Lab, mut report: impl FnMut(Stretch)) -> (Outcome, usize) {
    let mut map = Framed::new(lab.obstacles(), OUTSIDE, |is_obstacle| {
        if is_obstacle { OBSTACLE } else { UNVISITED }
    });
    let mut pose = lab.start();
    let mut at = map.index_of(pose.position);
    let step_towards = Direction::ALL.map(|heading| map.step(heading));
    let cells = &mut map.cells[..];
    cells[at] = VISITED;
    let outcome = loop {
        let step = step_towards[pose.heading as usize];
        let (mut steps, mut first_visits) = (0, 0);
        let mut ahead = at.wrapping_add_signed(step);
        while steps < u64::BITS && cells[ahead] <= VISITED {
            first_visits |= u64::from(cells[ahead] ^ VISITED) << steps;
            cells[ahead] = VISITED;
            steps += 1;
            ahead = ahead.wrapping_add_signed(step);
        }
        if first_visits != 0 {
            report(Stretch {
                from: pose,
                first_visits,
            });
        }
        at = ahead.wrapping_add_signed(-step);
        pose.position += pose.heading.offset() * steps as i32;

        let side = 1 << pose.heading as u8;
        match cells[ahead] {
            UNVISITED | VISITED => {}
            OUTSIDE => break Outcome::Leaves,
            obstacle if obstacle & side != 0 => break Outcome::Loops,
            _ => {
                cells[ahead] |= side;
                pose = pose.turn_right();
            }
        }
    };
    (outcome, count_equal(cells, VISITED))
}
