//! A grid's cells with their positions. Unlike `Zip`, this skips in constant time, and folds a row
//! at a time.

use core::iter::FusedIterator;
use core::{mem, slice};

use crate::geometry::{Coordinates, Positions};

/// There are as many `cells` as `positions`.
#[derive(Clone)]
pub(super) struct Cells<I> {
    pub(super) positions: Positions,
    pub(super) cells: I,
}

/// The iterator of a slice, which can hand over its first items as another.
pub(super) trait SliceIterator:
    DoubleEndedIterator + ExactSizeIterator + FusedIterator
{
    fn split_off(&mut self, count: usize) -> Self;
}

impl<T> SliceIterator for slice::Iter<'_, T> {
    #[inline]
    fn split_off(&mut self, count: usize) -> Self {
        let (first, rest) = self.as_slice().split_at(count);
        *self = rest.iter();
        first.iter()
    }
}

impl<T> SliceIterator for slice::IterMut<'_, T> {
    #[inline]
    fn split_off(&mut self, count: usize) -> Self {
        let (first, rest) = mem::take(self).into_slice().split_at_mut(count);
        *self = rest.iter_mut();
        first.iter_mut()
    }
}

impl<I: SliceIterator> Iterator for Cells<I> {
    type Item = (Coordinates, I::Item);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        // If the cells alone end the loop, positions that nobody reads cost nothing.
        let cell = self.cells.next()?;
        Some((self.positions.next().unwrap_or_default(), cell))
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        self.positions.nth(skipped).zip(self.cells.nth(skipped))
    }

    #[inline]
    fn fold<B, F: FnMut(B, Self::Item) -> B>(mut self, mut folded: B, mut fold: F) -> B {
        for (row, cols) in self.positions.rows() {
            for (cell, col) in self.cells.split_off(cols.len()).zip(cols) {
                folded = fold(folded, (Coordinates::new(row, col), cell));
            }
        }
        folded
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.cells.size_hint()
    }
}

impl<I: SliceIterator> DoubleEndedIterator for Cells<I> {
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

impl<I: SliceIterator> ExactSizeIterator for Cells<I> {}
impl<I: SliceIterator> FusedIterator for Cells<I> {}
