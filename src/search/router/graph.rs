//! The edges of the subgoal graph, and A* over them.
//!
//! The start and the goal of a query are never added to the graph, so queries do not modify it.
//! Instead, the search begins with the start's neighbours in its queue, and ends when it takes one
//! of the goal's neighbours from the queue.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::subgoals::SubgoalMap;
use crate::geometry::Coordinates;

/// The adjacency lists of the subgoals, in compressed sparse row (CSR) form. An edge's cost is not
/// stored, because it follows from the positions of its ends.
#[derive(Clone)]
pub(super) struct Graph {
    /// The neighbours of each subgoal, one list after another.
    neighbours: Vec<u32>,
    /// The list of subgoal `n` is `neighbours[offsets[n]..offsets[n + 1]]`.
    offsets: Vec<u32>,
}

impl Graph {
    #[inline]
    pub(super) fn new(map: &SubgoalMap) -> Self {
        // Count the edges first, so that their vector is allocated once and has no spare capacity.
        let mut offsets = vec![0; map.subgoals.len() + 1];
        let mut legs = 0_u64;
        for (&subgoal, end) in map.subgoals.iter().zip(&mut offsets[1..]) {
            map.for_each_neighbour(subgoal, |_| legs += 1);
            *end = u32::try_from(legs).expect("a router is past its limit of 2^32 legs");
        }
        let mut neighbours = Vec::with_capacity(legs as usize);
        for &subgoal in &map.subgoals {
            map.for_each_neighbour(subgoal, |other| neighbours.push(other));
        }
        Self {
            neighbours,
            offsets,
        }
    }

    /// A shortest path from `from` to `to`, as the ends and bends of its legs. Consecutive
    /// waypoints share a row, a column or a diagonal, and may be equal.
    #[inline]
    pub(super) fn waypoints(
        &self,
        map: &SubgoalMap,
        from: Coordinates,
        to: Coordinates,
    ) -> Option<Vec<Coordinates>> {
        let bend = |from, to| map.diagonals.bend(from, to);
        if map.is_leg_clear(from, to) {
            return Some(vec![from, bend(from, to), to]);
        }
        let mut search = Search::new(map, to);
        map.for_each_neighbour(from, |subgoal| search.relax(subgoal, START, from, 0));
        let mut subgoal = search.run(self)?;

        // Build the path backwards. A leg is known to be clear only in the shape in which it was
        // found, so the last leg takes its bend as seen from the goal, and the others as seen from
        // their end nearer the start.
        let mut waypoints = vec![to, bend(to, map.subgoals[subgoal as usize])];
        while let Some(&at) = map.subgoals.get(subgoal as usize) {
            subgoal = search.parents[subgoal as usize];
            let before = *map.subgoals.get(subgoal as usize).unwrap_or(&from);
            waypoints.extend([at, bend(before, at)]);
        }
        waypoints.push(from);
        waypoints.reverse();
        Some(waypoints)
    }

    #[inline]
    fn neighbours_of(&self, subgoal: u32) -> &[u32] {
        let [start, end] = [subgoal, subgoal + 1].map(|n| self.offsets[n as usize] as usize);
        &self.neighbours[start..end]
    }
}

/// The parent of a subgoal that is reached directly from the start. It is no subgoal's number.
const START: u32 = u32::MAX;

/// The state of one A* search, with tables indexed by subgoal number. The tables start as zeros,
/// because an allocator can usually provide a large zeroed block without writing to it.
struct Search<'a> {
    map: &'a SubgoalMap,
    goal: Coordinates,
    /// `u64::MAX` minus the least cost found so far, so that the initial 0 means "not reached".
    inverted_costs: Vec<u64>,
    /// The previous subgoal on the cheapest path found so far, or [`START`].
    parents: Vec<u32>,
    /// Whether each subgoal is a neighbour of the goal.
    has_leg_to_goal: Vec<bool>,
    /// The open list. Each entry is a cost plus the heuristic, and a subgoal.
    queue: BinaryHeap<Reverse<(u64, u32)>>,
}

impl<'a> Search<'a> {
    #[inline]
    fn new(map: &'a SubgoalMap, goal: Coordinates) -> Self {
        let subgoals = map.subgoals.len();
        let mut has_leg_to_goal = vec![false; subgoals];
        map.for_each_neighbour(goal, |subgoal| has_leg_to_goal[subgoal as usize] = true);
        Self {
            map,
            goal,
            inverted_costs: vec![0; subgoals],
            parents: vec![0; subgoals],
            has_leg_to_goal,
            queue: BinaryHeap::with_capacity(32),
        }
    }

    /// Relaxes the edge to `subgoal` from `parent`, which is at `from` and was reached at `cost`.
    #[inline(always)]
    fn relax(&mut self, subgoal: u32, parent: u32, from: Coordinates, cost: u64) {
        let (at, diagonals) = (self.map.subgoals[subgoal as usize], self.map.diagonals);
        let cost = cost + diagonals.cost(from, at);
        if u64::MAX - cost > self.inverted_costs[subgoal as usize] {
            self.inverted_costs[subgoal as usize] = u64::MAX - cost;
            self.parents[subgoal as usize] = parent;
            self.queue
                .push(Reverse((cost + diagonals.cost(at, self.goal), subgoal)));
        }
    }

    /// Runs A*, and returns the last subgoal on a shortest path.
    ///
    /// It can stop at the first neighbour of the goal that leaves the queue. The heuristic is exact
    /// for such a subgoal, so its priority is the cost of a whole path, and no other is lower.
    #[inline]
    fn run(&mut self, graph: &Graph) -> Option<u32> {
        loop {
            let Reverse((priority, subgoal)) = self.queue.pop()?;
            if self.has_leg_to_goal[subgoal as usize] {
                return Some(subgoal);
            }
            let at = self.map.subgoals[subgoal as usize];
            let cost = u64::MAX - self.inverted_costs[subgoal as usize];
            // An entry is stale if its subgoal has been reached more cheaply since it was queued.
            let is_current = priority == cost + self.map.diagonals.cost(at, self.goal);
            if is_current {
                for &next in graph.neighbours_of(subgoal) {
                    self.relax(next, subgoal, at, cost);
                }
            }
        }
    }
}
