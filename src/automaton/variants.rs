//! Splits a rule by the variant of its cell, so that a `match` on an enum vectorises.
//!
//! An exhaustive `match` compiles to a jump whose default case is unreachable. LLVM counts that case
//! as a way out of the loop, and does not vectorise such loops. But where it knows that only two
//! variants are possible, the jump becomes a plain test. So the rule is called from several
//! branches, each for a narrow range of variants:
//!
//! ```text
//! if variant < 2 { rule(cell) } else if variant < 4 { rule(cell) } else ...
//! ```
//!
//! The branches all do the same, so the result cannot change. The compiler removes those for
//! variants that do not exist, and from each of the others the arms that it cannot reach.

use core::hash::{Hash, Hasher};
use core::mem;

/// Returns the result of `rule`, from a branch that is chosen by the variant of `cell`.
///
/// The argument of `rule` means nothing. It keeps the compiler from merging the calls.
#[inline(always)]
pub(super) fn split_by_variant<T, U>(cell: &T, mut rule: impl FnMut(u8) -> U) -> U {
    let variant = variant_number(cell);
    macro_rules! branches {
        ($($limit:literal)*) => {
            $(if variant < $limit { return rule($limit); })*
        };
    }
    branches!(0 2 4 6 8 10 12 14 16);
    // The variants of a map's cells often have their symbols as discriminants. Those lie far apart.
    if const { size_of::<T>() == 1 } {
        branches!(36 40 44 48 52 56 60 64 68 72 76 80 84 88 92 96 100 104 108 112 116 120 124);
    }
    rule(u8::MAX)
}

/// Whether `T` may be an enum. It is not if every bit pattern is in use, as in a number.
pub(super) const fn may_be_enum<T>() -> bool {
    size_of::<Option<T>>() == size_of::<T>()
}

/// The discriminant of an enum, or 0 for any other type. Hashing is the only safe way to read it.
#[inline(always)]
fn variant_number<T>(cell: &T) -> i64 {
    let mut number = LastNumber(0);
    mem::discriminant(cell).hash(&mut number);
    number.0
}

/// A hasher that keeps the integer which it is given.
struct LastNumber(i64);

impl Hasher for LastNumber {
    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        self.0 = match *bytes {
            [a] => i8::from_ne_bytes([a]).into(),
            [a, b] => i16::from_ne_bytes([a, b]).into(),
            [a, b, c, d] => i32::from_ne_bytes([a, b, c, d]).into(),
            _ => bytes.try_into().map_or(0, i64::from_ne_bytes),
        };
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0.cast_unsigned()
    }
}
