//! One connected component, which is the sorted list of its cells, and its perimeter and sides.
//!
//! Both counts ask whether a neighbour of each cell is in the region. The plain way is a hash set.
//! But as the cells go by in reading order, so do their neighbours in any one direction, and a
//! second cursor into the same list can follow them.

use alloc::vec;
use core::iter;

use smallvec::SmallVec;

use crate::geometry::{Coordinates, Direction, Offset, Surface};

/// A region of at most this many cells needs no allocation. On a noisy map, most are that small.
const INLINE_CELLS: usize = 4;

/// A connected component of a map. Made by [`regions`](super::regions()).
///
/// ```text
/// +-+
/// |A|        area 3
/// +A+-+      perimeter 8
/// |A A|      sides 6
/// +---+
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    pub(super) cells: SmallVec<[Coordinates; INLINE_CELLS]>,
    /// The surface that it lies on, if that wraps.
    wrapping: Option<Surface>,
}

impl Region {
    /// A region of `area` cells, which the caller must then overwrite.
    #[inline(always)]
    pub(super) fn blank(area: usize, wrapping: Option<Surface>) -> Self {
        // This is what `smallvec!` does, but that is slower because it is not inlined.
        let cells = match area {
            0..=INLINE_CELLS => SmallVec::from_buf_and_len([Coordinates::ORIGIN; _], area),
            _ => vec![Coordinates::ORIGIN; area].into(),
        };
        Self { cells, wrapping }
    }

    /// Its cells in reading order. There is at least one.
    #[inline]
    #[must_use]
    pub fn cells(&self) -> &[Coordinates] {
        &self.cells
    }

    /// The number of its cells.
    #[inline]
    #[must_use]
    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// The number of cell edges between the region and anything else, including its holes and the
    /// outside of the map. It is computed on each call, in time linear in the area.
    #[inline]
    #[must_use]
    pub fn perimeter(&self) -> usize {
        // Each cell has four edges, and each pair of neighbours hides two.
        let pairs = |way: Direction| {
            let mut has_neighbour = self.neighbour_test(way.offset());
            self.cells.iter().filter(|&&at| has_neighbour(at)).count()
        };
        4 * self.cells.len() - 2 * (pairs(Direction::Right) + pairs(Direction::Down))
    }

    /// The number of straight sides in the perimeter, which is also its number of corners. The
    /// exception is a side that goes all the way round a wrapping map, which has no corner but
    /// counts as one side. It is computed on each call, in time near-linear in the area.
    #[inline]
    #[must_use]
    pub fn sides(&self) -> usize {
        let sides = Direction::ALL.map(|outwards| self.sides_facing(outwards));
        sides.iter().sum()
    }

    /// Counts the sides that face `outwards`, by counting the cells at their left ends.
    ///
    /// Facing outwards, a cell is on such a side if the cell ahead is not in the region. The side
    /// ends there if the cell to the left is not in the region either (a convex corner), or if the
    /// cell ahead and to the left is (a concave corner). A side that goes all the way round a
    /// wrapping map has no end, so it is counted where it crosses row 0 or column 0.
    #[inline]
    fn sides_facing(&self, outwards: Direction) -> usize {
        let (ahead, left) = (outwards.offset(), outwards.turn_left().offset());
        let [mut has_ahead, mut has_left, mut has_diagonal] =
            [ahead, left, ahead + left].map(|step| self.neighbour_test(step));
        let has =
            |at: Option<Coordinates>| at.is_some_and(|at| self.cells.binary_search(&at).is_ok());
        let goes_round = |start: Coordinates| {
            let mut line = iter::successors(Some(start), |&at| self.step(at, left)).skip(1);
            line.find(|&at| at == start || !has(Some(at)) || has(self.step(at, ahead)))
                == Some(start)
        };
        let is_counted = |&&at: &&Coordinates| {
            let is_at_zero = (if left.rows == 0 { at.col } else { at.row }) == 0;
            !has_ahead(at) && (!has_left(at) || has_diagonal(at) || (is_at_zero && goes_round(at)))
        };
        self.cells.iter().filter(is_counted).count()
    }

    #[inline]
    fn step(&self, at: Coordinates, step: Offset) -> Option<Coordinates> {
        self.wrapping
            .map_or(at.checked_add(step), |surface| surface.step(at, step))
    }

    /// Returns a function that tests whether the cell one `step` away from a given cell is in the
    /// region. It keeps a cursor into the cells, so testing all of them in order takes linear time.
    /// The cursor has to move backwards only where the map wraps.
    #[inline]
    fn neighbour_test(&self, step: Offset) -> impl FnMut(Coordinates) -> bool {
        let (cells, mut cursor) = (self.cells(), 0);
        move |at| {
            self.step(at, step).is_some_and(|wanted| {
                while cursor + 1 < cells.len() && cells[cursor] < wanted {
                    cursor += 1;
                }
                while cursor > 0 && cells[cursor] > wanted {
                    cursor -= 1;
                }
                cells[cursor] == wanted
            })
        }
    }
}
