//! The laws of an iterator with two ends and a length.

use std::collections::VecDeque;
use std::fmt::Debug;

/// `items` yields `expected` when each bit of `ends` in turn says which end to take from.
pub fn assert_yields<T: Debug + PartialEq>(
    mut items: impl DoubleEndedIterator<Item = T> + ExactSizeIterator,
    expected: impl IntoIterator<Item = T>,
    ends: u64,
) {
    let mut expected = VecDeque::from_iter(expected);
    // Two more than there are, to see that it stays empty.
    for taken in 0..expected.len() + 2 {
        assert_eq!(items.len(), expected.len());
        if ends.rotate_right(taken as u32) & 1 == 0 {
            assert_eq!(items.next(), expected.pop_front());
        } else {
            assert_eq!(items.next_back(), expected.pop_back());
        }
    }
}
