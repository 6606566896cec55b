//! Convolves a grid with a kernel of weights.
//!
//! The plain algorithm visits every weight for every cell, and checks whether the cell under it is
//! beyond the edge. Here a band of rows is first copied with a margin of what lies around it. Each
//! weight then reads at a fixed distance from its cell, and those that are zero can be dropped.
//!
//! The sums of a block of adjacent cells stay in vector registers while all the weights go by, so a
//! weight costs one load for each vector. Every sum adds its terms in the kernel's reading order,
//! and rounds each product, so the result is the same with any instruction set.

use alloc::vec::Vec;

use super::edges::{Boundary, Source};
use crate::fast::{Threads, widest_vectors};
use crate::geometry::{Coordinates, Size};
use crate::grid::Grid;

/// The error returned by [`convolve`](super::convolve()).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConvolveError {
    /// The kernel has no middle cell.
    #[error("a kernel needs an odd number of rows and of columns, found {size}")]
    #[non_exhaustive]
    EvenKernel {
        /// The size of the kernel.
        size: Size,
    },
    /// A sum of integers does not fit in their type.
    #[error("the sum at {at} does not fit in the type of the cells; convert them to a wider one")]
    #[non_exhaustive]
    Overflow {
        /// The first such cell, in reading order.
        at: Coordinates,
    },
}

/// A primitive integer or float.
pub(super) trait Number: Copy + Default + PartialEq + Send + Sync {
    /// For an integer, half the number of its values. No sum of a smaller magnitude overflows.
    const HALF_RANGE: Option<f64>;
    /// Returns `self + a * b`. Integers wrap, so only the final sum has to fit.
    fn add_product(self, a: Self, b: Self) -> Self;
    fn to_f64(self) -> f64;
}

