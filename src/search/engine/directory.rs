//! Numbering the top left states of pages, in the order in which they are first seen.
//!
//! This is a hash table with linear probing. It is kept nearly empty, which costs little at four
//! bytes a bucket, so the first probe almost always hits and the processor guesses its branch.

use alloc::vec;
use alloc::vec::Vec;
use core::hash::Hasher;

use super::table::TILE_SIDE;
use crate::geometry::Coordinates;
use crate::search::State;

const VACANT: u32 = u32::MAX;
/// The table doubles when it has fewer buckets than this for each key.
const BUCKETS_PER_KEY: usize = 4;

#[derive(Clone)]
pub(super) struct Directory<K> {
    keys: Vec<K>,
    /// The number of a key, or `VACANT`. The length is a power of two.
    buckets: Vec<u32>,
    /// A hash, shifted right by this, is a bucket.
    shift: u32,
}

impl<K: State> Directory<K> {
    pub(super) fn new() -> Self {
        const FIRST_BUCKETS: usize = 128;
        Self {
            keys: Vec::with_capacity(FIRST_BUCKETS / BUCKETS_PER_KEY),
            buckets: vec![VACANT; FIRST_BUCKETS],
            shift: u64::BITS - FIRST_BUCKETS.ilog2(),
        }
    }

    /// The keys, by their numbers.
    #[inline(always)]
    pub(super) fn keys(&self) -> &[K] {
        &self.keys
    }

    /// The number of `key`, or else the bucket in which it belongs.
    #[inline(always)]
    pub(super) fn find(&self, key: K) -> Result<u32, usize> {
        let mut bucket = (hash(key) >> self.shift) as usize;
        loop {
            let number = self.buckets[bucket];
            match self.keys.get(number as usize) {
                Some(found) if *found == key => return Ok(number),
                Some(_) => bucket = (bucket + 1) & (self.buckets.len() - 1),
                None => return Err(bucket),
            }
        }
    }

    /// Gives the next number to a `key` for which [`find`](Self::find) has just given `bucket`.
    pub(super) fn insert(&mut self, key: K, bucket: usize) {
        self.buckets[bucket] = self.keys.len() as u32;
        self.keys.push(key);
        if self.keys.len() * BUCKETS_PER_KEY > self.buckets.len() {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![VACANT; 2 * self.buckets.len()];
        self.shift -= 1;
        for (number, &key) in self.keys.iter().enumerate() {
            if let Err(bucket) = self.find(key) {
                self.buckets[bucket] = number as u32;
            }
        }
    }
}

/// The factors are those of the R2 sequence, which spreads any rectangle of tiles so evenly over
/// the buckets that they seldom collide.
#[inline(always)]
fn hash(key: impl State) -> u64 {
    let mut rest = Mixer(0);
    key.moved_to(Coordinates::ORIGIN).hash(&mut rest);
    let Coordinates { row, col } = key.position();
    let spread = |at: i32, factor: u64| {
        u64::from(at.cast_unsigned()).wrapping_mul(factor / TILE_SIDE as u64)
    };
    spread(row, 0xc13f_a9a9_02a6_328f)
        .wrapping_add(spread(col, 0x91e1_0da5_c79e_7b1d))
        .wrapping_add(rest.finish())
}

/// A hasher whose top bits depend on every bit of the key. It has no seed.
struct Mixer(u64);

impl Hasher for Mixer {
    #[inline(always)]
    fn write_u64(&mut self, word: u64) {
        self.0 = self
            .0
            .wrapping_add(word)
            .wrapping_mul(0xf135_7aea_2e62_a9c5);
    }

    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for piece in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..piece.len()].copy_from_slice(piece);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0
    }
}
