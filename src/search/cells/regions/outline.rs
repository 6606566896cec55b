//! Counts the perimeter and the sides of a region, using only the sorted list of its cells.
//!
//! Both counts ask whether a neighbour of each cell is in the region. The plain way is a hash set.
//! But as the cells go by in reading order, so do their neighbours in any one direction, and a
//! second cursor into the same list can follow them.

use crate::geometry::{Coordinates, Direction, Offset, Surface};

#[derive(Clone, Copy)]
pub(super) struct Outline<'a> {
    cells: &'a [Coordinates],
    wrapping: Option<Surface>,
}

impl<'a> Outline<'a> {
    #[inline]
    pub(super) fn new(cells: &'a [Coordinates], wrapping: Option<Surface>) -> Self {
        Self { cells, wrapping }
    }

    #[inline]
    pub(super) fn perimeter(self) -> usize {
        // Each cell has four edges, and each pair of neighbours hides two.
        let pairs = |way: Direction| {
            let mut has_neighbour = self.neighbour_test(way.offset());
            self.cells.iter().filter(|&&at| has_neighbour(at)).count()
        };
        4 * self.cells.len() - 2 * (pairs(Direction::Right) + pairs(Direction::Down))
    }

    #[inline]
    pub(super) fn sides(self) -> usize {
        Direction::ALL
            .into_iter()
            .map(|outwards| self.sides_facing(outwards))
            .sum()
    }

    /// Counts the sides that face `outwards`, by counting the cells at their left ends.
    ///
    /// Facing outwards, a cell is on such a side if the cell ahead is not in the region. The side
    /// ends there if the cell to the left is not in the region either (a convex corner), or if the
    /// cell ahead and to the left is (a concave corner). A side that goes all the way round a
    /// wrapping map has no end, so it is counted where it crosses row 0 or column 0.
    #[inline]
    fn sides_facing(self, outwards: Direction) -> usize {
        let (ahead, left) = (outwards.offset(), outwards.turn_left().offset());
        let [mut has_ahead, mut has_left, mut has_diagonal] =
            [ahead, left, ahead + left].map(|step| self.neighbour_test(step));
        let has =
            |at: Option<Coordinates>| at.is_some_and(|at| self.cells.binary_search(&at).is_ok());
        let goes_round = |start: Coordinates| {
            let mut line = core::iter::successors(Some(start), |&at| self.step(at, left)).skip(1);
            line.find(|&at| at == start || !has(Some(at)) || has(self.step(at, ahead)))
                == Some(start)
        };
        let is_counted = |&&at: &&Coordinates| {
            let is_at_zero = if left.rows == 0 {
                at.col == 0
            } else {
                at.row == 0
            };
            !has_ahead(at) && (!has_left(at) || has_diagonal(at) || (is_at_zero && goes_round(at)))
        };
        self.cells.iter().filter(is_counted).count()
    }

    #[inline]
    fn step(self, at: Coordinates, step: Offset) -> Option<Coordinates> {
        self.wrapping
            .map_or(at.checked_add(step), |surface| surface.step(at, step))
    }

    /// Returns a function that tests whether the cell one `step` away from a given cell is in the
    /// region. It keeps a cursor into the cells, so testing all of them in order takes linear time.
    /// The cursor has to move backwards only where the map wraps.
    #[inline]
    fn neighbour_test(self, step: Offset) -> impl FnMut(Coordinates) -> bool {
        let mut cursor = 0;
        move |at| {
            self.step(at, step).is_some_and(|wanted| {
                while cursor + 1 < self.cells.len() && self.cells[cursor] < wanted {
                    cursor += 1;
                }
                while cursor > 0 && self.cells[cursor] > wanted {
                    cursor -= 1;
                }
                self.cells[cursor] == wanted
            })
        }
    }
}
