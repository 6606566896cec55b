//! A generator of weighted maps, and an oracle for `Terrain` and `FlowField` that relaxes every
//! step until no cost changes.

use std::f64::consts::SQRT_2;

use gridwalk::search::{Diagonals, Path, Terrain};
use gridwalk::{Coordinates, Direction8, Grid, Rect, Surface};
use proptest::prelude::*;
use proptest::sample::select;

use super::maps::Random;
use super::surfaces::{moved, surface};

pub const WALL: f32 = f32::INFINITY;

/// A weighted map, with the rules for moving on it.
#[derive(Clone, Debug)]
pub struct Map {
    pub surface: Surface,
    pub diagonals: Diagonals,
    pub weights: Grid<f32>,
    /// Selects the kind of weights, and seeds the random choices that a test makes.
    pub seed: u64,
}

pub fn map() -> impl Strategy<Value = Map> {
    let diagonals = select(&[
        Diagonals::Never,
        Diagonals::WithoutCuttingCorners,
        Diagonals::CuttingCorners,
    ]);
    (
        prop_oneof![3 => surface(9), 2 => surface(26)],
        diagonals,
        any::<u64>(),
    )
        .prop_map(|(surface, diagonals, seed)| {
            let mut random = Random(seed);
            let weights = Grid::from_fn(surface.size(), |_| weight(seed, &mut random));
            Map {
                surface,
                diagonals,
                weights,
                seed,
            }
        })
}

/// A wall or a random weight. Depending on `kind`, the weights are all equal, whole numbers, nearly
/// equal, fractional, mostly 1, or so far apart that adding a small one to a large one changes
/// nothing.
pub fn weight(kind: u64, random: &mut Random) -> f32 {
    match kind % 6 {
        _ if random.below(6) as u64 <= kind / 6 % 3 / 2 => WALL,
        0 => 1.0,
        1 => 1.0 + random.below(9) as f32,
        2 => 1.0 + random.below(1000) as f32 / 20_000.0,
        3 => 0.1 + random.below(100_000) as f32 / 777.0,
        4 => [1.0, 1.0, 1.0, 1.0, 1.0, 0.5, 3.0][random.below(7)],
        _ => [1e-40, 1e-6, 1e-6, 1.0, 1e20, f32::MAX][random.below(6)],
    }
}

impl Map {
    /// A map that does not wrap. In `rows`, `/` parts the rows, `.` weighs 1, a digit weighs that
    /// much, and `#` is a wall.
    pub fn drawn(rows: &str, diagonals: Diagonals) -> Self {
        let weight = |symbol: char| match symbol {
            '#' => Some(WALL),
            '.' => Some(1.0),
            _ => Some(symbol.to_digit(10)? as f32),
        };
        Self::of(
            Grid::parse_with(&rows.replace('/', "\n"), weight).unwrap(),
            diagonals,
        )
    }

    /// A map that does not wrap.
    pub fn of(weights: Grid<f32>, diagonals: Diagonals) -> Self {
        Self {
            surface: weights.size().into(),
            diagonals,
            weights,
            seed: 0,
        }
    }

    pub fn terrain(&self) -> Terrain {
        Terrain::new(self.weights.clone(), self.diagonals)
            .unwrap()
            .with_wrapping(self.surface.wrapping())
    }

    /// Picks a random cell of the map, or sometimes one just outside it.
    pub fn cell(&self, random: &mut Random) -> Coordinates {
        let size = self.surface.size();
        size.position_of(random.below(size.area() + 1))
            .unwrap_or(Coordinates::new(-1, 0))
    }

    pub fn is_open(&self, at: Coordinates) -> bool {
        self.weights.get(at).is_some_and(|&weight| weight != WALL)
    }

    /// Each legal step from `at`, with its cost. On a tiny torus, several may lead to one cell.
    pub fn steps(&self, at: Coordinates) -> impl Iterator<Item = (Coordinates, f64)> {
        let open = move |way| moved(self.surface, at, way).filter(|&to| self.weights[to] != WALL);
        Direction8::ALL.into_iter().filter_map(move |way| {
            let open_beside = [way.turn_left(), way.turn_right()]
                .into_iter()
                .filter_map(open)
                .count();
            let is_legal = match self.diagonals {
                _ if !way.is_diagonal() => true,
                Diagonals::Never => false,
                Diagonals::WithoutCuttingCorners => open_beside == 2,
                _ => open_beside > 0,
            };
            let to = open(way).filter(|_| is_legal)?;
            Some((
                to,
                f64::from(self.weights[to]) * if way.is_diagonal() { SQRT_2 } else { 1.0 },
            ))
        })
    }

