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
}

impl ExactSizeIterator for Positions {}
impl FusedIterator for Positions {}
