//! Tests the queries on a `Terrain` against the Bellman-Ford algorithm.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::f64::consts::SQRT_2;

use gridwalk::search::{Diagonals, NoRouteError, Path, Query, Terrain};
use gridwalk::{Coordinates, Grid, Rect, Size};
use proptest::prelude::*;

use crate::support::cases::Cases;
use crate::support::maps::Random;
use crate::support::strategies::{self, coordinate};
use crate::support::surfaces::shortest_move;
use crate::support::terrain::{Map, WALL, is_close, map};

/// A unit on a map, among others.
#[derive(Clone, Debug)]
struct Scene {
    map: Map,
    from: Coordinates,
    to: Coordinates,
    occupied: BTreeSet<Coordinates>,
    max_cost: f64,
}

fn scene() -> impl Strategy<Value = Scene> {
    (map(), coordinate(), coordinate()).prop_map(|(map, row, col)| {
        let mut random = Random(!map.seed);
        let crowd = map.surface.size().area() * random.below(3) / 4;
        let occupied = BTreeSet::from_iter((0..crowd).map(|_| map.cell(&mut random)));
        let from = map.cell(&mut random);
        let to = if random.below(5) == 0 {
            Coordinates::new(row, col)
        } else {
            map.cell(&mut random)
        };
        let max_cost = [f64::INFINITY, f64::INFINITY, 4.0, 15.0, 100.0][random.below(5)];
        Scene {
            map,
            from,
            to,
            occupied,
            max_cost,
        }
    })
}

impl Scene {
    /// The cost of getting to each cell, where `to` may be entered even if it is occupied.
    fn costs(&self) -> Grid<f64> {
        self.map
            .costs_from(self.from, |at| at != self.to && self.occupied.contains(&at))
    }

    fn is_within(&self, cost: f64) -> bool {
        cost.is_finite() && cost <= self.max_cost
    }

    fn squared_distance(&self, at: Coordinates) -> i128 {
        let (rows, cols) = shortest_move(self.map.surface, at, self.to);
        rows * rows + cols * cols
    }

    /// Checks that `path` starts at `from`, is legal and within the limit, and returns its end.
    fn end_of(&self, path: &Path) -> Coordinates {
        assert_eq!(path.cells().next(), Some(self.from));
        assert!(
            path.cells()
                .skip(1)
                .all(|at| at == self.to || !self.occupied.contains(&at))
        );
        assert!(self.is_within(path.cost()) && is_close(path.cost(), self.map.cost_of(path)));
        path.cells().last().unwrap()
    }

    fn assert_approach_is_nearest(&self) {
        let (terrain, costs) = (self.map.terrain(), self.costs());
        let query = terrain
            .query()
            .avoiding(|at| self.occupied.contains(&at))
            .max_cost(self.max_cost);
        let Some(path) = query.approach(self.from, self.to) else {
            return assert!(!costs.contains(self.from));
        };
        let within = costs.cells().filter(|cell| self.is_within(*cell.1));
        let ranked = within.map(|(at, &cost)| (self.squared_distance(at), cost));
        let (distance, cost) = ranked.min_by(|a, b| a.partial_cmp(b).unwrap()).unwrap();
        assert_eq!(self.squared_distance(self.end_of(&path)), distance);
        self.map.assert_follows(&path, cost);
        assert!(
            query
                .path(self.from, self.to)
                .ok()
                .is_none_or(|direct| direct == path)
        );
    }
}

