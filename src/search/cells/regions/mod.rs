//! Connected components, which are called regions here.

mod label;
mod outline;

use alloc::vec;
use alloc::vec::Vec;

use smallvec::SmallVec;

use crate::fast::for_each_set;
use crate::geometry::{Adjacency, Coordinates, Surface, Wrapping};
use crate::grid::Grid;
pub(in crate::search) use label::{NO_REGION, label};
use outline::Outline;

/// A region of at most this many cells needs no allocation. On a noisy map, most are that small.
const INLINE_CELLS: usize = 4;

/// A connected component of a map. Made by [`regions`].
///
/// ```text
/// +-+
/// |A|        area 3
/// +A+-+      perimeter 8
/// |A A|      sides 6
/// +---+
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Region {
    cells: SmallVec<[Coordinates; INLINE_CELLS]>,
    /// The surface that it lies on, if that wraps.
    wrapping: Option<Surface>,
}

impl Region {
    /// Its cells in reading order. There is at least one.
    #[inline]
    #[must_use]
    pub fn cells(&self) -> &[Coordinates] {
        &self.cells
    }

    /// The number of its cells.
    #[inline]
    #[must_use]
    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// The number of cell edges between the region and anything else, including its holes and the
    /// outside of the map. It is computed on each call, in time linear in the area.
    #[inline]
    #[must_use]
    pub fn perimeter(&self) -> usize {
        Outline::new(&self.cells, self.wrapping).perimeter()
    }

    /// The number of straight sides in the perimeter, which is also its number of corners. The
    /// exception is a side that goes all the way round a wrapping map, which has no corner but
    /// counts as one side. It is computed on each call, in time near-linear in the area.
    #[inline]
    #[must_use]
    pub fn sides(&self) -> usize {
        Outline::new(&self.cells, self.wrapping).sides()
    }
}

/// Splits all the cells of a map into connected regions, in the reading order of their first cells.
/// The map is a [`Size`](crate::Size), or a [`Surface`] if it wraps.
///
/// Two neighbours are in the same region if `are_joined` returns true for them. It should be
/// symmetric, and is called only for cells of the map. The time is near-linear in the number of
/// cells.
///
/// ```
/// use gridwalk::{Adjacency, Grid, search};
///
/// let map: Grid<char> = "AB\nAA".parse()?;
/// let regions = search::regions(map.size(), Adjacency::Four, |a, b| map[a] == map[b]);
/// let outlines: Vec<_> = regions.iter().map(|r| (r.area(), r.perimeter(), r.sides())).collect();
/// assert_eq!(outlines, [(3, 8, 6), (1, 4, 4)]);
/// # Ok::<(), gridwalk::ParseGridError>(())
/// ```
///
/// # Panics
///
/// If the map has more than [`Size::MAX_CELLS`](crate::Size::MAX_CELLS) cells in all or along one
/// side. This is checked before anything is allocated.
#[must_use]
#[track_caller]
#[doc(alias = "connected_components")]
pub fn regions(
    surface: impl Into<Surface>,
    adjacency: Adjacency,
    are_joined: impl FnMut(Coordinates, Coordinates) -> bool,
) -> Vec<Region> {
    regions_where(surface, adjacency, |_| true, are_joined).regions
}

/// The regions of a map, and which of them each cell is in. Made by [`regions_where`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RegionMap {
    labels: Grid<u32>,
    regions: Vec<Region>,
}

impl RegionMap {
    /// The regions, in the reading order of their first cells.
    #[inline]
    #[must_use]
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// The index in [`regions`](Self::regions) of the region that contains `at`, or `None` if that
    /// cell was not included or is outside the map.
    #[inline]
    #[must_use]
    #[doc(alias = "label")]
    pub fn index_at(&self, at: Coordinates) -> Option<usize> {
        let label = self.labels.get(at).filter(|&&label| label != NO_REGION)?;
        Some(*label as usize)
    }
}

/// Like [`regions`], but only for the cells where `is_included` is true. The result can also look
/// up the region of a cell.
///
/// `is_included` is called once for each cell, and `are_joined` only for pairs of included cells.
///
/// ```
/// use gridwalk::{Adjacency, Coordinates, Grid, search};
///
/// let map: Grid<char> = ".#.\n.#.".parse()?;
/// let is_floor = |at| map[at] == '.';
/// let rooms = search::regions_where(map.size(), Adjacency::Four, is_floor, |_, _| true);
/// assert_eq!(rooms.regions().len(), 2);
/// assert_eq!(rooms.index_at(Coordinates::new(1, 2)), Some(1));
/// assert_eq!(rooms.index_at(Coordinates::new(1, 1)), None);
/// # Ok::<(), gridwalk::ParseGridError>(())
/// ```
///
/// # Panics
///
/// If the map has more than [`Size::MAX_CELLS`](crate::Size::MAX_CELLS) cells in all or along one
/// side. This is checked before anything is allocated.
#[must_use]
#[track_caller]
pub fn regions_where(
    surface: impl Into<Surface>,
    adjacency: Adjacency,
    is_included: impl FnMut(Coordinates) -> bool,
    are_joined: impl FnMut(Coordinates, Coordinates) -> bool,
) -> RegionMap {
    let surface = surface.into();
    let (labels, areas) = label(surface, adjacency, is_included, are_joined);
    // Measuring an outline needs the surface only if it wraps.
    let wrapping = Some(surface).filter(|surface| surface.wrapping() != Wrapping::Neither);
    let new = |area| Region {
        // `smallvec!` does the same, but stays a call.
        cells: match area {
            0..=INLINE_CELLS => SmallVec::from_buf_and_len([Coordinates::ORIGIN; _], area),
            _ => vec![Coordinates::ORIGIN; area].into(),
        },
        wrapping,
    };
    let mut regions = Vec::from_iter(areas.into_iter().map(new));
    // Writing through iterators saves asking at every cell where its region keeps them.
    let mut unfilled = Vec::from_iter(regions.iter_mut().map(|region| region.cells.iter_mut()));
    for (row, labels) in (0..i32::MAX).zip(labels.as_slice().chunks(surface.size().cols.max(1))) {
        let fill = |col: usize| {
            if let Some(cell) = unfilled[labels[col] as usize].next() {
                *cell = Coordinates::new(row, col as i32);
            }
        };
        for_each_where(labels, |label| label != NO_REGION, fill);
    }
    RegionMap { labels, regions }
}

/// Calls `visit` with the index of each cell for which `is_wanted` is true, in order.
#[inline(always)]
fn for_each_where<T: Copy>(
    cells: &[T],
    is_wanted: impl Fn(T) -> bool,
    mut visit: impl FnMut(usize),
) {
    for (chunk, cells) in cells.chunks(64).enumerate() {
        let mut flags = [false; 64];
        flags
            .iter_mut()
            .zip(cells)
            .for_each(|(flag, &cell)| *flag = is_wanted(cell));
        for_each_set(&flags, |index| visit(chunk * 64 + index));
    }
}