macro_rules! numbers {
    ($($number:ty)*: $half_range:expr, |$sum:ident, $a:ident, $b:ident| $result:expr) => {$(
        impl Number for $number {
            const HALF_RANGE: Option<f64> = $half_range;
            #[inline(always)]
            fn add_product(self, $a: Self, $b: Self) -> Self {
                let $sum = self;
                $result
            }
            #[inline(always)]
            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}

numbers!(f32 f64: None, |sum, a, b| sum + a * b);
numbers!(
    u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize:
    Some((1_u128 << (Self::BITS - 1)) as f64),
    |sum, a, b| sum.wrapping_add(a.wrapping_mul(b))
);

/// The number of cells whose sums are kept in registers.
const BLOCK: usize = 32;
/// The fewest rows in a band, so that copying its margin adds little work.
const BAND_ROWS: usize = 64;
const PRODUCTS_PER_NANOSECOND: u64 = 16;

pub(super) fn convolve<T: Number>(
    grid: &Grid<T>,
    edges: [Boundary<T>; 2],
    kernel: &Grid<T>,
) -> Result<Grid<T>, ConvolveError> {
    let size = kernel.size();
    if size.rows.is_multiple_of(2) || size.cols.is_multiple_of(2) {
        return Err(ConvolveError::EvenKernel { size });
    }
    let sums = wrapping_sums(grid, edges, kernel);
    let Some(half_range) = T::HALF_RANGE else {
        return Ok(sums);
    };

    // Most often the largest cell shows that no sum comes near the limit.
    let magnitude = |number: T| number.to_f64().abs();
    let mut largest = grid.iter().copied().map(magnitude).fold(0.0, f64::max);
    if let [Boundary::Fill(fill), _] | [_, Boundary::Fill(fill)] = edges {
        largest = largest.max(magnitude(fill));
    }
    if largest * kernel.iter().copied().map(magnitude).sum::<f64>() < half_range * 0.99 {
        return Ok(sums);
    }

    // Otherwise the sums are estimated in floating point. One that has wrapped is a whole range from
    // its estimate. An estimate says nothing if its terms are so large that its own error nears that.
    let [estimates, terms] = [T::to_f64 as fn(T) -> f64, magnitude].map(|convert| {
        let [grid, kernel] = [grid, kernel].map(|grid| grid.map(|&number| convert(number)));
        wrapping_sums(&grid, edges.map(|edge| edge.map(convert)), &kernel)
    });
    let error = (size.area() + 2) as f64 * f64::EPSILON;
    let may_have_wrapped = |&at: &Coordinates| {
        (estimates[at] - sums[at].to_f64()).abs() > half_range || terms[at] * error > half_range
    };
    match grid.positions().find(may_have_wrapped) {
        Some(at) => Err(ConvolveError::Overflow { at }),
        None => Ok(sums),
    }
}

fn wrapping_sums<T: Number>(grid: &Grid<T>, edges: [Boundary<T>; 2], kernel: &Grid<T>) -> Grid<T> {
    let (mut sums, size, span) = (grid.clone(), grid.size(), kernel.size());
    if size.is_empty() {
        return sums;
    }
    // The kernel is turned half way round, which makes this a convolution and not a correlation.
    let stride = size.cols + span.cols - 1;
    let distance = |at: Coordinates| {
        (span.rows - 1 - at.row as usize) * stride + (span.cols - 1 - at.col as usize)
    };
    let weights = kernel
        .cells()
        .filter(|&(_, &weight)| weight != T::default());
    let weights = Vec::from_iter(weights.map(|(at, &weight)| (distance(at), weight)));

    let products = size.area() as u64 * weights.len() as u64;
    let band_len = BAND_ROWS.max(span.rows).saturating_mul(size.cols);
    let threads = Threads::for_job(products / PRODUCTS_PER_NANOSECOND);
    threads.for_each_chunk(sums.as_mut_slice(), band_len, |first, band| {
        let top = (first / size.cols) as isize - (span.rows / 2) as isize;
        let rows = top..top + (band.len() / size.cols + span.rows - 1) as isize;
        // The spare cells at the end let the last block be read whole.
        let mut padded = Vec::with_capacity(rows.len() * stride + BLOCK);
        rows.for_each(|row| push_padded_row(&mut padded, grid, edges, row, span.cols / 2));
        padded.extend([T::default(); BLOCK]);
        for (row, sums) in band.chunks_exact_mut(size.cols).enumerate() {
            add_up_row(&padded[row * stride..], &weights, sums);
        }
    });
    sums
}

/// Appends row `row` of the grid, which may be beyond its ends, with `margin` cells on each side.
fn push_padded_row<T: Copy>(
    padded: &mut Vec<T>,
    grid: &Grid<T>,
    [ends, sides]: [Boundary<T>; 2],
    row: isize,
    margin: usize,
) {
    let Size { rows, cols } = grid.size();
    let cells = match ends.source(row, rows) {
        Source::Line(row) => &grid.as_slice()[row * cols..][..cols],
        Source::Fill(value) => return padded.resize(padded.len() + cols + 2 * margin, value),
    };
    let beyond = |col| match sides.source(col, cols) {
        Source::Line(col) => cells[col],
        Source::Fill(value) => value,
    };
    padded.extend((-(margin as isize)..0).map(beyond));
    padded.extend_from_slice(cells);
    padded.extend((cols as isize..(cols + margin) as isize).map(beyond));
}

widest_vectors! {
    /// Writes the `sums` of a row, whose first cell's window starts at the start of `padded`. Each of
    /// the `weights` comes with the distance from the start of a window to the cell under it.
    fn add_up_row<T: Number>(padded: &[T], weights: &[(usize, T)], sums: &mut [T]) {
        for (number, sums) in sums.chunks_mut(BLOCK).enumerate() {
            let (padded, mut block) = (&padded[number * BLOCK..], [T::default(); BLOCK]);
            for &(distance, weight) in weights {
                for (sum, &cell) in block.iter_mut().zip(&padded[distance..distance + BLOCK]) {
                    *sum = sum.add_product(weight, cell);
                }
            }
            // Slicing a copy leaves the compiler free to keep the block itself in registers.
            let finished = block;
            sums.copy_from_slice(&finished[..sums.len()]);
        }
    }
}
