//! Recognising a track that is one corridor, and following it without a search.
//!
//! The plain way to measure a track is a search from each end. But a corridor cell has two exits,
//! so the way in decides the way out. A cell's *bend* is the sum of the steps through its exits.
//! One of those undoes the step that led in, so the next step is the last step plus the bend:
//!
//! ```text
//!  → ┐      bend = left + down
//!    ↓      next = right + bend = down
//! ```
//!
//! The bends of all cells are found at once, and a step then has no branch to mispredict. Each
//! step waits for the one before, so two walkers, one from each end, take no longer than one.

use alloc::borrow::Cow;
use alloc::vec;
use alloc::vec::Vec;

use crate::fast::{Frame, Framed, Lane, count_equal, vectorised};
use crate::geometry::{Adjacency, Coordinates};
use crate::grid::Grid;

/// A track whose reachable cells are all on one route that never touches itself.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Corridor {
    /// The cells from the end to the start, as indices in a frame.
    route: Vec<u32>,
    frame: Frame,
    has_pockets: bool,
}

impl Corridor {
    /// `None` if the track is no corridor.
    pub(super) fn follow(walls: &Grid<bool>, start: Coordinates, end: Coordinates) -> Option<Self> {
        let first_step = |from| {
            let mut exits = walls
                .neighbours(from, Adjacency::Four)
                .filter(|&next| !walls[next]);
            exits
                .next()
                .filter(|_| exits.next().is_none())
                .map(|next| [from, next])
        };
        let ends = [first_step(end)?, first_step(start)?];
        let open = Framed::new(walls, 0, |is_wall| i8::from(!is_wall));
        let walkers = ends.map(|[before, at]| Walker {
            before: open.index_of(before),
            at: open.index_of(at),
        });
        let open_cells = count_equal(&open.cells, 1);
        let route = if open.stride < i16::CAPACITY {
            walk(
                &vectorised(
                    #[inline(always)]
                    || bends::<i16>(&open),
                ),
                walkers,
                open_cells,
            )?
        } else {
            walk(
                &vectorised(
                    #[inline(always)]
                    || bends::<i32>(&open),
                ),
                walkers,
                open_cells,
            )?
        };
        Some(Self {
            has_pockets: route.len() < open_cells,
            route,
            frame: Frame::new(open.stride),
        })
    }

    /// The cells from the end to the start, so that a cell's index is its steps to the end.
    #[inline(always)]
    pub(super) fn cells(&self) -> impl DoubleEndedIterator<Item = Coordinates> + ExactSizeIterator {
        let frame = self.frame;
        self.route
            .iter()
            .map(move |&index| frame.position_of(index))
    }

    /// Writes each cell's steps to the end into a table whose rows are `stride` apart.
    pub(super) fn number<L: Lane>(&self, table: &mut [L], stride: usize) {
        debug_assert!(self.route.len() <= L::CAPACITY);
        if stride == self.frame.stride() {
            // The indices fit as they are, but for the top and the left of the frame.
            for (steps, &index) in (0..).zip(&self.route) {
                table[index as usize - (stride + 1)] = L::wrap(steps);
            }
        } else {
            for (steps, at) in (0..).zip(self.cells()) {
                table[at.row as usize * stride + at.col as usize] = L::wrap(steps);
            }
        }
    }

    /// The track's `walls`, with its sealed pockets filled in.
    pub(super) fn without_pockets<'a>(&self, walls: &'a Grid<bool>) -> Cow<'a, Grid<bool>> {
        if !self.has_pockets {
            return Cow::Borrowed(walls);
        }
        let mut walls = Grid::new(walls.size(), true);
        self.cells().for_each(|at| walls[at] = false);
        Cow::Owned(walls)
    }
}

/// The bend of each cell that has two exits. A junction or a dead end has the lane's `MIN`.
#[inline(always)]
fn bends<L: Lane>(
    Framed {
        cells: open,
        stride,
    }: &Framed<i8>,
) -> Vec<L> {
    debug_assert!(*stride < L::CAPACITY, "a bend is at most a row and a cell");
    let mut bends = vec![L::MIN; open.len()];
    let vertical = open.iter().zip(&open[2 * stride..]);
    let horizontal = open[stride - 1..].iter().zip(&open[stride + 1..]);
    let row = L::wrap(*stride as i32);
    for (bend, ((&up, &down), (&left, &right))) in
        bends[*stride..].iter_mut().zip(vertical.zip(horizontal))
    {
        let sum = L::from(down - up) * row + L::from(right - left);
        *bend = if up + down + left + right == 2 {
            sum
        } else {
            L::MIN
        };
    }
    bends
}

/// The route, if the walkers meet. Neither can go round in a circle without passing a junction.
fn walk<L: Lane>(
    bends: &[L],
    [mut from_end, mut from_start]: [Walker; 2],
    open_cells: usize,
) -> Option<Vec<u32>> {
    let mut route = vec![0; open_cells];
    // Each walker has written the cells before its own, from its end of the route inwards.
    let (mut front, mut back) = (0, open_cells - 1);
    loop {
        (route[front], route[back]) = (from_end.before as u32, from_start.before as u32);
        front += 1;
        if from_end.at == from_start.before {
            break;
        }
        if from_end.at == from_start.at {
            route[front] = from_end.at as u32;
            front += 1;
            // The cell on which they meet could have a third exit.
            from_end.advance(bends)?;
            break;
        }
        from_end.advance(bends)?;
        from_start.advance(bends)?;
        back -= 1;
    }
    // The cells of sealed pockets leave a gap.
    route.drain(front..back);
    Some(route)
}

struct Walker {
    before: usize,
    at: usize,
}

impl Walker {
    /// `None` at a junction or a dead end.
    #[inline(always)]
    fn advance<L: Lane>(&mut self, bends: &[L]) -> Option<()> {
        let bend: i32 = Some(bends[self.at]).filter(|&bend| bend != L::MIN)?.into();
        let straight_on = 2 * self.at - self.before;
        (self.before, self.at) = (self.at, straight_on.wrapping_add_signed(bend as isize));
        Some(())
    }
}
