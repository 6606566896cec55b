//! Counts the pairs of open cells within a Manhattan distance, in time linear in the map's area.
//!
//! The plain algorithm looks at the whole diamond of cells within `radius` of each open cell, and
//! so finds every pair twice. To find it once, look at only half of the diamond: the cells in the
//! columns to the left, and those straight above. Call that shape the cell's *window*, and the open
//! cells in it the cell's *partners*. The answer is the total number of partners of all open cells.
//!
//! The partners are counted with a sliding window. When the window of the cell `+` moves down a
//! row, it loses one diagonal edge and gains another. Here the radius is 3:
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
//! Given the number of open cells on those two edges, and whether `+` itself is open, the update
//! takes constant time. The counts for the edges are sliding sums too: from one row to the next,
//! each diagonal gains one cell and loses one.
//!
//! # Buffers
//!
//! The windows of a whole row move down together. Five buffers have an entry for each column, and
//! two have an entry for each diagonal of the map:
//!
//! | Buffer | Each entry holds |
//! |---|---|
//! | `middle` | 1 if the cell is open, else 0, in the row whose partners are being counted |
//! | `top` | the same for the row `radius` above, which is the first row of the windows |
//! | `below` | the same for the row `radius + 1` below, which is next to enter `falling` |
//! | `partners` | the number of partners of the cell in the middle row, even if it is a wall |
//! | `open_partners` | `partners * middle`, so that walls add nothing to the total |
//! | `rising` | the count of open cells on a `/` diagonal, from `top` down to `middle` |
//! | `falling` | the count of open cells on a `\` diagonal, strictly between `middle` and `below` |
//!
//! So each row of the map is first added to `falling`, moves to `rising` when it becomes the middle
//! row, and is subtracted from `rising` after its turn as the top row.
//!
//! A rising diagonal is indexed by `row + col` and a falling one by `col - row`, each plus a
//! constant. Neighbouring columns therefore use neighbouring entries, and every update is an
//! element-wise operation on slices, which vectorises. Rows are padded to whole chunks, so no loop
//! has a scalar remainder.

use alloc::vec;

use crate::fast::{convert_row, vectorised};
use crate::geometry::Size;
use crate::grid::Grid;
use crate::race::lanes::Lane;

/// The number of columns that are updated together.
const CHUNK: usize = 16;
type Chunk<L> = [L; CHUNK];
/// The fixed cost of processing a row, expressed as a number of cells.
const ROW_COST: usize = 100;

/// The number of unordered pairs of open cells that are at most `max_length` apart.
#[inline]
pub(in crate::race::count) fn count_within(walls: &Grid<bool>, max_length: usize) -> u64 {
    let Size { rows, cols } = walls.size();
    // The windows start `max_length` rows above the map, and every row has a fixed cost. A narrow
    // map, or a flat one with long cheats, is therefore transposed if that at least halves the
    // work.
    let work = |rows: usize, cols: usize| (rows + max_length) as u64 * (cols + ROW_COST) as u64;
    if 2 * work(cols, rows) < work(rows, cols) {
        return count_within(&walls.transpose(), max_length);
    }
    let max_partners = max_length.saturating_mul(max_length + 1).min(rows * cols);
    if max_partners <= i16::CAPACITY {
        vectorised(
            #[inline(always)]
            || count_in_lanes::<i16>(walls, max_length, max_partners),
        )
    } else {
        vectorised(
            #[inline(always)]
            || count_in_lanes::<i32>(walls, max_length, max_partners),
        )
    }
}

/// Slides the windows down the map. `max_partners` is an upper bound on the partners of one cell.
#[inline(always)]
fn count_in_lanes<L: Lane>(walls: &Grid<bool>, radius: usize, max_partners: usize) -> u64 {
    debug_assert!(radius > 0 && max_partners <= L::CAPACITY);
    let Size { rows, cols } = walls.size();
    let (chunks, steps) = (cols.div_ceil(CHUNK), rows + radius + 1);
    let mut buffers = [(); 5].map(|()| vec![[L::ZERO; CHUNK]; chunks]);
    // The module's documentation has a table of these five buffers and the next two.
    let [top, middle, below, partners, open_partners] =
        buffers.each_mut().map(|row| &mut row[..chunks]);
    // The counts of the diagonals stay in place. Instead, the offset at which column 0 finds its
    // diagonal moves by one at each step: forwards in `rising`, and backwards in `falling`.
    let mut rising = vec![L::ZERO; chunks * CHUNK + steps + radius];
    let mut falling = vec![L::ZERO; chunks * CHUNK + steps + radius + 1];
    // Summing in `u32` is faster than in `u64`, and this many cells cannot overflow it.
    let cells_per_sum = u32::MAX as usize / max_partners;
    let mut pairs = 0;
    // `step` is the row number of `below`. The windows start above the map, where they are empty.
    for step in 0..steps {
        let row_above = |by: usize| walls.row(step.wrapping_sub(by));
        load_row(middle, row_above(radius + 1));
        load_row(top, row_above(2 * radius + 1));
        load_row(below, row_above(0));
        // From here on, index `col` is the diagonal that the window of column `col` loses or gains.
        let (rising, falling) = (&mut rising[step..], &mut falling[steps - step..]);

        // Move the middle row's cells from the falling diagonals through them to the rising ones,
        // and add the partners of its open cells to the total.
        let rising_at_middle = as_chunks(&mut rising[radius..], chunks);
        let falling_at_middle = as_chunks(&mut falling[radius + 1..], chunks);
        for at in 0..chunks {
            rising_at_middle[at] = add(rising_at_middle[at], middle[at]);
            falling_at_middle[at] = subtract(falling_at_middle[at], middle[at]);
            open_partners[at] = combine(partners[at], middle[at], L::mul);
        }
        for counts in open_partners.as_flattened().chunks(cells_per_sum) {
            pairs += u64::from(counts.iter().map(|lane| lane.widen()).sum::<u32>());
        }

        // Move each window down a row. Then prepare the diagonals for the next step, by taking
        // `top` out of the rising ones and adding `below` to the falling ones.
        let (lost, gained) = (as_chunks(rising, chunks), as_chunks(falling, chunks));
        for at in 0..chunks {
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

/// Sets `open` to 1 at open cells and 0 at walls. `None` is a row outside the map, which is all 0.
#[inline(always)]
fn load_row<L: Lane>(open: &mut [Chunk<L>], walls: Option<&[bool]>) {
    match walls {
        Some(walls) => convert_row(walls, open.as_flattened_mut(), |is_wall| L::from(!is_wall)),
        None => open.fill([L::ZERO; CHUNK]),
    }
}

#[inline(always)]
fn as_chunks<L>(lanes: &mut [L], chunks: usize) -> &mut [Chunk<L>] {
    &mut lanes.as_chunks_mut().0[..chunks]
}

#[inline(always)]
fn combine<L: Lane>(mut a: Chunk<L>, b: Chunk<L>, change: impl Fn(L, L) -> L) -> Chunk<L> {
    for lane in 0..CHUNK {
        a[lane] = change(a[lane], b[lane]);
    }
    a
}

#[inline(always)]
fn add<L: Lane>(a: Chunk<L>, b: Chunk<L>) -> Chunk<L> {
    combine(a, b, L::wrapping_add)
}

#[inline(always)]
fn subtract<L: Lane>(a: Chunk<L>, b: Chunk<L>) -> Chunk<L> {
    combine(a, b, L::wrapping_sub)
}
