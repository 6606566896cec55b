//! Spreads costs outwards from the goals of a flow field.
//!
//! This is Dijkstra's algorithm, run backwards from the goals. Relaxing an edge is called making an
//! *offer* here: a cell offers each neighbour a path through itself, which costs its own cost plus
//! the cost of stepping into it. The neighbour *accepts* if that is less than its current cost, and
//! is then queued to make offers of its own.
//!
//! A cell's key in the queue is its cost plus its weight, which is the lowest offer that it can
//! make, rounded to the width of a bucket. If a cell weighs at least as much as a bucket is wide, no
//! other cell of its bucket can lower its cost. The order within a bucket then does not matter, and
//! a bucket queue can replace the heap (Dinitz, 1978). A whole bucket is processed at once, in loops
//! that have few branches to mispredict.
//!
//! The buckets would be very narrow if they had to suit every cell, so a few blocks of the map may
//! have lighter ones. Such a cell is queued in the same bucket again when its cost is lowered.

use alloc::vec::Vec;

use super::buckets::Buckets;
use super::costs::Costs;
use super::goals::Goals;
use crate::search::Diagonals;
use crate::search::terrain::cost::{Cost, exponent_of};
use crate::search::terrain::weights::{Step, Weights, step_cost};

/// The most blocks that may have cells lighter than a bucket is wide.
const LIGHT_BLOCKS: usize = 8;

impl<C: Cost> Costs<C> {
    /// Computes all the costs from scratch.
    pub(super) fn rebuild(&mut self, weights: &Weights, goals: &Goals) {
        self.clear_all(weights);
        let accepts =
            |(index, cost): (usize, f64)| self.cells[index].accept(C::of(cost)).then_some(index);
        let sources = Vec::from_iter(goals.iter().filter_map(accepts));
        self.spread(weights, &sources);
    }

    /// Runs the search from the `sources`, which have costs, until no offer is accepted.
    pub(super) fn spread(&mut self, weights: &Weights, sources: &[usize]) {
        let (costs, cells) = (&mut self.cells[..], weights.grid.as_slice());
        let light_blocks = LIGHT_BLOCKS.min(weights.extremes.size().area() / 8);
        let width = exponent_of(weights.extremes.lightest(light_blocks));
        let entry = |costs: &[C], index: u32| {
            let lowest_offer = costs[index as usize] + C::of(cells[index as usize].into());
            (lowest_offer.key(width), index)
        };
        let mut entries = Vec::from_iter(sources.iter().map(|&index| entry(costs, index as u32)));
        let Some(&(first, _)) = entries.iter().min() else {
            return;
        };
        let mut queue = Buckets::<C>::new(first);
        queue.extend(&entries);

        // The work is split into short loops, so that the processor can overlap their memory loads.
        let (mut batch, mut scratch) = (Vec::new(), Vec::new());
        while let Some(present) = queue.pop(&mut batch) {
            if weights.diagonals != Diagonals::Never {
                // A cell that accepts a diagonal offer often gets a better one later, and is queued
                // again. Drop the stale entries, whose cells no longer have this key.
                retain_unpredictable(&mut batch, |index| entry(costs, index).0 == present);
            }
            batch.iter().for_each(|&cell| self.runs.include(cell));
            let accepted = make_offers(weights, &batch, costs, &mut scratch);
            entries.clear();
            entries.extend(accepted.iter().map(|&index| entry(costs, index)));
            queue.extend(&entries);
        }
    }
}

/// Makes the offers from each cell in `batch`. Updates `costs`, and returns the cells that accepted,
/// which it lists in `scratch`.
#[inline(never)]
fn make_offers<'a, C: Cost>(
    weights: &Weights,
    batch: &[u32],
    costs: &mut [C],
    scratch: &'a mut Vec<u32>,
) -> &'a [u32] {
    scratch.resize(scratch.len().max(8 * batch.len()), 0);
    let (size, cells, mut count) = (weights.grid.size(), weights.grid.as_slice(), 0);
    let (accepted, cols) = (&mut scratch[..], size.cols);
    for index in batch.iter().map(|&index| index as usize) {
        let at = weights.position(index);
        let straight = costs[index] + C::of(step_cost(0, cells[index]));
        let diagonal = costs[index] + C::of(step_cost(1, cells[index]));
        // Every neighbour is written down, and the next overwrites it unless it has accepted.
        let list = accepted[count..].first_chunk_mut::<8>();
        let (list, mut len) = (list.expect("there is room"), 0);
        let mut offer = |cell: &mut C, to: usize, cost: C| {
            list[len % 8] = to as u32;
            len += usize::from(cell.accept(cost));
        };
        if size.is_interior(at) {
            let [above, row, below] = window(costs, index, cols);
            let (up, down, left, right) = (above[1], below[1], row[0], row[2]);
            offer(&mut above[1], index - cols, straight);
            offer(&mut row[0], index - 1, straight);
            offer(&mut row[2], index + 1, straight);
            offer(&mut below[1], index + cols, straight);
            if weights.diagonals != Diagonals::Never {
                let between = |a, b| diagonal_offer(weights.diagonals, diagonal, a, b);
                offer(&mut above[0], index - cols - 1, between(up, left));
                offer(&mut above[2], index - cols + 1, between(up, right));
                offer(&mut below[0], index + cols - 1, between(down, left));
                offer(&mut below[2], index + cols + 1, between(down, right));
            }
        } else {
            // A step between two open cells is legal in both directions or in neither.
            for Step { way, to, .. } in weights.steps(at) {
                let cost = if way.is_diagonal() {
                    diagonal
                } else {
                    straight
                };
                offer(&mut costs[weights.index(to)], weights.index(to), cost);
            }
        }
        count += len;
    }
    &accepted[..count]
}

/// The three rows of three cells around the one at `index`, which must not be on an edge.
#[inline(always)]
fn window<'a, C>(cells: &'a mut [C], index: usize, cols: usize) -> [&'a mut [C; 3]; 3] {
    let (above, rest) = cells[index - cols - 1..].split_at_mut(cols);
    let (row, below) = rest.split_at_mut(cols);
    let three = |row: &'a mut [C]| row.first_chunk_mut().expect("it is not on an edge");
    [three(above), three(row), three(below)]
}

/// The `offer` for a diagonal step between cells with the costs `a` and `b`, or infinity if walls
/// forbid that step. A wall has the lowest cost of all, so this needs no branch on the cells.
#[inline(always)]
fn diagonal_offer<C: Cost>(diagonals: Diagonals, offer: C, a: C, b: C) -> C {
    let (lower, higher) = (if a < b { a } else { b }, if a > b { a } else { b });
    let may_cut = diagonals == Diagonals::CuttingCorners;
    let is_blocked = (if may_cut { higher } else { lower }) == C::of(f64::NEG_INFINITY);
    if is_blocked {
        C::of(f64::INFINITY)
    } else {
        offer
    }
}

/// Like `Vec::retain`, but with no branch on `is_wanted` to mispredict.
#[inline(always)]
fn retain_unpredictable(items: &mut Vec<u32>, is_wanted: impl Fn(u32) -> bool) {
    let (slice, mut count) = (&mut items[..], 0);
    for index in 0..slice.len() {
        let item = slice[index];
        slice[count] = item;
        count += usize::from(is_wanted(item));
    }
    items.truncate(count);
}
