//! The router against Dijkstra's algorithm over every cell, by the `pathfinding` crate.

use std::f64::consts::SQRT_2;

use gridwalk::search::{self, Diagonals, Router};
use gridwalk::{Adjacency, Coordinates, Grid, Rect, Size};
use pathfinding::prelude::dijkstra_reach;
use proptest::prelude::*;

use crate::generators::Cases;
use crate::support::maps::{self, Random};
use crate::support::strategies;

const RULES: [Diagonals; 3] = [
    Diagonals::Never,
    Diagonals::WithoutCuttingCorners,
    Diagonals::CuttingCorners,
];

/// The length of a step between neighbours, if it is legal.
fn step(walls: &Grid<bool>, rule: Diagonals, from: Coordinates, to: Coordinates) -> Option<f64> {
    let is_open = |row, col| walls.get(Coordinates::new(row, col)) == Some(&false);
    let sides = u8::from(is_open(from.row, to.col)) + u8::from(is_open(to.row, from.col));
    let length = match (
        from.chebyshev_distance(to),
        from.manhattan_distance(to),
        rule,
        sides,
    ) {
        (1, 1, _, _) => 1.0,
        (1, 2, Diagonals::WithoutCuttingCorners, 2) | (1, 2, Diagonals::CuttingCorners, 1..) => {
            SQRT_2
        }
        _ => return None,
    };
    is_open(to.row, to.col).then_some(length)
}

/// Every path from `from` is legal and shortest.
fn assert_shortest(walls: &Grid<bool>, rule: Diagonals, router: &Router, from: Coordinates) {
    let moves = |&at: &Coordinates| {
        let priced = move |next| Some((next, (step(walls, rule, at, next)? * 1e12) as u64));
        at.neighbours(Adjacency::Eight).filter_map(priced)
    };
    let mut lengths = walls.map(|_| None);
    for found in dijkstra_reach(&from, moves).filter(|_| !walls[from]) {
        lengths[found.node] = Some(found.total_cost as f64 / 1e12);
    }
    for to in Rect::from(walls.size()).grow(1).positions() {
        let (path, expected) = (router.path(from, to), lengths.get(to).copied().flatten());
        assert_eq!(
            path.is_some(),
            expected.is_some(),
            "{rule:?} from {from} to {to}"
        );
        if let Some((path, expected)) = path.zip(expected) {
            let cells = Vec::from_iter(path.cells());
            let walked: f64 = cells
                .windows(2)
                .map(|pair| step(walls, rule, pair[0], pair[1]).unwrap())
                .sum();
            assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
            assert!(
                (walked - expected).abs() + (path.length() - expected).abs() < 1e-6,
                "{rule:?} from {from} to {to}"
            );
        }
    }
}

/// Noise and rooms.
fn walls() -> impl Strategy<Value = Grid<bool>> {
    let size = prop_oneof![4 => (1..20_usize, 1..20_usize), 1 => (1..6_usize, 20..70_usize), 1 => (20..70_usize, 1..6_usize)];
    let noise = (size, prop_oneof![0..8_usize, 0..45_usize], any::<u64>())
        .prop_map(|((rows, cols), percent, seed)| maps::noise(rows, cols, percent, "", seed));
    let rooms = (9..25_usize, 2..6_usize, 1..3_usize, any::<u64>())
        .prop_map(|(side, inner, door, seed)| maps::rooms(side, inner, door, 30, seed));
    prop_oneof![4 => noise, 1 => rooms]
        .prop_map(|text| Grid::parse_with(&text, |symbol| Some(symbol == '#')).unwrap())
}

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn paths_are_legal_and_shortest(walls in walls(), seed: u64) {
        let mut random = Random(seed);
        for rule in RULES {
            let from = walls.size().position_of(random.below(walls.size().area())).unwrap();
            assert_shortest(&walls, rule, &Router::new(&walls, rule), from);
        }
    }
}

