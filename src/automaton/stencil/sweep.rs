//! Runs one generation at a time in place, by moving a [`Window`] down the grid.
//!
//! Each thread takes a *band* of consecutive rows. Its window copies the rows on either side of the
//! band before any thread starts to write.

use alloc::vec::Vec;
use core::ops::Range;

use super::kernel::{self, Kernel};
use super::window::{Strips, Window};
use super::{pipeline, small};
use crate::automaton::edges::Boundary;
use crate::automaton::run::{Cell, Run};
use crate::fast::Threads;
use crate::grid::Grid;

/// One thread's share of the grid.
pub(super) struct Band<T, State> {
    pub(super) rows: Range<usize>,
    strips: Strips,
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
        strips,
        window: Window::new(run.grid, run.boundaries, strips),
        barrier: strips.barrier(size.cols),
        state: state(),
    }))
}

/// Calls `job` for each strip, from the top of each band down. It gets the band, the band's cells
/// and the strip's rows.
pub(super) fn sweep<T: Cell, State: Send>(
    grid: &mut Grid<T>,
    bands: &mut [Band<T, State>],
    threads: Threads,
    job: impl Fn(&mut Band<T, State>, &mut [T], Range<usize>) + Sync,
) {
    for band in &mut *bands {
        band.window.start(grid, band.rows.clone());
    }
    let sweep_band = |band: &mut Band<T, State>, cells: &mut [T]| {
        let strips = band.strips.of(band.rows.clone());
        strips.for_each(|rows| job(band, cells, rows));
    };
    if let [only] = bands {
        return sweep_band(only, grid.as_mut_slice());
    }
    let len = bands[0].rows.len() * grid.size().cols;
    let mut parts = Vec::from_iter(bands.iter_mut().zip(grid.as_mut_slice().chunks_mut(len)));
    threads.for_each_chunk(&mut parts, 1, |_, part| sweep_band(part[0].0, part[0].1));
}

/// Advances the grid in whichever way is fastest for its size, and for whether the rule `draws` random
/// numbers.
pub(in crate::automaton) fn advance<T: Cell>(run: Run<'_, T>, draws: bool, kernel: &Kernel<'_, T>) {
    if pipeline::is_worthwhile(&run) {
        return pipeline::advance(run, kernel);
    }
    if small::is_worthwhile(&run, draws) {
        return small::advance(run, kernel);
    }
    let (size, threads) = (run.grid.size(), run.threads);
    let strips = match draws {
        true => Strips::padded::<T>(size),
        false => Strips::fastest::<T>(size),
    };
    let bands = &mut bands(&run, strips, || ());
    run.for_each_generation(|grid, time| {
        sweep(grid, bands, threads, |band, cells, rows| {
            let batch = band.window.move_to(cells, rows.clone(), time);
            let next = &mut cells[(rows.start - band.rows.start) * size.cols..];
            kernel::run(kernel, batch, &mut band.barrier, next);
        });
    });
}

/// Advances the grid under a rule that also sees `layer`, which has the same size.
pub(in crate::automaton) fn advance_over<T: Cell, L: Cell>(
    run: Run<'_, T>,
    layer: &Grid<L>,
    kernel: &Kernel<'_, T, L>,
) {
    let (size, threads) = (run.grid.size(), run.threads);
    let strips = Strips::padded::<(T, L)>(size);
    let beyond_layer = run.boundaries.map(|boundary| match boundary {
        Boundary::Wrap => Boundary::Wrap,
        _ => Boundary::Repeat,
    });
    let bands = &mut bands(&run, strips, || {
        let mut window = Window::new(layer, beyond_layer, strips);
        window.start(layer, 0..size.rows);
        window
    });
    run.for_each_generation(|grid, time| {
        sweep(grid, bands, threads, |band, cells, rows| {
            let batch = band.window.move_to(cells, rows.clone(), time);
            let below = band.state.move_to(layer.as_slice(), rows.clone(), time);
            let next = &mut cells[(rows.start - band.rows.start) * size.cols..];
            kernel::run(kernel, batch.over(below.cells), &mut band.barrier, next);
        });
    });
}
