//! Life on the open plane, as a sparse set of [tiles](super::tile) in which the settled ones are
//! skipped.
//!
//! The plain algorithm computes, in every generation, each tile that has a live cell in it or
//! beside it. Most of that work is wasted, because patterns tend to settle into still lifes and
//! blinkers, which repeat every two generations.
//!
//! To take advantage of that, each tile is double-buffered by *parity*: buffer 0 holds its latest
//! even generation, and buffer 1 its latest odd one. A step from generation `n` reads one buffer
//! and writes generation `n + 1` to the other, where it replaces generation `n - 1`.
//!
//! Suppose that a tile and the cells around it are the same in generation `n` as in `n - 2`. The
//! same input gives the same output, so the tile will be the same in generation `n + 1` as in
//! `n - 1`. That is exactly what the other buffer already holds, so the step can skip the tile:
//!
//! ```text
//! generation    0  1  2  3  4  5
//! buffer 0      A     B     B        Generation 4 equals generation 2, so generation 5 must
//! buffer 1         C     D    (D)    equal generation 3, which is still in buffer 1.
//! ```
//!
//! We call a tile that is skipped *asleep*, and one that must be computed *awake*. Each step does
//! this:
//!
//! 1. It computes every awake tile, and compares the result with the rows that it overwrites, which
//!    are two generations older.
//! 2. It flips the parity. This alone advances all the sleeping tiles, because their other buffer
//!    becomes the current one.
//! 3. It wakes, for the next step, each tile that differed and each neighbour that a differing cell
//!    touches. Every other tile sleeps.
//!
//! Empty space, still lifes and oscillators of period 2 therefore take no time. Editing a cell
//! breaks the reasoning above for two steps, which [`World::advance`] allows for.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::{iter, mem};

use super::tile::{self, COLS, EdgeSummary, ROWS, Rows, Tile};
use super::words::WordRule;
use crate::fast::{set_bits, widest_vectors};
use crate::geometry::Direction8::{Down, Left, Right, Up};
use crate::geometry::{Coordinates, Direction8, Offset, Rect};

/// The index of a sentinel tile, which is always empty and takes the place of any missing
/// neighbour.
const NO_TILE: u32 = 0;

/// The cells of the plane. Wherever there is no tile, they are dead.
#[derive(Clone)]
pub(super) struct World {
    /// `buffers[parity][index]` is the tile with this index in the current generation, and
    /// `buffers[parity ^ 1][index]` is the same tile in the previous one.
    buffers: [Vec<Tile>; 2],
    /// The number of the current generation modulo 2. All the tiles share it, awake or asleep.
    parity: usize,
    /// The position, neighbours and flags of each tile, by its index.
    infos: Vec<TileInfo>,
    /// The index of each tile, by its top left cell.
    by_corner: BTreeMap<Coordinates, u32>,
    /// The tiles whose next generation must be computed.
    awake: Vec<u32>,
    /// The tiles that [`set_run`](Self::set_run) has changed since the last step, each with the
    /// neighbours that its live cells touched before the first edit.
    edited: Vec<Change>,
    /// Empty tiles are freed when there are this many tiles in use.
    cleanup_threshold: usize,
    /// The indices of freed tiles, which are reused before the vectors grow.
    free: Vec<u32>,
}

/// Everything about a tile except its cells.
#[derive(Clone, Default)]
struct TileInfo {
    /// The indices of the eight neighbours, in the order of [`Direction8`]: clockwise from above.
    neighbours: [u32; 8],
    /// The tile's top left cell.
    corner: Coordinates,
    /// A bit mask of the directions in which a neighbour exists.
    linked: u8,
    /// Whether the tile is listed in [`World::awake`].
    is_awake: bool,
    /// Whether the tile is listed in [`World::edited`].
    is_edited: bool,
}

/// A tile that has been edited, or that differs from two generations earlier.
#[derive(Clone, Copy, Default)]
struct Change {
    index: u32,
    /// A bit mask of the directions in which a differing cell touches a neighbouring tile.
    touched: u8,
}

