//! Recognises a track that is a single corridor, and follows it without a search.
//!
//! The plain way to measure a track is a breadth-first search (BFS) from each end. But a cell
//! inside a corridor has exactly two exits, so the way in decides the way out. Call the sum of the
//! steps through a cell's two exits its *bend*. One of those steps undoes the step that led in, so
//! the next step is always the last step plus the bend:
//!
//! ```text
//!  → ┐      bend = left + down
//!    ↓      next = right + bend = down
//! ```
//!
//! One vectorised pass computes the bends of all cells. Following the corridor then needs only a
//! load and an addition for each step, with no branch on the direction for the processor to
//! mispredict.
//!
//! Each load depends on the one before it, so a single walker spends most of its time waiting. Two
//! walkers therefore set out in the same loop, one from each end. The processor overlaps their
//! loads, so a step of both takes no longer than a step of one.

use alloc::borrow::Cow;
use alloc::collections::TryReserveError;
use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::fast::{Frame, Framed, count_where, try_filled, vectorised_widely};
use crate::geometry::{Adjacency, Coordinates, Rect, Size};
use crate::grid::Grid;
use crate::race::lanes::Lane;

/// A track whose reachable cells are all on one route that never touches itself.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Corridor {
    /// The cells from the end to the start, as indices into the [`Framed`] map.
    route: Vec<u32>,
    /// Converts those indices back to coordinates.
    frame: Frame,
    /// Whether the map has open cells that cannot be reached from the route.
    has_pockets: bool,
}

impl Corridor {
    /// Follows the track from both ends. The result is `None` if the track is not a corridor.
    #[inline]
    pub(super) fn follow(
        walls: &Grid<bool>,
        start: Coordinates,
        end: Coordinates,
    ) -> Result<Option<Self>, TryReserveError> {
        let only_exit = |from: Coordinates| {
            let mut exits = walls
                .neighbours(from, Adjacency::Four)
                .filter(|&next| !walls[next]);
            exits.next().filter(|_| exits.next().is_none())
        };
        let Some((before_end, after_start)) = only_exit(end).zip(only_exit(start)) else {
            return Ok(None);
        };
        let ends = [(end, before_end), (start, after_start)];
        let open_cells = vectorised_widely(
            #[inline(always)]
            || count_where(walls.as_slice(), |is_wall| !is_wall),
        );
        // Each walker gets room for more than half of the open cells, so that their paths overlap.
        // The route outlives the tables below, and is allocated first so that freeing them leaves
        // no hole in the heap.
        let route = try_filled(0, 2 * (open_cells / 2 + 1))?;
        let stride = walls.size().cols + 2;
        let index_of = |at: Coordinates| (at.row + 1) as usize * stride + (at.col + 1) as usize;
        let walkers = ends.map(|(at, next)| Walker::new(index_of(at), index_of(next), stride + 1));
        let route = if 2 * (stride + 1) <= i16::CAPACITY {
            walk(&bends::<i16>(walls)?, walkers, route)
        } else {
            walk(&bends::<i32>(walls)?, walkers, route)
        };
        Ok(route.map(|route| Self {
            has_pockets: route.len() < open_cells,
            route,
            frame: Frame::new(stride),
        }))
    }

    /// The cells from the end to the start, so that a cell's index is its steps to the end.
    #[inline(always)]
    pub(super) fn cells(&self) -> impl DoubleEndedIterator<Item = Coordinates> + ExactSizeIterator {
        self.section(0..self.route.len())
    }

    /// The [`cells`](Self::cells) at some `indices`.
    #[inline(always)]
    pub(super) fn section(
        &self,
        indices: Range<usize>,
    ) -> impl DoubleEndedIterator<Item = Coordinates> + ExactSizeIterator {
        let frame = self.frame;
        self.route[indices]
            .iter()
            .map(move |&index| frame.position_of(index))
    }

    /// Writes each cell's steps to the end into a table whose rows are `stride` apart.
    pub(super) fn write_distances<L: Lane>(&self, table: &mut [L], stride: usize) {
        debug_assert!(self.route.len() <= L::CAPACITY);
        if stride == self.frame.stride() {
            // With equal strides, an index into the framed map becomes an index into the table by
            // subtracting the top row and left column of the border.
            let mut steps = 0;
            for_each_unrolled(&self.route, |&index| {
                table[index as usize - (stride + 1)] = L::wrap(steps);
                steps += 1;
            });
        } else {
            for (steps, at) in (0..).zip(self.cells()) {
                table[at.row as usize * stride + at.col as usize] = L::wrap(steps);
            }
        }
    }

    /// The track's `walls`, with its sealed pockets filled in.
    #[inline]
    pub(super) fn without_pockets<'a>(&self, walls: &'a Grid<bool>) -> Cow<'a, Grid<bool>> {
        if !self.has_pockets {
            return Cow::Borrowed(walls);
        }
        let mut walls = Grid::new(walls.size(), true);
        self.cells().for_each(|at| walls[at] = false);
        Cow::Owned(walls)
    }
}

/// Visits `items` eight at a time, since the compiler does not unroll a loop that can panic.
#[inline(always)]
fn for_each_unrolled<T>(items: &[T], mut visit: impl FnMut(&T)) {
    let (eights, rest) = items.as_chunks::<8>();
    for eight in eights {
        eight.iter().for_each(&mut visit);
    }
    rest.iter().for_each(visit);
}

