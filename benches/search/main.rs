//! Compares `search` with the `pathfinding` crate, giving both the same moves. The results are in
//! `docs/performance.md`.

extern crate alloc;

mod by_hand;
#[path = "../../examples/common"]
mod common {
    pub mod line_ends;
}
mod game;
#[path = "../../tests/support/maps.rs"]
#[allow(dead_code, reason = "some of the maps are enough here")]
mod maps;
mod queues;
mod routes;
mod weighted;

use std::process::ExitCode;

use criterion::{Criterion, SamplingMode};
use gridwalk::search::{self, State};
use gridwalk::{Adjacency, Coordinates, Direction, Grid, Pose, Size};
use maps::Random;
use pathfinding::prelude::{astar, bfs, dijkstra};

fn main() -> ExitCode {
    let criterion = &mut Criterion::default().configure_from_args();
    if let Err(error) = routes::own_files(criterion) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    short(criterion, 512);
    short(criterion, 4096);
    cart(criterion, 1, 3);
    cart(criterion, 4, 10);
    keys(criterion);
    across(criterion);
    open_room(criterion);
    routes::generated(criterion);
    time_group(criterion, "weighted", weighted::time);
    time_group(criterion, "game", game::time);
    queues::time(criterion);
    criterion.final_summary();
    ExitCode::SUCCESS
}

/// Times a job under a name.
type Timer<'a> = dyn FnMut(&str, &mut dyn FnMut()) + 'a;

