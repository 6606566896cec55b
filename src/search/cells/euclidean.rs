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
//!
//! Where columns wrap, the first two passes go round twice. A row that wraps is cut open at its
//! lowest parabola, which then stands at both ends. No parabola from beyond it can be lower.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use crate::geometry::{Coordinates, Offset, Surface, Wrapping, square_root};
use crate::grid::Grid;

/// The straight-line distance from every cell to the nearest of `sources`, ignoring any walls.
///
/// `surface` is a [`Size`](crate::Size), or a [`Surface`] whose edges may wrap. The distances are
/// exact, and are infinite if there is no source. A source outside the map is ignored. The time is
/// linear in the number of cells and sources.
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
/// If the map has more than [`Size::MAX_CELLS`](crate::Size::MAX_CELLS) cells in all or along one
/// side. This is checked before anything is allocated.
#[must_use]
#[track_caller]
#[doc(alias("distance_transform", "edt", "clearance"))]
pub fn euclidean_distances(
    surface: impl Into<Surface>,
    sources: impl IntoIterator<Item = Coordinates>,
) -> Grid<f64> {
    let surface = surface.into();
    let (mut distances, mut envelope) = (vertical_distances(surface, sources), Envelope::default());
    for row in rows_with_cells(&mut distances) {
        envelope.build(row, surface.wrapping());
        envelope.read(row.len(), |col, _, squared| row[col] = square_root(squared));
    }
    distances
}

/// The nearest of `sources` to every cell as the crow flies, ignoring any walls. This is a Voronoi
/// diagram.
///
/// The arguments and the time are as for [`euclidean_distances`]. Every cell is `None` if there is
/// no source. Of sources that are equally near a cell, the one furthest to its left is taken, and
/// then the one above it, so the order of `sources` does not matter.
///
/// ```
/// use gridwalk::{Grid, search};
///
/// let map: Grid<char> = "A....\n.....\n...B.".parse()?;
/// let towns = map.positions().filter(|&at| map[at] != '.');
/// let lands = search::nearest_sources(map.size(), towns).map(|town| town.map_or('.', |at| map[at]));
/// assert_eq!(lands.to_string(), "AAABB\nAABBB\nABBBB");
/// # Ok::<(), gridwalk::ParseGridError>(())
/// ```
///
/// # Panics
///
/// As [`euclidean_distances`] does.
#[must_use]
#[track_caller]
#[doc(alias("voronoi", "feature_transform"))]
pub fn nearest_sources(
    surface: impl Into<Surface>,
    sources: impl IntoIterator<Item = Coordinates>,
) -> Grid<Option<Coordinates>> {
    let surface = surface.into();
    let (vertical, mut envelope) = (vertical_distances(surface, sources), Envelope::default());
    let mut nearest = Grid::new(surface.size(), None);
    let rows = rows_with_cells(&mut nearest).zip(vertical.rows());
    for (row, (nearest, distances)) in (0..).zip(rows) {
        envelope.build(distances, surface.wrapping());
        envelope.read(distances.len(), |col, source_col, _| {
            let level = Coordinates::new(row, source_col as i32);
            let down = Offset::new(distances[source_col] as i32, 0);
            let above = surface.step(level, -down).filter(|&at| vertical[at] == 0.0);
            nearest[col] = above.or_else(|| surface.step(level, down));
        });
    }
    nearest
}

/// The rows of `grid`, or none if it is empty. An empty grid can still have billions of rows.
fn rows_with_cells<T>(grid: &mut Grid<T>) -> impl DoubleEndedIterator<Item = &mut [T]> {
    let cols = grid.size().cols.max(1);
    grid.as_mut_slice().chunks_exact_mut(cols)
}

/// The distance from each cell to the nearest source in its own column.
#[track_caller]
fn vertical_distances(
    surface: Surface,
    sources: impl IntoIterator<Item = Coordinates>,
) -> Grid<f64> {
    let size = surface.size();
    let mut distances = Grid::new(size, f64::INFINITY);
    let cells = distances.as_mut_slice();
    for index in sources.into_iter().filter_map(|at| size.cell_index(at)) {
        cells[index] = 0.0;
    }
    let wraps = matches!(surface.wrapping(), Wrapping::Vertical | Wrapping::Both);
    let mut from_above = vec![f64::INFINITY; size.cols.min(size.area())];
    let mut from_below = from_above.clone();
    for _ in 0..if wraps { 2 } else { 1 } {
        sweep(rows_with_cells(&mut distances), &mut from_above);
        sweep(rows_with_cells(&mut distances).rev(), &mut from_below);
    }
    distances
}

/// Lowers each cell of `rows` to at most one more than the cell before it in its column. `previous`
/// holds the row before the first, and is left holding the last.
#[inline]
fn sweep<'a>(rows: impl Iterator<Item = &'a mut [f64]>, previous: &mut [f64]) {
    for row in rows {
        for (cell, previous) in row.iter_mut().zip(&mut *previous) {
            let through = *previous + 1.0;
            *cell = if through < *cell { through } else { *cell };
            *previous = *cell;
        }
    }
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
    #[inline]
    fn at(self, col: i64) -> i64 {
        (col - self.col).pow(2) + self.height
    }
}

/// The lower envelope of one row.
#[derive(Default)]
struct Envelope {
    /// The column at which the row is cut open. The parabolas count their columns from here.
    cut: usize,
    /// The parabolas that are lowest somewhere, from left to right.
    parabolas: Vec<Parabola>,
}

impl Envelope {
    /// Finds the envelope of a `row` of vertical distances.
    #[inline]
    fn build(&mut self, row: &[f64], wrapping: Wrapping) {
        let wraps = matches!(wrapping, Wrapping::Horizontal | Wrapping::Both);
        let lowest = || (0..row.len()).min_by_key(|&col| row[col].to_bits());
        self.cut = wraps.then(lowest).flatten().unwrap_or(0);
        self.parabolas.clear();
        let opened = row[self.cut..]
            .iter()
            .chain(&row[..self.cut + usize::from(wraps)]);
        for (col, &distance) in (0..).zip(opened).filter(|(_, it)| it.is_finite()) {
            let height = (distance as i64).pow(2);
            let mut new = Parabola {
                col,
                height,
                start: 0,
            };
            // Drop each parabola that this one beats at its start, and so from there on.
            let is_beaten = |old: &mut Parabola| new.at(old.start) < old.at(old.start);
            while self.parabolas.pop_if(is_beaten).is_some() {}
            if let Some(old) = self.parabolas.last() {
                // This is the first column after the point where the two parabolas cross.
                new.start = (new.at(0) - old.at(0)) / (2 * (col - old.col)) + 1;
            }
            if new.start < row.len() as i64 {
                self.parabolas.push(new);
            }
        }
    }

    /// Calls `visit` with each of the row's `cols` columns, the column of its nearest source, and
    /// the squared distance to that source. It makes no call if there is no source.
    #[inline]
    fn read(&self, cols: usize, mut visit: impl FnMut(usize, usize, u64)) {
        let on_map = |col: i64| {
            let col = col as usize + self.cut;
            col.checked_sub(cols).unwrap_or(col)
        };
        let mut end = cols as i64;
        for parabola in self.parabolas.iter().rev() {
            for col in parabola.start..mem::replace(&mut end, parabola.start) {
                visit(on_map(col), on_map(parabola.col), parabola.at(col) as u64);
            }
        }
    }
}
