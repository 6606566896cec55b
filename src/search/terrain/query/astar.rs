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
use super::occupancy::Occupancy;
use super::pages::Progress;
use super::search::{Rules, Search, Visit};
use crate::geometry::Coordinates;
use crate::search::terrain::cost::{BLURRED, Cost, Exact, exponent_of, power_of_two};
use crate::search::terrain::weights::{Step, Weights};
use crate::search::{Diagonals, NoRouteError, Path};

/// A cost must be below this fraction of another to count as cheaper. Smaller differences are
/// floating-point error, from adding the same steps in a different order.
const CHEAPER: f64 = 1.0 - 1e-14;
/// A path that costs less than this times the limit may be within the limit when its steps are added
/// in another order.
const BORDERLINE: f64 = 1.0 + 1e-12;
/// A width of buckets so small that the queue keeps the exact order of its priorities.
const UNROUNDED: i32 = -300;
/// The flood from the targets takes a turn after this many visits. A short search never starts it.
pub(super) const VISITS_PER_TURN: usize = 512;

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

/// What to search for: a start, its targets, and the rules on the way.
#[derive(Clone, Copy)]
pub(super) struct Trip<'a> {
    pub(super) rules: Rules<'a>,
    pub(super) occupied: Occupancy<'a>,
    /// The start, which may be a wall.
    pub(super) from: Coordinates,
    /// Open cells other than the start, which may be entered even if they are occupied. There may be
    /// none only if the trip `settles_near` some position, and it then heads for that.
    pub(super) targets: &'a [Coordinates],
    /// With this, a search that finds no target leads to the cell that it has seen nearest to this
    /// position, and never fails.
    pub(super) settles_near: Option<Coordinates>,
}

impl Trip<'_> {
    /// Tries the methods, from the quickest on, until one gives an outcome.
    #[inline]
    pub(super) fn search(self) -> Outcome {
        let aim = self
            .settles_near
            .map(|to| self.rules.weights.surface.nearest_cell(to));
        let aims = if self.targets.is_empty() {
            aim.as_slice()
        } else {
            self.targets
        };
        let mut method = Method::Rounded;
        loop {
            let attempt = match method {
                Method::Exact => Attempt::<Exact>::new(&self, aims, method).run(),
                _ => Attempt::<f64>::new(&self, aims, method).run(),
            };
            match attempt {
                Ok(outcome) => return outcome,
                Err(next) => method = next,
            }
        }
    }
}

/// The square of the straight-line distance from the map's cell `at` to any position `to`.
#[inline]
pub(super) fn squared_distance(weights: &Weights, at: Coordinates, to: Coordinates) -> u128 {
    let [rows, cols] = weights.surface.gaps(at, to).map(u128::from);
    rows * rows + cols * cols
}

/// One search for a [`Trip`], by one [`Method`].
struct Attempt<'a, C: Cost> {
    trip: &'a Trip<'a>,
    method: Method,
    search: Search<'a, C>,
    /// This is `None` for Dijkstra's algorithm.
    heuristic: Option<Heuristic<'a>>,
    /// The lightest weight of a target, which every path pays.
    toll: f64,
    /// The weight that the heuristic assumes for the last step. The priorities count this in place
    /// of the toll, so that the heuristic stays a lower bound.
    token_toll: f64,
    /// No cell with a priority above this leads to a better path.
    bound: C,
    /// The last cell but one of the best path so far, and the step from there to a target.
    best: Option<(Coordinates, Step)>,
    /// Whether a target has been met beyond the cost limit.
    is_cut_short: bool,
}

impl<'a, C: Cost> Attempt<'a, C> {
    /// Sets up a search whose heuristic measures the distance to `aims`. These are the trip's
    /// targets, or the cell that it heads for if it has none.
    fn new(trip: &'a Trip<'a>, aims: &'a [Coordinates], method: Method) -> Self {
        let (weights, targets) = (trip.rules.weights, trip.targets);
        let is_guided = matches!(method, Method::Rounded | Method::Unrounded);
        let mut heuristic = is_guided.then(|| Heuristic::new(weights, aims));
        let token_toll = heuristic
            .as_ref()
            .map_or(0.0, |heuristic| heuristic.lightest_nearby);
        let width = match method {
            Method::Rounded => {
                exponent_of(token_toll as f32) - i32::from(weights.diagonals != Diagonals::Never)
            }
            Method::Unrounded => UNROUNDED,
            // Without a heuristic, no cell can lower the cost of another in a bucket of this width.
            Method::Plain | Method::Exact => weights.extremes.lightest_exponent(0),
        };
        let mut search = Search::new(
            weights,
            trip.from,
            estimate(&mut heuristic, trip.from),
            width,
        );
        for &target in targets {
            let (target_slot, index) = (search.pages.slot(target), weights.index(target));
            for &beside in weights
                .neighbours_of(target, index)
                .iter()
                .filter(|&&index| index < weights.grid.size().area())
            {
                let slot = search
                    .pages
                    .slot_near(weights.position(beside), target, target_slot);
                search.pages.marks[slot].is_beside_target = true;
            }
        }
        let toll = targets
            .iter()
            .fold(f32::MAX, |toll, &at| toll.min(weights.get(at)))
            .into();
        // A search that settles for another cell must see all those within the limit.
        let bound = C::of(match trip.settles_near {
            None => trip.rules.max_cost * BORDERLINE - toll + token_toll,
            Some(_) => f64::INFINITY,
        });
        Self {
            trip,
            method,
            search,
            heuristic,
            toll,
            token_toll,
            bound,
            best: None,
            is_cut_short: false,
        }
    }

