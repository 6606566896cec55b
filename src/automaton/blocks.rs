//! Applies a rule to disjoint blocks of 2×2 cells, known as the Margolus neighbourhood.
//!
//! The blocks shift by one cell in each generation, so that their contents can travel:
//!
//! ```text
//! a a b b      a b b c
//! a a b b      d e e f      In an odd phase, some blocks overhang an edge.
//! c c d d      d e e f      If that edge wraps, they join the opposite side.
//! c c d d      g h h i
//! ```
//!
//! The plain algorithm checks every block for whether it crosses an edge. Instead, each pair of
//! rows is copied into a buffer that is padded or rotated to start with a whole block, which leaves
//! the inner loop without a special case. The results are then copied back.

use alloc::vec;
use alloc::vec::Vec;

use super::CellRng;
use super::edges::Boundary;
use super::inlining::{is_passed_by_value, late};
use super::random::RowKey;
use super::run::{Cell, Run};
use crate::fast::{Threads, widest_vectors};
use crate::geometry::Size;
use crate::grid::Grid;

pub(super) trait BlockRule<T>: Fn([T; 4], &mut CellRng) -> [T; 4] + Clone + Sync {}

impl<T, F: Fn([T; 4], &mut CellRng) -> [T; 4] + Clone + Sync> BlockRule<T> for F {}

/// Like [`rewrite`], with its rule supplied. The rest of this file is then shared by all rules.
type Rewrite<'a, T> = dyn Fn(&mut [T], &mut [T], RowKey, i32) + Sync + 'a;

/// Advances the grid of `run` in place. `phase` is that of the first generation.
pub(super) fn advance<T: Cell, F: BlockRule<T>>(run: Run<'_, T>, phase: u64, rule: F) {
    advance_with(run, phase, &|top, bottom, key, first_col| {
        if const { is_passed_by_value::<F>() } {
            rewrite(top, bottom, key, first_col, rule.clone());
        } else {
            let rule = |block, rng: &mut _| rule(block, rng);
            rewrite(top, bottom, key, first_col, rule);
        }
    });
}

fn advance_with<T: Cell>(run: Run<'_, T>, mut phase: u64, rewrite: &Rewrite<'_, T>) {
    let (cols, [ends, sides], threads) = (run.grid.size().cols, run.boundaries, run.threads);
    run.for_each_generation(|grid, time| {
        let first_col = first_block(sides, cols, phase);
        for_each_pair(grid, ends, phase, threads, |pair, top_row, copies| {
            with_whole_blocks(pair, sides, first_col, copies, |top, bottom| {
                rewrite(top, bottom, time.row_key(top_row), first_col as i32);
            });
        });
        phase = phase.wrapping_add(1);
    });
}

/// Pairs up the rows as the blocks lie in `phase`. Calls `visit` with each pair, the index of its
/// upper row, and two buffers that it may reuse.
fn for_each_pair<T: Cell>(
    grid: &mut Grid<T>,
    ends: Boundary<T>,
    phase: u64,
    threads: Threads,
    visit: impl Fn([&mut [T]; 2], i32, &mut [Vec<T>; 2]) + Sync,
) {
    // Whole pairs start at row `start`, and may leave `last_row` without a partner. If the axis
    // wraps, it pairs with `first_row`, and the pairs continue through `before`. Otherwise
    // `first_row` and `last_row` each pair with a row outside the grid. Either of them may be
    // empty.
    let Size { rows, cols } = grid.size();
    let start = first_block(ends, rows, phase).unsigned_abs();
    let (before, after) = grid.as_mut_slice().split_at_mut(start * cols);
    let (after, last_row) = after.split_at_mut((rows - start) / 2 * 2 * cols);
    let has_first_row = start > 0 && !(ends.wraps() && last_row.is_empty());
    let (first_row, before) = before.split_at_mut(usize::from(has_first_row) * cols);

    for (first, cells) in [(start, after), (usize::from(has_first_row), before)] {
        let band_len = (cells.len() / threads.count() + 1).next_multiple_of(2 * cols);
        threads.for_each_chunk(cells, band_len, |index, band| {
            let (buffers, top_rows) = (&mut Default::default(), first + index / cols..);
            // An odd row left over at the end of `before` is in no block, and stays unchanged.
            for (pair, top_row) in band.chunks_exact_mut(2 * cols).zip(top_rows.step_by(2)) {
                visit(pair.split_at_mut(cols).into(), top_row as i32, buffers);
            }
        });
    }

    let beyond = |nearest: &[T]| match ends {
        Boundary::Fill(value) => vec![value; cols],
        _ => nearest.to_vec(),
    };
    let (buffers, last) = (&mut Default::default(), rows as i32 - 1);
    if has_first_row && ends.wraps() {
        visit([last_row, first_row], last, buffers);
    } else if has_first_row {
        visit([&mut beyond(first_row), first_row], -1, buffers);
    }
    if !last_row.is_empty() && !ends.wraps() {
        let below = &mut beyond(last_row);
        visit([last_row, below], last, buffers);
    }
}

