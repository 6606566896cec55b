//! The iterator of [`Surface::around`](super::Surface::around).
//!
//! Most neighbourhoods touch no edge. These need no clipping and no wrapping, and `fold` runs them
//! as two plain loops, which the compiler unrolls if it knows the radius.

use core::ops::Range;

use super::Coordinates;
use super::axis::Axis;

/// Walks over the cells within a radius, row by row.
#[derive(Clone)]
pub(super) struct Around {
    down: Axis,
    across: Axis,
    /// The row and the column of the centre, which are wrapped.
    centre: (i64, i64),
    radius: i64,
    is_diamond: bool,
    touches_edge: bool,
    /// The rows after the current one, counted from the centre.
    rows: Range<i64>,
    /// The columns of the widest row, counted from the centre.
    all_cols: Range<i64>,
    /// The current row of the surface, and its columns that remain, which are not wrapped yet.
    row: i32,
    cols: Range<i64>,
    /// The column to leave out of the current row, which is the centre's or none of them.
    skipped_col: i64,
}

impl Around {
    #[inline(always)]
    pub(super) fn new(
        [down, across]: [Axis; 2],
        at: Coordinates,
        radius: u32,
        is_diamond: bool,
    ) -> Self {
        let (mut row, mut col, radius) = (i64::from(at.row), i64::from(at.col), i64::from(radius));
        let (mut rows, mut all_cols) = (-radius..radius + 1, -radius..radius + 1);
        let fits = |index, axis: Axis| index >= radius && index + radius < axis.len;
        let touches_edge = !(fits(row, down) && fits(col, across));
        if touches_edge {
            (row, col) = (down.wrap(row), across.wrap(col));
            all_cols = across.span(col, radius);
            rows = if all_cols.is_empty() {
                0..0
            } else {
                down.span(row, radius)
            };
        }
        Self {
            down,
            across,
            centre: (row, col),
            radius,
            is_diamond,
            touches_edge,
            rows,
            all_cols,
            row: 0,
            cols: 0..0,
            skipped_col: 0,
        }
    }

    /// How far a row reaches to each side. In a diamond, the steps to the row leave fewer for that.
    #[inline(always)]
    fn reach(&self, row: i64) -> i64 {
        self.radius - if self.is_diamond { row.abs() } else { 0 }
    }
}

impl Iterator for Around {
    type Item = Coordinates;

    #[inline(always)]
    fn next(&mut self) -> Option<Coordinates> {
        loop {
            if let Some(col) = self.cols.next() {
                if col != self.skipped_col {
                    return Some(Coordinates::new(self.row, self.across.wrap_once(col)));
                }
                continue;
            }
            let (row, col) = (self.rows.next()?, self.centre.1);
            let reach = self.reach(row);
            self.row = self.down.wrap_once(self.centre.0 + row);
            self.cols =
                col + self.all_cols.start.max(-reach)..col + self.all_cols.end.min(reach + 1);
            self.skipped_col = if row == 0 { col } else { i64::MIN };
        }
    }

    #[inline(always)]
    fn fold<B, F: FnMut(B, Coordinates) -> B>(self, mut folded: B, mut fold: F) -> B {
        let has_started = self.rows.start != -self.radius;
        if self.touches_edge || has_started {
            for at in self {
                folded = fold(folded, at);
            }
            return folded;
        }
        let centre = Coordinates::new(self.centre.0 as i32, self.centre.1 as i32);
        let radius = self.radius as i32;
        for row in -radius..radius + 1 {
            let reach = self.reach(row.into()) as i32;
            for col in -reach..reach + 1 {
                if (row, col) != (0, 0) {
                    folded = fold(folded, Coordinates::new(centre.row + row, centre.col + col));
                }
            }
        }
        folded
    }
}
