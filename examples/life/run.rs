//! Runs a pattern with a progress bar, and stops to look at some of its generations.
//!
//! `Life::advance` skips whole cycles, but only those that it finds within one call. A run that is
//! split into many calls must therefore look for a cycle itself.

use gridwalk::automaton::Life;
use indicatif::ProgressBar;

/// The number of generations between two updates of the progress bar, and two checks for a cycle.
const BATCH: u64 = 64;

/// Advances `life` to the last of the `stops`, which are generations in ascending order. It calls
/// `visit` with the index of each stop and the pattern there, though not always in that order.
///
/// It finds a cycle with Brent's algorithm: it compares the pattern with a snapshot, which it
/// renews after each power of two of batches.
pub fn with_stops(
    life: &mut Life,
    stops: &[u64],
    progress: &ProgressBar,
    mut visit: impl FnMut(usize, &Life),
) {
    let (mut now, mut snapshot, mut snapshot_taken) = (0, life.clone(), 0);
    for (index, &stop) in stops.iter().enumerate() {
        while now < stop {
            let count = (BATCH - now % BATCH).min(stop - now);
            life.advance(count);
            progress.inc(count);
            now += count;
            if *life == snapshot {
                let period = now - snapshot_taken;
                let phases = stops[index..].iter().map(|stop| (stop - now) % period);
                go_round_once(life, phases.zip(index..).collect(), visit);
                progress.inc(stops[stops.len() - 1] - now);
                return;
            }
            if now >= BATCH && now.is_power_of_two() {
                (snapshot, snapshot_taken) = (life.clone(), now);
            }
        }
        visit(index, life);
    }
}

/// Visits the remaining `stops` in one lap of a cycle, and leaves `life` as it is at the last one.
/// Each is given as the number of generations into the lap, and its index.
fn go_round_once(
    life: &mut Life,
    mut stops: Vec<(u64, usize)>,
    mut visit: impl FnMut(usize, &Life),
) {
    let last = stops.last().copied();
    stops.sort_unstable();
    let (mut runner, mut now) = (life.clone(), 0);
    for (phase, index) in stops {
        runner.advance(phase - now);
        now = phase;
        visit(index, &runner);
        if Some((phase, index)) == last {
            life.clone_from(&runner);
        }
    }
}
