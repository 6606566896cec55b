//! The guard solver against its oracle, and the laws that it obeys.

use crate::support::{maps, oracles, strategies};
use gridwalk::guard::{self, Lab, Outcome};
use gridwalk::{Coordinates, Direction, Grid, MapError, Pose, Size};
use proptest::prelude::*;

fn assert_matches_the_oracle(text: &str) {
    let lab: Lab = text.parse().unwrap();
    let expected = oracles::patrol(text, None);
    let poses = guard::patrol(&lab).map(|pose| {
        (
            (pose.position.row, pose.position.col),
            pose.heading as usize,
        )
    });
    assert_eq!(poses.collect::<Vec<_>>(), expected.poses);
    assert_eq!(guard::count_visited(&lab), expected.visited);
    assert_eq!(guard::outcome(&lab) == Outcome::Loops, expected.loops);

    let expected = oracles::loop_obstructions(text);
    let found = guard::loop_obstructions(&lab);
    assert_eq!(
        found.iter().map(|at| (at.row, at.col)).collect::<Vec<_>>(),
        expected
    );
    assert_eq!(guard::count_loop_obstructions(&lab), expected.len());
}

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn matches_the_oracle(text in strategies::lab()) {
        assert_matches_the_oracle(&text);
    }

    #[test]
    fn matches_the_oracle_on_long_routes(side in 12..28_usize, seed: u64) {
        assert_matches_the_oracle(&maps::lab(side, seed));
    }

    #[test]
    fn an_obstruction_is_listed_exactly_when_the_guard_then_loops(text in strategies::lab()) {
        let lab: Lab = text.parse()?;
        let loops = |&at: &Coordinates| lab.with_obstruction(at).is_ok_and(|lab| guard::outcome(&lab) == Outcome::Loops);
        prop_assert_eq!(guard::loop_obstructions(&lab), lab.obstacles().find_all(false).filter(loops).collect::<Vec<_>>());
    }

    #[test]
    fn answers_survive_rotation(text in strategies::lab()) {
        let lab: Lab = text.parse()?;
        let turn = |&symbol: &char| Direction::try_from(symbol).map_or(symbol, |heading| heading.turn_right().to_char());
        let rotated: Lab = text.parse::<Grid<char>>()?.rotate_right().map(turn).to_string().parse()?;
        prop_assert_eq!(guard::count_visited(&rotated), guard::count_visited(&lab));
        prop_assert_eq!(guard::count_loop_obstructions(&rotated), guard::count_loop_obstructions(&lab));
    }
}

#[test]
fn a_spiral_matches_the_oracle() {
    assert_matches_the_oracle(&maps::spiral(41));
    assert_matches_the_oracle(&maps::cluttered_spiral(41, 1));
}

#[test]
fn an_obstruction_can_throw_the_guard_out_of_a_cycle() {
    assert_matches_the_oracle(
        "..##.#......\n........#.#.\n..#.#....#..\n....##......\n.....#.#....\n.#.#......#.\n\
         .#....#..#..\n.........#..\n..#......#..\n....#...#...\n#^...#......\n",
    );
}

#[test]
fn straight_walks_around_64_steps_match_the_oracle() {
    for steps in [63, 64, 65, 128, 129] {
        let floor = ".".repeat(steps);
        assert_matches_the_oracle(&format!("#{floor}.\n>{floor}#\n.{floor}.\n{floor}#.\n"));
    }
}

#[test]
fn a_step_from_off_the_map_is_none() {
    let lab: Lab = "^.".parse().unwrap();
    for at in [
        Coordinates::new(0, -1),
        Coordinates::new(i32::MIN, i32::MAX),
    ] {
        for heading in Direction::ALL {
            assert_eq!(guard::step(&lab, Pose::new(at, heading)), None);
        }
    }
}

#[test]
fn a_lab_from_a_grid_is_checked() {
    let obstacles = Grid::from_rows([[false, true]]).unwrap();
    let lab = |col| {
        Lab::new(
            obstacles.clone(),
            Pose::new(Coordinates::new(0, col), Direction::Left),
        )
    };
    assert_eq!(lab(0), "<#".parse());
    assert!(matches!(lab(1), Err(MapError::OnWall { .. })));
    assert!(matches!(
        lab(2),
        Err(MapError::Outside {
            size: Size { rows: 1, cols: 2 },
            ..
        })
    ));
    assert!(Lab::new(Grid::default(), lab(0).unwrap().start()).is_err());
}

#[test]
fn an_obstruction_needs_a_cell_without_the_guard() {
    let lab: Lab = "^#".parse().unwrap();
    assert!(matches!(
        lab.with_obstruction(Coordinates::ORIGIN),
        Err(MapError::SharedCell { .. })
    ));
    assert!(matches!(
        lab.with_obstruction(Coordinates::new(1, 0)),
        Err(MapError::Outside { .. })
    ));
    assert_eq!(lab.with_obstruction(Coordinates::new(0, 1)), Ok(lab));
}
