//! The exact Euclidean distance transform of Meijster, Roerdink and Hesselink (2000).
//!
//! The plain way is to compare every cell with every source. But a squared distance is a vertical
//! part plus a horizontal part, so the two axes can be handled one after the other.
//!
//! First, a pass down the map and a pass up it give each cell the distance to the nearest source in
//! its own column. Then each row is solved separately. If that distance is `d` in column `c`, the
//! squared distance from column `x` to that source is `(x - c)² + d²`, which is a parabola in `x`.
//! The answer at each `x` is the lowest of the row's parabolas. One pass finds this *lower
//! envelope*, and another reads the distances from it.

use alloc::vec::Vec;

use crate::geometry::{Coordinates, Size};
use crate::grid::Grid;

/// The straight-line distance from every cell to the nearest of `sources`, ignoring any walls.
///
/// The distances are exact, and are infinite if there is no source. A source outside `size` is
/// ignored. The time is linear in the number of cells and sources.
///
/// ```
/// use gridwalk::{Coordinates, Size, search};
///
/// let clearance = search::euclidean_distances(Size::new(4, 5), [Coordinates::ORIGIN]);
/// assert_eq!(clearance[Coordinates::new(3, 4)], 5.0);
/// ```
///
/// # Panics
///
/// If `size` has more than [`Size::MAX_CELLS`] cells in all or along one side. This is checked
/// before anything is allocated.
#[must_use]
#[track_caller]
#[doc(alias("distance_transform", "edt", "clearance"))]
pub fn euclidean_distances(
    size: Size,
    sources: impl IntoIterator<Item = Coordinates>,
) -> Grid<f64> {
    let mut distances = Grid::new(size, f64::INFINITY);
    let cells = distances.as_mut_slice();
    sources
        .into_iter()
        .filter_map(|at| size.cell_index(at))
        .for_each(|index| cells[index] = 0.0);
    let (cols, mut envelope) = (size.cols.max(1), Vec::new());
    cells
        .chunks_exact_mut(cols)
        .reduce(|above, row| relax_row(above, row));
    cells
        .rchunks_exact_mut(cols)
        .reduce(|below, row| relax_row(below, row));
    cells
        .chunks_exact_mut(cols)
        .for_each(|row| transform_row(row, &mut envelope));
    distances
}

/// Lowers each cell of `row` to at most one more than the cell in the same column of the adjacent
/// row `other`. Returns `row`, which is the `other` of the next call.
fn relax_row<'a>(other: &[f64], row: &'a mut [f64]) -> &'a mut [f64] {
    for (cell, other) in row.iter_mut().zip(other) {
        *cell = if other + 1.0 < *cell {
            other + 1.0
        } else {
            *cell
        };
    }
    row
}

/// The squared distance from each cell of a row to the nearest source in column `col`.
#[derive(Clone, Copy)]
struct Parabola {
    col: i64,
    /// The squared vertical distance from the row to that source.
    height: i64,
    /// The first column at which this parabola is lower than all the earlier ones.
    start: i64,
}

impl Parabola {
    fn at(self, col: i64) -> i64 {
        (col - self.col).pow(2) + self.height
    }
}

/// Turns a row of vertical distances into Euclidean distances. `envelope` is scratch space for a
/// stack of the parabolas that are lowest somewhere, from left to right.
fn transform_row(row: &mut [f64], envelope: &mut Vec<Parabola>) {
    envelope.clear();
    for (col, &distance) in (0..)
        .zip(&*row)
        .filter(|(_, distance)| distance.is_finite())
    {
        let mut new = Parabola {
            col,
            height: (distance as i64).pow(2),
            start: 0,
        };
        // Drop each parabola that this one matches or beats at its start, and so from there on.
        while envelope
            .pop_if(|old| new.at(old.start) <= old.at(old.start))
            .is_some()
        {}
        if let Some(old) = envelope.last() {
            // This is the first column after the point where the two parabolas cross.
            new.start = (new.at(0) - old.at(0)) / (2 * (col - old.col)) + 1;
        }
        if new.start < row.len() as i64 {
            envelope.push(new);
        }
    }
    let mut end = row.len() as i64;
    for parabola in envelope.iter().rev() {
        for col in parabola.start..end {
            row[col as usize] = libm::sqrt(parabola.at(col) as f64);
        }
        end = parabola.start;
    }
}
