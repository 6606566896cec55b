//! Running a hot loop with the widest vectors that the processor has.

/// Runs `job`. With the `simd` feature it is compiled twice, and AVX2 is chosen at run time.
///
/// Only code that is inlined into `job` gains, so the closure and what it calls are marked
/// `#[inline(always)]`.
#[cfg_attr(
    feature = "simd",
    multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))
)]
pub(crate) fn vectorised<R, F: FnOnce() -> R>(job: F) -> R {
    job()
}