fn time_group(criterion: &mut Criterion, name: &str, jobs: fn(&mut Timer<'_>)) {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    jobs(&mut |name, job| _ = group.bench_function(name, |bencher| bencher.iter(&mut *job)));
}

/// Checks that gridwalk and `pathfinding` give the same answer, and times both.
fn compare(
    criterion: &mut Criterion,
    name: &str,
    ours: impl Fn() -> u64,
    theirs: impl Fn() -> u64,
) {
    assert_eq!(ours(), theirs(), "{name}");
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("gridwalk", |bencher| bencher.iter(&ours));
    group.bench_function("pathfinding", |bencher| bencher.iter(&theirs));
}

fn compare_cheapest<S: State, I: IntoIterator<Item = (S, u64)>>(
    criterion: &mut Criterion,
    name: &str,
    (size, start): (Size, S),
    moves: impl Fn(S) -> I,
    is_goal: impl Fn(S) -> bool,
) {
    compare(
        criterion,
        name,
        || {
            search::cheapest(size, [start], &moves, &is_goal)
                .unwrap()
                .cost()
        },
        || {
            dijkstra(&start, |&state| moves(state), |&state| is_goal(state))
                .unwrap()
                .1
        },
    );
}

fn walls(text: &str) -> Grid<bool> {
    Grid::parse_with(text, |symbol| Some(symbol == '#')).unwrap()
}

fn steps(walls: &Grid<bool>, at: Coordinates) -> impl Iterator<Item = (Coordinates, u64)> {
    let around = walls.neighbours(at, Adjacency::Four);
    around.filter(|&next| !walls[next]).map(|next| (next, 1))
}

/// 200 A* searches for a goal 15 steps away, on a map where 20% of the cells are walls.
fn short(criterion: &mut Criterion, side: usize) {
    let walls = &walls(&maps::noise(side, side, 20, "", 1));
    let (size, mut random) = (walls.size(), Random(2));
    let trip = |_| {
        let start = size
            .position_of(random.below(size.area()))
            .filter(|&at| !walls[at])?;
        let reached = search::explore(size, [start], |at| steps(walls, at)).max_cost(15);
        let goals = Vec::from_iter(reached.filter(|&(_, cost)| cost == 15));
        Some((start, goals.get(random.below(goals.len().max(1)))?.0))
    };
    let trips = Vec::from_iter((0..).filter_map(trip).take(200));
    let ours = |&(start, goal): &(Coordinates, Coordinates)| {
        let estimate = |at: Coordinates| at.manhattan_distance(goal);
        let route = search::cheapest_with_heuristic(
            size,
            [start],
            |at| steps(walls, at),
            estimate,
            |at| at == goal,
        );
        route.unwrap().cost()
    };
    let theirs = |(start, goal): &(Coordinates, Coordinates)| {
        astar(
            start,
            |&at| steps(walls, at),
            |at| at.manhattan_distance(*goal),
            |at| at == goal,
        )
        .unwrap()
        .1
    };
    compare(
        criterion,
        &format!("short_{side}"),
        || trips.iter().map(ours).sum(),
        || trips.iter().map(theirs).sum(),
    );
}

/// Advent of Code 2023, day 17: a cart that must go between `shortest` and `longest` cells in a
/// straight line before it turns.
fn cart(criterion: &mut Criterion, shortest: u8, longest: u8) {
    let mut random = Random(3);
    let tolls = &Grid::from_fn(Size::new(141, 141), |_| 1 + random.below(9) as u64);
    let moves = |(pose, run): (Pose, u8)| {
        let options = [
            (pose, run + 1),
            (pose.turn_left(), 1),
            (pose.turn_right(), 1),
        ];
        options.into_iter().filter_map(move |(turned, next_run)| {
            let is_legal = if turned == pose {
                run < longest
            } else {
                run == 0 || run >= shortest
            };
            let toll = tolls.get(turned.forward().position).filter(|_| is_legal)?;
            Some(((turned.forward(), next_run), *toll))
        })
    };
    let start = (Pose::new(Coordinates::ORIGIN, Direction::Right), 0);
    let goal = tolls.size().last().unwrap();
    compare_cheapest(
        criterion,
        &format!("cart_{longest}"),
        (tolls.size(), start),
        moves,
        |state| state.position() == goal,
    );
}

/// Advent of Code 2019, day 18: collecting nine keys in a maze where each key opens a door.
fn keys(criterion: &mut Criterion) {
    let mut maze = Grid::parse_with(&maps::maze(81, 81, 20, 1), |symbol| {
        Some(if symbol == '#' { b'#' } else { b'.' })
    })
    .unwrap();
    let (mut floor, mut random) = (Vec::from_iter(maze.find_all(b'.')), Random(4));
    let start = floor.swap_remove(0);
    for letter in (b'a'..=b'i').chain(b'A'..=b'I') {
        maze[floor.swap_remove(random.below(floor.len()))] = letter;
    }
    let maze = &maze;
    let moves = |(at, keys): (Coordinates, u32)| {
        maze.neighbours(at, Adjacency::Four)
            .filter_map(move |next| match maze[next] {
                b'#' => None,
                door @ b'A'..=b'Z' if keys >> (door - b'A') & 1 == 0 => None,
                key @ b'a'..=b'z' => Some(((next, keys | 1 << (key - b'a')), 1)),
                _ => Some(((next, keys), 1)),
            })
    };
    compare_cheapest(
        criterion,
        "keys",
        (maze.size(), (start, 0)),
        moves,
        |(_, keys)| keys.count_ones() == 9,
    );
}

/// Times `all_cheapest` across an open room. Also times `explore` with an extra value that grows by
/// 1 or by 225 per move, to show whether the spacing of the values affects the hash table.
fn open_room(criterion: &mut Criterion) {
    let size = Size::new(500, 500);
    let moves = |at| size.neighbours(at, Adjacency::Four).map(|next| (next, 1));
    let mut group = criterion.benchmark_group("open_room");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("all_cheapest", |bencher| {
        bencher.iter(|| {
            search::all_cheapest(size, [Coordinates::ORIGIN], moves, |at| {
                Some(at) == size.last()
            })
        });
    });
    for step in [1_u64, 225] {
        let moves = |(at, extra)| moves(at).map(move |(next, cost)| ((next, extra + step), cost));
        group.bench_function(format!("extra_in_steps_of_{step}"), |bencher| {
            bencher.iter(|| {
                search::explore(Size::new(15, 15), [(Coordinates::ORIGIN, 0)], moves)
                    .take(100_000)
                    .count()
            });
        });
    }
}

/// Dijkstra and BFS between opposite corners of a map of 64×64 small rooms.
fn across(criterion: &mut Criterion) {
    let walls = &walls(&routes::small_rooms());
    let start = walls.find(false).unwrap();
    let goal = walls.find_all(false).next_back().unwrap();
    compare_cheapest(
        criterion,
        "across",
        (walls.size(), start),
        |at| steps(walls, at),
        |at| at == goal,
    );
    let flood = || search::distances(walls.size(), [start], Adjacency::Four, |_, to| !walls[to]);
    let their_path = || {
        bfs(
            &start,
            |&at| steps(walls, at).map(|step| step.0),
            |&at| at == goal,
        )
    };
    compare(
        criterion,
        "distances",
        || flood().get(goal).unwrap().into(),
        || their_path().unwrap().len() as u64 - 1,
    );
}
