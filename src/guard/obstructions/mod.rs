//! Trying an obstacle on every cell of the guard's route.
//!
//! The plain way puts an obstacle on each floor cell in turn, and walks the patrol again. There are
//! three shortcuts:
//!
//! 1. An obstacle changes nothing until the guard first steps there. So each cell of the route is
//!    tried once, with the heading of that first visit, and no other cell is.
//! 2. A guard goes straight from turn to turn, so the lab is a small graph of [turns].
//! 3. A new obstacle changes that graph only where walks cross it. Numbered as a [forest], the
//!    graph tells at once whether a walk [returns] to the obstacle, and on which side.
//!
//! # A worked lab
//!
//! ```text
//! . # . . .     The guard starts at ^, turns at a and at b, and leaves at the bottom.
//! . a . b #     Would an obstacle at X trap it?
//! # ^ . . .
//! . . . X .
//! ```
//!
//! - **[Keys](keys).** Facing right, row 1 has the keys 25 to 29, so a is 26 and b is 28.
//! - **Stops.** Key 28 faces an obstacle, so it is a stop. The first stop from 26 on is 28: the
//!   guard that turns at a next turns at b. Likewise, facing left in row 2 it stops at ^.
//! - **Forest.** An *entry* is the pose just after a turn. The three that matter here are ^ facing
//!   up, a facing right and b facing down. Each leads to the next: ^ → a → b → exit. Counted from the
//!   exit, b comes first, then a, then ^. So the walks through b are those from one range of numbers,
//!   which holds all three.
//! - **Verdict.** The guard hits X facing down, turns to walk along row 2, and enters at ^. The last
//!   entry above X is b, and the number of ^ is in the range of b. So the guard hits X facing down
//!   again, which is a loop.

mod forest;
mod keys;
mod returns;
#[cfg(test)]
mod tests;
mod turns;

use alloc::vec::Vec;

use super::walk::{Stretch, Walk};
use super::{Lab, Outcome};
use crate::fast::{Threads, count_equal, set_bits, vectorised};
use crate::geometry::{Coordinates, Pose};
use returns::Returns;

const NANOSECONDS_PER_CANDIDATE: u64 = 15;
/// The stretches that one thread takes at a time.
const BATCH: usize = 64;
/// The side of a piece of the map whose tables stay in the cache.
const TILE: i32 = 256;

/// The guard's first visits, other than the start, and the means to judge them.
struct Candidates {
    stretches: Vec<Stretch>,
    count: usize,
    outcome: Outcome,
    returns: Returns,
}

impl Candidates {
    fn new(lab: &Lab) -> Self {
        let returns = Returns::new(lab);
        let mut stretches = Vec::new();
        let outcome = Walk::new(lab, |stretch| stretches.push(stretch)).outcome;
        // Stretches that lie side by side look up the same parts of the tables.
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
            returns,
        }
    }

    fn threads(&self) -> Threads {
        Threads::for_job(self.count as u64 * NANOSECONDS_PER_CANDIDATE)
    }

    /// Folds each batch's verdicts, a cell and whether an obstacle there is a trap, into a `T`.
    fn judge<T: Default + Send>(&self, note: impl Fn(&mut T, Coordinates, bool) + Sync) -> Vec<T> {
        self.threads()
            .map(self.stretches.len().div_ceil(BATCH), |batch| {
                let rest = &self.stretches[batch * BATCH..];
                vectorised(
                    #[inline(always)]
                    || judge_batch(&self.returns, &rest[..rest.len().min(BATCH)], &note),
                )
            })
    }
}

#[inline(always)]
fn judge_batch<T: Default, F: Fn(&mut T, Coordinates, bool)>(
    returns: &Returns,
    stretches: &[Stretch],
    note: &F,
) -> T {
    let mut notes = T::default();
    for stretch in stretches {
        let Pose { position, heading } = stretch.from.forward();
        for steps in set_bits(stretch.first_visits) {
            let at = position + heading.offset() * steps as i32;
            note(&mut notes, at, returns.is_trap(at, heading));
        }
    }
    notes
}

pub(super) fn count(lab: &Lab) -> usize {
    let candidates = Candidates::new(lab);
    let on_route: usize = candidates
        .judge(|traps: &mut usize, _, is_trap| *traps += usize::from(is_trap))
        .into_iter()
        .sum();
    match candidates.outcome {
        Outcome::Leaves => on_route,
        Outcome::Loops => {
            let floor = count_equal(lab.obstacles().as_slice(), false);
            on_route + (floor - 1 - candidates.count)
        }
    }
}

pub(super) fn list(lab: &Lab) -> Vec<Coordinates> {
    let candidates = Candidates::new(lab);
    // Every floor cell starts with the verdict for those off the route.
    let off_route = candidates.outcome == Outcome::Loops;
    let mut traps = lab
        .obstacles()
        .map(|&is_obstacle| off_route && !is_obstacle);
    traps[lab.start().position] = false;
    let exceptions = candidates.judge(|exceptions: &mut Vec<_>, at, is_trap| {
        if is_trap != off_route {
            exceptions.push(at);
        }
    });
    for at in exceptions.into_iter().flatten() {
        traps[at] = !off_route;
    }
    traps.find_all(true).collect()
}
