//! Everyday loops beside the plain way to write them, and `sight` beside another crate.
//! `docs/performance.md` has the results.

#[path = "../tests/support/maps.rs"]
#[allow(dead_code, reason = "random numbers are enough here")]
mod maps;

use std::hint::black_box;
use std::mem;

use criterion::Criterion;
use gridwalk::{
    Adjacency, Coordinates, Direction, Direction8, Grid, Plane, Pose, Size, Surface, Wrapping,
    search, sight,
};
use rustc_hash::FxHashMap;

const SIDE: usize = 512;
const OFFSETS: [(isize, isize); 8] = [
    (-1, -1),
    (-1, 0),
    (-1, 1),
    (0, -1),
    (0, 1),
    (1, -1),
    (1, 0),
    (1, 1),
];

fn main() {
    let criterion = &mut Criterion::default().configure_from_args();
    neighbours(criterion);
    random_walk(criterion);
    ant(criterion);
    loops(criterion);
    for percent in [2, 30, 80] {
        rays(criterion, percent);
    }
    for radius in [1, 3] {
        around(criterion, radius);
    }
    for percent in [10, 30, 59] {
        clusters(criterion, percent);
    }
    for (side, percent) in [(100, 0), (100, 10), (4096, 10)] {
        field_of_view(criterion, side, percent);
    }
    criterion.final_summary();
}

/// Times two ways to one answer.
fn compare<T: PartialEq>(
    criterion: &mut Criterion,
    name: &str,
    ours: impl Fn() -> T,
    plain: impl Fn() -> T,
) {
    assert!(ours() == plain(), "{name}");
    let mut group = criterion.benchmark_group(name);
    group.bench_function("gridwalk", |bencher| bencher.iter(&ours));
    group.bench_function("plain", |bencher| bencher.iter(&plain));
}

fn noise(side: usize, percent: usize) -> Grid<bool> {
    let mut random = maps::Random(1);
    Grid::from_fn(Size::new(side, side), |_| random.below(100) < percent)
}

fn neighbours(criterion: &mut Criterion) {
    let grid = noise(SIDE, 50);
    let nested = Vec::from_iter(grid.rows().map(<[bool]>::to_vec));
    let ours = || {
        let (grid, mut total) = (black_box(&grid), 0);
        for at in grid.positions() {
            total += grid
                .neighbours(at, Adjacency::Eight)
                .filter(|&next| grid[next])
                .count();
        }
        total
    };
    let plain = || {
        let (nested, mut total) = (black_box(&nested), 0);
        for row in 0..nested.len() {
            for col in 0..nested[row].len() {
                let cell = |&(down, across)| {
                    nested
                        .get(row.wrapping_add_signed(down))?
                        .get(col.wrapping_add_signed(across))
                };
                total += OFFSETS
                    .iter()
                    .filter(|offset| cell(offset) == Some(&true))
                    .count();
            }
        }
        total
    };
    compare(criterion, "neighbours_by_position", ours, plain);
    let ours = || {
        let (grid, mut total) = (black_box(&grid), 0);
        for row in 0..grid.height() {
            for col in 0..grid.width() {
                let around = grid.neighbours(Coordinates::new(row, col), Adjacency::Eight);
                total += around.filter(|&next| grid[next]).count();
            }
        }
        total
    };
    compare(criterion, "neighbours", ours, plain);
}

/// A million random steps, each picked from `neighbours` or from `Direction::ALL`.
fn random_walk(criterion: &mut Criterion) {
    fn walk(step: impl Fn(Coordinates, &mut maps::Random) -> Coordinates) -> Coordinates {
        let (mut random, middle) = (maps::Random(1), Coordinates::new(5000, 5000));
        (0..1_000_000).fold(middle, |at, _| step(at, &mut random))
    }
    let size = black_box(Size::new(10_000, 10_000));
    let ours = |at, random: &mut maps::Random| {
        let mut around = size.neighbours(at, Adjacency::Four);
        around.nth(random.below(around.len())).unwrap()
    };
    let plain = |at, random: &mut maps::Random| {
        let next = at + Direction::ALL[random.below(4)];
        if size.contains(next) { next } else { at }
    };
    compare(criterion, "random_walk", || walk(ours), || walk(plain));
}

