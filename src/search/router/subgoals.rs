//! Finds the nodes and edges of the subgoal graph.
//!
//! # Which edges are needed
//!
//! The plain way is to join every two subgoals that have a clear [leg](super::leg) between them.
//! Most of those edges are redundant: if a third subgoal lies on some shortest path between the
//! two, going through it costs the same. A subgoal that can be reached by a clear leg, with no
//! other subgoal in between, is called a *neighbour* of a cell here. The literature calls it
//! *direct-h-reachable*.
//!
//! # Finding the neighbours of a cell
//!
//! The search follows the shape of a leg. It *sweeps* along each diagonal, and from each cell of
//! the sweep it *scans* along the two straight directions that make up that diagonal. (Without
//! diagonals, it sweeps up and down, and scans left and right.) Both stop at the first wall or
//! subgoal. This shows one sweep from `S`, and its scans to the right:
//!
//! ```text
//! . . . . ↗ → # .      This scan hits a wall.
//! . . . ↗ → o . o      This scan finds a neighbour 2 steps away.
//! . . ↗ → → → o .      This scan finds a neighbour 4 steps away.
//! . ↗ → → → → → #
//! S → → → → → → #      The first two scans hit walls.
//! ```
//!
//! Once a scan has found a subgoal after `n` steps, later scans of that sweep in the same direction
//! accept only subgoals that are fewer than `n` steps away. Any other could be reached at the same
//! cost through the subgoal that was already found.
//!
//! # Skipping empty cells
//!
//! Done cell by cell, that would visit the whole open area around `S`, though most scans find
//! nothing. So each cell stores a precomputed *jump distance* for each direction, much as in JPS+,
//! the preprocessed form of jump point search:
//!
//! - In a scan direction, it is the number of steps to the next subgoal.
//! - In a sweep direction, it is the number of steps to the next cell that is a subgoal, or from
//!   which a scan would find one. Above, the sweep jumps 2 steps from `S`.
//! - It is 0 if a wall comes first, which means that there is nothing to find in that direction.
//!
//! A jump distance is stored in a byte, so a distance of more than 255 is covered in several jumps.
//! That is why the code checks for a subgoal after each jump, and goes on if there is none.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use crate::fast::{Framed, Ranks};
use crate::geometry::{Coordinates, Direction8, Offset};
use crate::grid::Grid;
use crate::search::Diagonals;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Wall,
    Open,
    Subgoal,
}

/// A map with its subgoals marked and its jump distances precomputed.
#[derive(Clone)]
pub(super) struct SubgoalMap {
    pub(super) diagonals: Diagonals,
    /// The subgoals in reading order. A subgoal's number is its index here.
    pub(super) subgoals: Vec<Coordinates>,
    /// The map with a border of walls, so that a step from any cell of the map stays in bounds.
    cells: Framed<Cell>,
    /// The set of the subgoals' cell indices, not counting the border. The rank of an index in this
    /// set is that subgoal's number.
    numbers: Ranks,
    /// The jump distances, indexed like `cells` and then by direction.
    jumps: Vec<[u8; 8]>,
}

impl SubgoalMap {
    #[inline]
    pub(super) fn new(walls: &Grid<bool>, diagonals: Diagonals) -> Self {
        let size = walls.size();
        // An empty map can still have one very long side. Avoid allocating a border for it.
        let walls = if size.is_empty() {
            &Grid::default()
        } else {
            walls
        };
        let mut cells = Framed::new(walls, Cell::Wall, |is_wall| {
            if is_wall { Cell::Wall } else { Cell::Open }
        })
        .expect("not enough memory for a router");
        let mut subgoals: Vec<_> = walls
            .find_all(false)
            .filter(|&at| is_subgoal(&cells, at, diagonals))
            .collect();
        subgoals.shrink_to_fit();
        for &at in &subgoals {
            let index = cells.index_of(at);
            cells.cells[index] = Cell::Subgoal;
        }
        let indices = subgoals.iter().filter_map(|&at| size.cell_index(at));
        let mut map = Self {
            diagonals,
            numbers: Ranks::new(size.area(), indices.map(|index| index as u32)),
            subgoals,
            jumps: vec![[0; 8]; cells.cells.len()],
            cells,
        };
        for &way in diagonals.scans() {
            map.fill_jumps(way, None);
        }
        // The jumps of a sweep depend on those of its scans, so they are filled in second.
        for &(way, scans) in diagonals.sweeps() {
            map.fill_jumps(way, Some(scans));
        }
        map
    }

    /// Calls `visit` with the number of each subgoal that is a neighbour of `from`.
    #[inline]
    pub(super) fn for_each_neighbour(&self, from: Coordinates, mut visit: impl FnMut(u32)) {
        // The scans from `from` itself are shared by two sweeps each, so they are done once here.
        // Each sweep then starts with its own copy of the limits that they set.
        let mut limits = [i32::MAX; 8];
        for &way in self.diagonals.scans() {
            self.scan(from, way, &mut limits[way as usize], &mut visit);
        }
        for &(way, scans) in self.diagonals.sweeps() {
            let (mut at, mut limits) = (from, scans.map(|scan| limits[scan as usize]));
            while let Some(steps) = self.jump(at, way) {
                at += way.offset() * steps;
                if let Some(subgoal) = self.subgoal_at(at) {
                    visit(subgoal);
                    break;
                }
                self.scan(at, scans[0], &mut limits[0], &mut visit);
                self.scan(at, scans[1], &mut limits[1], &mut visit);
            }
        }
    }

