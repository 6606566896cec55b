//! The two kinds of number in which costs are added up.
//!
//! An `f64` is fast, but beside 10^17 it cannot see a step of 1. Beyond a river of very heavy
//! cells, every path would then seem to cost the same, and a search would take any detour. So each
//! search is generic over its [`Cost`], and uses [`Exact`] where the weights differ that much.

use core::ops::Add;

pub(super) trait Cost: Copy + PartialOrd + Add<Output = Self> {
    /// The number of a bucket in a queue.
    type Key: Copy + Ord;

    /// Converts a number that is not NaN. The infinities lie beyond every other cost.
    fn of(value: f64) -> Self;

    /// The greatest `f64` that is not above this cost.
    fn value(self) -> f64;

    /// Lowers this cost to `offer` if that is lower, and returns whether it did.
    #[inline(always)]
    fn accept(&mut self, offer: Self) -> bool {
        // Storing in either case spares a float a branch, which would often be mispredicted.
        let is_lower = offer < *self;
        *self = if is_lower { offer } else { *self };
        is_lower
    }

    /// This cost times `factor`, which is within rounding error of 1. An exact cost has no
    /// rounding error to allow for, and stays as it is.
    fn with_margin(self, factor: f64) -> Self;

    /// The bucket that this cost falls in, where a bucket is 2^`width` wide.
    fn key(self, width: i32) -> Self::Key;

    /// How many buckets `key` is ahead of `last`, saturating at 0 and at some huge number.
    fn gap(key: Self::Key, last: Self::Key) -> u64;

    /// The key that is `gap` buckets ahead of `last`.
    fn advance(last: Self::Key, gap: u32) -> Self::Key;
}

/// The greatest cost at which a float still keeps about 12 bits of a step of this `weight`.
#[inline(always)]
pub(super) fn float_limit(weight: f32) -> f64 {
    f64::from(weight) * power_of_two(40)
}

/// 2^`exponent`, which must be a normal number.
#[inline(always)]
fn power_of_two(exponent: i32) -> f64 {
    f64::from_bits(((exponent + 1023) as u64) << 52)
}

/// The base 2 logarithm of a positive and finite `weight`, rounded down.
#[inline]
pub(super) fn exponent_of(weight: f32) -> i32 {
    (f64::from(weight).to_bits() >> 52) as i32 - 1023
}

impl Cost for f64 {
    type Key = u64;

    #[inline(always)]
    fn of(value: f64) -> Self {
        value
    }

    #[inline(always)]
    fn value(self) -> f64 {
        self
    }

    #[inline(always)]
    fn with_margin(self, factor: f64) -> Self {
        self * factor
    }

    /// Floats from 2^52 to 2^53 are exactly 1 apart. So adding the one in the middle rounds a number
    /// to an integer, and consecutive integers get consecutive bit patterns. Larger numbers keep
    /// their order too, where a cast would saturate.
    #[inline(always)]
    fn key(self, width: i32) -> u64 {
        (self * power_of_two(-width) + 1.5 * power_of_two(52)).to_bits()
    }

    #[inline(always)]
    fn gap(key: u64, last: u64) -> u64 {
        key.saturating_sub(last)
    }

    #[inline(always)]
    fn advance(last: u64, gap: u32) -> u64 {
        last + u64::from(gap)
    }
}

/// A fixed-point number of 384 bits in two's complement, with the most significant part first.
///
/// It counts in units of 2^-160. The lightest weight is 2^-149, and no path costs 2^160, so the
/// costs of any steps add up without loss. A diagonal step into a weight below 2^-108 is first
/// rounded up to a whole number of units.
///
/// Only the cost of a goal can be greater than that. From 2^212 upwards, neighbouring floats are
/// further apart than any path is long, so just their order matters. There, the top 64 bits count
/// floats, and not units.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Exact(i128, u128, u128);

impl Exact {
    const UNIT: i32 = -160;
    /// How far the top 64 bits are from the bottom.
    const TOP: i32 = 320;
    /// The exponent field of a float whose lowest bit is worth one unit.
    const UNIT_FIELD: i32 = 1075 + Self::UNIT;

