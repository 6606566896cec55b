//! A run, one cell at a time.

use core::iter::FusedIterator;
use core::slice;

use super::{Mapping, Maze, Program};
use crate::geometry::Coordinates;

/// An iterator over the cells that a robot stands on, in order. Made by [`trace`](super::trace()).
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Trace<'a> {
    maze: &'a Maze,
    digits: slice::Iter<'a, u8>,
    mapping: Mapping,
    next: Option<Coordinates>,
}

impl<'a> Trace<'a> {
    pub(super) fn new(maze: &'a Maze, program: &'a Program, mapping: Mapping) -> Self {
        Self {
            maze,
            digits: program.digits().iter(),
            mapping,
            next: Some(maze.start()),
        }
    }
}

impl Iterator for Trace<'_> {
    type Item = Coordinates;

    #[inline]
    fn next(&mut self) -> Option<Coordinates> {
        let at = self.next?;
        let command = self.digits.next().filter(|_| at != self.maze.end());
        let ahead = command.map(|&digit| at + self.mapping.directions()[usize::from(digit)]);
        self.next = ahead.filter(|&ahead| self.maze.walls().get(ahead) == Some(&false));
        Some(at)
    }
}

impl FusedIterator for Trace<'_> {}
