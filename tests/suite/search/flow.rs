//! Tests `FlowField` against the Bellman-Ford algorithm, under edits.

use std::collections::BTreeSet;

use gridwalk::search::{Diagonals, FlowField, Terrain, WeightError};
use gridwalk::{Coordinates, Grid, Rect, Size};
use proptest::prelude::*;

use crate::support::maps::Random;
use crate::support::strategies;
use crate::support::terrain::{Map, WALL, map, weight};

type Goals = Vec<(Coordinates, f64)>;

/// A few goals, or sometimes many. Their costs are all 0, or whole numbers of either sign.
fn goals(map: &Map, random: &mut Random) -> Goals {
    let (count, spread) = ([1, 2, 3, 20][random.below(4)], [0, 4, 30][random.below(3)]);
    let goal = |_| {
        (
            map.cell(random),
            random.below(2 * spread + 1) as f64 - spread as f64,
        )
    };
    (0..count).map(goal).collect()
}

fn field(map: &Map, goals: &Goals, limit: f64) -> FlowField {
    let mut field = FlowField::new(map.terrain(), []).with_max_cost(limit);
    field.set_goals_with_costs(goals.clone()).unwrap();
    field
}

/// Everything that a caller can see of a field.
fn observe(field: &FlowField) -> impl PartialEq + std::fmt::Debug + use<> {
    let steps = |at| (field.next_step(at), Vec::from_iter(field.next_steps(at)));
    (
        Vec::from_iter(field.reached()),
        Grid::from_fn(field.terrain().weights().size(), steps),
    )
}

/// Checks the costs against the oracle, and the steps against the costs.
fn assert_matches(field: &FlowField, map: &Map, goals: &Goals, limit: f64) {
    let (costs, expected) = (field.to_grid(), map.costs_to(goals));
    let tolerance = |cost: f64| {
        if map.is_extreme() {
            1e-12 * (30.0 + cost.abs())
        } else {
            0.0
        }
    };
    assert_eq!(field.terrain().weights(), &map.weights);
    assert!(
        field.reached().eq(costs
            .cells()
            .map(|(at, &cost)| (at, cost))
            .filter(|cell| cell.1.is_finite()))
    );
    for (at, &cost) in costs.cells() {
        let next_steps = Vec::from_iter(field.next_steps(at));
        let offer = |to: Coordinates| costs[to] + map.step_cost(at, to).unwrap();
        assert!(next_steps.is_sorted_by(|&a, &b| offer(a) <= offer(b) + tolerance(offer(b))));
        if !map.is_extreme() {
            let is_lower =
                |&to: &Coordinates| costs[to] < cost && (cost.is_finite() || !map.is_open(at));
            let lower = BTreeSet::from_iter(map.steps(at).map(|step| step.0).filter(is_lower));
            assert_eq!(
                (next_steps.len(), BTreeSet::from_iter(next_steps.clone())),
                (lower.len(), lower)
            );
        }
        if cost.is_infinite() {
            assert!(expected[at].is_infinite() || expected[at] + tolerance(expected[at]) > limit);
            assert_eq!(
                (
                    field.cost_from(at),
                    field.next_step(at),
                    field.path_from(at)
                ),
                (None, None, None)
            );
            continue;
        }
        assert!(
            cost <= limit && (cost - expected[at]).abs() <= tolerance(cost),
            "{cost} {}",
            expected[at]
        );
        let own_costs = goals.iter().filter(|goal| goal.0 == at).map(|goal| goal.1);
        let own_cost = own_costs.fold(f64::INFINITY, f64::min);
        match field.next_step(at) {
            Some(next) => {
                assert!(
                    next == next_steps[0] && (offer(next) - cost).abs() <= tolerance(offer(next))
                );
                assert!(cost < own_cost);
            }
            None => assert_eq!(cost, own_cost),
        }
    }
    for (at, cost) in field.reached().step_by(7) {
        let walk = std::iter::successors(Some(at), |&at| field.next_step(at)).take(1000);
        let path = field.path_from(at).unwrap();
        assert!(path.cells().eq(walk) && path.cost() == cost);
    }
}

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn a_field_matches_the_oracle_and_a_new_field_after_any_changes(mut map in map()) {
        let mut random = Random(!map.seed);
        let limit = [f64::INFINITY, f64::INFINITY, 0.0, 7.0, 20.0][random.below(5)];
        let mut goals = goals(&map, &mut random);
        let mut edited = field(&map, &goals, limit);
        for round in 0..9 {
            let changes = Vec::from_iter((0..[1, 1, 3, 40][random.below(4)]).map(|_| {
                let at = if random.below(8) == 0 { goals[0].0 } else { map.cell(&mut random) };
                (at, if random.below(3) == 0 { WALL } else { weight(map.seed + round / 7, &mut random) })
            }));
            let is_valid = changes.iter().all(|change| map.weights.contains(change.0));
            prop_assert_eq!(edited.set_weights(changes.clone()).is_ok(), is_valid);
            changes.into_iter().filter(|_| is_valid).for_each(|(at, weight)| map.weights[at] = weight);
            if round == 4 {
                goals = self::goals(&map, &mut random);
                edited.set_goals_with_costs(goals.clone()).unwrap();
            }
            let new = field(&map, &goals, limit);
            prop_assert_eq!((observe(&edited), &edited), (observe(&new), &new));
            if round % 4 == 0 {
                assert_matches(&edited, &map, &goals, limit);
            }
        }
    }
}

