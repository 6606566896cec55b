//! Counting cheats on any track in a time that does not depend on their length.
//!
//! The plain way tries every end around every start, which grows with the square of the length.
//! For an end below and to the right of the start, the length is the change in `row + col`. The
//! test for a cheat then splits into a key for each of its two cells:
//!
//! ```text
//! to_end + (row + col) of the end  <=  time_limit - from_start + (row + col) of the start
//! ```
//!
//! Starts are taken by rising key, and ends are added as their keys qualify. What remains is to
//! count the added ends in a triangle, which is a slanted shape less a rectangle:
//!
//! ```text
//! x x x o o o o      x and o:  row + col is small enough
//! x x x o o o        x:        col is too small
//! x x x o o
//! x x x o
//! ```
//!
//! Four mirror images of the map cover the diamond.

mod fenwick;

use alloc::vec::Vec;

use crate::geometry::{Coordinates, Direction, Size};
use crate::grid::Grid;
use crate::race::rules::Rules;
use crate::race::times::Times;
use fenwick::Fenwick;

/// A cell in a mirrored map whose rows are its short axis, which keeps the trees linear in size.
#[derive(Clone, Copy)]
struct Keyed {
    key: i32,
    row: u32,
    col: u32,
}

/// The quarter of the diamond between `edge`, which it includes, and the next direction clockwise.
#[derive(Clone, Copy)]
struct Quadrant {
    size: Size,
    edge: Direction,
}

impl Quadrant {
    fn short_side_down<T>(self, rows: T, cols: T) -> (T, T) {
        if self.size.rows <= self.size.cols {
            (rows, cols)
        } else {
            (cols, rows)
        }
    }

    /// Where `at` is when the map is mirrored so that this quadrant points down and right.
    fn mirror(self, at: Coordinates) -> (u32, u32) {
        let outwards = self.edge.offset() + self.edge.turn_right().offset();
        let mirror = |at: i32, sign: i32, side: usize| {
            if sign > 0 {
                at as u32
            } else {
                (side - 1) as u32 - at as u32
            }
        };
        self.short_side_down(
            mirror(at.row, outwards.rows, self.size.rows),
            mirror(at.col, outwards.cols, self.size.cols),
        )
    }

    /// The mirrored move from a start to the square corner of its triangle.
    fn corner(self) -> (usize, usize) {
        let step = self.edge.offset();
        self.short_side_down(
            step.rows.unsigned_abs() as usize,
            step.cols.unsigned_abs() as usize,
        )
    }

    /// The cells of `field` that are within the time limit, by rising `key(steps) + row + col`.
    fn sorted(self, field: &Grid<u32>, rules: Rules, key: impl Fn(i32) -> i32) -> Vec<Keyed> {
        let in_time = field
            .cells()
            .filter(|&(_, &steps)| (steps as usize) < rules.time_limit);
        let mut cells = Vec::with_capacity(in_time.clone().count());
        cells.extend(in_time.map(|(at, &steps)| {
            let (row, col) = self.mirror(at);
            Keyed {
                key: key(steps as i32) + (row + col) as i32,
                row,
                col,
            }
        }));
        cells.sort_unstable_by_key(|cell| cell.key);
        cells
    }
}

pub(super) fn count(times: &Times, rules: Rules) -> u64 {
    let size = times.to_end.size();
    let (short, long) = (size.rows.min(size.cols), size.rows.max(size.cols));
    let mut by_col = Fenwick::new(Size::new(short, long));
    let mut by_diagonal = Fenwick::new(Size::new(short, short + long));
    let mut total = 0;
    for quadrant in Direction::ALL.map(|edge| Quadrant { size, edge }) {
        let starts = quadrant.sorted(&times.from_start, rules, |steps| {
            rules.time_limit as i32 - steps
        });
        let mut ends = quadrant
            .sorted(&times.to_end, rules, |steps| steps)
            .into_iter()
            .peekable();
        let (down, across) = quadrant.corner();
        by_col.clear();
        by_diagonal.clear();
        for start in starts {
            while let Some(Keyed { row, col, .. }) = ends.next_if(|end| end.key <= start.key) {
                by_col.add(row as usize, col as usize);
                by_diagonal.add(row as usize, (row + col) as usize);
            }
            let (row, col) = (start.row as usize + down, start.col as usize + across);
            let rows = row..row + rules.max_length;
            let slanted = by_diagonal.count(rows.clone(), row + col + rules.max_length);
            total += u64::from(slanted - by_col.count(rows, col));
        }
    }
    total
}
