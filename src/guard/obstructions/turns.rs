//! The lab as a graph of the poses in which a guard can turn.
//!
//! A *stop* is a pose on the floor that faces an obstacle or the edge. At an obstacle the guard
//! turns right, which is an *entry* into another line. The entries are the nodes, and each leads
//! to the next one that the guard passes or turns at:
//!
//! ```text
//! . # . # . . .      A guard that walks up enters the line at a or b, facing right.
//! . a . b . c #      So a leads to b, and b to c, where it turns to face down.
//! . . . . . . .      Nothing follows c but the edge, so c leads to the exit.
//! ```
//!
//! Stops and entries are numbered in the order of their keys, so the rank of any pose gives the
//! next stop ahead of it, and the last entry behind it.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::forest::EXIT;
use super::keys::Keys;
use crate::fast::{Ranks, count_equal, for_each_set};
use crate::geometry::{Coordinates, Direction};
use crate::grid::Grid;
use crate::guard::Lab;

/// Node 0 is the exit, and the entries follow it.
pub(super) struct Turns {
    pub(super) keys: Keys,
    pub(super) stops: Ranks,
    pub(super) entries: Ranks,
    /// For each stop, the node that the guard goes on from.
    pub(super) after_stop: Vec<u32>,
    /// For each node, the next.
    pub(super) successors: Vec<u32>,
    /// For each node, the first key that lies past its straight walk.
    pub(super) ends: Vec<u32>,
}

/// The keys of a stop at an obstacle and of its entry.
#[derive(Clone, Copy)]
struct Turn {
    stop: u32,
    entry: u32,
}

#[inline(always)]
pub(super) fn find(lab: &Lab) -> Turns {
    let keys = Keys::new(lab.size());
    let turns = turns(lab.obstacles(), &keys);
    let exits = exits(lab.obstacles(), &keys);
    let stops = Ranks::new(
        keys.count,
        turns
            .iter()
            .map(|turn| turn.stop)
            .chain(exits.iter().copied()),
    );
    let entries = Ranks::new(keys.count, turns.iter().map(|turn| turn.entry));

    let mut past_stop = vec![0; turns.len() + exits.len()];
    let mut after_stop = vec![EXIT; past_stop.len()];
    // For each node, the stop that its straight walk ends at. The exit has none.
    let mut stop_ahead = vec![u32::MAX; 1 + turns.len()];
    for turn in turns {
        let (stop, node) = (stops.rank(turn.stop), 1 + entries.rank(turn.entry));
        past_stop[stop] = turn.stop + 1;
        after_stop[stop] = node as u32;
        stop_ahead[node] = stops.rank(turn.entry) as u32;
    }
    for exit in exits {
        past_stop[stops.rank(exit)] = exit + 1;
    }
    // Entries with the same stop ahead are on one straight walk, and each leads to the next.
    let mut successors = vec![EXIT; stop_ahead.len()];
    for (node, &stop) in stop_ahead.iter().enumerate().skip(1) {
        let passes_next = stop_ahead.get(node + 1) == Some(&stop);
        successors[node] =
            select_unpredictable(passes_next, node as u32 + 1, after_stop[stop as usize]);
    }
    let ends = stop_ahead
        .into_iter()
        .map(|stop| past_stop.get(stop as usize).map_or(0, |&key| key))
        .collect();
    Turns {
        keys,
        stops,
        entries,
        after_stop,
        successors,
        ends,
    }
}

#[inline(always)]
fn turns(obstacles: &Grid<bool>, keys: &Keys) -> Vec<Turn> {
    // Each turn is between an obstacle and the floor, and a cell has four sides.
    let floor = count_equal(obstacles.as_slice(), false);
    let mut turns = Vec::with_capacity(4 * floor.min(obstacles.size().area() - floor));
    let cols = obstacles.size().cols as u32;
    for_each_set(
        obstacles.as_slice(),
        #[inline(always)]
        |index| {
            let obstacle =
                Coordinates::new((index as u32 / cols) as i32, (index as u32 % cols) as i32);
            let on_obstacle = keys.on(obstacle);
            for heading in Direction::ALL {
                if obstacles.get(obstacle - heading) == Some(&false) {
                    turns.push(Turn {
                        stop: on_obstacle[heading as usize] - 1,
                        entry: keys.after_turn(on_obstacle, heading),
                    });
                }
            }
        },
    );
    turns
}

/// The keys of the poses on the floor that face the edge.
#[inline(always)]
fn exits(obstacles: &Grid<bool>, keys: &Keys) -> Vec<u32> {
    let last = obstacles.size().last().unwrap_or_default();
    let corners = [
        Coordinates::ORIGIN,
        Coordinates::new(0, last.col),
        last,
        Coordinates::new(last.row, 0),
    ];
    let mut exits = Vec::new();
    for (heading, corner) in Direction::ALL.into_iter().zip(corners) {
        let edge = obstacles.ray(corner, heading.turn_right());
        exits.extend(
            edge.filter(|&at| !obstacles[at])
                .map(|at| keys.on(at)[heading as usize]),
        );
    }
    exits
}
