//! A* from one cell to the cheapest of some targets.
//!
//! The queue is fastest when priorities are integers that lie close together, so they are rounded to
//! about the lightest weight near the targets. Cells with the same rounded priority come out in any
//! order. A cell may therefore be expanded before its cost is final, and must be *reopened* when a
//! cheaper path to it is found. The result is still optimal, because the search continues until
//! every rounded priority in the queue exceeds that of the best path.
//!
//! Every path pays for entering its target. That part of the cost is left out of the priorities, so
//! that a very heavy target does not make the search expand every cell that costs less.
//!
//! The search starts again with a more careful [`Method`] when it has a reason to doubt the quick
//! one. It does so at most three times, so the time stays near-linear for any weights.

use alloc::vec::Vec;

use super::flood::Flood;
use super::heuristic::Heuristic;
use super::search::{Occupancy, Rules, Search, UNROUNDED, Visit};
use crate::geometry::Coordinates;
use crate::search::terrain::cost::{Cost, Exact, exponent_of};
use crate::search::terrain::weights::{Step, Weights};
use crate::search::{Diagonals, NoRouteError, Path};

/// A cost must be below this fraction of another to count as cheaper. Smaller differences are
/// floating-point error, from adding the same steps in a different order.
const CHEAPER: f64 = 1.0 - 1e-14;
/// A path whose cost is over the limit by less than this fraction may be within it when its steps
/// are added in another order.
const BORDERLINE: f64 = 1e-12;
/// The flood from the targets takes a turn after this many visits. A short search never starts it.
const VISITS_PER_TURN: usize = 512;

pub(super) enum Outcome {
    /// A cheapest path to a target, or the path to the cell that the caller settles for.
    Found(Path),
    /// The targets cannot be reached, and nor can these cells, which are connected to them.
    Sealed(Vec<Coordinates>),
    Failed(NoRouteError),
}

#[derive(Clone, Copy, PartialEq)]
enum Method {
    /// A* with rounded priorities.
    Rounded,
    /// A* without rounding, for when too many cells were reopened.
    Unrounded,
    /// Dijkstra's algorithm, which finds the least sum in floats. It decides a borderline cost.
    Plain,
    /// Dijkstra's algorithm with [`Exact`] costs, for weights that differ too much for floats.
    Exact,
}

/// Searches from `from`, which may be a wall, to the `targets`. These are open cells other than
/// `from`, and may be entered even if they are occupied.
///
/// With `settles_near`, a search that finds no target leads to the cell that it has seen nearest to
/// that position, and never fails.
#[inline]
pub(super) fn find(
    rules: Rules<'_>,
    is_occupied: Occupancy<'_>,
    from: Coordinates,
    targets: &[Coordinates],
    settles_near: Option<Coordinates>,
) -> Outcome {
    let trip = Trip {
        rules,
        is_occupied,
        from,
        targets,
        settles_near,
    };
    let mut method = Method::Rounded;
    loop {
        let attempt = match method {
            Method::Exact => trip.attempt::<Exact>(method),
            _ => trip.attempt::<f64>(method),
        };
        match attempt {
            Ok(outcome) => return outcome,
            Err(next) => method = next,
        }
    }
}

/// The square of the straight-line distance from the map's cell `at` to any position `to`.
#[inline]
pub(super) fn squared_distance(weights: &Weights, at: Coordinates, to: Coordinates) -> u128 {
    let [rows, cols] = weights.surface.gaps(at, to).map(u128::from);
    rows * rows + cols * cols
}

/// The arguments of [`find`].
struct Trip<'a> {
    rules: Rules<'a>,
    is_occupied: Occupancy<'a>,
    from: Coordinates,
    targets: &'a [Coordinates],
    settles_near: Option<Coordinates>,
}

