//! `search` beside the `pathfinding` crate, with the same moves, across a maze full of loops.

#[path = "../tests/support/maps.rs"]
#[allow(dead_code, reason = "one map is enough here")]
mod maps;

use criterion::Criterion;
use gridwalk::{Adjacency, Coordinates, Direction, Grid, search};
use pathfinding::prelude::{bfs, dijkstra};

fn main() {
    let map: Grid<char> = maps::maze(513, 513, 2, 1).parse().unwrap();
    let (size, start, goal) = (map.size(), map.find('S').unwrap(), map.find('E').unwrap());
    let open = map.map(|&cell| cell != '#');
    let steps = |at: Coordinates| {
        Direction::ALL
            .map(|heading| at + heading)
            .into_iter()
            .filter(|&next| open[next])
    };
    let moves = |at| steps(at).map(|next| (next, 1 + u64::from(next.row.unsigned_abs() % 4)));

    let distances =
        || search::distances(size, [start], Adjacency::Four, |_, to| open[to]).get(goal);
    let their_distance =
        || bfs(&start, |&at| steps(at), |&at| at == goal).map(|path| path.len() as u32 - 1);
    let cheapest =
        || search::cheapest(size, [start], moves, |at| at == goal).map(|route| route.cost());
    let their_cheapest =
        || dijkstra(&start, |&at| moves(at), |&at| at == goal).map(|(_, cost)| cost);
    assert_eq!(
        (distances(), cheapest()),
        (their_distance(), their_cheapest())
    );

    let mut criterion = Criterion::default().configure_from_args();
    criterion
        .bench_function("steps/distances", |bencher| bencher.iter(distances))
        .bench_function("steps/pathfinding_bfs", |bencher| {
            bencher.iter(their_distance)
        })
        .bench_function("costs/cheapest", |bencher| bencher.iter(cheapest))
        .bench_function("costs/pathfinding_dijkstra", |bencher| {
            bencher.iter(their_cheapest)
        })
        .final_summary();
}
