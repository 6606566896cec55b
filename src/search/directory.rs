//! An interner, which numbers distinct keys from 0 in the order in which they are inserted.
//!
//! Each key is stored once, in a vector. The hash table holds only indices into that vector.

use alloc::vec::Vec;
use core::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use hashbrown::HashTable;

#[derive(Clone)]
pub(super) struct Directory<K> {
    keys: Vec<K>,
    /// The index in `keys` of each key, stored under the hash of the key.
    numbers: HashTable<u32>,
}

impl<K: Copy + Eq + Hash> Directory<K> {
    pub(super) fn new() -> Self {
        // This is enough for a short search, which then never has to grow the table.
        const CAPACITY: usize = 28;
        Self {
            keys: Vec::with_capacity(CAPACITY),
            numbers: HashTable::with_capacity(CAPACITY),
        }
    }

    /// The keys, indexed by their numbers.
    #[inline(always)]
    pub(super) fn keys(&self) -> &[K] {
        &self.keys
    }

    /// The number of `key`, if it has been inserted.
    #[inline(always)]
    pub(super) fn find(&self, key: K) -> Option<u32> {
        let is_match = |&number: &u32| self.keys[number as usize] == key;
        self.numbers.find(hash(key), is_match).copied()
    }

    /// Inserts a `key` that is not present yet, and returns its number.
    pub(super) fn insert(&mut self, key: K) -> u32 {
        let number = self.keys.len() as u32;
        self.keys.push(key);
        self.numbers.insert_unique(hash(key), number, |&number| {
            hash(self.keys[number as usize])
        });
        number
    }
}

#[inline(always)]
fn hash<K: Hash>(key: K) -> u64 {
    FixedState::default().hash_one(key)
}
