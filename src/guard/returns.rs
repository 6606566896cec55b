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
use core::iter;

use super::Lab;
use super::forest::{Forest, NONE};
use super::pose_set::{Keys, PoseSet};
use super::stops::{self, Stops};
use crate::geometry::{Coordinates, Direction, Pose};
use crate::simd::vectorised;

pub(super) struct Returns {
    keys: Keys,
    stops: PoseSet,
    entries: PoseSet,
    /// For each stop.
    places: Vec<Place>,
    /// Item `n` is for the poses that have `n` entries before them.
    catchments: Vec<Catchment>,
}

/// Where a stop is in the forest.
#[derive(Clone, Copy)]
struct Place {
    number: u32,
    /// The number from which the walk goes on after its root; `NONE` if it leaves there.
    resume: u32,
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
            next,
            mut turned_at,
        } = vectorised(
            #[inline(always)]
            || stops::find(lab),
        );
        let Forest {
            parents,
            numbers,
            sizes,
            stand_ins,
        } = Forest::new(next, &mut turned_at);
        let catchment = |child: u32| {
            let (child, parent) = (child as usize, parents[child as usize] as usize);
            let first = numbers[parent] + 1;
            Catchment {
                first,
                len: numbers[child] + sizes[child] - first,
                last_key: stop_keys[parent],
            }
        };
        let catchments = iter::once(Catchment::default())
            .chain(turned_at.into_iter().map(catchment))
            .collect();
        drop((parents, sizes, stop_keys));
        let place = |(&number, &stand_in): (&u32, &u32)| Place {
            number,
            resume: numbers.get(stand_in as usize).copied().unwrap_or(NONE),
        };
        let places = numbers.iter().zip(&stand_ins).map(place).collect();
        Self {
            keys,
            stops,
            entries,
            places,
            catchments,
        }
    }

    /// Whether the guard loops if an obstacle stands where `arrival` first steps.
    #[inline(always)]
    pub(super) fn is_trap(&self, arrival: Pose) -> bool {
        let obstacle = arrival.position;
        let sides = Sides::around(self, obstacle);
        let mut heading = arrival.heading;
        let mut headings_hit = 0;
        while headings_hit & (1 << heading as u8) == 0 {
            headings_hit |= 1 << heading as u8;
            let bounce = Pose::new(obstacle - heading, heading.turn_right());
            let place = self.places[self.stops.rank(self.keys.of(bounce))];
            heading = match sides.first_hit(place.number) {
                Some(heading) => heading,
                None if place.resume == NONE => return false,
                None => match sides.first_hit(place.resume) {
                    Some(heading) => heading,
                    None => return true,
                },
            };
        }
        true
    }
}

/// The catchments of an obstacle, by the heading with which the guard would hit it.
struct Sides([Catchment; 4]);

impl Sides {
    #[inline(always)]
    fn around(returns: &Returns, obstacle: Coordinates) -> Self {
        let mut sides = [Catchment::default(); 4];
        for heading in Direction::ALL {
            let key = returns.keys.of(Pose::new(obstacle, heading));
            let catchment = returns.catchments[returns.entries.rank(key)];
            sides[heading as usize] = Catchment {
                len: if key <= catchment.last_key {
                    catchment.len
                } else {
                    0
                },
                ..catchment
            };
        }
        Self(sides)
    }

    /// The heading with which a walk from `number` to its root first hits the obstacle.
    #[inline(always)]
    fn first_hit(&self, number: u32) -> Option<Direction> {
        // Numbers fall along a walk, so the catchment that starts last is met first.
        let mut nearest = 0;
        for (heading, side) in self.0.iter().enumerate() {
            let is_caught = number.wrapping_sub(side.first) < side.len;
            nearest =
                nearest.max(u64::from(is_caught) * (u64::from(side.first) * 4 + heading as u64));
        }
        (nearest > 0).then(|| Direction::ALL[nearest as usize % 4])
    }
}
