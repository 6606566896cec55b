//! Runs several generations in one pass down the grid, in place. This is known as temporal
//! blocking.
//!
//! The plain algorithm reads and writes the whole grid once for every generation, so on a large
//! grid it spends its time waiting for memory. But a row depends on only three rows of the
//! generation before it. So work on one generation can start as soon as the first few rows of the
//! previous one are known, and can follow a short way behind it down the grid.
//!
//! Each *stage* of this pipeline is a ring buffer with the latest three rows of one generation, and
//! all the stages together fit in the cache. Stage 0 is filled from the grid, each later stage is
//! computed from the one before it, and the final generation is written back to the grid. Here is
//! one iteration of a pass of two generations, where `#` is a finished row and `*` is the next one:
//!
//! ```text
//! row                          0  1  2  3  4  5  6  7  8
//! stage 0, generation n                    #  #  #  *      row 7 is copied from the grid
//! stage 1, generation n + 1          #  #  #  *            row 5 is computed from rows 4 to 6
//! grid,    generation n + 2    #  #  #  *                  row 3 is computed from rows 2 to 4
//! ```
//!
//! Writing to the grid is safe because it lags behind reading: the old row 3 was copied into stage
//! 0 four iterations earlier.
//!
//! Each thread runs its own pipeline over a *band* of consecutive rows. A cell's influence spreads
//! by one row in each generation, so a pass of `depth` generations also needs `depth` rows above
//! the band and `depth` rows below it. These rows are the band's *halo*. Other threads will
//! overwrite them, so they are copied before the pass starts. The pipeline advances its copy along
//! with the band, needing one row fewer on each side in each generation, until only the band is
//! left. Where the grid wraps, the halo simply comes from the opposite end.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::aligned::Aligned;
use super::batch::{Around, Batch};
use super::kernel::{self, Kernel};
use crate::automaton::edges::{Boundary, Source};
use crate::automaton::random::Time;
use crate::automaton::run::{Cell, Run};
use crate::geometry::Size;

/// The most generations in one pass.
const MAX_STAGES: usize = 8;
/// The stages of a pipeline take at most about this much memory, so that they fit in the cache.
const CACHE_BYTES: usize = 1 << 19;
/// A band has at least this many rows for each stage, so that its halo adds little work.
const ROWS_PER_STAGE: usize = 16;
/// Each row costs a call, which only a row of at least this many bytes repays.
const ROW_BYTES: usize = 1 << 10;

/// Whether the grid has long rows, and is too large for the cache.
pub(super) fn is_worthwhile<T>(run: &Run<'_, T>) -> bool {
    run.grid.size().cols * size_of::<T>() >= ROW_BYTES
        && size_of_val(run.grid.as_slice()) > CACHE_BYTES
}

/// Splits the generations into passes and the rows into bands, and advances the grid in place.
pub(super) fn advance<T: Cell>(mut run: Run<'_, T>, kernel: &Kernel<'_, T>) {
    let (Size { rows, cols }, threads) = (run.grid.size(), run.threads);
    let band_rows = rows.div_ceil(threads.count()).max(ROWS_PER_STAGE).min(rows);
    let stages_in_cache = CACHE_BYTES / 3 / (cols * size_of::<T>());
    let stages = stages_in_cache.min(band_rows / ROWS_PER_STAGE);
    threads.in_pool(|_| {
        while run.generations > 0 {
            let depth = run.generations.min(stages.clamp(1, MAX_STAGES) as u64);
            let passes = Vec::from_iter((0..rows).step_by(band_rows).map(|first| {
                let band = first as isize..rows.min(first + band_rows) as isize;
                Pass::new(&run, band, depth as isize)
            }));
            threads.for_each_chunk(run.grid.as_mut_slice(), band_rows * cols, |first, cells| {
                passes[first / cols / band_rows].run(cells, kernel);
            });
            (run.time, run.generations) = (run.time.after(depth), run.generations - depth);
        }
    });
}

/// One thread's work in one pass: to advance a band by `depth` generations.
struct Pass<T> {
    size: Size,
    boundaries: [Boundary<T>; 2],
    time: Time,
    depth: isize,
    /// Row numbers in a pass are not reduced at a wrapping edge, so the row above row 0 is row -1.
    band: Range<isize>,
    /// The rows above the band and then those below it, as they were before the pass.
    halo: Vec<T>,
}

impl<T: Copy> Pass<T> {
    fn new(run: &Run<'_, T>, band: Range<isize>, depth: isize) -> Self {
        let mut pass = Self {
            size: run.grid.size(),
            boundaries: run.boundaries,
            time: run.time,
            depth,
            band,
            halo: Vec::new(),
        };
        let (rows, Size { cols, .. }) = (pass.rows_of(0), pass.size);
        for row in (rows.start..pass.band.start).chain(pass.band.end..rows.end) {
            let first = row.rem_euclid(pass.size.rows as isize) as usize * cols;
            pass.halo.extend(&run.grid.as_slice()[first..][..cols]);
        }
        pass
    }

