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
use core::iter;

use foldhash::fast::FixedState;
use hashbrown::HashSet;

use super::astar::{Outcome, Trip};
use super::flood::VISITS_PER_TURN;
use super::occupancy::Occupancy;
use super::reach::Reach;
use crate::geometry::{Coordinates, Direction};
use crate::search::Path;
use crate::search::terrain::weights::Weights;

/// Finds the path for a `trip` that has no targets yet, and that settles near `to`.
#[inline]
pub(super) fn approach(trip: Trip<'_>, to: Coordinates) -> Path {
    let (rules, from) = (trip.rules, trip.from);
    let is_occupied = trip.is_occupied.unwrap_or(&|_| false);
    if rules.max_cost.is_nan() {
        return Path::at(from);
    }
    let search = |targets: &[Coordinates]| Trip { targets, ..trip }.search();
    let distance = |at| rules.weights.squared_distance(at, to);
    let mut sealed = HashSet::<_, FixedState>::default();
    let occupied = Occupancy::<()>::default().with(is_occupied);
    let (mut reach, mut nearest) = (Reach::new(rules, occupied, from), from);
    'turns: for mut targets in outwards(rules.weights, to) {
        if targets.contains(&from) {
            return Path::at(from);
        }
        let mut turns = targets.len();
        targets.retain(|&at| {
            rules.weights.get(at).is_finite() && !sealed.contains(&at) && !is_occupied(at)
        });
        if let Some(&first) = targets.first() {
            match search(&targets) {
                Outcome::Found(path) => return path,
                Outcome::Unreachable(cells) => {
                    // The search also took a turn of its own, and time to measure its heuristic.
                    turns +=
                        cells.len() + VISITS_PER_TURN + from.chebyshev_distance(first) as usize;
                    sealed.extend(cells);
                }
                Outcome::OverBudget => {}
            }
        }
        for _ in 0..turns {
            match reach.next() {
                Some((at, _)) if distance(at) < distance(nearest) => nearest = at,
                Some(_) => {}
                None => break 'turns,
            }
        }
    }

    // If the exploration ran out of visits, a search that heads for the goal usually gets nearer.
    if reach.visits_left == 0
        && let Outcome::Found(path) = trip.search()
        && distance(path.end()) < distance(nearest)
    {
        return path;
    }
    reach.path_to(nearest).unwrap_or(Path::at(from))
}

/// The cells of a map in groups of equal distance from `centre`, nearest first. The centre may be
/// outside the map.
///
/// Every cell but the nearest has a neighbour that is nearer, or as near and listed earlier. So a
/// best-first search from the nearest cell finds them all in order.
#[inline]
fn outwards(weights: &Weights, centre: Coordinates) -> impl Iterator<Item = Vec<Coordinates>> {
    let entry = move |at| (Reverse(weights.squared_distance(at, centre)), Reverse(at));
    let first = weights.surface.nearest_cell(centre);
    let mut queue = BinaryHeap::from([entry(first)]);
    let mut queued = HashSet::<_, FixedState>::from_iter([first]);
    iter::from_fn(move || {
        let (mut group, least) = (Vec::new(), queue.peek()?.0);
        while let Some(&(distance, Reverse(at))) = queue.peek()
            && distance == least
        {
            queue.pop();
            group.push(at);
            for next in Direction::ALL.map(|way| weights.surface.step(at, way)) {
                queue.extend(next.filter(|&next| queued.insert(next)).map(entry));
            }
        }
        Some(group)
    })
}
