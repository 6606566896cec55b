//! Tests `Terrain` against the Bellman-Ford algorithm.

use std::collections::BTreeSet;

use gridwalk::search::{Diagonals, FlowField, Router, Terrain};
use gridwalk::{Coordinates, Direction8, Grid, Size, Surface, Wrapping};
use proptest::prelude::*;

use crate::support::cases::Cases;
use crate::support::maps::Random;
use crate::support::strategies;
use crate::support::terrain::{Map, WALL, map, weight};

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn a_path_is_cheapest_after_any_changes(mut map in map()) {
        let (mut random, mut terrain) = (Random(!map.seed), map.terrain());
        for _ in 0..map.seed % 5 {
            let (at, weight) = (map.cell(&mut random), [0.25, WALL, 40.0][random.below(3)]);
            if terrain.set_weight(at, weight).is_ok() {
                map.weights[at] = weight;
            }
        }
        let goal = map.cell(&mut random);
        let costs = map.costs_to(&[(goal, 0.0)]);
        for from in (0..8).map(|_| map.cell(&mut random)) {
            let (path, cost) = (terrain.path(from, goal), costs.get(from).filter(|cost| cost.is_finite()));
            prop_assert_eq!(path.is_some(), cost.is_some());
            prop_assert_eq!(&path, &map.terrain().path(from, goal));
            if let Some((path, &cost)) = path.zip(cost) {
                map.assert_follows(&path, cost);
                prop_assert_eq!([path.cells().next(), path.cells().last()], [Some(from), Some(goal)]);
            }
        }
    }

    #[test]
    fn steps_lead_to_each_neighbour_once_at_its_least_cost(map in map()) {
        let terrain = map.terrain();
        for at in map.weights.positions() {
            let mut found = Vec::from_iter(terrain.steps(at));
            found.sort_by_key(|step| step.0);
            let cells = BTreeSet::from_iter(map.steps(at).map(|step| step.0).filter(|&to| to != at));
            let expected = Vec::from_iter(cells.into_iter().map(|to| (to, map.step_cost(at, to).unwrap())));
            prop_assert_eq!(found, expected);
        }
        prop_assert_eq!(terrain.steps(Coordinates::new(-1, 0)).count(), 0);
    }
}

/// The heuristic must allow for a fast road, however far from the two ends it runs, and whether it
/// was there from the start or was built later.
#[test]
fn a_path_finds_a_light_road_far_away() {
    for (seed, diagonals) in (0..24).zip(
        [Diagonals::Never, Diagonals::CuttingCorners]
            .into_iter()
            .cycle(),
    ) {
        let (mut random, size) = (Random(seed), Size::new(120, 131));
        let mut map = Map::of(Grid::new(size, 2.0), diagonals);
        map.surface = Surface::new(size, [Wrapping::Neither, Wrapping::Both][random.below(2)]);
        let (mut terrain, line) = (map.terrain(), random.below(120) as i32);
        let on_road = |at: &Coordinates| line == if seed % 4 < 2 { at.row } else { at.col };
        for at in size.positions().filter(on_road) {
            map.weights[at] = 1e-3;
            terrain.set_weight(at, 1e-3).unwrap();
        }
        let goal = map.cell(&mut random);
        let field = FlowField::new(map.terrain(), [goal]);
        for from in (0..6).map(|_| map.cell(&mut random)) {
            map.assert_follows(
                &terrain.path(from, goal).unwrap(),
                field.cost_from(from).unwrap(),
            );
        }
    }
}

/// Each road heads for the goal from one side or one corner, beside the straight way, and ends well
/// before it.
#[test]
fn a_path_finds_a_light_road_that_ends_far_from_the_goal() {
    let goal = Coordinates::new(120, 120);
    for way in Direction8::ALL {
        let mut map = Map::of(
            Grid::new(Size::new(240, 240), 2.0),
            Diagonals::CuttingCorners,
        );
        for steps in 50..=110 {
            map.weights[goal + way.offset() * steps] = 1e-3;
        }
        let (aside, terrain) = (way.turn_left().turn_left().offset() * 3, map.terrain());
        let (from, to) = (goal + way.offset() * 110 + aside, goal + aside);
        let least = terrain.query().explore(from).find(|cell| cell.0 == to);
        map.assert_follows(&terrain.path(from, to).unwrap(), least.unwrap().1);
    }
}

/// These maps are too large for the oracle, but span several pages of the table that A* keeps.
/// The thin ones have thin pages.
#[test]
fn long_paths_cost_what_a_flow_field_says() {
    for seed in 0..36 {
        let mut random = Random(seed);
        let (rows, cols) = [(70, 101), (70, 101), (5, 900), (900, 7), (70, 101)][seed as usize % 5];
        let size = Size::new(rows, cols);
        let map = Map {
            surface: Surface::new(size, [Wrapping::Neither, Wrapping::Both][random.below(2)]),
            diagonals: [Diagonals::Never, Diagonals::WithoutCuttingCorners][random.below(2)],
            weights: Grid::from_fn(size, |_| weight(seed, &mut random)),
            seed,
        };
        let (from, goal) = (map.cell(&mut random), map.cell(&mut random));
        let cost = FlowField::new(map.terrain(), [goal]).cost_from(from);
        let path = map.terrain().path(from, goal);
        assert_eq!(path.is_some(), cost.is_some());
        if let Some((path, cost)) = path.zip(cost) {
            map.assert_follows(&path, cost);
        }
    }
}

