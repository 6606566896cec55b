//! What a walker needs to know of a track: its open cells, their exits, and the ways in.

use alloc::vec;

use crate::fast::Framed;
use crate::geometry::{Coordinates, Direction, Pose};
use crate::grid::Grid;

pub(super) struct Outline {
    /// 1 at an open cell, and 0 at a wall or outside.
    pub(super) open: Framed<u8>,
    /// The number of open cells.
    pub(super) len: usize,
    /// The end and the start, each facing its only exit.
    pub(super) ends: [Pose; 2],
}

/// A cell and its neighbours: 1 if open, and 0 if not.
#[derive(Clone, Copy)]
pub(super) struct Cross {
    pub(super) up: u8,
    pub(super) right: u8,
    pub(super) down: u8,
    pub(super) left: u8,
    centre: u8,
}

impl Cross {
    #[inline(always)]
    fn has_two_exits(self) -> bool {
        (self.up + self.down + self.left + self.right == 2) & (self.centre != 0)
    }
}

impl Outline {
    /// `None` unless the start and the end have one exit each.
    pub(super) fn new(walls: &Grid<bool>, start: Coordinates, end: Coordinates) -> Option<Self> {
        let ends = [only_exit(walls, end)?, only_exit(walls, start)?];
        let open = Framed::new(walls, 0, |is_wall| u8::from(!is_wall));
        // A byte holds the sum of a chunk, and bytes add up fastest.
        let len = open
            .cells
            .chunks(128)
            .map(|cells| usize::from(cells.iter().sum::<u8>()))
            .sum();
        Some(Self { open, len, ends })
    }

    /// `describe` of each open cell with two exits, and `elsewhere` everywhere else.
    #[inline(always)]
    pub(super) fn table<T: Copy>(&self, elsewhere: T, describe: impl Fn(Cross) -> T) -> Framed<T> {
        let (open, stride) = (&self.open.cells, self.open.stride);
        let vertical = open.iter().zip(&open[2 * stride..]);
        let horizontal = open[stride - 1..].iter().zip(&open[stride + 1..]);
        let crosses = vertical.zip(horizontal).zip(&open[stride..]);
        let mut cells = vec![elsewhere; open.len()];
        for (cell, (((&up, &down), (&left, &right)), &centre)) in
            cells[stride..].iter_mut().zip(crosses)
        {
            let cross = Cross {
                up,
                right,
                down,
                left,
                centre,
            };
            let described = describe(cross);
            *cell = if cross.has_two_exits() {
                described
            } else {
                elsewhere
            };
        }
        Framed { cells, stride }
    }
}

fn only_exit(walls: &Grid<bool>, from: Coordinates) -> Option<Pose> {
    let mut exits = Direction::ALL
        .into_iter()
        .filter(|&exit| walls.get(from + exit) == Some(&false));
    exits
        .next()
        .filter(|_| exits.next().is_none())
        .map(|exit| Pose::new(from, exit))
}
