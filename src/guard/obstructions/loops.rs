//! Decides in constant time whether one extra obstacle traps the guard in a loop.
//!
//! The plain algorithm simulates the guard from the moment it first hits the extra obstacle, X. But
//! after turning away from X, the guard follows the unchanged graph of [turns] until it next runs
//! into X. So all that matters is whether it does, and on which side.
//!
//! A walk runs into a given side of X exactly when it passes the last entry (the pose after a turn)
//! before X on that line, provided that no other obstacle lies between the two:
//!
//! ```text
//! . # . # . . # . .      The walks through b, which include those through a, run
//! . a . b X . c . #      into X from the left. One that enters at c does not.
//! ```
//!
//! In the [forest](super::forest), the walks that pass b are those that start in the subtree of b,
//! which is one range of numbers. X has four sides, so four range checks tell which side the guard
//! hits next, if any. The test jumps from hit to hit in this way, and ends in one of three cases:
//!
//! - The guard hits a side for the second time, so it loops. That takes at most four jumps.
//! - The guard misses X and ends in a cycle of the unchanged graph, so it loops.
//! - The guard misses X and reaches the exit, so it leaves.

use alloc::vec::Vec;
use core::array;
use core::hint::select_unpredictable;

use super::forest::Forest;
use super::keys::Keys;
use super::turns::{self, Turns};
use crate::fast::{Ranks, vectorised};
use crate::geometry::{Coordinates, Direction};
use crate::guard::Lab;

/// A lab's graph of [`Turns`], numbered so that any extra obstacle can be tested against it.
pub(super) struct LoopDetector {
    keys: Keys,
    stops: Ranks,
    entries: Ranks,
    /// For each stop, the preorder number of the node from which the guard continues.
    after_stop: Vec<u32>,
    /// The label of a node is its element of [`Turns::walk_ends`].
    forest: Forest<u32>,
}

impl LoopDetector {
    #[inline]
    pub(super) fn new(lab: &Lab) -> Self {
        let Turns {
            keys,
            stops,
            entries,
            mut after_stop,
            successors,
            walk_ends,
        } = vectorised(
            #[inline(always)]
            || turns::find(lab),
        );
        let forest = Forest::new(walk_ends.into_iter(), successors);
        for node in &mut after_stop {
            *node = forest.nodes[*node as usize].number;
        }
        Self {
            keys,
            stops,
            entries,
            after_stop,
            forest,
        }
    }

    /// Finds, for each side of an extra obstacle on `at`, the walks that would run into it.
    #[inline(always)]
    fn obstacle_at(&self, at: Coordinates) -> Obstacle {
        let on_obstacle = self.keys.on(at);
        let mut obstacle = Obstacle {
            after_turn: Direction::ALL.map(|heading| self.keys.after_turn(on_obstacle, heading)),
            ..Obstacle::default()
        };
        for (heading, key) in on_obstacle.into_iter().enumerate() {
            let behind = &self.forest.nodes[self.entries.rank(key)];
            obstacle.subtree_start[heading] = behind.number;
            // The last entry before this key may be on an earlier line, or have another obstacle in
            // its way. Its straight walk then ends too soon, and no walk hits this side.
            obstacle.subtree_size[heading] =
                select_unpredictable(key < behind.label, behind.size, 0);
        }
        obstacle
    }

    /// Whether the guard loops if there is an extra obstacle on `at`, which it first hits with
    /// `heading`.
    #[inline(always)]
    pub(super) fn is_trap(&self, at: Coordinates, heading: Direction) -> bool {
        let obstacle = self.obstacle_at(at);
        let (mut side, mut sides_hit) = (heading as usize, 0);
        while sides_hit & 1 << side == 0 {
            sides_hit |= 1 << side;
            let number = self.after_stop[self.stops.rank(obstacle.after_turn[side])];
            side = if let Some(side) = obstacle.first_hit(number) {
                side
            } else if let Some(resume_leaf) = self.forest.resume_leaf(number) {
                // The walk ends in a cycle, so check the part of the cycle after the cut. If that
                // misses the obstacle too, the guard circles for ever. Keeping the same side then
                // ends the `while` and reports a loop.
                obstacle.first_hit(resume_leaf).unwrap_or(side)
            } else {
                return false;
            };
        }
        true
    }
}

/// An extra obstacle. Each array is indexed by *side*: the heading with which the guard hits it.
#[derive(Default)]
struct Obstacle {
    /// The guard's key after it has hit this side and turned right.
    after_turn: [u32; 4],
    /// The first preorder number of the subtree whose walks run into this side.
    subtree_start: [u32; 4],
    /// The size of that subtree, or 0 if no walk runs into this side.
    subtree_size: [u32; 4],
}

impl Obstacle {
    /// The side that the walk from `number` hits first. Returns `None` if the walk reaches the
    /// exit, or the cut in a cycle, without a hit.
    #[inline(always)]
    fn first_hit(&self, number: u32) -> Option<usize> {
        debug_assert!(number < 1 << 30, "a distance leaves two bits for the side");
        const MISS: u32 = u32::MAX;
        // Preorder numbers decrease along a walk. So of the subtrees that contain `number`, the
        // walk first reaches the root of the one that starts closest below it. Packing the side
        // into the low bits lets one minimum find both.
        let hits: [u32; 4] = array::from_fn(|side| {
            let distance = number.wrapping_sub(self.subtree_start[side]);
            let is_hit = distance < self.subtree_size[side];
            select_unpredictable(is_hit, distance << 2 | side as u32, MISS)
        });
        let nearest = hits.into_iter().fold(MISS, u32::min);
        (nearest != MISS).then_some(nearest as usize % 4)
    }
}
