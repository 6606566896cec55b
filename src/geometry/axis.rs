//! The arithmetic of wrapping, along one dimension.

use core::ops::Range;

/// One dimension of a surface. The two dimensions wrap independently.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub(super) len: i64,
    pub(super) wraps: bool,
}

impl Axis {
    /// Wraps `index` into range if this axis wraps, and otherwise returns it unchanged.
    #[inline]
    pub(super) fn wrap(self, index: i64) -> i64 {
        let is_inside = (0..self.len).contains(&index);
        if is_inside || !self.wraps {
            index
        } else {
            index.rem_euclid(self.len)
        }
    }

    /// Wraps an index that is out of range by at most one length, which needs no division.
    #[inline]
    pub(super) fn wrap_once(self, index: i64) -> i32 {
        if index.cast_unsigned() < self.len.cast_unsigned() {
            return index as i32;
        }
        rarely();
        (if index < 0 {
            index + self.len
        } else {
            index - self.len
        }) as i32
    }

    /// The wrapped index, or `None` if it is beyond an edge that does not wrap.
    #[inline]
    pub(super) fn cell(self, index: i64) -> Option<i32> {
        let index = self.wrap(index);
        (0..self.len).contains(&index).then_some(index as i32)
    }

    /// The signed distance from `from` to `to`, by the shorter way round if this axis wraps.
    #[inline]
    pub(super) fn offset(self, from: i32, to: i32) -> i64 {
        let forwards = self.wrap(i64::from(to) - i64::from(from));
        let is_longer = self.wraps && forwards > self.len / 2;
        forwards - if is_longer { self.len } else { 0 }
    }

    /// The moves of at most `reach` that lead from `centre` to a cell. No two lead to the same one.
    #[inline]
    pub(super) fn span(self, centre: i64, reach: i64) -> Range<i64> {
        let (first, end) = match self.wraps {
            true => (-((self.len - 1) / 2), self.len / 2 + 1),
            false => (-centre, self.len - centre),
        };
        first.max(-reach)..end.min(reach + 1)
    }
}

/// Tells the compiler that a path is rare, so that it is kept as a branch off the usual one.
#[cold]
#[inline]
fn rarely() {}
