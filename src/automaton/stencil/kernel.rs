//! Applies a rule to a [`Batch`] of cells, in a loop that the compiler can vectorise.
//!
//! This is the only code that is compiled again for each rule. Everything around it calls it as a
//! [`Kernel`], through a pointer.
//!
//! The output and the rule are deliberately separate arguments of the loops here. That tells the
//! compiler that writing a result cannot change anything that the rule has borrowed, so it loads
//! such values once instead of for every cell. The loops also take the rule [by
//! value](crate::automaton::by_value) where they can.
//!
//! They take a scratch buffer too, `barrier`, with a byte for each cell. Nothing ever reads it. The
//! loop writes to it between loading a neighbourhood and calling the rule, as an optimisation
//! barrier. Without that write, the compiler moves a load into the branch of the rule that uses it,
//! such as the right side of `&&`, and then cannot vectorise the conditional load.

use alloc::vec::Vec;

use super::batch::Batch;
use super::push::push_each;
use crate::automaton::by_value::is_cheap_to_clone;
use crate::automaton::{CellRng, Neighbourhood};
use crate::fast::{wide_vectors, widest_vectors};

/// The most general rule, which sees the cells, a layer and random numbers. Any other rule ignores
/// some of these.
pub(in crate::automaton) trait CellRule<T, L, U>:
    Fn(Neighbourhood<T>, Neighbourhood<L>, &mut CellRng) -> U + Clone + Sync
{
}

impl<T, L, U, F> CellRule<T, L, U> for F where
    F: Fn(Neighbourhood<T>, Neighbourhood<L>, &mut CellRng) -> U + Clone + Sync
{
}

/// Fills its last argument with the next values of the first cells of a batch. The bytes are the
/// optimisation barrier, and must be at least as many.
pub(in crate::automaton) type Kernel<'a, T, L = ()> =
    dyn Fn(&Batch<'_, T, L>, &mut [u8], &mut [T]) + Sync + 'a;

/// Makes the [`Kernel`] that applies `rule` to every `STEP`th cell. It may compute a cell twice.
pub(in crate::automaton) fn kernel<const STEP: usize, T: Copy, L: Copy, F: CellRule<T, L, T>>(
    rule: F,
) -> impl Fn(&Batch<'_, T, L>, &mut [u8], &mut [T]) + Sync {
    move |batch, barrier, next| {
        if const { is_cheap_to_clone::<F>() } {
            write::<STEP, _, _, _>(batch, rule.clone(), barrier, next);
        } else {
            write::<STEP, _, _, _>(batch, &rule, barrier, next);
        }
    }
}

/// Appends to `next` the results for as many cells of `batch` as `barrier` has bytes, and computes
/// each exactly once.
pub(super) fn append<T: Copy, U, F: CellRule<T, (), U>>(
    batch: &Batch<'_, T, ()>,
    rule: &F,
    barrier: &mut [u8],
    next: &mut Vec<U>,
) {
    if const { is_cheap_to_clone::<F>() } {
        push(batch, rule.clone(), barrier, next);
    } else {
        push(batch, rule, barrier, next);
    }
}

/// The number of cells that the widest vector instruction handles at once, if they are bytes.
const BLOCK: usize = 64;

widest_vectors! {
    fn write<const STEP: usize, T: Copy, L: Copy, F: CellRule<T, L, T>>(
        batch: &Batch<'_, T, L>, rule: F, barrier: &mut [u8], next: &mut [T]
    ) {
        // A vectorised loop handles its leftover cells one at a time, which on a short row takes as
        // long as all the rest. So this runs over the whole blocks first, and then over one more
        // block that ends at the last cell and overlaps the one before it.
        let cols = next.len();
        let block = if cols < BLOCK { BLOCK / 2 } else { BLOCK };
        let mut span = 0..if cols < block { cols } else { cols & !(block - 1) };
        loop {
            let next = &mut next[span.clone()];
            let barrier = &mut barrier[..next.len()];
            let mut result = results::<STEP, _, _, _>(batch, span.start, &rule, barrier);
            #[expect(clippy::needless_range_loop, reason = "only this form has no bounds checks")]
            for index in 0..next.len() {
                next[index] = result(index);
            }
            if span.end == cols {
                return;
            }
            span = cols - block..cols;
        }
    }
}

wide_vectors! {
    /// The leftover cells go one at a time here, and AVX-512 would leave too many of them.
    #[inline(never)]
    fn push<T: Copy, U, F: CellRule<T, (), U>>(
        batch: &Batch<'_, T, ()>, rule: F, barrier: &mut [u8], next: &mut Vec<U>
    ) {
        push_each(next, barrier.len(), results::<1, _, _, _>(batch, 0, &rule, barrier));
    }
}

/// Returns a function that applies `rule` to any of as many cells as `barrier` has bytes.
///
/// The function's argument counts from the batch's cell number `skipped`. The value that it writes
/// to `barrier` must vary, or the compiler would merge the writes and move them out of the loop.
#[inline(always)]
fn results<const STEP: usize, T: Copy, L: Copy, U>(
    batch: &Batch<'_, T, L>,
    skipped: usize,
    rule: &impl CellRule<T, L, U>,
    barrier: &mut [u8],
) -> impl FnMut(usize) -> U {
    let first = batch.first + STEP * skipped;
    let cells = batch.cells.reader::<STEP>(first, barrier.len());
    let layer = batch.layer.reader::<STEP>(first, barrier.len());
    let (place, key) = (batch.place, batch.time.row_key(batch.place.row));
    #[inline(always)]
    move |at| {
        let index = first + STEP * at;
        let position = place.position(index);
        let (cells, layer) = (cells(at), layer(at));
        barrier[at] = at as u8;
        rule(
            Neighbourhood { position, cells },
            Neighbourhood {
                position,
                cells: layer,
            },
            &mut key.rng_for(index as i32),
        )
    }
}
