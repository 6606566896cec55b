//! A radix heap: a priority queue for priorities that seldom fall below the last one taken.
//!
//! An entry waits in the bucket of the highest bit in which it differs from that last priority.
//!
//! ```text
//! last 0101    bucket 0: 0101    bucket 2: 011x    bucket 4: 1xxx
//! ```
//!
//! When bucket 0 runs dry, the least entry of the next bucket becomes the last priority, and that
//! bucket's entries all move to lower ones. Unlike a binary heap it compares almost nothing, so
//! there are few branches to mispredict.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::{array, mem};

pub(super) struct Queue<T> {
    last: u64,
    buckets: [Vec<(u64, T)>; u64::BITS as usize + 1],
    /// Entries below `last`, which only an inconsistent heuristic makes.
    overdue: BinaryHeap<Reverse<(u64, T)>>,
    /// Entries whose priority is past `u64`, by its low bits. They come after all the others.
    beyond: BinaryHeap<Reverse<(u64, T)>>,
}

impl<T: Ord> Queue<T> {
    pub(super) fn new() -> Self {
        Self {
            last: 0,
            buckets: array::from_fn(|_| Vec::new()),
            overdue: BinaryHeap::new(),
            beyond: BinaryHeap::new(),
        }
    }

    #[inline]
    pub(super) fn push(&mut self, cost: u64, estimate: u64, item: T) {
        let (priority, overflows) = cost.overflowing_add(estimate);
        if overflows {
            self.beyond.push(Reverse((priority, item)));
        } else if priority < self.last {
            self.overdue.push(Reverse((priority, item)));
        } else {
            self.file(priority, item);
        }
    }

    /// An item of least priority.
    #[inline]
    pub(super) fn pop(&mut self) -> Option<T> {
        if let Some(Reverse((_, item))) = self.overdue.pop() {
            return Some(item);
        }
        if self.buckets[0].is_empty() && self.refill().is_none() {
            return self.beyond.pop().map(|Reverse((_, item))| item);
        }
        self.buckets[0].pop().map(|(_, item)| item)
    }

    #[inline]
    fn file(&mut self, priority: u64, item: T) {
        let bucket = u64::BITS - (priority ^ self.last).leading_zeros();
        self.buckets[bucket as usize].push((priority, item));
    }

    fn refill(&mut self) -> Option<()> {
        let nearest = self.buckets.iter().position(|bucket| !bucket.is_empty())?;
        let mut entries = mem::take(&mut self.buckets[nearest]);
        self.last = entries.iter().map(|&(priority, _)| priority).min()?;
        for (priority, item) in entries.drain(..) {
            self.file(priority, item);
        }
        self.buckets[nearest] = entries;
        Some(())
    }
}
