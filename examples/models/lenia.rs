//! Bert Chan's Lenia: Life with continuous states, a wide ring of neighbours, and small steps.

use gridwalk::automaton::{Edges, convolve};
use gridwalk::render::{Colour, Scale};
use gridwalk::{Coordinates, Grid, Size, simulate};

const RADIUS: i32 = 13;
/// A cell grows fastest when the weighted mean around it is this.
const BEST_MEAN: f32 = 0.15;
/// A cell shrinks at the full rate when the mean is further than this from the best.
const TOLERANCE: f32 = 0.048;
const TIME_STEP: f32 = 0.1;
/// There is a creature in each square with this side.
const TERRITORY: usize = 50;

/// A creature that glides, in ninths. It arose from a patch of noise under this rule.
const GLIDER: &str = "
    .......111..........
    ....112222221.......
    ...12333332222......
    ..123445431..13.....
    .1234566641...14....
    .1345667862....23...
    12335777894.....6...
    12224888997.....24..
    121.27999983.....8..
    22...3999986.....24.
    22....4888751....24.
    12.....576653...12.2
    .4......55542...11..
    .32.....1333211121..
    ..7......22233221...
    ..15......234431....
    ...621...124442.....
    ....62211223332.....
    ....1111111.11......
    .....3..............";

pub struct Pond {
    cells: Grid<f32>,
    kernel: Grid<f32>,
}

impl Pond {
    /// Starts with a school of gliders, whose heading depends on the seed.
    pub fn new(size: Size, seed: u64) -> Self {
        let ninths = |symbol: char| Some(symbol.to_digit(10).unwrap_or(0) as f32 / 9.0);
        let glider = Grid::parse_with(GLIDER, ninths).expect("the glider is a rectangle");
        let glider = simulate::nth_state(glider, seed, Grid::rotate_right);
        let side = TERRITORY as i32;
        let cells = Grid::from_fn(size, |at| {
            let within = Coordinates::new(at.row % side, at.col % side);
            *glider.get(within).unwrap_or(&0.0)
        });
        Self {
            cells,
            kernel: ring(),
        }
    }
}

/// A smooth ring of weights that add up to 1.
fn ring() -> Grid<f32> {
    let side = 2 * RADIUS as usize + 1;
    let weights = Grid::from_fn(Size::new(side, side), |at| {
        let squared = (at.row - RADIUS).pow(2) + (at.col - RADIUS).pow(2);
        bump(2.0 * (squared as f32).sqrt() / RADIUS as f32 - 1.0)
    });
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

/// A bell that is 1 at 0, and 0 from a distance of 1 on.
fn bump(distance: f32) -> f32 {
    let parabola = (1.0 - distance * distance).max(0.0);
    (parabola * parabola) * (parabola * parabola)
}

impl crate::Model for Pond {
    fn advance(&mut self, generations: u64) {
        for _ in 0..generations {
            let means =
                convolve(&self.cells, Edges::Wrap, &self.kernel).expect("the ring's side is odd");
            for (cell, mean) in self.cells.iter_mut().zip(&means) {
                let growth = 2.0 * bump((mean - BEST_MEAN) / TOLERANCE) - 1.0;
                *cell = (*cell + TIME_STEP * growth).clamp(0.0, 1.0);
            }
        }
    }

    fn frame(&self) -> Grid<Colour> {
        let scale = Scale::linear(0.0..=1.0).expect("the range is not empty");
        // A few shades keep the file small.
        self.cells
            .map(|cell| scale.colour((cell * 8.0).round() / 8.0))
    }

    fn report(&self) -> String {
        let mass: f64 = self.cells.iter().map(|&cell| f64::from(cell)).sum();
        format!("Total mass: {mass:.1}")
    }
}