impl Trip<'_> {
    /// Runs one search to its end, or gives up and returns the method to try next.
    fn attempt<C: Cost>(&self, method: Method) -> Result<Outcome, Method> {
        let Rules {
            weights,
            max_cost,
            max_visits,
        } = self.rules;
        let mut heuristic = Heuristic::new(weights, self.targets);
        let is_guided = matches!(method, Method::Rounded | Method::Unrounded);
        let margin = if is_guided { CHEAPER } else { 1.0 };
        let width = match (method, weights.diagonals) {
            (Method::Rounded, Diagonals::Never) => exponent_of(heuristic.lightest_nearby() as f32),
            (Method::Rounded, _) => exponent_of(heuristic.lightest_nearby() as f32) - 1,
            _ => UNROUNDED,
        };
        let first_estimate = if is_guided {
            heuristic.estimate(self.from)
        } else {
            0.0
        };
        let mut search = Search::new(weights, self.from, C::of(first_estimate), width);

        // The last step pays at least the `toll`, but counts in the priorities as if it paid only
        // the weight that the heuristic expects.
        let toll = self
            .targets
            .iter()
            .fold(f32::MAX, |toll, &at| toll.min(weights.get(at)));
        let discounted = |cost: f64, heuristic: &Heuristic<'_>| {
            cost - f64::from(toll) + heuristic.lightest_nearby()
        };
        let borderline = max_cost * (1.0 + BORDERLINE);
        // No cell with a priority above this leads to a better path. A search that settles for
        // another cell must see all that are within the limit, wherever they lead.
        let mut bound = C::of(match self.settles_near {
            None => discounted(borderline, &heuristic),
            Some(_) => f64::INFINITY,
        });
        let mut best: Option<(Coordinates, Step)> = None;
        let (mut visits, mut reopenings, mut flood) = (0, 0, Flood::default());
        let mut next_turn = if self.settles_near.is_some() {
            1
        } else {
            VISITS_PER_TURN
        };
        let mut is_cut_short = false;

        while let Some(visit @ Visit { at, cost, .. }) = search.next() {
            if search.frontier.is_past(bound) {
                break;
            }
            let is_hopeless = best.is_some()
                && cost
                    + C::of(if is_guided {
                        heuristic.estimate(at)
                    } else {
                        0.0
                    })
                    >= bound.with_margin(margin);
            if is_hopeless || cost.value() > max_cost {
                continue;
            }
            if method != Method::Exact && search.is_blurred(cost.value() + first_estimate) {
                return Err(Method::Exact);
            }
            if search.pages.marks[visit.slot].is_visited {
                // Reopening wastes work, so give up if it happens to more than one cell in eight.
                reopenings += 1;
                if reopenings > 8 + visits / 8 {
                    return Err(if method == Method::Rounded {
                        Method::Unrounded
                    } else {
                        Method::Exact
                    });
                }
            } else if visits == max_visits {
                best = best.filter(|_| self.settles_near.is_some());
                break;
            } else {
                visits += 1;
            }

            if heuristic.distance(at) < 1.5 {
                for step in weights
                    .steps(at)
                    .into_iter()
                    .filter(|step| self.targets.contains(&step.to))
                {
                    let total = (cost + C::of(step.cost)).value();
                    let priority = cost + C::of(discounted(step.cost, &heuristic));
                    if total > max_cost && total <= borderline && is_guided {
                        return Err(Method::Plain);
                    } else if total > max_cost {
                        is_cut_short = true;
                    } else if best.is_none() || priority < bound {
                        (best, bound) = (Some((at, step)), priority);
                    }
                }
            }
            let estimate = |at| {
                C::of(if is_guided {
                    heuristic.estimate(at)
                } else {
                    0.0
                })
            };
            search.expand(visit, self.is_occupied, margin, estimate);

            if visits == next_turn && best.is_none() {
                next_turn += VISITS_PER_TURN;
                if flood.runs_dry(
                    &mut search,
                    self.is_occupied,
                    self.targets,
                    VISITS_PER_TURN / 4,
                ) {
                    return Ok(Outcome::Sealed(flood.cells));
                }
            }
        }
        Ok(match best {
            Some((at, last)) => Outcome::Found(search.path_to(at, Some(last))),
            None => self.without_a_target(&search, is_cut_short),
        })
    }

    /// The outcome of a search that has ended with no path. It `is_cut_short` if it met a target
    /// beyond the cost limit.
    fn without_a_target<C: Cost>(&self, search: &Search<'_, C>, is_cut_short: bool) -> Outcome {
        let pages = &search.pages;
        let mut seen = (0..pages.costs.len()).filter(|&slot| pages.is_seen(slot));
        let Some(to) = self.settles_near else {
            let has_more = is_cut_short || seen.any(|slot| !pages.marks[slot].is_expanded);
            return Outcome::Failed(if has_more {
                NoRouteError::OverBudget
            } else {
                NoRouteError::Unreachable
            });
        };
        let rank = |at, cost: C| (squared_distance(search.weights, at, to), cost);
        let mut nearest = (rank(self.from, C::of(0.0)), self.from);
        for slot in seen.filter(|&slot| pages.costs[slot].value() <= self.rules.max_cost) {
            let at = pages.position(slot);
            if rank(at, pages.costs[slot]) < nearest.0 {
                nearest = (rank(at, pages.costs[slot]), at);
            }
        }
        Outcome::Found(search.path_to(nearest.1, None))
    }
}
