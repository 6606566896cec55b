//! The forest fire of Drossel and Schwabl: trees grow at random, and lightning sets them alight.

use gridwalk::automaton::{Automaton, Edges};
use gridwalk::render::Colour;
use gridwalk::{Adjacency, Grid, Size};

/// The probability that a tree grows on an empty cell, in each generation.
const GROWTH: f64 = 0.01;
/// The probability that lightning strikes a tree, in each generation.
const LIGHTNING: f64 = 0.000_05;

#[derive(Clone, Copy, PartialEq)]
enum Plot {
    Empty,
    Tree,
    Fire,
}

pub struct Forest(Automaton<Plot>);

impl Forest {
    pub fn new(size: Size, seed: u64) -> Self {
        let mut forest = Automaton::new(Grid::new(size, Plot::Empty), Edges::Wrap).with_seed(seed);
        forest.advance_random(1, |_, rng| {
            if rng.chance(0.5) {
                Plot::Tree
            } else {
                Plot::Empty
            }
        });
        Self(forest)
    }
}

impl crate::Model for Forest {
    fn advance(&mut self, generations: u64) {
        self.0.advance_random(generations, |cell, rng| {
            let is_near_fire = cell.count(Adjacency::Four, |other| other == Plot::Fire) > 0;
            match cell.centre() {
                Plot::Empty if rng.chance(GROWTH) => Plot::Tree,
                Plot::Tree if is_near_fire || rng.chance(LIGHTNING) => Plot::Fire,
                Plot::Tree => Plot::Tree,
                Plot::Empty | Plot::Fire => Plot::Empty,
            }
        });
    }

    fn frame(&self) -> Grid<Colour> {
        self.0.grid().map(|&cell| match cell {
            Plot::Tree => Colour::new(46, 139, 87),
            Plot::Fire => Colour::new(255, 140, 0),
            Plot::Empty => Colour::new(38, 32, 28),
        })
    }

    fn report(&self) -> String {
        let cells = self.0.grid().size().area();
        let count = |kind| self.0.grid().find_all(kind).count();
        format!(
            "Tree density: {:.4}\nBurning trees: {}",
            count(Plot::Tree) as f64 / cells as f64,
            count(Plot::Fire)
        )
    }
}