#[test]
fn the_maps_have_detours_and_cut_off_cells() {
    let detour = |walls: &Grid<bool>| {
        let (from, to) = (
            walls.find(false)?,
            walls.find_all(false).nth(walls.size().area() / 3)?,
        );
        let path = Router::new(walls, Diagonals::Never).path(from, to)?;
        Some(path.length() > from.manhattan_distance(to) as f64)
    };
    Cases::of(walls())
        .have(10, |walls| detour(walls) == Some(true))
        .have(10, |walls| detour(walls).is_none());
}

#[test]
fn every_small_map_is_routed_rightly() {
    for bits in 0..1 << 12 {
        let walls = Grid::from_fn(Size::new(3, 4), |at| bits >> (at.row * 4 + at.col) & 1 == 1);
        for rule in RULES {
            let router = Router::new(&walls, rule);
            walls
                .positions()
                .for_each(|from| assert_shortest(&walls, rule, &router, from));
        }
    }
}

#[test]
fn there_is_no_path_on_a_map_without_cells_or_from_far_outside() {
    let far = Coordinates::new(i32::MIN, i32::MAX);
    for size in [
        Size::new(0, 0),
        Size::new(0, Size::MAX_CELLS),
        Size::new(1, 1),
    ] {
        let router = Router::new(&Grid::new(size, false), Diagonals::CuttingCorners);
        assert_eq!(router.path(far, Coordinates::ORIGIN), None);
        assert_eq!(
            router
                .path(Coordinates::ORIGIN, Coordinates::ORIGIN)
                .is_some(),
            !size.is_empty()
        );
    }
}

#[test]
fn jumps_longer_than_a_byte_are_made_in_several() {
    for gap in [255, 257, 258] {
        let far = Coordinates::new(gap, gap);
        let walls = Grid::from_fn(Size::new(gap as usize + 4, gap as usize + 4), |at| {
            at.chebyshev_distance(far) == 1 && at < far
        });
        for rule in RULES {
            let router = Router::new(&walls, rule);
            for (row, col) in [(0, 0), (gap - 1, 0), (0, gap), (0, 5)] {
                let from = Coordinates::new(row, col);
                let moves = |at: Coordinates| {
                    let priced = |next| Some((next, (step(&walls, rule, at, next)? * 1e9) as u64));
                    Vec::from_iter(at.neighbours(Adjacency::Eight).filter_map(priced))
                };
                let estimate = |at: Coordinates| at.chebyshev_distance(far) * 1_000_000_000;
                let route =
                    search::cheapest_with_heuristic(walls.size(), [from], moves, estimate, |at| {
                        at == far
                    });
                let error =
                    router.path(from, far).unwrap().length() - route.unwrap().cost() as f64 / 1e9;
                assert!(error.abs() < 1e-5, "{rule:?} from {from} to {far}");
            }
        }
    }
}

/// Jumps are cut at 255 steps, so these maps put their corners about that far apart.
#[test]
fn maps_that_are_stretched_to_the_length_of_a_jump_are_routed_rightly() {
    let mut random = Random(1);
    for seed in 0..120 {
        let text = maps::noise(4, 8, 20, "", seed);
        let small = Grid::parse_with(&text, |symbol| Some(symbol == '#')).unwrap();
        let (cut, gap) = (random.below(8) as i32, 251 + random.below(6));
        let wide = Grid::from_fn(Size::new(4, 8 + gap), |at| match at.col - cut {
            ..0 => small[at],
            past if past < gap as i32 => false,
            _ => small[Coordinates::new(at.row, at.col - gap as i32)],
        });
        for walls in [wide.transpose(), wide] {
            let first = walls.find(false).unwrap();
            let last = walls.find_all(false).next_back().unwrap();
            let rule = RULES[random.below(RULES.len())];
            let router = Router::new(&walls, rule);
            assert_shortest(&walls, rule, &router, [first, last][random.below(2)]);
        }
    }
}
