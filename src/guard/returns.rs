//! Whether one new obstacle traps the guard, in constant time.
//!
//! After bouncing off the obstacle, the guard follows the old graph of [stops](super::stops) until
//! it would cross the obstacle's cell. It does so in a line when it enters that line further back:
//!
//! ```text
//! . # . # . . # . .      The walks through a and b run into X from the left; the one
//! . a . b X . c d #      through c does not. All three are children of the stop d.
//! ```
//!
//! In the [forest](super::forest), the stops that lead to a or b have one range of numbers: the
//! *catchment* of that side of X. So four comparisons tell where the guard hits the obstacle next,
//! if anywhere. The same side twice is a loop, which takes four returns at most.

use alloc::vec::Vec;
use core::array;
use core::hint::select_unpredictable;

use super::Lab;
use super::forest::{self, NONE, Node};
use super::keys::Keys;
use super::ranks::Ranks;
use super::stops::{self, Stops};
use crate::geometry::{Direction, Pose};
use crate::simd::vectorised;

pub(super) struct Returns {
    keys: Keys,
    stops: Ranks,
    entries: Ranks,
    nodes: Vec<Node>,
    /// Item `n` is for the poses that have `n` entries before them.
    catchments: Vec<Catchment>,
}

/// The stops that lead to an entry or to one further back in its line.
#[derive(Clone, Copy, Default)]
struct Catchment {
    /// They have the numbers `first..first + len`.
    first: u32,
    len: u32,
    /// The key at which the line's walk ends. Poses past it are behind an obstacle.
    last_key: u32,
}

impl Returns {
    pub(super) fn new(lab: &Lab) -> Self {
        let Stops {
            keys,
            stops,
            entries,
            stop_keys,
            mut nodes,
            mut turned_at,
        } = vectorised(
            #[inline(always)]
            || stops::find(lab),
        );
        forest::grow(&mut nodes, &mut turned_at);

        let mut catchments = Vec::with_capacity(turned_at.len() + 1);
        catchments.push(Catchment::default());
        catchments.extend(turned_at.iter().map(|&child| {
            let Node {
                parent,
                number,
                size,
                ..
            } = nodes[child as usize];
            let first = nodes[parent as usize].number + 1;
            Catchment {
                first,
                len: number + size - first,
                last_key: stop_keys[parent as usize],
            }
        }));
        Self {
            keys,
            stops,
            entries,
            nodes,
            catchments,
        }
    }

    /// Whether the guard loops if an obstacle stands where `arrival` first steps.
    #[inline(always)]
    pub(super) fn is_trap(&self, arrival: Pose) -> bool {
        let on_obstacle = self.keys.on(arrival.position);
        let sides = self.sides(on_obstacle);
        let mut heading = arrival.heading;
        let mut headings_hit = 0;
        while headings_hit & (1 << heading as u8) == 0 {
            headings_hit |= 1 << heading as u8;
            let stop = &self.nodes[self.stops.rank(self.keys.after_turn(on_obstacle, heading))];
            heading = match sides.first_hit(stop.number) {
                Some(heading) => heading,
                None if stop.stand_in == NONE => return false,
                // The walk ends in a cycle, whose rest lies beyond the cut.
                None => match sides.first_hit(self.nodes[stop.stand_in as usize].number) {
                    Some(heading) => heading,
                    None => return true,
                },
            };
        }
        true
    }

    #[inline(always)]
    fn sides(&self, on_obstacle: [u32; 4]) -> Sides {
        let mut sides = Sides {
            first: [0; 4],
            len: [0; 4],
        };
        for (heading, key) in on_obstacle.into_iter().enumerate() {
            let Catchment {
                first,
                len,
                last_key,
            } = self.catchments[self.entries.rank(key)];
            sides.first[heading] = first;
            sides.len[heading] = select_unpredictable(key <= last_key, len, 0);
        }
        sides
    }
}

/// The catchments of an obstacle, by the heading with which the guard would hit it.
struct Sides {
    first: [u32; 4],
    len: [u32; 4],
}

impl Sides {
    /// The heading with which a walk from `number` to its root first hits the obstacle.
    #[inline(always)]
    fn first_hit(&self, number: u32) -> Option<Direction> {
        // Numbers fall along a walk, so the catchment that starts nearest is met first.
        let hits: [u32; 4] = array::from_fn(|heading| {
            let distance = number.wrapping_sub(self.first[heading]);
            select_unpredictable(
                distance < self.len[heading],
                distance << 2 | heading as u32,
                NONE,
            )
        });
        let nearest = hits.into_iter().fold(NONE, u32::min);
        (nearest != NONE).then(|| Direction::ALL[nearest as usize % 4])
    }
}
