//! Tests paths and fields on weights that differ by more than an `f64` can hold.

use std::cell::Cell;

use gridwalk::search::{Diagonals, FlowField};
use gridwalk::{Coordinates, Grid, Size};
use proptest::prelude::*;

use crate::support::maps::Random;
use crate::support::strategies;
use crate::support::terrain::{Map, WALL, map};

proptest! {
    #![proptest_config(strategies::seeded())]

    /// No number of light cells outweighs a heavier one on these maps. So the same paths are cheapest
    /// when the three kinds of weight are moved closer together, where the oracle can tell.
    #[test]
    fn light_cells_still_count_beside_heavy_ones(mut far in map()) {
        let (mut near, mut random) = (far.clone(), Random(far.seed));
        let [light, heavy] = [[1.0, 1e19], [2.0_f32.powi(-100), 1.0]][random.below(2)];
        for at in far.weights.positions().filter(|&at| far.is_open(at)).collect::<Vec<_>>() {
            let small = 1.0 + random.below(4) as f32;
            (far.weights[at], near.weights[at]) = match random.below(5) {
                0 => (f32::MAX, 2.0_f32.powi(33)),
                1 => (heavy, 2.0_f32.powi(17)),
                _ => (light * small, small),
            };
        }
        let (terrain, goal) = (far.terrain(), far.cell(&mut random));
        let (field, expected) = (FlowField::new(far.terrain(), [goal]), near.costs_to(&[(goal, 0.0)]));
        for from in (0..4).map(|_| far.cell(&mut random)).filter(|&at| far.is_open(at)) {
            let mut reach = terrain.query().explore(from);
            let explored = reach.find(|cell| cell.0 == goal).and_then(|_| reach.path_to(goal));
            for path in [terrain.path(from, goal), field.path_from(from), explored] {
                let found = path.map_or(f64::INFINITY, |path| near.cost_of(&path));
                prop_assert!(found == expected[from] || (found - expected[from]).abs() < 0.01, "{} {}", found, expected[from]);
            }
        }
    }
}

#[test]
fn a_heavy_goal_is_reached_without_a_detour() {
    let mut map = Map::drawn(".../...", Diagonals::Never);
    let (from, to) = (Coordinates::new(1, 0), Coordinates::new(1, 2));
    map.weights[to] = 1e17;
    let field = FlowField::new(map.terrain(), [to]);
    for path in [map.terrain().path(from, to), field.path_from(from)] {
        assert_eq!(
            path.map(|path| (path.cells().count(), path.cost())),
            Some((3, 1e17_f32.into()))
        );
    }
}

#[test]
fn a_river_of_the_heaviest_weight_is_crossed_in_a_straight_line() {
    let weights = Grid::from_fn(Size::new(128, 128), |at| {
        if at.col == 40 { f32::MAX } else { 1.0 }
    });
    let (from, to) = (Coordinates::new(64, 0), Coordinates::new(64, 127));
    for diagonals in [Diagonals::Never, Diagonals::WithoutCuttingCorners] {
        let terrain = Map::of(weights.clone(), diagonals).terrain();
        for path in [
            terrain.path(from, to),
            FlowField::new(terrain, [to]).path_from(from),
        ] {
            assert_eq!(Vec::from_iter(path.unwrap().waypoints()), [from, to]);
        }
    }
}

/// A search asks whether a cell is occupied each time that it finds a cheaper way there, which
/// measures its work without a clock.
#[test]
fn the_work_is_linear_in_the_cells_for_any_weights() {
    let (size, corner) = (Size::new(128, 128), Coordinates::new(127, 127));
    let kinds: [fn(Coordinates, f32) -> f32; 4] = [
        |at, share| {
            if (at.row, at.col) == (127, 127) {
                1e19
            } else {
                1.0 + (share * 9.0).floor()
            }
        },
        |_, share| 10.0_f32.powf(share * 60.0 - 30.0),
        |_, share| 1.0 + share / 1000.0,
        |at, share| {
            if at.row.min(at.col) > 70 {
                1e19
            } else {
                1.0 + share
            }
        },
    ];
    for kind in kinds {
        let mut random = Random(5);
        let weights = Grid::from_fn(size, |at| kind(at, random.below(1000) as f32 / 1000.0));
        let (map, offers) = (
            Map::of(weights, Diagonals::WithoutCuttingCorners),
            Cell::new(0),
        );
        let terrain = map.terrain();
        let count = |_| {
            offers.set(offers.get() + 1);
            assert!(offers.get() < 5 * size.area());
            false
        };
        let path = terrain
            .query()
            .avoiding(count)
            .path(Coordinates::ORIGIN, corner)
            .unwrap();
        let field = FlowField::new(map.terrain(), [corner]);
        map.assert_follows(&path, field.cost_from(Coordinates::ORIGIN).unwrap());
    }
}

