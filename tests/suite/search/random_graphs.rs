//! Tests `explore`, `cheapest` and `all_cheapest` against the `pathfinding` crate, on random graphs
//! over each kind of state.

use gridwalk::search::{self, RouteCountError};
use gridwalk::{Coordinates, Direction, Pose, Size};
use proptest::prelude::*;

use crate::support::cases::Cases;
use crate::support::geometry::small_size;
use crate::support::graphs::Graph;
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn routes_over_cells_match_the_oracle(size in small_size(), seed: u64) {
        Graph::new(size, seed, |at, _| at).assert_searches_match_the_oracle(seed);
    }

    #[test]
    fn routes_over_poses_match_the_oracle(size in small_size(), seed: u64) {
        Graph::new(size, seed, Pose::new).assert_searches_match_the_oracle(seed);
    }

    #[test]
    fn routes_with_an_extra_value_match_the_oracle(size in small_size(), seed: u64) {
        Graph::new(size, seed, |at, way| (at, way as u8 / 2)).assert_searches_match_the_oracle(seed);
        let nested =
            |at, way: Direction| ((Pose::new(at, Direction::ALL[way as usize % 2]), "a"), [way == Direction::Up]);
        Graph::new(size, seed, nested).assert_searches_match_the_oracle(seed);
    }

    #[test]
    fn routes_over_triples_and_arrays_match_the_oracle(size in small_size(), seed: u64) {
        // The second walker is at the origin, which is inside whenever the first is. The state is
        // large enough to get a page to itself.
        let state = |at, way: Direction| {
            let follower = Pose::new(Coordinates::ORIGIN, Direction::ALL[way as usize % 2]);
            ([Pose::new(at, Direction::Up), follower], [0_u64; 2], way == Direction::Up)
        };
        Graph::new(size, seed, state).assert_searches_match_the_oracle(seed);
    }
}

#[test]
fn generated_graphs_have_long_routes_tied_routes_free_loops_and_no_route() {
    let route = |&(size, seed): &(Size, u64)| {
        let graph = Graph::new(size, seed, Pose::new);
        let is_goal = |state| graph.goals.contains(&state);
        search::cheapest(
            size,
            graph.starts.clone(),
            |state| graph.moves_from(state),
            is_goal,
        )
    };
    Cases::of((small_size(), any::<u64>()))
        .have(25, |case| {
            route(case).is_some_and(|route| route.states().len() > 2)
        })
        .have(20, |case| route(case).is_none());
    let count = |&(size, seed): &(Size, u64)| {
        let graph = Graph::new(size, seed, |at, _| at);
        let is_goal = |state| graph.goals.contains(&state);
        let all = search::all_cheapest(
            size,
            graph.starts.clone(),
            |state| graph.moves_from(state),
            is_goal,
        );
        all.map(|all| all.count_routes())
    };
    Cases::of((small_size(), any::<u64>()))
        .have(4, |case| matches!(count(case), Some(Ok(2..))))
        .have(4, |case| count(case) == Some(Err(RouteCountError::Endless)));
}
