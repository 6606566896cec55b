//! The cost and parent of each state that a search has reached.
//!
//! The plain way to store them is a hash map from state to cost and parent, which hashes a state
//! for every move and scatters neighbours across memory. But most moves go to a nearby cell, and
//! change nothing else about the state.
//!
//! So the plane is divided into tiles of 4×4 cells. The 16 states that are in one tile and agree in
//! everything but position share a *page*, which is an array of 16 records. The hash map only finds
//! pages, and its key is the state moved to the top left cell of its tile. For example, take
//! a state that holds a position and the number of coins collected:
//!
//! ```text
//! (row 5, col 10, 3 coins)   ->   the page of (row 4, col 8, 3 coins),  cell 1 * 4 + 2
//! ```
//!
//! The hash map then has as few as a sixteenth of the entries, neighbours share cache lines, and a
//! move within a page needs no hashing. Pages are created on first use, so memory depends on the
//! states reached and not on the area. Even a state that has a page to itself takes only 128 bytes
//! of records.
//!
//! A state of more than 32 bytes usually holds several walkers or a whole board. Most of its moves
//! change something other than its position, and its page would stay nearly empty. Its tiles are
//! therefore single cells.
//!
//! Two more things keep the table small. A state is identified by its *slot*, which is
//! the index of its record, so a parent or a queued state takes four bytes however large it is.
//! And a record holds only the low 32 bits of its cost. The high bits go in a separate vector,
//! which most searches never need.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::iter::FusedIterator;

use super::State;
use crate::geometry::Coordinates;
use crate::search::directory::Directory;

/// Records are allocated many pages at a time, so growing never copies them and wastes little.
const SLOTS_PER_BATCH: usize = 256;

/// The index of a state's record in the [`Table`]. It is below 2^31, which leaves a bit for a flag.
pub(super) type Slot = u32;

#[derive(Clone, Copy)]
struct Record {
    /// The low 32 bits of the least cost found so far.
    low_cost: u32,
    /// The slot of the parent, with [`EXPANDED`] in the top bit. A start is its own parent.
    parent: u32,
}

/// Set when a state is expanded, and cleared if a cheaper route to it is found later.
const EXPANDED: u32 = 1 << 31;
/// The record of a state that has not been reached. Its parent is not a valid slot. Its cost is the
/// highest possible, so the usual comparison accepts the first route to the state.
const UNSEEN: Record = Record {
    low_cost: u32::MAX,
    parent: EXPANDED - 1,
};

#[derive(Clone)]
pub(super) struct Table<S> {
    /// Maps the top left state of each page to the page's number, and back.
    pages: Directory<S>,
    /// The records, indexed by slot and stored in batches.
    #[expect(clippy::vec_box, reason = "growing must not copy the batches")]
    records: Vec<Box<[Record; SLOTS_PER_BATCH]>>,
    /// The high 32 bits of each slot's cost, or 0 for a slot past the end. It stays empty until
    /// some cost reaches `u32::MAX`.
    high_costs: Vec<u32>,
    /// A cost below this can be compared by its low 32 bits alone. It drops to 0 once `high_costs`
    /// is in use, which sends every comparison down the slow path.
    first_high_cost: u64,
}

impl<S: State> Table<S> {
    /// A large state gets a page to itself.
    const TILE_SIDE: i32 = if size_of::<S>() > 32 { 1 } else { 4 };
    const SLOTS_PER_PAGE: usize = (Self::TILE_SIDE * Self::TILE_SIDE) as usize;

    pub(super) fn new() -> Self {
        Self {
            pages: Directory::new(),
            records: Vec::new(),
            high_costs: Vec::new(),
            first_high_cost: UNSEEN.low_cost.into(),
        }
    }

    /// The number of slots in all the pages, including those of states that were never reached.
    pub(super) fn len(&self) -> usize {
        self.pages.keys().len() * Self::SLOTS_PER_PAGE
    }

    /// The slot of `state`. Its page is created if it does not exist yet.
    #[inline(always)]
    pub(super) fn slot(&mut self, state: S) -> Slot {
        let (corner, cell) = Self::split(state);
        match self.pages.find(corner) {
            Some(page) => page * Self::SLOTS_PER_PAGE as u32 + cell,
            None => self.add_page(corner) + cell,
        }
    }

    /// The slot of `state` if it is in the same page as `other`. This needs no hashing.
    #[inline(always)]
    pub(super) fn slot_in_same_page(state: S, other: S, other_slot: Slot) -> Option<Slot> {
        let (at, other_at) = (state.position(), other.position());
        // Two cells are in the same tile if their coordinates differ only in the lowest bits.
        let changed_bits = ((at.row ^ other_at.row) | (at.col ^ other_at.col)).cast_unsigned();
        let is_in_page = changed_bits < Self::TILE_SIDE as u32 && state.moved_to(other_at) == other;
        is_in_page.then(|| {
            other_slot / Self::SLOTS_PER_PAGE as u32 * Self::SLOTS_PER_PAGE as u32
                + Self::split(state).1
        })
    }

    pub(super) fn expanded_slots(&self) -> impl FusedIterator<Item = Slot> + Clone {
        (0..self.len() as Slot).filter(|&slot| self.is_expanded(slot))
    }

