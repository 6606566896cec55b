//! Simulates a whole patrol at once, which is faster than yielding each pose.
//!
//! The plain algorithm checks at every step whether the guard has left the map, and looks its pose
//! up in a set to detect a loop. Both checks can be moved out of the inner loop. The distance to
//! each edge is known, so it is clear in advance how far the guard may walk. And the guard only
//! turns right, so every loop runs up against some obstacle from below. One byte of *marks* per
//! cell holds all the state:
//!
//! ```text
//! . # . .      #  remembers being hit from below; a second time is a loop
//! . x x x      x  visited
//! . x . .
//! ```
//!
//! A step then only looks for an obstacle and marks its cell as visited. Edges and loops are
//! checked once for each straight [`Stretch`]. The marks of a row are side by side in
//! memory, so a stretch along a row needs no steps at all: `memchr` finds its end, and it is filled
//! at once.

use alloc::vec::Vec;
use core::mem;

use super::{Lab, Outcome};
use crate::fast::{count_where, vectorised};
use crate::geometry::{Direction, Offset, Pose, Size};

/// The mark of an obstacle, until the guard hits it from below. Only obstacles have this bit set.
const OBSTACLE: u8 = 1;
/// The mark of an obstacle that the guard has hit from below.
const HIT: u8 = OBSTACLE | 2;
/// The mark of a visited floor cell. Other floor cells have a mark of 0.
const VISITED: u8 = 4;

/// Steps in a straight line. A stretch that is reported has at most 64.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    /// The pose before the first step.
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
    /// Walks the patrol.
    #[inline]
    pub(super) fn new(lab: &Lab) -> Self {
        Self::in_stretches(lab, usize::MAX, |_| ())
    }

    /// Walks the patrol, and calls `report` for each stretch that visits some cell for the first
    /// time. The starting cell never counts as a first visit.
    #[inline]
    pub(super) fn reporting(lab: &Lab, report: impl FnMut(Stretch)) -> Self {
        Self::in_stretches(lab, u64::BITS as usize, report)
    }

    #[inline(always)]
    fn in_stretches(lab: &Lab, max_steps: usize, mut report: impl FnMut(Stretch)) -> Self {
        let mut pose = lab.start();
        let mut marks = vectorised(
            #[inline(always)]
            || Vec::from_iter(lab.obstacles().iter().map(|&cell| u8::from(cell))),
        );
        let mut at = pose.position.row as usize * lab.size().cols + pose.position.col as usize;
        marks[at] = VISITED;
        let [mut ahead, mut right, mut behind, mut left] = Ray::around(pose, lab.size());
        let outcome = loop {
            let (steps, first_visits) = ahead.walk_stretch(&mut marks, at, max_steps);
            at = at.wrapping_add_signed(ahead.step * steps as isize);
            if first_visits != 0 {
                report(Stretch {
                    from: pose,
                    first_visits,
                });
            }
            let Offset { rows, cols } = pose.heading.offset();
            pose.position = pose
                .position
                .wrapping_add(Offset::new(rows * steps as i32, cols * steps as i32));
            ahead.steps_to_edge -= steps;
            behind.steps_to_edge += steps;

            if ahead.steps_to_edge == 0 {
                break Outcome::Leaves;
            }
            let mark = &mut marks[ahead.next(at)];
            if *mark & OBSTACLE != 0 {
                if pose.heading == Direction::Up && mem::replace(mark, HIT) == HIT {
                    break Outcome::Loops;
                }
                pose = pose.turn_right();
                (ahead, right, behind, left) = (right, behind, left, ahead);
            }
        };
        Self { outcome, marks }
    }

    /// The number of different cells in the patrol.
    #[inline]
    pub(super) fn count_visited(&self) -> usize {
        vectorised(
            #[inline(always)]
            || count_where(&self.marks, |mark| mark == VISITED),
        )
    }
}

/// One of the four directions from the guard, with the distance to the edge of the map that way.
#[derive(Clone, Copy)]
struct Ray {
    /// What a step adds to the index of a cell.
    step: isize,
    steps_to_edge: usize,
}

impl Ray {
    /// The four rays from `pose`, clockwise from the one straight ahead.
    #[inline]
    fn around(pose: Pose, Size { rows, cols }: Size) -> [Self; 4] {
        let (row, col) = (pose.position.row as usize, pose.position.col as usize);
        let mut rays = [
            (-(cols as isize), row),
            (1, cols - 1 - col),
            (cols as isize, rows - 1 - row),
            (-1, col),
        ];
        rays.rotate_left(pose.heading as usize);
        rays.map(|(step, steps_to_edge)| Self {
            step,
            steps_to_edge,
        })
    }

    /// Walks from the cell `at` until an obstacle, the edge or `max_steps` stops the guard. Returns
    /// the number of steps, and their [`Stretch::first_visits`] if there are at most 64.
    #[inline(always)]
    fn walk_stretch(self, marks: &mut [u8], at: usize, max_steps: usize) -> (usize, u64) {
        let longest = self.steps_to_edge.min(max_steps);
        let add_step = |later: u64, &mark: &u8| later << 1 | u64::from(mark != VISITED);
        let (cells, first_visits) = match self.step {
            1 => {
                let ahead = &mut marks[at + 1..][..longest];
                let end = memchr::memchr2(OBSTACLE, HIT, ahead).unwrap_or(longest);
                let first_visits = ahead[..end].iter().rfold(0, add_step);
                (&mut ahead[..end], first_visits)
            }
            -1 => {
                let ahead = &mut marks[at - longest..at];
                let start = memchr::memrchr2(OBSTACLE, HIT, ahead).map_or(0, |found| found + 1);
                let first_visits = ahead[start..].iter().fold(0, add_step);
                (&mut ahead[start..], first_visits)
            }
            _ => return self.walk_cell_by_cell(marks, at, longest),
        };
        cells.fill(VISITED);
        (cells.len(), first_visits)
    }

    #[inline(always)]
    fn walk_cell_by_cell(self, marks: &mut [u8], at: usize, longest: usize) -> (usize, u64) {
        // Slice the map to the longest possible stretch, so that the bounds check in `get_mut` also
        // stops the guard at the end of it.
        let far = at.wrapping_add_signed(self.step * longest as isize);
        let span = &mut marks[at.min(far)..at.max(far) + 1];
        let mut next = self.next(at - at.min(far));
        let (mut steps, mut first_visits) = (0, 0);
        while let Some(mark) = span.get_mut(next).filter(|mark| **mark & OBSTACLE == 0) {
            first_visits |= u64::from(*mark != VISITED) << (steps % 64);
            *mark = VISITED;
            next = self.next(next);
            steps += 1;
        }
        (steps, first_visits)
    }

    #[inline(always)]
    fn next(self, index: usize) -> usize {
        index.wrapping_add_signed(self.step)
    }
}
