//! Gives every pose on a map an integer *key*, such that a step forward adds 1.
//!
//! Each of the four headings has its own range of keys. Within it, the keys run along one *line* (a
//! row or a column) in the direction of travel, and then continue with the next line to the guard's
//! right. On a map of 2 rows and 3 columns:
//!
//! ```text
//!  facing ^      facing >      facing v       facing <
//!  1  3  5       6  7  8      16 14 12       23 22 21
//!  0  2  4       9 10 11      17 15 13       20 19 18
//! ```
//!
//! Whatever the heading, finding the next obstacle ahead then means finding the next larger key in
//! a set.

use core::array;

use crate::geometry::{Coordinates, Direction, Size};

/// The coefficients of `key = origin + row * per_row + col * per_col` for one map. Each array is
/// indexed by heading.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    origin: [i32; 4],
    per_row: [i32; 4],
    per_col: [i32; 4],
    /// What moving one line to the guard's right adds to a key.
    line_length: [u32; 4],
    /// The number of keys: four for each cell, so at most 2^30.
    pub(super) count: usize,
}

impl Keys {
    #[inline]
    pub(super) fn new(size: Size) -> Self {
        debug_assert!(size.area() <= 1 << 28, "four keys a cell fit an `i32`");
        let (rows, cols, area) = (size.rows as i32, size.cols as i32, size.area() as i32);
        Self {
            origin: [rows - 1, area, 3 * area - rows, 4 * area - 1],
            per_row: [-1, cols, 1, -cols],
            per_col: [rows, 1, -rows, -1],
            line_length: [rows, cols, rows, cols].map(|length| length as u32),
            count: 4 * size.area(),
        }
    }

    /// The keys of the four poses on a cell, indexed by heading.
    #[inline(always)]
    pub(super) fn on(&self, at: Coordinates) -> [u32; 4] {
        array::from_fn(|heading| {
            (self.origin[heading] + at.row * self.per_row[heading] + at.col * self.per_col[heading])
                as u32
        })
    }

    /// The key of a guard that has walked up to an obstacle with `heading` and turned right.
    ///
    /// `on_obstacle` holds the keys [`on`](Self::on) the obstacle's cell. After the turn the
    /// obstacle is on the guard's left, so the guard is one line to the right of it.
    #[inline(always)]
    pub(super) fn after_turn(&self, on_obstacle: [u32; 4], heading: Direction) -> u32 {
        let turned = heading.turn_right() as usize;
        on_obstacle[turned] + self.line_length[turned]
    }
}
