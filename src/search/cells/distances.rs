//! Breadth-first search (BFS) over a whole map.
//!
//! The search goes level by level. The *frontier* holds all the cells at one distance, and their
//! unvisited neighbours form the next frontier. Each cell records the step that reached it first.
//!
//! With eight neighbours, many paths have the same number of steps, and some of them zigzag for no
//! reason. To prefer the one with the fewest diagonal steps, the frontier is kept sorted by how
//! many diagonal steps led to each cell. Each group of cells with the same count takes all its
//! straight steps before any diagonal ones. The first step to reach a cell is then the best one,
//! and the next frontier comes out in order without any sorting.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::FusedIterator;
use core::mem;

use crate::geometry::{Adjacency, Coordinates, Direction8, Size, Surface};
use crate::grid::Grid;

/// The number of steps from the nearest start to every cell. Made by [`distances`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Distances {
    surface: Surface,
    steps: Grid<u32>,
    /// The direction of the last step of a shortest path to each cell. Steps can be one-way, so a
    /// path cannot be recovered from `steps` alone.
    last_steps: Grid<Direction8>,
}

/// A cell of the frontier, and the number of diagonal steps on the path to it.
#[derive(Clone, Copy)]
struct Reached {
    at: Coordinates,
    diagonals: u32,
}

/// Counts the steps from the nearest of `starts` to every cell, by breadth-first search (BFS).
///
/// The map is a [`Size`], or a [`Surface`] if it wraps. `can_step(from, to)` is called only for
/// neighbouring cells on the map. Starts outside the map are ignored.
///
/// The result has five bytes for every cell of the map, so time and memory are linear in the map's
/// area even if few cells are reached. To search a small part of a large map, use
/// [`explore`](crate::search::explore()).
///
/// ```
/// use gridwalk::{Adjacency, Coordinates, Grid, search};
///
/// let map: Grid<char> = "S#E\n...".parse()?;
/// let can_step = |_, to| map[to] != '#';
/// let field = search::distances(map.size(), map.find('S'), Adjacency::Four, can_step);
/// assert_eq!(field.get(Coordinates::new(0, 2)), Some(4));
/// assert_eq!(field.get(Coordinates::new(0, 1)), None);
/// # Ok::<(), gridwalk::ParseGridError>(())
/// ```
///
/// # Panics
///
/// If the map has more than [`Size::MAX_CELLS`] cells in all or along one side, or there is not
/// enough memory.
#[must_use]
#[track_caller]
#[doc(alias("bfs", "flood_fill"))]
pub fn distances(
    surface: impl Into<Surface>,
    starts: impl IntoIterator<Item = Coordinates>,
    adjacency: Adjacency,
    can_step: impl FnMut(Coordinates, Coordinates) -> bool,
) -> Distances {
    let surface = surface.into();
    let area = surface.size().area();
    Distances::search(surface, starts, adjacency, can_step)
        .unwrap_or_else(|| panic!("not enough memory for the distances of {area} cells"))
}

impl Distances {
    pub(crate) const UNREACHED: u32 = u32::MAX;

    /// Does the work of [`distances`]. The result is `None` if memory runs out.
    #[inline]
    pub(crate) fn search(
        surface: Surface,
        starts: impl IntoIterator<Item = Coordinates>,
        adjacency: Adjacency,
        mut can_step: impl FnMut(Coordinates, Coordinates) -> bool,
    ) -> Option<Self> {
        let size = surface.size();
        let mut field = Distances {
            surface,
            steps: Grid::try_new(size, Distances::UNREACHED).ok()?,
            last_steps: Grid::try_new(size, Direction8::Up).ok()?,
        };
        let mut frontier = Vec::new();
        for at in starts {
            if let Some(steps @ &mut Self::UNREACHED) = field.steps.get_mut(at) {
                *steps = 0;
                frontier.try_reserve(1).ok()?;
                frontier.push(Reached { at, diagonals: 0 });
            }
        }
        let mut next_frontier = Vec::new();
        let mut distance = 0;
        while !frontier.is_empty() {
            distance += 1;
            next_frontier.try_reserve(8 * frontier.len()).ok()?;
            if adjacency == Adjacency::Four {
                field.expand::<false>(&frontier, distance, &mut can_step, &mut next_frontier);
            } else {
                for group in frontier.chunk_by(|a, b| a.diagonals == b.diagonals) {
                    field.expand::<false>(group, distance, &mut can_step, &mut next_frontier);
                    field.expand::<true>(group, distance, &mut can_step, &mut next_frontier);
                }
            }
            mem::swap(&mut frontier, &mut next_frontier);
            next_frontier.clear();
        }
        Some(field)
    }

