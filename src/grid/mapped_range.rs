//! An iterator for a grid's columns and edges. Unlike `Map`, it implements `nth` in constant time,
//! and unlike `StepBy`, it is as fast backwards as forwards.

use core::iter::FusedIterator;
use core::ops::Range;

/// Like `numbers.map(item)`, except that `item` is not called for the numbers that are skipped.
#[derive(Clone)]
pub(super) struct MappedRange<F> {
    pub(super) numbers: Range<usize>,
    pub(super) item: F,
}

impl<T, F: Fn(usize) -> T> Iterator for MappedRange<F> {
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

impl<T, F: Fn(usize) -> T> DoubleEndedIterator for MappedRange<F> {
    #[inline]
    fn next_back(&mut self) -> Option<T> {
        self.numbers.next_back().map(&self.item)
    }

    #[inline]
    fn nth_back(&mut self, skipped: usize) -> Option<T> {
        self.numbers.nth_back(skipped).map(&self.item)
    }
}

impl<T, F: Fn(usize) -> T> ExactSizeIterator for MappedRange<F> {}
impl<T, F: Fn(usize) -> T> FusedIterator for MappedRange<F> {}
