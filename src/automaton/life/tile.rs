//! A tile of 16×64 cells of the plane, stored as one `u64` for each row.
//!
//! The next generation of a tile depends on all eight tiles around it. To avoid reading them all, a
//! tile keeps a *halo*: a copy of the bottom row of the tile above it, and of the top row of the
//! tile below it. The halos of its left and right neighbours then supply the four diagonal cells:
//!
//! ```text
//!   left      tile      right
//! . . . h | h h h h | h . . .     h  halo rows, copied from the three tiles above
//! . . . x | x x x x | x . . .     x  the tiles' own rows
//! . . . x | x x x x | x . . .     .  cells that do not affect the middle tile
//! . . . h | h h h h | h . . .     h  halo rows, copied from the three tiles below
//! ```
//!
//! So three tiles side by side are enough, and every row is computed in the same way, in one loop
//! that the compiler vectorises.
//!
//! A [`Tile`] holds a single generation. The [world](super::world) keeps two for each place, one
//! for even generations and one for odd ones, and computes each from the other in turn.

use super::words::{WordRule, opaque_one};
use crate::geometry::{Coordinates, Direction8, Offset};

pub(super) const ROWS: usize = 16;
pub(super) const COLS: usize = u64::BITS as usize;

/// The cells of a tile, without its halo. The lowest bit of a row is its leftmost cell.
pub(super) type Rows = [u64; ROWS];

/// The halo above, the tile's own rows, and the halo below.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Tile([u64; ROWS + 2]);

impl Tile {
    pub(super) const EMPTY: Self = Self([0; ROWS + 2]);

    #[inline(always)]
    pub(super) fn rows(&self) -> &Rows {
        self.0[1..].first_chunk().expect("the halo is two rows")
    }

    #[inline(always)]
    pub(super) fn rows_mut(&mut self) -> &mut Rows {
        self.0[1..].first_chunk_mut().expect("the halo is two rows")
    }

    #[inline(always)]
    pub(super) fn set_halo_above(&mut self, row: u64) {
        self.0[0] = row;
    }

    #[inline(always)]
    pub(super) fn set_halo_below(&mut self, row: u64) {
        self.0[ROWS + 1] = row;
    }

    /// Computes generation `n + 1` into `next`, where this tile and its neighbours hold generation
    /// `n`.
    ///
    /// `next` is the tile's other buffer, so it holds generation `n - 1` on entry. The result
    /// summarises the cells that differ between `n + 1` and `n - 1`. It is empty for a blinker as
    /// well as for a still life, which is what lets both be skipped.
    #[inline(always)]
    pub(super) fn advance(
        &self,
        left: &Self,
        right: &Self,
        rule: impl WordRule,
        next: &mut Rows,
    ) -> EdgeSummary {
        let (top, bottom) = (next[0], next[ROWS - 1]);
        let mut columns = 0;
        let down = opaque_one();
        // The halo shifts the indices by one, so `row` in a `Tile` is the row above `next[row]`.
        for (row, old) in next.iter_mut().enumerate() {
            let around = |row: usize| [left.0[row], self.0[row], right.0[row]];
            let cells = rule.next(around(row), around(row + down), around(row + 2 * down));
            columns |= cells ^ *old;
            *old = cells;
        }
        EdgeSummary {
            top: top ^ next[0],
            bottom: bottom ^ next[ROWS - 1],
            columns,
        }
    }
}

/// The top left cell of the tile that holds `at`, and the row and column of `at` in that tile.
#[inline]
pub(super) fn locate(at: Coordinates) -> (Coordinates, usize, usize) {
    let row = at.row.rem_euclid(ROWS as i32);
    let col = at.col.rem_euclid(COLS as i32);
    (at - Offset::new(row, col), row as usize, col as usize)
}

/// A summary of a set of cells in a tile, with enough detail to tell which neighbours they touch.
#[derive(Clone, Copy)]
pub(super) struct EdgeSummary {
    /// The set's cells in the top row.
    top: u64,
    /// The set's cells in the bottom row.
    bottom: u64,
    /// The bitwise OR of all the rows. It is 0 only if the set is empty.
    pub(super) columns: u64,
}

impl EdgeSummary {
    /// Summarises the live cells of `rows`.
    #[inline(always)]
    pub(super) fn of(rows: &Rows) -> Self {
        let columns = rows.iter().fold(0, |columns, row| columns | row);
        Self {
            top: rows[0],
            bottom: rows[ROWS - 1],
            columns,
        }
    }

    /// A bit mask of the neighbouring tiles that one of the cells touches, indexed by
    /// [`Direction8`].
    #[inline(always)]
    pub(super) fn touched_neighbours(self) -> u8 {
        use Direction8::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        // Moves the leftmost and rightmost bits of `row` to the bits of two directions.
        let ends = |row: u64, left: Direction8, right: Direction8| {
            (row as u8 & 1) << left as u8 | ((row >> (COLS - 1)) as u8) << right as u8
        };
        ends(self.top, UpLeft, UpRight)
            | ends(self.columns, Left, Right)
            | ends(self.bottom, DownLeft, DownRight)
            | u8::from(self.top != 0) << Up as u8
            | u8::from(self.bottom != 0) << Down as u8
    }
}
