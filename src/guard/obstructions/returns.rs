//! Whether one new obstacle traps the guard, in constant time.
//!
//! After bouncing off the obstacle, the guard follows the old graph of [turns](super::turns) until
//! it would cross the obstacle's cell. It does so when it passes the last entry before that cell:
//!
//! ```text
//! . # . # . . # . .      The walks through b, which include those through a, run
//! . a . b X . c . #      into X from the left. One that enters at c does not.
//! ```
//!
//! In the [forest](super::forest), the nodes that lead to b have one range of numbers: the
//! *catchment* of that side of X. So four comparisons tell where the guard hits the obstacle next,
//! if anywhere. The same side twice is a loop, which takes four returns at most.

use alloc::vec::Vec;
use core::array;
use core::hint::select_unpredictable;

use super::forest::Forest;
use super::keys::Keys;
use super::turns::{self, Turns};
use crate::fast::{Ranks, vectorised};
use crate::geometry::{Coordinates, Direction};
use crate::guard::Lab;

pub(super) struct Returns {
    keys: Keys,
    stops: Ranks,
    entries: Ranks,
    /// For each stop, the number in the forest from which the guard goes on.
    after_stop: Vec<u32>,
    /// Each node is labelled with the first key past its straight walk.
    forest: Forest<u32>,
}

impl Returns {
    pub(super) fn new(lab: &Lab) -> Self {
        let Turns {
            keys,
            stops,
            entries,
            mut after_stop,
            successors,
            ends,
        } = vectorised(
            #[inline(always)]
            || turns::find(lab),
        );
        let forest = Forest::new(ends.into_iter(), successors);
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

    /// Looks up the surroundings of a new obstacle.
    #[inline(always)]
    fn survey(&self, at: Coordinates) -> Obstacle {
        let on_obstacle = self.keys.on(at);
        let mut obstacle = Obstacle {
            bounces: Direction::ALL.map(|heading| self.keys.after_turn(on_obstacle, heading)),
            ..Obstacle::default()
        };
        for (heading, key) in on_obstacle.into_iter().enumerate() {
            let behind = &self.forest.nodes[self.entries.rank(key)];
            obstacle.first[heading] = behind.number;
            // The last entry may be in an earlier line, or behind another obstacle.
            obstacle.len[heading] = select_unpredictable(key < behind.label, behind.size, 0);
        }
        obstacle
    }

    /// Whether the guard loops if it first meets a new obstacle `at` with `heading`.
    #[inline(always)]
    pub(super) fn is_trap(&self, at: Coordinates, heading: Direction) -> bool {
        let obstacle = self.survey(at);
        let (mut side, mut sides_hit) = (heading as usize, 0);
        while sides_hit & 1 << side == 0 {
            sides_hit |= 1 << side;
            let number = self.after_stop[self.stops.rank(obstacle.bounces[side])];
            side = if let Some(side) = obstacle.first_hit(number) {
                side
            } else if let Some(stand_in) = self.forest.stand_in(number) {
                // The walk ends in a cycle, whose rest lies beyond the cut. If that misses too, the
                // guard circles for ever, which repeating the side reports as a loop.
                obstacle.first_hit(stand_in).unwrap_or(side)
            } else {
                return false;
            };
        }
        true
    }
}

/// A new obstacle. Each array is indexed by *side*: the heading with which the guard would hit it.
#[derive(Default)]
struct Obstacle {
    /// The key of the guard once it has turned away.
    bounces: [u32; 4],
    /// The catchment has the numbers `first..first + len`.
    first: [u32; 4],
    len: [u32; 4],
}

impl Obstacle {
    /// The side on which a walk from `number` first hits it, before any cut.
    #[inline(always)]
    fn first_hit(&self, number: u32) -> Option<usize> {
        debug_assert!(number < 1 << 30, "a distance leaves two bits for the side");
        const MISS: u32 = u32::MAX;
        // Numbers fall along a walk, so the catchment that starts nearest is met first.
        let hits: [u32; 4] = array::from_fn(|side| {
            let distance = number.wrapping_sub(self.first[side]);
            select_unpredictable(distance < self.len[side], distance << 2 | side as u32, MISS)
        });
        let nearest = hits.into_iter().fold(MISS, u32::min);
        (nearest != MISS).then_some(nearest as usize % 4)
    }
}
