//! Seeded runs of every module, each reduced to a hash of its results.
//!
//! The runs lean towards what differs between targets: real numbers, ties, the order of hash
//! tables, jobs that are large enough for threads, and numbers that do not fit in 32 bits.

mod automaton;
mod basics;
mod optional;
mod search;
mod solvers;

use std::fmt::Debug;

use gridwalk::{Coordinates, Grid, Size};

use crate::support::maps::Random;

type Run = fn(&mut Digest);

const RUNS: &[(&str, Run)] = &[
    ("geometry", basics::geometry),
    ("grid", basics::grid),
    ("text", basics::text),
    ("sight", basics::sight),
    ("simulate", basics::simulate),
    ("render", basics::render),
    ("states", search::states),
    ("cells", search::cells),
    ("terrain", search::terrain),
    ("flow", search::flow),
    ("router", search::router),
    ("automaton", automaton::models),
    ("filters", automaton::filters),
    ("life", automaton::life),
    ("race", solvers::race),
    ("guard", solvers::guard),
    ("robot", solvers::robot),
    #[cfg(feature = "svg")]
    ("svg", optional::svg),
    #[cfg(feature = "gif")]
    ("gif", optional::gif),
    #[cfg(feature = "serde")]
    ("serde", optional::serde),
    #[cfg(all(feature = "image", feature = "mint", feature = "ndarray"))]
    ("interop", optional::interop),
];

/// A line for each run, with its name and its hash.
pub fn report() -> String {
    let line = |&(name, run): &(&str, Run)| {
        let mut digest = Digest(0xcbf2_9ce4_8422_2325);
        run(&mut digest);
        format!("{name} {:016x}\n", digest.0)
    };
    RUNS.iter().map(line).collect()
}

/// An FNV-1a hash of results as `Debug` writes them. Unlike their `Hash`, that text does not depend
/// on the width of `usize`, and it tells any two real numbers apart.
struct Digest(u64);

impl Digest {
    fn add(&mut self, result: impl Debug) {
        self.add_text(&format!("{result:?};"));
    }

    fn add_all(&mut self, results: impl IntoIterator<Item: Debug>) {
        results.into_iter().for_each(|result| self.add(result));
    }

    fn add_text(&mut self, text: &str) {
        for byte in text.bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        }
    }
}

/// The size of most maps here. Neither side is a whole number of SIMD vectors.
const SIZE: Size = Size::new(37, 71);

/// A map of random numbers below `bound`.
fn numbers(bound: usize, seed: u64) -> Grid<u8> {
    let mut random = Random(seed);
    Grid::from_fn(SIZE, |_| random.below(bound) as u8)
}

/// A map of random real numbers from 0.1 to 3, few of which are exact in binary.
fn reals(seed: u64) -> Grid<f32> {
    numbers(30, seed).map(|&tenths| f32::from(tenths + 1) / 10.0)
}

/// A map on which a fifth of the cells are walls.
fn walls(seed: u64) -> Grid<bool> {
    numbers(5, seed).map(|&number| number == 0)
}

/// Random cells of a map.
fn places(count: usize, seed: u64) -> Vec<Coordinates> {
    let mut random = Random(seed);
    let place = |_| SIZE.position_of(random.below(SIZE.area())).unwrap();
    (0..count).map(place).collect()
}