impl World {
    #[inline]
    pub(super) fn new() -> Self {
        Self {
            buffers: [vec![Tile::EMPTY], vec![Tile::EMPTY]],
            parity: 0,
            infos: vec![TileInfo::default()],
            by_corner: BTreeMap::new(),
            awake: Vec::new(),
            edited: Vec::new(),
            cleanup_threshold: 0,
            free: Vec::new(),
        }
    }

    /// The current rows of the tile whose top left cell is `corner`. A missing tile reads as empty.
    #[inline]
    pub(super) fn tile(&self, corner: Coordinates) -> &Rows {
        self.rows(*self.by_corner.get(&corner).unwrap_or(&NO_TILE))
    }

    #[inline]
    fn rows(&self, index: u32) -> &Rows {
        self.buffers[self.parity][index as usize].rows()
    }

    /// The tiles that have a live cell, with their top left cells, in reading order.
    #[inline]
    pub(super) fn tiles(&self) -> impl Iterator<Item = (Coordinates, &Rows)> + Clone {
        self.bands(Rect::PLANE).flat_map(|(_, tiles)| tiles)
    }

    /// The tiles that have a live cell and overlap `window`, in horizontal bands from top to
    /// bottom. Each item is the top row of a band, and an iterator over its tiles from left to
    /// right.
    #[inline]
    pub(super) fn bands(
        &self,
        window: Rect,
    ) -> impl Iterator<Item = (i32, impl Iterator<Item = (Coordinates, &Rows)> + Clone)> + Clone
    {
        let corners = window
            .corners()
            .map(|[first, _, last, _]| (tile::locate(first).0, last));
        corners.into_iter().flat_map(move |(first, last)| {
            // The top row of the first band that starts at or below `row`.
            let band_from = |row| {
                let mut later = self.by_corner.range(Coordinates::new(row, i32::MIN)..);
                later.next().map(|(corner, _)| corner.row)
            };
            let rows = iter::successors(band_from(first.row), move |row| {
                band_from(row.checked_add(1)?)
            });
            rows.take_while(move |&row| row <= last.row)
                .map(move |row| {
                    let band = self
                        .by_corner
                        .range(Coordinates::new(row, first.col)..=Coordinates::new(row, last.col));
                    let tiles = band.map(|(&corner, &index)| (corner, self.rows(index)));
                    (row, tiles.filter(|(_, tile)| **tile != [0; ROWS]))
                })
        })
    }

    /// The ratio of all the tiles to those that are awake, which is at least 1.
    #[inline]
    pub(super) fn tiles_per_awake_tile(&self) -> u64 {
        (self.infos.len() / self.awake.len().max(1)) as u64
    }

    /// Whether both worlds have the same live cells.
    #[inline]
    pub(super) fn has_same_cells(&self, other: &Self) -> bool {
        // A difference is most likely where something is happening, so look there first.
        let is_same =
            |&index: &u32| self.rows(index) == other.tile(self.infos[index as usize].corner);
        self.awake.iter().all(is_same) && self.tiles().eq(other.tiles())
    }

    /// Makes `length` cells from `first` rightwards alive or dead. They must be on the plane.
    #[inline]
    pub(super) fn set_run(&mut self, mut first: Coordinates, mut length: u64, is_alive: bool) {
        while length > 0 {
            let (corner, row, col) = tile::locate(first);
            let count = length.min((COLS - col) as u64);
            let bits = u64::MAX >> (COLS as u64 - count) << col;
            let index = self.by_corner.get(&corner).copied();
            if let Some(index) = index.or_else(|| is_alive.then(|| self.add(corner))) {
                if !mem::replace(&mut self.infos[index as usize].is_edited, true) {
                    let touched = EdgeSummary::of(self.rows(index)).touched_neighbours();
                    self.edited.push(Change { index, touched });
                }
                let cells = &mut self.buffers[self.parity][index as usize].rows_mut()[row];
                *cells = if is_alive {
                    *cells | bits
                } else {
                    *cells & !bits
                };
            }
            (first.col, length) = (first.col.wrapping_add(count as i32), length - count);
        }
    }