/// These maps are large enough for long repairs, and for a few blocks to have lighter cells than the
/// queue's buckets allow for.
#[test]
fn large_fields_with_a_few_light_cells_match_the_oracle_under_edits() {
    for seed in 0..8 {
        let mut random = Random(seed);
        let weights = Grid::from_fn(Size::new(64, 70), |_| weight(seed / 2 % 2, &mut random));
        let mut map = Map::of(
            weights,
            [Diagonals::Never, Diagonals::WithoutCuttingCorners][seed as usize % 2],
        );
        let (goals, limit) = (
            goals(&map, &mut random),
            [f64::INFINITY, 60.0][seed as usize / 4],
        );
        let mut field = field(&map, &goals, limit);
        let patch = Rect::new(Coordinates::new(34, 40), Size::new(5, 5)).positions();
        let mut changes = Vec::from_iter(patch.map(|at| (at, 1e-4 * (1 + random.below(9)) as f32)));
        changes
            .extend((0..40).map(|_| (map.cell(&mut random), [WALL, 1.0, 30.0][random.below(3)])));
        for (at, weight) in changes {
            if field.set_weight(at, weight).is_ok() {
                map.weights[at] = weight;
            }
        }
        assert_matches(&field, &map, &goals, limit);
    }
}

#[test]
fn a_wall_that_is_built_and_removed_leaves_the_steps_as_they_were() {
    let terrain = Map::drawn("../..", Diagonals::Never).terrain();
    let mut field = FlowField::new(terrain, [Coordinates::ORIGIN]);
    let before = observe(&field);
    for at in [Coordinates::new(0, 1), Coordinates::new(1, 0)] {
        field.set_weight(at, WALL).unwrap();
        field.set_weight(at, 1.0).unwrap();
        assert_eq!(observe(&field), before);
    }
}

#[test]
fn of_equally_good_steps_the_straight_one_is_taken() {
    let terrain = Map::drawn(".../...", Diagonals::CuttingCorners).terrain();
    let field = FlowField::new(terrain, [Coordinates::new(0, 2)]);
    assert_eq!(
        field.next_step(Coordinates::new(1, 0)),
        Some(Coordinates::new(1, 1))
    );
}

#[test]
fn plain_goals_cost_nothing_and_keep_the_limit() {
    let terrain = Map::drawn("......", Diagonals::Never).terrain();
    let mut field = FlowField::new(terrain, [Coordinates::ORIGIN]).with_max_cost(1.0);
    let costs =
        |field: &FlowField| Vec::from_iter(field.reached().map(|(at, cost)| (at.col, cost)));
    assert_eq!(costs(&field), [(0, 0.0), (1, 1.0)]);
    field.set_goals([Coordinates::new(0, 5), Coordinates::new(3, 3)]);
    assert_eq!(costs(&field), [(4, 1.0), (5, 0.0)]);
    assert_eq!(costs(&field.clone().with_max_cost(2.0)).len(), 3);
    assert_ne!(field, field.clone().with_max_cost(1.5));
    assert_eq!(costs(&field.with_max_cost(f64::NAN)), []);
}

#[test]
fn bad_goals_and_bad_batches_change_nothing() {
    let terrain = Terrain::new(Grid::new(Size::new(2, 2), 1.0), Diagonals::Never).unwrap();
    let (mut field, at) = (
        FlowField::new(terrain, [Coordinates::ORIGIN]),
        Coordinates::new(1, 0),
    );
    let before = field.clone();
    for cost in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        let error = field
            .set_goals_with_costs([(Coordinates::new(1, 1), 0.0), (at, cost)])
            .unwrap_err();
        assert_eq!(
            error.to_string(),
            format!("the goal at (row 1, col 0) has a cost of {cost}, expected a finite number")
        );
    }
    let outside = field.set_weights([(at, 2.0), (Coordinates::new(2, 0), 1.0)]);
    assert!(matches!(outside, Err(WeightError::Outside { .. })));
    assert!(
        field
            .set_weights([(at, 2.0), (at, 0.0), (at, 3.0)])
            .is_err()
    );
    assert_eq!((observe(&field), &field), (observe(&before), &before));
}
