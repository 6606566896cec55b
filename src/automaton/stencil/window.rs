//! Copies of the rows around a row or a strip, which move down a band of the grid.
//!
//! The copies are in the layouts that [`batch`](super::batch) describes. A window keeps the rows
//! that its next position shares with its last. That saves copying, and also means that the rows
//! which it has been at may be overwritten with their next generation.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::batch::{Around, Place};
use crate::automaton::edges::{Boundary, Source};
use crate::geometry::Size;
use crate::grid::Grid;

/// The most memory that the cells of a strip take, so that its copies stay in the fastest cache.
const STRIP_BYTES: usize = 1 << 12;
/// Larger cells, and longer rows, gain less from a strip than its copies cost.
const STRIP_CELL_BYTES: usize = 8;
const STRIP_ROW_BYTES: usize = 512;

/// The number of rows that a rule without random numbers should be given at once.
pub(super) fn strip_rows<T>(Size { rows, cols }: Size) -> usize {
    let bytes = size_of::<T>().max(1);
    if bytes > STRIP_CELL_BYTES || cols > Place::STRIP_COLS.min(STRIP_ROW_BYTES / bytes) {
        return 1;
    }
    (Place::STRIP_CELLS.min(STRIP_BYTES / bytes) / cols).min(rows)
}

pub(super) struct Window<T> {
    cols: usize,
    /// The number of rows in a whole strip, or 1 for padded rows.
    pub(super) height: usize,
    ends: Boundary<T>,
    sides: Boundary<T>,
    /// The row above the band and then the row below it.
    halo: Vec<T>,
    /// Three equal parts: a ring of padded rows, or the three copies of a strip.
    copies: Vec<T>,
    /// The rows of the band that the window was last at.
    last: Option<Range<usize>>,
}

impl<T: Copy> Window<T> {
    /// Makes a window for a grid that is not empty. `ends` lies above and below it.
    pub(super) fn new(grid: &Grid<T>, [ends, sides]: [Boundary<T>; 2], height: usize) -> Self {
        let (cols, any) = (grid.size().cols, grid.as_slice()[0]);
        // A padded row has a spare cell, so that every second cell can be read as one of a pair.
        let part = match height {
            1 => cols + 3,
            _ => (height + 2) * cols,
        };
        Self {
            cols,
            height,
            ends,
            sides,
            halo: vec![any; 2 * cols],
            copies: vec![any; 3 * part],
            last: None,
        }
    }

    /// Prepares to move down these rows of `grid`, by copying the rows on either side of them.
    pub(super) fn start(&mut self, grid: &Grid<T>, band: Range<usize>) {
        let outside = [band.start as isize - 1, band.end as isize];
        for (copy, row) in self.halo.chunks_exact_mut(self.cols).zip(outside) {
            match self.ends.source(row, grid.size().rows) {
                Source::Line(row) => {
                    copy.copy_from_slice(&grid.as_slice()[row * self.cols..][..self.cols]);
                }
                Source::Fill(value) => copy.fill(value),
            }
        }
        self.last = None;
    }

    /// Moves to some `rows` of the band, which count from its start. `band` holds all its cells.
    #[inline]
    pub(super) fn move_to(&mut self, band: &[T], rows: Range<usize>) -> Around<'_, T> {
        let (cols, last) = (self.cols, self.last.replace(rows.clone()));
        // The rows are numbered here from the one above the band.
        let line = |number: usize| match number {
            0 => &self.halo[..cols],
            _ if number * cols > band.len() => &self.halo[cols..],
            _ => &band[(number - 1) * cols..][..cols],
        };
        let part = self.copies.len() / 3;
        if self.height == 1 {
            let slot = |number: usize| number % 3 * part..number % 3 * part + part;
            let kept_until = match last {
                Some(last) if last.start <= rows.start => last.start + 3,
                _ => 0,
            };
            for number in kept_until.max(rows.start)..rows.start + 3 {
                let padded = &mut self.copies[slot(number)][..cols + 2];
                let row = line(number);
                padded[1..=cols].copy_from_slice(row);
                [padded[0], padded[cols + 1]] = self.sides.beyond(row[0], row[cols - 1]);
            }
            let padded = |number| &self.copies[slot(rows.start + number)];
            return Around::padded([padded(0), padded(1), padded(2)]);
        }

        let (left, rest) = self.copies.split_at_mut(part);
        let (middle, right) = rest.split_at_mut(part);
        let len = (rows.len() + 2) * cols;
        match last.filter(|last| last.end == rows.start) {
            Some(last) => middle.copy_within(last.len() * cols..(last.len() + 1) * cols, 0),
            None => middle[..cols].copy_from_slice(line(rows.start)),
        }
        middle[cols..len - cols].copy_from_slice(&band[rows.start * cols..rows.end * cols]);
        middle[len - cols..len].copy_from_slice(line(rows.end + 1));
        left[1..len].copy_from_slice(&middle[..len - 1]);
        right[..len - 1].copy_from_slice(&middle[1..len]);
        for first in (0..len).step_by(cols) {
            let last = first + cols - 1;
            [left[first], right[last]] = self.sides.beyond(middle[first], middle[last]);
        }
        let copies = &self.copies;
        Around {
            lines: [copies, &copies[cols..], &copies[2 * cols..]],
            gap: part,
        }
    }
}