/// This also shows that a function can take any query without naming a trait.
fn cost_by_exploring<O: Clone>(
    query: Query<'_, O>,
    from: Coordinates,
    to: Coordinates,
) -> Option<f64> {
    Some(query.explore(from).find(|cell| cell.0 == to)?.1)
}

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn a_path_is_cheapest_or_says_why_there_is_none(scene in scene()) {
        let Scene { map, from, to, occupied, max_cost } = &scene;
        let terrain = map.terrain();
        let is_occupied = |at, parity| map.weights[at] > 0.0 && occupied.contains(&at) && at.row % 2 == parity;
        let query = terrain.query().avoiding(|at| is_occupied(at, 0)).avoiding(|at| is_occupied(at, 1));
        let cost = if map.is_open(*from) && map.is_open(*to) { scene.costs()[*to] } else { f64::INFINITY };
        match query.max_cost(*max_cost).path(*from, *to) {
            Ok(path) => {
                prop_assert_eq!(scene.end_of(&path), *to);
                map.assert_follows(&path, cost);
                prop_assert!(query.max_cost(path.cost()).path(*from, *to).is_ok());
                let explored = terrain.query().avoiding(|at| at != *to && occupied.contains(&at));
                let least = cost_by_exploring(explored.max_cost(path.cost()), *from, *to).unwrap();
                prop_assert_eq!(cost_by_exploring(explored, *from, *to), Some(least));
                prop_assert_eq!(cost_by_exploring(explored.max_cost(least.next_down()), *from, *to), None);
                prop_assert_eq!(query.max_cost(least).path(*from, *to).map(|path| path.cost()), Ok(least));
                prop_assert_eq!(query.max_cost(least.next_down()).path(*from, *to), Err(NoRouteError::OverBudget));
            }
            Err(NoRouteError::OverBudget) => prop_assert!(!scene.is_within(cost) && max_cost.is_finite()),
            Err(NoRouteError::Unreachable) => prop_assert!(cost.is_infinite() && map.weights.contains(*from)),
            Err(error) => prop_assert!(error.to_string().contains("outside") && !map.weights.contains(*from)),
        }
    }

    #[test]
    fn an_approach_ends_on_the_nearest_cell_by_the_cheapest_way(scene in scene()) {
        scene.assert_approach_is_nearest();
    }

    #[test]
    fn exploring_yields_each_cell_in_reach_cheapest_first(scene in scene()) {
        let (map, terrain) = (&scene.map, scene.map.terrain());
        let is_occupied = |at| scene.occupied.contains(&at);
        let costs = map.costs_from(scene.from, is_occupied);
        let mut reach = terrain.query().avoiding(is_occupied).max_cost(scene.max_cost).explore(scene.from);
        let mut yielded = Vec::from_iter(reach.by_ref().take(3));
        let has_path = |at| reach.path_to(at).is_some();
        prop_assert_eq!(costs.positions().filter(|&at| has_path(at)).count(), yielded.len());
        yielded.extend(reach.by_ref());

        prop_assert!(yielded.is_sorted_by(|a, b| a.1 <= b.1) && reach.next().is_none());
        let mut cells = Vec::from_iter(yielded.iter().map(|cell| cell.0));
        cells.sort();
        prop_assert_eq!(&cells, &Vec::from_iter(costs.positions().filter(|&at| scene.is_within(costs[at]))));
        for (at, cost) in yielded {
            prop_assert!(cost == costs[at] || (map.is_extreme() && is_close(cost, costs[at])));
            let path = reach.path_to(at).unwrap();
            prop_assert_eq!(scene.end_of(&path), at);
            map.assert_follows(&path, cost);
        }
        prop_assert_eq!(reach.path_to(scene.to).is_some(), cells.contains(&scene.to));
    }

    #[test]
    fn a_limit_on_visits_gives_the_same_answer_or_stops(scene in scene(), limit in 0..40_usize) {
        let (terrain, from, to) = (scene.map.terrain(), scene.from, scene.to);
        let query = terrain.query().avoiding(|at| scene.occupied.contains(&at)).max_cost(scene.max_cost);
        let (limited, in_reach) = (query.max_visits(limit), query.explore(from).count());
        if limited.path(from, to) != query.path(from, to) {
            prop_assert_eq!(limited.path(from, to), Err(NoRouteError::OverBudget));
            prop_assert!(limit < in_reach);
        }
        prop_assert!(limited.explore(from).eq(query.explore(from).take(limit)));
        if let Some(path) = limited.approach(from, to) {
            prop_assert!(scene.squared_distance(scene.end_of(&path)) <= scene.squared_distance(from));
        }
    }
}

