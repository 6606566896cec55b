//! Tests `Life`, on bounded boards and on the unbounded plane.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use gridwalk::automaton::{Edges, Life, Rule};
use gridwalk::{Coordinates, Grid, Offset, Rect, Size, simulate};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::automaton::{edges, size};
use crate::support::cases::Cases;
use crate::support::life::{conway, fast_generation, pattern, plain_generation, rule, soup};
use crate::support::maps::Random;
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn a_board_matches_the_oracle(size in size(), edges in edges([false, true]), rule in rule(), seed: u64) {
        let mut grid = soup(size, seed);
        let first = Life::new(&grid, edges, rule);
        for generations in 0..4 {
            let (life, expected) = (first.after(generations), Life::new(&grid, edges, rule));
            prop_assert!(life.alive().eq(grid.find_all(true)));
            prop_assert_eq!(
                (life.population(), life.bounds()),
                (grid.find_all(true).count() as u64, Rect::bounding(grid.find_all(true)))
            );
            prop_assert_eq!(life.to_grid(size)?.into_vec(), grid.as_slice());
            let hasher = RandomState::new();
            prop_assert_eq!((hasher.hash_one(&life), &life), (hasher.hash_one(&expected), &expected));
            let next = plain_generation(&grid, edges, rule);
            prop_assert_eq!(&fast_generation(&grid, edges, rule), &next);
            grid = next;
        }
    }

    #[test]
    fn cells_are_read_and_set(size in size(), seeds: [u64; 2]) {
        let [before, after] = seeds.map(|seed| soup(size, seed));
        let (mut board, mut plane) = (Life::new(&before, Edges::Wrap, Rule::CONWAY), conway(before.find_all(true)));
        for at in Rect::from(size).grow(1).positions() {
            let [was, is] = [&before, &after].map(|grid| grid.get(at) == Some(&true));
            prop_assert_eq!((board.is_alive(at), plane.is_alive(at)), (was, was));
            prop_assert_eq!((board.set(at, is).is_ok(), plane.set(at, is)), (size.contains(at), Ok(())));
        }
        prop_assert_eq!((board.extent(), plane.extent()), (size.into(), Rect::PLANE));
        prop_assert_eq!((board, plane), (Life::new(&after, Edges::Wrap, Rule::CONWAY), conway(after.find_all(true))));
    }

    #[test]
    fn the_plane_matches_the_oracle_up_to_its_ends(
        corner in [
            select(&[-70, -9, -3, 11, i32::MIN, i32::MAX - 7]),
            select(&[-70, -9, -3, 60, i32::MIN, i32::MAX - 7]),
        ],
        rule in rule(),
        generations in 0..8_i32,
        seed: u64,
    ) {
        let rule = Rule::from_fn(|is_alive, count| rule.lives(is_alive, count) && (is_alive || count > 0));
        let corner = Coordinates::new(corner[0], corner[1]);
        let cells = soup(Size::new(8, 8), seed);
        let life = Life::on_plane(cells.find_all(true).map(|at| corner + (at - Coordinates::ORIGIN)), rule)?;
        // A pattern grows by at most one cell a generation, so it stays inside this window. At an
        // end of `i32`, the window is cut short just as the plane is.
        let window = Rect::new(corner, cells.size()).grow(generations);
        let expected =
            (0..generations).fold(life.to_grid(window)?, |grid, _| plain_generation(&grid, Edges::Fill(false), rule));
        let expected = Vec::from_iter(window.positions().zip(expected).filter(|cell| cell.1).map(|cell| cell.0));
        let later = life.after(generations as u64);
        prop_assert_eq!(&Vec::from_iter(later.alive()), &expected);
        prop_assert_eq!((later.population(), later), (expected.len() as u64, Life::on_plane(expected, rule)?));
    }

    #[test]
    fn the_plane_follows_edits_between_generations(corner in [-20..0, -70..-50], seed: u64) {
        // The random cells lie across the corners of tiles. They settle enough for some tiles to
        // sleep, that is, to be skipped because nothing near them changes.
        let window = Rect::new(Coordinates::new(corner[0], corner[1]), Size::new(10, 10)).grow(45);
        let to_plane = window.top_left() - Coordinates::ORIGIN;
        let cells = soup(Size::new(10, 10), seed).pad(45, false);
        let mut plane = conway(cells.find_all(true).map(|at| at + to_plane));
        let (mut board, mut random) = (Life::new(&cells, Edges::Fill(false), Rule::CONWAY), Random(seed));
        for _ in 0..14 {
            for _ in 0..random.below(4) {
                let at = Coordinates::new(43 + random.below(14) as i32, 43 + random.below(14) as i32);
                let is_alive = !board.is_alive(at);
                board.set(at, is_alive)?;
                plane.set(at + to_plane, is_alive)?;
            }
            let generations = random.below(5) as u64;
            board.advance(generations);
            plane.advance(generations);
            prop_assert!(plane.alive().eq(board.alive().map(|at| at + to_plane)));
        }
        let fresh = conway(plane.alive());
        let hasher = RandomState::new();
        prop_assert_eq!((hasher.hash_one(&plane), &plane), (hasher.hash_one(&fresh), &fresh));
        prop_assert_eq!(plane.bounds(), Rect::bounding(plane.alive()));
    }

    #[test]
    fn a_window_has_the_cells_inside_it(
        size in size(), seed: u64, corners in [[-3..12, -3..140], [-3..70, -3..140]],
    ) {
        let cells = soup(size, seed);
        let [a, b] = corners.map(|[row, col]| Coordinates::new(row, col));
        let window = Rect::from_corners(a, b);
        let expected = Vec::from_iter(window.positions().map(|at| cells.get(at) == Some(&true)));
        for life in [Life::new(&cells, Edges::Wrap, Rule::CONWAY), conway(cells.find_all(true))] {
            prop_assert_eq!(&life.to_grid(window)?.into_vec(), &expected);
        }
    }
}

