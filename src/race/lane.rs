//! The integer types that the vector loops run in. Half as wide is twice as fast.

use core::ops::{Add, Sub};

pub(super) trait Lane:
    Copy + Ord + Send + Sync + Add<Output = Self> + Sub<Output = Self> + From<bool>
{
    const ZERO: Self;
    const MAX: Self;
    /// `MAX` as a count.
    const CAPACITY: usize;

    /// The low bits of `value`.
    fn wrap(value: i32) -> Self;
    /// A lane that is not negative, as a count.
    fn widen(self) -> u64;
    /// The distance between two wrapped values; exact when the true one is at most `MAX`.
    fn distance(self, other: Self) -> Self;
}

macro_rules! lanes {
    ($($integer:ty),+) => {$(
        impl Lane for $integer {
            const ZERO: Self = 0;
            const MAX: Self = Self::MAX;
            const CAPACITY: usize = Self::MAX as usize;

            #[inline(always)]
            fn wrap(value: i32) -> Self {
                value as Self
            }

            #[inline(always)]
            fn widen(self) -> u64 {
                self.cast_unsigned().into()
            }

            #[inline(always)]
            fn distance(self, other: Self) -> Self {
                self.wrapping_sub(other).wrapping_abs()
            }
        }
    )+};
}

lanes!(i8, i16, i32);
