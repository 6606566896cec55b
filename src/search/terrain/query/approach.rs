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

use super::astar::{self, Outcome, squared_distance};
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
    let (mut outwards, mut sealed) = (
        Outwards::new(weights, to),
        HashSet::<_, FixedState>::default(),
    );
    let (mut reach, mut nearest) = (Reach::new(rules, occupied, from), from);
    loop {
        let mut targets = outwards.next_group();
        if targets.contains(&from) {
            return Path::at(from);
        }
        let mut turns = targets.len();
        targets.retain(|&at| {
            let is_free = || at == to || !occupied.is_occupied(at);
            weights.get(at).is_finite() && !sealed.contains(&at) && is_free()
        });
        if !targets.is_empty() {
            match astar::find(rules, occupied, from, &targets, Some(to)) {
                Outcome::Found(path) => return path,
                Outcome::Sealed(cells) => {
                    turns += cells.len();
                    sealed.extend(cells);
                }
                Outcome::Failed(_) => {
                    unreachable!("a search that settles for any cell has a result")
                }
            }
        }
        for _ in 0..turns {
            let Some((at, _)) = reach.next() else {
                return reach.path_to(nearest).unwrap_or(Path::at(from));
            };
            if squared_distance(weights, at, to) < squared_distance(weights, nearest, to) {
                nearest = at;
            }
        }
    }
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
