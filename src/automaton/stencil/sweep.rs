//! Runs one generation at a time in place, by moving a [`Window`] down the grid.
//!
//! Each thread takes a *band* of consecutive rows. Its window copies the rows on either side of the
//! band before any thread starts to write.

use alloc::vec::Vec;
use core::ops::Range;

use super::batch::Batch;
use super::kernel::{self, Kernel};
use super::window::{Strips, Window};
use super::{pipeline, small};
use crate::automaton::run::Run;
use crate::fast::Threads;
use crate::grid::Grid;

/// One thread's share of the grid.
pub(super) struct Band<T, State> {
    pub(super) rows: Range<usize>,
    pub(super) window: Window<T>,
    pub(super) barrier: Vec<u8>,
    /// Whatever else the thread keeps from one sweep to the next.
    pub(super) state: State,
}

/// Cuts the grid into a band for each thread. Each starts at the start of a strip.
pub(super) fn bands<T: Copy, State>(
    run: &Run<'_, T>,
    strips: Strips,
    state: impl Fn() -> State,
) -> Vec<Band<T, State>> {
    let size = run.grid.size();
    let rows = size.rows.div_ceil(run.threads.count());
    let rows = rows.next_multiple_of(strips.height);
    Vec::from_iter((0..size.rows).step_by(rows).map(|first| Band {
        rows: first..size.rows.min(first + rows),
        window: Window::new(run.grid, run.edges.boundaries(), strips),
        barrier: strips.barrier(size.cols),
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

/// Advances the grid in whichever way is fastest for its size.
pub(in crate::automaton) fn advance<T: Copy + Send + Sync>(
    run: Run<'_, T>,
    is_random: bool,
    kernel: &Kernel<'_, T>,
) {
    let size = run.grid.size();
    if pipeline::is_worthwhile(&run) {
        return pipeline::advance(run, kernel);
    }
    if small::is_worthwhile(&run, is_random) {
        return small::advance(run, kernel);
    }
    let strips = if is_random {
        Strips::padded::<T>(size)
    } else {
        Strips::fastest::<T>(size)
    };
    advance_strips(
        run,
        strips,
        || (),
        |(), _, batch, barrier, next| kernel::run(kernel, batch, barrier, next),
    );
}

/// Advances the grid under a rule that also sees `layer`, which has the same size.
pub(in crate::automaton) fn advance_over<T: Copy + Send + Sync, L: Copy + Send + Sync>(
    run: Run<'_, T>,
    layer: &Grid<L>,
    kernel: &Kernel<'_, T, L>,
) {
    let strips = Strips::padded::<(T, L)>(layer.size());
    let beyond_layer = run.edges.boundaries().map(|axis| axis.wrap_or_repeat());
    let window_on_layer = || {
        let mut window = Window::new(layer, beyond_layer, strips);
        window.start(layer, 0..layer.size().rows);
        window
    };
    advance_strips(
        run,
        strips,
        window_on_layer,
        |window, rows, batch, barrier, next| {
            let batch = batch.over(window.move_to(layer.as_slice(), rows));
            kernel::run(kernel, batch, barrier, next);
        },
    );
}

/// For each strip in each generation, calls `write` with its band's state, its rows, and what a
/// [`Kernel`] takes.
fn advance_strips<T: Copy + Send + Sync, State: Send>(
    run: Run<'_, T>,
    strips: Strips,
    state: impl Fn() -> State,
    write: impl Fn(&mut State, Range<usize>, Batch<'_, T>, &mut [u8], &mut [T]) + Sync,
) {
    let (cols, bands) = (run.grid.size().cols, &mut bands(&run, strips, state));
    run.threads.in_pool(|_| {
        for time in (0..run.generations).map(|done| run.time.after(done)) {
            sweep(run.grid, bands, run.threads, |band, cells| {
                for rows in strips.of(band.rows.clone()) {
                    let around = band.window.move_to(cells, rows.clone());
                    let batch = Batch::new(around, rows.clone(), cols, time);
                    let next = &mut cells[(rows.start - band.rows.start) * cols..];
                    write(&mut band.state, rows, batch, &mut band.barrier, next);
                }
            });
        }
    });
}
