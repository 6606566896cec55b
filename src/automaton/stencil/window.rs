//! A copy of one strip and its surroundings, which moves down a band of the grid.
//!
//! The copy is in one of the layouts that [`batch`](super::batch) describes. A window that moves on
//! to the next strip takes the row above it from its own copy, so the strip that it has left may
//! already hold the next generation.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::aligned::Aligned;
use super::batch::{Around, Batch, Place};
use crate::automaton::edges::{Boundary, Source};
use crate::automaton::random::Time;
use crate::geometry::Size;
use crate::grid::Grid;

/// The cells of a strip take about this much memory, so that it stays in the fastest cache. Very short
/// rows take more, because each is padded to a whole vector.
const STRIP_BYTES: usize = 12 << 10;
/// A strip has at least this many rows, so that copying the two beside it adds little work.
pub(super) const FEWEST_ROWS: usize = 8;
/// Longer rows gain less from a flat strip than its three copies cost.
const FLAT_ROW_BYTES: usize = 200;

const VECTOR_BYTES: usize = 32;

/// How a grid is cut into strips.
#[derive(Clone, Copy)]
pub(super) struct Strips {
    /// The number of rows in a whole strip.
    pub(super) height: usize,
    pub(super) is_flat: bool,
}

impl Strips {
    /// Padded strips, which suit any rule.
    pub(super) fn padded<T>(Size { rows, cols }: Size) -> Self {
        let height = STRIP_BYTES / size_of::<T>().max(1) / (cols + 2);
        Self {
            height: height.max(FEWEST_ROWS).min(rows),
            is_flat: false,
        }
    }

    /// The fastest strips for a rule that draws no random numbers.
    pub(super) fn fastest<T>(size: Size) -> Self {
        let bytes = size_of::<T>().max(1);
        if size.cols > Place::FLAT_COLS.min(FLAT_ROW_BYTES / bytes) {
            return Self::padded::<T>(size);
        }
        let cells = Place::FLAT_CELLS.min(STRIP_BYTES / 3 / bytes);
        Self {
            height: (cells / size.cols).min(size.rows),
            is_flat: true,
        }
    }

    /// Scratch space for the optimisation barrier that [`kernel`](super::kernel) describes.
    #[inline]
    pub(super) fn barrier(self, cols: usize) -> Vec<u8> {
        let rows = if self.is_flat { self.height } else { 1 };
        vec![0; rows * cols]
    }

    /// The rows of each strip in a band of these `rows`.
    #[inline]
    pub(super) fn of(self, rows: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let end = rows.end;
        rows.step_by(self.height)
            .map(move |first| first..end.min(first + self.height))
    }
}

pub(super) struct Window<T> {
    cols: usize,
    /// The distance in `strip` from a left neighbour to its cell. It is 1 unless the strip is flat.
    gap: usize,
    /// The distance in `strip` from one row to the next. It is even if the rows are padded.
    stride: usize,
    ends: Boundary<T>,
    sides: Boundary<T>,
    /// The row above the band, and then the row below it.
    halo: Vec<T>,
    strip: Aligned<T>,
    band: Range<usize>,
    /// The rows of the strip that the window is at.
    rows: Range<usize>,
}

impl<T: Copy> Window<T> {
    /// Makes a window for a grid that is not empty. `ends` lies above and below it.
    pub(super) fn new(grid: &Grid<T>, [ends, sides]: [Boundary<T>; 2], strips: Strips) -> Self {
        let (cols, any) = (grid.size().cols, grid.as_slice()[0]);
        let whole_vectors =
            |len: usize| len.next_multiple_of(VECTOR_BYTES.div_ceil(size_of::<T>().max(1)));
        // Each padded row, and each copy of a flat strip, starts a vector.
        let (stride, gap, strip) = if strips.is_flat {
            let gap = whole_vectors((strips.height + 2) * cols);
            (cols, gap, Aligned::new(any, 3 * gap, cols))
        } else {
            let stride = whole_vectors(cols + 2).next_multiple_of(2);
            (
                stride,
                1,
                Aligned::new(any, (strips.height + 2) * stride, 1),
            )
        };
        Self {
            cols,
            gap,
            stride,
            ends,
            sides,
            halo: vec![any; 2 * cols],
            strip,
            band: 0..0,
            rows: 0..0,
        }
    }

