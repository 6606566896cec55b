//! Work that the `rayon` feature spreads over threads, and that otherwise runs in order.

use alloc::vec::Vec;

#[cfg(feature = "rayon")]
use rayon::prelude::*;

/// Whether a job is large enough to repay waking other threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Threads {
    One,
    Many,
}

impl Threads {
    /// Waking a sleeping thread costs tens of microseconds, so shorter jobs are left alone.
    const WORTHWHILE_NANOSECONDS: u64 = 500_000;

    pub(crate) fn for_job(estimated_nanoseconds: u64) -> Self {
        if estimated_nanoseconds < Self::WORTHWHILE_NANOSECONDS {
            Self::One
        } else {
            Self::Many
        }
    }

    pub(crate) fn join<A: Send, B: Send>(
        self,
        a: impl FnOnce() -> A + Send,
        b: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        #[cfg(feature = "rayon")]
        if self == Self::Many {
            return rayon::join(a, b);
        }
        (a(), b())
    }

    /// The result of `job` for each of `0..parts`, in order.
    pub(crate) fn map<T: Send>(
        self,
        parts: usize,
        job: impl Fn(usize) -> T + Send + Sync,
    ) -> Vec<T> {
        #[cfg(feature = "rayon")]
        if self == Self::Many {
            return (0..parts).into_par_iter().map(job).collect();
        }
        (0..parts).map(job).collect()
    }
}
