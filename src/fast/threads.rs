//! Work that the `rayon` feature spreads over threads, and that otherwise runs in order.

use alloc::vec::Vec;
use core::ops::Range;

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

    /// Runs `job` on one of the threads, from where it can hand out work without waking them anew.
    pub(crate) fn enter(self, job: impl FnOnce() + Send) {
        #[cfg(feature = "rayon")]
        if self == Self::Many {
            return rayon::scope(|_| job());
        }
        job();
    }

    /// Calls `job` with each chunk of `items`, and the index at which it starts.
    pub(crate) fn for_each_chunk<T: Send>(
        self,
        items: &mut [T],
        length: usize,
        job: impl Fn(usize, &mut [T]) + Sync,
    ) {
        let job = |(number, chunk)| job(number * length, chunk);
        #[cfg(feature = "rayon")]
        if self == Self::Many {
            return items.par_chunks_mut(length).enumerate().for_each(job);
        }
        items.chunks_mut(length).enumerate().for_each(job);
    }

    /// A vector of `count` items. `extend` adds those of a range of indices to a vector, with the
    /// help of a `scratch` value that it mostly gets back for the next range.
    pub(crate) fn collect<T: Send, Scratch>(
        self,
        count: usize,
        scratch: impl Fn() -> Scratch + Sync,
        extend: impl Fn(&mut Scratch, Range<usize>, &mut Vec<T>) + Sync,
    ) -> Vec<T> {
        let mut items = match self {
            #[cfg(feature = "rayon")]
            Self::Many if size_of::<T>() <= LARGEST_ITEM => {
                collect_blocks(count, &scratch, &extend)
            }
            _ => Vec::with_capacity(count),
        };
        extend(&mut scratch(), items.len()..count, &mut items);
        items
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

/// A block of larger items could overflow a thread's stack.
#[cfg(feature = "rayon")]
const LARGEST_ITEM: usize = 16;

/// The whole blocks of [`Threads::collect`]. Safe code can fill a vector from several threads only
/// an element at a time, so the elements are arrays, and the vector is flattened afterwards.
#[cfg(feature = "rayon")]
fn collect_blocks<T: Send, Scratch>(
    count: usize,
    scratch: &(impl Fn() -> Scratch + Sync),
    extend: &(impl Fn(&mut Scratch, Range<usize>, &mut Vec<T>) + Sync),
) -> Vec<T> {
    const BLOCK: usize = 2048;
    let block = |scratch: &mut Scratch, number: usize| {
        let mut items = Vec::with_capacity(BLOCK);
        extend(scratch, number * BLOCK..(number + 1) * BLOCK, &mut items);
        let block = Box::<[T; BLOCK]>::try_from(items);
        block.ok().expect("a range has an item for each index")
    };
    let mut blocks = Vec::with_capacity(count.div_ceil(BLOCK));
    blocks.par_extend(
        (0..count / BLOCK)
            .into_par_iter()
            .map_init(scratch, block)
            .map(|block| *block),
    );
    blocks.into_flattened()
}
