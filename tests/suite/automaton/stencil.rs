//! Tests `step` and `Automaton::advance`, whose rules see 3×3 cells.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};

use gridwalk::automaton::{self, Automaton, Edges};
use gridwalk::{Adjacency, Coordinates, Direction, Direction8, Grid, Size};
use proptest::prelude::*;

use crate::support::automaton::{digest, edges, every_edge, nine, numbered, size};
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn a_rule_sees_each_neighbourhood_once(size in size(), edges in edges([-1, -2])) {
        let grid = Grid::from_fn(size, |at| at.row * 1000 + at.col);
        let calls = AtomicUsize::new(0);
        let seen = automaton::step(&grid, edges, |cell| {
            calls.fetch_add(1, Ordering::Relaxed);
            Box::new(cell)
        });
        prop_assert_eq!((seen.size(), calls.into_inner()), (size, size.area()));
        for (at, cell) in seen.cells() {
            let expected = nine(&grid, edges, at);
            prop_assert_eq!((cell.position(), cell.centre(), cell.cells()), (at, grid[at], expected));
            prop_assert!(Direction::ALL.map(|way| cell.get(way)).into_iter().eq(cell.neighbours(Adjacency::Four)));
            for adjacency in [Adjacency::Four, Adjacency::Eight] {
                let towards = |way: &Direction8| expected[(3 * way.offset().rows + way.offset().cols + 4) as usize];
                let around = adjacency.directions().iter().map(towards);
                prop_assert!(cell.neighbours(adjacency).eq(around.clone()));
                prop_assert!(adjacency.directions().iter().map(|&way| cell.get(way)).eq(around.clone()));
                prop_assert_eq!(cell.count(adjacency, |n| n % 3 == 0) as usize, around.filter(|n| n % 3 == 0).count());
            }
        }
    }

    #[test]
    fn advancing_in_place_matches_the_oracle(
        size in size(), edges in edges([7, 8]), calls in [0..10_u64, 0..3_u64],
    ) {
        assert_advances::<1>(size, edges, &calls);
    }
}

#[test]
fn a_grid_of_several_strips_matches_the_oracle() {
    for edges in every_edge([7, 8]) {
        for size in [Size::new(2049, 1), Size::new(131, 33), Size::new(51, 131)] {
            assert_advances::<1>(size, edges, &[3, 4]);
        }
        assert_advances::<64>(Size::new(9, 20), edges, &[1]);
    }
}

#[test]
fn grids_large_enough_for_threads_match_the_oracle() {
    for edges in every_edge([7, 8]) {
        // These have long rows and outgrow the cache, so several generations share a pass.
        assert_advances::<64>(Size::new(530, 4), edges, &[11]);
        assert_advances::<64>(Size::new(1, 2100), edges, &[2]);
    }
    assert_advances::<16>(Size::new(2001, 3), Edges::WrapVertical(8), &[18]);
}

#[test]
fn a_step_large_enough_for_threads_matches_the_oracle() {
    // Large cells make a job large. Threads take pieces of it that may start and end inside a row.
    for size in [Size::new(134_001, 3), Size::new(45, 9001)] {
        let numbers = numbered(size);
        let found = automaton::step(&numbers.map(|&cell| [cell; 16]), Edges::Wrap, |cell| {
            (cell.position(), digest(cell.cells().map(|cell| cell[0])))
        });
        let expected = |at| (at, digest(nine(&numbers, Edges::Wrap, at)));
        assert!(found == Grid::from_fn(size, expected), "{size}");
    }
}

#[test]
fn a_rule_too_large_to_pass_by_value_gives_the_same_result() {
    let (grid, weights) = (numbered(Size::new(40, 40)), [3_u32; 200]);
    let rule = move |cell: automaton::Neighbourhood<u32>| {
        digest(cell.cells()) ^ weights[cell.centre() as usize % 20]
    };
    let mut automaton = Automaton::new(grid.clone(), Edges::Wrap);
    automaton.advance(1, rule);
    let expected = Grid::from_fn(grid.size(), |at| digest(nine(&grid, Edges::Wrap, at)) ^ 3);
    assert_eq!(
        (
            &automaton.into_grid(),
            &automaton::step(&grid, Edges::Wrap, rule)
        ),
        (&expected, &expected)
    );
}

#[test]
fn a_rule_that_panics_leaves_a_usable_automaton() {
    let size = Size::new(600, 600);
    let mut automaton = Automaton::new(numbered(size), Edges::Wrap);
    let result = panic::catch_unwind(AssertUnwindSafe(|| {
        automaton.advance(20, |cell| {
            if cell.position().row == 450 {
                panic!("a faulty rule")
            } else {
                0
            }
        });
    }));
    assert!(result.is_err());
    automaton.advance(20, |_| 1);
    assert!(automaton.into_grid() == Grid::new(size, 1));
}

#[test]
fn an_edit_between_calls_is_part_of_the_next_generation() {
    let mut automaton = Automaton::new(Grid::new(Size::new(1, 3), 0), Edges::Wrap);
    automaton.advance(1, |cell| cell.centre() + 1);
    automaton.grid_mut().as_mut_slice()[1] = 10;
    automaton.advance(1, |cell| cell.centre() + 1);
    assert_eq!(automaton.grid().as_slice(), [2, 11, 2]);
}

#[test]
fn an_empty_grid_advances_any_number_of_generations_instantly() {
    let mut automaton = Automaton::new(Grid::new(Size::new(0, 5), 0), Edges::Wrap);
    automaton.advance(u64::MAX - 1, |_| 1);
    automaton.advance_blocks(1, |block, _| block);
    assert_eq!(automaton.generation(), u64::MAX);
}

#[test]
fn cells_that_take_no_space_advance_like_any_others() {
    for size in [Size::new(3, 4), Size::new(20, 200)] {
        let mut automaton = Automaton::new(Grid::new(size, ()), Edges::Wrap);
        automaton.advance(5, |_| ());
        let positions = automaton::step(automaton.grid(), Edges::Wrap, |cell| cell.position());
        assert_eq!(positions, Grid::from_fn(size, |at| at));
    }
}

/// Compares successive calls of `advance` with the oracle, under a rule that depends on all nine
/// cells and on the position. `calls` gives the number of generations in each call. A cell holds
/// `COPIES` of its number, so that a grid of few cells can be a large job.
fn assert_advances<const COPIES: usize>(size: Size, edges: Edges<u32>, calls: &[u64]) {
    let rule = |cells, at: Coordinates| digest([digest(cells), at.row as u32, at.col as u32]);
    let mut expected = numbered(size);
    let kind = every_edge([7, 8]).iter().position(|&kind| kind == edges);
    let wide_edges = every_edge([[7; COPIES], [8; COPIES]])[kind.unwrap()];
    let mut automaton = Automaton::new(expected.map(|&cell| [cell; COPIES]), wide_edges);
    for &generations in calls {
        automaton.advance(generations, |cell| {
            [rule(cell.cells().map(|cell| cell[0]), cell.position()); COPIES]
        });
        for _ in 0..generations {
            expected = Grid::from_fn(size, |at| rule(nine(&expected, edges, at), at));
        }
        let found = automaton.grid().map(|cell| cell[0]);
        assert!(found == expected, "{size} {edges:?} {generations}");
    }
    assert_eq!(automaton.generation(), calls.iter().sum::<u64>());
}