    /// Runs `generations` steps, and keeps any edited tiles awake for the first two.
    ///
    /// The first step must compute an edited tile and its neighbours, because their input has
    /// changed. The second step must compute the tile again, because skipping it would bring back
    /// the edited buffer, which is not what the rule made of the generation before it.
    pub(super) fn advance(&mut self, mut generations: u64, rule: impl WordRule) {
        if generations > 0 && !self.edited.is_empty() {
            let edited = mem::take(&mut self.edited);
            for &Change { index, touched } in &edited {
                // Wake every existing neighbour. Both adding and killing a cell can cause a birth,
                // so also create those that a live cell touched before the edits or touches now.
                let touched_now = EdgeSummary::of(self.rows(index)).touched_neighbours();
                let existing = self.infos[index as usize].linked;
                self.wake_around(index, existing | touched | touched_now);
                let info = &mut self.infos[index as usize];
                info.is_edited = false;
                update_halos(&mut self.buffers[self.parity], index, info);
            }
            run(self, 1, rule);
            edited.iter().for_each(|change| self.wake(change.index));
            generations -= 1;
        }
        run(self, generations, rule);
    }

    /// Wakes a tile and its neighbours in the bit mask `directions`, creating any that are missing.
    #[inline(always)]
    fn wake_around(&mut self, index: u32, directions: u8) {
        if directions & !self.infos[index as usize].linked != 0 {
            self.add_neighbours(index, directions);
        }
        self.wake(index);
        for direction in set_bits((directions & self.infos[index as usize].linked).into()) {
            self.wake(self.infos[index as usize].neighbours[direction as usize % 8]);
        }
    }

    #[inline(always)]
    fn wake(&mut self, index: u32) {
        if !mem::replace(&mut self.infos[index as usize].is_awake, true) {
            self.awake.push(index);
        }
    }

    /// Creates the missing neighbours in the bit mask `directions`, except beyond the plane's edge.
    #[cold]
    #[inline]
    fn add_neighbours(&mut self, index: u32, directions: u8) {
        let TileInfo { corner, linked, .. } = self.infos[index as usize];
        for direction in set_bits((directions & !linked).into()) {
            if let Some(corner) = corner_beside(corner, Direction8::ALL[direction as usize]) {
                self.add(corner);
            }
        }
    }

    /// Adds an empty tile, links it with its neighbours, fills its halos and returns its index.
    #[inline]
    fn add(&mut self, corner: Coordinates) -> u32 {
        let index = self.free.pop().unwrap_or_else(|| {
            self.buffers
                .iter_mut()
                .for_each(|tiles| tiles.push(Tile::EMPTY));
            self.infos.push(TileInfo::default());
            self.infos.len() as u32 - 1
        });
        self.infos[index as usize] = TileInfo {
            corner,
            ..TileInfo::default()
        };
        self.by_corner.insert(corner, index);
        for direction in Direction8::ALL {
            if let Some(&neighbour) =
                corner_beside(corner, direction).and_then(|corner| self.by_corner.get(&corner))
            {
                self.infos[index as usize].link(direction, neighbour);
                self.infos[neighbour as usize].link(direction.reverse(), index);
            }
        }
        let [up, down] =
            [Up, Down].map(|direction| self.infos[index as usize].neighbour(direction));
        for tiles in &mut self.buffers {
            let (above, below) = (tiles[up].rows()[ROWS - 1], tiles[down].rows()[0]);
            tiles[index as usize].set_halo_above(above);
            tiles[index as usize].set_halo_below(below);
        }
        index
    }

