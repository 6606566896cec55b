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

use std::array;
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
    blizzards(criterion);
    robots(criterion);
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

/// Like [`compare_cheapest`] for moves that all cost 1, which `pathfinding` can search by BFS.
fn compare_with_bfs<S: State, I: Iterator<Item = (S, u64)>>(
    criterion: &mut Criterion,
    name: &str,
    (size, start): (Size, S),
    moves: impl Fn(S) -> I,
    is_goal: impl Fn(S) -> bool,
) {
    let ours = || search::cheapest(size, [start], &moves, &is_goal);
    let next = |&state: &S| moves(state).map(|(next, _)| next);
    let theirs = || bfs(&start, next, |&state| is_goal(state));
    compare(
        criterion,
        name,
        || ours().unwrap().cost(),
        || theirs().unwrap().len() as u64 - 1,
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
    let (start, has_all) = ((maze.size(), (start, 0)), |(_, keys): (_, u32)| {
        keys.count_ones() == 9
    });
    compare_cheapest(criterion, "keys", start, moves, has_all);
    compare_with_bfs(criterion, "keys_beside_bfs", start, moves, has_all);
}

/// Advent of Code 2022, day 24: crossing a valley of moving blizzards, with the time in the state.
fn blizzards(criterion: &mut Criterion) {
    const PERIOD: u16 = 600;
    let (size, mut random) = (Size::new(25, 120), Random(5));
    let wind = |at| Some((at, Direction::ALL.get(random.below(5))?.offset()));
    let winds = Vec::from_iter(size.positions().filter_map(wind));
    let frame = |time: u16| {
        let moved = winds
            .iter()
            .map(|&(at, step)| (size.wrap(at + step * i32::from(time)), true));
        Grid::from_points(size, false, moved.chain([(Coordinates::ORIGIN, false)])).unwrap()
    };
    let frames = &Vec::from_iter((0..PERIOD).map(frame));
    let moves = |(at, time): (Coordinates, u16)| {
        let time = (time + 1) % PERIOD;
        let is_stormy = &frames[usize::from(time)];
        let step_or_wait = size.neighbours(at, Adjacency::Four).chain([at]);
        step_or_wait
            .filter(|&next| !is_stormy[next])
            .map(move |next| ((next, time), 1))
    };
    let (start, is_across) = ((Coordinates::ORIGIN, 0), |(at, _)| Some(at) == size.last());
    compare_with_bfs(
        criterion,
        "time_beside_bfs",
        (size, start),
        moves,
        is_across,
    );
}

/// Advent of Code 2019, day 18, part 2: four robots, each with three keys in its own part of a
/// maze. A move takes one robot all the way to a key.
fn robots(criterion: &mut Criterion) {
    let walls = walls(&maps::maze(81, 81, 20, 1));
    let (floor, mut random) = (Vec::from_iter(walls.find_all(false)), Random(7));
    // For the start and the keys of each robot: the cell, the bit and the distance of each key.
    let mut legs = Grid::new(walls.size(), Vec::new());
    let starts: [Coordinates; 4] = array::from_fn(|robot| {
        let part = floor.chunks_exact(floor.len() / 16).skip(4 * robot).take(4);
        let stops = Vec::from_iter(part.map(|cells| cells[random.below(cells.len())]));
        for &from in &stops {
            let steps =
                search::distances(walls.size(), [from], Adjacency::Four, |_, to| !walls[to]);
            let leg = |(key, &to)| (to, 1_u32 << key, u64::from(steps.get(to).unwrap()));
            legs[from] = Vec::from_iter((3 * robot..).zip(&stops[1..]).map(leg));
        }
        stops[0]
    });
    let legs = &legs;
    let moves = |(robots, keys): ([Coordinates; 4], u32)| {
        (0..4).flat_map(move |robot| {
            let new = legs[robots[robot]]
                .iter()
                .filter(move |leg| keys & leg.1 == 0);
            new.map(move |&(to, key, steps)| {
                let mut moved = robots;
                moved[robot] = to;
                ((moved, keys | key), steps)
            })
        })
    };
    let has_all = |(_, keys): (_, u32)| keys.count_ones() == 12;
    compare_cheapest(
        criterion,
        "robots",
        (walls.size(), (starts, 0)),
        moves,
        has_all,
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
