//! Running a whole program.
//!
//! ```text
//! o o o o      The exit, the walls and the outside are all "not floor", so a
//! o . . o      command is one addition and one test, and the kind of outcome
//! o # E o      is read off the tile afterwards.
//! o o o o
//! ```

use super::{Mapping, Maze, Program};
use crate::geometry::Coordinates;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Tile {
    Floor,
    Wall,
    Exit,
    Outside,
}

/// Why a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The robot reaches `E`.
    Exits,
    /// The robot crashes into a wall.
    HitsWall,
    /// The robot crashes off the edge.
    LeavesMaze,
    /// The program ends first.
    RunsOut,
}

/// How, where and when a run ends. Made by [`run`](super::run()).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Run {
    /// Why it ends.
    pub outcome: Outcome,
    /// Where the last command led: the exit, the wall, the position just outside, or the floor cell
    /// on which the program ran out.
    pub position: Coordinates,
    /// The number of commands run, the last one included: its number in the program, counted from 1.
    pub commands: usize,
}

pub(super) fn run(maze: &Maze, program: &Program, mapping: Mapping) -> Run {
    let (index, commands) = drive(maze, program, mapping);
    let outcome = match maze.tiles().cells[index] {
        Tile::Floor => Outcome::RunsOut,
        Tile::Wall => Outcome::HitsWall,
        Tile::Exit => Outcome::Exits,
        Tile::Outside => Outcome::LeavesMaze,
    };
    Run {
        outcome,
        position: maze.tiles().position_of(index),
        commands,
    }
}

#[inline]
pub(super) fn reaches_exit(maze: &Maze, program: &Program, mapping: Mapping) -> bool {
    maze.tiles().cells[drive(maze, program, mapping).0] == Tile::Exit
}

/// The index of the last tile, and the number of commands run.
#[inline]
fn drive(maze: &Maze, program: &Program, mapping: Mapping) -> (usize, usize) {
    let tiles = maze.tiles();
    let steps = mapping.directions().map(|direction| tiles.step(direction));
    let mut at = tiles.index_of(maze.start());
    let last = program.digits().iter().position(|&digit| {
        at = at.wrapping_add_signed(steps[usize::from(digit % 4)]);
        tiles.cells[at] != Tile::Floor
    });
    (at, last.map_or(program.digits().len(), |last| last + 1))
}
