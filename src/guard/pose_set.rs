//! Sets of poses that can say at once how many of their members come before a pose.
//!
//! Each pose has a *key*. A heading's poses have a run of keys of their own, in which a step
//! forward adds one, and the line to the right follows the end of a line:
//!
//! ```text
//!  facing ^      facing >      facing v       facing <
//!  1  3  5       6  7  8      16 14 12       23 22 21
//!  0  2  4       9 10 11      17 15 13       20 19 18
//! ```
//!
//! A set is a bit for each key, with a running count beside each word of bits.

use alloc::vec;
use alloc::vec::Vec;

use crate::geometry::{Pose, Size};

/// Gives each pose of a map its key. There are at most 2^30.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    by_heading: [Axes; 4],
    count: usize,
}

#[derive(Clone, Copy)]
struct Axes {
    origin: i32,
    per_row: i32,
    per_col: i32,
}

impl Keys {
    pub(super) fn new(size: Size) -> Self {
        let (rows, cols, area) = (size.rows as i32, size.cols as i32, size.area() as i32);
        let up = Axes {
            origin: rows - 1,
            per_row: -1,
            per_col: rows,
        };
        let right = Axes {
            origin: area,
            per_row: cols,
            per_col: 1,
        };
        let down = Axes {
            origin: 3 * area - rows,
            per_row: 1,
            per_col: -rows,
        };
        let left = Axes {
            origin: 4 * area - 1,
            per_row: -cols,
            per_col: -1,
        };
        Self {
            by_heading: [up, right, down, left],
            count: 4 * size.area(),
        }
    }

    #[inline(always)]
    pub(super) fn of(&self, pose: Pose) -> u32 {
        let axes = &self.by_heading[pose.heading as usize];
        (axes.origin + pose.position.row * axes.per_row + pose.position.col * axes.per_col) as u32
    }
}

pub(super) struct PoseSet {
    words: Vec<Word>,
}

#[derive(Clone, Copy, Default)]
struct Word {
    members: u32,
    members_before: u32,
}

impl PoseSet {
    #[inline(always)]
    pub(super) fn new(keys: &Keys, members: impl Iterator<Item = u32>) -> Self {
        let mut words = vec![Word::default(); keys.count.div_ceil(32)];
        for key in members {
            words[key as usize / 32].members |= 1 << (key % 32);
        }
        let mut total = 0;
        for word in &mut words {
            word.members_before = total;
            total += word.members.count_ones();
        }
        Self { words }
    }

    /// The number of members with a smaller key. For a member, that is its index in the set.
    #[inline(always)]
    pub(super) fn rank(&self, key: u32) -> usize {
        let word = self.words[key as usize / 32];
        (word.members_before + (word.members & ((1 << (key % 32)) - 1)).count_ones()) as usize
    }
}