#[test]
fn generated_boards_are_empty_narrow_and_near_multiples_of_64_wide() {
    Cases::of(size())
        .have(2, |size| size.is_empty())
        .have(10, |size| matches!(size.rows, 1 | 2) && size.cols > 2)
        .have(5, |size| matches!(size.cols, 1 | 2) && size.rows > 2)
        .have(10, |size| {
            matches!(size.cols % 64, 62 | 63 | 0) && size.rows > 2
        });
}

#[test]
fn long_runs_have_their_known_populations() {
    assert_eq!(conway(pattern(".OO/OO./.O.")).after(1103).population(), 116);
    assert_eq!(
        conway(pattern(".O...../...O.../OO..OOO"))
            .after(5206)
            .population(),
        633
    );
}

#[test]
fn sleeping_tiles_wake_in_time() {
    let cells = soup(Size::new(40, 90), 3).pad(300, false);
    let (plane, board) = (
        conway(cells.find_all(true)),
        Life::new(&cells, Edges::Fill(false), Rule::CONWAY),
    );
    for generations in [511, 512, 513, 1025] {
        assert!(
            plane
                .after(generations)
                .alive()
                .eq(board.after(generations).alive())
        );
    }
}

#[test]
fn a_glider_crosses_tiles_in_all_four_directions() {
    let (mut glider, mut heading) = (pattern(".O./..O/OOO"), Offset::new(1, 1));
    for _ in 0..4 {
        let moved = BTreeSet::from_iter(glider.iter().map(|&at| at + heading * 300));
        assert!(conway(glider.clone()).after(1200).alive().eq(moved));
        glider
            .iter_mut()
            .for_each(|at| *at = Coordinates::ORIGIN + (*at - Coordinates::ORIGIN).rotate_right());
        heading = heading.rotate_right();
    }
}

#[test]
fn a_blinker_on_any_edge_of_a_tile_wakes_the_next_tile() {
    for middle in Rect::from_corners(Coordinates::new(-2, -2), Coordinates::new(1, 1)).positions() {
        let line = |way: Offset| conway([middle - way, middle, middle + way]);
        let (upright, flat) = (line(Offset::new(1, 0)), line(Offset::new(0, 1)));
        assert_eq!((&upright.after(1), &flat.after(1)), (&flat, &upright));
    }
    for edge in [-1, 0] {
        let upright = conway((5..8).map(|row| Coordinates::new(row, edge)));
        assert!(
            upright
                .after(1)
                .alive()
                .eq((edge - 1..edge + 2).map(|col| Coordinates::new(6, col)))
        );
    }
}

#[test]
fn blinkers_far_apart_blink_for_ever_at_no_cost() {
    let blinker = |far: i32| (0..3).map(move |col| Coordinates::new(far, far + col));
    let life = conway(blinker(-2_000_000_000).chain(blinker(2_000_000_000)));
    assert_ne!(life.after(1), life);
    let hasher = RandomState::new();
    assert_ne!(hasher.hash_one(life.after(1)), hasher.hash_one(&life));
    assert_eq!(
        (life.after(u64::MAX), &life.after(u64::MAX - 1)),
        (life.after(1), &life)
    );
    assert_eq!(
        simulate::find_cycle(life.clone(), 9, |life| life.after(1))
            .unwrap()
            .length,
        2
    );
    assert!(life.to_grid(life.bounds().unwrap()).is_err());
}

