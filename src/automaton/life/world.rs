//! Life on the open plane, as a sparse set of [tiles](super::tile) in which the settled ones are
//! skipped.
//!
//! The plain algorithm computes, in every generation, each tile that has a live cell in it or
//! beside it. Most of that work is wasted, because patterns tend to settle into still lifes and
//! blinkers, which repeat every two generations.
//!
//! To take advantage of that, each tile has two buffers: one for its latest even generation, and one
//! for its latest odd one. A step from generation `n` reads one buffer and writes generation `n + 1`
//! to the other, where it replaces generation `n - 1`.
//!
//! Suppose that a tile and the cells around it are the same in generation `n` as in `n - 2`. The
//! same input gives the same output, so the tile will be the same in generation `n + 1` as in
//! `n - 1`. That is exactly what the other buffer already holds, so the step can skip the tile:
//!
//! ```text
//! generation    0  1  2  3  4  5
//! even buffer   A     B     B        Generation 4 equals generation 2, so generation 5 must
//! odd buffer       C     D    (D)    equal generation 3, which is still in the odd buffer.
//! ```
//!
//! We call a tile that is skipped *asleep*, and one that must be computed *awake*. Each step does
//! this:
//!
//! 1. It computes every awake tile, and compares the result with the rows that it overwrites, which
//!    are two generations older.
//! 2. It swaps the buffers of all the tiles at once. This alone advances the sleeping ones.
//! 3. It wakes, for the next step, each tile that differed and each neighbour that a differing cell
//!    touches. Every other tile sleeps.
//!
//! Empty space, still lifes and oscillators of period 2 therefore take no time. Editing a cell
//! breaks the reasoning above for two steps, which [`World::advance`] allows for.

use alloc::collections::{BTreeMap, btree_map};
use alloc::vec;
use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::{iter, mem};

use super::tile::{self, COLS, EdgeSummary, ROWS, Rows, Tile};
use super::words::WordRule;
use crate::fast::{set_bits, widest_vectors};
use crate::geometry::Direction8::{Down, Left, Right, Up};
use crate::geometry::{Coordinates, Direction8, Offset, Rect};

/// The index of a sentinel tile, which is always empty and takes the place of any missing
/// neighbour. It is marked as awake without being listed, so waking it does nothing.
const NO_TILE: u32 = 0;

/// The cells of the plane. Wherever there is no tile, they are dead.
#[derive(Clone)]
pub(super) struct World {
    /// The tiles in the current generation, by index.
    now: Vec<Tile>,
    /// The same tiles in the previous generation, which the next one will overwrite.
    other: Vec<Tile>,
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

/// The corners and indices of some tiles that lie side by side, from left to right.
type Band<'a> = btree_map::Range<'a, Coordinates, u32>;

/// Everything about a tile except its cells.
#[derive(Clone, Default)]
struct TileInfo {
    /// The indices of the eight neighbours, in the order of [`Direction8`]: clockwise from above.
    neighbours: [u32; 8],
    /// The tile's top left cell.
    corner: Coordinates,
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
        let mut infos = vec![TileInfo::default()];
        infos[NO_TILE as usize].is_awake = true;
        Self {
            now: vec![Tile::EMPTY],
            other: vec![Tile::EMPTY],
            infos,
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
        self.now[index as usize].rows()
    }

    /// The tiles that have a live cell, with their top left cells, in reading order.
    #[inline]
    pub(super) fn tiles(&self) -> impl Iterator<Item = (Coordinates, &Rows)> {
        let tiles = self.by_corner.iter();
        let tiles = tiles.map(|(&corner, &index)| (corner, self.rows(index)));
        tiles.filter(|(_, rows)| **rows != [0; ROWS])
    }

    /// The rows of the tiles that overlap `window`, in reading order, each with its first position.
    #[inline]
    pub(super) fn words_near(
        &self,
        window: Rect,
    ) -> impl Iterator<Item = (Coordinates, u64)> + Clone {
        self.bands(window).flat_map(move |band| {
            (0..ROWS).flat_map(move |row| {
                band.clone().map(move |(&corner, &index)| {
                    (corner + Offset::new(row as i32, 0), self.rows(index)[row])
                })
            })
        })
    }

    /// The tiles that overlap `window`, in horizontal bands from top to bottom.
    #[inline]
    fn bands(&self, window: Rect) -> impl Iterator<Item = Band<'_>> + Clone {
        // The top row of the first band that starts at or below `row`.
        let top_from = |row| {
            let mut later = self.by_corner.range(Coordinates::new(row, i32::MIN)..);
            later.next().map(|(corner, _)| corner.row)
        };
        let corners = window.corners().into_iter();
        corners.flat_map(move |[first, _, last, _]| {
            let (first, ..) = tile::locate(first);
            let band = move |top| {
                let [left, right] = [first.col, last.col].map(|col| Coordinates::new(top, col));
                self.by_corner.range(left..=right)
            };
            iter::successors(top_from(first.row), move |top| top_from(top + 1))
                .take_while(move |&top| top <= last.row)
                .map(band)
        })
    }

