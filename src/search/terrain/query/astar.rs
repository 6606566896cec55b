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
//! one. It does so at most twice, so the time stays near-linear for any weights.

use alloc::vec::Vec;

use super::flood::{Flood, VISITS_PER_TURN};
use super::heuristic::Heuristic;
use super::occupancy::IsOccupied;
use super::pages::Progress;
use super::search::{Rules, Search};
use crate::geometry::Coordinates;
use crate::search::terrain::cost::{Cost, Exact, exponent_of, float_limit};
use crate::search::terrain::weights::Step;
use crate::search::{Diagonals, Path};

/// A cost must be below this fraction of another to count as cheaper. Smaller differences are
/// floating-point error, from adding the same steps in a different order.
const CHEAPER: f64 = 1.0 - 1e-14;
/// A path that costs less than this times the limit may be within the limit when its steps are added
/// in another order.
const BORDERLINE: f64 = 1.0 + 1e-9;
/// A width of buckets so small that the queue keeps the exact order of its priorities.
const UNROUNDED: i32 = -300;

pub(super) enum Outcome {
    /// A cheapest path to a target, or the path to the cell that the caller settles for.
    Found(Path),
    /// No target can be reached. Nor can these cells, which are known to be connected to them.
    Unreachable(Vec<Coordinates>),
    OverBudget,
}

#[derive(Clone, Copy, PartialEq)]
enum Method {
    /// A* with rounded priorities.
    Rounded,
    /// A* without rounding, for when too many cells were reopened.
    Unrounded,
    /// Dijkstra's algorithm, which finds the very least sum of steps. It decides a borderline cost,
    /// and uses [`Exact`] costs unless the limit is low enough for floats.
    Dijkstra,
}

/// What to search for: a start, its targets, and the rules on the way.
#[derive(Clone, Copy)]
pub(super) struct Trip<'a> {
    pub(super) rules: Rules<'a>,
    pub(super) is_occupied: IsOccupied<'a>,
    /// The start, which may be a wall.
    pub(super) from: Coordinates,
    /// Cells other than the start that are neither walls nor occupied. There may be none only if
    /// the trip `settles_near` some position, and it then heads for that.
    pub(super) targets: &'a [Coordinates],
    /// With this, a search that ends without a target leads to the cell that it has seen nearest to
    /// this position. It gives no path only if the flood shows that the targets are sealed off.
    pub(super) settles_near: Option<Coordinates>,
}

impl Trip<'_> {
    /// Tries the methods, from the quickest on, until one gives an outcome.
    #[inline]
    pub(super) fn search(mut self) -> Outcome {
        let weights = self.rules.weights;
        let aim = self.settles_near.map(|to| weights.surface.nearest_cell(to));
        let aims = if self.targets.is_empty() {
            aim.as_slice()
        } else {
            self.targets
        };
        let (max_cost, mut method) = (self.rules.max_cost, Method::Rounded);
        loop {
            // A* is given a little more than the limit, because its sums may be a little too high.
            let is_dijkstra = method == Method::Dijkstra;
            self.rules.max_cost = max_cost * if is_dijkstra { 1.0 } else { BORDERLINE };
            let attempt = if is_dijkstra && max_cost > weights.float_limit() {
                Attempt::<Exact>::new(self, aims, method).run()
            } else {
                Attempt::<f64>::new(self, aims, method).run()
            };
            method = match attempt {
                Ok(Outcome::Found(path)) if !is_dijkstra && path.cost() > max_cost => {
                    Method::Dijkstra
                }
                Ok(outcome) => return outcome,
                Err(next) => next,
            };
        }
    }
}

/// One search for a [`Trip`], by one [`Method`].
struct Attempt<'a, C: Cost> {
    trip: Trip<'a>,
    method: Method,
    search: Search<'a, C>,
    heuristic: Heuristic<'a>,
    /// The lightest weight of a target, which every path pays. The priorities count the lighter
    /// weight that the heuristic assumes for the last step in its place.
    toll: f32,
    /// No cell with a priority above this leads to a better path.
    bound: C,
    /// The last cell but one of the best path so far, and the step from there to a target.
    best: Option<(Coordinates, Step)>,
}

impl<'a, C: Cost> Attempt<'a, C> {
    /// Sets up a search whose heuristic measures the distance to `aims`. These are the trip's
    /// targets, or the cell that it heads for if it has none.
    fn new(trip: Trip<'a>, aims: &'a [Coordinates], method: Method) -> Self {
        let weights = trip.rules.weights;
        let mut heuristic = Heuristic::new(weights, aims, method != Method::Dijkstra);
        let has_diagonals = weights.diagonals != Diagonals::Never;
        let width = match method {
            Method::Rounded => exponent_of(heuristic.last_weight as f32) - i32::from(has_diagonals),
            Method::Unrounded => UNROUNDED,
            // Without a heuristic, no cell can lower the cost of another in a bucket of this width.
            Method::Dijkstra => exponent_of(weights.extremes.lightest(0)),
        };
        let tolls = trip.targets.iter().map(|&at| weights.get(at));
        let toll = tolls.fold(f32::MAX, f32::min);
        // A search that settles for another cell must see all those within the limit.
        let bound = match trip.settles_near {
            None => trip.rules.max_cost * BORDERLINE - f64::from(toll) + heuristic.last_weight,
            Some(_) => f64::INFINITY,
        };
        let priority = C::of(heuristic.estimate(trip.from));
        Self {
            trip,
            method,
            search: Search::new(weights, trip.from, priority, width),
            heuristic,
            toll,
            bound: C::of(bound),
            best: None,
        }
    }

