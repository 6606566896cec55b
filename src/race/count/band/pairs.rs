//! The pairs of open cells within a distance of each other, in time linear in the map.
//!
//! The plain way looks at every cell near each cell. Here each pair is counted from one of its two
//! cells: a cell's *partners* are those in the left half of its diamond, and those straight above
//! it. When that shape moves down a row, it loses one diagonal and gains another:
//!
//! ```text
//! top      . . . /
//!          . . / o      /  the rising diagonal, which is lost
//!          . / o o      o  stays
//! middle   / o o +      +  the cell itself, which is gained
//!          \ o o .      \  the falling diagonal, which is gained
//!          . \ o .
//!          . . \ .
//! below    . . . .
//! ```
//!
//! So it is enough to keep each diagonal's number of open cells, over just the rows that the shape
//! covers. Every column does the same thing, so the loops vectorise. Rows are padded to whole pieces,
//! so that no loop has a slow remainder.

use alloc::vec;

use crate::fast::{Lane, convert_row, vectorised};
use crate::geometry::Size;
use crate::grid::Grid;

const PIECE: usize = 16;
type Piece<L> = [L; PIECE];
/// Starting a row takes about as long as this many of its cells.
const ROW_COST: usize = 100;

pub(in crate::race::count) fn count_within(walls: &Grid<bool>, max_length: usize) -> u64 {
    let Size { rows, cols } = walls.size();
    // The shapes start above the map, and every row has a fixed cost. So a narrow map, or a flat
    // one with long cheats, is turned on its side if that saves half the work.
    let work = |rows: usize, cols: usize| (rows + max_length) as u64 * (cols + ROW_COST) as u64;
    if 2 * work(cols, rows) < work(rows, cols) {
        return count_within(&walls.transpose(), max_length);
    }
    let most_partners = max_length.saturating_mul(max_length + 1).min(rows * cols);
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
fn count_in_lanes<L: Lane>(walls: &Grid<bool>, radius: usize, most_partners: usize) -> u64 {
    debug_assert!(radius > 0 && most_partners <= L::CAPACITY);
    let Size { rows, cols } = walls.size();
    let (count, steps) = (cols.div_ceil(PIECE), rows + radius + 1);
    let mut buffers = [(); 5].map(|()| vec![[L::ZERO; PIECE]; count]);
    // The three labelled rows of the picture, 1 where they are open. Then the partners of each cell
    // in the middle row, and the same with 0 at the walls.
    let [top, middle, below, partners, counted] = buffers.each_mut().map(|row| &mut row[..count]);
    // The open cells of each diagonal. A step down slides these one lane past the columns.
    let mut rising = vec![L::ZERO; count * PIECE + steps + radius];
    let mut falling = vec![L::ZERO; count * PIECE + steps + radius + 1];
    // Narrow sums are fastest, and this many cells cannot overflow one.
    let cells_per_sum = u32::MAX as usize / most_partners;
    let mut pairs = 0;
    for step in 0..steps {
        let row_above = |by: usize| walls.row(step.wrapping_sub(by));
        load(middle, row_above(radius + 1));
        load(top, row_above(2 * radius + 1));
        load(below, row_above(0));
        let (rising, falling) = (&mut rising[step..], &mut falling[steps - step..]);

        // The middle row passes from the falling diagonals to the rising ones.
        let entered = pieces(&mut rising[radius..], count);
        let departed = pieces(&mut falling[radius + 1..], count);
        for at in 0..count {
            entered[at] = add(entered[at], middle[at]);
            departed[at] = subtract(departed[at], middle[at]);
            counted[at] = combine(partners[at], middle[at], L::mul);
        }
        for counted in counted.as_flattened().chunks(cells_per_sum) {
            pairs += u64::from(counted.iter().map(|count| count.widen()).sum::<u32>());
        }

        // Each shape moves down a row. Then `top` leaves the diagonals, and `below` joins them.
        let (lost, gained) = (pieces(rising, count), pieces(falling, count));
        for at in 0..count {
            partners[at] = add(
                subtract(partners[at], lost[at]),
                add(gained[at], middle[at]),
            );
            lost[at] = subtract(lost[at], top[at]);
            gained[at] = add(gained[at], below[at]);
        }
    }
    pairs
}

/// A row beyond the map has no open cells.
#[inline(always)]
fn load<L: Lane>(open: &mut [Piece<L>], walls: Option<&[bool]>) {
    match walls {
        Some(walls) => convert_row(walls, open.as_flattened_mut(), |is_wall| L::from(!is_wall)),
        None => open.fill([L::ZERO; PIECE]),
    }
}

#[inline(always)]
fn pieces<L>(lanes: &mut [L], count: usize) -> &mut [Piece<L>] {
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