#[test]
fn generated_scenes_have_every_kind_of_outcome() {
    let cost = |scene: &Scene| {
        scene
            .costs()
            .get(scene.to)
            .copied()
            .unwrap_or(f64::INFINITY)
    };
    Cases::of(scene())
        .have(15, |scene| {
            scene.is_within(cost(scene)) && scene.from != scene.to
        })
        .have(3, |scene| {
            scene.is_within(cost(scene)) && scene.occupied.contains(&scene.to)
        })
        .have(5, |scene| {
            cost(scene).is_finite() && cost(scene) > scene.max_cost
        })
        .have(5, |scene| {
            cost(scene).is_infinite()
                && scene.map.is_open(scene.from)
                && scene.map.is_open(scene.to)
        })
        .have(5, |scene| scene.map.weights.get(scene.from) == Some(&WALL))
        .have(8, |scene| !scene.map.weights.contains(scene.to));
}

/// These maps are large enough for the flood from the goal to start. The goal is in a room whose
/// outline is walls or units, with or without a gap.
#[test]
fn a_goal_in_a_room_is_found_or_approached() {
    for seed in 0..24 {
        let mut random = Random(seed);
        let diagonals = [
            Diagonals::Never,
            Diagonals::WithoutCuttingCorners,
            Diagonals::CuttingCorners,
        ];
        let weights = Grid::from_fn(Size::new(60, 70), |_| 1.0 + random.below(3) as f32);
        let mut map = Map::of(weights, diagonals[seed as usize % 3]);
        let (from, to) = (Coordinates::new(2, 3), Coordinates::new(40, 50));
        let outline = to
            .positions_within(9)
            .filter(|at| at.manhattan_distance(to) == 9);
        let mut occupied = BTreeSet::from_iter(outline.skip(seed as usize / 3 % 2));
        if seed / 6 % 2 == 0 {
            std::mem::take(&mut occupied)
                .into_iter()
                .for_each(|at| map.weights[at] = WALL);
        }
        occupied.extend((seed >= 12).then_some(to));
        let scene = Scene {
            map,
            from,
            to,
            occupied,
            max_cost: f64::INFINITY,
        };
        scene.assert_approach_is_nearest();
        let terrain = scene.map.terrain();
        let path = terrain
            .query()
            .avoiding(|at| scene.occupied.contains(&at))
            .path(from, to);
        assert_eq!(
            path.err(),
            scene.costs()[to]
                .is_infinite()
                .then_some(NoRouteError::Unreachable)
        );
    }
}

/// A search asks whether a cell is occupied each time that it finds a cheaper way there, which
/// measures its work without a clock.
#[test]
fn a_search_does_not_flood_a_large_map() {
    let (size, at) = (Size::new(400, 400), Coordinates::new);
    let room = Rect::new(at(200, 200), Size::new(9, 9));
    let hall = Rect::new(at(300, 100), Size::new(30, 30));
    let weight = |cell: Coordinates| match cell {
        _ if cell == at(390, 5) => 1e-6,
        _ if cell == at(60, 60) => f32::MAX,
        _ if hall.contains(cell) && !hall.grow(-1).contains(cell) => WALL,
        _ if cell.col > 250 || (room.contains(cell) && !room.grow(-1).contains(cell)) => WALL,
        _ => 1.0,
    };
    let terrain = Terrain::new(
        Grid::from_fn(size, weight),
        Diagonals::WithoutCuttingCorners,
    )
    .unwrap();
    let offers = Cell::new(0);
    let query = terrain
        .query()
        .avoiding(|_| offers.replace(offers.get() + 1) == usize::MAX);
    let (outside, inside) = (at(120, 130), at(204, 203));
    let end = |path: Option<Path>| path.unwrap().cells().last().unwrap();

    assert_eq!(query.path(outside, inside), Err(NoRouteError::Unreachable));
    assert!(offers.take() < 2000);
    assert_eq!(
        query.path(outside, at(315, 115)),
        Err(NoRouteError::Unreachable)
    );
    assert!(offers.take() < 10_000);
    assert_eq!(end(query.approach(outside, inside)), at(204, 199));
    assert!(offers.take() < 6000);
    assert_eq!(end(query.approach(inside, at(204, 399))), at(204, 207));
    assert!(offers.take() < 200);
    assert_eq!(query.path(outside, at(120, 170)).unwrap().cost(), 40.0);
    assert!(offers.take() < 200);
    let too_far = query.max_cost(30.0).path(outside, at(120, 170));
    assert!(too_far == Err(NoRouteError::OverBudget) && offers.take() < 200);
    assert!(query.path(outside, at(60, 60)).is_ok());
    assert!(offers.take() < 1000);
    assert_eq!(
        end(query.max_visits(50).approach(outside, at(120, 240))),
        at(120, 180)
    );
    assert!(offers.take() < 400);
}

