//! Combines the square window around every cell, in time that does not depend on its radius.
//!
//! The plain algorithm visits every cell of every window. The first shortcut is that a square is
//! separable: it is enough to combine along the columns, and then along the rows of the result.
//!
//! The second is the van Herk–Gil–Werman algorithm for one axis. Cut the line into blocks as long
//! as the window. Every window is then a suffix of one block followed by a prefix of the next:
//!
//! ```text
//! a b c d e | f g h i j      One scan gives all the suffixes of a block, and another all the
//!     c d e   f g            prefixes. Each scan and the join take one operation for each cell.
//! ```
//!
//! Working down the columns handles whole rows at once, which vectorises. To work along the rows in
//! the same way, a strip of them is transposed first.

use alloc::vec;

use super::edges::{Boundary, Source};
use super::run::Cell;
use crate::fast::{Threads, vectorised};
use crate::geometry::Size;
use crate::grid::Grid;

/// The number of rows that are transposed together.
const STRIP_ROWS: usize = 32;

pub(super) fn fold<T: Cell>(
    grid: &Grid<T>,
    [ends, sides]: [Boundary<T>; 2],
    radius: usize,
    combine: &(impl Fn(T, T) -> T + Sync),
) -> Grid<T> {
    let (mut result, Size { rows, cols }) = (grid.clone(), grid.size());
    if radius == 0 || grid.size().is_empty() {
        return result;
    }
    let cells = result.as_mut_slice();
    fold_columns(grid.as_slice(), cols, ends, radius, combine, cells);

    // After the first pass each cell holds a whole column of its window. A fill beside the grid
    // must match that, so combine it with itself once for each row of the window.
    let sides = sides.map(|fill| repeated(fill, 2 * radius + 1, combine));
    let threads = Threads::for_job(cells.len() as u64);
    let band_rows = rows.div_ceil(threads.count()).next_multiple_of(STRIP_ROWS);
    threads.for_each_chunk(cells, band_rows.saturating_mul(cols), |_, band| {
        let strip_len = band.len().min(STRIP_ROWS.saturating_mul(cols));
        let mut scratch = vec![band[0]; strip_len];
        for strip in band.chunks_mut(strip_len) {
            let (height, scratch) = (strip.len() / cols, &mut scratch[..strip.len()]);
            transpose(strip, cols, scratch);
            fold_columns(scratch, height, sides, radius, combine, strip);
            transpose(strip, height, scratch);
            strip.copy_from_slice(scratch);
        }
    });
    result
}

/// Writes to each cell of `output` the combination of the cells in the same column of `input` that
/// are at most `radius` rows above or below it. Both have rows of `cols` cells.
fn fold_columns<T: Copy>(
    input: &[T],
    cols: usize,
    ends: Boundary<T>,
    radius: usize,
    combine: &impl Fn(T, T) -> T,
    output: &mut [T],
) {
    let height = input.len() / cols;
    // Limit the scans to a radius of `reach`, which is at most the height. The rest of the radius
    // adds the same value to every cell of a column, so it is applied once at the end. `excess`
    // counts that rest in whole laps if the column wraps, and otherwise in rows.
    let (reach, excess) = match ends {
        Boundary::Wrap => (radius % height, radius / height),
        _ => (radius.min(height), radius.saturating_sub(height)),
    };
    let fill = match ends {
        Boundary::Fill(value) => vec![value; cols],
        _ => vec![],
    };
    let row = |index: isize| match ends.source(index, height) {
        Source::Line(row) => &input[row * cols..][..cols],
        Source::Fill(_) => &fill[..],
    };
    let mut total = input[..cols].to_vec();
    vectorised(
        #[inline(always)]
        || {
            let (window, reach) = (2 * reach + 1, reach as isize);
            for (number, block) in output.chunks_mut(window.saturating_mul(cols)).enumerate() {
                // The window of the block's first row runs from `top` to `bottom`.
                let top = (number * window) as isize - reach;
                let bottom = top + 2 * reach;
                total.copy_from_slice(row(bottom));
                // Scan upwards from `bottom`, and store each suffix in the row that needs it.
                for offset in (0..window).rev() {
                    if offset + 1 < window {
                        combine_into(&mut total, row(top + offset as isize), combine);
                    }
                    if let Some(cells) = block.get_mut(offset * cols..(offset + 1) * cols) {
                        cells.copy_from_slice(&total);
                    }
                }
                // Scan downwards from below `bottom`, and combine each prefix with its suffix.
                for (offset, cells) in (1..).zip(block[cols..].chunks_exact_mut(cols)) {
                    match offset {
                        1 => total.copy_from_slice(row(bottom + 1)),
                        _ => combine_into(&mut total, row(bottom + offset), combine),
                    }
                    combine_into(cells, &total, combine);
                }
            }
        },
    );

    if excess > 0 {
        // Each unit of excess lengthens the window at both ends. That adds two laps of the column
        // if it wraps, and otherwise the cell beyond the top and the cell beyond the bottom.
        total.copy_from_slice(row(-1));
        let rest = match ends {
            Boundary::Wrap => 0..2 * height - 1,
            _ => height..height + 1,
        };
        rest.for_each(|index| combine_into(&mut total, row(index as isize), combine));
        for unit in &mut total {
            *unit = repeated(*unit, excess, combine);
        }
        for cells in output.chunks_exact_mut(cols) {
            combine_into(cells, &total, combine);
        }
    }
}

/// Combines each of `cells` into the total at the same index.
#[inline(always)]
fn combine_into<T: Copy>(totals: &mut [T], cells: &[T], combine: &impl Fn(T, T) -> T) {
    for (total, &cell) in totals.iter_mut().zip(cells) {
        *total = combine(*total, cell);
    }
}

/// Combines `count` copies of `value`, by repeated doubling. There must be at least one.
fn repeated<T: Copy>(value: T, count: usize, combine: &impl Fn(T, T) -> T) -> T {
    (0..count.ilog2()).rev().fold(value, |total, bit| {
        let doubled = combine(total, total);
        if count >> bit & 1 == 1 {
            combine(doubled, value)
        } else {
            doubled
        }
    })
}

/// Swaps the rows and columns of `from`, which has rows of `cols` cells.
fn transpose<T: Copy>(from: &[T], cols: usize, to: &mut [T]) {
    const GROUP: usize = 8;
    let height = from.len() / cols;
    // Reading several rows at once makes the writes contiguous, which uses the cache better.
    let mut groups = from.chunks_exact(GROUP * cols);
    for (number, group) in groups.by_ref().enumerate() {
        let rows: [_; GROUP] = core::array::from_fn(|row| &group[row * cols..][..cols]);
        for (col, cells) in (0..cols).zip(to.chunks_exact_mut(height)) {
            cells[number * GROUP..][..GROUP].copy_from_slice(&rows.map(|row| row[col]));
        }
    }
    for (row, cells) in (height / GROUP * GROUP..).zip(groups.remainder().chunks_exact(cols)) {
        for (&cell, column) in cells.iter().zip(to.chunks_exact_mut(height)) {
            column[row] = cell;
        }
    }
}
