//! A buffer that is aligned to a cache line, so that vector stores do not straddle two lines.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Deref, DerefMut};

const CACHE_LINE_BYTES: usize = 64;

pub(super) struct Aligned<T> {
    items: Vec<T>,
    /// The index at which the buffer starts. The items before it are only padding.
    start: usize,
}

impl<T: Copy> Aligned<T> {
    /// Returns `len` copies of `value`, placed so that the one at `index` starts a cache line if
    /// possible.
    pub(super) fn new(value: T, len: usize, index: usize) -> Self {
        let spare = CACHE_LINE_BYTES / size_of::<T>().max(1);
        let mut items = vec![value; len + spare];
        let start = items[index..]
            .as_ptr()
            .align_offset(CACHE_LINE_BYTES)
            .min(spare);
        items.truncate(start + len);
        Self { items, start }
    }
}

impl<T> Deref for Aligned<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.items[self.start..]
    }
}

impl<T> DerefMut for Aligned<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[self.start..]
    }
}
