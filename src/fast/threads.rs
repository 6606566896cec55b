//! Spreads work over threads if the `rayon` feature is on, and otherwise runs it sequentially.
//!
//! The work never goes to the caller's rayon pool. A rayon worker that waits runs other jobs of its
//! pool in the meantime, and if one of those needs a lock that our caller holds, the program
//! deadlocks. So each large job gets a pool of its own, and a call from inside a rayon worker stays
//! on that worker.

use alloc::vec::Vec;
use core::ops::Range;

#[cfg(feature = "rayon")]
use rayon::prelude::*;

/// The number of threads that rayon gives a pool by default. Asking the global pool would start it,
/// so this asks a pool whose threads are never spawned.
#[cfg(feature = "rayon")]
static AVAILABLE: std::sync::LazyLock<usize> = std::sync::LazyLock::new(|| {
    let builder = rayon::ThreadPoolBuilder::new().spawn_handler(|_| Ok(()));
    builder.build().map_or(1, |pool| pool.current_num_threads())
});

/// The number of threads that a job is large enough to keep busy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Threads {
    wanted: usize,
}

impl Threads {
    /// Starting a thread takes about 100 µs, so each must get at least this much work.
    const NANOSECONDS_PER_THREAD: u64 = 400_000;
    /// Synchronising takes a few microseconds, so this many rounds cost about as much as a start.
    const ROUNDS_PER_START: u64 = 20;

    /// Chooses the number of threads for a job, from an estimate of its time on one thread.
    pub(crate) fn for_job(estimated_nanoseconds: u64) -> Self {
        #[cfg(feature = "rayon")]
        if rayon::current_thread_index().is_some() {
            return Self { wanted: 1 };
        }
        let wanted = (estimated_nanoseconds / Self::NANOSECONDS_PER_THREAD).clamp(1, 1 << 16);
        Self {
            wanted: wanted as usize,
        }
    }

    /// Like [`for_job`](Self::for_job), for a job whose threads synchronise after every round.
    pub(crate) fn for_rounds(rounds: u64, nanoseconds_each: u64) -> Self {
        Self::for_job(nanoseconds_each.saturating_mul(rounds.min(Self::ROUNDS_PER_START)))
    }

    /// The threads for one round of a job whose rounds differ: all of them, or one if the round is
    /// too short to share.
    #[inline]
    pub(crate) fn for_round(self, nanoseconds: u64) -> Self {
        let is_short = nanoseconds < 2 * Self::NANOSECONDS_PER_THREAD / Self::ROUNDS_PER_START;
        if is_short { Self { wanted: 1 } } else { self }
    }

    /// Whether the job is large enough for several threads, regardless of how many are available.
    #[cfg(test)]
    pub(crate) fn is_worth_sharing(self) -> bool {
        self.wanted > 1
    }

    /// The number of threads that the job actually gets, given how many are available.
    pub(crate) fn count(self) -> usize {
        #[cfg(feature = "rayon")]
        if self.wanted > 1 {
            return self.wanted.min(*AVAILABLE);
        }
        self.wanted.min(1)
    }

    /// Runs `job` inside a thread pool, so that all the parallel work it starts shares the same
    /// threads. `job` receives `false` if it runs without a pool, because one thread is enough or
    /// the pool could not be built.
    pub(crate) fn in_pool<R: Send>(self, job: impl FnOnce(bool) -> R + Send) -> R {
        if self.count() > 1 {
            // `for_job` allows only one thread on a worker of the caller's pool, so a worker here
            // belongs to our own pool, which can be reused.
            #[cfg(feature = "rayon")]
            if rayon::current_thread_index().is_some() {
                return job(true);
            } else if let Ok(pool) = rayon::ThreadPoolBuilder::new()
                .num_threads(self.count())
                .build()
            {
                return pool.install(|| job(true));
            }
        }
        job(false)
    }

    /// Runs `a` and `b`, in parallel if the job has more than one thread.
    pub(crate) fn join<A: Send, B: Send>(
        self,
        a: impl FnOnce() -> A + Send,
        b: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        self.in_pool(|has_pool| match has_pool {
            #[cfg(feature = "rayon")]
            true => rayon::join(a, b),
            _ => (a(), b()),
        })
    }

    /// Splits `items` into chunks of `length`, and calls `job` with the starting index and the
    /// items of each.
    pub(crate) fn for_each_chunk<T: Send>(
        self,
        items: &mut [T],
        length: usize,
        job: impl Fn(usize, &mut [T]) + Sync,
    ) {
        let job = |(number, chunk)| job(number * length, chunk);
        self.in_pool(|has_pool| match has_pool {
            #[cfg(feature = "rayon")]
            true => items.par_chunks_mut(length).enumerate().for_each(job),
            _ => items.chunks_mut(length).enumerate().for_each(job),
        });
    }

    /// Builds a vector of `count` items, in parallel where possible.
    ///
    /// `extend` must append the items for a range of indices to the vector that it is given. It
    /// also gets working memory made by `scratch`, which is often, but not always, reused from an
    /// earlier range.
    pub(crate) fn collect<T: Send, Scratch>(
        self,
        count: usize,
        scratch: impl Fn() -> Scratch + Sync,
        extend: impl Fn(&mut Scratch, Range<usize>, &mut Vec<T>) + Sync,
    ) -> Vec<T> {
        let mut items = self.in_pool(|has_pool| match has_pool {
            #[cfg(feature = "rayon")]
            true if size_of::<T>() <= LARGEST_ITEM => collect_blocks(count, &scratch, &extend),
            _ => Vec::with_capacity(count),
        });
        extend(&mut scratch(), items.len()..count, &mut items);
        items
    }

    /// The result of `job` for each of `0..parts`, in order.
    pub(crate) fn map<T: Send>(
        self,
        parts: usize,
        job: impl Fn(usize) -> T + Send + Sync,
    ) -> Vec<T> {
        self.in_pool(|has_pool| match has_pool {
            #[cfg(feature = "rayon")]
            true => (0..parts).into_par_iter().map(job).collect(),
            _ => (0..parts).map(job).collect(),
        })
    }
}

/// The largest item, in bytes, that is collected in parallel. A block of larger items could
/// overflow a thread's stack.
#[cfg(feature = "rayon")]
const LARGEST_ITEM: usize = 16;

/// Builds as many whole blocks as fit in `count` for [`Threads::collect`], which adds the rest.
/// Safe code can fill a vector from several threads only one element at a time, so each element
/// here is an array, and the vector is flattened afterwards.
#[cfg(feature = "rayon")]
fn collect_blocks<T: Send, Scratch>(
    count: usize,
    scratch: &(impl Fn() -> Scratch + Sync),
    extend: &(impl Fn(&mut Scratch, Range<usize>, &mut Vec<T>) + Sync),
) -> Vec<T> {
    const BLOCK: usize = 8192;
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
