//! Random numbers that do not depend on the order in which the cells are computed.
//!
//! An ordinary generator hands out one stream, so each cell would have to wait for the one before
//! it. This one is counter-based instead: a number is a hash of the seed, the generation, the
//! position and the count of numbers that the cell has drawn so far. The seed, the generation and
//! the row are mixed into a key once for each row, and the column sets the cell's first counter.
//! What remains for each draw is two 32-bit multiplications, which the compiler can vectorise.
//!
//! Saved runs depend on these exact numbers, so they must never change.

/// The random numbers of one cell in one generation. A rule gets it from
/// [`advance_random`](super::Automaton::advance_random), and from the calls for layers, turns and
/// blocks. For a random start, run one generation of a rule that ignores its cell, such as
/// `|_, rng| rng.chance(0.3)`.
///
/// The numbers depend only on the seed, the generation, the cell's position and how many it has
/// drawn. They are the same on every machine and in every release. They are not fit for
/// cryptography.
#[derive(Clone, Debug)]
#[doc(alias("Random", "Rng"))]
pub struct CellRng {
    /// The result of the next draw. Computing it early lets the branches of a rule share the work.
    next: u32,
    counter: u32,
    key: u32,
}

/// The part of a hash that all the cells of one row share.
#[derive(Clone, Copy)]
pub(super) struct RowKey(u64);

/// Identifies one generation of one run.
#[derive(Clone, Copy, Default)]
pub(super) struct Time {
    pub(super) seed: u64,
    pub(super) generation: u64,
}

impl Time {
    #[inline(always)]
    pub(super) fn after(self, generations: u64) -> Self {
        Self {
            generation: self.generation.wrapping_add(generations),
            ..self
        }
    }

    #[inline(always)]
    pub(super) fn row_key(self, row: i32) -> RowKey {
        RowKey(mix(
            mix(mix(0, self.seed), self.generation),
            row.cast_unsigned().into(),
        ))
    }
}

impl RowKey {
    #[inline(always)]
    pub(super) fn rng_for(self, col: i32) -> CellRng {
        let (low, key) = (self.0 as u32, (self.0 >> 32) as u32);
        let counter = col
            .cast_unsigned()
            .wrapping_mul(0x9e37_79b9)
            .wrapping_add(low);
        CellRng {
            next: hash(counter, key),
            counter,
            key,
        }
    }
}

impl CellRng {
    /// Returns `true` with the given `probability`, which is honoured to within 2<sup>−32</sup>.
    /// It is never `true` at 0 or less, or for NaN, and always `true` at 1 or more.
    #[inline(always)]
    #[doc(alias("bernoulli", "gen_bool"))]
    pub fn chance(&mut self, probability: f64) -> bool {
        const SCALE: f64 = (1_u64 << 32) as f64;
        // Adding 2^52 leaves the nearest whole number in the low bits. Unlike `as`, it vectorises.
        const ROUNDER: f64 = (1_u64 << 52) as f64;
        let scaled = if probability > 0.0 {
            probability * SCALE
        } else {
            0.0
        };
        let scaled = if scaled < SCALE - 1.0 {
            scaled
        } else {
            SCALE - 1.0
        };
        (self.draw() < (scaled + ROUNDER).to_bits() as u32) | (probability >= 1.0)
    }

    /// Returns a whole number from 0 up to but not including `bound`, each equally likely.
    ///
    /// # Panics
    ///
    /// If `bound` is 0.
    #[inline(always)]
    #[doc(alias = "gen_range")]
    pub fn below(&mut self, bound: u32) -> u32 {
        assert!(bound > 0, "there is no number below a bound of 0");
        let mut scaled = u64::from(self.draw()) * u64::from(bound);
        // Multiplying and keeping the high half maps the draw onto `0..bound`. With a large bound,
        // 32 random bits would favour some results measurably, so a second draw extends them to 64.
        if bound > 1 << 8 {
            scaled += (u64::from(self.draw()) * u64::from(bound)) >> 32;
        }
        (scaled >> 32) as u32
    }

    /// Returns a uniformly distributed number from 0 up to but not including 1.
    #[inline(always)]
    #[doc(alias = "uniform")]
    pub fn unit(&mut self) -> f32 {
        (self.draw() >> 8) as f32 / (1 << 24) as f32
    }

    #[inline(always)]
    fn draw(&mut self) -> u32 {
        self.counter = self.counter.wrapping_add(0x6a09_e667);
        self.key = self.key.wrapping_add(0xbb67_ae85);
        core::mem::replace(&mut self.next, hash(self.counter, self.key))
    }
}

/// Two rounds of shifting and multiplying, with the key added between them. The multipliers are
/// from Chris Wellons's search for integer hashes of low bias.
#[inline(always)]
fn hash(counter: u32, key: u32) -> u32 {
    let mixed = (counter ^ (counter >> 16))
        .wrapping_mul(0x21f0_aaad)
        .wrapping_add(key);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x735a_2d97);
    mixed ^ (mixed >> 15)
}

/// Returns output number `index` of the SplitMix64 generator that starts from `state`.
#[inline(always)]
fn mix(state: u64, index: u64) -> u64 {
    let mixed = state.wrapping_add(index.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

#[test]
fn the_lowest_and_highest_draws_respect_a_probability_of_0_or_1() {
    let about_to_draw = |next| CellRng {
        next,
        counter: 0,
        key: 0,
    };
    assert!(!about_to_draw(0).chance(0.0));
    assert!(about_to_draw(u32::MAX).chance(1.0));
}
