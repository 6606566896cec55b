//! The race solver against its oracle, and the laws that it obeys.

use std::collections::BTreeMap;

use crate::support::strategies::{self, max_length, min_saving};
use crate::support::{maps, oracles};
use gridwalk::race::{self, Cheat, Track};
use gridwalk::{Coordinates, Grid, MapError, Size};
use proptest::prelude::*;

fn plain(cheat: Cheat) -> (oracles::Cell, oracles::Cell, usize) {
    (
        (cheat.start.row, cheat.start.col),
        (cheat.end.row, cheat.end.col),
        cheat.saving,
    )
}

fn solvable() -> impl Strategy<Value = String> {
    strategies::track().prop_filter("E is out of reach", |text| {
        oracles::cheats(text, 0, 0).is_some()
    })
}

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn lists_counts_and_histograms_match_the_oracle(text in solvable(), min_saving in min_saving(), max_length in max_length()) {
        let track: Track = text.parse()?;
        let expected = oracles::cheats(&text, min_saving, max_length).unwrap();
        let mut cheats = race::cheats(&track, min_saving, max_length);
        prop_assert_eq!(&cheats.by_ref().map(plain).collect::<Vec<_>>(), &expected);
        prop_assert_eq!(cheats.next(), None);
        prop_assert_eq!(race::count_cheats(&track, min_saving, max_length), expected.len() as u64);

        let mut histogram = BTreeMap::new();
        for (_, _, saving) in expected {
            *histogram.entry(saving).or_insert(0) += 1;
        }
        prop_assert_eq!(race::count_by_saving(&track, min_saving, max_length), histogram);
    }

    #[test]
    fn the_best_cheat_is_the_first_of_the_best(text in solvable(), max_length in max_length()) {
        let expected = oracles::cheats(&text, 1, max_length).unwrap().into_iter().rev().max_by_key(|cheat| cheat.2);
        prop_assert_eq!(race::best_cheat(&text.parse()?, max_length).map(plain), expected);
    }

    #[test]
    fn the_route_is_honest_and_shortest(text in solvable()) {
        let track: Track = text.parse()?;
        let route = track.route();
        prop_assert_eq!((route[0], route[track.honest_time()]), (track.start(), track.end()));
        prop_assert_eq!(route.len(), track.honest_time() + 1);
        prop_assert!(route.windows(2).all(|step| step[0].manhattan_distance(step[1]) == 1 && !track.walls()[step[1]]));

        let direct = track.start().manhattan_distance(track.end()) as usize;
        let best = oracles::cheats(&text, 0, direct).unwrap().into_iter().map(|cheat| cheat.2).max();
        prop_assert_eq!(best, Some(track.honest_time() - direct));
    }

    #[test]
    fn counts_survive_rotating_mirroring_and_reversing(text in solvable(), min_saving in min_saving(), max_length in max_length()) {
        let grid: Grid<char> = text.parse()?;
        let count = |grid: &Grid<char>| race::count_cheats(&grid.to_string().parse().unwrap(), min_saving, max_length);
        let mut reversed = grid.clone();
        reversed.swap(grid.find('S').unwrap(), grid.find('E').unwrap());
        for changed in [grid.rotate_right(), grid.flip_horizontal(), grid.flip_vertical(), reversed] {
            prop_assert_eq!(count(&changed), count(&grid));
        }
    }
}

#[test]
fn counts_pass_32_bits() {
    // On a straight track, every forward pair ties.
    for text in [maps::room(1, 100_000), maps::room(100_000, 1)] {
        assert_eq!(
            race::count_cheats(&text.parse().unwrap(), 0, usize::MAX),
            100_000 * 99_999 / 2
        );
    }
}

#[test]
fn a_cheat_knows_its_length() {
    let best = race::best_cheat(&"S##\n.#E\n...".parse().unwrap(), 9).unwrap();
    assert_eq!((best.length(), best.saving), (3, 2));
}

#[test]
fn a_track_from_a_grid_is_checked() {
    let walls = Grid::from_rows([[false, false, true, false]]).unwrap();
    let track = |end| Track::new(walls.clone(), Coordinates::ORIGIN, Coordinates::new(0, end));
    let message = |end| track(end).unwrap_err().to_string();
    assert_eq!(track(1), "SE#.".parse());
    assert_eq!(
        message(0),
        "the end (E) and the start (S) are both at (row 0, col 0), expected a cell each"
    );
    assert_eq!(
        message(2),
        "the end (E) at (row 0, col 2) is on a blocked cell, expected floor"
    );
    assert_eq!(
        message(3),
        "the end (E) at (row 0, col 3) cannot be reached from the start (S) at (row 0, col 0)"
    );
    assert_eq!(
        message(4),
        "the end (E) at (row 0, col 4) is outside a map of 1×4"
    );
}

#[test]
fn the_limit_is_two_to_the_28_cells() {
    let track = |cols| {
        Track::new(
            Grid::new(Size::new(1 << 14, cols), false),
            Coordinates::ORIGIN,
            Coordinates::ORIGIN,
        )
    };
    assert!(matches!(track(1 << 14), Err(MapError::SharedCell { .. })));
    let message = track((1 << 14) + 1).unwrap_err().to_string();
    assert_eq!(
        message,
        "a map of 16384×16385 is past the limit of 268435456 (2^28) cells"
    );
}

#[test]
fn the_best_cheat_of_every_length_is_the_best_of_the_list() {
    let track: Track = maps::maze(41, 37, 300, 1).parse().unwrap();
    for max_length in 0..76 {
        let listed =
            race::cheats(&track, 1, max_length).min_by_key(|cheat| std::cmp::Reverse(cheat.saving));
        assert_eq!(race::best_cheat(&track, max_length), listed, "{max_length}");
    }
}
