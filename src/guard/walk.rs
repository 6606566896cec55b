//! The whole patrol in one go.
//!
//! The plain way keeps a set of poses and tests each step against the edges. Here the distance to
//! each edge is kept up to date at the turns, and the set is a byte of *marks* for each cell:
//!
//! ```text
//! . # . .      #  remembers the sides it was hit from; the same side twice is a loop
//! . x x x      x  visited
//! . x . .
//! ```
//!
//! So a step only looks for an obstacle and marks its cell. Edges and loops are checked once a stretch.

use alloc::vec;
use alloc::vec::Vec;

use super::{Lab, Outcome};
use crate::fast::{count_equal, vectorised};
use crate::geometry::{Pose, Size};

/// The mark of a visited cell. An obstacle uses the four lower bits, for the headings it was hit with.
const VISITED: u8 = 1 << 4;

/// Up to 64 steps in a straight line.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub(super) from: Pose,
    /// Bit `n` is set if step `n + 1` is onto a cell that the guard has not visited before.
    pub(super) first_visits: u64,
}

/// A finished patrol.
pub(super) struct Walk {
    pub(super) outcome: Outcome,
    marks: Vec<u8>,
}

impl Walk {
    /// Walks the patrol, and reports the stretches that hold a first visit. The start is in none.
    #[inline]
    pub(super) fn new(lab: &Lab, mut report: impl FnMut(Stretch)) -> Self {
        let (obstacles, mut pose) = (lab.obstacles().as_slice(), lab.start());
        let mut marks = vec![0; obstacles.len()];
        let mut at = pose.position.row as usize * lab.size().cols + pose.position.col as usize;
        marks[at] = VISITED;
        let [mut ahead, mut right, mut behind, mut left] = Way::around(pose, lab.size());
        let outcome = loop {
            // Cut to the stretch, the slices' own bounds stop the guard at its far end.
            let longest = ahead.steps_to_edge.min(u64::BITS as usize);
            let far = at.wrapping_add_signed(ahead.step * longest as isize);
            let span = at.min(far)..at.max(far) + 1;
            let (blocked, seen) = (&obstacles[span.clone()], &mut marks[span.clone()]);
            let (mut steps, mut first_visits) = (0, 0);
            let mut next = ahead.next(at - span.start);
            while blocked.get(next) == Some(&false) {
                first_visits |= u64::from(seen[next] != VISITED) << steps;
                seen[next] = VISITED;
                next = ahead.next(next);
                steps += 1;
            }
            at = at.wrapping_add_signed(ahead.step * steps as isize);
            if first_visits != 0 {
                report(Stretch {
                    from: pose,
                    first_visits,
                });
            }
            pose.position += pose.heading.offset() * steps as i32;
            ahead.steps_to_edge -= steps;
            behind.steps_to_edge += steps;

            if ahead.steps_to_edge == 0 {
                break Outcome::Leaves;
            }
            if obstacles[ahead.next(at)] {
                let (sides_hit, side) = (&mut marks[ahead.next(at)], 1 << pose.heading as u8);
                if *sides_hit & side != 0 {
                    break Outcome::Loops;
                }
                *sides_hit |= side;
                pose = pose.turn_right();
                (ahead, right, behind, left) = (right, behind, left, ahead);
            }
        };
        Self { outcome, marks }
    }

    /// The number of different cells in the patrol.
    pub(super) fn count_visited(&self) -> usize {
        vectorised(
            #[inline(always)]
            || count_equal(&self.marks, VISITED),
        )
    }
}

/// One of the four directions around the guard.
#[derive(Clone, Copy)]
struct Way {
    /// What a step adds to the index of a cell.
    step: isize,
    steps_to_edge: usize,
}

impl Way {
    /// The four, clockwise from the one ahead.
    #[inline]
    fn around(pose: Pose, Size { rows, cols }: Size) -> [Self; 4] {
        let (row, col) = (pose.position.row as usize, pose.position.col as usize);
        let mut ways = [
            (-(cols as isize), row),
            (1, cols - 1 - col),
            (cols as isize, rows - 1 - row),
            (-1, col),
        ];
        ways.rotate_left(pose.heading as usize);
        ways.map(|(step, steps_to_edge)| Self {
            step,
            steps_to_edge,
        })
    }

    #[inline(always)]
    fn next(self, index: usize) -> usize {
        index.wrapping_add_signed(self.step)
    }
}
