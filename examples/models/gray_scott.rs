//! The Gray–Scott model: a chemical V feeds on a chemical U, and both diffuse.

use gridwalk::automaton::{Automaton, Edges};
use gridwalk::render::{Colour, Scale};
use gridwalk::{Adjacency, Coordinates, Grid, Size};

/// The rate at which U is replenished.
const FEED: f32 = 0.037;
/// V is removed at this rate plus [`FEED`].
const KILL: f32 = 0.06;
const DIFFUSION_OF_U: f32 = 0.16;
const DIFFUSION_OF_V: f32 = 0.08;

/// The concentrations of the two chemicals in one cell.
#[derive(Clone, Copy)]
struct Mixture {
    u: f32,
    v: f32,
}

pub struct Reactor(Automaton<Mixture>);

impl Reactor {
    /// Starts with U everywhere, and an uneven drop of V in the middle.
    pub fn new(size: Size, seed: u64) -> Self {
        let cells = Grid::new(size, Mixture { u: 1.0, v: 0.0 });
        let middle = Coordinates::new(cells.height() / 2, cells.width() / 2);
        let mut reactor = Automaton::new(cells, Edges::Wrap).with_seed(seed);
        reactor.advance_random(1, |cell, rng| {
            match cell.position().chebyshev_distance(middle) {
                0..8 => Mixture {
                    u: 0.5,
                    v: 0.5 * rng.unit(),
                },
                _ => cell.centre(),
            }
        });
        Self(reactor)
    }
}

impl crate::Model for Reactor {
    fn advance(&mut self, generations: u64) {
        self.0.advance(generations, |cell| {
            let Mixture { u, v } = cell.centre();
            let around_u: f32 = cell.neighbours(Adjacency::Four).map(|other| other.u).sum();
            let around_v: f32 = cell.neighbours(Adjacency::Four).map(|other| other.v).sum();
            let reaction = u * v * v;
            let u = u + DIFFUSION_OF_U * (around_u - 4.0 * u) - reaction + FEED * (1.0 - u);
            let v = v + DIFFUSION_OF_V * (around_v - 4.0 * v) + reaction - (FEED + KILL) * v;
            // Many processors are very slow with subnormal numbers, so round tiny amounts to 0.
            Mixture {
                u,
                v: if v < 1e-15 { 0.0 } else { v },
            }
        });
    }

    fn frame(&self) -> Grid<Colour> {
        let scale = Scale::linear(0.0..=0.36).expect("the range is not empty");
        // Rounding to a dozen shades keeps the file small.
        self.0
            .grid()
            .map(|cell| scale.colour((cell.v * 30.0).round() / 30.0))
    }

    fn report(&self) -> String {
        let cells = self.0.grid().as_slice();
        let mean = cells.iter().map(|cell| f64::from(cell.v)).sum::<f64>() / cells.len() as f64;
        format!("Mean concentration of V: {mean:.4}")
    }
}
