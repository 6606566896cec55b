//! Fills a vector with fallible allocation.

use alloc::collections::TryReserveError;
use alloc::vec::Vec;

/// Like `vec![value; len]`, but returns an error instead of aborting when memory runs out.
#[inline]
pub(crate) fn try_filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, TryReserveError> {
    let mut items = Vec::new();
    items.try_reserve_exact(len)?;
    items.resize(len, value);
    Ok(items)
}