    /// The rows that a stage must receive: the band, and a row on each side of it for each
    /// generation that is still to come. They stop at the edge of the grid unless it wraps.
    fn rows_of(&self, stage: isize) -> Range<isize> {
        let margin = self.depth - stage;
        let (first, end) = (self.band.start - margin, self.band.end + margin);
        match self.boundaries[0] {
            Boundary::Wrap => first..end,
            _ => first.max(0)..end.min(self.size.rows as isize),
        }
    }

    /// Moves the pipeline down the `cells` of the band, one row in each iteration.
    fn run(&self, cells: &mut [T], kernel: &Kernel<'_, T>) {
        let (Size { rows, cols }, [ends, sides]) = (self.size, self.boundaries);
        let padded_row = |value| Aligned::new(value, cols + 2, 1);
        let mut stages = Vec::from_iter((0..self.depth).map(|_| [cells[0]; 3].map(padded_row)));
        let fill = match ends {
            Boundary::Fill(value) => vec![value; cols + 2],
            _ => Vec::new(),
        };
        let (mut halo, barrier) = (self.halo.chunks_exact(cols), &mut Aligned::new(0, cols, 0));
        let slot = |row: isize| row.rem_euclid(3) as usize;
        let in_band = |row: isize| (row - self.band.start) as usize * cols..;

        // `newest` is the row that stage 0 receives in this iteration. Each later stage is two rows
        // behind the one before it, although one would be enough, and the later stages go first.
        // That way no row is read straight after it was written, which would stall the processor.
        for newest in self.rows_of(0).start..self.band.end + 2 * self.depth {
            for stage in (1..=self.depth).rev() {
                let row = newest - 2 * stage;
                if !self.rows_of(stage).contains(&row) {
                    continue;
                }
                let (earlier, later) = stages.split_at_mut(stage as usize);
                let input = &earlier[stage as usize - 1];
                // Where the grid wraps, the halo has supplied the rows beyond its ends.
                let line = |row| match ends {
                    Boundary::Wrap => &*input[slot(row)],
                    _ => match ends.source(row, rows) {
                        Source::Line(row) => &input[slot(row as isize)],
                        Source::Fill(_) => &fill[..],
                    },
                };
                let around = Around {
                    lines: [line(row - 1), line(row), line(row + 1)],
                    gap: 1,
                    stride: 0,
                };
                let in_grid = row.rem_euclid(rows as isize) as usize;
                let time = self.time.after(stage as u64 - 1);
                let batch = Batch::new(around, in_grid..in_grid + 1, cols, time);
                if let Some(output) = later.first_mut() {
                    kernel::run(kernel, batch, barrier, &mut output[slot(row)][1..]);
                    sides.pad(&mut output[slot(row)]);
                } else {
                    kernel::run(kernel, batch, barrier, &mut cells[in_band(row)]);
                }
            }
            // Feed stage 0 from the band or the halo, whose rows are stored in the order of use.
            // Once both have run out, the remaining iterations only drain the later stages.
            let own = self.band.contains(&newest).then(|| &cells[in_band(newest)]);
            if let Some(row) = own.or_else(|| halo.next()) {
                stages[0][slot(newest)][1..=cols].copy_from_slice(&row[..cols]);
                sides.pad(&mut stages[0][slot(newest)]);
            }
        }
    }
}

/// Only a large grid takes the pipeline, so this compares it on small ones with a sweep for each
/// generation, which the suite compares with an oracle.
#[test]
fn any_size_and_depth_give_the_same_as_sweeps() {
    use crate::automaton::{Automaton, CellRng, Edges, Neighbourhood};
    use crate::grid::Grid;

    let rule = |cell: Neighbourhood<u32>, rng: &mut CellRng| {
        let first = rng.below(99) + cell.position().row as u32;
        let mix = |sum: u32, cell| sum.wrapping_mul(31) ^ cell;
        cell.cells().into_iter().fold(first, mix)
    };
    let kernel = kernel::kernel::<1, _, (), _>(|cell, _, rng: &mut CellRng| rule(cell, rng));
    let filled = [Edges::Fill, Edges::WrapHorizontal, Edges::WrapVertical].map(|edges| edges(7));
    for edges in filled.into_iter().chain([Edges::Wrap, Edges::Repeat]) {
        for (rows, cols) in [(1, 1), (2, 21), (3, 2), (33, 5), (131, 3)] {
            for generations in [1, 7, 8, 9, 17] {
                let size = Size::new(rows, cols);
                let mut grid = Grid::from_fn(size, |at| (at.row * 99 + at.col) as u32);
                let mut expected = Automaton::new(grid.clone(), edges);
                (0..generations).for_each(|_| expected.advance_random(1, rule));
                let run = Run {
                    grid: &mut grid,
                    boundaries: edges.boundaries(),
                    time: Time::default(),
                    generations,
                    threads: crate::fast::Threads::for_job(u64::MAX),
                };
                advance(run, &kernel);
                assert_eq!(grid, expected.into_grid(), "{edges:?} {generations}");
            }
        }
    }
}
