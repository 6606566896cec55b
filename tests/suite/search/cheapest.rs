//! Tests the edge cases of `cheapest` (Dijkstra) and `cheapest_with_heuristic` (A*).

use std::collections::BTreeSet;

use gridwalk::search::{self, State};
use gridwalk::{Adjacency, Coordinates, Direction, Pose, Rect, Size};

use crate::support::grids::heights;

#[test]
fn a_start_that_is_a_goal_is_a_route_of_one_state() {
    let (size, start) = (Size::new(1, 2), Coordinates::ORIGIN);
    let moves = |at: Coordinates| [(at + Direction::Right, 1)];
    let route = search::cheapest(size, [start], moves, |_| true).unwrap();
    assert_eq!((route.cost(), route.states()), (0, &[start][..]));
    assert_eq!(
        search::all_cheapest(size, [start], moves, |_| true)
            .unwrap()
            .states(),
        [start]
    );
}

#[test]
fn a_route_iterates_from_its_start_to_its_goal() {
    let size = Size::new(1, 3);
    let moves = |at: Coordinates| [(at + Direction::Right, 1)];
    let route = search::cheapest(size, [Coordinates::ORIGIN], moves, |at| at.col == 2).unwrap();
    assert!((&route).into_iter().copied().eq(size.positions()));
    assert!(route.into_iter().eq(size.positions()));
}

#[test]
fn a_route_may_cost_u64_max_but_no_more() {
    let moves = |at: Coordinates| {
        [(
            at + Direction::Right,
            if at.col == 0 { u64::MAX } else { 1 },
        )]
    };
    let cost = |col| {
        search::cheapest(Size::new(1, 3), [Coordinates::ORIGIN], moves, |at| {
            at.col == col
        })
        .map(|route| route.cost())
    };
    assert_eq!((cost(1), cost(2)), (Some(u64::MAX), None));
}

#[test]
fn a_search_with_costs_takes_an_area_of_any_size() {
    let (start, goal) = (Coordinates::ORIGIN, Coordinates::new(2, 1));
    let moves = |at: Coordinates| at.neighbours(Adjacency::Four).map(|next| (next, 1));
    let route = search::cheapest(Size::new(1 << 20, 1 << 20), [start], moves, |at| at == goal);
    assert_eq!(route.unwrap().cost(), 3);
    let all = search::all_cheapest(Rect::PLANE, [start], moves, |at| at == goal);
    assert_eq!(all.unwrap().count_routes(), Ok(3));
}

#[test]
fn an_exact_heuristic_expands_only_its_route() {
    let (goal, mut expansions) = (Coordinates::new(20, 30), 0);
    let moves = |at: Coordinates| {
        expansions += 1;
        at.neighbours(Adjacency::Four).map(|next| (next, 1))
    };
    let estimate = |at: Coordinates| at.manhattan_distance(goal);
    let route = search::cheapest_with_heuristic(
        Size::new(99, 99),
        [Coordinates::ORIGIN],
        moves,
        estimate,
        |at| at == goal,
    );
    assert_eq!((route.unwrap().cost(), expansions), (50, 50));
}

#[test]
fn a_heuristic_that_drops_sharply_causes_no_more_expansions_than_cells() {
    let tolls = heights(Size::new(40, 40), 9, 1);
    let is_goal = |at| Some(at) == tolls.size().last();
    let moves = |at| {
        tolls
            .neighbours(at, Adjacency::Four)
            .map(|next| (next, 1 + tolls[next] as u64))
    };
    let best = search::cheapest(tolls.size(), [Coordinates::ORIGIN], moves, is_goal)
        .unwrap()
        .cost();

    let mut expansions = 0;
    let counted_moves = |at| {
        expansions += 1;
        moves(at)
    };
    let estimate = |at| if at == Coordinates::ORIGIN { best } else { 0 };
    let route = search::cheapest_with_heuristic(
        tolls.size(),
        [Coordinates::ORIGIN],
        counted_moves,
        estimate,
        is_goal,
    );
    assert_eq!(route.unwrap().cost(), best);
    assert!(expansions <= tolls.size().area(), "{expansions}");
}

#[test]
fn a_heuristic_of_u64_max_expands_each_state_once() {
    let tolls = heights(Size::new(30, 30), 9, 1);
    let mut expanded = BTreeSet::new();
    let moves = |at| {
        assert!(expanded.insert(at), "{at} again");
        let around = tolls.neighbours(at, Adjacency::Four);
        around.map(|next| (next, 1 + tolls[next] as u64))
    };
    let (size, start) = (tolls.size(), Coordinates::ORIGIN);
    assert!(
        search::cheapest_with_heuristic(size, [start], moves, |_| u64::MAX, |_| false).is_none()
    );
    assert_eq!(expanded.len(), size.area());
}

#[test]
fn every_walker_of_an_array_stays_inside_the_area() {
    let moves = |[a, b]: [Coordinates; 2]| {
        let steps = Direction::ALL.map(|way| [[a + way, b], [a, b + way]]);
        steps.into_iter().flatten().map(|next| (next, 1))
    };
    let (size, inside, outside) = (Size::new(2, 5), Coordinates::ORIGIN, Coordinates::new(2, 0));
    let reached = search::explore(size, [[inside; 2]], moves).take(1000);
    assert_eq!(reached.count(), 10 * 10);
    let error = search::explore(size, [[inside, outside]], moves).find_route(|_| true);
    assert!(
        matches!(error, Err(search::NoRouteError::StartOutside { start, .. }) if start == outside)
    );
}

#[test]
fn a_state_is_on_the_cell_of_its_first_walker() {
    let at = Coordinates::new(3, -7);
    let [pose, other] = [at, Coordinates::ORIGIN].map(|at| Pose::new(at, Direction::Left));
    let positions = [
        at.position(),
        pose.position(),
        (pose, 1).position(),
        (pose, 1, 2).position(),
        [pose, other].position(),
    ];
    assert_eq!(positions, [at; 5]);
}
