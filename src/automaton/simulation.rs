//! A grid that is advanced in place.

use super::random::Time;
use super::run::Run;
use super::stencil::kernel::kernel;
use super::stencil::{nanoseconds_for, settle, sweep, turns};
use super::{CellRng, Edges, Neighbourhood, blocks};
use crate::fast::Threads;
use crate::grid::{Grid, ShapeError};
use crate::simulate::StepLimitError;

/// A running cellular automaton: its cells, its edges, a seed and a count of generations.
///
/// | Rule | Use |
/// |---|---|
/// | A cell's next value follows from its 3×3 neighbourhood | [`advance`](Self::advance) |
/// | The same, with random numbers | [`advance_random`](Self::advance_random) |
/// | The same, over a map that does not change | [`advance_over`](Self::advance_over) |
/// | Neighbours must not change at the same time | [`advance_in_turns`](Self::advance_in_turns) |
/// | The run goes on until nothing changes | [`settle`](Self::settle) |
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
/// A model with several rules calls them in turn, and each of those calls adds to the generation. A
/// run gives the same cells however it is split into calls, and with any features or number of
/// threads. If a rule panics, the cells may be left partly advanced, while the generation stays as
/// it was before the call.
///
/// With the `serde` feature, a run can be stored and resumed. For cells of `f64` in JSON, turn on the
/// `float_roundtrip` feature of `serde_json`, which otherwise may change the last bit of a number.
///
/// The [module's page](super#writing-a-fast-rule) says which rules are fast.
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
    /// memory for only a few rows, or for two copies of a grid that is under 80 kB. `rule` may be
    /// called more than once for a cell, and in any order.
    pub fn advance(
        &mut self,
        generations: u64,
        rule: impl Fn(Neighbourhood<T>) -> T + Clone + Sync,
    ) {
        let kernel = kernel::<1, _, (), _>(move |cell, _, _: &mut CellRng| rule(cell));
        self.run(generations, 1, |run| sweep::advance(run, false, &kernel));
    }

    /// Like [`advance`](Self::advance), for a rule that draws random numbers.
    pub fn advance_random(
        &mut self,
        generations: u64,
        rule: impl Fn(Neighbourhood<T>, &mut CellRng) -> T + Clone + Sync,
    ) {
        let kernel = kernel::<1, _, (), _>(move |cell, _, rng: &mut CellRng| rule(cell, rng));
        self.run(generations, COST_OF_DRAWING, |run| {
            sweep::advance(run, true, &kernel)
        });
    }

    /// Like [`advance_random`](Self::advance_random), and with the same random numbers, for a rule
    /// that also sees a second grid which does not change, such as height, fuel or population.
    ///
    /// The rule gets the cell's neighbourhood in the automaton, and then in `layer`. The layer wraps
    /// where the automaton does, and elsewhere repeats its edge. For several layers, make one grid
    /// of tuples with [`Grid::zip_with`].
    ///
    /// ```
    /// use gridwalk::automaton::{Automaton, Edges};
    /// use gridwalk::{Adjacency, Grid};
    ///
    /// // A flood spreads over land that is lower than 5.
    /// let heights = Grid::parse_with("12391\n18211", |symbol| symbol.to_digit(10))?;
    /// let mut flood = Automaton::new("~....\n.....".parse()?, Edges::Fill('.'));
    /// flood.advance_over(10, &heights, |cell, land, _| {
    ///     let is_near_water = cell.count(Adjacency::Four, |other| other == '~') > 0;
    ///     if is_near_water && land.centre() < 5 { '~' } else { cell.centre() }
    /// })?;
    /// assert_eq!(flood.grid().to_string(), "~~~.~\n~.~~~");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `layer` differs in size from the cells. The automaton is then unchanged.
    pub fn advance_over<L: Copy + Send + Sync>(
        &mut self,
        generations: u64,
        layer: &Grid<L>,
        rule: impl Fn(Neighbourhood<T>, Neighbourhood<L>, &mut CellRng) -> T + Clone + Sync,
    ) -> Result<(), ShapeError> {
        let (expected, found) = (self.cells.size(), layer.size());
        if found != expected {
            return Err(ShapeError::WrongSize { expected, found });
        }
        let kernel = kernel::<1, _, _, _>(rule);
        self.run(generations, COST_OF_DRAWING, |run| {
            sweep::advance_over(run, layer, &kernel)
        });
        Ok(())
    }

    /// Advances by `generations`, in each of which the cells are updated in turns. This is
    /// asynchronous updating, which models such as Ising's or the voter model need.
    ///
    /// In a generation each cell is updated once, and sees the newest values of its neighbours. It
    /// is never updated together with any of the eight. The cells in even or odd rows and even or
    /// odd columns form four sublattices, which take their turns in an order that is drawn from the
    /// seed and the generation. On a wrapping axis of odd length, the last row or column takes turns
    /// of its own. A cell's random numbers are those of [`advance_random`](Self::advance_random),
    /// and here too `rule` may be called more than once for it.
    ///
    /// ```
    /// use gridwalk::automaton::{Automaton, Edges};
    /// use gridwalk::{Adjacency, Grid, Size};
    ///
    /// // The Ising model by the Metropolis method. Onsager's magnetisation at T = 2 is 0.911.
    /// let temperature = 2.0;
    /// let mut magnet = Automaton::new(Grid::new(Size::new(48, 48), 1_i8), Edges::Wrap);
    /// magnet.advance_in_turns(100, move |cell, rng| {
    ///     let spin = cell.centre();
    ///     let energy = 2 * spin * cell.neighbours(Adjacency::Four).sum::<i8>();
    ///     if rng.chance((-f64::from(energy) / temperature).exp()) { -spin } else { spin }
    /// });
    /// let total: f64 = magnet.grid().iter().map(|&spin| f64::from(spin)).sum();
    /// assert!((total / (48.0 * 48.0) - 0.911).abs() < 0.05);
    /// ```
    #[doc(alias("asynchronous", "checkerboard", "metropolis"))]
    pub fn advance_in_turns(
        &mut self,
        generations: u64,
        rule: impl Fn(Neighbourhood<T>, &mut CellRng) -> T + Clone + Sync,
    ) {
        let kernel = kernel::<2, _, (), _>(move |cell, _, rng: &mut CellRng| rule(cell, rng));
        self.run(generations, COST_OF_DRAWING, |run| {
            turns::advance(run, &kernel)
        });
    }

    /// Advances as [`advance`](Self::advance) does until a generation changes nothing, and returns
    /// the number of generations that changed something. Only those are added to
    /// [`generation`](Self::generation).
    ///
    /// It runs at most `limit` generations, counting the one that changes nothing. Cells far from
    /// any change are skipped, so `rule` must give equal results for equal neighbourhoods. The cells
    /// end up equal to those from [`simulate::settle`](crate::simulate::settle) by `==`, under which
    /// 0.0 and −0.0 are the same.
    ///
    /// ```
    /// use gridwalk::automaton::{Automaton, Edges};
    /// use gridwalk::{Adjacency, Grid};
    ///
    /// let mut fire = Automaton::new("*TTT.T".parse()?, Edges::Fill('.'));
    /// let generations = fire.settle(100, |cell| match cell.centre() {
    ///     'T' if cell.count(Adjacency::Four, |other| other == '*') > 0 => '*',
    ///     same => same,
    /// })?;
    /// assert_eq!((generations, fire.grid().to_string().as_str()), (3, "****.T"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If each of the `limit` generations changes something. The automaton then holds the last.
    #[doc(alias("until_stable", "fixed_point"))]
    pub fn settle(
        &mut self,
        limit: u64,
        rule: impl Fn(Neighbourhood<T>) -> T + Clone + Sync,
    ) -> Result<u64, StepLimitError>
    where
        T: PartialEq,
    {
        let kernel = kernel::<1, _, (), _>(move |cell, _, _: &mut CellRng| rule(cell));
        let steps = self
            .request(limit, 1)
            .map_or(0, |run| settle::settle(run, &kernel));
        self.generation = self.generation.wrapping_add(steps);
        if steps < limit {
            Ok(steps)
        } else {
            Err(StepLimitError { limit })
        }
    }

    /// Advances by `generations`. Each one cuts the grid into blocks of 2×2 cells, and replaces
    /// every block by the result of `rule`. The rule gets and returns a block's cells in reading
    /// order. This is the Margolus neighbourhood.
    ///
    /// The blocks shift by one cell each time, even if other rules run in between. A counter called
    /// the *phase* says where they lie. It is the automaton's generation when blocks first run, and
    /// grows by one each time that they do. The blocks start at row and column 0 in an even phase,
    /// and at −1 in an odd one.
    ///
    /// Where a block overhangs an edge, the [`Edges`] supply its outer cells, and the results for
    /// those are discarded. On an axis that wraps, the blocks start at the phase modulo the axis's
    /// length. If that length is odd, one row or column is left over and stays unchanged.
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
        rule: impl Fn([T; 4], &mut CellRng) -> [T; 4] + Clone + Sync,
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

    /// Calls `advance` unless the grid is empty, and updates the generation count.
    fn run(&mut self, generations: u64, cost: u64, advance: impl FnOnce(Run<'_, T>)) {
        if let Some(run) = self.request(generations, cost) {
            advance(run);
        }
        self.generation = self.generation.wrapping_add(generations);
    }

    /// Describes a run of `generations`, unless the grid is empty. `cost` is roughly how many
    /// times slower the rule is than a simple one, for choosing the number of threads.
    fn request(&mut self, generations: u64, cost: u64) -> Option<Run<'_, T>> {
        let area = self.cells.size().area();
        (area > 0).then(|| Run {
            grid: &mut self.cells,
            boundaries: self.edges.boundaries(),
            time: Time {
                seed: self.seed,
                generation: self.generation,
            },
            generations,
            threads: Threads::for_rounds(generations, cost * nanoseconds_for::<T>(area)),
        })
    }
}
