//! Limits the memory that a text may claim on the plane.
//!
//! A few bytes of RLE can describe billions of cells, so the reader counts the [tiles](tile) that a
//! pattern needs before it makes any. Only long runs are counted. A short one touches at most one
//! tile for each byte of its text, so its memory is in proportion to the input.
//!
//! This also lets every pattern be written so that it reads back. If it has too many tiles, the
//! writer splits all its runs into short ones.

use foldhash::fast::FixedState;
use hashbrown::HashSet;

use crate::automaton::life::tile;
use crate::geometry::Coordinates;

/// The most tiles that long runs may touch, unless the text has more bytes than this.
pub(super) const MOST_TILES: usize = 1 << 20;

/// The limit, as an error describes it.
pub(super) const LIMIT: &str = "2^20 tiles of 16×64 cells (about 400 MB)";

/// A run of up to this many cells is short.
pub(super) const SHORT_RUN: u64 = 2 * tile::COLS as u64;

/// The tiles that the long runs of a text have touched so far.
pub(super) struct Claim {
    corners: HashSet<Coordinates, FixedState>,
    most_tiles: usize,
}

impl Claim {
    pub(super) fn of(text: &str) -> Self {
        Self {
            corners: HashSet::default(),
            most_tiles: MOST_TILES.max(text.len()),
        }
    }

    /// Adds the `length` cells from `first` rightwards, which must be on the plane. Returns whether
    /// the claim is still within the limit.
    #[inline]
    pub(super) fn add(&mut self, first: Coordinates, length: u64) -> bool {
        if length <= SHORT_RUN {
            return true;
        }
        let (mut corner, _, col) = tile::locate(first);
        let tiles = (col as u64 + length).div_ceil(tile::COLS as u64);
        if tiles > self.most_tiles as u64 {
            return false;
        }
        for _ in 0..tiles {
            self.corners.insert(corner);
            corner.col = corner.col.wrapping_add(tile::COLS as i32);
        }
        self.corners.len() <= self.most_tiles
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_tile_under_a_long_run_counts_once() {
        let mut claim = Claim {
            most_tiles: 7,
            ..Claim::of("")
        };
        let mut add = |row, col, length| claim.add(Coordinates::new(row, col), length);
        assert!((0..16).all(|row| add(row, -1, 130)));
        assert!(add(16, i32::MAX - 191, 192) && add(99, 0, SHORT_RUN));
        assert!(!add(0, 64, 129));
    }
}
