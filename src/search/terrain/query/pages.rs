//! What a search knows about each cell, kept in square *pages* that are allocated when the search
//! first touches them. A short search on a large map therefore stays cheap.

use alloc::vec::Vec;

use crate::geometry::{Coordinates, Direction8, Offset};
use crate::search::directory::Directory;
use crate::search::terrain::cost::Cost;

pub(super) const PAGE_SIDE: i32 = 32;
const PAGE_CELLS: usize = (PAGE_SIDE * PAGE_SIDE) as usize;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Progress {
    NotExpanded,
    Expanded,
    /// The cell's cost has improved since it was expanded.
    Reopened,
}

#[derive(Clone, Copy)]
#[repr(align(4))]
pub(super) struct Marks {
    /// The direction of the last step of the cheapest path so far, which identifies the
    /// predecessor.
    pub(super) arrival: Direction8,
    pub(super) progress: Progress,
    pub(super) is_beside_target: bool,
    /// Whether the flood from the targets has reached the cell.
    pub(super) is_flooded: bool,
}

/// A cell's *slot* is its index in `costs` and `marks`.
#[derive(Clone)]
pub(super) struct Pages<C> {
    /// The top left cell of each page.
    corners: Directory<Coordinates>,
    /// The start of the search. The pages are laid out so that it is in the middle of one, and a
    /// short search then seldom has to look up another.
    pub(super) start: Coordinates,
    /// The cost of the cheapest path so far, which is infinite for a cell that has not been seen.
    pub(super) costs: Vec<C>,
    pub(super) marks: Vec<Marks>,
}

impl<C: Cost> Pages<C> {
    pub(super) fn new(start: Coordinates) -> Self {
        Self {
            corners: Directory::new(),
            start,
            costs: Vec::with_capacity(4 * PAGE_CELLS),
            marks: Vec::with_capacity(4 * PAGE_CELLS),
        }
    }

    /// Whether all the neighbours of the cell in `slot` are in its own page.
    #[inline(always)]
    pub(super) fn is_interior(slot: usize) -> bool {
        let is_interior =
            |index: usize| (1..PAGE_SIDE - 1).contains(&(index as i32 & (PAGE_SIDE - 1)));
        is_interior(slot / PAGE_SIDE as usize) & is_interior(slot)
    }

    /// The slot of the neighbour in the given direction, for a slot that
    /// [is interior](Self::is_interior).
    #[inline(always)]
    pub(super) fn beside(slot: usize, way: Direction8) -> usize {
        slot.wrapping_add_signed((way.offset().rows * PAGE_SIDE + way.offset().cols) as isize)
    }

    /// The slot of the map's cell `at`. This allocates its page if necessary.
    #[inline(always)]
    pub(super) fn slot(&mut self, at: Coordinates) -> usize {
        let (corner, cell) = self.split(at);
        let page = self
            .corners
            .find(corner)
            .unwrap_or_else(|| self.add(corner));
        page as usize * PAGE_CELLS + cell
    }

    /// Like [`slot`](Self::slot), but quicker if `at` shares a page with the cell `other`.
    #[inline(always)]
    pub(super) fn slot_near(
        &mut self,
        at: Coordinates,
        other: Coordinates,
        other_slot: usize,
    ) -> usize {
        let (rows, cols) = (at.row - other.row, at.col - other.col);
        let place = (other_slot % PAGE_CELLS) as i32;
        if ((place / PAGE_SIDE).wrapping_add(rows) | (place % PAGE_SIDE).wrapping_add(cols))
            & -PAGE_SIDE
            == 0
        {
            other_slot.wrapping_add_signed((rows * PAGE_SIDE + cols) as isize)
        } else {
            self.slot(at)
        }
    }

    /// The slot of the map's cell `at`, if its page exists.
    pub(super) fn find(&self, at: Coordinates) -> Option<usize> {
        let (corner, cell) = self.split(at);
        Some(self.corners.find(corner)? as usize * PAGE_CELLS + cell)
    }

    #[inline(always)]
    pub(super) fn position(&self, slot: usize) -> Coordinates {
        let cell = (slot % PAGE_CELLS) as i32;
        self.corners.keys()[slot / PAGE_CELLS]
            .wrapping_add(Offset::new(cell / PAGE_SIDE, cell % PAGE_SIDE))
    }

    /// Whether the search has found some path to the cell in `slot`.
    #[inline(always)]
    pub(super) fn is_seen(&self, slot: usize) -> bool {
        self.costs[slot] < C::of(f64::INFINITY)
    }

    /// Whether the cell in `slot` has been expanded since its cost last improved.
    #[inline(always)]
    pub(super) fn is_expanded(&self, slot: usize) -> bool {
        self.marks[slot].progress == Progress::Expanded
    }

    /// The top left cell of the page that holds `at`, and the index of `at` in that page.
    #[inline(always)]
    fn split(&self, at: Coordinates) -> (Coordinates, usize) {
        let place = |index: i32, centre: i32| {
            (index - centre).wrapping_add(PAGE_SIDE / 2) & (PAGE_SIDE - 1)
        };
        let (row, col) = (place(at.row, self.start.row), place(at.col, self.start.col));
        (
            Coordinates::new(at.row - row, at.col - col),
            (row * PAGE_SIDE + col) as usize,
        )
    }

    #[cold]
    fn add(&mut self, corner: Coordinates) -> u32 {
        let slots = self.costs.len() + PAGE_CELLS;
        assert!(
            u32::try_from(slots).is_ok(),
            "the search has outgrown its table"
        );
        let unmarked = Marks {
            arrival: Direction8::Up,
            progress: Progress::NotExpanded,
            is_beside_target: false,
            is_flooded: false,
        };
        self.costs.resize(slots, C::of(f64::INFINITY));
        self.marks.resize(slots, unmarked);
        self.corners.insert(corner)
    }
}
