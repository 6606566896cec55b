//! A corridor as a list of moves. The walk reads one byte a cell, and writes in order.
//!
//! With headings numbered clockwise, a cell's *turn* is the bits in which the way out differs from
//! the way in. They are the same from either side:
//!
//! ```text
//!  → ┐      right (01) to down (10), or up (00) to left (11)
//!    ↓      turn = 11
//! ```

use alloc::vec;
use alloc::vec::Vec;

use super::outline::{Cross, Outline};
use crate::fast::{Framed, vectorised};
use crate::geometry::Direction::{Down, Left, Right, Up};
use crate::geometry::{Coordinates, Direction, Pose};

/// The turn of a wall, a junction or a dead end: with it, any heading becomes no heading.
const STUCK: u8 = 4;

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Moves {
    end: Coordinates,
    to_start: Vec<Direction>,
}

impl Moves {
    /// `None` unless the walkers meet after passing every open cell.
    pub(super) fn follow(outline: &Outline) -> Option<Self> {
        let turns = vectorised(
            #[inline(always)]
            || outline.table(STUCK, turn),
        );
        let [mut from_end, mut from_start] = outline.ends.map(|pose| Walker::new(&turns, pose));
        let mut to_start = vec![Up; outline.len - 1];
        let (near_end, near_start) = to_start.split_at_mut(outline.len / 2);
        for (forwards, backwards) in near_end.iter_mut().zip(near_start.iter_mut().rev()) {
            *forwards = from_end.advance()?;
            *backwards = from_start.advance()?.reverse();
        }
        if let Some(middle) = near_end.get_mut(near_start.len()) {
            *middle = from_end.advance()?;
        }
        (from_end.at == from_start.at).then_some(Self {
            end: outline.ends[0].position,
            to_start,
        })
    }

    #[inline(always)]
    pub(super) fn for_each_cell(&self, mut visit: impl FnMut(Coordinates, usize)) {
        let mut at = self.end;
        for (steps, &direction) in self.to_start.iter().enumerate() {
            visit(at, steps);
            at += direction;
        }
        visit(at, self.to_start.len());
    }
}

#[inline(always)]
fn turn(cell: Cross) -> u8 {
    let exit = |is_open: u8, heading: Direction| is_open * heading as u8;
    let exits =
        exit(cell.up, Up) ^ exit(cell.right, Right) ^ exit(cell.down, Down) ^ exit(cell.left, Left);
    // The walker comes in against one of the two.
    exits ^ Up.reverse() as u8
}

struct Walker<'a> {
    turns: &'a [u8],
    step_towards: [isize; 4],
    at: usize,
    /// The way out of this cell, or a number past the headings if there is not exactly one.
    heading: u8,
}

impl<'a> Walker<'a> {
    fn new(turns: &'a Framed<u8>, pose: Pose) -> Self {
        Self {
            turns: &turns.cells,
            step_towards: Direction::ALL.map(|heading| turns.step(heading)),
            at: turns.index_of(pose.position),
            heading: pose.heading as u8,
        }
    }

    /// Makes the next move, and returns it.
    #[inline(always)]
    fn advance(&mut self) -> Option<Direction> {
        let heading = usize::from(self.heading);
        let direction = *Direction::ALL.get(heading)?;
        self.at = self.at.wrapping_add_signed(self.step_towards[heading]);
        self.heading ^= self.turns[self.at];
        Some(direction)
    }
}
