//! A grid that is advanced in place.

use super::random::Time;
use super::run::Run;
use super::stencil::{nanoseconds_per_generation, pipeline};
use super::{CellRng, Edges, Neighbourhood, blocks};
use crate::fast::Threads;
use crate::grid::Grid;

/// A running cellular automaton: its cells, its edges, a seed and a count of generations.
///
/// | Rule | Use |
/// |---|---|
/// | A cell's next value follows from its 3×3 neighbourhood | [`advance`](Self::advance) |
/// | The same, with random numbers | [`advance_random`](Self::advance_random) |
/// | Particles move, and none may be lost | [`advance_blocks`](Self::advance_blocks) |
///
/// ```
/// use gridwalk::automaton::{Automaton, Edges};
/// use gridwalk::{Adjacency, Grid};
///
/// // An infection passes to each neighbour with a probability of one half.
/// let people = Grid::parse_with("....\n.#..\n....", |symbol| Some(symbol == '#'))?;
/// let mut epidemic = Automaton::new(people, Edges::Wrap).with_seed(7);
/// epidemic.advance_random(100, |cell, rng| {
///     let is_exposed = cell.count(Adjacency::Four, |is_ill| is_ill) > 0;
///     cell.centre() || (is_exposed && rng.chance(0.5))
/// });
/// assert!(epidemic.grid().iter().all(|&is_ill| is_ill));
/// # Ok::<(), gridwalk::ParseGridError>(())
/// ```
///
/// A run gives the same cells however it is split into calls, and with any features or number of
/// threads. With the `serde` feature it can be stored and resumed. If a rule panics, the cells are
/// left partly advanced. The [module's page](super#writing-a-fast-rule) says which rules are fast.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(alias("Simulation", "CellularAutomaton"))]
pub struct Automaton<T> {
    pub(super) cells: Grid<T>,
    pub(super) edges: Edges<T>,
    pub(super) seed: u64,
    pub(super) generation: u64,
    /// The phase of the next generation of blocks, once there has been one.
    pub(super) block_phase: Option<u64>,
}

/// A rule that draws random numbers takes about this many times as long as one that does not.
const COST_OF_DRAWING: u64 = 3;

impl<T: Copy + Send + Sync> Automaton<T> {
    /// Starts at generation 0, with a seed of 0.
    #[must_use]
    pub fn new(cells: Grid<T>, edges: Edges<T>) -> Self {
        Self {
            cells,
            edges,
            seed: 0,
            generation: 0,
            block_phase: None,
        }
    }

    /// Sets the seed, which determines all the random numbers.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Advances by `generations`. In each, every cell becomes the result of `rule` for its
    /// neighbourhood.
    ///
    /// The result is the same as from repeated calls of [`step`](super::step), but this needs extra
    /// memory for only a few rows. `rule` may be called more than once for a cell, and in any
    /// order.
    pub fn advance(&mut self, generations: u64, rule: impl Fn(Neighbourhood<T>) -> T + Sync) {
        let rule = move |cell, _: &mut CellRng| rule(cell);
        self.run(generations, 1, |run| pipeline::advance(run, rule));
    }

    /// Like [`advance`](Self::advance), for a rule that draws random numbers.
    pub fn advance_random(
        &mut self,
        generations: u64,
        rule: impl Fn(Neighbourhood<T>, &mut CellRng) -> T + Sync,
    ) {
        self.run(generations, COST_OF_DRAWING, |run| {
            pipeline::advance(run, rule)
        });
    }

    /// Advances by `generations`. Each one cuts the grid into blocks of 2×2 cells, and replaces
    /// every block by the result of `rule`. The rule gets and returns a block's cells in reading
    /// order. This is the Margolus neighbourhood.
    ///
    /// The blocks shift with each generation of blocks, whatever other rules run in between. Their
    /// *phase* starts at the number of the first such generation, and grows by one with each. They
    /// start at row and column 0 in an even phase, and at −1 in an odd one. Where a block overhangs
    /// an edge, the [`Edges`] supply its outer cells, and the results for those are discarded. On
    /// an axis that wraps, the blocks start at the phase modulo the axis's length. If that length
    /// is odd, one row or column is left over and stays unchanged.
    ///
    /// So a rule that only swaps cells conserves them on a torus, or inside a fill that it never
    /// moves, such as a wall. A fill that it does move acts as an open edge.
    ///
    /// ```
    /// use gridwalk::automaton::{Automaton, Edges};
    ///
    /// let mut sand = Automaton::new("oo.\n.o.\n...".parse()?, Edges::Fill('#'));
    /// let fall = |above, below| match (above, below) {
    ///     ('o', '.') => ('.', 'o'),
    ///     unchanged => unchanged,
    /// };
    /// sand.advance_blocks(4, |[a, b, c, d], _| {
    ///     let ((a, c), (b, d)) = (fall(a, c), fall(b, d));
    ///     [a, b, c, d]
    /// });
    /// assert_eq!(sand.grid().to_string(), "...\n.o.\noo.");
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    #[doc(alias = "margolus")]
    pub fn advance_blocks(
        &mut self,
        generations: u64,
        rule: impl Fn([T; 4], &mut CellRng) -> [T; 4] + Sync,
    ) {
        let phase = self.block_phase.unwrap_or(self.generation);
        self.run(generations, 1, |run| blocks::advance(run, phase, rule));
        if generations > 0 {
            self.block_phase = Some(phase.wrapping_add(generations));
        }
    }

    /// The cells as they are now.
    #[inline]
    #[must_use]
    pub fn grid(&self) -> &Grid<T> {
        &self.cells
    }

    /// The cells, for changing them between generations.
    #[inline]
    #[must_use]
    pub fn grid_mut(&mut self) -> &mut Grid<T> {
        &mut self.cells
    }

    /// Ends the run and returns its cells.
    #[must_use]
    pub fn into_grid(self) -> Grid<T> {
        self.cells
    }

    /// The number of generations that have been run.
    #[inline]
    #[must_use]
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Calls `kernel` unless there is nothing to do, and updates the generation count. `cost` is
    /// roughly how many times slower the rule is than a simple one, for choosing the number of
    /// threads.
    fn run(&mut self, generations: u64, cost: u64, kernel: impl FnOnce(Run<'_, T>)) {
        let time = Time {
            seed: self.seed,
            generation: self.generation,
        };
        if generations > 0 && !self.cells.size().is_empty() {
            let nanoseconds = cost * nanoseconds_per_generation(&self.cells);
            let (grid, edges) = (&mut self.cells, self.edges);
            let threads = Threads::for_rounds(generations, nanoseconds);
            kernel(Run {
                grid,
                edges,
                time,
                generations,
                threads,
            });
        }
        self.generation = time.after(generations).generation;
    }
}