/// The row or column at which the blocks start, on an axis of `len` cells.
///
/// On a wrapping axis of odd length, one row or column is in no block. The start then moves on by
/// one in each generation, so that each of them is left out in turn.
fn first_block<T>(boundary: Boundary<T>, len: usize, phase: u64) -> isize {
    match boundary {
        Boundary::Wrap if len % 2 == 1 => (phase % len as u64) as isize,
        Boundary::Wrap => (phase % 2) as isize,
        _ => -((phase % 2) as isize),
    }
}

/// Has `rewrite` change `copies` of a `pair` of rows, which are arranged to start with the block at
/// `first_col`, and then copies the results back.
///
/// If the sides wrap, each copy is rotated. Otherwise it is padded with the cell beyond the right
/// edge, and with the one beyond the left edge if a block overhangs it. An odd cell left over at
/// the end of a copy is in no block, and stays unchanged.
fn with_whole_blocks<T: Copy>(
    pair: [&mut [T]; 2],
    sides: Boundary<T>,
    first_col: isize,
    copies: &mut [Vec<T>; 2],
    rewrite: impl FnOnce(&mut [T], &mut [T]),
) {
    let (split, overhang) = (first_col.max(0) as usize, usize::from(first_col < 0));
    for (copy, row) in copies.iter_mut().zip(&pair) {
        let [left, right] = sides.beyond(row[0], row[row.len() - 1]);
        copy.clear();
        copy.reserve_exact(row.len() + 2);
        copy.extend((overhang > 0).then_some(left));
        copy.extend_from_slice(&row[split..]);
        copy.extend_from_slice(&row[..split]);
        copy.extend((!sides.wraps()).then_some(right));
    }
    let [top, bottom] = copies;
    rewrite(top, bottom);
    for (copy, row) in copies.iter().zip(pair) {
        let (before, after) = row.split_at_mut(split);
        after.copy_from_slice(&copy[overhang..][..after.len()]);
        before.copy_from_slice(&copy[overhang + after.len()..][..split]);
    }
}

widest_vectors! {
    /// Applies `rule` to each whole block of two rows.
    fn rewrite<T: Copy, F: BlockRule<T>>(
        top: &mut [T], bottom: &mut [T], key: RowKey, first_col: i32, rule: F
    ) {
        let call = late::<fn(&F, &mut T, &mut T, &mut T, &mut T, &mut CellRng)>(call);
        let blocks = top.as_chunks_mut().0.iter_mut().zip(bottom.as_chunks_mut().0);
        for (number, ([a, b], [c, d])) in blocks.enumerate() {
            let rng = &mut key.rng_for(first_col.wrapping_add(2 * number as i32));
            call(&rule, a, b, c, d, rng);
        }
    }
}

/// The only caller of a rule, for the reason that [`inlining`](super::inlining) gives. An array of
/// small cells would be packed into one integer, and the loop would then not vectorise.
#[inline(always)]
fn call<T: Copy>(
    rule: &impl BlockRule<T>,
    a: &mut T,
    b: &mut T,
    c: &mut T,
    d: &mut T,
    rng: &mut CellRng,
) {
    [*a, *b, *c, *d] = rule([*a, *b, *c, *d], rng);
}
