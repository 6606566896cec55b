//! The iterators behind a grid's rows and columns. Unlike `Map`, they skip in constant time.

use core::iter::FusedIterator;
use core::ops::Range;

/// `item` of each number in a range.
#[derive(Clone)]
pub(super) struct Numbered<F> {
    pub(super) numbers: Range<usize>,
    pub(super) item: F,
}

impl<T, F: Fn(usize) -> T> Iterator for Numbered<F> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        self.numbers.next().map(&self.item)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<T> {
        self.numbers.nth(skipped).map(&self.item)
    }

    #[inline]
    fn last(mut self) -> Option<T> {
        self.next_back()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.numbers.size_hint()
    }
}

impl<T, F: Fn(usize) -> T> DoubleEndedIterator for Numbered<F> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        self.numbers.next_back().map(&self.item)
    }

    #[inline]
    fn nth_back(&mut self, skipped: usize) -> Option<T> {
        self.numbers.nth_back(skipped).map(&self.item)
    }
}

impl<T, F: Fn(usize) -> T> ExactSizeIterator for Numbered<F> {}
impl<T, F: Fn(usize) -> T> FusedIterator for Numbered<F> {}

/// `chunks_exact_mut` cannot yield the empty rows of a grid without columns.
pub(super) struct RowsMut<'a, T> {
    pub(super) cells: &'a mut [T],
    pub(super) rows: usize,
    pub(super) cols: usize,
}

impl<'a, T> Iterator for RowsMut<'a, T> {
    type Item = &'a mut [T];

    #[inline]
    fn next(&mut self) -> Option<&'a mut [T]> {
        self.rows = self.rows.checked_sub(1)?;
        self.cells.split_off_mut(..self.cols)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Self::Item> {
        let skipped = skipped.min(self.rows);
        self.rows -= skipped;
        self.cells.split_off_mut(..skipped * self.cols)?;
        self.next()
    }

    #[inline]
    fn last(mut self) -> Option<Self::Item> {
        self.next_back()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.rows, Some(self.rows))
    }
}

impl<T> DoubleEndedIterator for RowsMut<'_, T> {
    #[inline]
    fn next_back(&mut self) -> Option<Self::Item> {
        self.nth_back(0)
    }

    #[inline]
    fn nth_back(&mut self, skipped: usize) -> Option<Self::Item> {
        let kept = self.rows.saturating_sub(skipped);
        self.rows = kept.saturating_sub(1);
        let rest = self.cells.split_off_mut(self.rows * self.cols..)?;
        (kept > 0).then(|| &mut rest[..self.cols])
    }
}

impl<T> ExactSizeIterator for RowsMut<'_, T> {}
impl<T> FusedIterator for RowsMut<'_, T> {}
