//! The live cells of the open plane, as tiles of bits. Only tiles with a live cell are kept.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use core::iter;

use crate::fast::set_bits;
use crate::geometry::Coordinates;

pub(super) const TILE_ROWS: usize = 16;
pub(super) const TILE_COLS: usize = u64::BITS as usize;

/// A word for each row.
pub(super) type Tile = [u64; TILE_ROWS];
pub(super) const EMPTY: Tile = [0; TILE_ROWS];

#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct Plane {
    /// Each by its top left cell.
    pub(super) tiles: BTreeMap<Coordinates, Box<Tile>>,
}

impl Plane {
    pub(super) fn is_alive(&self, at: Coordinates) -> bool {
        let (corner, row, bit) = locate(at);
        self.tiles
            .get(&corner)
            .is_some_and(|tile| tile[row] & bit != 0)
    }

    pub(super) fn set(&mut self, at: Coordinates, is_alive: bool) {
        let (corner, row, bit) = locate(at);
        if is_alive {
            self.tiles.entry(corner).or_default()[row] |= bit;
        } else if let Some(tile) = self.tiles.get_mut(&corner) {
            tile[row] &= !bit;
            if **tile == EMPTY {
                self.tiles.remove(&corner);
            }
        }
    }

    pub(super) fn population(&self) -> u64 {
        let words = self.tiles.values().flat_map(|tile| tile.iter());
        words.map(|word| u64::from(word.count_ones())).sum()
    }

    /// The live cells in reading order.
    pub(super) fn alive(&self) -> impl Iterator<Item = Coordinates> + Clone {
        let first_in_each_band = iter::successors(self.tiles.keys().next(), |first| {
            let below = Coordinates::new(first.row.checked_add(TILE_ROWS as i32)?, i32::MIN);
            Some(self.tiles.range(below..).next()?.0)
        });
        first_in_each_band.flat_map(move |&first| {
            let band = self
                .tiles
                .range(first..=Coordinates::new(first.row, i32::MAX));
            (0..TILE_ROWS).flat_map(move |row| {
                band.clone().flat_map(move |(corner, tile)| {
                    set_bits(tile[row]).map(move |col| {
                        Coordinates::new(corner.row + row as i32, corner.col + col as i32)
                    })
                })
            })
        })
    }
}

/// The top left cell of the tile that holds `at`, its row there, and its bit.
fn locate(at: Coordinates) -> (Coordinates, usize, u64) {
    let (row, col) = (
        at.row.rem_euclid(TILE_ROWS as i32),
        at.col.rem_euclid(TILE_COLS as i32),
    );
    (
        Coordinates::new(at.row - row, at.col - col),
        row as usize,
        1 << col,
    )
}
