//! A radix heap: a priority queue that is fast when priorities come out in increasing order.
//!
//! A binary heap makes about log n comparisons for each entry. But Dijkstra's algorithm never
//! pushes a priority below the last one that it popped, and nor does A* with a consistent
//! heuristic. Usually the new priority is only a little higher. So entries can be put in buckets by
//! the digits of their priority, and most are never compared at all.
//!
//! Priorities are written in base 64, and each digit position is a *level* with 64 buckets. An
//! entry's level is the highest digit position in which its priority differs from the last one
//! popped. Its bucket is its own digit in that position. In base 10, it would look like this:
//!
//! ```text
//! last 253     level 0:  253  254  ...  259     Each bucket holds one priority.
//!              level 1:  26x  27x  28x  29x     Each bucket holds a range of ten.
//!              level 2:  3xx  4xx  ...  9xx     Each bucket holds a range of a hundred.
//! ```
//!
//! The minimum is always in the first occupied bucket of the lowest occupied level. At level 0, any
//! entry of that bucket will do. At a higher level, the bucket is redistributed first: its least
//! priority becomes `last`, and its entries are placed again, which puts them all on lower levels.
//! An entry therefore moves at most once per level, and with small costs most go straight to level
//! 0.
//!
//! The buckets are linked lists that share one vector, so a short search allocates very little.
//! Among equal priorities the newest entry tends to come out first, which makes A* keep following
//! one route for as long as no other is better.
//!
//! The rare priorities that do not fit this scheme go in an ordinary binary heap.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::{iter, mem};

const DIGIT_BITS: u32 = 6;
const BUCKETS_PER_LEVEL: usize = 1 << DIGIT_BITS;
const LEVELS: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
/// The link that ends a list.
const END: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Queue {
    /// The priority that the buckets are relative to, which is the last one popped from them. No
    /// entry in a bucket is below it.
    last: u64,
    /// For each level, a bit mask of the buckets that are not empty.
    occupied: [u64; LEVELS],
    /// The index of the first entry of each bucket, level by level.
    heads: Vec<u32>,
    entries: Vec<Entry>,
    /// The head of the free list, which links the popped entries so that they can be reused.
    free: u32,
    /// The entries whose priority is below `last` or too large for a `u64`. They come from an
    /// inconsistent or huge heuristic, or from a start that is added in the middle of a search.
    outliers: BinaryHeap<Reverse<(u128, u32)>>,
}

#[derive(Clone, Copy)]
struct Entry {
    priority: u64,
    item: u32,
    /// The index of the next entry in the same list, or [`END`].
    next: u32,
}

impl Queue {
    pub(super) fn new() -> Self {
        Self {
            last: 0,
            occupied: [0; LEVELS],
            heads: vec![END; LEVELS * BUCKETS_PER_LEVEL],
            entries: Vec::with_capacity(BUCKETS_PER_LEVEL),
            free: END,
            outliers: BinaryHeap::new(),
        }
    }

    /// Queues `item`. The priority is a `u128` so that it can be the sum of any cost and estimate.
    #[inline(always)]
    pub(super) fn push(&mut self, priority: u128, item: u32) {
        let Some(priority) = u64::try_from(priority).ok().filter(|&it| it >= self.last) else {
            return self.push_outlier(priority, item);
        };
        let entry = Entry {
            priority,
            item,
            next: END,
        };
        let mut index = self.free;
        if let Some(free) = self.entries.get_mut(index as usize) {
            self.free = mem::replace(free, entry).next;
        } else {
            index = self.entries.len() as u32;
            self.entries.push(entry);
        }
        self.place(index, priority);
    }

    /// Removes an item with the least priority, and returns the priority and the item.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<(u128, u32)> {
        // An outlier is either below all the buckets or above them all. So it comes out first if it
        // is below `last`, and otherwise only when the buckets are empty.
        let is_below_last =
            |&Reverse((priority, _)): &Reverse<(u128, u32)>| priority < self.last.into();
        if self.outliers.peek().is_some_and(is_below_last)
            || (self.occupied[0] == 0 && self.redistribute().is_none())
        {
            return self.pop_outlier();
        }
        let bucket = self.occupied[0].trailing_zeros();
        let head = &mut self.heads[bucket as usize];
        let entry = &mut self.entries[*head as usize];
        // Move the entry from the head of its bucket to the head of the free list.
        let next = mem::replace(&mut entry.next, self.free);
        self.free = mem::replace(head, next);
        self.occupied[0] ^= u64::from(next == END) << bucket;
        self.last = entry.priority;
        Some((entry.priority.into(), entry.item))
    }

    #[cold]
    fn push_outlier(&mut self, priority: u128, item: u32) {
        self.outliers.push(Reverse((priority, item)));
    }

    #[cold]
    fn pop_outlier(&mut self) -> Option<(u128, u32)> {
        self.outliers.pop().map(|Reverse(outlier)| outlier)
    }

    /// Puts the entry at `index` in the bucket where its `priority` belongs.
    #[inline(always)]
    fn place(&mut self, index: u32, priority: u64) {
        debug_assert!(priority >= self.last);
        // A branch is faster here than a logarithm, because most entries go on level 0.
        let difference = priority ^ self.last;
        if difference < BUCKETS_PER_LEVEL as u64 {
            self.link(index, priority, 0);
        } else {
            self.link(index, priority, difference.ilog2() / DIGIT_BITS);
        }
    }

    /// Makes the entry at `index` the head of the bucket for its `priority` on this `level`.
    #[inline(always)]
    fn link(&mut self, index: u32, priority: u64, level: u32) {
        let digit = (priority >> (level * DIGIT_BITS)) as usize % BUCKETS_PER_LEVEL;
        let bucket = level as usize * BUCKETS_PER_LEVEL + digit;
        self.occupied[level as usize] |= 1 << digit;
        self.entries[index as usize].next = mem::replace(&mut self.heads[bucket], index);
    }

    /// Spreads the first occupied bucket over the lower levels, so that level 0 has an entry.
    /// Returns `None` if all the buckets are empty.
    #[inline(never)]
    fn redistribute(&mut self) -> Option<()> {
        let level = self.occupied.iter().position(|&buckets| buckets != 0)?;
        let digit = self.occupied[level].trailing_zeros() as usize;
        self.occupied[level] ^= 1 << digit;
        let mut index = mem::replace(&mut self.heads[level * BUCKETS_PER_LEVEL + digit], END);

        // One pass finds the bucket's least priority, and another places the entries relative to
        // it.
        let entry = |index: u32| self.entries.get(index as usize);
        let bucket = iter::successors(entry(index), |previous| entry(previous.next));
        self.last = bucket.map(|entry| entry.priority).min()?;
        while let Some(&Entry { priority, next, .. }) = self.entries.get(index as usize) {
            self.place(index, priority);
            index = next;
        }
        Some(())
    }
}
