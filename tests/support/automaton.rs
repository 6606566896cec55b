//! Generators of sizes and edges, and the oracle for what lies beyond an edge, which the tests of
//! every kind of automaton share.

use gridwalk::automaton::{Automaton, Edges};
use gridwalk::{Coordinates, Grid, Size};
use proptest::prelude::*;
use proptest::sample::select;

/// Whether the top edge joins the bottom, and whether the left edge joins the right.
pub fn wraps<T>(edges: Edges<T>) -> [bool; 2] {
    [
        matches!(edges, Edges::Wrap | Edges::WrapVertical(_)),
        matches!(edges, Edges::Wrap | Edges::WrapHorizontal(_)),
    ]
}

/// Wraps a position along the axes whose edges are joined, and leaves the other axes alone.
pub fn wrapped<T>(size: Size, edges: Edges<T>, row: i32, col: i32) -> Coordinates {
    let [vertically, horizontally] = wraps(edges);
    Coordinates::new(
        if vertically {
            row.rem_euclid(size.rows as i32)
        } else {
            row
        },
        if horizontally {
            col.rem_euclid(size.cols as i32)
        } else {
            col
        },
    )
}

/// The value that a rule should see at any position, however far beyond the edges it is.
pub fn cell_at<T: Copy>(grid: &Grid<T>, edges: Edges<T>, row: i32, col: i32) -> T {
    let at = wrapped(grid.size(), edges, row, col);
    match edges {
        Edges::Fill(fill) | Edges::WrapHorizontal(fill) | Edges::WrapVertical(fill) => {
            *grid.get(at).unwrap_or(&fill)
        }
        _ => {
            grid[Coordinates::new(
                at.row.clamp(0, grid.height() - 1),
                at.col.clamp(0, grid.width() - 1),
            )]
        }
    }
}

/// The 3×3 cells centred on `at`, in reading order.
pub fn nine<T: Copy>(grid: &Grid<T>, edges: Edges<T>, at: Coordinates) -> [T; 9] {
    [0, 1, 2, 3, 4, 5, 6, 7, 8]
        .map(|index| cell_at(grid, edges, at.row + index / 3 - 1, at.col + index % 3 - 1))
}

/// A hash of `cells`. A rule that returns it exposes any cell that is wrong or out of order.
pub fn digest<const N: usize>(cells: [u32; N]) -> u32 {
    cells.into_iter().fold(1, |sum, cell| {
        (sum ^ cell).wrapping_mul(0x9e37_79b9).rotate_left(13)
    })
}

pub fn numbered(size: Size) -> Grid<u32> {
    Grid::from_fn(size, |at| (at.row * 1000 + at.col) as u32)
}

/// What `below(1000)` first draws in each cell in one generation of `advance_random`.
pub fn draws(size: Size, seed: u64, generation: u64) -> Grid<u32> {
    let mut automaton = Automaton::new(Grid::new(size, 0), Edges::Wrap).with_seed(seed);
    automaton.advance_random(generation + 1, |_, rng| rng.below(1000));
    automaton.into_grid()
}

/// A size that is often narrow, and often has a side near a multiple of 32 or 64, where the kernels
/// reach the end of a vector or a word.
pub fn size() -> impl Strategy<Value = Size> {
    let short = || prop_oneof![1 => Just(0), 6 => 1..3_usize, 10 => 3..9_usize];
    let long = || {
        prop_oneof![
            3 => 60..68_usize,
            3 => 124..131_usize,
            1 => 29..35_usize,
            1 => 189..195_usize,
        ]
    };
    prop_oneof![
        2 => (short(), short()),
        5 => (short(), long()),
        2 => (long(), short()),
        1 => (30..35_usize, 30..35_usize),
    ]
    .prop_map(|(rows, cols)| Size::new(rows, cols))
}

/// Every kind of edge, with `a` and `b` as the values beyond those that are filled.
pub fn every_edge<T: Copy>([a, b]: [T; 2]) -> [Edges<T>; 6] {
    [
        Edges::Wrap,
        Edges::Repeat,
        Edges::Fill(a),
        Edges::Fill(b),
        Edges::WrapHorizontal(a),
        Edges::WrapVertical(b),
    ]
}

pub fn edges<T: Copy + std::fmt::Debug + 'static>(
    fills: [T; 2],
) -> impl Strategy<Value = Edges<T>> {
    select(every_edge(fills).to_vec())
}
