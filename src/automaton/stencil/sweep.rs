//! Runs one generation at a time in place, by moving a [`Window`] down the grid.
//!
//! Each thread takes a *band* of consecutive rows. Its window copies the rows on either side of the
//! band before any thread starts to write.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::batch::{Batch, Place};
use super::kernel::Kernel;
use super::pipeline;
use super::window::{Window, strip_rows};
use crate::automaton::run::Run;
use crate::fast::Threads;
use crate::grid::Grid;

/// One thread's share of the grid.
pub(super) struct Band<T, State> {
    pub(super) rows: Range<usize>,
    pub(super) window: Window<T>,
    /// Scratch space for the optimisation barrier that [`kernel`](super::kernel) describes.
    pub(super) barrier: Vec<u8>,
    /// Whatever else the thread keeps from one sweep to the next.
    pub(super) state: State,
}

/// Cuts the grid into a band for each thread. Each starts at a multiple of `height` rows, which is
/// also the height of its window.
pub(super) fn bands<T: Copy, State>(
    run: &Run<'_, T>,
    height: usize,
    state: impl Fn() -> State,
) -> Vec<Band<T, State>> {
    let size = run.grid.size();
    let rows = size.rows.div_ceil(run.threads.count());
    let rows = rows.next_multiple_of(height);
    Vec::from_iter((0..size.rows).step_by(rows).map(|first| Band {
        rows: first..size.rows.min(first + rows),
        window: Window::new(run.grid, run.edges.boundaries(), height),
        barrier: vec![0; height * size.cols],
        state: state(),
    }))
}

/// Calls `job` with each band and its cells.
pub(super) fn sweep<T: Copy + Send + Sync, State: Send>(
    grid: &mut Grid<T>,
    bands: &mut [Band<T, State>],
    threads: Threads,
    job: impl Fn(&mut Band<T, State>, &mut [T]) + Sync,
) {
    for band in &mut *bands {
        band.window.start(grid, band.rows.clone());
    }
    if let [only] = bands {
        return job(only, grid.as_mut_slice());
    }
    let len = bands[0].rows.len() * grid.size().cols;
    let mut parts = Vec::from_iter(bands.iter_mut().zip(grid.as_mut_slice().chunks_mut(len)));
    threads.for_each_chunk(&mut parts, 1, |_, part| job(part[0].0, part[0].1));
}

/// Advances the grid under a rule that draws no random numbers. A narrow grid is swept in strips,
/// and any other goes through the [`pipeline`].
pub(in crate::automaton) fn advance<T: Copy + Send + Sync>(
    run: Run<'_, T>,
    kernel: &Kernel<'_, T>,
) {
    let (cols, height) = (run.grid.size().cols, strip_rows::<T>(run.grid.size()));
    if height == 1 {
        return pipeline::advance(run, kernel);
    }
    let bands = &mut bands(&run, height, || ());
    let advance_band = |band: &mut Band<T, ()>, cells: &mut [T]| {
        for first in (0..band.rows.len()).step_by(height) {
            let rows = first..band.rows.len().min(first + height);
            let place = Place::new(band.rows.start + first, rows.len(), cols);
            let around = band.window.move_to(cells, rows.clone());
            let next = &mut cells[rows.start * cols..rows.end * cols];
            kernel(
                &Batch::new(around, place, 0, run.time),
                &mut band.barrier,
                next,
            );
        }
    };
    run.threads.in_pool(|_| {
        for _ in 0..run.generations {
            sweep(run.grid, bands, run.threads, advance_band);
        }
    });
}

/// Advances the grid under a rule that also sees `layer`, which has the same size.
pub(in crate::automaton) fn advance_over<T: Copy + Send + Sync, L: Copy + Send + Sync>(
    run: Run<'_, T>,
    layer: &Grid<L>,
    kernel: &Kernel<'_, T, L>,
) {
    let size = layer.size();
    let beyond_layer = run.edges.boundaries().map(|axis| axis.wrap_or_repeat());
    let bands = &mut bands(&run, 1, || {
        let mut window = Window::new(layer, beyond_layer, 1);
        window.start(layer, 0..size.rows);
        window
    });
    run.threads.in_pool(|_| {
        for time in (0..run.generations).map(|done| run.time.after(done)) {
            sweep(run.grid, bands, run.threads, |band, cells| {
                for (number, row) in band.rows.clone().enumerate() {
                    let batch = Batch {
                        cells: band.window.move_to(cells, number..number + 1),
                        layer: band.state.move_to(layer.as_slice(), row..row + 1),
                        place: Place::new(row, 1, size.cols),
                        first: 0,
                        time,
                    };
                    let next = &mut cells[number * size.cols..][..size.cols];
                    kernel(&batch, &mut band.barrier, next);
                }
            });
        }
    });
}
