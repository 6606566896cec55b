//! Growing a large vector without doubling it.

use alloc::vec::Vec;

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
