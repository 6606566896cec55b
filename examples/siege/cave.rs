//! Generates a cave.

use gridwalk::automaton::{Automaton, Edges};
use gridwalk::{Adjacency, Coordinates, Direction, Grid, Size, search};

pub const FLOOR: f32 = 1.0;
pub const MUD: f32 = 3.0;
pub const WALL: f32 = f32::INFINITY;

/// The weights of one connected cave, with patches of mud.
pub fn generate(size: Size, seed: u64) -> Grid<f32> {
    let (rock, mud) = (blobs(size, seed, 0.45), blobs(size, !seed, 0.4));
    let caves = search::regions_where(size, Adjacency::Four, |at| !rock[at], |_, _| true);
    let largest = caves.regions().iter().max_by_key(|cave| cave.area());
    let mut weights = Grid::new(size, WALL);
    for &at in largest.into_iter().flat_map(|cave| cave.cells()) {
        weights[at] = if mud[at] { MUD } else { FLOOR };
    }
    weights
}

/// The cells of every passage that is at most three cells wide, on every sixth row or column.
pub fn doorways(weights: &Grid<f32>) -> Vec<Coordinates> {
    let is_narrow = |at: Coordinates, across: Direction| {
        let room = |way| {
            weights
                .ray(at, way)
                .take(4)
                .take_while(|&at| weights[at] != WALL)
                .count()
        };
        (1..=4).contains(&(room(across) + room(across.reverse())))
    };
    let is_doorway = |&at: &Coordinates| {
        (at.row % 6 == 3 && is_narrow(at, Direction::Right))
            || (at.col % 6 == 3 && is_narrow(at, Direction::Down))
    };
    weights.positions().filter(is_doorway).collect()
}

/// Starts from noise of this `density`, and lets each cell side with the majority around it.
fn blobs(size: Size, seed: u64, density: f64) -> Grid<bool> {
    let mut cells = Automaton::new(Grid::new(size, false), Edges::Fill(true)).with_seed(seed);
    cells.advance_random(1, move |_, rng| rng.chance(density));
    cells.advance(4, |cell| {
        cell.count(Adjacency::Eight, |is_set| is_set) + u8::from(cell.centre()) > 4
    });
    cells.grid().clone()
}
