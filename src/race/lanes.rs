//! The integer types used as SIMD lanes, and a counter for each lane.
//!
//! The vectorised loops are plain Rust over arrays of [`BLOCK`] elements, which the compiler turns
//! into SIMD instructions. Halving the width of a lane doubles the work done by each instruction.
//! The kernels are therefore generic over [`Lane`], and pick the narrowest type that can hold their
//! numbers.

use core::ops::{Add, Mul, Sub};

/// The number of lanes that a loop processes together.
pub(super) const BLOCK: usize = 64;

/// A signed integer that serves as one SIMD lane: `i8`, `i16` or `i32`.
pub(super) trait Lane:
    Copy
    + Ord
    + Send
    + Sync
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + From<bool>
    + From<i8>
    + Into<i32>
{
    const ZERO: Self;
    const MIN: Self;
    const MAX: Self;
    /// `MAX` as a `usize`.
    const CAPACITY: usize;

    /// Truncates `value` to the width of the lane.
    fn wrap(value: i32) -> Self;
    /// Zero-extends the lane, which must not be negative.
    fn widen(self) -> u32;
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    fn wrapping_abs(self) -> Self;
}

macro_rules! lanes {
    ($($integer:ty),+) => {$(
        impl Lane for $integer {
            const ZERO: Self = 0;
            const MIN: Self = Self::MIN;
            const MAX: Self = Self::MAX;
            const CAPACITY: usize = Self::MAX as usize;

            #[inline(always)]
            fn wrap(value: i32) -> Self {
                value as Self
            }

            #[inline(always)]
            fn widen(self) -> u32 {
                self.cast_unsigned().into()
            }

            #[inline(always)]
            fn wrapping_add(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn wrapping_sub(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn wrapping_abs(self) -> Self {
                self.wrapping_abs()
            }
        }
    )+};
}

lanes!(i8, i16, i32);

/// Copies a slice of exactly [`BLOCK`] lanes into an array. The compiler knows that the copy cannot
/// alias a [`Tally`], so it can keep both in registers.
#[inline(always)]
pub(super) fn copy_block<L: Lane>(lanes: &[L]) -> [L; BLOCK] {
    lanes.try_into().expect("the slice is one block")
}

/// A separate counter for each lane of a block. The caller must not let any exceed
/// [`Lane::CAPACITY`].
pub(super) struct Tally<L>([L; BLOCK]);

impl<L: Lane> Tally<L> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([L::ZERO; BLOCK])
    }

    /// Adds 1 to each lane for whose index `counts` returns true.
    #[inline(always)]
    pub(super) fn add(&mut self, counts: impl Fn(usize) -> bool) {
        for lane in 0..BLOCK {
            self.0[lane] = self.0[lane] + L::from(counts(lane));
        }
    }

    #[inline(always)]
    pub(super) fn total(&self) -> u64 {
        let counts = self.0.iter().map(|count| count.widen());
        // Summing in `u32` is faster, so use it whenever the total cannot overflow.
        if L::CAPACITY <= u32::MAX as usize / BLOCK {
            counts.sum::<u32>().into()
        } else {
            counts.map(u64::from).sum()
        }
    }
}

#[test]
fn a_full_tally_adds_up() {
    assert_eq!(Tally([i16::MAX; BLOCK]).total(), 64 * 0x7fff);
    assert_eq!(Tally([i32::MAX; BLOCK]).total(), 64 * 0x7fff_ffff);
}