#[test]
fn an_approach_goes_round_mud_and_leaves_a_wall() {
    let approach = |rows, diagonals, to| {
        let path = Map::drawn(rows, diagonals)
            .terrain()
            .query()
            .approach(Coordinates::ORIGIN, to)
            .unwrap();
        (path.cells().last().unwrap(), path.cost())
    };
    let (end, cost) = approach(
        "..5.#./....#.",
        Diagonals::WithoutCuttingCorners,
        Coordinates::new(0, 5),
    );
    assert!(end == Coordinates::new(0, 3) && is_close(cost, 1.0 + 2.0 * SQRT_2));
    let (end, cost) = approach("#../.#./..#", Diagonals::Never, Coordinates::new(2, 2));
    assert_eq!(
        (end.manhattan_distance(Coordinates::new(2, 2)), cost),
        (1, 3.0)
    );
}

#[test]
fn no_cost_is_within_a_limit_that_is_negative_or_nan() {
    let (terrain, from) = (
        Map::drawn("...", Diagonals::Never).terrain(),
        Coordinates::ORIGIN,
    );
    for (limit, error) in [
        (-1.0, NoRouteError::OverBudget),
        (f64::NAN, NoRouteError::LimitIsNan),
    ] {
        let query = terrain.query().max_cost(limit);
        for to in [from, Coordinates::new(0, 2)] {
            assert_eq!(query.path(from, to), Err(error));
            assert!(query.approach(from, to).unwrap().cells().eq([from]));
        }
        assert_eq!(query.explore(from).count(), 0);
    }
}

#[test]
fn a_limit_that_nothing_exceeds_is_not_blamed() {
    let terrain = Map::drawn("...#.", Diagonals::Never).terrain();
    let query = terrain.query().max_cost(9.0).max_visits(3);
    let (from, to) = (Coordinates::ORIGIN, Coordinates::new(0, 4));
    assert_eq!(query.path(from, to), Err(NoRouteError::Unreachable));
    assert_eq!(
        query.max_visits(2).path(from, to),
        Err(NoRouteError::OverBudget)
    );
    assert_eq!(
        format!("{query:?}"),
        "Query { max_cost: 9.0, max_visits: 3, .. }"
    );
    assert!(
        format!("{:?}", query.explore(to))
            .starts_with("Reach { from: Coordinates { row: 0, col: 4 }")
    );
}

/// This would not compile if a query or its iterator kept its borrows until it was dropped.
#[test]
fn what_a_query_borrows_can_change_after_its_last_use() {
    let mut terrain = Map::drawn(".../...", Diagonals::Never).terrain();
    let mut units = vec![Coordinates::new(0, 1)];
    let query = terrain.query().avoiding(|at| units.contains(&at));
    let mut reach = query
        .avoiding(|at| at.col == 2)
        .explore(Coordinates::ORIGIN);
    let (furthest, cost) = reach.by_ref().last().unwrap();
    units.push(furthest);
    terrain.set_weight(furthest, WALL).unwrap();
    assert_eq!((furthest, cost), (Coordinates::new(1, 1), 2.0));
}