    /// Prepares to move down these rows of `grid`, by copying the rows on either side of them.
    pub(super) fn start(&mut self, grid: &Grid<T>, band: Range<usize>) {
        let (cols, outside) = (self.cols, [band.start as isize - 1, band.end as isize]);
        for (index, row) in outside.into_iter().enumerate() {
            let copy = &mut self.halo[index * cols..][..cols];
            match self.ends.source(row, grid.size().rows) {
                Source::Line(row) => copy.copy_from_slice(&grid.as_slice()[row * cols..][..cols]),
                Source::Fill(value) => copy.fill(value),
            }
        }
        (self.band, self.rows) = (band, 0..0);
    }

    /// Moves to these `rows` of the grid, and returns them as a batch. `band` holds the cells of the
    /// band that they are in.
    pub(super) fn move_to(&mut self, band: &[T], rows: Range<usize>, time: Time) -> Batch<'_, T> {
        let (cols, stride, strip) = (self.cols, self.stride, &mut *self.strip);
        let (before, rest) = band.split_at((rows.start - self.band.start) * cols);
        let (inside, after) = rest.split_at(rows.len() * cols);
        let below = after.get(..cols).unwrap_or(&self.halo[cols..]);

        // Row 0 of the copy is the one above the strip. Its cells start at index `first`.
        let first = self.gap;
        if before.is_empty() {
            strip[first..][..cols].copy_from_slice(&self.halo[..cols]);
        } else if self.rows.end == rows.start {
            let kept = first + self.rows.len() * stride;
            strip.copy_within(kept..kept + cols, first);
        } else {
            strip[first..][..cols].copy_from_slice(&before[before.len() - cols..]);
        }
        let bottom = (rows.len() + 1) * stride;
        strip[first + bottom..][..cols].copy_from_slice(below);
        if self.gap > 1 {
            flatten(inside, cols, self.sides, strip);
        } else {
            for (number, row) in (1..).zip(inside.chunks_exact(cols)) {
                let padded = &mut strip[number * stride..][..cols + 2];
                padded[1..=cols].copy_from_slice(row);
                [padded[0], padded[cols + 1]] = self.sides.beyond(row[0], row[cols - 1]);
            }
            self.sides.pad(&mut strip[..cols + 2]);
            self.sides.pad(&mut strip[bottom..][..cols + 2]);
        }
        self.rows = rows;
        self.batch(time)
    }

    /// All the cells of the strip that the window is at.
    #[inline]
    pub(super) fn batch(&self, time: Time) -> Batch<'_, T> {
        let cells = Around::new(&self.strip, self.stride, self.gap);
        Batch::new(cells, self.rows.clone(), self.cols, time)
    }

    /// Has `write` replace the cells of a padded strip that holds the whole grid, and then renews
    /// the padding. `write` gets the strip from its first cell on.
    pub(super) fn rewrite(&mut self, write: impl FnOnce(&mut [T])) {
        let (rows, stride, strip) = (self.rows.len(), self.stride, &mut *self.strip);
        write(&mut strip[stride + 1..]);
        if !matches!(self.sides, Boundary::Fill(_)) {
            for row in 1..=rows {
                self.sides.pad(&mut strip[row * stride..][..self.cols + 2]);
            }
        }
        for outside in [0, rows + 1] {
            if let Source::Line(row) = self.ends.source(outside as isize - 1, rows) {
                strip.copy_within((row + 1) * stride..(row + 2) * stride, outside * stride);
            }
        }
    }
}

/// Fills in a flat `strip` whose middle copy already holds the rows above and below `inside`.
#[inline]
fn flatten<T: Copy>(inside: &[T], cols: usize, sides: Boundary<T>, strip: &mut [T]) {
    let (left, rest) = strip.split_at_mut(strip.len() / 3);
    let (middle, right) = rest.split_at_mut(left.len());
    let len = inside.len() + 2 * cols;
    let (left, middle, right) = (&mut left[..len], &mut middle[..len], &mut right[..len]);
    middle[cols..len - cols].copy_from_slice(inside);
    left[1..].copy_from_slice(&middle[..len - 1]);
    right[..len - 1].copy_from_slice(&middle[1..]);
    for first in (0..len).step_by(cols) {
        let last = first + cols - 1;
        [left[first], right[last]] = sides.beyond(middle[first], middle[last]);
    }
}