/// Two million steps of an ant with four colours, which wanders over a patch of a few hundred cells
/// across. It runs on a `Plane`, on a hash map, and on a `Grid` that is known to be large enough.
fn ant(criterion: &mut Criterion) {
    fn run<M>(mut map: M, cell: impl Fn(&mut M, Coordinates) -> &mut u8) -> Pose {
        (0..2_000_000).fold(
            Pose::new(Coordinates::new(400, 400), Direction::Up),
            |ant, _| {
                let colour = cell(&mut map, ant.position);
                let turned = match *colour {
                    0 => ant.turn_left(),
                    1 => ant,
                    2 => ant.turn_right(),
                    _ => ant.reverse(),
                };
                *colour = (*colour + 1) % 4;
                turned.forward()
            },
        )
    }
    let plane = || run(Plane::new(0), |plane, at| &mut plane[at]);
    let hash_map = || run(FxHashMap::default(), |map, at| map.entry(at).or_default());
    let grid = || run(Grid::new(Size::new(800, 800), 0), |grid, at| &mut grid[at]);
    compare(criterion, "ant_beside_hash_map", plane, hash_map);
    compare(criterion, "ant_beside_grid", plane, grid);
}

fn loops(criterion: &mut Criterion) {
    let numbers = noise(SIDE, 50).map(|&is_set| u32::from(is_set) + 7);
    let (grid, slice) = (|| black_box(&numbers), || black_box(numbers.as_slice()));
    compare(
        criterion,
        "map_with_position",
        || {
            grid()
                .map_with_position(|at, cell| cell + at.col as u32)
                .into_vec()
        },
        || {
            (0..)
                .zip(slice())
                .map(|(index, cell)| cell + index % SIDE as u32)
                .collect()
        },
    );
    let sum = || slice().iter().sum::<u32>();
    compare(
        criterion,
        "cells_sum",
        || grid().cells().map(|(_, cell)| cell).sum(),
        sum,
    );
    compare(
        criterion,
        "cells_sum_with_position",
        || {
            grid()
                .cells()
                .map(|(at, cell)| cell ^ at.col as u32)
                .sum::<u32>()
        },
        || {
            (0..)
                .zip(slice())
                .map(|(index, cell)| cell ^ (index % SIDE as u32))
                .sum()
        },
    );
    let by_position = || {
        let grid = grid();
        grid.positions().map(|at| grid[at]).sum()
    };
    compare(criterion, "positions_sum", by_position, sum);
    let for_cells = || {
        let mut total = 0;
        for (_, cell) in grid().cells() {
            total += cell;
        }
        total
    };
    compare(criterion, "cells_for", for_cells, sum);
    let for_positions = || {
        let (grid, mut total) = (grid(), 0);
        for at in grid.positions() {
            total += grid[at];
        }
        total
    };
    let nested = || {
        let (grid, mut total) = (grid(), 0);
        for row in 0..grid.height() {
            for col in 0..grid.width() {
                total += grid[Coordinates::new(row, col)];
            }
        }
        total
    };
    compare(criterion, "positions_for", for_positions, nested);
}

/// Advent of Code 2020, day 11: finds the first seat in each of eight directions from every cell.
fn rays(criterion: &mut Criterion, percent: usize) {
    let seats = noise(100, percent);
    let ours = || {
        let (seats, mut total) = (black_box(&seats), 0);
        for from in seats.positions() {
            for way in Direction8::ALL {
                if let Some(seat) = seats.ray(from, way).skip(1).find(|&at| seats[at]) {
                    total += seat.col as isize;
                }
            }
        }
        total
    };
    let plain = || {
        let (seats, side, mut total) = (black_box(seats.as_slice()), black_box(100), 0);
        for from_row in 0..side {
            for from_col in 0..side {
                for (down, across) in OFFSETS {
                    let (mut row, mut col) = (from_row + down, from_col + across);
                    while (0..side).contains(&row) && (0..side).contains(&col) {
                        if seats[(row * side + col) as usize] {
                            total += col;
                            break;
                        }
                        (row, col) = (row + down, col + across);
                    }
                }
            }
        }
        total
    };
    compare(criterion, &format!("rays_{percent}_percent"), ours, plain);
}

