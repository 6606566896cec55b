//! Fills a vector in a loop that the compiler can vectorise.

use alloc::vec::Vec;
use core::mem;

/// Equivalent to `items.extend((0..count).map(item))`, for use inside
/// [`vectorised`](crate::fast::vectorised()).
///
/// The loop inside `extend` is compiled separately and so cannot use AVX2, whereas this one is
/// inlined. Testing the capacity in the loop condition lets the compiler remove the reallocation
/// from `push`, and keep the vector's pointer and length in registers.
#[inline(always)]
pub(super) fn push_each<T>(items: &mut Vec<T>, count: usize, mut item: impl FnMut(usize) -> T) {
    items.reserve(count);
    let mut local = mem::take(items);
    let mut index = 0;
    while (index < count) & (local.len() < local.capacity()) {
        local.push(item(index));
        index += 1;
    }
    *items = local;
}
