//! A map's corners, and which of them a cell sees.
//!
//! A cell *sees* a corner if no wall and no other corner lies on any of the shortest ways between
//! them. Other legs are not needed, since a way through the corners between is as short. To find
//! what a cell sees, walk each diagonal, and look along both of its straight parts at every step:
//!
//! ```text
//! . . . ↗ → c . .      Each look ends at the first wall or corner: a *stop*.
//! . . ↗ → → → # .      The next look goes less far than that, since the stop
//! . ↗ → → → → → .      would be among the ways to anything further on.
//! S → → → → → → → #
//! ```
//!
//! The stops are bits, laid out once for each direction so that a look runs through words in order.

use alloc::vec;
use alloc::vec::Vec;

use super::{Diagonals, leg};
use crate::fast::{Framed, Ranks};
use crate::geometry::{Coordinates, Direction, Direction8, Offset};
use crate::grid::Grid;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Wall,
    Open,
    Corner,
}

/// A direction in which to look, and how far the last look that way was free.
type Side = (Direction, usize);

#[derive(Clone)]
pub(super) struct Terrain {
    pub(super) diagonals: Diagonals,
    /// The corners in reading order. A corner's number is its index here.
    pub(super) corners: Vec<Coordinates>,
    /// The frame is a wall.
    cells: Framed<Cell>,
    /// The corners, by the index that they would have without the frame.
    numbers: Ranks,
    /// The stops for each direction, in the order of [`bit`](Self::bit).
    stops: [Vec<u64>; 4],
    /// The rows, with the frame.
    height: usize,
}

impl Terrain {
    pub(super) fn new(walls: &Grid<bool>, diagonals: Diagonals) -> Self {
        let size = walls.size();
        // Without cells, a side can still be long, and its frame would be too.
        let walls = if size.is_empty() {
            &Grid::default()
        } else {
            walls
        };
        let mut cells = Framed::new(walls, Cell::Wall, |is_wall| {
            if is_wall { Cell::Wall } else { Cell::Open }
        });
        let corners: Vec<_> = walls
            .find_all(false)
            .filter(|&at| is_corner(&cells, at, diagonals))
            .collect();
        for &at in &corners {
            let index = cells.index_of(at);
            cells.cells[index] = Cell::Corner;
        }
        let indices = corners.iter().filter_map(|&at| size.cell_index(at));
        let mut terrain = Self {
            diagonals,
            numbers: Ranks::new(size.area(), indices.map(|index| index as u32)),
            corners,
            stops: [(); 4].map(|()| vec![0; cells.cells.len().div_ceil(64)]),
            height: walls.size().rows + 2,
            cells,
        };
        terrain.corners.shrink_to_fit();
        for row in -1..=walls.size().rows as i32 {
            for col in -1..=walls.size().cols as i32 {
                let at = Coordinates::new(row, col);
                let is_stop = terrain.cell(at) != Cell::Open;
                for way in Direction::ALL {
                    let bit = terrain.bit(at, way);
                    terrain.stops[way as usize][bit / 64] |= u64::from(is_stop) << (bit % 64);
                }
            }
        }
        terrain
    }

    /// Calls `visit` with the number of each corner that `from` sees, and perhaps a few more. The
    /// leg from `from` to each of them is open.
    #[inline]
    pub(super) fn for_each_seen(&self, from: Coordinates, mut visit: impl FnMut(u32)) {
        let [mut up, mut right, mut down, mut left] = Direction::ALL.map(|way| (way, usize::MAX));
        for side in [&mut up, &mut right, &mut down, &mut left] {
            side.1 = self.look(from, side.0, side.1, &mut visit);
        }
        if self.diagonals == Diagonals::Never {
            for (way, cells) in [up, down] {
                let mut sides = [left, right];
                for steps in 1..=cells as i32 {
                    self.look_both_ways(from + way.offset() * steps, &mut sides, &mut visit);
                }
            }
        } else {
            self.walk_diagonal(from, [up, right], &mut visit);
            self.walk_diagonal(from, [down, right], &mut visit);
            self.walk_diagonal(from, [down, left], &mut visit);
            self.walk_diagonal(from, [up, left], &mut visit);
        }
    }

