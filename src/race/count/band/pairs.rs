//! The pairs of open cells within a distance of each other, in time linear in the map.
//!
//! The plain way looks at every cell near each cell. Here a cell is paired only with those before
//! it: the ones to its left, and the ones in its *cap*, the half diamond above it. When a cap moves
//! down a row, it gains that row and loses its rim:
//!
//! ```text
//! . . ^ . .      /  \  the two sides of the rim, which share the tip ^
//! . / o \ .      o     stays in the cap
//! / o o o \
//! + + + + +      +     the new row
//! ```
//!
//! A running count along the row gives the new row and the cells to the left. A count for each
//! diagonal, of the rows that a cap spans, gives the sides. Every column does the same thing, so
//! the loops vectorise, and rows are padded to whole pieces so that no loop has a slow remainder.

use alloc::vec;

use crate::fast::{Lane, vectorised};
use crate::geometry::Size;
use crate::grid::Grid;

const PIECE: usize = 16;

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

/// Counts may wrap on the way. A cell's partners, in which they all end, do not.
#[inline(always)]
fn count_in_lanes<L: Lane>(walls: &Grid<bool>, max_length: usize, most_partners: usize) -> u64 {
    debug_assert!(max_length > 0 && most_partners <= L::CAPACITY);
    let Size { rows, cols } = walls.size();
    let (count, reach) = (cols.div_ceil(PIECE), max_length.min(cols));
    let row_of_zeros = || vec![[L::ZERO; PIECE]; count];
    // The current row, and the top row of its caps: 1 where they are open.
    let (mut open, mut top) = (row_of_zeros(), row_of_zeros());
    let (mut caps, mut partners) = (row_of_zeros(), row_of_zeros());
    // The open cells of the current row before each column, continued for `reach` past both edges.
    let mut before = vec![L::ZERO; count * PIECE + 2 * reach];
    // The open cells of the rows that the caps span, by `col + row` and by `col - row`.
    let mut rising = vec![L::ZERO; count * PIECE + rows + max_length];
    let mut falling = rising.clone();
    let mut pairs = 0;
    for (row, walls_in_row) in walls.rows().enumerate() {
        load(&mut open, walls_in_row);
        load(
            &mut top,
            walls.row(row.wrapping_sub(max_length)).unwrap_or_default(),
        );
        count_along(walls_in_row, &mut before[reach..]);

        // The top row leaves the diagonals, so the tip is counted apart from the two sides.
        let (left_sides, right_sides) = (
            pieces_mut(&mut rising[row..], count),
            pieces_mut(&mut falling[rows - row + max_length..], count),
        );
        let [far_left, near_left] = [pieces(&before, count), pieces(&before[1..], count)];
        let [here, far_right] = [
            pieces(&before[reach..], count),
            pieces(&before[2 * reach..], count),
        ];
        for at in 0..count {
            let (cap, tip) = (caps[at], top[at]);
            let (left, right) = (
                subtract(left_sides[at], tip),
                subtract(right_sides[at], tip),
            );
            let (new_row, on_the_left) = (
                subtract(far_right[at], near_left[at]),
                subtract(here[at], far_left[at]),
            );
            partners[at] = combine(add(cap, on_the_left), open[at], L::mul);
            caps[at] = subtract(add(cap, new_row), add(add(left, right), tip));
            (left_sides[at], right_sides[at]) = (left, right);
        }
        for partners in partners
            .as_flattened()
            .chunks(u32::MAX as usize / most_partners)
        {
            pairs += u64::from(partners.iter().map(|count| count.widen()).sum::<u32>());
        }

        // The current row joins the diagonals.
        let (rising, falling) = (
            pieces_mut(&mut rising[row + max_length..], count),
            pieces_mut(&mut falling[rows - row..], count),
        );
        for at in 0..count {
            (rising[at], falling[at]) = (add(rising[at], open[at]), add(falling[at], open[at]));
        }
    }
    pairs
}

#[inline(always)]
fn load<L: Lane>(open: &mut [Piece<L>], walls: &[bool]) {
    let convert = |open: &mut [L], walls: &[bool]| {
        open.iter_mut()
            .zip(walls)
            .for_each(|(open, &is_wall)| *open = L::from(!is_wall));
    };
    for (open, &walls) in open.iter_mut().zip(walls.as_chunks::<PIECE>().0) {
        convert(open, &walls);
    }
    // The rest is the end of a piece that overlaps the one before, unless the row is too short.
    let rest = &mut open.as_flattened_mut()[walls.len().saturating_sub(PIECE)..];
    match walls.last_chunk::<PIECE>() {
        Some(&walls) => convert(&mut rest[..PIECE], &walls),
        None => convert(rest, walls),
    }
}

/// Writes the number of open cells before each one, and then their total to the end.
#[inline(always)]
fn count_along<L: Lane>(walls: &[bool], before: &mut [L]) {
    let mut total = 0;
    for (before, &is_wall) in before.iter_mut().zip(walls) {
        *before = L::wrap(total);
        total += i32::from(!is_wall);
    }
    before[walls.len()..].fill(L::wrap(total));
}

type Piece<L> = [L; PIECE];

#[inline(always)]
fn pieces<L>(lanes: &[L], count: usize) -> &[Piece<L>] {
    &lanes.as_chunks().0[..count]
}

#[inline(always)]
fn pieces_mut<L>(lanes: &mut [L], count: usize) -> &mut [Piece<L>] {
    &mut lanes.as_chunks_mut().0[..count]
}

#[inline(always)]
fn combine<L: Lane>(mut a: Piece<L>, b: Piece<L>, change: impl Fn(L, L) -> L) -> Piece<L> {
    for lane in 0..PIECE {
        a[lane] = change(a[lane], b[lane]);
    }
    a
}

#[inline(always)]
fn add<L: Lane>(a: Piece<L>, b: Piece<L>) -> Piece<L> {
    combine(a, b, L::wrapping_add)
}

#[inline(always)]
fn subtract<L: Lane>(a: Piece<L>, b: Piece<L>) -> Piece<L> {
    combine(a, b, L::wrapping_sub)
}
