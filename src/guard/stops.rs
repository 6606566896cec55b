//! The lab as a graph of the places where a straight walk ends.
//!
//! A *stop* is a pose on the floor that faces an obstacle or the edge. At an obstacle the guard
//! turns right, which is an *entry* into another line, and walks to the next stop:
//!
//! ```text
//! . # . # . . .      The stops a and b face up. Their entries face right, and both
//! . a . b . c #      lead to the stop c. Of two entries into a line, the one further
//! . . . . . . .      back has the smaller key.
//! ```
//!
//! Stops and entries are numbered in the order of their keys, so the next stop from any pose is
//! the rank of that pose among the stops.

use alloc::vec;
use alloc::vec::Vec;

use super::Lab;
use super::forest::{self, Node};
use super::keys::Keys;
use super::ranks::Ranks;
use crate::geometry::{Coordinates, Direction};
use crate::grid::{Grid, for_each_equal};

pub(super) struct Stops {
    pub(super) keys: Keys,
    pub(super) stops: Ranks,
    pub(super) entries: Ranks,
    /// For each stop, its key.
    pub(super) stop_keys: Vec<u32>,
    /// For each stop, a leaf whose parent is the next stop; `NONE` if it faces the edge.
    pub(super) nodes: Vec<Node>,
    /// For each entry, the stop at which the guard turned.
    pub(super) turned_at: Vec<u32>,
}

/// The keys of a stop at an obstacle and of its entry.
#[derive(Clone, Copy)]
struct Turn {
    stop: u32,
    entry: u32,
}

#[inline(always)]
pub(super) fn find(lab: &Lab) -> Stops {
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

    let mut stop_keys = vec![0; turns.len() + exits.len()];
    let mut nodes = forest::seedlings(stop_keys.len());
    let mut turned_at = vec![0; turns.len()];
    for turn in turns {
        let stop = stops.rank(turn.stop);
        stop_keys[stop] = turn.stop;
        nodes[stop].parent = stops.rank(turn.entry) as u32;
        turned_at[entries.rank(turn.entry)] = stop as u32;
    }
    for exit in exits {
        stop_keys[stops.rank(exit)] = exit;
    }
    Stops {
        keys,
        stops,
        entries,
        stop_keys,
        nodes,
        turned_at,
    }
}

#[inline(always)]
fn turns(obstacles: &Grid<bool>, keys: &Keys) -> Vec<Turn> {
    let mut turns = Vec::new();
    let cols = obstacles.size().cols as u32;
    for_each_equal(
        obstacles.as_slice(),
        true,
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
