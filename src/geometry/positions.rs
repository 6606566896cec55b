use core::iter::FusedIterator;

use super::{Coordinates, Size};

/// Every position of a [`Size`], in reading order. It borrows nothing.
///
/// Made by [`Size::positions`] and [`Grid::positions`](crate::Grid::positions).
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Positions {
    front: Coordinates,
    back: Coordinates,
    last_col: i32,
    remaining: usize,
}

impl Positions {
    #[inline]
    #[track_caller]
    pub(super) fn new(size: Size) -> Self {
        let back = size.last().unwrap_or_default();
        Self {
            front: Coordinates::ORIGIN,
            back,
            last_col: back.col,
            remaining: size.area(),
        }
    }

    /// The position so many `cells` after `at` in reading order.
    #[inline]
    fn moved(&self, at: Coordinates, cells: i32) -> Coordinates {
        let cols = self.last_col + 1;
        let index = at.row * cols + at.col + cells;
        Coordinates::new(index.div_euclid(cols), index.rem_euclid(cols))
    }
}

impl Iterator for Positions {
    type Item = Coordinates;

    #[inline]
    fn next(&mut self) -> Option<Coordinates> {
        self.remaining = self.remaining.checked_sub(1)?;
        let at = self.front;
        self.front = if at.col == self.last_col {
            Coordinates::new(at.row + 1, 0)
        } else {
            Coordinates::new(at.row, at.col + 1)
        };
        Some(at)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Coordinates> {
        let skipped = skipped.min(self.remaining);
        self.remaining -= skipped;
        self.front = self.moved(self.front, skipped as i32);
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining, Some(self.remaining))
    }
}

impl DoubleEndedIterator for Positions {
    #[inline]
    fn next_back(&mut self) -> Option<Coordinates> {
        self.remaining = self.remaining.checked_sub(1)?;
        let at = self.back;
        self.back = if at.col == 0 {
            Coordinates::new(at.row - 1, self.last_col)
        } else {
            Coordinates::new(at.row, at.col - 1)
        };
        Some(at)
    }

    #[inline]
    fn nth_back(&mut self, skipped: usize) -> Option<Coordinates> {
        let skipped = skipped.min(self.remaining);
        self.remaining -= skipped;
        self.back = self.moved(self.back, -(skipped as i32));
        self.next_back()
    }
}

impl ExactSizeIterator for Positions {}
impl FusedIterator for Positions {}
