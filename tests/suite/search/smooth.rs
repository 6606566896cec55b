//! Tests the smoothing of paths.

use gridwalk::search::{Diagonals, Terrain};
use gridwalk::{Coordinates, Grid, Size};
use proptest::prelude::*;

use crate::support::maps::Random;
use crate::support::strategies;
use crate::support::terrain::{Map, line_cost, map, touched};

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn every_shortcut_is_taken_that_is_clear_and_no_dearer(map in map()) {
        let (mut random, terrain) = (Random(!map.seed), map.terrain());
        let is_clear = |a, b| touched(a, b).all(|at| map.is_open(at));
        let cost = |line: &[Coordinates]| -> f64 {
            line.windows(2).map(|leg| line_cost(&map.weights, leg[0], leg[1])).sum()
        };
        for path in (0..8).filter_map(|_| terrain.path(map.cell(&mut random), map.cell(&mut random))) {
            let (cells, kept) = (Vec::from_iter(path.cells()), terrain.smooth(&path));
            prop_assert_eq!([kept.first(), kept.last()], [cells.first(), cells.last()]);
            let places = Vec::from_iter(kept.iter().map(|at| cells.iter().position(|cell| cell == at).unwrap()));
            let stays_on_map = |part: &[Coordinates]| part.windows(2).all(|step| step[0].chebyshev_distance(step[1]) == 1);
            for pair in places.windows(2).filter(|pair| pair[1] != pair[0] + 1) {
                let (replaced, ends) = (&cells[pair[0]..=pair[1]], [cells[pair[0]], cells[pair[1]]]);
                prop_assert!(stays_on_map(replaced) && is_clear(ends[0], ends[1]));
                prop_assert!(cost(&ends) <= cost(replaced) * (1.0 + 1e-9));
            }
            for first in 0..kept.len() {
                for last in first + 2..kept.len().min(first + 18) {
                    let ends = [kept[first], kept[last]];
                    if stays_on_map(&cells[places[first]..=places[last]]) && is_clear(ends[0], ends[1]) {
                        prop_assert!(cost(&ends) >= cost(&kept[first..=last]) * (1.0 - 1e-9));
                    }
                }
            }
        }
    }
}

#[test]
fn a_gentle_slope_of_weights_does_not_bend_a_line() {
    let weights = Grid::from_fn(Size::new(4, 9), |at| 1.0 + 0.001 * at.col as f32);
    let terrain = Terrain::new(weights, Diagonals::WithoutCuttingCorners).unwrap();
    let ends = [Coordinates::ORIGIN, Coordinates::new(3, 8)];
    assert_eq!(
        terrain.smooth(&terrain.path(ends[0], ends[1]).unwrap()),
        ends
    );
}

#[test]
fn a_line_keeps_out_of_mud_beyond_a_very_heavy_river() {
    let mut map = Map::drawn("...9../......", Diagonals::Never);
    [0, 1]
        .into_iter()
        .for_each(|row| map.weights[Coordinates::new(row, 1)] = f32::MAX);
    let terrain = map.terrain();
    let kept = terrain.smooth(
        &terrain
            .path(Coordinates::ORIGIN, Coordinates::new(0, 5))
            .unwrap(),
    );
    assert!(kept.iter().any(|at| at.row == 1), "{kept:?}");
}

#[test]
fn a_straight_diagonal_over_many_weights_smooths_to_its_ends() {
    let weight = |at: Coordinates| {
        if at.row == at.col {
            1.0 + 0.1 * (at.row % 7) as f32
        } else {
            9.0
        }
    };
    let terrain = Terrain::new(
        Grid::from_fn(Size::new(154, 154), weight),
        Diagonals::CuttingCorners,
    )
    .unwrap();
    // At a length of 153, rounding makes the line a little dearer than its steps.
    for end in (1..40)
        .chain([153])
        .map(|index| Coordinates::new(index, index))
    {
        let path = terrain.path(Coordinates::ORIGIN, end).unwrap();
        assert_eq!(terrain.smooth(&path), [Coordinates::ORIGIN, end]);
    }
}

#[test]
fn a_path_across_open_ground_smooths_to_its_ends() {
    let terrain = Terrain::from_walls(&Grid::new(Size::new(200, 300), false), Diagonals::Never);
    let ends = [Coordinates::new(3, 290), Coordinates::new(177, 5)];
    assert_eq!(
        terrain.smooth(&terrain.path(ends[0], ends[1]).unwrap()),
        ends
    );
}

#[test]
fn a_straight_path_over_many_weights_smooths_to_its_ends() {
    let terrain = Terrain::new(
        Grid::from_rows([[1.0, 2.0, 2.0, 2.0, 5.0, 1.0]]).unwrap(),
        Diagonals::Never,
    )
    .unwrap();
    let ends = [Coordinates::ORIGIN, Coordinates::new(0, 5)];
    assert_eq!(
        terrain.smooth(&terrain.path(ends[0], ends[1]).unwrap()),
        ends
    );
    assert_eq!(
        terrain.smooth(&terrain.path(ends[0], ends[0]).unwrap()),
        ends[..1]
    );
}

#[test]
fn a_winding_path_smooths_to_its_ends_once_a_corridor_joins_them() {
    let rows = [
        ".#######################.",
        ".#######################.",
        ".#...#...#...#...#...###.",
        ".#.#.#.#.#.#.#.#.#.#.###.",
        "...#...#...#...#...#.....",
    ];
    let mut terrain = Map::drawn(&rows.join("/"), Diagonals::Never).terrain();
    let ends = [Coordinates::ORIGIN, Coordinates::new(0, 24)];
    let path = terrain.path(ends[0], ends[1]).unwrap();
    for col in 1..24 {
        terrain.set_weight(Coordinates::new(0, col), 1.0).unwrap();
    }
    assert_eq!(terrain.smooth(&path), ends);
}