/// The biased bend stored for a junction or a dead end. It would mean a bend of one step up, which
/// no two exits can add up to.
const NOT_CORRIDOR: i8 = 1;

/// The number of cells that [`bends`] copies at a time. Tests use few, to have several bands.
const BAND_CELLS: usize = if cfg!(test) { 100 } else { 1 << 16 };

/// Computes each cell's bend as a change of index, plus a bias of `stride + 1`. The table has the
/// layout of a [`Framed`] map.
///
/// The bias keeps every entry non-negative. A walker waits for each of these loads, and an unsigned
/// load has a lower latency than one that must extend the sign.
fn bends<L: Lane>(walls: &Grid<bool>) -> Result<Vec<L>, TryReserveError> {
    let Size { rows, cols } = walls.size();
    let stride = cols + 2;
    debug_assert!(
        2 * (stride + 1) <= L::CAPACITY,
        "a lane holds a biased bend"
    );
    let mut bends = try_filled(L::ZERO, (rows + 2) * stride)?;
    // Framing a band of rows at a time avoids the page faults of a second copy of a large map.
    let band_rows = (BAND_CELLS / stride).max(4);
    for first in (0..rows).step_by(band_rows) {
        // The band has the real rows above and below it, or else the frame.
        let band = Rect::new(
            Coordinates::new(first as i32, 0),
            Size::new(band_rows, cols),
        )
        .grow(1);
        let band = Framed::from_rows(walls.rows_within(band), cols, true, |is_wall| is_wall)?;
        let from_row_above = &band.cells[if first == 0 { 0 } else { stride }..];
        let bends = bends[(first + 1) * stride..]
            .chunks_mut(band_rows * stride)
            .next();
        vectorised_widely(
            #[inline(always)]
            || fill_bends(from_row_above, stride, bends.unwrap_or_default()),
        );
    }
    Ok(bends)
}

/// Writes the bends of the cells from the second row of `walls` on.
#[inline(always)]
fn fill_bends<L: Lane>(walls: &[bool], stride: usize, bends: &mut [L]) {
    let vertical = walls.iter().zip(&walls[2 * stride..]);
    let horizontal = walls[stride - 1..].iter().zip(&walls[stride + 1..]);
    let row = L::wrap(stride as i32);
    for (bend, ((&up, &down), (&left, &right))) in bends.iter_mut().zip(vertical.zip(horizontal)) {
        let [up, down, left, right] = [up, down, left, right].map(i8::from);
        let has_two_exits = up + down + left + right == 2;
        let rows = if has_two_exits { 1 + up - down } else { 0 };
        let cols = if has_two_exits {
            1 + left - right
        } else {
            NOT_CORRIDOR
        };
        *bend = L::from(rows) * row + L::from(cols);
    }
}

/// Runs both walkers and returns the route from the end to the start, or `None` if a junction or a
/// dead end stops them before their paths overlap. `route` is the buffer to fill.
///
/// This is never inlined, because its loop is slower when it shares registers with the caller.
#[inline(never)]
fn walk<L: Lane>(
    bends: &[L],
    [mut from_end, mut from_start]: [Walker; 2],
    mut route: Vec<u32>,
) -> Option<Vec<u32>> {
    // If the start and the end are adjacent, there is no cell between them to meet on.
    if from_end.next == from_start.at {
        return Some(vec![from_end.at as u32, from_start.at as u32]);
    }
    // Each walker fills one half of the buffer, from the outside inwards. Letting them pass each
    // other and removing the overlap afterwards is faster than checking at every step whether they
    // have met.
    let half = route.len() / 2;
    let (front, back) = route.split_at_mut(half);
    let mut written = 0;
    for (front, back) in front.iter_mut().zip(back.iter_mut().rev()) {
        (*front, *back) = (from_end.at as u32, from_start.at as u32);
        written += 1;
        if from_end.advance(bends).is_none() || from_start.advance(bends).is_none() {
            break;
        }
    }
    let innermost = back[half - written];
    let overlap = front[..written]
        .iter()
        .rposition(|&cell| cell == innermost)?;
    route.drain(overlap..2 * half - written);
    Some(route)
}

/// A position in the corridor and the cell that comes next, as indices into the framed map.
struct Walker {
    at: usize,
    next: usize,
    /// The bias that [`bends`] added to every entry.
    bias: usize,
    /// Adding the biased bend of `next` to this gives the cell after `next`. It does not depend on
    /// the bend, so the processor can compute it while the bend is loading.
    base: usize,
}

impl Walker {
    #[inline(always)]
    fn new(at: usize, next: usize, bias: usize) -> Self {
        let straight_on = 2 * next - at;
        Self {
            at,
            next,
            bias,
            base: straight_on.wrapping_sub(bias),
        }
    }

    /// Moves on by one cell, or returns `None` if that cell is a junction or a dead end.
    #[inline(always)]
    fn advance<L: Lane>(&mut self, bends: &[L]) -> Option<()> {
        let bend = Some(bends[self.next].widen() as usize)
            .filter(|&bend| bend != NOT_CORRIDOR as usize)?;
        *self = Self::new(self.next, self.base.wrapping_add(bend), self.bias);
        Some(())
    }
}