    /// Frees the sleeping tiles that are empty in both buffers, halos included, such as those that
    /// a spaceship leaves behind. The next cleanup waits until the number of tiles has doubled, so
    /// the amortised cost for each tile is constant.
    #[cold]
    #[inline]
    fn free_empty_tiles(&mut self) {
        self.by_corner.retain(|_, &mut index| {
            let TileInfo {
                neighbours,
                is_awake,
                ..
            } = self.infos[index as usize];
            let is_used = is_awake
                || self
                    .buffers
                    .iter()
                    .any(|tiles| tiles[index as usize] != Tile::EMPTY);
            if !is_used {
                for (direction, neighbour) in Direction8::ALL.into_iter().zip(neighbours) {
                    self.infos[neighbour as usize].link(direction.reverse(), NO_TILE);
                }
                self.free.push(index);
            }
            is_used
        });
        self.cleanup_threshold = 2 * self.by_corner.len() + 64;
    }
}

impl TileInfo {
    #[inline(always)]
    fn neighbour(&self, direction: Direction8) -> usize {
        self.neighbours[direction as usize] as usize
    }

    #[inline]
    fn link(&mut self, direction: Direction8, neighbour: u32) {
        self.neighbours[direction as usize] = neighbour;
        self.linked = self.linked & !(1 << direction as u8)
            | u8::from(neighbour != NO_TILE) << direction as u8;
    }
}

/// Runs the step that the module's header describes, `generations` times.
fn run(world: &mut World, generations: u64, rule: impl WordRule) {
    let mut changed = Vec::new();
    for done in 0..generations {
        if world.awake.is_empty() {
            // With every tile asleep, each remaining step would only flip the parity.
            world.parity ^= ((generations - done) % 2) as usize;
            return;
        }
        if world.by_corner.len() >= world.cleanup_threshold {
            world.free_empty_tiles();
        }
        changed.resize(changed.len().max(world.awake.len()), Change::default());
        let [even, odd] = &mut world.buffers;
        let (now, next) = if world.parity == 0 {
            (even, odd)
        } else {
            (odd, even)
        };
        let count = advance_tiles(
            &world.awake,
            &mut world.infos,
            rule,
            now,
            next,
            &mut changed,
        );
        world.parity ^= 1;
        world.awake.clear();
        changed[..count]
            .iter()
            .for_each(|change| world.wake_around(change.index, change.touched));
    }
}

widest_vectors! {
    /// Computes the `awake` tiles from `now` into `next`, and marks them as asleep. It writes those
    /// that differ from two generations earlier to the start of `changed`, and returns their
    /// number. `changed` must be at least as long as `awake`.
    fn advance_tiles<R: WordRule>(
        awake: &[u32], infos: &mut [TileInfo], rule: R,
        now: &[Tile], next: &mut [Tile], changed: &mut [Change]
    ) -> usize {
        let mut count = 0;
        for &index in awake {
            let info = &mut infos[index as usize];
            info.is_awake = false;
            let (left, right) = (&now[info.neighbour(Left)], &now[info.neighbour(Right)]);
            let changes =
                now[index as usize].advance(left, right, rule, next[index as usize].rows_mut());
            update_halos(next, index, info);
            // A branch on whether the tile changed would often be mispredicted. So always write the
            // entry, and keep it by advancing `count` only if there was a change.
            changed[count] = Change { index, touched: changes.touched_neighbours() };
            count += usize::from(changes.columns != 0);
        }
        count
    }
}

/// Copies the top and bottom rows of a tile into the halos of the tiles above and below it. Where
/// there is no such tile it writes zeros instead, so that the sentinel stays empty.
#[inline(always)]
fn update_halos(tiles: &mut [Tile], index: u32, info: &TileInfo) {
    let rows = tiles[index as usize].rows();
    let (top, bottom) = (rows[0], rows[ROWS - 1]);
    let (up, down) = (info.neighbour(Up), info.neighbour(Down));
    tiles[up].set_halo_below(if up == NO_TILE as usize { 0 } else { top });
    tiles[down].set_halo_above(if down == NO_TILE as usize { 0 } else { bottom });
}

/// The top left cell of the next tile in one direction, unless the plane ends there.
#[inline]
fn corner_beside(corner: Coordinates, direction: Direction8) -> Option<Coordinates> {
    let Offset { rows, cols } = direction.offset();
    corner.checked_add(Offset::new(rows * ROWS as i32, cols * COLS as i32))
}
