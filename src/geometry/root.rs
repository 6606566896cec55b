//! The square root of an integer, with the same result on every target and feature set.

/// The square root of `number`, which is first rounded to an `f64`. It must be at most 2^66.
#[inline]
pub(crate) fn square_root(number: impl Into<u128>) -> f64 {
    let number = number.into() as f64;
    #[cfg(feature = "std")]
    return number.sqrt();
    #[cfg(not(feature = "std"))]
    root_in_integers(number as u128)
}

/// The correctly rounded square root, for builds without `std`, which have no `f64::sqrt`.
#[cfg(any(test, not(feature = "std")))]
#[inline]
fn root_in_integers(number: u128) -> f64 {
    // Scale the number by a power of 4, so that its integer root has more bits than an `f64` keeps.
    let extra_bits = (number.leading_zeros() / 2).min(63);
    let scaled = number << (2 * extra_bits);
    let root = scaled.isqrt();
    // Setting the lowest bit of an inexact root keeps it from being rounded as if it were a tie.
    (root | u128::from(root * root != scaled)) as f64 / (1_u64 << extra_bits) as f64
}

#[test]
fn the_root_in_integers_is_that_of_the_processor() {
    let large = (0..67).flat_map(|bits| (1..300).map(move |share| (1_u128 << bits) / share + 1));
    for number in (0..10_000).chain(large).map(|number| number as f64) {
        assert_eq!(root_in_integers(number as u128), number.sqrt(), "{number}");
    }
}