    /// Divides by 2^`bits`, rounding down. There must be fewer than 384 `bits`.
    #[inline]
    fn shifted_down(self, bits: i32) -> Self {
        let sign = (self.0 >> 127) as u128;
        let words = [self.2, self.1, self.0 as u128, sign, sign, sign];
        let (words, bits) = (&words[bits as usize / 128..], bits % 128);
        let word = |index: usize| words[index] >> bits | words[index + 1] << 1 << (127 - bits);
        Self(word(2) as i128, word(1), word(0))
    }
}

impl Add for Exact {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (low, carry) = self.2.overflowing_add(other.2);
        let (middle, first_carry) = self.1.overflowing_add(other.1);
        let (middle, second_carry) = middle.overflowing_add(carry.into());
        let carry = i128::from(first_carry | second_carry);
        Self(self.0 + other.0 + carry, middle, low)
    }
}

impl Cost for Exact {
    type Key = Self;

    #[inline]
    fn of(value: f64) -> Self {
        let bits = value.abs().to_bits() as i64;
        let field = ((bits >> 52) as i32).clamp(1, Self::UNIT_FIELD + Self::TOP);
        let mantissa = bits - (i64::from(field - 1) << 52);
        // Put the mantissa at the top and shift it into place. It is negated first, so that a
        // fraction of a unit is rounded away from zero.
        let shift = (Self::UNIT_FIELD + Self::TOP - field).min(383);
        let negative = Self(i128::from(-mantissa) << 64, 0, 0).shifted_down(shift);
        if value < 0.0 {
            negative
        } else {
            Self(!negative.0, !negative.1, !negative.2) + Self(0, 0, 1)
        }
    }

    #[inline]
    fn value(self) -> f64 {
        let sign = (self.0 >> 127) as u128;
        let unused_bits = match [self.0 as u128 ^ sign, self.1 ^ sign, self.2 ^ sign] {
            [0, 0, low] => 256 + low.leading_zeros(),
            [0, middle, _] => 128 + middle.leading_zeros(),
            [high, ..] => high.leading_zeros(),
        };
        let shift = (384 - 53 - unused_bits as i32).clamp(0, Self::TOP);
        let mantissa = self.shifted_down(shift).2 as i64;
        if shift < Self::TOP {
            return mantissa as f64 * power_of_two(shift + Self::UNIT);
        }
        let bits = mantissa.unsigned_abs() + (((Self::UNIT_FIELD + Self::TOP - 1) as u64) << 52);
        f64::from_bits(bits).copysign(mantissa as f64)
    }

    #[inline]
    fn with_margin(self, _: f64) -> Self {
        self
    }

    #[inline]
    fn key(self, width: i32) -> Self {
        self.shifted_down((width - Self::UNIT).max(0))
    }

    #[inline]
    fn gap(key: Self, last: Self) -> u64 {
        if key < Self::advance(last, u32::MAX) {
            key.max(last).2.wrapping_sub(last.2) as u64
        } else {
            u64::MAX
        }
    }

    #[inline]
    fn advance(last: Self, gap: u32) -> Self {
        last + Self(0, 0, gap.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Floats of every magnitude from 2^-100 upwards, in ascending order.
    fn floats() -> Vec<f64> {
        let fractions = [1.0, 1.0_f64.next_up(), 1.3, 2.0_f64.next_down()];
        let positive =
            (-100..=1023).flat_map(|exponent| fractions.map(|x| x * power_of_two(exponent)));
        let positive = positive.chain([f64::INFINITY]);
        let negative = positive.clone().rev().map(|value| -value);
        negative.chain([0.0]).chain(positive).collect()
    }

    #[test]
    fn floats_keep_their_value_and_their_order() {
        assert!(
            floats()
                .into_iter()
                .all(|value| Exact::of(value).value() == value)
        );
        assert!(floats().is_sorted_by(|&a, &b| Exact::of(a) < Exact::of(b)));
        assert!(Exact::of(0.0_f64.next_up()) > Exact::of(0.0));
    }

    #[test]
    fn a_small_cost_survives_beside_any_other() {
        let small = f64::from(f32::from_bits(3));
        for large in floats().into_iter().filter(|large| large.is_finite()) {
            let sum = Exact::of(large) + Exact::of(small);
            assert!(sum > Exact::of(large) && (large..=large + small).contains(&sum.value()));
            assert_eq!((sum + Exact::of(-large)).value(), small);
        }
    }
}
