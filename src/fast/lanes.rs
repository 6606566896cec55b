//! The integer types that the vector loops run in, and counting in them.
//!
//! The loops are plain Rust over fixed blocks, which the compiler turns into vector instructions.
//! A lane that is half as wide does twice as much in each.

use core::ops::{Add, Mul, Sub};

/// The lanes that are handled together.
pub(crate) const BLOCK: usize = 64;

pub(crate) trait Lane:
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
    /// `MAX` as a count.
    const CAPACITY: usize;

    /// The low bits of `value`.
    fn wrap(value: i32) -> Self;
    /// A lane that is not negative, as a count.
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

/// As a copy, a block cannot alias a tally, so both stay in registers.
#[inline(always)]
pub(crate) fn copy_block<L: Lane>(lanes: &[L]) -> [L; BLOCK] {
    lanes.try_into().expect("the slice is one block")
}

/// A count for each lane of a block. The caller keeps each within the lane's capacity.
pub(crate) struct Tally<L>([L; BLOCK]);

impl<L: Lane> Tally<L> {
    #[inline(always)]
    pub(crate) fn new() -> Self {
        Self([L::ZERO; BLOCK])
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, counts: impl Fn(usize) -> bool) {
        for lane in 0..BLOCK {
            self.0[lane] = self.0[lane] + L::from(counts(lane));
        }
    }

    #[inline(always)]
    pub(crate) fn total(&self) -> u64 {
        let counts = self.0.iter().map(|count| count.widen());
        // Narrow lanes add up fastest in a narrow sum.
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
