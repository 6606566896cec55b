//! Finds the cells where one extra obstacle makes the guard loop.
//!
//! The plain algorithm puts an obstacle on each floor cell in turn and simulates the whole patrol
//! again. Three shortcuts reduce that to constant time for each cell:
//!
//! 1. An obstacle has no effect until the guard first tries to step onto its cell. So only the
//!    cells on the original route need a test, and each test can begin at the moment of that first
//!    visit. An obstacle anywhere else leaves the outcome as it was.
//! 2. The guard walks in a straight line from one turn to the next. So the lab reduces to a graph
//!    of [turns], in which every node has exactly one successor.
//! 3. An extra obstacle changes only those walks through the graph that cross its cell. With the
//!    graph numbered in depth-first order as a [forest], a few comparisons tell whether a walk
//!    comes back to the obstacle, and on which side. The guard [loops] if it hits the same side
//!    twice, or joins a cycle that avoids the obstacle.
//!
//! # A worked example
//!
//! ```text
//! . # . . .     The guard starts at ^, turns at a and at b, and leaves at the bottom.
//! . a . b #     Would an obstacle at X trap it?
//! # ^ . . .
//! . . . X .
//! ```
//!
//! 1. **Number the poses.** Every pose (a cell and a heading) gets an integer [key](keys), such
//!    that a step forward adds 1. Facing right, row 1 has the keys 25 to 29, so a is 26 and b is
//!    28.
//! 2. **Find where each straight walk ends.** A pose that faces an obstacle or the edge is a
//!    *stop*. The first stop from key 26 onwards is 28, so a guard that turns at a makes its next
//!    turn at b. In the same way, a guard that walks left along row 2 stops at ^.
//! 3. **Build the graph.** The pose just after a turn is an *entry*, and the entries are the nodes.
//!    Three matter here: ^ facing up, a facing right and b facing down. Each leads to the next:
//!    ^ → a → b → exit.
//! 4. **Number the nodes.** Seen as a tree with the exit as its root, b is the parent of a, and a
//!    is the parent of ^. Depth-first order gives the subtree of b one range of numbers, which
//!    holds all three. A walk passes b exactly when it starts from a number in that range.
//! 5. **Test X.** The guard hits X facing down, turns, walks left along row 2 and reaches the entry
//!    ^. The last entry above X is b, so any walk that passes b runs into X from above. The number
//!    of ^ is in the range of b, so the guard hits X facing down a second time, which is a loop.

mod forest;
mod keys;
mod loops;
#[cfg(test)]
mod tests;
mod turns;

use alloc::vec::Vec;

use super::walk::{Stretch, Walk};
use super::{Lab, Outcome};
use crate::fast::{Threads, count_where, set_bits, vectorised};
use crate::geometry::{Coordinates, Offset, Pose};
use loops::LoopDetector;

/// The estimated cost of testing one cell, which decides how many threads to use.
const NANOSECONDS_PER_CANDIDATE: u64 = 15;
/// The number of stretches that a thread takes at a time.
const BATCH: usize = 64;
/// The side of a square of cells whose share of the lookup tables fits in the cache.
const TILE: i32 = 256;

/// The cells to test: every cell on the guard's route except the start.
struct Candidates {
    /// The straight parts of the route, which record where each cell is first visited.
    stretches: Vec<Stretch>,
    /// The number of cells to test.
    count: usize,
    /// How the patrol ends without an extra obstacle.
    outcome: Outcome,
    detector: LoopDetector,
}

impl Candidates {
    #[inline]
    fn new(lab: &Lab) -> Self {
        let detector = LoopDetector::new(lab);
        let mut stretches = Vec::new();
        let outcome = Walk::reporting(lab, |stretch| stretches.push(stretch)).outcome;
        // Sort by tile for cache locality: nearby stretches read the same parts of the tables.
        stretches.sort_unstable_by_key(|Stretch { from, .. }| {
            (from.position.row / TILE, from.position.col / TILE)
        });
        Self {
            count: stretches
                .iter()
                .map(|stretch| stretch.first_visits.count_ones() as usize)
                .sum(),
            stretches,
            outcome,
            detector,
        }
    }

    #[inline]
    fn threads(&self) -> Threads {
        Threads::for_job(self.count as u64 * NANOSECONDS_PER_CANDIDATE)
    }

    /// Tests every candidate, and returns one accumulator for each batch of stretches. `record` is
    /// called with the batch's accumulator, the cell, and whether an obstacle there traps the
    /// guard.
    fn test_all<T: Default + Send>(
        &self,
        record: impl Fn(&mut T, Coordinates, bool) + Sync,
    ) -> Vec<T> {
        self.threads()
            .map(self.stretches.len().div_ceil(BATCH), |batch| {
                let rest = &self.stretches[batch * BATCH..];
                vectorised(
                    #[inline(always)]
                    || test_batch(&self.detector, &rest[..rest.len().min(BATCH)], &record),
                )
            })
    }
}

#[inline(always)]
fn test_batch<T: Default, F: Fn(&mut T, Coordinates, bool)>(
    detector: &LoopDetector,
    stretches: &[Stretch],
    record: &F,
) -> T {
    let mut results = T::default();
    for stretch in stretches {
        let Pose { position, heading } = stretch.from.forward();
        let Offset { rows, cols } = heading.offset();
        for steps in set_bits(stretch.first_visits) {
            let at = position.wrapping_add(Offset::new(rows * steps as i32, cols * steps as i32));
            record(&mut results, at, detector.is_trap(at, heading));
        }
    }
    results
}

#[inline]
pub(super) fn count(lab: &Lab) -> usize {
    let candidates = Candidates::new(lab);
    let on_route: usize = candidates
        .test_all(|traps: &mut usize, _, is_trap| *traps += usize::from(is_trap))
        .into_iter()
        .sum();
    match candidates.outcome {
        Outcome::Leaves => on_route,
        Outcome::Loops => {
            // The guard loops already, so every floor cell off its route counts too.
            let floor = count_where(lab.obstacles().as_slice(), |is_obstacle| !is_obstacle);
            on_route + (floor - 1 - candidates.count)
        }
    }
}

#[inline]
pub(super) fn list(lab: &Lab) -> Vec<Coordinates> {
    let candidates = Candidates::new(lab);
    // An obstacle off the route traps the guard exactly when it loops already. Give every floor
    // cell that answer, then correct the cells on the route for which the test disagrees.
    let off_route = candidates.outcome == Outcome::Loops;
    let mut traps = lab
        .obstacles()
        .map(|&is_obstacle| off_route && !is_obstacle);
    traps[lab.start().position] = false;
    let exceptions = candidates.test_all(|exceptions: &mut Vec<_>, at, is_trap| {
        if is_trap != off_route {
            exceptions.push(at);
        }
    });
    for at in exceptions.into_iter().flatten() {
        traps[at] = !off_route;
    }
    traps.find_all(true).collect()
}
