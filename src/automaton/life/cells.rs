//! The cells of a `Life`, which are either a board or the open plane, behind one interface.

use core::hash::{Hash, Hasher};

use either::Either;

use super::board::Board;
use super::tile::{self, EdgeSummary};
use super::words::WordRule;
use super::world::World;
use crate::fast::{Threads, set_bits, vectorised};
use crate::geometry::{Coordinates, Rect};

/// The least number of generations between two checks for a cycle.
const GENERATIONS_PER_CHECK: u64 = 64;

#[derive(Clone)]
pub(super) enum Cells {
    Board(Board),
    Plane(World),
}

impl Cells {
    /// Runs `generations` steps, and skips whole cycles once the cells repeat.
    ///
    /// It detects a cycle with Brent's algorithm. At regular intervals it compares the cells with a
    /// snapshot, and it takes a fresh snapshot whenever the number of checks is a power of two.
    /// After a match, the generations since the snapshot are a multiple of the period, so the
    /// remaining generations can be reduced modulo that number.
    pub(super) fn advance(&mut self, generations: u64, rule: impl WordRule) {
        let threads = match self {
            Self::Board(board) => board.threads(generations),
            Self::Plane(_) => Threads::for_job(0),
        };
        let run = |cells: &mut Self, generations| match cells {
            Self::Board(board) => board.advance(generations, threads, rule),
            Self::Plane(world) => world.advance(generations, rule),
        };
        threads.in_pool(|_| {
            let warm_up = generations.min(GENERATIONS_PER_CHECK);
            run(self, warm_up);
            // A check may copy or compare every tile, whereas a step computes only the awake ones.
            // So the more tiles are asleep, the less often we check.
            let interval = match self {
                Self::Board(_) => GENERATIONS_PER_CHECK,
                Self::Plane(world) => {
                    GENERATIONS_PER_CHECK * world.tiles_per_awake_tile().div_ceil(8)
                }
            };
            let (mut remaining, mut checks) = (generations - warm_up, 0_u64);
            let (mut snapshot, mut remaining_at_snapshot) = (None, 0);
            while remaining / 2 > interval {
                run(self, interval);
                (remaining, checks) = (remaining - interval, checks + 1);
                if snapshot.as_ref().is_some_and(|snapshot| self == snapshot) {
                    remaining %= remaining_at_snapshot - remaining;
                    break;
                }
                if checks.is_power_of_two() {
                    (snapshot, remaining_at_snapshot) = (Some(self.clone()), remaining);
                }
            }
            run(self, remaining);
        });
    }

    #[inline]
    pub(super) fn extent(&self) -> Rect {
        match self {
            Self::Board(board) => board.size.into(),
            Self::Plane(_) => Rect::PLANE,
        }
    }

    #[inline]
    pub(super) fn population(&self) -> u64 {
        vectorised(
            #[inline(always)]
            || match self {
                Self::Board(board) => board.population(),
                Self::Plane(world) => world
                    .tiles()
                    .flat_map(|(_, tile)| tile)
                    .map(|row| u64::from(row.count_ones()))
                    .sum(),
            },
        )
    }

    #[inline]
    pub(super) fn is_alive(&self, at: Coordinates) -> bool {
        match self {
            Self::Board(board) => board.is_alive(at),
            Self::Plane(world) => {
                let (corner, row, col) = tile::locate(at);
                world.tile(corner)[row] >> col & 1 == 1
            }
        }
    }

    /// Makes `length` cells from `first` rightwards alive or dead. They must be inside the extent.
    #[inline]
    pub(super) fn set_run(&mut self, first: Coordinates, length: u64, is_alive: bool) {
        match self {
            Self::Board(board) => board.set_run(first, length as usize, is_alive),
            Self::Plane(world) => world.set_run(first, length, is_alive),
        }
    }

    /// The live cells inside `window`, in reading order.
    #[inline]
    pub(super) fn alive_in(&self, window: Rect) -> impl Iterator<Item = Coordinates> + Clone {
        let near = match self {
            Self::Board(board) => Either::Left(board.alive_near(window)),
            Self::Plane(world) => Either::Right(world.bands(window).flat_map(|(top, tiles)| {
                (0..tile::ROWS).flat_map(move |row| {
                    tiles.clone().flat_map(move |(corner, tile)| {
                        set_bits(tile[row]).map(move |col| {
                            Coordinates::new(top + row as i32, corner.col + col as i32)
                        })
                    })
                })
            })),
        };
        near.filter(move |&at| window.contains(at))
    }

    #[inline]
    pub(super) fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Board(board) => board.bounds(),
            Self::Plane(world) => Rect::bounding(world.tiles().flat_map(|(corner, tile)| {
                // Bit masks of the occupied rows and columns give the tile's own bounds: the lowest
                // set bits are its top left corner, and the highest its bottom right.
                let rows =
                    (0..tile::ROWS).fold(0, |rows, row| rows | u64::from(tile[row] != 0) << row);
                [u64::trailing_zeros, u64::ilog2].map(|end| {
                    Coordinates::new(
                        corner.row + end(rows) as i32,
                        corner.col + end(EdgeSummary::of(tile).columns) as i32,
                    )
                })
            })),
        }
    }
}

impl PartialEq for Cells {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Board(a), Self::Board(b)) => a == b,
            (Self::Plane(a), Self::Plane(b)) => a.has_same_cells(b),
            _ => false,
        }
    }
}

impl Eq for Cells {}

impl Hash for Cells {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self {
            Self::Board(board) => board.hash(state),
            Self::Plane(world) => {
                world.tiles().for_each(|tile| tile.hash(state));
                world.tiles().count().hash(state);
            }
        }
    }
}
