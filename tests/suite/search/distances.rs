//! Tests BFS distances and Euclidean distances.

use std::collections::HashMap;

use gridwalk::{Adjacency, Coordinates, Grid, Size, Surface, Wrapping, search};
use proptest::prelude::*;

use crate::support::cases::Cases;
use crate::support::geometry::{adjacency, size_and_positions};
use crate::support::graphs::costs;
use crate::support::grids::heights;
use crate::support::strategies;
use crate::support::surfaces::{shortest_move, surface};

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn distances_match_the_oracle((size, starts) in size_and_positions(5), adjacency in adjacency(), seed: u64) {
        // Indexing panics if the search asks about a cell outside.
        let heights = heights(size, 5, seed);
        let can_step = |from: Coordinates, to: Coordinates| heights[to] <= heights[from] + 1;
        let field = search::distances(size, starts.clone(), adjacency, can_step);

        let steps = size.positions().flat_map(|from| size.neighbours(from, adjacency).map(move |to| (from, to, 1)));
        let steps: Vec<_> = steps.filter(|&(from, to, _)| can_step(from, to)).collect();
        let expected = costs(size, &starts, steps.iter().copied());
        prop_assert_eq!(&field.reached().map(|(at, steps)| (at, steps.into())).collect::<HashMap<_, _>>(), &expected);
        // Of the paths with the fewest steps, `path_to` must take one with the fewest diagonals.
        // Charging slightly more for a diagonal makes the oracle do the same.
        let price = |from: Coordinates, to| 999 + from.manhattan_distance(to);
        let straightest = costs(size, &starts, steps.iter().map(|&(from, to, _)| (from, to, price(from, to))));
        prop_assert_eq!(field.to_grid(), Grid::from_fn(size, |at| field.get(at)));
        for at in size.positions().chain(starts.clone()) {
            prop_assert_eq!(field.get(at).map(u128::from), expected.get(&at).copied());
            prop_assert_eq!(field.path_to(at).map(|path| path.len() as u32 - 1), field.get(at));
            if let Some(path) = field.path_to(at) {
                prop_assert!(starts.contains(&path[0]) && path.ends_with(&[at]));
                prop_assert!(path.windows(2).all(|step| steps.contains(&(step[0], step[1], 1))));
                prop_assert_eq!(
                    path.windows(2).map(|step| u128::from(price(step[0], step[1]))).sum::<u128>(),
                    straightest[&at]
                );
            }
        }
    }

    #[test]
    fn euclidean_distances_are_those_to_the_nearest_source(
        surface in surface(25), sources in prop::collection::vec((-1..20, -1..20), 0..30),
    ) {
        let sources = Vec::from_iter(sources.into_iter().map(|(row, col)| Coordinates::new(row, col)));
        // Of sources that are equally near, the leftmost comes first, and then the highest.
        let nearest = Grid::from_fn(surface.size(), |at| {
            let inside = sources.iter().filter(|&&source| surface.size().contains(source));
            let ranked = inside.map(|&source| {
                let (rows, cols) = shortest_move(surface, at, source);
                (rows * rows + cols * cols, cols, rows, source)
            });
            ranked.min()
        });
        prop_assert_eq!(
            search::euclidean_distances(surface, sources.clone()),
            nearest.map(|nearest| nearest.map_or(f64::INFINITY, |nearest| (nearest.0 as f64).sqrt()))
        );
        prop_assert_eq!(search::nearest_sources(surface, sources), nearest.map(|nearest| nearest.map(|nearest| nearest.3)));
    }
}

#[test]
fn generated_starts_often_reach_several_cells_and_are_sometimes_missing() {
    Cases::of(size_and_positions(5))
        .have(55, |(size, starts)| {
            let field = search::distances(*size, starts.clone(), Adjacency::Four, |_, _| true);
            field.reached().count() > 3
        })
        .have(8, |(_, starts)| starts.is_empty());
}

#[test]
fn a_path_across_an_empty_map_is_straight() {
    let (start, end) = (Coordinates::new(6, 0), Coordinates::new(6, 12));
    let field = search::distances(Size::new(13, 13), [start], Adjacency::Eight, |_, _| true);
    assert!(field.path_to(end).unwrap().iter().all(|at| at.row == 6));
}

#[test]
fn the_far_corner_of_a_torus_is_beside_the_origin() {
    let torus = Surface::new(Size::new(4, 6), Wrapping::Both);
    let distances = search::euclidean_distances(torus, [Coordinates::ORIGIN]);
    assert_eq!(distances[Coordinates::new(3, 5)], 2.0_f64.sqrt());
}
