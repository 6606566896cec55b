//! The patrol, one pose at a time.

use core::fmt;
use core::iter::FusedIterator;

use super::{Lab, step};
use crate::geometry::Pose;
use crate::grid::Grid;

/// How a patrol ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The guard steps off the map.
    Leaves,
    /// The guard comes back to a cell with the same heading, and so never leaves.
    Loops,
}

/// An iterator over the guard's poses, which ends when the guard leaves or would repeat a pose.
/// Made by [`patrol`](super::patrol()).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Patrol<'a> {
    lab: &'a Lab,
    next: Option<Pose>,
    /// For each cell, one bit for each heading with which the guard has stood there.
    seen: Grid<u8>,
}

impl<'a> Patrol<'a> {
    #[inline]
    pub(super) fn new(lab: &'a Lab) -> Self {
        Self {
            lab,
            next: Some(lab.start()),
            seen: Grid::new(lab.size(), 0),
        }
    }
}

impl Iterator for Patrol<'_> {
    type Item = Pose;

    #[inline]
    fn next(&mut self) -> Option<Pose> {
        let pose = self.next?;
        let (seen, heading) = (&mut self.seen[pose.position], 1 << pose.heading as u8);
        if *seen & heading != 0 {
            return None;
        }
        *seen |= heading;
        self.next = step(self.lab, pose);
        Some(pose)
    }
}

impl FusedIterator for Patrol<'_> {}

impl fmt::Debug for Patrol<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Patrol")
            .field("next", &self.next)
            .finish_non_exhaustive()
    }
}
