//! Tests `Automaton::advance_over`, whose rules also see a grid that does not change.

use gridwalk::automaton::{Automaton, Edges};
use gridwalk::{Coordinates, Grid, Size};
use proptest::prelude::*;

use crate::support::automaton::{digest, draws, edges, nine, numbered, size, wrapped};
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn a_layer_matches_the_oracle(size in size(), edges in edges([7, 8]), calls in [0..4_u64, 0..2]) {
        assert_advances(size, edges, calls);
    }
}

#[test]
fn a_grid_large_enough_for_threads_matches_the_oracle() {
    for edges in [Edges::Wrap, Edges::WrapHorizontal(3)] {
        assert_advances(Size::new(421, 433), edges, [3, 0]);
    }
}

#[test]
fn a_layer_of_another_size_is_refused() {
    let mut automaton = Automaton::new(numbered(Size::new(2, 3)), Edges::Wrap);
    let before = automaton.clone();
    for generations in [0, 1] {
        let result = automaton.advance_over(generations, &numbered(Size::new(3, 2)), |_, _, _| 0);
        assert_eq!(
            result.unwrap_err().to_string(),
            "a grid of 2×3 cannot be combined with one of 3×2"
        );
    }
    assert_eq!(automaton, before);
}

/// The 3×3 cells of a layer around `at`. It wraps where `edges` do, and otherwise repeats.
fn nine_of_layer(layer: &Grid<u16>, edges: Edges<u32>, at: Coordinates) -> [u16; 9] {
    std::array::from_fn(|index| {
        let (row, col) = (at.row + index as i32 / 3 - 1, at.col + index as i32 % 3 - 1);
        let at = wrapped(layer.size(), edges, row, col);
        layer[Coordinates::new(
            at.row.clamp(0, layer.height() - 1),
            at.col.clamp(0, layer.width() - 1),
        )]
    })
}

/// Compares two successive calls with the oracle. `calls` gives the number of generations in each.
fn assert_advances(size: Size, edges: Edges<u32>, calls: [u64; 2]) {
    let rule = |cells, layer: [u16; 9], at: Coordinates, draw| {
        let layer = digest(layer.map(u32::from));
        digest([digest(cells), layer, at.row as u32, at.col as u32, draw])
    };
    let layer = numbered(size).map(|&cell| digest([cell]) as u16);
    let mut automaton = Automaton::new(numbered(size), edges).with_seed(5);
    for generations in calls {
        let result = automaton.advance_over(generations, &layer, |cell, below, rng| {
            assert_eq!(cell.position(), below.position());
            rule(
                cell.cells(),
                below.cells(),
                cell.position(),
                rng.below(1000),
            )
        });
        assert_eq!(result, Ok(()));
    }
    let expected = (0..calls[0] + calls[1]).fold(numbered(size), |grid, generation| {
        draws(size, 5, generation).map_with_position(|at, &draw| {
            rule(
                nine(&grid, edges, at),
                nine_of_layer(&layer, edges, at),
                at,
                draw,
            )
        })
    });
    assert_eq!(automaton.generation(), calls[0] + calls[1]);
    assert!(automaton.into_grid() == expected, "{size} {edges:?}");
}
