//! Connected regions and their outlines.

use alloc::vec;
use alloc::vec::Vec;

use crate::geometry::{Adjacency, Coordinates, Direction, Size};
use crate::grid::Grid;

/// Cells that belong together. Made by [`regions`].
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
    cells: Vec<Coordinates>,
    perimeter: usize,
    sides: usize,
}

impl Region {
    /// Its cells in reading order. There is at least one.
    #[must_use]
    pub fn cells(&self) -> &[Coordinates] {
        &self.cells
    }

    /// The number of its cells.
    #[must_use]
    pub fn area(&self) -> usize {
        self.cells.len()
    }

    /// The number of cell edges between it and anything else, the outside and holes included.
    #[must_use]
    pub fn perimeter(&self) -> usize {
        self.perimeter
    }

    /// The number of straight stretches in that perimeter, which is also its number of corners.
    #[must_use]
    pub fn sides(&self) -> usize {
        self.sides
    }
}

/// Splits all the cells of `size` into regions, in the reading order of their first cells.
///
/// Two neighbours are in one region when `are_joined` says so. It should give the same answer
/// either way round, and is asked only about cells inside `size`. The time is linear in the cells.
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
/// If `size` is past [`Size::MAX_CELLS`], before anything is allocated.
#[must_use]
#[track_caller]
#[doc(alias = "connected_components")]
pub fn regions(
    size: Size,
    adjacency: Adjacency,
    are_joined: impl FnMut(Coordinates, Coordinates) -> bool,
) -> Vec<Region> {
    regions_where(size, adjacency, |_| true, are_joined).regions
}

/// The regions of a map, and which of them each cell is in. Made by [`regions_where`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RegionMap {
    labels: Grid<u32>,
    regions: Vec<Region>,
}

impl RegionMap {
    /// The regions, in the reading order of their first cells.
    #[must_use]
    pub fn regions(&self) -> &[Region] {
        &self.regions
    }

    /// The index in [`regions`](Self::regions) of the one that holds `at`, or `None` if that cell
    /// was left out or is outside.
    #[inline]
    #[must_use]
    #[doc(alias = "label")]
    pub fn index_at(&self, at: Coordinates) -> Option<usize> {
        let label = self.labels.get(at).filter(|&&label| label != NO_REGION)?;
        Some(*label as usize)
    }
}

/// [`regions`] of only the cells for which `is_included` holds, with a way to find a cell's region.
///
/// `is_included` is asked once about each cell, and `are_joined` only about included ones.
///
/// ```
/// use gridwalk::{Adjacency, Coordinates, Grid, search};
///
/// let map: Grid<char> = ".#.\n.#.".parse()?;
/// let rooms = search::regions_where(map.size(), Adjacency::Four, |at| map[at] == '.', |_, _| true);
/// assert_eq!(rooms.regions().len(), 2);
/// assert_eq!(rooms.index_at(Coordinates::new(1, 2)), Some(1));
/// assert_eq!(rooms.index_at(Coordinates::new(1, 1)), None);
/// # Ok::<(), gridwalk::ParseGridError>(())
/// ```
///
/// # Panics
///
/// If `size` is past [`Size::MAX_CELLS`], before anything is allocated.
#[must_use]
#[track_caller]
pub fn regions_where(
    size: Size,
    adjacency: Adjacency,
    is_included: impl FnMut(Coordinates) -> bool,
    are_joined: impl FnMut(Coordinates, Coordinates) -> bool,
) -> RegionMap {
    let (labels, count) = label(size, adjacency, is_included, are_joined);
    let mut regions = vec![
        Region {
            cells: Vec::new(),
            perimeter: 0,
            sides: 0
        };
        count as usize
    ];
    for (at, &label) in labels.cells().filter(|&(_, &label)| label != NO_REGION) {
        let is_inside = |other| labels.get(other) == Some(&label);
        let region = &mut regions[label as usize];
        region.cells.push(at);
        for outwards in Direction::ALL
            .into_iter()
            .filter(|&outwards| !is_inside(at + outwards))
        {
            region.perimeter += 1;
            // Each side is counted at its left end, as seen from inside.
            let left = at + outwards.turn_left();
            region.sides += usize::from(!is_inside(left) || is_inside(left + outwards));
        }
    }
    RegionMap { labels, regions }
}

/// The label of a cell that is left out.
pub(super) const NO_REGION: u32 = u32::MAX;

/// The number of each cell's region, and how many regions there are.
#[track_caller]
pub(super) fn label(
    size: Size,
    adjacency: Adjacency,
    mut is_included: impl FnMut(Coordinates) -> bool,
    mut are_joined: impl FnMut(Coordinates, Coordinates) -> bool,
) -> (Grid<u32>, u32) {
    const UNLABELLED: u32 = NO_REGION - 1;
    let mut labels = Grid::from_fn(size, |at| {
        if is_included(at) {
            UNLABELLED
        } else {
            NO_REGION
        }
    });
    let mut count = 0;
    let mut pending = Vec::new();
    for seed in size.positions() {
        if labels[seed] != UNLABELLED {
            continue;
        }
        labels[seed] = count;
        pending.push(seed);
        while let Some(from) = pending.pop() {
            for to in size.neighbours(from, adjacency) {
                if labels[to] == UNLABELLED && are_joined(from, to) {
                    labels[to] = count;
                    pending.push(to);
                }
            }
        }
        count += 1;
    }
    (labels, count)
}
