//! Tests `Automaton::advance_blocks`, whose rules replace blocks of 2×2 cells.

use gridwalk::automaton::{Automaton, Edges};
use gridwalk::{Grid, Size};
use proptest::prelude::*;

use crate::support::automaton::{cell_at, digest, edges, numbered, size, wrapped, wraps};
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn blocks_match_the_oracle(size in size(), edges in edges([7, 8]), calls in [0..9_u64, 0..3_u64]) {
        assert_advances(size, edges, calls);
    }

    #[test]
    fn other_rules_in_between_do_not_move_the_blocks(
        size in size(), edges in edges([7, 8]), pauses in [0..4_u64, 0..4, 0..4]
    ) {
        let mut alone = Automaton::new(numbered(size), edges);
        let mut mixed = alone.clone();
        for pause in pauses {
            mixed.advance_blocks(1, |block, _| scramble(block));
            mixed.advance(pause, |cell| cell.centre());
        }
        alone.advance_blocks(3, |block, _| scramble(block));
        prop_assert!(mixed.grid() == alone.grid());
    }

    #[test]
    fn shuffling_conserves_every_cell_on_a_torus(size in size(), seed: u64) {
        let mut gas = Automaton::new(numbered(size), Edges::Wrap).with_seed(seed);
        gas.advance_blocks(9, |mut block, rng| {
            block.swap(0, rng.below(4) as usize);
            block
        });
        let mut cells = gas.into_grid().into_vec();
        cells.sort_unstable();
        prop_assert_eq!(cells, numbered(size).into_vec());
    }
}

#[test]
fn a_grid_large_enough_for_threads_matches_the_oracle() {
    for edges in [Edges::Wrap, Edges::Fill(3)] {
        assert_advances(Size::new(503, 451), edges, [8, 0]);
    }
}

#[test]
fn sand_falls_while_another_rule_runs() {
    let mut sand = Automaton::new("o\n.\n.\n.\n.\n.".parse().unwrap(), Edges::Fill('#'));
    let fall = |above, below| match (above, below) {
        ('o', '.') => ('.', 'o'),
        unchanged => unchanged,
    };
    for _ in 0..50 {
        sand.advance_blocks(1, |[a, b, c, d], _| {
            let ((a, c), (b, d)) = (fall(a, c), fall(b, d));
            [a, b, c, d]
        });
        sand.advance(1, |cell| cell.centre());
    }
    assert_eq!(sand.grid().to_string(), ".\n.\n.\n.\n.\no");
}

#[test]
fn the_phase_starts_at_the_first_generation_of_blocks() {
    let mut run = Automaton::new(numbered(Size::new(4, 4)), Edges::Wrap);
    run.advance_blocks(0, |block, _| scramble(block));
    run.advance(1, |cell| cell.centre());
    let expected = plain_generation(run.grid(), Edges::Wrap, 1);
    run.advance_blocks(1, |block, _| scramble(block));
    assert_eq!(run.into_grid(), expected);
}

#[cfg(feature = "serde")]
#[test]
fn the_phase_survives_saving() {
    for edges in crate::support::automaton::every_edge([7, 8]) {
        let mut run = Automaton::new(numbered(Size::new(5, 7)), edges);
        for pause in [0, 1, 2] {
            run.advance_blocks(3, |block, _| scramble(block));
            run.advance(pause, |cell| cell.centre());
            let postcard = postcard::to_allocvec(&run).unwrap();
            assert_eq!(run, postcard::from_bytes(&postcard).unwrap());
            let json = serde_json::to_string(&run).unwrap();
            assert_eq!(run, serde_json::from_str(&json).unwrap());
        }
    }
}

#[cfg(feature = "serde")]
#[test]
fn a_save_without_a_phase_takes_it_from_the_generation() {
    // In postcard: a size of 2×3, six cells, `Edges::Wrap`, a seed of 0 and generation 5.
    let saved = [2, 3, 6, 10, 11, 12, 13, 14, 15, 0, 0, 5];
    let mut run: Automaton<u32> = postcard::from_bytes(&saved).unwrap();
    let expected = plain_generation(run.grid(), Edges::Wrap, 5);
    run.advance_blocks(1, |block, _| scramble(block));
    assert_eq!(run.into_grid(), expected);
}

/// A block rule in which each new cell depends on all four old ones and on its own corner.
fn scramble(block: [u32; 4]) -> [u32; 4] {
    [0, 1, 2, 3].map(|corner| digest([digest(block), corner]))
}

/// The oracle: applies [`scramble`] to one block at a time. The blocks shift by one cell in each
/// generation.
fn plain_generation(grid: &Grid<u32>, edges: Edges<u32>, generation: i32) -> Grid<u32> {
    let starts = |length: i32, wraps: bool| -> Vec<i32> {
        match wraps {
            true => (0..length / 2)
                .map(|block| generation % length + 2 * block)
                .collect(),
            false => (-(generation % 2)..length).step_by(2).collect(),
        }
    };
    let mut next = grid.clone();
    for row in starts(grid.height(), wraps(edges)[0])
        .into_iter()
        .filter(|_| !grid.size().is_empty())
    {
        for col in starts(grid.width(), wraps(edges)[1]) {
            let corners = [
                (row, col),
                (row, col + 1),
                (row + 1, col),
                (row + 1, col + 1),
            ];
            let block = scramble(corners.map(|(row, col)| cell_at(grid, edges, row, col)));
            for ((row, col), value) in corners.into_iter().zip(block) {
                if let Some(cell) = next.get_mut(wrapped(grid.size(), edges, row, col)) {
                    *cell = value;
                }
            }
        }
    }
    next
}

/// Compares two successive calls of `advance_blocks` with the oracle. `calls` gives the number of
/// generations in each.
fn assert_advances(size: Size, edges: Edges<u32>, calls: [u64; 2]) {
    let mut automaton = Automaton::new(numbered(size), edges);
    automaton.advance_blocks(calls[0], |block, _| scramble(block));
    // This closure is too large to be passed by value, so it takes the kernel's other path.
    let captured = [0; 200];
    automaton.advance_blocks(calls[1], move |block, _| {
        scramble(block).map(|cell| cell + captured[cell as usize % 20])
    });
    let generations = 0..(calls[0] + calls[1]) as i32;
    let expected = generations.fold(numbered(size), |grid, generation| {
        plain_generation(&grid, edges, generation)
    });
    assert!(
        automaton.into_grid() == expected,
        "{size} {edges:?} {calls:?}"
    );
}