    /// Runs the search to its end, or gives up and returns the method to try next.
    fn run(&mut self) -> Result<Outcome, Method> {
        let (trip, rules) = (self.trip, self.trip.rules);
        let is_guided = self.method != Method::Dijkstra;
        let margin = if is_guided { CHEAPER } else { 1.0 };
        let (mut visits, mut reopenings, mut lightest) = (0, 0, self.toll);
        let (mut flood, mut next_turn, mut is_diving) = (Flood::default(), VISITS_PER_TURN, true);
        loop {
            // While each cell leads to another of the same priority, as on open ground, the search
            // follows them one by one. Otherwise it expands several of a bucket together.
            let (search, heuristic) = (&mut self.search, &mut self.heuristic);
            if is_diving || !search.frontier.has_ties() || search.is_full() {
                let newest = search.frontier.newest_tie();
                search.settle(trip.is_occupied, |at| heuristic.estimate(at));
                is_diving = newest != search.frontier.newest_tie();
                if visits >= next_turn && self.best.is_none() && !trip.targets.is_empty() {
                    next_turn += VISITS_PER_TURN;
                    if flood.runs_dry(search, trip.is_occupied, trip.targets) {
                        return Ok(Outcome::Unreachable(flood.cells));
                    }
                }
            }
            let slot = match search.frontier.pop() {
                Some(slot) if !search.frontier.is_past(self.bound) => slot,
                _ => return Ok(self.outcome()),
            };
            let (at, cost) = (search.pages.position(slot), search.pages.costs[slot]);
            let mut is_hopeless =
                || cost + C::of(heuristic.estimate(at)) >= self.bound.with_margin(margin);
            if search.pages.is_expanded(slot)
                || cost.value() > rules.max_cost
                || (self.best.is_some() && is_hopeless())
            {
                continue;
            }

            // Give up on floats if they would lose most of a step into a cell on the way.
            lightest = lightest.min(rules.weights.get(at));
            if is_guided && cost.value() > float_limit(lightest) {
                return Err(Method::Dijkstra);
            } else if search.pages.marks[slot].progress == Progress::Reopened {
                // Reopening wastes work, so give up if it happens to more than one cell in eight.
                reopenings += 1;
                match (reopenings > 64 + visits / 8, self.method) {
                    (true, Method::Rounded) => return Err(Method::Unrounded),
                    (true, Method::Unrounded) => return Err(Method::Dijkstra),
                    _ => {}
                }
            } else if visits == rules.max_visits {
                search.settle(trip.is_occupied, |_| 0.0);
                self.best = self.best.filter(|_| trip.settles_near.is_some());
                return Ok(self.outcome());
            } else {
                visits += 1;
            }
            search.expand(slot, at, |new, old| new < old.with_margin(margin));
            // Only a cell beside a target is this close to one.
            if heuristic.distance(at) < 2.0 {
                self.try_last_steps(at, cost);
            }
        }
    }

    /// Tries each step into a target from the cell `at`, which has this `cost`.
    #[cold]
    fn try_last_steps(&mut self, at: Coordinates, cost: C) {
        let Trip { rules, targets, .. } = self.trip;
        let steps = rules.weights.steps(at).into_iter();
        for step in steps.filter(|step| targets.contains(&step.to)) {
            let is_within = (cost + C::of(step.cost)).value() <= rules.max_cost;
            let rest = step.cost - f64::from(self.toll) + self.heuristic.last_weight;
            let priority = cost + C::of(rest);
            if is_within && (self.best.is_none() || priority < self.bound) {
                (self.best, self.bound) = (Some((at, step)), priority);
            }
        }
    }

    fn outcome(&self) -> Outcome {
        let (rules, search, pages) = (self.trip.rules, &self.search, &self.search.pages);
        let mut seen = (0..pages.costs.len()).filter(|&slot| pages.is_seen(slot));
        if let Some((at, last)) = self.best {
            Outcome::Found(search.path_to(at, Some(last)))
        } else if let Some(to) = self.trip.settles_near {
            let rank = |(at, cost)| (rules.weights.squared_distance(at, to), cost);
            let mut nearest = (pages.start, C::of(0.0));
            for cell in seen.map(|slot| (pages.position(slot), pages.costs[slot])) {
                if cell.1.value() <= rules.max_cost && rank(cell) < rank(nearest) {
                    nearest = cell;
                }
            }
            Outcome::Found(search.path_to(nearest.0, None))
        } else if seen.all(|slot| pages.is_expanded(slot)) {
            Outcome::Unreachable(Vec::new())
        } else {
            Outcome::OverBudget
        }
    }
}
