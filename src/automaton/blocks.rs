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
use super::edges::{Boundary, Edges};
use super::inlining::{is_passed_by_value, late};
use super::random::{RowKey, Time};
use super::run::Run;
use crate::fast::widest_vectors;
use crate::grid::Grid;

pub(super) trait BlockRule<T>: Fn([T; 4], &mut CellRng) -> [T; 4] + Clone + Sync {}

impl<T, F: Fn([T; 4], &mut CellRng) -> [T; 4] + Clone + Sync> BlockRule<T> for F {}

/// Like [`rewrite`], with its rule supplied. The rest of this file is then shared by all rules.
type Rewrite<'a, T> = dyn Fn(&mut [T], &mut [T], RowKey, i32) + Sync + 'a;

/// Advances the grid of `run` in place. `phase` is that of the first generation.
pub(super) fn advance<T: Copy + Send + Sync, F: BlockRule<T>>(
    run: Run<'_, T>,
    phase: u64,
    rule: F,
) {
    advance_with(run, phase, &|top, bottom, key, first_col| {
        if const { is_passed_by_value::<F>() } {
            rewrite(top, bottom, key, first_col, rule.clone());
        } else {
            rewrite(top, bottom, key, first_col, |block, rng: &mut _| {
                rule(block, rng)
            });
        }
    });
}

fn advance_with<T: Copy + Send + Sync>(run: Run<'_, T>, phase: u64, rewrite: &Rewrite<'_, T>) {
    let (cols, edges, threads) = (run.grid.size().cols, run.edges, run.threads);
    threads.in_pool(|_| {
        for done in 0..run.generations {
            let (time, phase) = (run.time.after(done), phase.wrapping_add(done));
            let parts = &mut split(run.grid, edges.vertical(), phase, threads.count());
            threads.for_each_chunk(parts, 1, |_, part| {
                RowPair::new(edges, cols, time, phase).advance_all(&mut part[0], rewrite);
            });
        }
    });
}

/// A unit of work for one thread. The `i32` in each variant is the index of its first row.
enum Rows<'a, T> {
    /// Consecutive pairs of rows. An odd row left over at the end stays unchanged.
    Pairs(i32, &'a mut [T]),
    /// The upper and lower row of the blocks that cross the top or bottom edge. An empty slice
    /// stands for a row outside the grid.
    Edge(i32, [&'a mut [T]; 2]),
}

/// Pairs up the rows as the blocks lie in `phase`, in enough parts to keep `threads` busy.
fn split<T: Copy>(
    grid: &mut Grid<T>,
    ends: Boundary<T>,
    phase: u64,
    threads: usize,
) -> Vec<Rows<'_, T>> {
    let (height, cols) = (grid.size().rows, grid.size().cols);
    // Whole pairs start at row `start`, and may leave `last_row` without a partner. If the axis
    // wraps, it pairs with `first_row`, and the pairs continue through `before`. Otherwise
    // `first_row` and `last_row` each pair with a row outside the grid. Either of them may be
    // empty.
    let start = first_block(ends, height, phase).unsigned_abs();
    let (before, after) = grid.as_mut_slice().split_at_mut(start * cols);
    let (after, last_row) = after.split_at_mut((height - start) / 2 * 2 * cols);
    let wraps = matches!(ends, Boundary::Wrap);
    let lone_rows_at_top = usize::from(start > 0 && !(wraps && last_row.is_empty()));
    let (first_row, before) = before.split_at_mut(lone_rows_at_top * cols);

    let mut parts = Vec::new();
    let part_rows = height.div_ceil(threads).next_multiple_of(2);
    for (first, rows) in [(start, after), (lone_rows_at_top, before)] {
        let chunks = rows
            .chunks_mut(part_rows.saturating_mul(cols))
            .zip((first..).step_by(part_rows));
        parts.extend(chunks.map(|(rows, first)| Rows::Pairs(first as i32, rows)));
    }
    let last = height as i32 - 1;
    if wraps {
        parts.extend((lone_rows_at_top > 0).then_some(Rows::Edge(last, [last_row, first_row])));
    } else {
        parts.extend((lone_rows_at_top > 0).then_some(Rows::Edge(-1, [&mut [], first_row])));
        parts.extend((!last_row.is_empty()).then_some(Rows::Edge(last, [last_row, &mut []])));
    }
    parts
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

/// Working space for the two rows that one line of blocks covers.
struct RowPair<T> {
    edges: Edges<T>,
    cols: usize,
    /// The column at which the blocks start. It is -1 if the first block overhangs the left edge.
    first_col: isize,
    time: Time,
    /// The two rows, rearranged to start with a whole block.
    copies: [Vec<T>; 2],
}

impl<T: Copy> RowPair<T> {
    fn new(edges: Edges<T>, cols: usize, time: Time, phase: u64) -> Self {
        let first_col = first_block(edges.horizontal(), cols, phase);
        let copies = [(); 2].map(|()| Vec::with_capacity(cols + 2));
        Self {
            edges,
            cols,
            first_col,
            time,
            copies,
        }
    }

    fn advance_all(&mut self, rows: &mut Rows<'_, T>, rewrite: &Rewrite<'_, T>) {
        let beyond = |nearest: &[T]| match self.edges.vertical() {
            Boundary::Fill(value) => vec![value; self.cols],
            _ => nearest.to_vec(),
        };
        match rows {
            Rows::Pairs(first, rows) => {
                for (number, pair) in rows.chunks_exact_mut(2 * self.cols).enumerate() {
                    let (top, bottom) = pair.split_at_mut(self.cols);
                    self.advance(top, bottom, *first + 2 * number as i32, rewrite);
                }
            }
            Rows::Edge(first, [[], bottom]) => {
                self.advance(&mut beyond(bottom), bottom, *first, rewrite)
            }
            Rows::Edge(first, [top, []]) => {
                let mut below = beyond(top);
                self.advance(top, &mut below, *first, rewrite);
            }
            Rows::Edge(first, [top, bottom]) => self.advance(top, bottom, *first, rewrite),
        }
    }

    fn advance(&mut self, top: &mut [T], bottom: &mut [T], top_row: i32, rewrite: &Rewrite<'_, T>) {
        let sides = self.edges.horizontal();
        // If the sides wrap, rotate each copy to start at column `split`. Otherwise pad it with the
        // cell beyond the right edge, and with the one beyond the left edge if a block overhangs
        // it. An odd cell left over at the end of a copy is in no block, and stays unchanged.
        let (split, overhang) = (
            self.first_col.max(0) as usize,
            usize::from(self.first_col < 0),
        );
        for (copy, row) in self.copies.iter_mut().zip([&*top, &*bottom]) {
            let [left, right] = sides.beyond(row[0], row[row.len() - 1]);
            copy.clear();
            copy.extend((overhang > 0).then_some(left));
            copy.extend_from_slice(&row[split..]);
            copy.extend_from_slice(&row[..split]);
            copy.extend((!matches!(sides, Boundary::Wrap)).then_some(right));
        }
        let [top_copy, bottom_copy] = &mut self.copies;
        let (key, first_col) = (self.time.row_key(top_row), self.first_col as i32);
        rewrite(top_copy, bottom_copy, key, first_col);
        for (copy, row) in self.copies.iter().zip([top, bottom]) {
            let (before, after) = row.split_at_mut(split);
            after.copy_from_slice(&copy[overhang..][..after.len()]);
            before.copy_from_slice(&copy[overhang + after.len()..][..split]);
        }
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