    /// Runs the search to its end, or gives up and returns the method to try next.
    fn run(&mut self) -> Result<Outcome, Method> {
        let Trip {
            rules,
            occupied,
            from,
            targets,
            settles_near,
        } = *self.trip;
        let margin = if self.heuristic.is_some() {
            CHEAPER
        } else {
            1.0
        };
        let first_estimate: f64 = estimate(&mut self.heuristic, from);
        let (mut visits, mut reopenings, mut flood) = (0, 0, Flood::default());
        let mut next_turn = VISITS_PER_TURN;
        let mut is_diving = true;
        loop {
            // While each cell leads to another of the same priority, as on open ground, the search
            // follows them one by one. Otherwise it expands several of a bucket together.
            let search = &mut self.search;
            if is_diving || !search.frontier.has_ties() || search.is_full() {
                let newest = search.frontier.newest_tie();
                search.settle(occupied, |at| estimate(&mut self.heuristic, at));
                is_diving = newest != search.frontier.newest_tie();
                if visits >= next_turn && self.best.is_none() && !targets.is_empty() {
                    next_turn += VISITS_PER_TURN;
                    if flood.runs_dry(search, occupied, targets, VISITS_PER_TURN / 4) {
                        return Ok(Outcome::Sealed(flood.cells));
                    }
                }
            }
            let Some(entry) = search
                .pop()
                .filter(|_| !search.frontier.is_past(self.bound))
            else {
                break;
            };
            let Some(visit @ Visit { slot, at, cost }) = entry else {
                continue;
            };
            let is_hopeless = self.best.is_some()
                && cost + estimate(&mut self.heuristic, at) >= self.bound.with_margin(margin);
            if is_hopeless {
                continue;
            } else if cost.value() > rules.max_cost {
                self.doubt_borderline(cost.value())?;
                continue;
            } else if self.method != Method::Exact
                && search.is_blurred(cost.value() + first_estimate)
            {
                return Err(Method::Exact);
            }

            let marks = search.pages.marks[slot];
            if marks.progress == Progress::Reopened {
                // Reopening wastes work, so give up if it happens to more than one cell in eight.
                reopenings += 1;
                if reopenings > 64 + visits / 8 {
                    return Err(if self.method == Method::Rounded {
                        Method::Unrounded
                    } else {
                        Method::Exact
                    });
                }
            } else if visits == rules.max_visits {
                search.settle(occupied, |_| C::of(0.0));
                self.best = self.best.filter(|_| settles_near.is_some());
                break;
            } else {
                visits += 1;
            }
            search.expand(visit, margin);
            if marks.is_beside_target {
                self.try_last_steps(visit)?;
            }
        }
        Ok(self.outcome())
    }

    /// Tries each step from a cell into a target.
    #[cold]
    fn try_last_steps(&mut self, Visit { at, cost, .. }: Visit<C>) -> Result<(), Method> {
        let Trip { rules, targets, .. } = *self.trip;
        for step in rules
            .weights
            .steps(at)
            .into_iter()
            .filter(|step| targets.contains(&step.to))
        {
            let total = (cost + C::of(step.cost)).value();
            let priority = cost + C::of(step.cost - self.toll + self.token_toll);
            if self.method != Method::Exact && cost.value() > step.cost * power_of_two(BLURRED) {
                return Err(Method::Exact);
            } else if total > rules.max_cost {
                self.doubt_borderline(total)?;
                self.is_cut_short = true;
            } else if self.best.is_none() || priority < self.bound {
                (self.best, self.bound) = (Some((at, step)), priority);
            }
        }
        Ok(())
    }

    /// Gives up if a `cost` that is over the limit may be so only through rounding.
    fn doubt_borderline(&self, cost: f64) -> Result<(), Method> {
        let Rules {
            weights, max_cost, ..
        } = self.trip.rules;
        // On such a map, the limit may be the cost of a path that was added up exactly.
        let is_extreme = || cost > power_of_two(weights.extremes.lightest_exponent(0) + BLURRED);
        match self.method {
            _ if cost > max_cost * BORDERLINE => Ok(()),
            Method::Rounded | Method::Unrounded => Err(Method::Plain),
            Method::Plain if is_extreme() => Err(Method::Exact),
            Method::Plain | Method::Exact => Ok(()),
        }
    }

    fn outcome(&self) -> Outcome {
        let (rules, from, pages) = (self.trip.rules, self.trip.from, &self.search.pages);
        if let Some((at, last)) = self.best {
            return Outcome::Found(self.search.path_to(at, Some(last)));
        }
        let mut seen = (0..pages.costs.len()).filter(|&slot| pages.is_seen(slot));
        let Some(to) = self.trip.settles_near else {
            return match self.is_cut_short || seen.any(|slot| !pages.is_expanded(slot)) {
                true => Outcome::Failed(NoRouteError::OverBudget),
                false => Outcome::Failed(NoRouteError::Unreachable),
            };
        };
        let rank = |at, cost: C| (squared_distance(rules.weights, at, to), cost);
        let mut nearest = (rank(from, C::of(0.0)), from);
        for Visit { at, cost, .. } in seen.map(|slot| self.search.visit(slot)) {
            if cost.value() <= rules.max_cost && rank(at, cost) < nearest.0 {
                nearest = (rank(at, cost), at);
            }
        }
        Outcome::Found(self.search.path_to(nearest.1, None))
    }
}

/// The heuristic's estimate for `at`, or 0 if there is no heuristic.
#[inline(always)]
fn estimate<C: Cost>(heuristic: &mut Option<Heuristic<'_>>, at: Coordinates) -> C {
    C::of(
        heuristic
            .as_mut()
            .map_or(0.0, |heuristic| heuristic.estimate(at)),
    )
}
