//! A corridor as the steps from each cell to the end.
//!
//! A cell's *bend* is the sum of the steps through its two exits, and one of those undoes the step
//! that led in. So the next step is the last step plus the bend:
//!
//! ```text
//!  → ┐      bend = left + down
//!    ↓      next = right + bend = down
//! ```
//!
//! A walker leaves its step count in place of the bend.

use core::mem;

use super::outline::{Cross, Outline};
use crate::fast::{Framed, Lane, for_each_equal, vectorised};
use crate::geometry::{Coordinates, Pose};
use crate::grid::Grid;

/// The steps are in the narrowest lanes that hold them. A wall has the lane's `MAX`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::race) enum Numbered {
    Narrow(Framed<i16>),
    Wide(Framed<i32>),
}

impl Numbered {
    /// `None` unless the walkers can number every open cell, each once.
    pub(super) fn follow(outline: &Outline) -> Option<Self> {
        if (2 * bias(outline.open.stride)).max(outline.len) <= i16::CAPACITY {
            number(outline).map(Self::Narrow)
        } else {
            number(outline).map(Self::Wide)
        }
    }

    #[inline(always)]
    pub(super) fn for_each_cell(&self, walls: &Grid<bool>, visit: impl FnMut(Coordinates, usize)) {
        match self {
            Self::Narrow(table) => for_each_cell(table, walls, visit),
            Self::Wide(table) => for_each_cell(table, walls, visit),
        }
    }

    /// Fills `lanes` with the steps to the end along a row from `first`, and `MAX` for a wall.
    #[inline(always)]
    pub(in crate::race) fn copy_steps<L: Lane>(&self, first: Coordinates, lanes: &mut [L]) {
        match self {
            Self::Narrow(table) => copy(&table.cells[table.index_of(first)..], lanes),
            Self::Wide(table) => copy(&table.cells[table.index_of(first)..], lanes),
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
fn copy<Stored: Lane, L: Lane>(cells: &[Stored], lanes: &mut [L]) {
    for (lane, &steps) in lanes.iter_mut().zip(cells) {
        *lane = if steps == Stored::MAX {
            L::MAX
        } else {
            L::wrap(steps.into())
        };
    }
}

/// Bends are stored less this, which makes them the only negative entries of their table.
fn bias(stride: usize) -> usize {
    stride + 2
}

fn number<L: Lane>(outline: &Outline) -> Option<Framed<L>> {
    let (len, stride) = (outline.len, outline.open.stride);
    let mut table = vectorised(
        #[inline(always)]
        || outline.table(L::MAX, |cell| biased_bend(cell, stride)),
    );
    let [mut from_end, mut from_start] = outline.ends.map(|pose| Walker::new(&table, pose));
    let (cells, bias) = (&mut table.cells[..], bias(stride));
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

#[inline(always)]
fn biased_bend<L: Lane>(cell: Cross, stride: usize) -> L {
    let change = |forwards: u8, back: u8| L::wrap(forwards.into()) - L::wrap(back.into());
    change(cell.down, cell.up) * L::wrap(stride as i32) + change(cell.right, cell.left)
        - L::wrap(bias(stride) as i32)
}

struct Walker {
    before: usize,
    at: usize,
}

impl Walker {
    /// One step on from `pose`.
    fn new<L: Lane>(table: &Framed<L>, pose: Pose) -> Self {
        Self {
            before: table.index_of(pose.position),
            at: table.index_of(pose.forward().position),
        }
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
