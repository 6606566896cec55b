//! Benchmarks typical rules on 256×256 cells, and `fold_windows` on 1024×1024.

use std::hint::black_box;

use criterion::Criterion;
use gridwalk::automaton::{Automaton, Edges, Neighbourhood, fold_windows, step};
use gridwalk::{Direction, Grid, Size};

use crate::by_hand;
use crate::maps::Random;
use crate::{GENERATIONS, group};

const SIDE: usize = 256;

/// Moves each cell of this `kind` one step in the direction `way`, if the cell there is empty (0).
/// The benchmarks pass `kind` and `way` in several ways, because that can affect vectorisation.
#[inline(always)]
fn herd(cell: Neighbourhood<u8>, kind: u8, way: Direction) -> u8 {
    match cell.centre() {
        0 if cell.get(way.reverse()) == kind => kind,
        own if own == kind && cell.get(way) == 0 => 0,
        own => own,
    }
}

/// The HPP lattice gas: particles cross the block diagonally, and turn if exactly two meet head on.
#[inline(always)]
fn gas([a, b, c, d]: [u8; 4]) -> [u8; 4] {
    if a == d && b == c && a != b {
        [b, a, d, c]
    } else {
        [d, c, b, a]
    }
}

pub fn time(criterion: &mut Criterion) {
    let mut random = Random(1);
    let cells = Grid::from_fn(Size::new(SIDE, SIDE), |_| random.below(3) as u8);
    let mut group = group(criterion, "rules");
    let mut time = |name: &str, run: &mut dyn FnMut(&mut Automaton<u8>)| {
        let mut automaton = Automaton::new(cells.clone(), Edges::Wrap);
        group.bench_function(name, |bencher| bencher.iter(|| run(&mut automaton)));
    };

    let (kind, way) = black_box((1, Direction::Right));
    time("herd/constants", &mut |sea| {
        sea.advance(GENERATIONS, |cell| herd(cell, 1, Direction::Right))
    });
    time("herd/borrowed_byte", &mut |sea| {
        sea.advance(GENERATIONS, |cell| herd(cell, kind, Direction::Right))
    });
    time("herd/moved_direction", &mut |sea| {
        sea.advance(GENERATIONS, move |cell| herd(cell, kind, way))
    });
    time("herd/step_constants", &mut |sea| {
        drop(black_box(step(sea.grid(), Edges::Wrap, |cell| {
            herd(cell, 1, Direction::Right)
        })))
    });
    time("herd/step_borrowed_byte", &mut |sea| {
        drop(black_box(step(sea.grid(), Edges::Wrap, |cell| {
            herd(cell, kind, Direction::Right)
        })))
    });

    time("gas/by_hand", &mut |box_of_gas| {
        let cells = box_of_gas.grid_mut().as_mut_slice();
        (0..GENERATIONS as usize)
            .for_each(|generation| by_hand::blocks(cells, black_box(SIDE), generation, gas));
    });
    time("gas/advance_blocks", &mut |box_of_gas| {
        box_of_gas.advance_blocks(GENERATIONS, |block, _| gas(block))
    });

    let numbers = Grid::from_fn(Size::new(1024, 1024), |_| random.below(1000) as f32);
    group.bench_function("windows/step", |bencher| {
        bencher.iter(|| {
            step(&numbers, Edges::Wrap, |cell| {
                cell.cells().iter().sum::<f32>()
            })
        });
    });
    for radius in [7, 100] {
        group.bench_function(format!("windows/radius_{radius}"), |bencher| {
            bencher.iter(|| fold_windows(&numbers, Edges::Wrap, radius, |a, b| a + b));
        });
    }
}
