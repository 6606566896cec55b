//! Benchmarks `automaton` against the direct loops in `by_hand`. `docs/performance.md` has the
//! results.

mod by_hand;
mod forms;
#[path = "../../tests/support/maps.rs"]
#[allow(dead_code, reason = "random numbers are enough here")]
mod maps;
mod models;
mod rules;

use std::hint::black_box;

use by_hand::Padded;
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, SamplingMode};
use gridwalk::automaton::{Automaton, Edges, Life, Neighbourhood, Rule, step};
use gridwalk::{Adjacency, Coordinates, Grid, Rect, Size};

/// Everything that runs in place is timed for this many generations.
const GENERATIONS: u64 = 16;

/// Times the ways of doing one job, each of which has a name.
type Race<'a> = dyn FnMut(&str, Vec<(&str, Box<dyn FnMut() + '_>)>) + 'a;

fn main() {
    let criterion = &mut Criterion::default().configure_from_args();
    // The sides 324, 1024 and 3238 each give ten times as many cells as the one before.
    for side in [100, 256, 324, 1024, 3238, 4096] {
        board(criterion, &format!("board_{side}"), Size::new(side, side));
    }
    for cols in [1, 3, 8, 20, 33, 50] {
        board(criterion, &format!("narrow_{cols}"), Size::new(200, cols));
    }
    let race: &mut Race<'_> = &mut |job, ways| {
        let mut group = group(criterion, job);
        for (name, mut run) in ways {
            group.bench_function(name, |bencher| bencher.iter(&mut run));
        }
    };
    forms::time(race);
    models::time(race);
    rules::time(criterion);
    acorn(criterion);
    frames(criterion);
    criterion.final_summary();
}

fn group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group
}

#[inline]
fn life(cell: Neighbourhood<u8>) -> u8 {
    let living: u8 = cell.neighbours(Adjacency::Eight).sum();
    u8::from(living | cell.centre() == 3)
}

#[inline]
fn heat(cell: Neighbourhood<f32>) -> f32 {
    let around: f32 = cell.neighbours(Adjacency::Four).sum();
    cell.centre() + 0.2 * (around - 4.0 * cell.centre())
}

fn board(criterion: &mut Criterion, name: &str, size: Size) {
    let mut random = maps::Random(1);
    let cells = Grid::from_fn(size, |_| random.below(2) as u8);
    // This is far enough above zero that no subnormal numbers arise.
    let warmth = cells.map(|_| 1e6 + random.below(1000) as f32);
    let group = &mut group(criterion, name);
    compare(group, "life", &cells, life, Padded::life);
    compare(group, "heat", &warmth, heat, Padded::heat);

    let cells = cells.map(|&cell| cell == 1);
    for (name, rule) in [("conway", "B3/S23"), ("other", "B36/S125")] {
        let rule: Rule = black_box(rule).parse().unwrap();
        group.bench_function(format!("after_100/{name}"), |bencher| {
            bencher.iter(|| Life::new(&cells, Edges::Fill(false), rule).after(100));
        });
    }
}

/// Times one rule as a direct loop, through `Automaton::advance` and through `step`. It first
/// checks that the direct loop and `step` agree.
fn compare<T: Copy + PartialEq + Send + Sync>(
    group: &mut BenchmarkGroup<'_, WallTime>,
    name: &str,
    cells: &Grid<T>,
    rule: impl Fn(Neighbourhood<T>) -> T + Copy + Sync,
    by_hand: fn(&mut Padded<T>),
) {
    let border = cells.as_slice()[0];
    let (mut padded, edges) = (Padded::new(cells, border), Edges::Fill(border));
    by_hand(&mut padded);
    assert!(step(cells, edges, rule).pad(1, border).as_slice() == padded.cells());

    group.bench_function(format!("{name}/by_hand"), |bencher| {
        bencher.iter(|| (0..GENERATIONS).for_each(|_| by_hand(&mut padded)));
    });
    for (label, edges) in [("advance", edges), ("advance_wrapping", Edges::Wrap)] {
        let mut automaton = Automaton::new(cells.clone(), edges);
        group.bench_function(format!("{name}/{label}"), |bencher| {
            bencher.iter(|| automaton.advance(GENERATIONS, rule))
        });
    }
    group.bench_function(format!("{name}/one_step"), |bencher| {
        bencher.iter(|| step(cells, edges, rule))
    });
}

/// Times the acorn, a pattern of seven cells that takes 5206 generations to settle.
fn acorn(criterion: &mut Criterion) {
    let acorn: Grid<char> = ".O.....\n...O...\nOO..OOO".parse().unwrap();
    let alive = Vec::from_iter(acorn.find_all('O'));
    let ours = || {
        Life::on_plane(alive.clone(), Rule::CONWAY)
            .unwrap()
            .after(5206)
            .population()
    };
    let theirs = || by_hand::life_in_a_set(&alive, 5206);
    assert_eq!(ours(), theirs());
    let mut group = group(criterion, "acorn");
    group.bench_function("life", |bencher| bencher.iter(ours));
    group.bench_function("life_frame_by_frame", |bencher| {
        bencher.iter(|| {
            let mut life = Life::on_plane(alive.clone(), Rule::CONWAY).unwrap();
            (0..5206).for_each(|_| life.advance(1));
        });
    });
    group.bench_function("hash_set", |bencher| bencher.iter(theirs));
}

/// Times two things that an animation relies on: distant still lifes should not slow a glider, and
/// the time to read a window should not depend on the size of the board.
fn frames(criterion: &mut Criterion) {
    let mut group = group(criterion, "frames");
    let blocks = Size::new(25, 40)
        .positions()
        .map(|at| Coordinates::new(-200 * (at.row + 1), 200 * at.col));
    for count in [0, 1000] {
        let mut life: Life = "bo$2bo$3o!".parse().unwrap();
        for at in blocks
            .clone()
            .take(count)
            .flat_map(|corner| Rect::new(corner, Size::new(2, 2)).positions())
        {
            life.set(at, true).unwrap();
        }
        group.bench_function(format!("glider_among_{count}_blocks"), |bencher| {
            bencher.iter(|| life.after(10_000))
        });
    }
    for side in [100, 3000] {
        let mut random = maps::Random(1);
        let life = Life::new(
            &Grid::from_fn(Size::new(side, side), |_| random.below(2) == 0),
            Edges::Wrap,
            Rule::CONWAY,
        );
        group.bench_function(format!("window_of_{side}"), |bencher| {
            bencher.iter(|| life.to_grid(Size::new(24, 80)))
        });
    }
}