/// Counts the live cells in a square around every cell of a torus. The compiler does not know the
/// radius.
fn around(criterion: &mut Criterion, radius: u32) {
    let cells = &noise(256, 50);
    let (torus, radius) = (
        Surface::new(cells.size(), Wrapping::Both),
        black_box(radius),
    );
    let plain = || {
        let (side, radius, mut total) = (cells.width(), radius as i32, 0);
        let wrap = |index: i32| {
            (index + side * (i32::from(index < 0) - i32::from(index >= side))) as usize
        };
        for row in 0..side {
            for col in 0..side {
                for down in -radius..radius + 1 {
                    let line = &cells.as_slice()[wrap(row + down) * side as usize..];
                    for across in -radius..radius + 1 {
                        total += usize::from((down, across) != (0, 0) && line[wrap(col + across)]);
                    }
                }
            }
        }
        total
    };
    let count = |at| {
        torus
            .around(at, radius, Adjacency::Eight)
            .filter(|&other| cells[other])
            .count()
    };
    let by_count = || cells.positions().map(count).sum();
    compare(
        criterion,
        &format!("around_{radius}_count"),
        by_count,
        plain,
    );
    let by_for = || {
        let mut total = 0;
        for at in cells.positions() {
            for other in torus.around(at, radius, Adjacency::Eight) {
                total += usize::from(cells[other]);
            }
        }
        total
    };
    compare(criterion, &format!("around_{radius}_for"), by_for, plain);
}

/// The sizes of the clusters of open cells, beside a flood fill that finds nothing else.
fn clusters(criterion: &mut Criterion, percent: usize) {
    const SIDE: usize = 256;
    let is_open = &noise(SIDE, percent);
    let ours = || {
        let found = search::regions_where(
            is_open.size(),
            Adjacency::Four,
            |at| is_open[at],
            |_, _| true,
        );
        Vec::from_iter(found.regions().iter().map(|region| region.area()))
    };
    let plain = || {
        let (mut is_new, mut sizes, mut stack) =
            (is_open.as_slice().to_vec(), Vec::new(), Vec::new());
        for seed in 0..SIDE * SIDE {
            if !mem::take(&mut is_new[seed]) {
                continue;
            }
            let mut size = 0;
            stack.push((seed / SIDE, seed % SIDE));
            while let Some((row, col)) = stack.pop() {
                size += 1;
                let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
                for (row, col) in [(up, col), (row, col + 1), (row + 1, col), (row, left)] {
                    if row < SIDE && col < SIDE && mem::take(&mut is_new[row * SIDE + col]) {
                        stack.push((row, col));
                    }
                }
            }
            sizes.push(size);
        }
        sizes
    };
    compare(
        criterion,
        &format!("clusters_{percent}_percent"),
        ours,
        plain,
    );
}

/// From 100 places, with a radius of 10.
fn field_of_view(criterion: &mut Criterion, side: usize, percent: usize) {
    let walls = noise(side, percent);
    let viewers = Size::new(10, 10)
        .positions()
        .map(|at| Coordinates::new(20 + 6 * at.row, 20 + 6 * at.col));
    let ours = |from| sight::visible(walls.size(), from, 10, |at| walls[at]).len();
    let theirs = |from: Coordinates| {
        let cell = |(row, col): (isize, isize)| Coordinates::new(row as i32, col as i32);
        let is_near =
            |at: Coordinates| (at.row - from.row).pow(2) + (at.col - from.col).pow(2) <= 100;
        let mut seen = [[false; 21]; 21];
        symmetric_shadowcasting::compute_fov(
            (from.row as isize, from.col as isize),
            &mut |at| !is_near(cell(at)) || walls[cell(at)],
            &mut |at| {
                let at = cell(at);
                if is_near(at) {
                    seen[(at.row - from.row + 10) as usize][(at.col - from.col + 10) as usize] =
                        true;
                }
            },
        );
        seen.as_flattened()
            .iter()
            .filter(|&&is_seen| is_seen)
            .count()
    };
    compare(
        criterion,
        &format!("sight_{side}_{percent}_percent"),
        || viewers.clone().map(ours).sum::<usize>(),
        || viewers.clone().map(theirs).sum(),
    );
}
