//! A path to the cell that is nearest to a goal, among those that can be reached.
//!
//! The plain way is to explore everything that can be reached, and keep the nearest cell. That is
//! slow when the goal is in a small pocket of a large map. There it is better to try the cells around
//! the goal, nearest first, and search for the first that are neither walls nor sealed off. But that
//! is slow when the goal lies deep in rock and the start is in a small cave.
//!
//! So the two ways take turns, a cell at a time, and the one that ends first gives the answer.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use foldhash::fast::FixedState;
use hashbrown::HashSet;

use super::astar::{Outcome, Trip, VISITS_PER_TURN, squared_distance};
use super::occupancy::{Occupancy, Occupied};
use super::reach::Reach;
use super::search::Rules;
use crate::geometry::{Coordinates, Direction};
use crate::search::Path;
use crate::search::terrain::weights::Weights;

/// `from` must be on the map.
#[inline]
pub(super) fn approach(
    rules: Rules<'_>,
    occupied: Occupancy<'_>,
    from: Coordinates,
    to: Coordinates,
) -> Path {
    if rules.max_cost.is_nan() {
        return Path::at(from);
    }
    let weights = rules.weights;
    let trip = Trip {
        rules,
        occupied,
        from,
        targets: &[],
        settles_near: Some(to),
    };
    let mut outwards = Outwards::new(weights, to);
    let mut sealed = HashSet::<_, FixedState>::default();
    let (mut reach, mut nearest, mut visits) = (Reach::new(rules, occupied, from), from, 0);
    'turns: loop {
        let mut targets = outwards.next_group();
        if targets.contains(&from) {
            return Path::at(from);
        }
        let mut turns = targets.len();
        targets.retain(|&at| {
            let is_free = || at == to || !occupied.is_occupied(at);
            weights.get(at).is_finite() && !sealed.contains(&at) && is_free()
        });
        if let Some(&first) = targets.first() {
            match (Trip {
                targets: &targets,
                ..trip
            })
            .search()
            {
                Outcome::Found(path) => return path,
                Outcome::Sealed(cells) => {
                    // The search also took a turn of its own, and time to measure its heuristic.
                    turns +=
                        cells.len() + VISITS_PER_TURN + from.chebyshev_distance(first) as usize;
                    sealed.extend(cells);
                }
                Outcome::Failed(_) => unreachable!("a trip that settles for any cell cannot fail"),
            }
        }
        for _ in 0..turns {
            let Some((at, _)) = reach.next() else {
                break 'turns;
            };
            visits += 1;
            if squared_distance(weights, at, to) < squared_distance(weights, nearest, to) {
                nearest = at;
            }
        }
    }

    // If the exploration ran out of visits, a search that heads for the goal usually gets nearer.
    if visits == rules.max_visits
        && let Outcome::Found(path) = trip.search()
        && squared_distance(weights, path.end(), to) < squared_distance(weights, nearest, to)
    {
        return path;
    }
    reach.path_to(nearest).unwrap_or(Path::at(from))
}

/// Lists the cells of a map in the order of their distance from a position, which may be outside it.
///
/// Every cell but the nearest has a neighbour that is nearer, or as near and listed earlier. So a
/// best-first search from the nearest cell finds them all in order.
struct Outwards<'a> {
    weights: &'a Weights,
    centre: Coordinates,
    queue: BinaryHeap<Reverse<(u128, Coordinates)>>,
    queued: HashSet<Coordinates, FixedState>,
}

impl<'a> Outwards<'a> {
    #[inline]
    fn new(weights: &'a Weights, centre: Coordinates) -> Self {
        let mut outwards = Self {
            weights,
            centre,
            queue: BinaryHeap::new(),
            queued: HashSet::default(),
        };
        outwards.add(weights.surface.nearest_cell(centre));
        outwards
    }

    /// All the nearest cells that have not been listed yet.
    #[inline]
    fn next_group(&mut self) -> Vec<Coordinates> {
        let (mut group, least) = (Vec::new(), self.queue.peek().map(|Reverse(first)| first.0));
        while let Some(&Reverse((distance, at))) = self.queue.peek()
            && Some(distance) == least
        {
            self.queue.pop();
            group.push(at);
            for way in Direction::ALL {
                if let Some(next) = self.weights.surface.step(at, way) {
                    self.add(next);
                }
            }
        }
        group
    }

    #[inline]
    fn add(&mut self, at: Coordinates) {
        if self.queued.insert(at) {
            self.queue.push(Reverse((
                squared_distance(self.weights, at, self.centre),
                at,
            )));
        }
    }
}
