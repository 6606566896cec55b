//! Following a track that is one corridor, without a search.
//!
//! A corridor cell has two exits. Its *bend* is the sum of the steps through them, and one of
//! those undoes the step that led in. So the next step is the last step plus the bend:
//!
//! ```text
//!  → ┐      bend = left + down
//!    ↓      next = right + bend = down
//! ```
//!
//! That is a load and an addition a cell, with no branch to mispredict. Each load waits for the
//! one before, so two walkers, one from each end, take no longer than one.

use alloc::vec;
use alloc::vec::Vec;

use crate::geometry::{Coordinates, Direction};
use crate::grid::{Framed, Grid};
use crate::simd::vectorised;

/// The bend of a cell that does not have exactly two exits.
const NOT_CORRIDOR: i16 = i16::MIN;

/// A route from which nothing branches, and which never touches itself.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Corridor {
    /// Indices into the framed map, from the start to the end.
    route: Vec<u32>,
    stride: u32,
}

impl Corridor {
    /// `None` if the track is no corridor, or so wide that a bend would not fit its 16 bits.
    pub(super) fn follow(walls: &Grid<bool>, start: Coordinates, end: Coordinates) -> Option<Self> {
        i16::try_from(walls.size().cols + 3).ok()?;
        let open = Framed::new(walls, 0, |is_wall| u8::from(!is_wall));
        let mut forward = Walker::leaving(&open, start)?;
        let mut backward = Walker::leaving(&open, end)?;
        let (bends, open_cells) = vectorised(
            #[inline(always)]
            || survey(&open),
        );
        let stride = open.stride as u32;
        drop(open);

        // The walkers fill the route from both ends; sealed pockets leave a gap in the middle.
        let mut route = vec![0; open_cells];
        let mut gap = 0..open_cells;
        loop {
            route[gap.next()?] = forward.at as u32;
            if forward.at == backward.at {
                break;
            }
            route[gap.next_back()?] = backward.at as u32;
            if forward.ahead() == backward.at {
                break;
            }
            forward.advance(&bends)?;
            backward.advance(&bends)?;
        }
        route.drain(gap);
        Some(Self { route, stride })
    }

    pub(super) fn len(&self) -> usize {
        self.route.len()
    }

    /// The cells from the start to the end.
    #[inline]
    pub(super) fn cells(&self) -> impl DoubleEndedIterator<Item = Coordinates> + ExactSizeIterator {
        // Multiplying by a 64-bit reciprocal divides a 32-bit number exactly, and sooner.
        let reciprocal = u128::from(u64::MAX / u64::from(self.stride) + 1);
        self.route.iter().map(move |&index| {
            let row = ((u128::from(index) * reciprocal) >> 64) as u32;
            Coordinates::new(row as i32 - 1, (index - row * self.stride) as i32 - 1)
        })
    }
}

/// The bend of every cell, and the number of open cells.
#[inline(always)]
fn survey(open: &Framed<u8>) -> (Vec<i16>, usize) {
    let (cells, stride) = (&open.cells, open.stride);
    let mut bends = vec![0; cells.len()];
    let vertical = cells.iter().zip(&cells[2 * stride..]);
    let horizontal = cells[stride - 1..].iter().zip(&cells[stride + 1..]);
    for (bend, ((&up, &down), (&left, &right))) in
        bends[stride..].iter_mut().zip(vertical.zip(horizontal))
    {
        let (rows, cols) = (down.wrapping_sub(up) as i8, right.wrapping_sub(left) as i8);
        let sum_of_exits = i16::from(rows) * stride as i16 + i16::from(cols);
        *bend = if up + down + left + right == 2 {
            sum_of_exits
        } else {
            NOT_CORRIDOR
        };
    }
    let open_cells = cells
        .chunks(128)
        .map(|cells| usize::from(cells.iter().sum::<u8>()))
        .sum();
    (bends, open_cells)
}

struct Walker {
    at: usize,
    step: isize,
}

impl Walker {
    /// `None` unless `from` has exactly one exit.
    fn leaving(open: &Framed<u8>, from: Coordinates) -> Option<Self> {
        let at = open.index_of(from);
        let walkers = Direction::ALL.into_iter().map(|exit| Self {
            at,
            step: open.step(exit),
        });
        let mut exits = walkers.filter(|walker| open.cells[walker.ahead()] == 1);
        exits.next().filter(|_| exits.next().is_none())
    }

    #[inline]
    fn ahead(&self) -> usize {
        self.at.wrapping_add_signed(self.step)
    }

    /// `None` on reaching a junction or a dead end.
    #[inline]
    fn advance(&mut self, bends: &[i16]) -> Option<()> {
        self.at = self.ahead();
        let bend = bends[self.at];
        self.step += isize::from(bend);
        (bend != NOT_CORRIDOR).then_some(())
    }
}