#[test]
fn generated_maps_have_long_paths_and_unreachable_cells() {
    let costs = |map: &Map| FlowField::new(map.terrain(), [Coordinates::ORIGIN]).to_grid();
    Cases::of(map())
        .have(35, |map| {
            costs(map).iter().filter(|cost| cost.is_finite()).count() > 12
        })
        .have(8, Map::is_extreme)
        .have(10, |map| {
            map.surface.size().rows.max(map.surface.size().cols) > 16
        })
        .have(10, |map| {
            costs(map)
                .iter()
                .zip(&map.weights)
                .any(|(cost, &weight)| cost.is_infinite() && weight != WALL)
        });
}

#[test]
fn nearly_equal_weights_on_a_large_map_give_a_cheapest_path() {
    let (size, mut random) = (Size::new(150, 150), Random(1));
    let weights = Grid::from_fn(size, |_| 1.0 + random.below(1000) as f32 / 1e6);
    for diagonals in [Diagonals::Never, Diagonals::CuttingCorners] {
        let map = Map {
            surface: size.into(),
            diagonals,
            weights: weights.clone(),
            seed: 0,
        };
        let goal = Coordinates::new(149, 90);
        let expected = FlowField::new(map.terrain(), [goal]).cost_from(Coordinates::ORIGIN);
        map.assert_follows(
            &map.terrain().path(Coordinates::ORIGIN, goal).unwrap(),
            expected.unwrap(),
        );
    }
}

#[test]
fn waypoints_are_the_turns_and_both_sides_of_a_joined_edge() {
    let cells = |cells: &[(i32, i32)]| {
        Vec::from_iter(cells.iter().map(|&(row, col)| Coordinates::new(row, col)))
    };
    let walls = Grid::parse_with("...#...\n##.#.##", |symbol| Some(symbol == '#')).unwrap();
    let terrain = Terrain::from_walls(&walls, Diagonals::Never).with_wrapping(Wrapping::Horizontal);
    let path = terrain
        .path(Coordinates::new(1, 2), Coordinates::new(1, 4))
        .unwrap();
    let expected = cells(&[(1, 2), (0, 2), (0, 0), (0, 6), (0, 4), (1, 4)]);
    assert_eq!(
        (&Vec::from_iter(path.waypoints()), &terrain.smooth(&path)),
        (&expected, &expected)
    );
    assert_eq!((path.length(), path.cost()), (7.0, 7.0));

    let routed = Router::new(&walls, Diagonals::Never)
        .path(expected[0], expected[2])
        .unwrap();
    assert_eq!(
        (Vec::from_iter(routed.waypoints()), routed.cost()),
        (expected[..3].to_vec(), 3.0)
    );
}

#[test]
fn a_bad_weight_is_refused_with_its_position_and_changes_nothing() {
    let (weights, at) = (Grid::new(Size::new(2, 2), 1.0), Coordinates::new(1, 0));
    let mut field = FlowField::new(
        Terrain::new(weights.clone(), Diagonals::Never).unwrap(),
        [at],
    );
    let before = format!("{field:?}");
    for weight in [0.0, -0.0, -1.0, f32::NAN, -WALL] {
        assert!(Terrain::new(Grid::new(Size::new(1, 2), weight), Diagonals::Never).is_err());
        let mut bad = weights.clone();
        bad[at] = weight;
        for error in [
            Terrain::new(bad, Diagonals::Never).unwrap_err(),
            field.set_weight(at, weight).unwrap_err(),
        ] {
            assert!(
                error
                    .to_string()
                    .starts_with(&format!("the weight at (row 1, col 0) is {weight},"))
            );
        }
    }
    assert!(before.contains("[0.0, 1.0]"));
    assert_eq!(
        (format!("{field:?}"), field.terrain().weights()),
        (before, &weights)
    );
}

#[test]
fn terrains_compare_by_their_rules_and_debugging_shows_rules_and_costs() {
    let new = |diagonals| Terrain::new(Grid::new(Size::new(20, 20), 2.5), diagonals).unwrap();
    let (terrain, at) = (new(Diagonals::Never), Coordinates::ORIGIN);
    assert_ne!(terrain, new(Diagonals::CuttingCorners));
    assert_ne!(terrain, terrain.clone().with_wrapping(Wrapping::Both));
    assert!(format!("{terrain:?}").starts_with("Terrain { diagonals: Never, wrapping: Neither, "));
    let mut edited = terrain.clone();
    edited.set_weight(at, 1.0).unwrap();
    assert_ne!(terrain, edited);
    edited.set_weight(at, 2.5).unwrap();
    assert_eq!(terrain, edited);
    let path = terrain.path(at, Coordinates::new(0, 3)).unwrap();
    assert!(format!("{path:?}").starts_with("Path of cost 7.5 through [Coordinates"));
}
