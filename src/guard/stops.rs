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
use super::forest::NONE;
use super::pose_set::{Keys, PoseSet};
use crate::geometry::{Coordinates, Direction, Pose};
use crate::grid::Grid;

pub(super) struct Stops {
    pub(super) keys: Keys,
    pub(super) stops: PoseSet,
    pub(super) entries: PoseSet,
    /// For each stop, its key.
    pub(super) stop_keys: Vec<u32>,
    /// For each stop, the one after it; `NONE` if it faces the edge.
    pub(super) next: Vec<u32>,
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
    let exits: Vec<u32> = exits(lab.obstacles()).map(|pose| keys.of(pose)).collect();
    let stops = PoseSet::new(
        &keys,
        turns
            .iter()
            .map(|turn| turn.stop)
            .chain(exits.iter().copied()),
    );
    let entries = PoseSet::new(&keys, turns.iter().map(|turn| turn.entry));

    let mut stop_keys = vec![0; turns.len() + exits.len()];
    let mut next = vec![NONE; stop_keys.len()];
    let mut turned_at = vec![0; turns.len()];
    for turn in turns {
        let stop = stops.rank(turn.stop);
        stop_keys[stop] = turn.stop;
        next[stop] = stops.rank(turn.entry) as u32;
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
        next,
        turned_at,
    }
}

#[inline(always)]
fn turns(obstacles: &Grid<bool>, keys: &Keys) -> Vec<Turn> {
    let mut turns = Vec::new();
    for_each_obstacle(obstacles, |obstacle| {
        for heading in Direction::ALL {
            let pose = Pose::new(obstacle - heading, heading);
            if obstacles.get(pose.position) == Some(&false) {
                turns.push(Turn {
                    stop: keys.of(pose),
                    entry: keys.of(pose.turn_right()),
                });
            }
        }
    });
    turns
}

/// Obstacles are mostly sparse, so the cells are gathered into bits and only set bits are visited.
#[inline(always)]
fn for_each_obstacle(obstacles: &Grid<bool>, mut visit: impl FnMut(Coordinates)) {
    let cols = obstacles.size().cols as u32;
    for (cells, first) in obstacles.as_slice().chunks(64).zip((0_u32..).step_by(64)) {
        let mut bits = cells
            .iter()
            .enumerate()
            .fold(0, |bits, (bit, &cell)| bits | u64::from(cell) << bit);
        while bits != 0 {
            let index = first + bits.trailing_zeros();
            visit(Coordinates::new(
                (index / cols) as i32,
                (index % cols) as i32,
            ));
            bits &= bits - 1;
        }
    }
}

/// The poses on the floor that face the edge.
fn exits(obstacles: &Grid<bool>) -> impl Iterator<Item = Pose> {
    let last = obstacles.size().last().unwrap_or_default();
    let edges = [
        (Direction::Up, Coordinates::ORIGIN),
        (Direction::Right, Coordinates::new(0, last.col)),
        (Direction::Down, last),
        (Direction::Left, Coordinates::new(last.row, 0)),
    ];
    edges
        .into_iter()
        .flat_map(|(heading, corner)| {
            obstacles
                .ray(corner, heading.turn_right())
                .map(move |at| Pose::new(at, heading))
        })
        .filter(|pose| !obstacles[pose.position])
}