    /// Whether the leg from `from` to `to` is open.
    pub(super) fn has_leg(&self, from: Coordinates, to: Coordinates) -> bool {
        let bend = self.diagonals.bend(from, to);
        [(from, bend), (bend, to)].into_iter().all(|(from, to)| {
            let step = Offset::new((to - from).rows.signum(), (to - from).cols.signum());
            leg::steps(from, to).all(|at| self.can_step(at - step, step))
        })
    }

    /// The number of the corner at `at`, if there is one.
    #[inline(always)]
    pub(super) fn number(&self, at: Coordinates) -> Option<u32> {
        let index = || at.row as usize * (self.cells.stride - 2) + at.col as usize;
        (self.cell(at) == Cell::Corner).then(|| self.numbers.rank(index() as u32) as u32)
    }

    /// Walks between the directions of two `sides`, up to a wall or a corner.
    #[inline(always)]
    fn walk_diagonal(
        &self,
        mut at: Coordinates,
        mut sides: [Side; 2],
        visit: &mut impl FnMut(u32),
    ) {
        let step = sides[0].0.offset() + sides[1].0.offset();
        while self.can_step(at, step) {
            at += step;
            if let Some(corner) = self.number(at) {
                return visit(corner);
            }
            self.look_both_ways(at, &mut sides, visit);
        }
    }

    #[inline(always)]
    fn look_both_ways(
        &self,
        from: Coordinates,
        [a, b]: &mut [Side; 2],
        visit: &mut impl FnMut(u32),
    ) {
        a.1 = self.look(from, a.0, a.1, visit);
        b.1 = self.look(from, b.0, b.1, visit);
    }

    /// The cells before the next stop, up to `reach`. If that stop is a corner within reach, it
    /// is visited.
    #[inline(always)]
    fn look(
        &self,
        from: Coordinates,
        way: Direction,
        reach: usize,
        visit: &mut impl FnMut(u32),
    ) -> usize {
        let (stops, first) = (&self.stops[way as usize], self.bit(from, way) + 1);
        let mut free = 0;
        while free < reach {
            let bit = first + free;
            let word = stops[bit / 64] >> (bit % 64);
            if word != 0 {
                free += word.trailing_zeros() as usize;
                if free < reach {
                    self.number(from + way.offset() * (free as i32 + 1))
                        .map(visit);
                }
                break;
            }
            free += 64 - bit % 64;
        }
        free.min(reach)
    }

    /// Numbers the cells and the frame so that a step towards `way` adds one.
    #[inline(always)]
    fn bit(&self, at: Coordinates, way: Direction) -> usize {
        let by_row = self.cells.index_of(at);
        let by_col = (at.col as isize + 1) as usize * self.height + (at.row as isize + 1) as usize;
        let last = self.cells.cells.len() - 1;
        match way {
            Direction::Up => last - by_col,
            Direction::Right => by_row,
            Direction::Down => by_col,
            Direction::Left => last - by_row,
        }
    }

    /// For a straight step, the cells beside it are its two ends.
    #[inline(always)]
    fn can_step(&self, from: Coordinates, step: Offset) -> bool {
        let is_open =
            |rows, cols| u8::from(self.cell(from + Offset::new(rows, cols)) != Cell::Wall);
        let needed = if self.diagonals == Diagonals::CuttingCorners {
            1
        } else {
            2
        };
        is_open(step.rows, step.cols) == 1
            && is_open(step.rows, 0) + is_open(0, step.cols) >= needed
    }

    #[inline(always)]
    fn cell(&self, at: Coordinates) -> Cell {
        self.cells.cells[self.cells.index_of(at)]
    }
}

/// Whether a path may have to bend on the open cell `at`.
///
/// ```text
/// . #      Without cutting, c is diagonally off       c #      With cutting, c is beside
/// c .      the wall, with both cells between open.    . .      the wall, and can cut past it.
/// ```
#[inline]
fn is_corner(cells: &Framed<Cell>, at: Coordinates, diagonals: Diagonals) -> bool {
    let around = Direction8::ALL.map(|way| cells.cells[cells.index_of(at + way)] != Cell::Wall);
    (0..4).fold(false, |is_corner, quarter| {
        let [left, diagonal, right] = [0, 1, 2].map(|turn| around[(2 * quarter + turn) % 8]);
        is_corner
            | match diagonals {
                Diagonals::CuttingCorners => diagonal & (left != right),
                _ => !diagonal & left & right,
            }
    })
}
