//! Tests that the random numbers given to rules are unbiased, independent and reproducible.

use gridwalk::automaton::{Automaton, CellRng, Edges};
use gridwalk::{Adjacency, Direction, Grid, Size};

use crate::support::automaton::digest;

#[test]
fn draws_are_independent_between_neighbours_generations_seeds_and_calls() {
    let high_bits: fn(&mut CellRng) -> u32 = |rng| rng.below(16);
    let low_bits: fn(&mut CellRng) -> u32 = |rng| (rng.unit() * 16_777_216.0) as u32 % 16;
    for draw in [high_bits, low_bits] {
        let first = draws(0, 0, draw);
        for way in [Direction::Right, Direction::Down] {
            assert_independent(
                &first,
                &first.map_with_position(|at, _| first[first.wrap(at + way)]),
            );
        }
        assert_independent(&first, &draws(0, 1, draw));
        assert_independent(&first, &draws(1, 0, draw));
        assert_independent(&draws(0, 1, draw), &draws(1, 0, draw));
        assert_independent(&first, &draws(0, 0, |rng| [draw(rng), draw(rng)][1]));
    }
}

#[test]
fn a_large_bound_has_no_bias_modulo_3() {
    // If `below` scaled just 32 random bits to this bound, half of the results would be multiples
    // of 3.
    let multiples = draws(0, 0, |rng| rng.below(3 << 30) % 3)
        .find_all(0)
        .count();
    assert!(multiples.abs_diff(SIZE.area() / 3) < 500, "{multiples}");
}

#[test]
fn chance_is_exact_at_0_and_1_and_unbiased_between() {
    let hits = |probability| {
        draws(0, 0, move |rng| rng.chance(probability))
            .find_all(true)
            .count()
    };
    assert_eq!([0.0, -1.0, f64::NAN, 1e-300].map(hits), [0; 4]);
    assert_eq!(
        [1.0, 7.0, f64::INFINITY, 1.0 - 1e-12].map(hits),
        [SIZE.area(); 4]
    );
    let below_a_quarter = draws(0, 0, |rng| rng.unit() < 0.25).find_all(true).count();
    assert_eq!(hits(0.25), below_a_quarter);
    assert!(below_a_quarter.abs_diff(SIZE.area() / 4) < 450);
}

#[test]
#[should_panic = "no number below a bound of 0"]
fn a_bound_of_zero_panics() {
    draws(0, 0, |rng| rng.below(0));
}

/// Stored runs depend on these numbers, so they must never change.
#[test]
fn a_seed_always_gives_the_same_numbers() {
    let pair = |rng: &mut CellRng| [rng.below(256), rng.below(1_000_000)];
    assert_eq!(
        draws(0, 0, pair).as_slice()[..2],
        [[208, 315_084], [92, 788_695]]
    );
    assert_eq!(draws(42, 3, pair).as_slice()[1000], [188, 264_292]);
    let mut blocks =
        Automaton::new(Grid::new(Size::new(3, 3), 0), Edges::WrapVertical(0)).with_seed(1);
    blocks.advance_blocks(2, |block, rng| block.map(|cell| 10 * cell + rng.below(10)));
    assert_eq!(blocks.grid().as_slice(), [1, 7, 0, 17, 23, 21, 0, 0, 8]);
}

#[test]
fn a_run_is_the_same_however_it_is_split() {
    // One generation of this grid runs on a single thread, whereas nine are enough work for
    // several.
    let mut whole = Automaton::new(Grid::new(Size::new(290, 290), 0), Edges::Wrap).with_seed(9);
    let mut split = whole.clone();
    let run = |automaton: &mut Automaton<u32>, generations| {
        automaton.advance_random(generations, |cell, rng| {
            digest(cell.cells()) ^ rng.below(99)
        });
    };
    run(&mut whole, 9);
    (0..9).for_each(|_| run(&mut split, 1));
    let run = |automaton: &mut Automaton<u32>, generations| {
        automaton.advance_blocks(generations, |block, rng| {
            block.map(|cell| cell ^ rng.below(99))
        });
    };
    run(&mut whole, 20);
    (0..20).for_each(|_| run(&mut split, 1));
    assert!(whole == split);
}

#[test]
fn the_ising_model_has_onsagers_magnetisation() {
    let mut magnet = Automaton::new(Grid::new(Size::new(64, 64), true), Edges::Wrap);
    let chances = [1.0, 1.0, 1.0, (-2_f64).exp(), (-4_f64).exp()];
    let mut total = 0.0;
    for half_sweep in 0..2100 {
        magnet.advance_random(1, |cell, rng| {
            let has_turn = (cell.position().row + cell.position().col + half_sweep) % 2 == 0;
            let agreeing = cell.count(Adjacency::Four, |spin| spin == cell.centre());
            cell.centre() ^ (has_turn && rng.chance(chances[usize::from(agreeing)]))
        });
        if half_sweep >= 100 {
            total += magnet.grid().find_all(true).count() as f64 / 2048.0 - 1.0;
        }
    }
    assert!(
        (total / 2000.0 - 0.9113).abs() < 0.002,
        "{}",
        total / 2000.0
    );
}

const SIZE: Size = Size::new(256, 256);

/// The value that `draw` returns in each cell, after `skipped` earlier generations.
fn draws<T: Copy + Default + Send + Sync>(
    seed: u64,
    skipped: u64,
    draw: impl Fn(&mut CellRng) -> T + Sync,
) -> Grid<T> {
    let mut automaton = Automaton::new(Grid::new(SIZE, T::default()), Edges::Wrap).with_seed(seed);
    automaton.advance_random(skipped + 1, |_, rng| draw(rng));
    automaton.into_grid()
}

/// Pearson's chi-squared test that pairs of numbers below 16 are uniform and independent. With 255
/// degrees of freedom, the statistic has a mean of 255 and a standard deviation of 23.
#[track_caller]
fn assert_independent(first: &Grid<u32>, second: &Grid<u32>) {
    let mut counts = [0.0; 256];
    first
        .iter()
        .zip(second)
        .for_each(|(a, b)| counts[(16 * a + b) as usize] += 1.0);
    let expected = SIZE.area() as f64 / 256.0;
    let statistic: f64 = counts
        .iter()
        .map(|count| (count - expected) * (count - expected) / expected)
        .sum();
    assert!((160.0..360.0).contains(&statistic), "{statistic}");
}

#[test]
fn a_block_draws_the_numbers_of_its_top_left_cell() {
    for edges in [Edges::Wrap, Edges::Fill(0)] {
        let mut cells = Automaton::new(Grid::new(Size::new(6, 8), 0), edges);
        let mut blocks = cells.clone();
        for start in [0, 1, 0, 1] {
            cells.advance_random(1, |_, rng| rng.below(1 << 30));
            blocks.advance_blocks(1, |_, rng| [rng.below(1 << 30); 4]);
            let corners = cells
                .grid()
                .cells()
                .filter(|(at, _)| at.row % 2 == start && at.col % 2 == start);
            for (at, &number) in corners {
                assert_eq!(blocks.grid()[at], number, "{at} with {edges:?}");
            }
        }
    }
}

/// A stored run must continue in the same way in every release.
#[test]
fn the_numbers_of_overhanging_blocks_and_of_large_bounds_never_change() {
    let mut blocks = Automaton::new(Grid::new(Size::new(4, 4), 0), Edges::Fill(0));
    blocks.advance_blocks(2, |_, rng| [rng.below(u32::MAX); 4]);
    let cells: [u32; 16] = blocks.grid().as_slice().try_into().unwrap();
    assert_eq!(digest(cells), 175_826_062);
}
