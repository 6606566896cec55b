//! Runs a whole program.
//!
//! The plain algorithm checks after each command whether the robot has left the maze, hit a wall or
//! reached the exit. Here the maze has a border of "outside" tiles, which turns those three checks
//! into one:
//!
//! ```text
//! o o o o      The exit, the walls and the outside are all "not floor", so a
//! o . . o      command is one addition and one test, and the kind of outcome
//! o # E o      is read off the tile afterwards.
//! o o o o
//! ```

use super::{Mapping, Maze, Program};
use crate::geometry::Coordinates;

/// A cell of the maze or of its border.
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
    /// Where the last command led: the exit, the wall that was hit, the position just outside the
    /// maze, or the floor cell on which the program ran out.
    pub position: Coordinates,
    /// The number of commands that were run, including the one that ended the run.
    pub commands: usize,
}

#[inline]
pub(super) fn run(maze: &Maze, program: &Program, mapping: Mapping) -> Run {
    let Stop { index, commands } = drive(maze, program, mapping);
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

/// This is never inlined, because its loop is slower when it shares registers with the caller.
#[inline(never)]
pub(super) fn reaches_exit(maze: &Maze, program: &Program, mapping: Mapping) -> bool {
    maze.tiles().cells[drive(maze, program, mapping).index] == Tile::Exit
}

/// The index of the tile on which a run ends, and the number of commands that led there.
struct Stop {
    index: usize,
    commands: usize,
}

/// Runs commands until the robot leaves the floor or the program ends.
#[inline]
fn drive(maze: &Maze, program: &Program, mapping: Mapping) -> Stop {
    let tiles = maze.tiles();
    let steps = mapping.directions().map(|direction| tiles.step(direction));
    let mut index = tiles.index_of(maze.start());
    let last = program.digits().iter().position(|&digit| {
        index = index.wrapping_add_signed(steps[usize::from(digit % 4)]);
        tiles.cells[index] != Tile::Floor
    });
    let commands = last.map_or(program.digits().len(), |last| last + 1);
    Stop { index, commands }
}
