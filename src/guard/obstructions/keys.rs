//! Numbering the poses of a map so that walking forward counts up.
//!
//! Each heading has a run of *keys* of its own. A step forward adds one, and the line on the
//! guard's right follows the end of its line:
//!
//! ```text
//!  facing ^      facing >      facing v       facing <
//!  1  3  5       6  7  8      16 14 12       23 22 21
//!  0  2  4       9 10 11      17 15 13       20 19 18
//! ```

use core::array;

use crate::geometry::{Coordinates, Direction, Size};

/// The keys of one map. There are at most 2^30. Each array is indexed by heading.
#[derive(Clone, Copy)]
pub(super) struct Keys {
    origin: [i32; 4],
    per_row: [i32; 4],
    per_col: [i32; 4],
    line_length: [u32; 4],
    pub(super) count: usize,
}

impl Keys {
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

    /// The keys of the four poses on a cell.
    #[inline(always)]
    pub(super) fn on(&self, at: Coordinates) -> [u32; 4] {
        array::from_fn(|heading| {
            (self.origin[heading] + at.row * self.per_row[heading] + at.col * self.per_col[heading])
                as u32
        })
    }

    /// The key of a guard that has met an obstacle with `heading` and turned right, given the keys
    /// [`on`](Self::on) the obstacle: it stands one line to the right of them.
    #[inline(always)]
    pub(super) fn after_turn(&self, on_obstacle: [u32; 4], heading: Direction) -> u32 {
        let turned = heading.turn_right() as usize;
        on_obstacle[turned] + self.line_length[turned]
    }
}
