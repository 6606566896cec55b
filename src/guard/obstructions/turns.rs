//! Reduces a lab to a graph of the poses at which a guard can turn.
//!
//! Between turns the guard walks straight, so only two kinds of pose matter:
//!
//! - A *stop* is a pose on the floor that faces an obstacle or the edge of the map. It ends a
//!   straight walk.
//! - An *entry* is the pose just after turning right at an obstacle. It is where the guard enters
//!   another row or column.
//!
//! The entries are the nodes of the graph. An entry's successor is the next entry that the guard
//! reaches, either by turning or by walking straight through that pose:
//!
//! ```text
//! . # . # . . .      A guard that walks up enters the line at a or b, facing right.
//! . a . b . c #      So a leads to b, and b to c, where it turns to face down.
//! . . . . . . .      Nothing follows c but the edge, so c leads to the exit.
//! ```
//!
//! Linking a to b, instead of straight to c, means that every walk which crosses a cell passes the
//! last entry before that cell. [`loops`](super::loops) relies on this.
//!
//! The stops and the entries are each stored as a set of [keys](super::keys), and numbered in key
//! order. Since keys increase as the guard walks forward, a rank query on any pose finds the next
//! stop ahead of it, or the last entry behind it, in constant time.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::forest::EXIT;
use super::keys::Keys;
use crate::fast::{Ranks, count_where, for_each_set};
use crate::geometry::{Coordinates, Direction};
use crate::grid::Grid;
use crate::guard::Lab;

/// The graph of turns. Node 0 is the exit, and node `1 + n` is the entry with rank `n`.
pub(super) struct Turns {
    pub(super) keys: Keys,
    pub(super) stops: Ranks,
    pub(super) entries: Ranks,
    /// For each stop, the node that follows: the entry after the turn, or the exit at an edge.
    pub(super) after_stop: Vec<u32>,
    /// For each node, the next node that the guard reaches.
    pub(super) successors: Vec<u32>,
    /// For each node, one more than the key of the stop ahead of it. This is the exclusive end of
    /// the keys on its straight walk. It is 0 for the exit.
    pub(super) walk_ends: Vec<u32>,
}

/// The guard's keys just before and just after it turns at an obstacle.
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

    // For each stop, one more than its key.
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
    // Consecutive entries with the same stop ahead lie on one straight walk, so each leads to the
    // next. The last of them leads to whatever follows the stop.
    let mut successors = vec![EXIT; stop_ahead.len()];
    for (node, &stop) in stop_ahead.iter().enumerate().skip(1) {
        let passes_next = stop_ahead.get(node + 1) == Some(&stop);
        successors[node] =
            select_unpredictable(passes_next, node as u32 + 1, after_stop[stop as usize]);
    }
    let walk_ends = stop_ahead
        .into_iter()
        .map(|stop| past_stop.get(stop as usize).map_or(0, |&key| key))
        .collect();
    Turns {
        keys,
        stops,
        entries,
        after_stop,
        successors,
        walk_ends,
    }
}

/// Every possible turn: one for each side of an obstacle that borders the floor.
#[inline(always)]
fn turns(obstacles: &Grid<bool>, keys: &Keys) -> Vec<Turn> {
    // A turn needs one side of an obstacle and one side of a floor cell, which bounds their number.
    let floor = count_where(obstacles.as_slice(), |is_obstacle| !is_obstacle);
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
                if obstacles.get(obstacle.wrapping_add(heading.reverse())) == Some(&false) {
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
