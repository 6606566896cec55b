//! The Ising model of a magnet, by the Metropolis method.
//!
//! Neighbouring spins must not flip at the same time. So they are updated in turns.

use gridwalk::automaton::{Automaton, Edges};
use gridwalk::render::Colour;
use gridwalk::{Adjacency, Grid, Size};

const TEMPERATURE: f64 = 2.0;

#[derive(Clone, Copy, PartialEq)]
enum Spin {
    Down,
    Up,
}

pub struct Magnet {
    spins: Automaton<Spin>,
    /// The number of sweeps that are still to be left out of the mean, while the magnet settles.
    warm_up: u64,
    total_magnetisation: f64,
    samples: u64,
}

impl Magnet {
    pub fn new(size: Size, seed: u64, warm_up: u64) -> Self {
        // Start with 60% of the spins up. From an even split, the magnet could stay in stripes for
        // a very long time.
        let mut spins = Automaton::new(Grid::new(size, Spin::Up), Edges::Wrap).with_seed(seed);
        spins.advance_random(1, |_, rng| {
            if rng.chance(0.6) {
                Spin::Up
            } else {
                Spin::Down
            }
        });
        Self {
            spins,
            warm_up,
            total_magnetisation: 0.0,
            samples: 0,
        }
    }

    fn magnetisation(&self) -> f64 {
        let spins = self.spins.grid().as_slice();
        let up = spins.iter().filter(|&&spin| spin == Spin::Up).count();
        (2.0 * up as f64 / spins.len() as f64 - 1.0).abs()
    }
}

impl crate::Model for Magnet {
    fn advance(&mut self, sweeps: u64) {
        // A flip raises the energy by 4 if three neighbours agree with the spin, and by 8 if all
        // four do. It is then accepted with probability exp(-energy / T). Any other flip is always
        // accepted. Calling `exp` here rather than in the rule lets the rule vectorise.
        let [against_three, against_four] =
            [4.0, 8.0].map(|energy: f64| (-energy / TEMPERATURE).exp() as f32);
        for _ in 0..sweeps {
            self.spins.advance_in_turns(1, move |cell, rng| {
                let flips = match cell.count(Adjacency::Four, |other| other == cell.centre()) {
                    4 => rng.unit() < against_four,
                    3 => rng.unit() < against_three,
                    _ => true,
                };
                match cell.centre() {
                    Spin::Up if flips => Spin::Down,
                    Spin::Down if flips => Spin::Up,
                    same => same,
                }
            });
            if self.warm_up > 0 {
                self.warm_up -= 1;
            } else {
                self.total_magnetisation += self.magnetisation();
                self.samples += 1;
            }
        }
    }

    fn frame(&self) -> Grid<Colour> {
        self.spins
            .grid()
            .map(|&spin| Colour::ramp(if spin == Spin::Up { 0.25 } else { 1.0 }))
    }

    fn report(&self) -> String {
        let mean = match self.samples {
            0 => self.magnetisation(),
            samples => self.total_magnetisation / samples as f64,
        };
        let exact = (1.0 - (2.0 / TEMPERATURE).sinh().powi(-4)).powf(0.125);
        format!(
            "Magnetisation over the second half: {mean:.4}\n\
             Onsager's exact value at T = {TEMPERATURE}: {exact:.4}"
        )
    }
}
