//! What an expert would write without a library: padded, double-buffered and free of branches.

use gridwalk::{Coordinates, Grid};
use rustc_hash::{FxHashMap, FxHashSet};

/// Two buffers with a border that stays as it is.
pub struct Padded<T> {
    now: Vec<T>,
    next: Vec<T>,
    stride: usize,
}

impl<T: Copy + Default> Padded<T> {
    pub fn new(grid: &Grid<T>) -> Self {
        let now = grid.pad(1, T::default()).into_vec();
        Self {
            next: now.clone(),
            now,
            stride: grid.size().cols + 2,
        }
    }

    pub fn cells(&self) -> &[T] {
        &self.now
    }

    #[inline(always)]
    fn advance(&mut self, rule: impl Fn([&[T]; 3], usize) -> T) {
        let stride = self.stride;
        for row in 1..self.now.len() / stride - 1 {
            let rows = [row - 1, row, row + 1].map(|row| &self.now[row * stride..][..stride]);
            let next = &mut self.next[row * stride..][..stride];
            #[allow(clippy::needless_range_loop, reason = "the column indexes four rows")]
            for col in 1..stride - 1 {
                next[col] = rule(rows, col);
            }
        }
        std::mem::swap(&mut self.now, &mut self.next);
    }
}

impl Padded<u8> {
    pub fn life(&mut self) {
        self.advance(|[up, row, down], col| {
            let three = |row: &[u8]| row[col - 1] + row[col] + row[col + 1];
            let count = three(up) + row[col - 1] + row[col + 1] + three(down);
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

/// The population after so many generations of Conway's rule on the plane.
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
