//! Ways to grow a vector that the standard ones are too wasteful or too slow for.

use alloc::vec::Vec;
use core::mem;

/// `reserve`, but with an eighth to spare where that could leave as much again. Growing still takes
/// constant time an item on average.
#[inline]
pub(crate) fn reserve_sparingly<T>(items: &mut Vec<T>, additional: usize) {
    /// A short vector doubles, since it would otherwise be copied often to save little.
    const SHORT: usize = 4096;
    if items.capacity() - items.len() < additional {
        let spare = (items.len() / 8).max(items.len().min(SHORT / size_of::<T>()));
        items.reserve_exact(additional + spare);
    }
}

/// `items.extend((0..count).map(item))`, for use inside [`vectorised`](super::vectorised()).
///
/// The loop of `extend` is compiled on its own, so it would get no AVX2. This one is inlined. Its test
/// of the capacity lets the compiler drop the growing from `push`, and keep the vector in registers.
#[inline(always)]
pub(crate) fn push_each<T>(items: &mut Vec<T>, count: usize, mut item: impl FnMut(usize) -> T) {
    items.reserve(count);
    let mut local = mem::take(items);
    let mut index = 0;
    while (index < count) & (local.len() < local.capacity()) {
        local.push(item(index));
        index += 1;
    }
    *items = local;
}
