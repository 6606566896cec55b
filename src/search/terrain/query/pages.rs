//! What a search knows about each cell, kept in *pages* of 32×32 cells that are allocated when the
//! search first touches them. A short search on a large map therefore stays cheap. On a map of very
//! few rows or columns, the pages are long and thin too, so that little of them lies outside it.

use alloc::vec::Vec;

use crate::geometry::{Coordinates, Direction8, Offset, Size};
use crate::search::directory::Directory;
use crate::search::terrain::cost::Cost;
use crate::search::terrain::weights::{Step, Weights, beside, surrounding};

const PAGE_SIDE: usize = 32;
const PAGE_CELLS: usize = PAGE_SIDE * PAGE_SIDE;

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
    /// Whether the flood from the targets has reached the cell.
    pub(super) is_flooded: bool,
}

/// A step into the cell in the slot `to`.
pub(super) struct PagedStep<C> {
    pub(super) way: Direction8,
    pub(super) to: usize,
    pub(super) cost: f64,
    /// The cost of the cheapest path to that cell so far.
    pub(super) old_cost: C,
    pub(super) is_allowed: bool,
}

/// A cell's *slot* is its index in `costs` and `marks`.
#[derive(Clone)]
pub(super) struct Pages<C> {
    /// The rows and columns of a page. Both are powers of two.
    shape: Size,
    /// The base-2 logarithm of a page's columns.
    col_bits: u32,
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
    /// An empty table for a search from `start` on a map of this `size`.
    pub(super) fn new(size: Size, start: Coordinates) -> Self {
        // A page that is twice as wide as the map covers that width wherever the start is.
        let side = |cells: usize| (2 * cells).next_power_of_two().min(PAGE_SIDE);
        let rows = if size.rows < size.cols {
            side(size.rows)
        } else {
            PAGE_CELLS / side(size.cols)
        };
        Self {
            shape: Size::new(rows, PAGE_CELLS / rows),
            col_bits: (PAGE_CELLS / rows).ilog2(),
            corners: Directory::new(),
            start,
            costs: Vec::with_capacity(4 * PAGE_CELLS),
            marks: Vec::with_capacity(4 * PAGE_CELLS),
        }
    }

    /// Calls `visit` for each legal step from the cell `at`, which is in `slot`. To save branches, it
    /// may also be called for steps that cost infinity or are not allowed.
    #[inline(always)]
    pub(super) fn for_each_step(
        &mut self,
        weights: &Weights,
        (slot, at): (usize, Coordinates),
        mut visit: impl FnMut(&mut Self, PagedStep<C>),
    ) {
        let (place, shape) = (self.place(slot), self.shape);
        let is_inside = |index: i32, side: usize| (index as usize).wrapping_sub(1) < side - 2;
        let is_inside_page = is_inside(place.rows, shape.rows) & is_inside(place.cols, shape.cols);
        if is_inside_page & weights.grid.size().is_interior(at) {
            let old_costs = surrounding(&self.costs, slot, shape.cols);
            weights.for_each_way(at, |way, cost, is_allowed| {
                let (to, old_cost) = (beside(slot, way, shape.cols), old_costs[way]);
                visit(
                    self,
                    PagedStep {
                        way: Direction8::ALL[way],
                        to,
                        cost,
                        old_cost,
                        is_allowed,
                    },
                );
            });
        } else {
            for Step { way, to, cost } in weights.steps(at) {
                let to = self.slot(to);
                visit(
                    self,
                    PagedStep {
                        way,
                        to,
                        cost,
                        old_cost: self.costs[to],
                        is_allowed: true,
                    },
                );
            }
        }
    }

    /// The slot of the cell `at`. This allocates its page if necessary.
    #[inline(always)]
    pub(super) fn slot(&mut self, at: Coordinates) -> usize {
        let (corner, cell) = self.split(at);
        let page = self.corners.find(corner);
        page.unwrap_or_else(|| self.add(corner)) as usize * PAGE_CELLS + cell
    }

    /// The slot of the cell `at`, if its page exists.
    pub(super) fn find(&self, at: Coordinates) -> Option<usize> {
        let (corner, cell) = self.split(at);
        Some(self.corners.find(corner)? as usize * PAGE_CELLS + cell)
    }

    #[inline(always)]
    pub(super) fn position(&self, slot: usize) -> Coordinates {
        self.corners.keys()[slot / PAGE_CELLS].wrapping_add(self.place(slot))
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

    /// How far the cell in `slot` is from the top left cell of its page.
    #[inline(always)]
    fn place(&self, slot: usize) -> Offset {
        let (cell, cols) = ((slot % PAGE_CELLS) as i32, self.shape.cols as i32);
        Offset::new(cell >> self.col_bits, cell & (cols - 1))
    }

    /// The top left cell of the page that holds `at`, and the index of `at` in that page.
    #[inline(always)]
    fn split(&self, at: Coordinates) -> (Coordinates, usize) {
        let place = |index: i32, start: i32, side: i32| {
            index.wrapping_sub(start).wrapping_add(side / 2) & (side - 1)
        };
        let row = place(at.row, self.start.row, self.shape.rows as i32);
        let col = place(at.col, self.start.col, self.shape.cols as i32);
        let corner = at.wrapping_add(Offset::new(-row, -col));
        (corner, row as usize * self.shape.cols + col as usize)
    }

    #[cold]
    fn add(&mut self, corner: Coordinates) -> u32 {
        let slots = self.costs.len() + PAGE_CELLS;
        u32::try_from(slots).expect("the search has outgrown its table");
        let unmarked = Marks {
            arrival: Direction8::Up,
            progress: Progress::NotExpanded,
            is_flooded: false,
        };
        self.costs.resize(slots, C::of(f64::INFINITY));
        self.marks.resize(slots, unmarked);
        self.corners.insert(corner)
    }
}
