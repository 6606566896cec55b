//! Numbering a track that is one corridor, without a search.
//!
//! A corridor cell has two exits. Its *bend* is the sum of the steps through them, and one of
//! those undoes the step that led in. So the next step is the last step plus the bend:
//!
//! ```text
//!  → ┐      bend = left + down
//!    ↓      next = right + bend = down
//! ```
//!
//! There is no branch to mispredict, and a walker leaves its step count in place of the bend.
//! Each load waits for the one before, so two walkers, one from each end, take no longer than one.

use alloc::vec;
use core::mem;

use super::lane::Lane;
use crate::geometry::{Coordinates, Direction};
use crate::grid::{Framed, Grid, for_each_equal};
use crate::simd::vectorised;

/// A track whose open cells are all on one route that never touches itself.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Corridor {
    /// The number of cells on the route.
    pub(super) len: usize,
    to_end: Steps,
}

/// The steps from each cell to the end, in the narrowest lanes. A wall has the lane's `MAX`.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Steps {
    Narrow(Framed<i16>),
    Wide(Framed<i32>),
}

impl Corridor {
    /// `None` if the track is no corridor.
    pub(super) fn follow(walls: &Grid<bool>, start: Coordinates, end: Coordinates) -> Option<Self> {
        let open = Framed::new(walls, 0, |is_wall| u8::from(!is_wall));
        let walkers = [Walker::leaving(&open, end)?, Walker::leaving(&open, start)?];
        // A byte holds the sum of a chunk, and bytes add up fastest.
        let len = open
            .cells
            .chunks(128)
            .map(|cells| usize::from(cells.iter().sum::<u8>()))
            .sum();
        let to_end = if (2 * bias(open.stride)).max(len) <= i16::CAPACITY {
            Steps::Narrow(number(&open, walkers, len)?)
        } else {
            Steps::Wide(number(&open, walkers, len)?)
        };
        Some(Self { len, to_end })
    }

    /// Calls `visit` with each cell on the route and its steps to the end, in reading order.
    #[inline(always)]
    pub(super) fn for_each_cell(&self, walls: &Grid<bool>, visit: impl FnMut(Coordinates, usize)) {
        match &self.to_end {
            Steps::Narrow(table) => for_each_cell(table, walls, visit),
            Steps::Wide(table) => for_each_cell(table, walls, visit),
        }
    }

    /// Fills `lanes` with the steps to the end along a row from `first`, and `MAX` for a wall.
    #[inline(always)]
    pub(super) fn copy_steps<L: Lane>(&self, first: Coordinates, lanes: &mut [L]) {
        match &self.to_end {
            Steps::Narrow(table) => copy(&table.cells[table.index_of(first)..], lanes),
            Steps::Wide(table) => copy(&table.cells[table.index_of(first)..], lanes),
        }
    }
}

#[inline(always)]
fn for_each_cell<L: Lane>(
    table: &Framed<L>,
    walls: &Grid<bool>,
    mut visit: impl FnMut(Coordinates, usize),
) {
    for (row, walls) in (0..).zip(walls.rows()) {
        let steps = &table.cells[table.index_of(Coordinates::new(row, 0))..];
        for_each_equal(
            walls,
            false,
            #[inline(always)]
            |col| {
                visit(
                    Coordinates::new(row, col as i32),
                    steps[col].widen() as usize,
                )
            },
        );
    }
}

#[inline(always)]
fn copy<From: Lane, To: Lane>(cells: &[From], lanes: &mut [To]) {
    for (lane, &steps) in lanes.iter_mut().zip(cells) {
        *lane = if steps == From::MAX {
            To::MAX
        } else {
            To::wrap(steps.into())
        };
    }
}

/// Bends are stored less this, which makes them the only negative entries of their table.
fn bias(stride: usize) -> usize {
    stride + 2
}

/// `None` unless the walkers can number all `len` open cells, each once.
fn number<L: Lane>(
    open: &Framed<u8>,
    [mut from_end, mut from_start]: [Walker; 2],
    len: usize,
) -> Option<Framed<L>> {
    let mut table = vectorised(
        #[inline(always)]
        || bends(open),
    );
    let (cells, bias) = (&mut table.cells[..], bias(open.stride));
    cells[from_end.before] = L::ZERO;
    cells[from_start.before] = L::wrap(len as i32 - 1);
    for steps in 1..len / 2 {
        from_end.advance(cells, bias, steps)?;
        from_start.advance(cells, bias, len - 1 - steps)?;
    }
    if len % 2 == 1 {
        from_end.advance(cells, bias, len / 2)?;
    }
    Some(table)
}

/// The biased bend of each open cell with two exits, and `MAX` elsewhere.
#[inline(always)]
fn bends<L: Lane>(open: &Framed<u8>) -> Framed<L> {
    let (cells, stride) = (&open.cells, open.stride);
    let (down_a_row, bias) = (L::wrap(stride as i32), L::wrap(bias(stride) as i32));
    let mut bends = vec![L::MAX; cells.len()];
    let vertical = cells.iter().zip(&cells[2 * stride..]);
    let horizontal = cells[stride - 1..].iter().zip(&cells[stride + 1..]);
    let around = vertical.zip(horizontal).zip(&cells[stride..]);
    for (bend, (((&up, &down), (&left, &right)), &centre)) in bends[stride..].iter_mut().zip(around)
    {
        let (rows, cols) = (down as i8 - up as i8, right as i8 - left as i8);
        let biased = L::from(rows) * down_a_row + L::from(cols) - bias;
        *bend = if (up + down + left + right == 2) & (centre != 0) {
            biased
        } else {
            L::MAX
        };
    }
    Framed {
        cells: bends,
        stride,
    }
}

struct Walker {
    before: usize,
    at: usize,
}

impl Walker {
    /// One step out of `from`; `None` unless there is exactly one way out.
    fn leaving(open: &Framed<u8>, from: Coordinates) -> Option<Self> {
        let before = open.index_of(from);
        let around = Direction::ALL.map(|exit| open.index_of(from + exit));
        let mut exits = around.into_iter().filter(|&at| open.cells[at] == 1);
        exits
            .next()
            .filter(|_| exits.next().is_none())
            .map(|at| Self { before, at })
    }

    /// Numbers this cell and moves on. `None` at a junction, a dead end or a numbered cell.
    #[inline(always)]
    fn advance<L: Lane>(&mut self, cells: &mut [L], bias: usize, steps: usize) -> Option<()> {
        let bend: i32 = mem::replace(&mut cells[self.at], L::wrap(steps as i32)).into();
        let straight_on = 2 * self.at + bias - self.before;
        (self.before, self.at) = (self.at, straight_on.wrapping_add_signed(bend as isize));
        (bend < 0).then_some(())
    }
}
