//! Counts the cheats on any track, in a time that does not depend on their maximum length.
//!
//! The plain algorithm tries every end around every start, so its time grows with the square of the
//! length. Consider only the ends below and to the right of a start. For those, the length of the
//! cheat is the change in `row + col`. The test of whether it saves enough can then be rearranged
//! so that each side depends on only one of the two cells. Call each side that cell's *key*:
//!
//! ```text
//! to_end + (row + col) of the end  <=  time_limit - from_start + (row + col) of the start
//! ```
//!
//! This turns the problem into offline range counting. Sort the starts and the ends by key, and
//! sweep through the starts in increasing order, inserting each end as soon as its key is small
//! enough. Every inserted end then saves enough, and it remains to count those within `max_length`.
//! They lie in a triangle, marked `o` here, which is a trapezium minus a rectangle:
//!
//! ```text
//! x x x o o o o      x and o:  row + col is small enough
//! x x x o o o        x:        col is too small
//! x x x o o
//! x x x o
//! ```
//!
//! Two [Fenwick trees](fenwick) hold the inserted ends. One is indexed by `(row, row + col)` and
//! counts the trapezium, and the other is indexed by `(row, col)` and counts the rectangle.
//!
//! That covers one quadrant of the diamond around each start. The sweep runs four times, on mirror
//! images of the map, to cover all of it.

mod fenwick;

use alloc::vec::Vec;

use crate::geometry::{Coordinates, Direction, Size};
use crate::grid::Grid;
use crate::race::rules::Rules;
use crate::race::times::Times;
use fenwick::Fenwick;

/// A cell with its key, in the coordinates that [`Quadrant::mirror`] gives it.
#[derive(Clone, Copy)]
struct Keyed {
    key: i32,
    row: u32,
    col: u32,
}

/// The quarter of the diamond between the direction `edge` and the next direction clockwise. It
/// includes the cells straight along `edge` but not those along the other side, so that quadrants
/// do not overlap.
#[derive(Clone, Copy)]
struct Quadrant {
    size: Size,
    edge: Direction,
}

impl Quadrant {
    /// Swaps the axes if the map has more rows than columns. The tree of diagonals has
    /// `rows * (rows + cols)` entries, which is linear in the area only if the rows are the short
    /// axis.
    fn short_side_down<T>(self, rows: T, cols: T) -> (T, T) {
        if self.size.rows <= self.size.cols {
            (rows, cols)
        } else {
            (cols, rows)
        }
    }

    /// Where `at` is when the map is mirrored so that this quadrant points down and right.
    #[inline]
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

    /// The offset, in mirrored coordinates, from a start to the right-angled corner of its
    /// triangle.
    #[inline]
    fn corner(self) -> (usize, usize) {
        let step = self.edge.offset();
        self.short_side_down(
            step.rows.unsigned_abs() as usize,
            step.cols.unsigned_abs() as usize,
        )
    }

    /// The cells whose `steps` in `field` leave time for a cheat, sorted by
    /// `key(steps) + row + col`.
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

#[inline]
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
            let trapezium = by_diagonal.count(rows.clone(), row + col + rules.max_length);
            total += u64::from(trapezium - by_col.count(rows, col));
        }
    }
    total
}