#[test]
fn goals_of_any_finite_cost_lead_units_the_right_way() {
    let mut map = Map::drawn(".9.../.....", Diagonals::Never);
    let (left, right) = (Coordinates::ORIGIN, Coordinates::new(0, 4));
    let mut field = FlowField::new(map.terrain(), []);
    for (lower, higher) in [
        (f64::MIN, -1e300),
        (1e300, f64::MAX),
        (-1e18, 0.0),
        (1e60, 1e61),
    ] {
        field
            .set_goals_with_costs([(left, lower), (right, higher)])
            .unwrap();
        let path = field.path_from(right).unwrap();
        assert_eq!((map.cost_of(&path), path.cost()), (6.0, lower));
    }
    map.weights[Coordinates::new(1, 1)] = WALL;
    field.set_weight(Coordinates::new(1, 1), WALL).unwrap();
    assert_eq!(map.cost_of(&field.path_from(right).unwrap()), 12.0);
}

#[test]
fn a_path_is_within_a_limit_of_its_own_cost() {
    let weights = [[3e16, f32::MAX, 1.0, WALL, 1.0], [1.0, 1.0, 1.0, 3e16, 1.0]];
    let terrain = Map::of(
        Grid::from_rows(weights).unwrap(),
        Diagonals::WithoutCuttingCorners,
    )
    .terrain();
    let (from, to) = (Coordinates::ORIGIN, Coordinates::new(1, 4));
    let path = terrain.path(from, to).unwrap();
    assert_eq!(
        terrain.query().max_cost(path.cost()).path(from, to),
        Ok(path)
    );
}

#[test]
fn a_path_out_of_heavy_ground_is_within_a_limit_of_its_own_cost() {
    let weights = Grid::from_fn(Size::new(12, 12), |at| if at.row < 6 { 1e38 } else { 1.0 });
    let walls = |at: Coordinates| at.row == 5 && at.col < 9;
    let weights = weights.map_with_position(|at, &weight| if walls(at) { WALL } else { weight });
    let terrain = Map::of(weights, Diagonals::CuttingCorners).terrain();
    for from in Size::new(5, 12).positions() {
        let to = Coordinates::new(11, 0);
        let path = terrain.path(from, to).unwrap();
        assert_eq!(
            terrain.query().max_cost(path.cost()).path(from, to),
            Ok(path)
        );
    }
}

#[test]
fn the_last_step_into_a_light_goal_counts_after_heavy_ground() {
    let goal = Coordinates::new(3, 3);
    let weights = Grid::from_fn(Size::new(7, 7), |at| if at == goal { 1.0 } else { 1e17 });
    let map = Map::of(weights, Diagonals::CuttingCorners);
    let field = FlowField::new(map.terrain(), [goal]);
    for from in map.weights.positions() {
        let lengths = [map.terrain().path(from, goal), field.path_from(from)]
            .map(|path| path.unwrap().length());
        assert_eq!(lengths[0], lengths[1]);
    }
}

/// No one weight is too heavy for floats here, but the sum of so many is.
#[test]
fn light_steps_still_count_at_the_end_of_a_long_and_heavy_corridor() {
    let weight = |at: Coordinates| {
        if at.col < 40_000 {
            2.0_f32.powi(38)
        } else {
            1.0
        }
    };
    let map = Map::of(
        Grid::from_fn(Size::new(1, 40_960), weight),
        Diagonals::Never,
    );
    let field = FlowField::new(map.terrain(), [Coordinates::ORIGIN]);
    for at in map.weights.positions().skip(40_000) {
        assert!(field.next_steps(at).eq([Coordinates::new(0, at.col - 1)]));
    }
}

#[test]
fn exploring_yields_each_cell_once_whatever_its_cost() {
    for exponent in 0..100 {
        let weights = Grid::from_rows([[1.0, 2.0_f32.powi(exponent), 1.0]]).unwrap();
        let terrain = Map::of(weights, Diagonals::Never).terrain();
        let reach = terrain.query().explore(Coordinates::ORIGIN);
        assert!(reach.map(|cell| cell.0.col).eq([0, 1, 2]));
    }
}
