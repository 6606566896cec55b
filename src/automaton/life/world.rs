//! Running Life on the open plane.
//!
//! The plain way computes every tile that has a live cell in or beside it. Here each tile keeps two
//! generations, and the next one overwrites the older. If a tile's surroundings are as they were two
//! generations ago, what it would compute is already there. So a tile *wakes* only when it, or the
//! edge of a neighbour, differs from two generations ago. Empty space, still lifes and blinkers all
//! sleep.

use alloc::boxed::Box;
use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::plane::{EMPTY, Plane, TILE_COLS, TILE_ROWS, Tile};
use super::words::Logic;
use crate::fast::vectorised;
use crate::geometry::Direction8::{
    self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight,
};
use crate::geometry::{Coordinates, Offset};

/// The world is rebuilt this often, without the empty tiles that spaceships leave behind.
const GENERATIONS_PER_WORLD: u64 = 512;
/// The index of a tile that stays empty, and stands for every neighbour that does not exist.
const NOWHERE: usize = 0;

pub(super) fn after(plane: &Plane, mut generations: u64, logic: impl Logic) -> Plane {
    let mut world = World::new(plane);
    loop {
        let run = generations.min(GENERATIONS_PER_WORLD);
        vectorised(
            #[inline(always)]
            || world.run(run, logic),
        );
        generations -= run;
        if generations == 0 || world.awake.is_empty() {
            return world.into_plane(((run % 2 + generations % 2) % 2) as usize);
        }
        world = World::new(&world.into_plane((run % 2) as usize));
    }
}

struct World {
    sites: Vec<Site>,
    by_corner: BTreeMap<Coordinates, usize>,
    /// The sites whose next generation must be computed.
    awake: Vec<usize>,
}

/// A tile's place in the world.
#[derive(Clone, Default)]
struct Site {
    /// The cells in even generations and in odd ones.
    tiles: [Tile; 2],
    neighbours: [usize; 8],
    corner: Coordinates,
    is_awake: bool,
}

impl World {
    fn new(plane: &Plane) -> Self {
        let mut world = Self {
            sites: vec![Site::default()],
            by_corner: BTreeMap::new(),
            awake: Vec::new(),
        };
        for (&corner, tile) in &plane.tiles {
            let index = world.add(corner);
            world.sites[index].tiles[0] = **tile;
        }
        world
    }

    fn into_plane(self, parity: usize) -> Plane {
        let inhabited = self.sites.iter().filter(|site| site.tiles[parity] != EMPTY);
        Plane {
            tiles: inhabited
                .map(|site| (site.corner, Box::new(site.tiles[parity])))
                .collect(),
        }
    }

    /// Runs a new world.
    #[inline(always)]
    fn run(&mut self, generations: u64, logic: impl Logic) {
        let first_sites = 1..self.sites.len();
        let mut batch = Vec::new();
        for generation in 0..generations {
            // The first cells came from nowhere. They count as a change, and so does their going.
            if generation < 2 {
                first_sites
                    .clone()
                    .for_each(|index| self.wake_around(index, &{ self.sites[index].tiles[0] }));
            }
            let now = (generation % 2) as usize;
            mem::swap(&mut batch, &mut self.awake);
            batch
                .iter()
                .for_each(|&index| self.sites[index].is_awake = false);
            for index in batch.drain(..) {
                let next = self.next_tile(index, now, logic);
                let mut changes = mem::replace(&mut self.sites[index].tiles[1 - now], next);
                changes
                    .iter_mut()
                    .zip(next)
                    .for_each(|(change, word)| *change ^= word);
                self.wake_around(index, &changes);
            }
        }
    }

    #[inline(always)]
    fn next_tile(&self, index: usize, now: usize, logic: impl Logic) -> Tile {
        let site = &self.sites[index];
        let tile = |way: Direction8| &self.sites[site.neighbours[way as usize]].tiles[now];
        let left = with_ends(tile(UpLeft), tile(Left), tile(DownLeft));
        let middle = with_ends(tile(Up), &site.tiles[now], tile(Down));
        let right = with_ends(tile(UpRight), tile(Right), tile(DownRight));
        let mut next = EMPTY;
        for (row, word) in next.iter_mut().enumerate() {
            let around = |row: usize| [left[row], middle[row], right[row]];
            *word = logic.next(around(row), around(row + 1), around(row + 2));
        }
        next
    }

    /// Wakes each site that has one of a site's `changes` in or beside it.
    #[inline(always)]
    fn wake_around(&mut self, index: usize, changes: &Tile) {
        let anywhere = changes.iter().fold(0, |all, row| all | row);
        if anywhere == 0 {
            return;
        }
        self.wake(index);
        let (top, bottom) = (changes[0], changes[TILE_ROWS - 1]);
        let (left, right) = (1, 1 << (TILE_COLS - 1));
        for (way, changed) in [
            (Up, top),
            (UpRight, top & right),
            (Right, anywhere & right),
            (DownRight, bottom & right),
            (Down, bottom),
            (DownLeft, bottom & left),
            (Left, anywhere & left),
            (UpLeft, top & left),
        ] {
            if changed != 0 {
                self.wake_neighbour(index, way);
            }
        }
    }

    #[inline(always)]
    fn wake(&mut self, index: usize) {
        if !mem::replace(&mut self.sites[index].is_awake, true) {
            self.awake.push(index);
        }
    }

    #[inline]
    fn wake_neighbour(&mut self, index: usize, way: Direction8) {
        let site = &self.sites[index];
        let neighbour = match site.neighbours[way as usize] {
            NOWHERE => corner_beside(site.corner, way).map(|corner| self.add(corner)),
            neighbour => Some(neighbour),
        };
        if let Some(neighbour) = neighbour {
            self.wake(neighbour);
        }
    }

    #[cold]
    fn add(&mut self, corner: Coordinates) -> usize {
        let index = self.sites.len();
        let mut site = Site {
            corner,
            ..Site::default()
        };
        for way in Direction8::ALL {
            if let Some(&neighbour) =
                corner_beside(corner, way).and_then(|corner| self.by_corner.get(&corner))
            {
                site.neighbours[way as usize] = neighbour;
                self.sites[neighbour].neighbours[way.reverse() as usize] = index;
            }
        }
        self.sites.push(site);
        self.by_corner.insert(corner, index);
        index
    }
}

/// The corner of the next tile, unless the plane ends there.
fn corner_beside(corner: Coordinates, way: Direction8) -> Option<Coordinates> {
    let Offset { rows, cols } = way.offset();
    corner.checked_add(Offset::new(
        rows * TILE_ROWS as i32,
        cols * TILE_COLS as i32,
    ))
}

/// The rows of `tile`, between the nearest rows of the tiles above and below it.
#[inline(always)]
fn with_ends(above: &Tile, tile: &Tile, below: &Tile) -> [u64; TILE_ROWS + 2] {
    let mut rows = [above[TILE_ROWS - 1]; TILE_ROWS + 2];
    rows[1..=TILE_ROWS].copy_from_slice(tile);
    rows[TILE_ROWS + 1] = below[0];
    rows
}
