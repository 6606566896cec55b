//! Falling sand. The rule only swaps cells within a block, so no grain is ever lost.

use gridwalk::automaton::{Automaton, Edges};
use gridwalk::render::Colour;
use gridwalk::{Grid, Size};

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Air,
    Sand,
    Wall,
}

pub struct Sandbox {
    cells: Automaton<Cell>,
    grains_at_first: usize,
}

impl Sandbox {
    /// Starts with a cloud of sand above a funnel.
    pub fn new(size: Size, seed: u64) -> Self {
        let middle = size.rows as i32 / 2;
        let mut cells =
            Automaton::new(Grid::new(size, Cell::Air), Edges::Fill(Cell::Wall)).with_seed(seed);
        cells.advance_random(1, |cell, rng| {
            let (row, aside) = (cell.position().row, (cell.position().col - middle).abs());
            // This is the depth below a V shape. The funnel is three cells thick, with a gap in the
            // middle.
            match row + aside - middle * 6 / 5 {
                0..3 if aside > middle / 16 => Cell::Wall,
                ..0 if row < middle * 2 / 3 && rng.chance(0.6) => Cell::Sand,
                _ => Cell::Air,
            }
        });
        Self {
            grains_at_first: cells.grid().find_all(Cell::Sand).count(),
            cells,
        }
    }
}

impl crate::Model for Sandbox {
    fn advance(&mut self, generations: u64) {
        let fall = |from, to| match (from, to) {
            (Cell::Sand, Cell::Air) => (to, from),
            _ => (from, to),
        };
        self.cells
            .advance_blocks(generations, move |block @ [a, b, c, d], rng| {
                // Grains fall straight down if they can, and otherwise slide diagonally.
                let ((a, c), (b, d)) = (fall(a, c), fall(b, d));
                let ((a, d), (b, c)) = (fall(a, d), fall(b, c));
                // Sometimes leave a block unchanged, so that the grains do not all fall in step.
                if rng.chance(0.9) { [a, b, c, d] } else { block }
            });
    }

    fn frame(&self) -> Grid<Colour> {
        self.cells.grid().map(|&cell| match cell {
            Cell::Sand => Colour::new(217, 164, 65),
            Cell::Wall => Colour::new(59, 66, 82),
            Cell::Air => Colour::new(246, 247, 249),
        })
    }

    fn report(&self) -> String {
        let grains = self.cells.grid().find_all(Cell::Sand).count();
        format!("Grains: {grains}, of {} at the start", self.grains_at_first)
    }
}
