//! A fire that spreads over a map of fuel, which is a layer under the automaton.

use gridwalk::automaton::{Automaton, Edges, fold_windows};
use gridwalk::render::{Colour, Scale};
use gridwalk::{Adjacency, Coordinates, Grid, Size};

/// The probability that one burning neighbour lights a cell full of fuel, in each generation.
const SPREAD: f32 = 0.1;
/// The probability that a cell burns out, in each generation.
const BURNING_OUT: f64 = 0.1;

#[derive(Clone, Copy, PartialEq)]
enum Ground {
    Unburnt,
    Burning,
    Ash,
}

pub struct Landscape {
    ground: Automaton<Ground>,
    /// From 0 for bare rock to 1 for dense scrub.
    fuel: Grid<f32>,
}

impl Landscape {
    /// Starts with patches of fuel, and a fire in the middle.
    pub fn new(size: Size, seed: u64) -> Self {
        // Two sums over 7×7 cells smooth the noise into patches.
        let mut noise = Automaton::new(Grid::new(size, 0.0), Edges::Wrap).with_seed(!seed);
        noise.advance_random(1, |_, rng| rng.unit() - 0.5);
        let smooth = |grid: &Grid<f32>| fold_windows(grid, Edges::Wrap, 3, |a, b| a + b);
        let fuel = smooth(&smooth(noise.grid())).map(|sum| (0.55 + sum / 150.0).clamp(0.0, 1.0));

        let middle = Coordinates::new(fuel.height() / 2, fuel.width() / 2);
        let ground = Grid::from_fn(size, |at| match at.chebyshev_distance(middle) {
            0..3 => Ground::Burning,
            _ => Ground::Unburnt,
        });
        let ground = Automaton::new(ground, Edges::Fill(Ground::Ash)).with_seed(seed);
        Self { ground, fuel }
    }
}

impl crate::Model for Landscape {
    fn advance(&mut self, generations: u64) {
        let result = self
            .ground
            .advance_over(generations, &self.fuel, |cell, fuel, rng| {
                let fires = cell.count(Adjacency::Eight, |other| other == Ground::Burning);
                match cell.centre() {
                    Ground::Unburnt if rng.unit() < SPREAD * fuel.centre() * f32::from(fires) => {
                        Ground::Burning
                    }
                    Ground::Burning if rng.chance(BURNING_OUT) => Ground::Ash,
                    same => same,
                }
            });
        result.expect("the fuel map is as large as the ground");
    }

    fn frame(&self) -> Grid<Colour> {
        let scale = Scale::linear(0.0..=1.5).expect("the range is not empty");
        self.ground.grid().map_with_position(|at, cell| match cell {
            // A few shades keep the file small.
            Ground::Unburnt => scale.colour((self.fuel[at] * 6.0).round() / 6.0),
            Ground::Burning => Colour::new(255, 90, 0),
            Ground::Ash => Colour::new(38, 32, 28),
        })
    }

    fn report(&self) -> String {
        let cells = self.ground.grid();
        let count = |kind| cells.find_all(kind).count();
        format!(
            "Share burnt: {:.4}\nCells burning: {}",
            count(Ground::Ash) as f64 / cells.size().area() as f64,
            count(Ground::Burning)
        )
    }
}
