//! A robot in a maze, whose commands are digits with unknown directions (Codeforces 908B).
//!
//! A [`Maze`] has walls `#`, floor `.`, a start `S` and an exit `E`. A [`Program`] is a sequence of
//! the digits `0` to `3`, and a [`Mapping`] gives each digit a different direction. There are
//! always 24 mappings, even if the program does not use every digit. The robot crashes if it hits a
//! wall or steps off the edge, and stops as soon as it reaches `E`. The puzzle is to count the
//! mappings under which it reaches `E`.
//!
//! ```text
//! S.      The program 01 reaches E if 0 is right and 1 is down.
//! #E      That leaves two ways to assign 2 and 3.
//! ```
//!
//! ```
//! use gridwalk::robot::{self, Puzzle};
//!
//! let Puzzle { maze, program } = "2 2\nS.\n#E\n01".parse()?;
//! assert_eq!(robot::count_mappings(&maze, &program), 2);
//! # Ok::<(), robot::ParsePuzzleError>(())
//! ```

mod drive;
mod mapping;
mod maze;
mod program;
mod puzzle;
mod trace;

pub use drive::{Outcome, Run};
pub use mapping::{Mapping, Mappings};
pub use maze::Maze;
pub use program::{Program, ProgramError};
pub use puzzle::{ParsePuzzleError, Puzzle};
pub use trace::Trace;

/// Runs `program` under `mapping`, and reports how, where and after how many commands the run ends.
///
/// It takes time linear in the commands that are run, and allocates nothing.
///
/// ```
/// use gridwalk::robot::{self, Outcome, Mapping, Puzzle};
///
/// let Puzzle { maze, program } = "S.#E\n1111".parse()?;
/// let run = robot::run(&maze, &program, Mapping::ALL[0]); // 1 is right
/// assert_eq!((run.outcome, run.position.col, run.commands), (Outcome::HitsWall, 2, 2));
/// # Ok::<(), robot::ParsePuzzleError>(())
/// ```
#[inline]
#[must_use]
pub fn run(maze: &Maze, program: &Program, mapping: Mapping) -> Run {
    drive::run(maze, program, mapping)
}

/// The cells that the robot stands on during a [`run`], beginning with the start. The wall or
/// outside position of a crash is not included.
///
/// The iterator is lazy, and takes constant time per command.
///
/// ```
/// use gridwalk::robot::{self, Mapping, Puzzle};
///
/// let Puzzle { maze, program } = "S.#E\n1111".parse()?;
/// assert!(robot::trace(&maze, &program, Mapping::ALL[0]).map(|at| at.col).eq([0, 1]));
/// # Ok::<(), robot::ParsePuzzleError>(())
/// ```
pub fn trace<'a>(maze: &'a Maze, program: &'a Program, mapping: Mapping) -> Trace<'a> {
    Trace::new(maze, program, mapping)
}

/// The mappings under which the robot reaches the exit, in the order of [`Mapping::ALL`].
///
/// They are all found before this function returns, in time linear in the length of the program.
#[inline]
pub fn mappings(maze: &Maze, program: &Program) -> Mappings {
    Mappings::matching(|mapping| drive::reaches_exit(maze, program, mapping))
}

/// The number of [`mappings`] under which the robot reaches the exit, from 0 to 24.
///
/// It takes time linear in the length of the program.
#[inline]
#[must_use]
pub fn count_mappings(maze: &Maze, program: &Program) -> usize {
    mappings(maze, program).len()
}
