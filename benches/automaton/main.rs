//! `automaton` beside loops written by hand. `docs/performance.md` has the results.

mod by_hand;
#[path = "../../tests/support/maps.rs"]
#[allow(dead_code, reason = "random numbers are enough here")]
mod maps;

use std::hint::black_box;

use by_hand::Padded;
use criterion::{Criterion, SamplingMode};
use gridwalk::automaton::{Edges, Life, Rule, step};
use gridwalk::{Adjacency, Grid, Size};

fn main() {
    let criterion = &mut Criterion::default().configure_from_args();
    // From 324 to 1024 to 3238, the cells grow tenfold.
    for side in [100, 324, 1024, 3238, 4096] {
        board(criterion, side);
    }
    acorn(criterion);
    criterion.final_summary();
}

fn life(cells: &Grid<bool>) -> Grid<bool> {
    step(cells, Edges::Fill(false), |cell| {
        let living = cell.count(Adjacency::Eight, |is_alive| is_alive);
        living == 3 || (living == 2 && cell.centre())
    })
}

fn heat(cells: &Grid<f32>) -> Grid<f32> {
    step(cells, Edges::Fill(0.0), |cell| {
        let around: f32 = cell.neighbours(Adjacency::Four).sum();
        cell.centre() + 0.2 * (around - 4.0 * cell.centre())
    })
}

fn board(criterion: &mut Criterion, side: usize) {
    let mut random = maps::Random(1);
    let cells = Grid::from_fn(Size::new(side, side), |_| random.below(2) == 0);
    let warmth = cells.map(|_| 1e6 + random.below(1000) as f32);
    let (mut padded_cells, mut padded_warmth) = (
        Padded::new(&cells.map(|&cell| u8::from(cell))),
        Padded::new(&warmth),
    );
    padded_cells.life();
    padded_warmth.heat();
    assert!(
        life(&cells)
            .pad(1, false)
            .into_iter()
            .map(u8::from)
            .eq(padded_cells.cells().iter().copied())
    );
    assert!(heat(&warmth).pad(1, 0.0).as_slice() == padded_warmth.cells());

    let mut group = criterion.benchmark_group(format!("board_{side}"));
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("life/by_hand", |bencher| {
        bencher.iter(|| padded_cells.life())
    });
    group.bench_function("life/step", |bencher| bencher.iter(|| life(&cells)));
    group.bench_function("heat/by_hand", |bencher| {
        bencher.iter(|| padded_warmth.heat())
    });
    group.bench_function("heat/step", |bencher| bencher.iter(|| heat(&warmth)));
    for (name, rule) in [("conway", "B3/S23"), ("other", "B36/S125")] {
        let rule: Rule = black_box(rule).parse().unwrap();
        group.bench_function(format!("after_100/{name}"), |bencher| {
            bencher.iter(|| Life::new(&cells, Edges::Fill(false), rule).after(100));
        });
    }
}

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
    let mut group = criterion.benchmark_group("acorn");
    group.sample_size(10).sampling_mode(SamplingMode::Flat);
    group.bench_function("life", |bencher| bencher.iter(ours));
    group.bench_function("hash_set", |bencher| bencher.iter(theirs));
}
