//! A grid's cells with their positions. Unlike `Zip`, this skips in constant time.

use core::iter::FusedIterator;

use crate::geometry::{Coordinates, Positions};

/// There are as many `cells` as `positions`.
#[derive(Clone)]
pub(super) struct Cells<I> {
    pub(super) positions: Positions,
    pub(super) cells: I,
}

impl<I: Iterator> Iterator for Cells<I> {
    type Item = (Coordinates, I::Item);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        self.positions.next().zip(self.cells.next())
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.positions.nth(skipped).zip(self.cells.nth(skipped))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cells.size_hint()
    }
}

impl<I: DoubleEndedIterator> DoubleEndedIterator for Cells<I> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.positions.next_back().zip(self.cells.next_back())
    }

    #[inline]
    fn nth_back(&mut self, skipped: usize) -> Option<Self::Item> {
        self.positions
            .nth_back(skipped)
            .zip(self.cells.nth_back(skipped))
    }
}

impl<I: ExactSizeIterator> ExactSizeIterator for Cells<I> {}
impl<I: FusedIterator> FusedIterator for Cells<I> {}
