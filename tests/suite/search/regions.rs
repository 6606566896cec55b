//! Tests connected components against the `pathfinding` crate, and their outlines against brute
//! force.

use std::collections::BTreeSet;

use gridwalk::{Adjacency, Coordinates, Direction, Rect, Size, Surface, Wrapping, search};
use pathfinding::prelude::connected_components;
use proptest::prelude::*;

use crate::support::geometry::{adjacency, small_size};
use crate::support::grids::heights;
use crate::support::strategies;
use crate::support::surfaces::flood;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn regions_match_the_oracle(
        size in prop_oneof![7 => small_size(), 1 => Just(Size::new(3, 140))], adjacency in adjacency(),
        levels in 1..6_usize, tolerance in 0..2_usize, seed: u64,
    ) {
        let map = heights(size, levels, seed);
        // With a tolerance, two cells can both join a third without joining each other.
        let are_joined = |a: Coordinates, b: Coordinates| map[a].abs_diff(map[b]) <= tolerance;
        let joined =
            |&at: &Coordinates| map.neighbours(at, adjacency).filter(|&next| are_joined(at, next)).collect::<Vec<_>>();
        let components = connected_components(&Vec::from_iter(size.positions()), joined);
        let expected: BTreeSet<_> = components.into_iter().map(BTreeSet::from_iter).collect();

        let regions = search::regions(size, adjacency, are_joined);
        prop_assert_eq!(regions.len(), expected.len());
        for (region, cells) in regions.iter().zip(expected) {
            prop_assert!(region.cells().iter().eq(&cells) && region.area() == cells.len());
            let around = || cells.iter().flat_map(|&at| Direction::ALL.map(|heading| (at, heading)));
            prop_assert_eq!(
                region.perimeter(),
                around().filter(|&(at, heading)| !cells.contains(&(at + heading))).count()
            );
            let is_corner = |&(at, heading): &(Coordinates, Direction)| {
                let (ahead, beside) = (at + heading, at + heading.turn_right());
                matches!(
                    [ahead, beside, beside + heading].map(|at| cells.contains(&at)),
                    [false, false, _] | [true, true, false]
                )
            };
            prop_assert_eq!(region.sides(), around().filter(is_corner).count());
        }
    }

    #[test]
    fn regions_leave_out_walls(size in small_size(), adjacency in adjacency(), seed: u64) {
        let map = heights(size, 3, seed);
        let found = search::regions_where(size, adjacency, |at| map[at] != 0, |a, b| map[a] == map[b]);
        let mut expected = search::regions(size, adjacency, |a, b| map[a] == map[b]);
        expected.retain(|region| map[region.cells()[0]] != 0);
        prop_assert_eq!(found.regions(), &expected);
        for at in Rect::from(size).grow(1).positions() {
            prop_assert_eq!(found.index_at(at), expected.iter().position(|region| region.cells().contains(&at)));
        }
    }
}

/// Rows are labelled 64 cells at a time.
#[test]
fn regions_are_followed_from_one_block_of_a_wide_row_to_the_next() {
    for (seed, cols) in (0..).zip([63, 64, 65, 127, 128, 129, 200]) {
        let map = heights(Size::new(16, cols), 3, seed);
        let torus = Surface::new(map.size(), Wrapping::Both);
        for adjacency in [Adjacency::Four, Adjacency::Eight] {
            let mut asked = Vec::new();
            let is_included = |at| {
                asked.push(at);
                map[at] != 0
            };
            let are_joined = |a, b| {
                assert!(map[a] != 0 && map[b] != 0);
                map[a] == map[b]
            };
            let found = search::regions_where(torus, adjacency, is_included, are_joined);
            assert!(map.positions().eq(asked));
            for region in found.regions() {
                let first = region.cells()[0];
                let expected = flood(torus, adjacency, first, |at| map[at] == map[first]);
                assert!(
                    expected.keys().eq(region.cells()),
                    "{first} of {cols} columns"
                );
            }
            assert!(
                map.cells()
                    .all(|(at, &level)| found.index_at(at).is_some() == (level != 0))
            );
        }
    }
}
