//! The queue of a search from one cell: a bucket queue that pops one cell at a time.
//!
//! Priorities are rounded to the keys of buckets. The 64 keys from the last one popped onwards each
//! have a linked list in a ring buffer, and the lists share one vector, so that a short search
//! allocates very little. Keys that are further ahead are kept in a binary heap.
//!
//! The newest cell of a list comes out first. That makes A* keep following one path for as long as
//! no other is better.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::mem;

use crate::search::terrain::cost::Cost;

const BUCKETS: usize = u64::BITS as usize;
/// The link that ends a list.
const END: u32 = u32::MAX;

#[derive(Clone)]
pub(super) struct Frontier<C: Cost> {
    /// A bucket is 2^`width` wide.
    width: i32,
    /// The last key that was popped.
    last: C::Key,
    /// The place of `last` in the ring.
    cursor: usize,
    /// The index in `entries` at which each list of the ring starts.
    heads: [u32; BUCKETS],
    /// Bit `n` is set if the list that is `n` places after the cursor has cells.
    filled: u64,
    entries: Vec<Entry>,
    distant: BinaryHeap<Reverse<(C::Key, u32)>>,
}

#[derive(Clone, Copy)]
struct Entry {
    slot: u32,
    /// The index of the next entry of the same list, or [`END`].
    next: u32,
}

impl<C: Cost> Frontier<C> {
    /// An empty queue for priorities from `least` upwards.
    pub(super) fn new(width: i32, least: C) -> Self {
        Self {
            width,
            last: least.key(width),
            cursor: 0,
            heads: [END; BUCKETS],
            filled: 0,
            entries: Vec::with_capacity(512),
            distant: BinaryHeap::new(),
        }
    }

    /// Queues a slot. A priority that rounding has put below the last one popped counts as equal.
    #[inline(always)]
    pub(super) fn push(&mut self, priority: C, slot: usize) {
        let (key, slot) = (priority.key(self.width), slot as u32);
        let gap = C::gap(key, self.last);
        if gap < BUCKETS as u64 {
            let head = &mut self.heads[(self.cursor + gap as usize) % BUCKETS];
            let next = mem::replace(head, self.entries.len() as u32);
            self.entries.push(Entry { slot, next });
            self.filled |= 1 << gap;
        } else {
            self.distant.push(Reverse((key, slot)));
        }
    }

    /// Removes a slot with the least key.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<usize> {
        if self.filled & 1 == 0 {
            let gap = self.filled.trailing_zeros();
            let near = C::advance(self.last, gap);
            if let Some(&Reverse((key, slot))) = self.distant.peek()
                && (self.filled == 0 || key <= near)
            {
                self.distant.pop();
                self.move_to(key);
                return Some(slot as usize);
            } else if self.filled == 0 {
                return None;
            }
            self.move_to(near);
        }
        let head = &mut self.heads[self.cursor % BUCKETS];
        let entry = self.entries[*head as usize];
        *head = entry.next;
        self.filled ^= u64::from(entry.next == END);
        Some(entry.slot as usize)
    }

    /// Whether any slot is left with the key that was popped last.
    #[inline(always)]
    pub(super) fn has_ties(&self) -> bool {
        let next_distant = || self.distant.peek().map(|&Reverse((key, _))| key);
        self.filled & 1 != 0 || next_distant() == Some(self.last)
    }

    /// Whether the last key that was popped is above that of `priority`.
    #[inline(always)]
    pub(super) fn is_past(&self, priority: C) -> bool {
        self.last > priority.key(self.width)
    }

    /// A number that changes when a slot is pushed with the key that was popped last.
    #[inline(always)]
    pub(super) fn newest_tie(&self) -> u32 {
        self.heads[self.cursor % BUCKETS]
    }

    /// Turns the ring to `key`. No list before that key may have cells.
    #[inline(always)]
    fn move_to(&mut self, key: C::Key) {
        // A gap that is longer than the ring occurs only when the ring is empty.
        let gap = C::gap(key, mem::replace(&mut self.last, key)) as usize % BUCKETS;
        self.cursor = (self.cursor + gap) % BUCKETS;
        self.filled >>= gap;
    }
}
