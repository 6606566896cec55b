//! A bucket queue, as in Dial's algorithm, that pops all the cells with the minimum key at once.
//!
//! The 128 keys from the last one popped onwards each have a bucket in a ring buffer. Larger keys
//! occur only where costs differ very widely, and are kept in a binary heap.
//!
//! A field has hundreds of cells in a bucket, so each is a vector that is handed over whole. The linked
//! lists that suit a search from one cell would make a field about a quarter slower.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::mem;

use crate::search::terrain::cost::Cost;

const BUCKETS: usize = 128;

pub(super) struct Buckets<C: Cost> {
    /// The last key that was popped. No entry has a smaller one.
    last: C::Key,
    /// The place of `last` in the ring.
    cursor: usize,
    /// The cells whose key is less than `BUCKETS` above `last`.
    ring: [Vec<u32>; BUCKETS],
    /// The keys and cells that were too far ahead for the ring when they were pushed.
    distant: BinaryHeap<Reverse<(C::Key, u32)>>,
    /// The number of cells in the ring.
    in_ring: usize,
}

impl<C: Cost> Buckets<C> {
    /// Creates an empty queue. Every key pushed must be at least `first`, and at least the last key
    /// that was popped.
    pub(super) fn new(first: C::Key) -> Self {
        Self {
            last: first,
            cursor: 0,
            ring: [const { Vec::new() }; BUCKETS],
            distant: BinaryHeap::new(),
            in_ring: 0,
        }
    }

    /// Pushes all the `entries`, which are pairs of a key and a cell.
    pub(super) fn extend(&mut self, entries: &[(C::Key, u32)]) {
        let (last, cursor, distant) = (self.last, self.cursor, self.distant.len());
        for &(key, cell) in entries {
            let gap = C::gap(key, last);
            if gap < BUCKETS as u64 {
                self.ring[(cursor + gap as usize) % BUCKETS].push(cell);
            } else {
                self.distant.push(Reverse((key, cell)));
            }
        }
        self.in_ring += entries.len() - (self.distant.len() - distant);
    }

    /// Pops all the cells with the minimum key into `batch`, replacing its contents, and returns that
    /// key. Returns `None` if the queue is empty.
    pub(super) fn pop(&mut self, batch: &mut Vec<u32>) -> Option<C::Key> {
        let has_cells = |gap: &usize| !self.ring[(self.cursor + gap) % BUCKETS].is_empty();
        let gap = (0..BUCKETS)
            .take_while(|_| self.in_ring > 0)
            .find(has_cells);
        let near = gap.map(|gap| C::advance(self.last, gap as u32));
        let far = self.distant.peek().map(|&Reverse((key, _))| key);
        let least = near.into_iter().chain(far).min()?;
        // A gap that is longer than the ring occurs only when the ring is empty.
        self.cursor = (self.cursor + C::gap(least, self.last) as usize % BUCKETS) % BUCKETS;
        self.last = least;
        batch.clear();
        mem::swap(batch, &mut self.ring[self.cursor]);
        self.in_ring -= batch.len();
        while let Some(&Reverse((key, cell))) = self.distant.peek()
            && key == least
        {
            self.distant.pop();
            batch.push(cell);
        }
        Some(least)
    }
}
