//! Applies a rule to a [`Batch`] of cells, in a loop that the compiler can vectorise.
//!
//! This is the only code that is compiled again for each rule. Everything around it calls it as a
//! [`Kernel`], through a pointer.
//!
//! The output and the rule are deliberately separate arguments of the loops here. That tells the
//! compiler that writing a result cannot change anything that the rule has borrowed, so it loads
//! such values once instead of for every cell. [`inlining`](crate::automaton::inlining) explains
//! how the rule is passed and called.
//!
//! They take a scratch buffer too, `barrier`, with a byte for each cell. Nothing ever reads it. The
//! loop writes to it between loading a neighbourhood and calling the rule, as an optimisation
//! barrier. Without that write, the compiler moves a load into the branch of the rule that uses it,
//! such as the right side of `&&`, and then cannot vectorise the conditional load.

use alloc::vec::Vec;
use core::ops::Range;

use super::batch::Batch;
use super::push::push_each;
use crate::automaton::inlining::{is_passed_by_value, late};
use crate::automaton::variants::{may_be_enum, split_by_variant};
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
        // A vectorised loop handles its leftover cells one at a time, which on a short row takes as
        // long as all the rest. So this runs over the whole blocks first, and then over one more
        // block that ends at the last cell and overlaps the one before it.
        let (len, leftover) = (next.len(), next.len() % BLOCK);
        let mut write_span = |span: Range<usize>| {
            let (first, next) = (batch.first + STEP * span.start, &mut next[span]);
            if const { is_passed_by_value::<F>() } {
                write::<STEP, _, _, _>(batch, first, rule.clone(), barrier, next);
            } else {
                let rule = |cell, below, rng: &mut _| rule(cell, below, rng);
                write::<STEP, _, _, _>(batch, first, rule, barrier, next);
            }
        };
        if len > BLOCK && leftover > FEW_CELLS && size_of::<T>() <= LARGEST_LANE {
            write_span(0..len - leftover);
            write_span(len - BLOCK..len);
        } else {
            write_span(0..len);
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
    if const { is_passed_by_value::<F>() } {
        push(batch, rule.clone(), barrier, next);
    } else {
        let rule = |cell, below, rng: &mut _| rule(cell, below, rng);
        push(batch, rule, barrier, next);
    }
}

/// A vectorised loop leaves no cells over from a multiple of this many.
const BLOCK: usize = 16;
/// This many leftover cells take less time than another block.
const FEW_CELLS: usize = 4;
/// A rule on cells of more bytes than this is unlikely to vectorise, so a block would be wasted.
const LARGEST_LANE: usize = 8;

widest_vectors! {
    /// Fills `next` with the results for the cells of `batch` from index `first` on.
    fn write<const STEP: usize, T: Copy, L: Copy, F: CellRule<T, L, T>>(
        batch: &Batch<'_, T, L>, first: usize, rule: F, barrier: &mut [u8], next: &mut [T]
    ) {
        let mut result = results::<STEP, _, _, _, _>(batch, first, &rule, &mut barrier[..next.len()]);
        #[expect(clippy::needless_range_loop, reason = "only this form has no bounds checks")]
        for index in 0..next.len() {
            next[index] = result(index);
        }
    }
}

wide_vectors! {
    /// The leftover cells go one at a time here, and AVX-512 would leave too many of them.
    #[inline(never)]
    fn push<T: Copy, U, F: CellRule<T, (), U>>(
        batch: &Batch<'_, T, ()>, rule: F, barrier: &mut [u8], next: &mut Vec<U>
    ) {
        push_each(next, barrier.len(), results::<1, _, _, _, _>(batch, batch.first, &rule, barrier));
    }
}

/// Returns a function that applies `rule` to any of as many cells as `barrier` has bytes.
///
/// The function's argument counts from the cell at index `first`. The value that it writes to
/// `barrier` must vary, or the compiler would merge the writes and move them out of the loop.
#[inline(always)]
fn results<const STEP: usize, T: Copy, L: Copy, U, F: CellRule<T, L, U>>(
    batch: &Batch<'_, T, L>,
    first: usize,
    rule: &F,
    barrier: &mut [u8],
) -> impl FnMut(usize) -> U {
    let cells = batch.cells.reader::<STEP>(first, barrier.len());
    let layer = batch.layer.reader::<STEP>(first, barrier.len());
    let (place, key) = (batch.place, batch.time.row_key(batch.place.row));
    let call = late::<Call<T, L, U, F>>(if const { may_be_enum::<T>() } {
        call_by_variant
    } else {
        call
    });
    #[inline(always)]
    move |at| {
        let index = first as u32 + (STEP * at) as u32;
        let position = place.position(index);
        let cell = Neighbourhood {
            position,
            cells: cells(at),
        };
        let below = Neighbourhood {
            position,
            cells: layer(at),
        };
        barrier[at] = at as u8;
        call(rule, &cell, &below, &mut key.rng_for(index.cast_signed()))
    }
}

type Call<T, L, U, F> = fn(&F, &Neighbourhood<T>, &Neighbourhood<L>, &mut CellRng) -> U;

/// The only caller of a rule, for the reason that [`inlining`](crate::automaton::inlining) gives.
#[inline(always)]
fn call<T: Copy, L: Copy, U, F: CellRule<T, L, U>>(
    rule: &F,
    cell: &Neighbourhood<T>,
    below: &Neighbourhood<L>,
    rng: &mut CellRng,
) -> U {
    rule(*cell, *below, rng)
}

#[inline(always)]
fn call_by_variant<T: Copy, L: Copy, U, F: CellRule<T, L, U>>(
    rule: &F,
    cell: &Neighbourhood<T>,
    below: &Neighbourhood<L>,
    rng: &mut CellRng,
) -> U {
    let call = late::<Call<T, L, U, F>>(call);
    // Each branch has its own copy of the generator, so the calls are not merged again later.
    split_by_variant(
        &cell.cells[4],
        #[inline(always)]
        |_| call(rule, cell, below, &mut rng.clone()),
    )
}
