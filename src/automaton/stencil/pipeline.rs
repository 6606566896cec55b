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
use core::array;
use core::ops::Range;

use super::aligned::Aligned;
use super::batch::{Around, Batch};
use super::kernel::{self, Kernel};
use crate::automaton::edges::{Boundary, Edges};
use crate::automaton::random::Time;
use crate::automaton::run::Run;
use crate::geometry::Size;
use crate::grid::Grid;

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

/// Advances the grid of `run` in place.
pub(super) fn advance<T: Copy + Send + Sync>(run: Run<'_, T>, kernel: &Kernel<'_, T>) {
    let threads = run.threads;
    let run_band = |_, band: &mut [Pass<'_, T>]| band[0].run(kernel);
    threads.in_pool(|_| for_each_pass(run, |bands| threads.for_each_chunk(bands, 1, run_band)));
}

/// Splits the generations into passes and the rows into bands. For each pass it copies the halos,
/// and then calls `run_bands` with one [`Pass`] for each band.
fn for_each_pass<T: Copy>(
    Run {
        grid,
        edges,
        time,
        generations,
        threads,
    }: Run<'_, T>,
    mut run_bands: impl FnMut(&mut [Pass<'_, T>]),
) {
    let size = grid.size();
    let band_rows = size.rows.div_ceil(threads.count()).max(ROWS_PER_STAGE);
    let row_bytes = size.cols.saturating_mul(size_of::<T>()).max(1);
    let stages = (band_rows / ROWS_PER_STAGE)
        .min(CACHE_BYTES / 3 / row_bytes)
        .clamp(1, MAX_STAGES);
    let stages = generations.min(stages as u64) as usize;
    let bands = (0..size.rows)
        .step_by(band_rows)
        .map(|first| first..size.rows.min(first + band_rows));
    let mut pipelines = Vec::from_iter(bands.map(|band| Pipeline::new(grid, edges, band, stages)));
    for done in (0..generations).step_by(stages) {
        let time = time.after(done);
        // The last pass may have fewer generations than there are stages.
        let depth = (generations - done).min(stages as u64) as usize;
        pipelines
            .iter_mut()
            .for_each(|pipeline| pipeline.copy_halo(grid, depth));
        let bands = grid
            .as_mut_slice()
            .chunks_mut(band_rows.saturating_mul(size.cols));
        let passes = pipelines.iter_mut().zip(bands);
        run_bands(&mut Vec::from_iter(passes.map(|(pipeline, cells)| Pass {
            pipeline,
            cells,
            time,
            depth,
        })));
    }
}

/// One thread's work in one pass: to advance the `cells` of a band by `depth` generations.
struct Pass<'a, T> {
    pipeline: &'a mut Pipeline<T>,
    cells: &'a mut [T],
    time: Time,
    depth: usize,
}

/// The buffers of one band, which are reused from pass to pass.
struct Pipeline<T> {
    size: Size,
    edges: Edges<T>,
    /// The rows of the band. Row numbers in this file are not reduced at a wrapping edge, so the
    /// row above row 0 is row -1.
    band: Range<isize>,
    /// The rows above the band and then those below it, as they were before the pass.
    halo: Vec<T>,
    /// `stages[k]` holds rows that are `k` generations later than the start of the pass.
    stages: Vec<Stage<T>>,
    /// If a fixed value lies above and below the grid, a padded row of that value. Otherwise empty.
    fill: Vec<T>,
    /// Scratch space for the optimisation barrier that [`kernel`] describes.
    barrier: Aligned<u8>,
}

impl<T: Copy> Pipeline<T> {
    fn new(grid: &Grid<T>, edges: Edges<T>, band: Range<usize>, stages: usize) -> Self {
        let size = grid.size();
        let padded_row = |_| Aligned::new(grid.as_slice()[0], size.cols + 2, 1);
        Self {
            size,
            edges,
            band: band.start as isize..band.end as isize,
            halo: Vec::new(),
            stages: (0..stages).map(|_| Stage([0; 3].map(padded_row))).collect(),
            fill: match edges.vertical() {
                Boundary::Fill(value) => vec![value; size.cols + 2],
                _ => Vec::new(),
            },
            barrier: Aligned::new(0, size.cols, 0),
        }
    }

    /// The rows that must be known while the pass still has `generations` to go: the band, and that
    /// many rows on each side of it. They stop at the edge of the grid unless it wraps.
    #[inline]
    fn rows_needed(&self, generations: usize) -> Range<isize> {
        let first = self.band.start - generations as isize;
        let end = self.band.end + generations as isize;
        match self.edges.vertical() {
            Boundary::Wrap => first..end,
            _ => first.max(0)..end.min(self.size.rows as isize),
        }
    }

    /// Copies the rows outside the band that a pass of `depth` generations needs.
    fn copy_halo(&mut self, grid: &Grid<T>, depth: usize) {
        let (rows, Size { rows: height, cols }) = (self.rows_needed(depth), self.size);
        self.halo.clear();
        for row in (rows.start..self.band.start).chain(self.band.end..rows.end) {
            let row = row.rem_euclid(height as isize) as usize;
            self.halo
                .extend_from_slice(&grid.as_slice()[row * cols..][..cols]);
        }
    }
}

impl<T: Copy> Pass<'_, T> {
    /// Moves the pipeline down the band, one row in each iteration.
    fn run(&mut self, kernel: &Kernel<'_, T>) {
        let Self {
            ref mut pipeline,
            ref mut cells,
            time,
            depth,
        } = *self;
        // `needed[k]` is the range of rows that stage `k` must receive. "Stage" `depth` is the grid
        // itself, which receives exactly the band.
        let needed: [_; MAX_STAGES + 1] =
            array::from_fn(|stage| pipeline.rows_needed(depth.saturating_sub(stage)));
        let Pipeline {
            size,
            edges,
            band,
            halo,
            stages,
            fill,
            barrier,
        } = pipeline;
        let (height, cols, sides) = (size.rows as isize, size.cols, edges.horizontal());
        let mut halo = halo.chunks_exact(cols);
        let start_of = |row: isize| (row - band.start) as usize * cols;

        // `newest` is the row that stage 0 receives in this iteration. Each later stage is two rows
        // behind the one before it, although one would be enough, and the later stages go first.
        // That way no row is read straight after it was written, which would stall the processor.
        for newest in needed[0].start..band.end + 2 * depth as isize {
            for stage in (1..=depth).rev() {
                let number = newest - 2 * stage as isize;
                if !needed[stage].contains(&number) {
                    continue;
                }
                let (earlier, later) = stages[..depth].split_at_mut(stage);
                let (mut padded, mut row) = (earlier[stage - 1].around(number), number);
                if number <= 0 || number + 1 >= height {
                    apply_vertical_boundary(&mut padded, &mut row, height, edges.vertical(), fill);
                }
                let (rows, time) = (row as usize..row as usize + 1, time.after(stage as u64 - 1));
                let batch = Batch::new(
                    Around {
                        lines: padded,
                        gap: 1,
                        stride: 0,
                    },
                    rows,
                    cols,
                    time,
                );
                let write = |next: &mut [T]| kernel::run(kernel, batch, barrier, next);
                match later.first_mut() {
                    Some(output_stage) => output_stage.store(number, sides, write),
                    None => write(&mut cells[start_of(number)..][..cols]),
                }
            }
            // Feed stage 0 from the band or the halo, whose rows are stored in the order of use.
            // Once both have run out, the remaining iterations only drain the later stages.
            let in_band = band
                .contains(&newest)
                .then(|| &cells[start_of(newest)..][..cols]);
            if let Some(input) = in_band.or_else(|| halo.next()) {
                stages[0].store(newest, sides, |row| row.copy_from_slice(input));
            }
        }
    }
}

/// Applies the boundary condition to a row that is at or beyond the top or bottom of the grid.
///
/// If the grid wraps, the halo has already supplied the neighbouring rows, and only the row number
/// that the rule sees must be brought into range. Otherwise the stage never received the row beyond
/// the edge, so the fill or the edge row itself takes its place.
fn apply_vertical_boundary<'a, T>(
    padded: &mut [&'a [T]; 3],
    row: &mut isize,
    height: isize,
    boundary: Boundary<T>,
    fill: &'a [T],
) {
    let beyond = match boundary {
        Boundary::Wrap => return *row = row.rem_euclid(height),
        Boundary::Fill(_) => fill,
        Boundary::Repeat => padded[1],
    };
    if *row == 0 {
        padded[0] = beyond;
    }
    if *row + 1 == height {
        padded[2] = beyond;
    }
}

/// A ring buffer with the latest three rows of one generation, each padded at both ends. A row's
/// slot is its number modulo 3.
struct Stage<T>([Aligned<T>; 3]);

impl<T: Copy> Stage<T> {
    /// The rows above, at and below `row`.
    #[inline(always)]
    fn around(&self, row: isize) -> [&[T]; 3] {
        let [a, b, c] = [&*self.0[0], &*self.0[1], &*self.0[2]];
        match row.rem_euclid(3) {
            0 => [c, a, b],
            1 => [a, b, c],
            _ => [b, c, a],
        }
    }

    /// Has `write` fill the slot of `row`, which replaces the oldest row, and then pads both its
    /// ends.
    #[inline(always)]
    fn store(&mut self, row: isize, sides: Boundary<T>, write: impl FnOnce(&mut [T])) {
        let padded = &mut *self.0[row.rem_euclid(3) as usize];
        let last = padded.len() - 1;
        write(&mut padded[1..last]);
        sides.pad(padded);
    }
}

/// Only a large grid takes the pipeline, so this compares it on small ones with a sweep for each
/// generation, which the suite compares with an oracle.
#[test]
fn any_size_and_depth_give_the_same_as_sweeps() {
    use crate::automaton::{Automaton, CellRng, Neighbourhood};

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
                let mut grid =
                    Grid::from_fn(Size::new(rows, cols), |at| (at.row * 99 + at.col) as u32);
                let mut expected = Automaton::new(grid.clone(), edges);
                (0..generations).for_each(|_| expected.advance_random(1, rule));
                let run = Run {
                    grid: &mut grid,
                    edges,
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