    /// The cost of the cheapest legal step between two cells.
    pub fn step_cost(&self, from: Coordinates, to: Coordinates) -> Option<f64> {
        let steps = self.steps(from).filter(|step| step.0 == to);
        steps.map(|step| step.1).reduce(f64::min)
    }

    /// The cost from each cell to the nearest of `goals`, which have costs of their own.
    pub fn costs_to(&self, goals: &[(Coordinates, f64)]) -> Grid<f64> {
        let mut costs = self.weights.map(|_| f64::INFINITY);
        for &(at, cost) in goals.iter().filter(|goal| self.is_open(goal.0)) {
            costs[at] = costs[at].min(cost);
        }
        let edges = costs.positions().filter(|&at| self.is_open(at));
        let edges = edges.flat_map(|at| self.steps(at).map(move |(to, cost)| (to, at, cost)));
        relax(costs, edges.collect())
    }

    /// The cost of getting to each cell from `start`, which may be a wall, without entering an
    /// occupied cell.
    pub fn costs_from(
        &self,
        start: Coordinates,
        is_occupied: impl Fn(Coordinates) -> bool,
    ) -> Grid<f64> {
        let costs = self
            .weights
            .map_with_position(|at, _| if at == start { 0.0 } else { f64::INFINITY });
        let edges = costs
            .positions()
            .flat_map(|at| self.steps(at).map(move |(to, cost)| (at, to, cost)));
        relax(costs, edges.filter(|edge| !is_occupied(edge.1)).collect())
    }

    /// What `path` costs on this map. Each of its steps must be legal.
    pub fn cost_of(&self, path: &Path) -> f64 {
        let cells = Vec::from_iter(path.cells());
        cells
            .windows(2)
            .map(|pair| self.step_cost(pair[0], pair[1]).unwrap())
            .sum()
    }

    /// Checks that each step is legal, and that the costs add up to `expected`.
    pub fn assert_follows(&self, path: &Path, expected: f64) {
        for found in [path.cost(), self.cost_of(path)] {
            assert!(is_close(found, expected), "{found} {expected}");
        }
    }

    /// Whether the weights differ so much that the library may add them up more exactly than the
    /// oracle does.
    pub fn is_extreme(&self) -> bool {
        let open = || {
            self.weights
                .iter()
                .copied()
                .filter(|&weight| weight != WALL)
        };
        let lightest = open().fold(f32::MAX, f32::min);
        lightest < 1e-9 || open().fold(0.0, f32::max) / lightest > 1e9
    }
}

/// The Bellman-Ford algorithm: lowers the cost at the end of each edge until nothing changes.
fn relax(mut costs: Grid<f64>, mut edges: Vec<(Coordinates, Coordinates, f64)>) -> Grid<f64> {
    loop {
        let before = costs.clone();
        for &(from, to, cost) in &edges {
            costs[to] = costs[to].min(costs[from] + cost);
        }
        if costs == before {
            return costs;
        }
        edges.reverse();
    }
}

/// Whether two costs are equal apart from rounding.
pub fn is_close(found: f64, expected: f64) -> bool {
    found == expected || (found - expected).abs() <= 1e-12 * expected.abs().min(found.abs())
}

/// The cost of the line between the centres of two cells: its length within each cell times the
/// weight of that cell.
pub fn line_cost(weights: &Grid<f32>, a: Coordinates, b: Coordinates) -> f64 {
    // The fractions of the line between which it is level with row or column `index`.
    let within = |from: i32, to: i32, index: i32| {
        let [p, q] =
            [-0.5, 0.5].map(|side| (f64::from(index - from) + side) / f64::from(to - from));
        (p.min(q).max(0.0), p.max(q).min(1.0))
    };
    let length = f64::from(b.row - a.row).hypot(f64::from(b.col - a.col));
    let cost = |at: Coordinates| {
        let (rows, cols) = (within(a.row, b.row, at.row), within(a.col, b.col, at.col));
        let share = rows.1.min(cols.1) - rows.0.max(cols.0);
        if share > 0.0 {
            share * length * f64::from(weights[at])
        } else {
            0.0
        }
    };
    touched(a, b).map(cost).sum()
}

/// The cells whose squares are touched by the line between the centres of `a` and `b`.
pub fn touched(a: Coordinates, b: Coordinates) -> impl Iterator<Item = Coordinates> {
    let span = b - a;
    let is_near = move |at: &Coordinates| {
        2 * (span.rows * (at.col - a.col) - span.cols * (at.row - a.row)).abs()
            <= span.manhattan_length() as i32
    };
    Rect::from_corners(a, b).positions().filter(is_near)
}
