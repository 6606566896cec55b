//! The cells of a `Life`, which are either a board or the open plane, behind one interface.

use either::Either;

use super::board::Board;
use super::tile;
use super::words::WordRule;
use super::world::World;
use crate::fast::{Threads, set_bits, vectorised};
use crate::geometry::{Coordinates, Offset, Rect};

/// The least number of generations between two checks for a cycle.
const GENERATIONS_PER_CHECK: u64 = 64;

#[derive(Clone, PartialEq, Eq, Hash)]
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
                Self::Board(board) => count_ones(&board.words),
                Self::Plane(world) => world.tiles().map(|(_, rows)| count_ones(rows)).sum(),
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
        self.words_near(window)
            .flat_map(|(first, word)| set_bits(word).map(move |bit| cell_of(first, bit)))
            .filter(move |&at| window.contains(at))
    }

    #[inline]
    pub(super) fn bounds(&self) -> Option<Rect> {
        // Only the first and the last live cell of a word can affect the bounds.
        Rect::bounding(self.words_near(Rect::PLANE).flat_map(|(first, word)| {
            [word.trailing_zeros(), word.ilog2()].map(|bit| cell_of(first, bit))
        }))
    }

    /// The words that hold the live cells inside `window`, and perhaps some near it, in reading
    /// order. Each comes with the position of its lowest bit, and none is 0.
    #[inline]
    fn words_near(&self, window: Rect) -> impl Iterator<Item = (Coordinates, u64)> + Clone {
        let words = match self {
            Self::Board(board) => Either::Left(board.words_near(window)),
            Self::Plane(world) => Either::Right(world.words_near(window)),
        };
        words.filter(|&(_, word)| word != 0)
    }
}

/// The position of one `bit` of a word whose lowest bit is at `first`.
#[inline(always)]
fn cell_of(first: Coordinates, bit: u32) -> Coordinates {
    first + Offset::new(0, bit as i32)
}

#[inline(always)]
fn count_ones(words: &[u64]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}
