//! The pairs of open cells within a distance of each other, in time linear in the map.
//!
//! Each cell is paired with those before it: the ones to its left, and the ones in the *cap*,
//! the half diamond above it. When a cap moves down a row, it gains that row and loses its rim:
//!
//! ```text
//! . . - . .      -  the rim: a rising and a falling diagonal
//! . - o - .      o  stays in the cap
//! - o o o -
//! + + + + +      +  the new row
//! ```
//!
//! Running counts along the row and along each diagonal give those three parts at once, and every
//! column does the same thing, so the loops vectorise.

use alloc::vec;
use alloc::vec::Vec;

use crate::fast::{Lane, vectorised};
use crate::geometry::Size;
use crate::grid::Grid;

pub(in crate::race::count) fn count_within(walls: &Grid<bool>, max_length: usize) -> u64 {
    // The most cells that can come before one within the distance.
    let most_partners = max_length
        .saturating_mul(max_length + 1)
        .min(walls.size().area());
    if most_partners <= i16::CAPACITY {
        vectorised(
            #[inline(always)]
            || count_in_lanes::<i16>(walls, max_length, most_partners),
        )
    } else {
        vectorised(
            #[inline(always)]
            || count_in_lanes::<i32>(walls, max_length, most_partners),
        )
    }
}

#[inline(always)]
fn count_in_lanes<L: Lane>(walls: &Grid<bool>, max_length: usize, most_partners: usize) -> u64 {
    let Size { rows, cols } = walls.size();
    let row_walls = |row: usize| &walls.as_slice()[row * cols..][..cols];
    let mut along = RowCounts::new(cols, max_length);
    // The open cells of the last `max_length` rows, by `row + col` and by `col - row`.
    let mut rising = vec![L::ZERO; max_length + rows + cols];
    let mut falling = vec![L::ZERO; max_length + rows + cols];
    let mut caps = vec![L::ZERO; cols];
    let mut partners = vec![L::ZERO; cols];
    let mut pairs = 0;
    for row in 0..rows {
        along.load(row_walls(row));
        let before = caps.iter().zip(along.to_the_left()).zip(row_walls(row));
        for (partners, ((&cap, left), &is_wall)) in partners.iter_mut().zip(before) {
            *partners = (cap + left) * L::from(!is_wall);
        }
        for partners in partners.chunks(u32::MAX as usize / most_partners) {
            pairs += u64::from(partners.iter().map(|count| count.widen()).sum::<u32>());
        }

        // The rim's top row is on both diagonals. It leaves one early, so as to count once.
        let top = row.checked_sub(max_length);
        if let Some(top) = top {
            update(&mut falling[rows - top..], row_walls(top), L::sub);
        }
        let rims = rising[row..]
            .iter()
            .zip(&falling[rows - row + max_length..]);
        for ((cap, base), (&left_rim, &right_rim)) in
            caps.iter_mut().zip(along.base_of_cap()).zip(rims)
        {
            *cap = *cap - left_rim - right_rim + base;
        }
        if let Some(top) = top {
            update(&mut rising[max_length + top..], row_walls(top), L::sub);
        }
        update(&mut rising[max_length + row..], row_walls(row), L::add);
        update(&mut falling[rows - row..], row_walls(row), L::add);
    }
    pairs
}

#[inline(always)]
fn update<L: Lane>(diagonals: &mut [L], walls: &[bool], change: impl Fn(L, L) -> L) {
    for (count, &is_wall) in diagonals.iter_mut().zip(walls) {
        *count = change(*count, L::from(!is_wall));
    }
}

/// The open cells before each column of one row, continued for `reach` past both edges.
/// The counts may wrap; their differences do not.
struct RowCounts<L> {
    before: Vec<L>,
    reach: usize,
}

impl<L: Lane> RowCounts<L> {
    fn new(cols: usize, max_length: usize) -> Self {
        let reach = max_length.min(cols);
        Self {
            before: vec![L::ZERO; reach + cols + reach],
            reach,
        }
    }

    #[inline(always)]
    fn load(&mut self, walls: &[bool]) {
        let (inside, past_the_edge) = self.before[self.reach..].split_at_mut(walls.len());
        let mut total = L::ZERO;
        let mut within = [0; PIECE];
        for (before, walls) in inside.chunks_mut(PIECE).zip(walls.chunks(PIECE)) {
            let open = count_piece(walls, &mut within);
            for (before, &count) in before.iter_mut().zip(&within) {
                *before = total.wrapping_add(L::wrap(count.into()));
            }
            total = total.wrapping_add(L::wrap(open.into()));
        }
        past_the_edge.fill(total);
    }

    /// For each column, the open cells among the `reach` to its left.
    #[inline(always)]
    fn to_the_left(&self) -> impl Iterator<Item = L> {
        self.before[self.reach..]
            .iter()
            .zip(&self.before)
            .map(|(&to, &from)| to.wrapping_sub(from))
    }

    /// For each column, the open cells less than `reach` from it.
    #[inline(always)]
    fn base_of_cap(&self) -> impl Iterator<Item = L> {
        self.before[2 * self.reach..]
            .iter()
            .zip(&self.before[1..])
            .map(|(&to, &from)| to.wrapping_sub(from))
    }
}

/// So many cells of a row can be counted in bytes.
const PIECE: usize = 248;

/// Writes the open cells before each of `walls`, and returns their number in all.
#[inline(always)]
fn count_piece(walls: &[bool], before: &mut [u8; PIECE]) -> u8 {
    /// A product with this adds each of eight bytes to all those after it.
    const ONES: u64 = u64::from_le_bytes([1; 8]);
    let (eights, rest) = walls.as_chunks::<8>();
    let mut total = 0;
    for (before, walls) in before.as_chunks_mut().0.iter_mut().zip(eights) {
        let open = u64::from_le_bytes(walls.map(u8::from)) ^ ONES;
        let through = (open + u64::from(total)).wrapping_mul(ONES);
        *before = (through - open).to_le_bytes();
        total = through.to_le_bytes()[7];
    }
    for (before, &is_wall) in before[eights.len() * 8..].iter_mut().zip(rest) {
        *before = total;
        total += u8::from(!is_wall);
    }
    total
}