    /// Visits every slot in the sorted order of the states: by row, by column, and then by the rest
    /// of the state.
    ///
    /// Only the pages have to be sorted. A *band* is all the pages in one row of tiles, and is read
    /// one row of cells at a time. Several pages can cover the same tile, and they take turns at
    /// each cell.
    pub(super) fn for_each_slot_in_order(&self, mut visit: impl FnMut(Slot)) {
        let first_slots = (0..).step_by(Self::SLOTS_PER_PAGE);
        let mut pages = Vec::from_iter(self.pages.keys().iter().copied().zip(first_slots));
        pages.sort_unstable();
        for band in pages.chunk_by(|a, b| a.0.position().row == b.0.position().row) {
            for row in 0..Self::TILE_SIDE {
                for tile in band.chunk_by(|a, b| a.0.position() == b.0.position()) {
                    for cell in row * Self::TILE_SIDE..(row + 1) * Self::TILE_SIDE {
                        tile.iter()
                            .for_each(|(_, first)| visit(first + cell as Slot));
                    }
                }
            }
        }
    }

    /// The slot of `state`, if it has been expanded.
    #[inline]
    pub(super) fn expanded_slot(&self, state: S) -> Option<Slot> {
        let (corner, cell) = Self::split(state);
        Some(self.pages.find(corner)? * Self::SLOTS_PER_PAGE as u32 + cell)
            .filter(|&slot| self.is_expanded(slot))
    }

    /// The cost of `state`, if it has been expanded.
    #[inline]
    pub(super) fn expanded_cost(&self, state: S) -> Option<u64> {
        Some(self.cost(self.expanded_slot(state)?))
    }

    #[inline(always)]
    pub(super) fn state(&self, slot: Slot) -> S {
        let corner = self.pages.keys()[slot as usize / Self::SLOTS_PER_PAGE];
        let cell = (slot as usize % Self::SLOTS_PER_PAGE) as i32;
        let Coordinates { row, col } = corner.position();
        let (row, col) = (row + cell / Self::TILE_SIDE, col + cell % Self::TILE_SIDE);
        corner.moved_to(Coordinates::new(row, col))
    }

    /// The least cost found so far for a state that has been reached.
    #[inline(always)]
    pub(super) fn cost(&self, slot: Slot) -> u64 {
        let high = self.high_costs.get(slot as usize).map_or(0, |&high| high);
        u64::from(high) << 32 | u64::from(self.record(slot).low_cost)
    }

    /// The previous state on the cheapest route found so far, or `None` if the route starts here.
    #[inline]
    pub(super) fn parent(&self, slot: Slot) -> Option<Slot> {
        Some(self.record(slot).parent & !EXPANDED).filter(|&parent| parent != slot)
    }

    /// Whether the state has been expanded since its cost last improved.
    #[inline(always)]
    pub(super) fn is_expanded(&self, slot: Slot) -> bool {
        self.record(slot).parent & EXPANDED != 0
    }

    #[inline(always)]
    pub(super) fn mark_expanded(&mut self, slot: Slot) {
        self.record_mut(slot).parent |= EXPANDED;
    }

    /// Records `cost` and `parent` if they are the cheapest route to the state so far, and returns
    /// whether they were.
    #[inline(always)]
    pub(super) fn improve(&mut self, slot: Slot, cost: u64, parent: Slot) -> bool {
        let low_cost = cost as u32;
        let is_cheaper = if cost < self.first_high_cost {
            low_cost < self.record(slot).low_cost
        } else {
            self.improve_high_cost(slot, cost)
        };
        if is_cheaper {
            *self.record_mut(slot) = Record { low_cost, parent };
        }
        is_cheaper
    }

    /// The slow path of [`improve`](Self::improve). It compares whole 64-bit costs, and stores the
    /// high bits if `cost` is the cheaper one.
    #[inline]
    fn improve_high_cost(&mut self, slot: Slot, cost: u64) -> bool {
        let is_cheaper = self.record(slot).parent == UNSEEN.parent || cost < self.cost(slot);
        if is_cheaper {
            if self.high_costs.len() <= slot as usize {
                self.first_high_cost = 0;
                // Growing by an eighth keeps the amortised time constant, and wastes less memory
                // than doubling.
                let len = self.len() + self.len() / 8;
                self.high_costs.reserve_exact(len - self.high_costs.len());
                self.high_costs.resize(len, 0);
            }
            self.high_costs[slot as usize] = (cost >> 32) as u32;
        }
        is_cheaper
    }

    /// Splits `state` into the top left state of its page and the index of its cell in that page.
    #[inline(always)]
    fn split(state: S) -> (S, u32) {
        let at = state.position();
        let [row, col] = [at.row, at.col].map(|index| index & (Self::TILE_SIDE - 1));
        let corner = state.moved_to(Coordinates::new(at.row - row, at.col - col));
        (corner, (row * Self::TILE_SIDE + col) as u32)
    }

    /// Creates the page whose top left state is `corner`, and returns its first slot.
    #[cold]
    fn add_page(&mut self, corner: S) -> Slot {
        let first = self.len();
        assert!(
            first < UNSEEN.parent as usize - Self::SLOTS_PER_PAGE,
            "a search is past its limit of 2^31 records of states"
        );
        if first.is_multiple_of(SLOTS_PER_BATCH) {
            self.records.push(Box::new([UNSEEN; SLOTS_PER_BATCH]));
        }
        self.pages.insert(corner);
        first as Slot
    }

    #[inline(always)]
    fn record(&self, slot: Slot) -> Record {
        self.records[slot as usize / SLOTS_PER_BATCH][slot as usize % SLOTS_PER_BATCH]
    }

    #[inline(always)]
    fn record_mut(&mut self, slot: Slot) -> &mut Record {
        &mut self.records[slot as usize / SLOTS_PER_BATCH][slot as usize % SLOTS_PER_BATCH]
    }
}
