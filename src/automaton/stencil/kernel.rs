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

/// Writes the next values of a batch to its last argument, which starts with the first cell of the
/// batch's strip. The bytes are the optimisation barrier.
pub(in crate::automaton) type Kernel<'a, T, L = ()> =
    dyn Fn(&Batch<'_, T, L>, &mut [u8], &mut [T]) + Sync + 'a;

/// Makes the [`Kernel`] for `rule`. `STEP` is 1, or 2 for a [sublattice](super::turns): the kernel
/// then skips every second row, and the cells of a batch lie two columns apart in the grid.
pub(in crate::automaton) fn kernel<const STEP: usize, T: Copy, L: Copy, F: CellRule<T, L, T>>(
    rule: F,
) -> impl Fn(&Batch<'_, T, L>, &mut [u8], &mut [T]) + Sync {
    move |batch, barrier, next| {
        if const { is_passed_by_value::<F>() } {
            write::<STEP, _, _, _>(batch, rule.clone(), barrier, next);
        } else {
            let rule = |cell, below, rng: &mut _| rule(cell, below, rng);
            write::<STEP, _, _, _>(batch, rule, barrier, next);
        }
    }
}

/// A rule on cells of more bytes than this is unlikely to vectorise.
const LARGEST_LANE: usize = 8;

/// Runs a kernel on a batch, and may compute some cells twice.
///
/// A vectorised loop handles its leftover cells one at a time, which on a short row takes as long as
/// all the rest. So this runs over the whole blocks first, and then over one more block that ends at
/// the last cell and overlaps the one before it, unless only a few cells are left.
#[inline]
pub(super) fn run<T, L>(
    kernel: &Kernel<'_, T, L>,
    mut batch: Batch<'_, T, L>,
    barrier: &mut [u8],
    next: &mut [T],
) {
    // A vectorised loop leaves nothing over from a multiple of this many cells.
    let block = if size_of::<T>() < 4 { 16 } else { 8 };
    let (end, leftover) = (batch.span.end, batch.span.len() % block);
    if batch.span.len() > block && leftover > block / 4 && size_of::<T>() <= LARGEST_LANE {
        batch.span.end -= leftover;
        kernel(&batch, barrier, next);
        batch.span = end - block..end;
    }
    kernel(&batch, barrier, next);
}

/// Appends the results for the cells of `batch` to `next`, and computes each exactly once.
pub(super) fn append<T: Copy, U, F: CellRule<T, (), U>>(
    batch: &Batch<'_, T>,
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

widest_vectors! {
    fn write<const STEP: usize, T: Copy, L: Copy, F: CellRule<T, L, T>>(
        batch: &Batch<'_, T, L>, rule: F, barrier: &mut [u8], next: &mut [T]
    ) {
        let count = batch.span.len() as u32;
        let barrier = &mut barrier[..count as usize];
        for row in (0..batch.rows).step_by(STEP) {
            let next = &mut next[row * batch.next_stride + batch.span.start..];
            let next = &mut next[..count as usize];
            let mut result = results::<STEP, _, _, _, _>(batch, row, &rule, barrier);
            #[expect(clippy::needless_range_loop, reason = "only this form has no bounds checks")]
            for index in 0..next.len() {
                next[index] = result(index);
            }
        }
    }
}

wide_vectors! {
    /// The leftover cells go one at a time here, and AVX-512 would leave too many of them.
    #[inline(never)]
    fn push<T: Copy, U, F: CellRule<T, (), U>>(
        batch: &Batch<'_, T>, rule: F, barrier: &mut [u8], next: &mut Vec<U>
    ) {
        let barrier = &mut barrier[..batch.span.len() as u32 as usize];
        for row in 0..batch.rows {
            push_each(next, barrier.len(), results::<1, _, _, _, _>(batch, row, &rule, barrier));
        }
    }
}

/// Returns a function that applies `rule` to a cell in one `row` of the batch. `barrier` must have
/// exactly a byte for each of them.
///
/// The value that the function writes to `barrier` must vary, or the compiler would merge the
/// writes and move them out of the loop.
#[inline(always)]
fn results<const STEP: usize, T: Copy, L: Copy, U, F: CellRule<T, L, U>>(
    batch: &Batch<'_, T, L>,
    row: usize,
    rule: &F,
    barrier: &mut [u8],
) -> impl FnMut(usize) -> U {
    let (first, count) = (batch.span.start, barrier.len() as u32);
    let cells = batch.cells.reader(row, first, count);
    let layer = batch.layer.reader(row, first, count);
    let (place, row) = (batch.place, batch.place.row + row as i32);
    let key = batch.time.row_key(row);
    let call = late::<Call<T, L, U, F>>(if const { may_be_enum::<T>() } {
        call_by_variant
    } else {
        call
    });
    #[inline(always)]
    move |at| {
        let index = place.col + STEP as u32 * (first as u32 + at as u32);
        let position = place.position(row, index);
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