#[test]
fn a_limit_that_is_exactly_the_cost_of_a_cell_lets_an_approach_reach_it() {
    let map = Map::of(
        Grid::new(Size::new(7, 7), 1.0),
        Diagonals::WithoutCuttingCorners,
    );
    for (_, max_cost) in map.terrain().query().explore(Coordinates::ORIGIN) {
        for to in [Coordinates::new(3, 3), Coordinates::new(6, 4)] {
            let (map, from, occupied) = (map.clone(), Coordinates::ORIGIN, BTreeSet::new());
            Scene {
                map,
                from,
                to,
                occupied,
                max_cost,
            }
            .assert_approach_is_nearest();
        }
    }
}

#[test]
fn an_approach_with_few_visits_heads_for_a_goal_deep_in_rock() {
    let room = Rect::new(Coordinates::new(20, 176), Size::new(24, 24));
    for has_room in [false, true] {
        let walls = Grid::from_fn(Size::new(64, 200), |at| {
            at.col >= 100 && !(has_room && room.contains(at))
        });
        let terrain = Terrain::from_walls(&walls, Diagonals::WithoutCuttingCorners);
        for visits in [150, 1000, 2500, 4000] {
            let path = terrain
                .query()
                .max_visits(visits)
                .approach(Coordinates::new(32, 0), Coordinates::new(32, 199));
            assert_eq!(
                path.unwrap().cells().last(),
                Some(Coordinates::new(32, 99)),
                "{visits}"
            );
        }
    }
}

#[test]
fn many_pockets_do_not_each_get_a_search() {
    let walls = Grid::from_fn(Size::new(100, 100), |at| {
        at.col >= 50 && (at.row + at.col) % 2 == 0
    });
    let (terrain, offers) = (Terrain::from_walls(&walls, Diagonals::Never), Cell::new(0));
    let query = terrain
        .query()
        .avoiding(|_| offers.replace(offers.get() + 1) == usize::MAX);
    let path = query
        .approach(Coordinates::ORIGIN, Coordinates::new(51, 99))
        .unwrap();
    assert_eq!(path.cells().last(), Some(Coordinates::new(51, 50)));
    assert!(offers.get() < 20_000, "{offers:?}");
}

/// The flood from the goal fills its room while the search is still on the other side of the door.
#[test]
fn a_unit_in_a_doorway_does_not_seal_off_its_own_goal() {
    let (door, goal) = (Coordinates::new(20, 35), Coordinates::new(20, 39));
    let weights = Grid::from_fn(Size::new(40, 40), |at| match at.col {
        35 if at != door => WALL,
        36 => 1000.0,
        _ => 1.0,
    });
    let terrain = Terrain::new(weights, Diagonals::Never).unwrap();
    let path = terrain.query().avoiding(|at| at == door).path(door, goal);
    assert_eq!(path.map(|path| path.cost()), Ok(1003.0));
}

#[test]
fn of_two_cells_equally_near_a_goal_deep_in_rock_the_cheaper_is_approached() {
    let map = Map::drawn("..##########/.###########/..##########", Diagonals::Never);
    for row in [0, 2] {
        let (from, to) = (Coordinates::new(row, 0), Coordinates::new(1, 11));
        let path = map.terrain().query().approach(from, to).unwrap();
        assert!(path.cells().eq([from, Coordinates::new(row, 1)]));
    }
}

#[test]
fn a_limit_that_a_path_just_meets_does_not_change_it() {
    let terrain = Terrain::new(Grid::new(Size::new(9, 9), 1.0), Diagonals::Never).unwrap();
    let from = Coordinates::new(4, 4);
    for to in terrain.weights().positions() {
        let path = terrain.path(from, to).unwrap();
        assert_eq!(
            terrain.query().max_cost(path.cost()).path(from, to),
            Ok(path)
        );
    }
}
