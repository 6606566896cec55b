//! Tests `Automaton::advance_in_turns`, under which neighbours never change at once.

use std::collections::HashMap;
use std::sync::Mutex;

use gridwalk::automaton::{Automaton, Edges};
use gridwalk::{Adjacency, Coordinates, Direction, Grid, Size};
use proptest::prelude::*;

use crate::support::automaton::{digest, draws, edges, every_edge, nine, numbered, size};
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn turns_match_one_cell_at_a_time(size in size(), edges in edges([7, 8]), seed: u64) {
        assert_is_sequential(size, edges, seed);
    }
}

#[test]
fn every_tiny_grid_matches_one_cell_at_a_time() {
    for at in Size::new(6, 6).positions() {
        for (seed, edges) in (0..).zip(every_edge([7, 8])) {
            assert_is_sequential(Size::new(at.row as usize, at.col as usize), edges, seed);
        }
    }
}

#[test]
fn a_grid_of_several_strips_matches_one_cell_at_a_time() {
    // The strips of the first grid have an odd number of rows, and those of the second an even one.
    for size in [Size::new(47, 131), Size::new(49, 124)] {
        for (seed, edges) in (0..).zip(every_edge([7, 8])) {
            assert_is_sequential(size, edges, seed);
        }
    }
}

#[test]
fn a_run_is_the_same_however_it_is_split() {
    // One generation runs on a single thread, whereas nine are enough work for several. The second
    // thread's rows then start at an odd index in one grid, and at an even one in the other.
    for (rows, edges) in [(249, Edges::Wrap), (252, Edges::Fill(3))] {
        let mut whole = Automaton::new(numbered(Size::new(rows, 251)), edges).with_seed(9);
        let mut split = whole.clone();
        let run = |automaton: &mut Automaton<u32>, generations| {
            automaton.advance_in_turns(generations, |cell, rng| {
                digest(cell.cells()) ^ rng.below(99)
            });
        };
        run(&mut whole, 9);
        (0..9).for_each(|_| run(&mut split, 1));
        assert!(whole == split && whole.generation() == 9);
    }
}

#[test]
fn two_voters_agree_after_one_generation() {
    let winners = (0..20).map(|seed| {
        let cells = Grid::from_rows([[0, 1]]).unwrap();
        let mut voters = Automaton::new(cells, Edges::Wrap).with_seed(seed);
        voters.advance_in_turns(1, |cell, _| cell.get(Direction::Right));
        let votes = voters.grid().as_slice();
        assert_eq!(votes[0], votes[1]);
        votes[0]
    });
    assert!((1..20).contains(&winners.sum::<u32>()));
}

#[test]
fn every_order_of_the_sublattices_is_equally_likely() {
    let mut counts = HashMap::<_, u32>::new();
    for order in orders(0).take(4800) {
        *counts.entry(order).or_default() += 1;
    }
    assert_eq!(counts.len(), 24);
    assert!(counts.values().all(|count| count.abs_diff(200) < 50));
}

/// Stored runs depend on this order, so it must never change.
#[test]
fn a_seed_always_gives_the_same_order() {
    assert_eq!(
        Vec::from_iter(orders(42).take(3)),
        [[1, 3, 0, 2], [3, 1, 2, 0], [2, 3, 1, 0]]
    );
}

#[test]
fn the_ising_model_has_the_exact_energy_and_magnetisation() {
    for side in [64, 65] {
        let mut magnet = Automaton::new(Grid::new(Size::new(side, side), 1_i32), Edges::Wrap);
        let (mut energy, mut magnetisation) = (0, 0);
        for sweeps in [100].into_iter().chain([4; 200]) {
            magnet.advance_in_turns(sweeps, |cell, rng| {
                let rise = 2 * cell.centre() * cell.neighbours(Adjacency::Four).sum::<i32>();
                let flips = rng.chance((-f64::from(rise) / 2.0).exp());
                if flips { -cell.centre() } else { cell.centre() }
            });
            let spins = magnet.grid();
            for (at, spin) in spins.cells() {
                let beside = |way: Direction| spins[spins.wrap(at + way)];
                energy -= spin * (beside(Direction::Right) + beside(Direction::Down));
                magnetisation += spin;
            }
        }
        let mean = |total| f64::from(total) / (201 * side * side) as f64;
        assert!((mean(energy) + 1.746).abs() < 0.008, "{}", mean(energy));
        assert!(
            (mean(magnetisation) - 0.911).abs() < 0.004,
            "{}",
            mean(magnetisation)
        );
    }
}

/// For each generation on 2×2 cells, the number of cells that took their turn before each cell.
fn orders(seed: u64) -> impl Iterator<Item = Vec<u8>> {
    let mut probe =
        Automaton::new(Grid::new(Size::new(2, 2), None), Edges::Fill(None)).with_seed(seed);
    std::iter::repeat_with(move || {
        probe.grid_mut().as_mut_slice().fill(None);
        probe.advance_in_turns(1, |cell, _| {
            Some(cell.count(Adjacency::Eight, |other| other.is_some()))
        });
        probe.grid().iter().flatten().copied().collect()
    })
}

/// Notes the order in which the rule meets the cells. The oracle then updates one cell at a time in
/// that order, which gives another result if any two neighbours were updated together.
fn assert_is_sequential(size: Size, edges: Edges<u32>, seed: u64) {
    let mut expected = numbered(size);
    let mut automaton = Automaton::new(expected.clone(), edges).with_seed(seed);
    for generation in 0..2 {
        let visits = Mutex::new(Vec::<Coordinates>::new());
        automaton.advance_in_turns(1, |cell, rng| {
            visits.lock().unwrap().push(cell.position());
            digest([digest(cell.cells()), rng.below(1000)])
        });
        let mut unused = draws(size, seed, generation).map(|&draw| Some(draw));
        for at in visits.into_inner().unwrap() {
            if let Some(draw) = unused[at].take() {
                expected[at] = digest([digest(nine(&expected, edges, at)), draw]);
            }
        }
        assert!(unused.iter().all(Option::is_none), "{size} {edges:?}");
        assert!(automaton.grid() == &expected, "{size} {edges:?}");
    }
}