#[test]
fn a_board_large_enough_for_threads_matches_the_oracle() {
    let cells = soup(Size::new(1250, 1001), 1);
    let board = |cells: &Grid<bool>| Life::new(cells, Edges::Wrap, Rule::CONWAY);
    let mut life = board(&cells).after(1);
    assert!(life == board(&fast_generation(&cells, Edges::Wrap, Rule::CONWAY)));
    // One generation runs on a single thread, whereas twenty are enough work for several.
    (1..20).for_each(|_| life.advance(1));
    assert!(life == board(&cells).after(20));
}

#[test]
fn an_empty_board_advances_any_number_of_generations_instantly() {
    let life = Life::new(
        &Grid::new(Size::new(0, 5), false),
        Edges::Wrap,
        Rule::CONWAY,
    );
    assert_eq!(life.after(u64::MAX), life);
}

#[test]
fn the_cycles_of_a_periodic_pattern_are_skipped() {
    let dead = Life::new(
        &Grid::new(Size::new(50, 50), false),
        Edges::Wrap,
        Rule::CONWAY,
    );
    assert_eq!(dead.after(u64::MAX), dead);
    let pentadecathlon = conway(pattern("..O....O../OO.OOOO.OO/..O....O.."));
    for generations in [1_000_000_000, u64::MAX - 1] {
        assert_eq!(
            pentadecathlon.after(generations),
            pentadecathlon.after(generations % 15)
        );
    }
    let glider = Grid::parse_with(".O.....\n..O....\nOOO....\n.......\n.......", |symbol| {
        Some(symbol == 'O')
    });
    let glider = Life::new(&glider.unwrap().pad(1, false), Edges::Wrap, Rule::CONWAY);
    assert_eq!(glider.after(u64::MAX), glider.after(u64::MAX % (4 * 7 * 9)));
}

#[test]
fn an_edit_wakes_a_sleeping_tile_and_those_beside_it() {
    for corner in Rect::from_corners(Coordinates::new(-2, -2), Coordinates::ORIGIN).positions() {
        let block = Rect::new(corner, Size::new(2, 2));
        for edited in block.grow(1).positions() {
            let mut life = conway(block.positions()).after(5);
            life.set(edited, !block.contains(edited)).unwrap();
            let mut fresh = conway(life.alive());
            for _ in 0..4 {
                life.advance(1);
                fresh = conway(fresh.after(1).alive());
                assert_eq!(life, fresh);
            }
        }
    }
}

#[test]
fn killing_a_cell_causes_a_birth_in_a_tile_that_was_freed() {
    // Under this rule a long line is still, because each cell beside it has three neighbours.
    let line = (-100..=100).map(|row| Coordinates::new(row, 0));
    let rule: Rule = "B2/S012345678".parse().unwrap();
    let mut life = Life::on_plane(line, rule).unwrap().after(4);
    // Many new tiles set off the cleanup, which frees the empty ones to the left of the line.
    (100..300).for_each(|tile| life.set(Coordinates::new(8, 64 * tile + 32), true).unwrap());
    life.advance(1);
    life.set(Coordinates::new(-1, 0), false).unwrap();
    let fresh = Life::on_plane(life.alive(), rule).unwrap();
    life.advance(1);
    assert!(life.is_alive(Coordinates::new(0, -1)));
    assert_eq!(life, fresh.after(1));
}

#[test]
fn a_sleeping_tile_that_is_empty_in_every_second_generation_is_not_freed() {
    // This blinker reaches into the tile on its left when it lies flat.
    let blinker = conway((5..8).map(|row| Coordinates::new(row, 0)));
    for age in [4, 5] {
        let mut life = blinker.after(age);
        // Many new tiles set off the cleanup. Their lone cells die at once.
        (100..300).for_each(|tile| life.set(Coordinates::new(8, 64 * tile + 32), true).unwrap());
        for later in 1..3 {
            life.advance(1);
            assert_eq!(life, blinker.after(age + later));
        }
    }
}

#[test]
fn a_long_run_crosses_tiles() {
    let line: Life = "60b70o!".parse().unwrap();
    assert_eq!(line, conway((60..130).map(|col| Coordinates::new(0, col))));
    assert_eq!(line.to_rle().parse(), Ok(line));
}

#[test]
fn debug_shows_the_rule_the_board_and_the_live_cells() {
    let dot = Grid::from_rows([[false, true]]).unwrap();
    let cells = format!("{:?}", BTreeSet::from_iter(dot.find_all(true)));
    assert_eq!(
        format!("{:?}", Life::new(&dot, Edges::Wrap, Rule::CONWAY)),
        format!("Life B3/S23 on 1×2 {cells}")
    );
}
