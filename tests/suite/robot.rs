//! The robot solver against its oracle, and the laws that it obeys.

use crate::support::{maps, oracles, strategies};
use gridwalk::robot::{self, Mapping, Maze, Outcome, Program, ProgramError, Puzzle};
use gridwalk::{Coordinates, Direction, Grid, MapError};
use proptest::prelude::*;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn every_run_matches_the_oracle((text, digits) in strategies::maze_and_program()) {
        let (maze, program): (Maze, Program) = (text.parse()?, digits.parse()?);
        let mut working = Vec::new();
        for (mapping, headings) in Mapping::ALL.into_iter().zip(oracles::mappings()) {
            let (cells, last) = oracles::run(&text, &digits, headings);
            let mut cells: Vec<_> = cells.into_iter().map(|(row, col)| Coordinates::new(row, col)).collect();
            let outcome = match last {
                Some(b'E') => Outcome::Exits,
                Some(b'#') => Outcome::HitsWall,
                Some(_) => Outcome::RunsOut,
                None => Outcome::LeavesMaze,
            };
            let run = robot::run(&maze, &program, mapping);
            prop_assert_eq!((run.outcome, run.commands), (outcome, cells.len() - 1));
            prop_assert_eq!(Some(&run.position), cells.last());

            match outcome {
                Outcome::Exits => working.push(mapping),
                Outcome::HitsWall | Outcome::LeavesMaze => cells.truncate(run.commands),
                Outcome::RunsOut => {}
            }
            prop_assert_eq!(robot::trace(&maze, &program, mapping).collect::<Vec<_>>(), cells);
        }
        prop_assert_eq!(robot::count_mappings(&maze, &program), working.len());
        prop_assert!(robot::mappings(&maze, &program).rev().eq(working.iter().copied().rev()));
        prop_assert_eq!(robot::mappings(&maze, &program).collect::<Vec<_>>(), working);
    }

    #[test]
    fn counts_survive_rotation_and_renaming((text, digits) in strategies::maze_and_program(), renaming in 0..24_usize) {
        let (maze, program): (Maze, Program) = (text.parse()?, digits.parse()?);
        let expected = robot::count_mappings(&maze, &program);
        let rotated = text.parse::<Grid<char>>()?.rotate_right().to_string().parse()?;
        prop_assert_eq!(robot::count_mappings(&rotated, &program), expected);
        let names = Mapping::ALL[renaming].directions();
        let renamed = Program::new(program.digits().iter().map(|&digit| names[usize::from(digit)] as u8))?;
        prop_assert_eq!(robot::count_mappings(&maze, &renamed), expected);
    }
}

#[test]
fn the_judges_limits_are_not_ours() {
    let text = maps::restless_robot(120, 100_000, 1);
    let Puzzle { maze, program } = text.parse().unwrap();
    assert_eq!(
        robot::count_mappings(&maze, &program),
        oracles::count_mappings(&text)
    );
    let survivors = Mapping::ALL
        .into_iter()
        .filter(|&mapping| robot::run(&maze, &program, mapping).commands == 100_000);
    assert_eq!(survivors.count(), 8);
}

#[test]
fn a_mapping_needs_four_different_directions() {
    let choices = (0..256).map(|code| {
        [code / 64, code / 16 % 4, code / 4 % 4, code % 4].map(|index| Direction::ALL[index])
    });
    let accepted = choices
        .filter_map(Mapping::new)
        .map(|mapping| mapping.directions().map(|heading| heading as usize));
    assert!(accepted.eq(oracles::mappings()));
    assert_eq!(Mapping::ALL[23].to_string(), "0< 1v 2> 3^");
}

#[test]
fn parts_from_values_are_checked() {
    assert!(matches!(
        Program::new([3, 4]),
        Err(ProgramError::OutOfRange {
            index: 1,
            found: 4,
            ..
        })
    ));
    assert!(matches!(
        Program::new(std::iter::repeat(0)),
        Err(ProgramError::OutOfMemory { .. })
    ));
    assert_eq!(Program::new([]), " \n".parse());

    let walls = Grid::from_rows([[false, true, false]]).unwrap();
    let maze = |end| Maze::new(walls.clone(), Coordinates::ORIGIN, Coordinates::new(0, end));
    assert_eq!(maze(2), "S#E".parse());
    assert!(matches!(maze(1), Err(MapError::OnWall { .. })));
    assert!(matches!(maze(-1), Err(MapError::Outside { .. })));
}