    /// Takes the four straight or the four diagonal steps from each of `cells`, and adds the cells
    /// that they reach for the first time to `next_frontier`.
    #[inline]
    fn expand<const IS_DIAGONAL: bool>(
        &mut self,
        cells: &[Reached],
        distance: u32,
        can_step: &mut impl FnMut(Coordinates, Coordinates) -> bool,
        next_frontier: &mut Vec<Reached>,
    ) {
        let (surface, size) = (self.surface, self.size());
        let (steps, last_steps) = (self.steps.as_mut_slice(), self.last_steps.as_mut_slice());
        for from in cells {
            for quarter in 0..4 {
                let direction = Direction8::ALL[2 * quarter + usize::from(IS_DIAGONAL)];
                let mut at = from.at.wrapping_add(direction);
                // Only a step that leaves the map needs to ask whether the surface wraps.
                let index = size.cell_index(at).or_else(|| {
                    at = surface.step(from.at, direction)?;
                    size.cell_index(at)
                });
                if let Some(index) = index
                    && steps[index] == Self::UNREACHED
                    && can_step(from.at, at)
                {
                    steps[index] = distance;
                    last_steps[index] = direction;
                    let diagonals = from.diagonals + u32::from(IS_DIAGONAL);
                    next_frontier.push(Reached { at, diagonals });
                }
            }
        }
    }

    /// The size of the map that was searched.
    #[inline]
    #[must_use]
    pub fn size(&self) -> Size {
        self.steps.size()
    }

    /// The number of steps to `at`, or `None` if it was not reached or is outside the map.
    #[inline]
    #[must_use]
    pub fn get(&self, at: Coordinates) -> Option<u32> {
        Some(*self.steps.get(at)?).filter(|&steps| steps != Self::UNREACHED)
    }

    /// A shortest path from a start to `at`, including both ends, or `None` if there is none.
    ///
    /// Among the shortest paths, it is one with the fewest diagonal steps. The time is linear in
    /// the length of the path.
    #[must_use]
    #[inline]
    pub fn path_to(&self, at: Coordinates) -> Option<Vec<Coordinates>> {
        let mut path = vec![at; self.get(at)? as usize + 1];
        for step in (1..path.len()).rev() {
            path[step - 1] = self.steps.wrap(path[step] - self.last_steps[path[step]]);
        }
        Some(path)
    }

    /// Every cell that was reached, with the number of steps to it, in reading order.
    #[must_use = "iterators are lazy"]
    #[inline]
    pub fn reached(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Coordinates, u32)> + FusedIterator + Clone {
        let cells = self.steps.cells().map(|(at, &steps)| (at, steps));
        cells.filter(|&(_, steps)| steps != Self::UNREACHED)
    }

    /// The number of steps to every cell, with `None` for those that were not reached.
    #[must_use]
    #[inline]
    pub fn to_grid(&self) -> Grid<Option<u32>> {
        self.steps
            .map(|&steps| (steps != Self::UNREACHED).then_some(steps))
    }

    /// The number of steps to every cell, with [`UNREACHED`](Self::UNREACHED) in place of `None`.
    #[inline]
    pub(crate) fn into_steps(self) -> Grid<u32> {
        self.steps
    }
}
