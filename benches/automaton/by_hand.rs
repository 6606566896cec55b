//! The baselines: a direct loop for each rule, without `automaton`. The 3×3 rules use padded double
//! buffers, so that their inner loops need no tests for the edges.

use gridwalk::{Coordinates, Grid};
use rustc_hash::{FxHashMap, FxHashSet};

/// The current and the next generation, each with a fixed border one cell wide.
#[derive(Clone)]
pub struct Padded<T> {
    now: Vec<T>,
    next: Vec<T>,
    stride: usize,
}

impl<T: Copy> Padded<T> {
    pub fn new(grid: &Grid<T>, border: T) -> Self {
        let now = grid.pad(1, border).into_vec();
        Self {
            next: now.clone(),
            now,
            stride: grid.size().cols + 2,
        }
    }

    pub fn cells(&self) -> &[T] {
        &self.now
    }

    pub fn restart_from(&mut self, start: &Self) {
        self.now.copy_from_slice(&start.now);
    }

    /// Whether the last generation changed nothing.
    pub fn is_unchanged(&self) -> bool
    where
        T: PartialEq,
    {
        self.now == self.next
    }

    /// Runs one generation. `rule` gets the rows above, at and below a cell, and its column.
    #[inline(always)]
    pub fn advance(&mut self, mut rule: impl FnMut([&[T]; 3], usize) -> T) {
        self.advance_rows(|rows, _, next| {
            #[allow(clippy::needless_range_loop, reason = "the column indexes four rows")]
            for col in 1..next.len() - 1 {
                next[col] = rule(rows, col);
            }
        });
    }

    /// Like `advance`, with the same three rows of a `layer` that is padded too.
    #[inline(always)]
    pub fn advance_over<L>(
        &mut self,
        layer: &Grid<L>,
        rule: impl Fn([&[T]; 3], [&[L]; 3], usize) -> T,
    ) {
        self.advance_rows(|rows, row, next| {
            let below = around(layer.as_slice(), row, next.len());
            #[allow(clippy::needless_range_loop, reason = "the column indexes seven rows")]
            for col in 1..next.len() - 1 {
                next[col] = rule(rows, below, col);
            }
        });
    }

    #[inline(always)]
    fn advance_rows(&mut self, mut write: impl FnMut([&[T]; 3], usize, &mut [T])) {
        let stride = self.stride;
        for row in 1..self.now.len() / stride - 1 {
            write(
                around(&self.now, row, stride),
                row,
                &mut self.next[row * stride..][..stride],
            );
        }
        std::mem::swap(&mut self.now, &mut self.next);
    }
}

#[inline(always)]
fn around<T>(cells: &[T], row: usize, stride: usize) -> [&[T]; 3] {
    let line = |row: usize| &cells[row * stride..][..stride];
    [line(row - 1), line(row), line(row + 1)]
}

impl Padded<u8> {
    pub fn life(&mut self) {
        self.advance(|[up, row, down], col| {
            let three = |row: &[u8]| row[col - 1] + row[col] + row[col + 1];
            let count = three(up) + row[col - 1] + row[col + 1] + three(down);
            // The OR is 3 if the count is 3, or if it is 2 and the cell is alive.
            u8::from(count | row[col] == 3)
        });
    }
}

impl Padded<f32> {
    pub fn heat(&mut self) {
        self.advance(|[up, row, down], col| {
            let around = up[col] + row[col + 1] + down[col] + row[col - 1];
            row[col] + 0.2 * (around - 4.0 * row[col])
        });
    }
}

/// Runs Conway's rule on the plane with a hash set of live cells, and returns the final population.
pub fn life_in_a_set(alive: &[Coordinates], generations: u64) -> u64 {
    let mut alive = FxHashSet::from_iter(alive.iter().map(|at| (at.row, at.col)));
    let mut counts = FxHashMap::<_, u8>::default();
    for _ in 0..generations {
        for &(row, col) in &alive {
            for (down, across) in [
                (-1, -1),
                (-1, 0),
                (-1, 1),
                (0, -1),
                (0, 1),
                (1, -1),
                (1, 0),
                (1, 1),
            ] {
                *counts.entry((row + down, col + across)).or_default() += 1;
            }
        }
        let living = counts
            .drain()
            .filter(|(at, count)| *count == 3 || (*count == 2 && alive.contains(at)));
        alive = living.map(|(at, _)| at).collect();
    }
    alive.len() as u64
}

/// One generation on a square without padding. `rule` gets a cell and its four neighbours, each with
/// its value in `layer`.
pub fn unpadded<T: Copy>(
    now: &[T],
    layer: &[f32],
    side: usize,
    border: T,
    rule: &impl Fn((T, f32), [(T, f32); 4]) -> T,
    next: &mut [T],
) {
    for row in 0..side {
        for col in 0..side {
            let here = row * side + col;
            let (at, beyond) = (
                |index: usize| (now[index], layer[index]),
                (border, layer[here]),
            );
            let up = if row > 0 { at(here - side) } else { beyond };
            let right = if col + 1 < side { at(here + 1) } else { beyond };
            let down = if row + 1 < side {
                at(here + side)
            } else {
                beyond
            };
            let left = if col > 0 { at(here - 1) } else { beyond };
            next[here] = rule(at(here), [up, right, down, left]);
        }
    }
}

/// The wyrand generator, which is among the fastest that give one stream.
pub struct Wyrand(pub u64);

impl Wyrand {
    #[inline]
    pub fn unit(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0xa076_1d64_78bd_642f);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0xe703_7ed1_a0b4_28db);
        f64::from((product ^ (product >> 64)) as u32) / 2_f64.powi(32)
    }
}

/// One generation of a block rule on a square torus of even side.
pub fn blocks(cells: &mut [u8], side: usize, generation: usize, rule: impl Fn([u8; 4]) -> [u8; 4]) {
    let next = |line: usize| if line + 1 == side { 0 } else { line + 1 };
    for row in (generation % 2..side).step_by(2) {
        for col in (generation % 2..side).step_by(2) {
            let (top, bottom) = (row * side, next(row) * side);
            let [a, b, c, d] = [top + col, top + next(col), bottom + col, bottom + next(col)];
            [cells[a], cells[b], cells[c], cells[d]] =
                rule([cells[a], cells[b], cells[c], cells[d]]);
        }
    }
}