    /// The ratio of all the tiles to those that are awake, which is at least 1.
    #[inline]
    pub(super) fn tiles_per_awake_tile(&self) -> u64 {
        (self.infos.len() / self.awake.len().max(1)) as u64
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
                let cells = &mut self.now[index as usize].rows_mut()[row];
                *cells = *cells & !bits | if is_alive { bits } else { 0 };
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
                // Both adding and killing a cell can cause a birth, so create the neighbours that a
                // live cell touched before the edits or touches now. Wake all the others too.
                let touched_now = EdgeSummary::of(self.rows(index)).touched_neighbours();
                self.wake_around(index, touched | touched_now);
                let info = &mut self.infos[index as usize];
                info.is_edited = false;
                update_halos(&mut self.now, index, info);
                for neighbour in info.neighbours {
                    self.wake(neighbour);
                }
            }
            self.run(1, rule);
            edited.iter().for_each(|change| self.wake(change.index));
            generations -= 1;
        }
        self.run(generations, rule);
    }

    /// Runs the step that the module's header describes, `generations` times.
    fn run(&mut self, generations: u64, rule: impl WordRule) {
        let mut changed = Vec::new();
        for remaining in (1..=generations).rev() {
            if self.awake.is_empty() {
                // With every tile asleep, each remaining step would only swap the buffers.
                if remaining % 2 == 1 {
                    mem::swap(&mut self.now, &mut self.other);
                }
                return;
            }
            if self.by_corner.len() >= self.cleanup_threshold {
                self.free_empty_tiles();
            }
            changed.resize(changed.len().max(self.awake.len()), Change::default());
            let (now, next) = (&mut self.now, &mut self.other);
            let count = advance_tiles(&self.awake, &mut self.infos, rule, now, next, &mut changed);
            mem::swap(now, next);
            self.awake.clear();
            for change in &changed[..count] {
                self.wake_around(change.index, change.touched);
            }
        }
    }

    /// Wakes a tile and its neighbours in the bit mask `directions`, creating any that are missing.
    #[inline(always)]
    fn wake_around(&mut self, index: u32, directions: u8) {
        self.wake(index);
        for direction in set_bits(directions.into()) {
            let neighbour = match self.infos[index as usize].neighbours[direction as usize % 8] {
                NO_TILE => self.add_beside(index, Direction8::ALL[direction as usize]),
                existing => existing,
            };
            self.wake(neighbour);
        }
    }

    #[inline(always)]
    fn wake(&mut self, index: u32) {
        if !mem::replace(&mut self.infos[index as usize].is_awake, true) {
            self.awake.push(index);
        }
    }

    /// Adds a missing neighbour of a tile and returns its index, which is [`NO_TILE`] beyond the
    /// edge of the plane.
    #[cold]
    #[inline]
    fn add_beside(&mut self, index: u32, direction: Direction8) -> u32 {
        let corner = corner_beside(self.infos[index as usize].corner, direction);
        corner.map_or(NO_TILE, |corner| self.add(corner))
    }

    /// Adds an empty tile, links it with its neighbours, fills its halos and returns its index.
    #[inline]
    fn add(&mut self, corner: Coordinates) -> u32 {
        let index = self.free.pop().unwrap_or_else(|| {
            self.now.push(Tile::EMPTY);
            self.other.push(Tile::EMPTY);
            self.infos.push(TileInfo::default());
            self.infos.len() as u32 - 1
        });
        let mut info = TileInfo::default();
        for direction in Direction8::ALL {
            let beside = corner_beside(corner, direction);
            if let Some(&neighbour) = beside.and_then(|corner| self.by_corner.get(&corner)) {
                info.neighbours[direction as usize] = neighbour;
                self.infos[neighbour as usize].neighbours[direction.reverse() as usize] = index;
            }
        }
        for tiles in [&mut self.now, &mut self.other] {
            let above = tiles[info.neighbour(Up)].rows()[ROWS - 1];
            let below = tiles[info.neighbour(Down)].rows()[0];
            tiles[index as usize].set_halo_above(above);
            tiles[index as usize].set_halo_below(below);
        }
        self.infos[index as usize] = TileInfo { corner, ..info };
        self.by_corner.insert(corner, index);
        index
    }

    /// Frees the sleeping tiles that are empty in both buffers, halos included, such as those that
    /// a spaceship leaves behind. The next cleanup waits until the number of tiles has doubled, so
    /// the amortised cost for each tile is constant.
    #[cold]
    #[inline]
    fn free_empty_tiles(&mut self) {
        self.by_corner.retain(|_, &mut index| {
            let info = &self.infos[index as usize];
            let is_empty = |tiles: &[Tile]| tiles[index as usize] == Tile::EMPTY;
            let is_used = info.is_awake || !is_empty(&self.now) || !is_empty(&self.other);
            if !is_used {
                for (direction, neighbour) in Direction8::ALL.into_iter().zip(info.neighbours) {
                    let links = &mut self.infos[neighbour as usize].neighbours;
                    links[direction.reverse() as usize] = NO_TILE;
                }
                self.free.push(index);
            }
            is_used
        });
        self.cleanup_threshold = 2 * self.by_corner.len() + 64;
    }
}

impl PartialEq for World {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        // A difference is most likely where something is happening, so look there first.
        let is_same = |&at: &u32| self.rows(at) == other.tile(self.infos[at as usize].corner);
        self.awake.iter().all(is_same) && self.tiles().eq(other.tiles())
    }
}

impl Eq for World {}

impl Hash for World {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tiles().for_each(|tile| tile.hash(state));
        self.tiles().count().hash(state);
    }
}

impl TileInfo {
    #[inline(always)]
    fn neighbour(&self, direction: Direction8) -> usize {
        self.neighbours[direction as usize] as usize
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