    /// Whether every step of the leg from `from` to `to` is legal.
    #[inline]
    pub(super) fn is_leg_clear(&self, from: Coordinates, to: Coordinates) -> bool {
        let bend = self.diagonals.bend(from, to);
        [(from, bend), (bend, to)].into_iter().all(|(from, to)| {
            let step = (to - from).signum();
            from.line_to(to)
                .all(|at| at == to || self.can_step(at, step))
        })
    }

    /// The number of the subgoal at `at`, if there is one.
    #[inline(always)]
    fn subgoal_at(&self, at: Coordinates) -> Option<u32> {
        let index = || at.row as usize * (self.cells.stride - 2) + at.col as usize;
        (self.cell(at) == Cell::Subgoal).then(|| self.numbers.rank(index() as u32) as u32)
    }

    /// Looks for the first subgoal from `at` in the direction `way`. If it is fewer than `limit`
    /// steps away, visits it and lowers `limit` to its distance.
    #[inline(always)]
    fn scan(
        &self,
        mut at: Coordinates,
        way: Direction8,
        limit: &mut i32,
        visit: &mut impl FnMut(u32),
    ) {
        let mut distance = 0;
        while let Some(steps) = self.jump(at, way).filter(|steps| distance + steps < *limit) {
            (at, distance) = (at + way.offset() * steps, distance + steps);
            if let Some(subgoal) = self.subgoal_at(at) {
                *limit = distance;
                return visit(subgoal);
            }
        }
    }

    /// The jump distance from `from` in the direction `way`, or `None` if there is nothing to find.
    #[inline(always)]
    fn jump(&self, from: Coordinates, way: Direction8) -> Option<i32> {
        Some(self.jumps[self.cells.index_of(from)][way as usize].into()).filter(|&steps| steps > 0)
    }

    /// Computes every cell's jump distance in the direction `way`. For a sweep direction, `scans`
    /// holds its two scan directions.
    ///
    /// This is dynamic programming. A cell's jump is 1 if the jump should end on the next cell, 0
    /// if the step there is blocked or the next cell's jump is 0, and otherwise one more than the
    /// next cell's jump. The cells are visited against `way`, so the next cell is always done
    /// first.
    #[inline]
    fn fill_jumps(&mut self, way: Direction8, scans: Option<[Direction8; 2]>) {
        let (cells, stride) = (&self.cells.cells[..], self.cells.stride);
        let (jumps, diagonals) = (&mut self.jumps[..cells.len()], self.diagonals);
        let Offset { rows, cols } = way.offset();
        let (down, across) = (rows as isize * stride as isize, cols as isize);
        let inside = stride + 1..cells.len() - stride - 1;
        for (forwards, backwards) in inside.clone().zip(inside.rev()) {
            let index = if down + across < 0 {
                forwards
            } else {
                backwards
            };
            let is_open = |step| cells[index.wrapping_add_signed(step)] != Cell::Wall;
            let can_step =
                diagonals.allows(is_open(down + across), [is_open(down), is_open(across)]);

            let next = index.wrapping_add_signed(down + across);
            let next_jump = |way: Direction8| jumps[next][way as usize];
            let scan_finds_subgoal = scans.is_some_and(|[a, b]| next_jump(a) | next_jump(b) != 0);
            // A jump also ends on the next cell if going further would overflow its byte.
            let ends_here =
                scan_finds_subgoal | (cells[next] == Cell::Subgoal) | (next_jump(way) == u8::MAX);
            let longer = next_jump(way).wrapping_add(u8::from(next_jump(way) != 0));
            jumps[index][way as usize] =
                select_unpredictable(ends_here, 1, longer) * u8::from(can_step);
        }
    }

    /// Whether a single step from `from` by this offset is legal.
    #[inline(always)]
    fn can_step(&self, from: Coordinates, Offset { rows, cols }: Offset) -> bool {
        let is_open = |rows, cols| self.cell(from + Offset::new(rows, cols)) != Cell::Wall;
        self.diagonals
            .allows(is_open(rows, cols), [is_open(rows, 0), is_open(0, cols)])
    }

    #[inline(always)]
    fn cell(&self, at: Coordinates) -> Cell {
        self.cells.cells[self.cells.index_of(at)]
    }
}

/// Whether the open cell `at` is a subgoal, that is, whether a shortest path may have to turn there
/// to get round a wall. It is one if its surroundings match this pattern, in any rotation or
/// reflection:
///
/// ```text
/// . #      Without corner cutting, or without diagonals: a diagonal
/// o .      neighbour is a wall, and both cells beside it are open.
///
/// o #      With corner cutting: a diagonal neighbour is open, and
/// . .      exactly one of the cells beside it is a wall.
/// ```
#[inline]
fn is_subgoal(cells: &Framed<Cell>, at: Coordinates, diagonals: Diagonals) -> bool {
    // The directions go clockwise from up, so the odd ones are the diagonals.
    let around = Direction8::ALL.map(|way| cells.cells[cells.index_of(at + way)] != Cell::Wall);
    (0..4).fold(false, |is_subgoal, quarter| {
        let [left, diagonal, right] = [0, 1, 2].map(|turn| around[(2 * quarter + turn) % 8]);
        is_subgoal
            | match diagonals {
                Diagonals::CuttingCorners => diagonal & (left != right),
                _ => !diagonal & left & right,
            }
    })
}
