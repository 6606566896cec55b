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

use super::forest::{self, EXIT, Node};
use super::keys::Keys;
use super::turns::{self, Turns};
use crate::fast::Ranks;
use crate::fast::vectorised;
use crate::geometry::{Coordinates, Direction};
use crate::guard::Lab;

/// The fields are those of [`Turns`].
pub(super) struct Returns {
    keys: Keys,
    stops: Ranks,
    entries: Ranks,
    after_stop: Vec<u32>,
    /// Each is labelled with the first key past its straight walk.
    nodes: Vec<Node<u32>>,
}

impl Returns {
    pub(super) fn new(lab: &Lab) -> Self {
        let Turns {
            keys,
            stops,
            entries,
            after_stop,
            successors,
            ends,
        } = vectorised(
            #[inline(always)]
            || turns::find(lab),
        );
        Self {
            keys,
            stops,
            entries,
            after_stop,
            nodes: forest::grow(ends.into_iter(), successors),
        }
    }

    /// Looks up the surroundings of a new obstacle.
    #[inline(always)]
    pub(super) fn survey(&self, at: Coordinates) -> Obstacle {
        let on_obstacle = self.keys.on(at);
        let mut obstacle = Obstacle {
            bounces: Direction::ALL.map(|heading| self.keys.after_turn(on_obstacle, heading)),
            ..Obstacle::default()
        };
        for (heading, key) in on_obstacle.into_iter().enumerate() {
            let behind = &self.nodes[self.entries.rank(key)];
            obstacle.first[heading] = behind.number;
            // The last entry may be in an earlier line, or behind another obstacle.
            obstacle.len[heading] = select_unpredictable(key < behind.label, behind.size, 0);
        }
        obstacle
    }

    /// Whether the guard loops if it first meets `obstacle` with `heading`.
    #[inline(always)]
    pub(super) fn is_trap(&self, obstacle: &Obstacle, mut heading: Direction) -> bool {
        let mut headings_hit = 0;
        while headings_hit & (1 << heading as u8) == 0 {
            headings_hit |= 1 << heading as u8;
            let stop = self.stops.rank(obstacle.bounces[heading as usize]);
            let node = &self.nodes[self.after_stop[stop] as usize];
            heading = match obstacle.first_hit(node.number) {
                Some(heading) => heading,
                None if node.stand_in == EXIT => return false,
                // The walk ends in a cycle, whose rest lies beyond the cut.
                None => match obstacle.first_hit(node.stand_in) {
                    Some(heading) => heading,
                    None => return true,
                },
            };
        }
        true
    }
}

/// A new obstacle. Each array is indexed by the heading with which the guard would hit it.
#[derive(Clone, Copy, Default)]
pub(super) struct Obstacle {
    /// The key of the guard once it has turned away.
    bounces: [u32; 4],
    /// The catchment has the numbers `first..first + len`.
    first: [u32; 4],
    len: [u32; 4],
}

impl Obstacle {
    /// The heading with which a walk from `number` first hits it, before any cut.
    #[inline(always)]
    fn first_hit(&self, number: u32) -> Option<Direction> {
        debug_assert!(
            number < 1 << 30,
            "a distance leaves two bits for the heading"
        );
        const MISS: u32 = u32::MAX;
        // Numbers fall along a walk, so the catchment that starts nearest is met first.
        let hits: [u32; 4] = array::from_fn(|heading| {
            let distance = number.wrapping_sub(self.first[heading]);
            select_unpredictable(
                distance < self.len[heading],
                distance << 2 | heading as u32,
                MISS,
            )
        });
        let nearest = hits.into_iter().fold(MISS, u32::min);
        (nearest != MISS).then(|| Direction::ALL[nearest as usize % 4])
    }
}
