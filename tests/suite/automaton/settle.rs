//! Tests `Automaton::settle`, which advances until nothing changes.

use std::sync::atomic::{AtomicUsize, Ordering};

use gridwalk::automaton::{self, Automaton, Edges, Neighbourhood};
use gridwalk::{Adjacency, Coordinates, Grid, Size, simulate};
use proptest::prelude::*;

use crate::support::automaton::{digest, edges, every_edge, nine, size};
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn settling_matches_the_oracle(size in size(), edges in edges([0, 3]), seed: u32, limit in 0..12_u64) {
        assert_settles(&sparks(size, seed, 150), edges, limit);
    }
}

#[test]
fn a_change_crosses_every_edge_and_every_strip() {
    // The first grid has three flat strips and the second has four padded ones. The last is short.
    for size in [Size::new(43, 50), Size::new(25, 70)] {
        let (bottom, right) = (size.rows as i32 - 1, size.cols as i32 - 1);
        for (row, col) in [(2, 2), (bottom - 2, right - 2), (bottom / 2, 33)] {
            let grid = Grid::from_points(size, 0, [(Coordinates::new(row, col), 9)]).unwrap();
            for edges in every_edge([0, 3]) {
                assert!(assert_settles(&grid, edges, 20) > 5);
            }
        }
    }
}

#[test]
fn grids_large_enough_for_threads_match_the_oracle() {
    for size in [Size::new(301, 290), Size::new(2001, 43)] {
        assert!(assert_settles(&sparks(size, 1, 20), Edges::Wrap, 20) > 5);
    }
}

#[test]
fn a_sandpile_settles_as_it_does_step_by_step() {
    let topple = |cell: Neighbourhood<u8>| {
        let lost = if cell.centre() >= 4 { 4 } else { 0 };
        cell.centre() - lost + cell.count(Adjacency::Four, |grains| grains >= 4)
    };
    let mut grains = Grid::from_points(Size::new(5, 5), 0, [(Coordinates::new(2, 2), 16)]).unwrap();
    let mut pile = Automaton::new(grains.clone(), Edges::Fill(0));
    let step = |grid: &Grid<u8>| automaton::step(grid, Edges::Fill(0), topple);
    assert_eq!(
        pile.settle(u64::MAX, topple),
        simulate::settle(&mut grains, 100, step)
    );
    assert_eq!(pile.grid().to_string(), "00100\n02120\n11011\n02120\n00100");
    let generation = pile.generation();
    assert_eq!(
        (pile.settle(1, topple), pile.generation()),
        (Ok(0), generation)
    );
}

#[test]
fn quiet_cells_are_skipped() {
    let size = Size::new(200, 400);
    let grid = Grid::from_points(size, 0, [(Coordinates::new(99, 99), 50)]).unwrap();
    let calls = AtomicUsize::new(0);
    let steps = Automaton::new(grid, Edges::Wrap).settle(100, |cell| {
        calls.fetch_add(1, Ordering::Relaxed);
        u32::saturating_sub(cell.centre(), 1)
    });
    assert_eq!(steps, Ok(50));
    assert!(calls.into_inner() < size.area() * 3 / 2);
}

/// A grid of zeros, in which about one cell in `rarity` holds a number up to 9.
fn sparks(size: Size, seed: u32, rarity: u32) -> Grid<u32> {
    Grid::from_fn(size, |at| {
        let hash = digest([seed, at.row as u32, at.col as u32]);
        if hash % rarity == 0 {
            hash / rarity % 10
        } else {
            0
        }
    })
}

/// A value spreads in all eight directions and fades by one with each cell, except in some cells
/// that never change.
fn spread(cells: [u32; 9], at: Coordinates) -> u32 {
    let brightest = cells.into_iter().fold(0, u32::max);
    match (at.row * 3 + at.col) % 7 {
        0 => cells[4],
        _ => cells[4].max(brightest.saturating_sub(1)),
    }
}

/// Compares `settle` with a plain loop, and returns the number of generations that were run.
fn assert_settles(start: &Grid<u32>, edges: Edges<u32>, limit: u64) -> u64 {
    let mut expected = start.clone();
    let steps = simulate::settle(&mut expected, limit, |grid| {
        Grid::from_fn(grid.size(), |at| spread(nine(grid, edges, at), at))
    });
    let mut automaton = Automaton::new(start.clone(), edges);
    let found = automaton.settle(limit, |cell| spread(cell.cells(), cell.position()));
    assert_eq!(found, steps, "{} {edges:?}", start.size());
    assert!(automaton.grid() == &expected, "{} {edges:?}", start.size());
    assert_eq!(automaton.generation(), steps.unwrap_or(limit));
    automaton.generation()
}
