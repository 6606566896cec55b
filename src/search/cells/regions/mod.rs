//! Connected components, which are called regions here.

mod label;
mod region;

use alloc::vec::Vec;

use crate::fast::set_bits;
use crate::geometry::{Adjacency, Coordinates, Surface, Wrapping};
use crate::grid::Grid;
use label::mask_where;
pub(in crate::search) use label::{NO_REGION, label};
pub use region::Region;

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
    let blank = |area| Region::blank(area, wrapping);
    let mut regions = Vec::from_iter(areas.into_iter().map(blank));
    // Writing through iterators saves asking at every cell where its region keeps them.
    let mut unfilled = Vec::from_iter(regions.iter_mut().map(|region| region.cells.iter_mut()));
    for (row, labels) in (0..i32::MAX).zip(labels.as_slice().chunks(surface.size().cols.max(1))) {
        for (block, labels) in labels.chunks(64).enumerate() {
            for bit in set_bits(mask_where(labels.iter(), |&label| label != NO_REGION)) {
                if let Some(cell) = unfilled[labels[bit as usize] as usize].next() {
                    *cell = Coordinates::new(row, 64 * block as i32 + bit as i32);
                }
            }
        }
    }
    RegionMap { labels, regions }
}
