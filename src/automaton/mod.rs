//! Cellular automata: every cell changes at once, by a rule about the cells around it.
//!
//! | Rule | Once, into a new grid | Many generations, in place |
//! |---|---|---|
//! | Any rule over 3×3 cells, such as heat or Wireworld | [`step`] | [`Automaton::advance`] |
//! | A random rule, such as a forest fire or an epidemic | | [`Automaton::advance_random`] |
//! | A rule over a fixed map, such as height or fuel | | [`Automaton::advance_over`] |
//! | A rule under which neighbours take turns, such as the Ising model | | [`Automaton::advance_in_turns`] |
//! | A rule that runs until nothing changes, such as a sandpile | | [`Automaton::settle`] |
//! | A rule that moves particles, such as sand or a gas | | [`Automaton::advance_blocks`] |
//! | A sum, minimum or maximum over a wider window | [`fold_windows`] | |
//! | A weighted sum over a wider window, such as a blur or Lenia | [`convolve()`] | |
//! | The Game of Life and other two-state [`Rule`]s, on a board or the open plane | | [`Life`] |
//!
//! To find a cycle, give [`simulate`](crate::simulate) a grid and [`step`], or a [`Life`]. An
//! [`Automaton`] never repeats, because its generation is part of it.
//!
//! ```
//! use gridwalk::automaton::{Edges, step};
//! use gridwalk::{Direction, Grid, simulate};
//!
//! let belt: Grid<char> = "o....".parse()?;
//! let cycle = simulate::find_cycle(belt, 100, |belt| {
//!     step(belt, Edges::Wrap, |cell| cell.get(Direction::Left))
//! })?;
//! assert_eq!(cycle.length, 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! For billions of generations of a Life pattern that keeps growing, use a HashLife program such as
//! Golly.
//!
//! # Writing a fast rule
//!
//! The compiler turns a rule made of arithmetic, comparisons, `if`, `match` and random draws into
//! vector instructions, which compute up to 64 cells at once. Narrow cells such as `u8` go fastest.
//! A rule that cannot be vectorised gives the same cells, but takes ten to fifty times as long.
//! That happens if it:
//!
//! - indexes a table, divides whole numbers, or calls a large function such as `exp`;
//! - reads a borrowed variable only inside a branch, and either borrows more than two variables or
//!   runs on several threads. A `move` closure never has this problem;
//! - matches on an enum with more than two variants. Use constants of a newtype instead:
//!
//! ```
//! use gridwalk::automaton::{Automaton, Edges};
//! use gridwalk::{Adjacency, Grid};
//!
//! #[derive(Clone, Copy, Debug, PartialEq, Eq)]
//! struct Cell(u8);
//!
//! const WIRE: Cell = Cell(b'-');
//! const HEAD: Cell = Cell(b'@');
//! const TAIL: Cell = Cell(b'~');
//!
//! let circuit = Grid::parse_with("~@---", |symbol| u8::try_from(symbol).ok().map(Cell))?;
//! let mut wireworld = Automaton::new(circuit, Edges::Fill(Cell(b'.')));
//! wireworld.advance(3, |cell| {
//!     let heads = cell.count(Adjacency::Eight, |other| other == HEAD);
//!     match cell.centre() {
//!         HEAD => TAIL,
//!         TAIL => WIRE,
//!         WIRE if heads == 1 || heads == 2 => HEAD,
//!         other => other,
//!     }
//! });
//! assert_eq!(wireworld.grid().as_slice(), [WIRE, WIRE, WIRE, TAIL, HEAD]);
//! # Ok::<(), gridwalk::ParseGridError>(())
//! ```

mod blocks;
mod convolve;
mod edges;
mod inlining;
mod life;
mod neighbourhood;
mod random;
mod rule;
mod run;
mod simulation;
mod stencil;
#[cfg(feature = "serde")]
mod stored;
mod variants;
mod windows;

pub use convolve::ConvolveError;
pub use edges::Edges;
pub use life::{EndlessBirthError, Life, ParseLifeError};
pub use neighbourhood::Neighbourhood;
pub use random::CellRng;
pub use rule::{ParseRuleError, Rule};
pub use simulation::Automaton;

use crate::grid::Grid;

/// Applies `rule` to the 3×3 neighbourhood of each cell, and returns the results as a new grid.
///
/// ```
/// use gridwalk::automaton::{self, Edges};
/// use gridwalk::{Adjacency, Grid};
///
/// let fire: Grid<char> = "*....".parse()?;
/// let spread = automaton::step(&fire, Edges::Wrap, |cell| {
///     let is_near = cell.count(Adjacency::Four, |other| other == '*') > 0;
///     if is_near { '*' } else { cell.centre() }
/// });
/// assert_eq!(spread.to_string(), "**..*");
/// # Ok::<(), gridwalk::ParseGridError>(())
/// ```
///
/// `rule` is called once for each cell, and may return another type. For many generations, an
/// [`Automaton`] is faster, because it does not allocate a new grid for each.
#[must_use]
#[doc(alias = "stencil")]
pub fn step<T: Copy + Send + Sync, U: Send>(
    grid: &Grid<T>,
    edges: Edges<T>,
    rule: impl Fn(Neighbourhood<T>) -> U + Clone + Sync,
) -> Grid<U> {
    stencil::once::apply(grid, edges, move |cell, _, _: &mut CellRng| rule(cell))
}

/// Combines, for each cell, all the cells in the square of side `2 * radius + 1` around it.
///
/// `combine` must be associative and commutative. Addition gives box sums and blurs, and `max` and
/// `min` give dilation and erosion. Nothing is ever subtracted, so a NaN affects only the windows
/// that hold it. The time is linear in the cells, and does not grow with the radius.
///
/// ```
/// use gridwalk::Grid;
/// use gridwalk::automaton::{Edges, fold_windows};
///
/// let mines = Grid::parse_with("1000\n0001\n0000", |symbol| symbol.to_digit(10))?;
/// let nearby = fold_windows(&mines, Edges::Fill(0), 1, |a, b| a + b);
/// assert_eq!(nearby.to_string(), "1111\n1111\n0011");
/// # Ok::<(), gridwalk::ParseGridError>(())
/// ```
#[must_use]
#[doc(alias("box_blur", "dilate", "erode", "sliding_window"))]
pub fn fold_windows<T: Copy + Send + Sync>(
    grid: &Grid<T>,
    edges: Edges<T>,
    radius: u8,
    combine: impl Fn(T, T) -> T + Sync,
) -> Grid<T> {
    windows::fold(grid, edges, radius.into(), &combine)
}

/// Replaces each cell by a weighted sum of the cells around it, as SciPy's `ndimage.convolve` does.
///
/// The middle of `kernel` lies on the cell, and a single 1 among zeros becomes the kernel as it is
/// drawn. `T` is `f32`, `f64` or any primitive integer. The kernel may be larger than the grid. A
/// weight of zero reads nothing, so a NaN spreads only through the others. The time is the number
/// of cells times the number of weights that are not zero.
///
/// ```
/// use gridwalk::Grid;
/// use gridwalk::automaton::{Edges, convolve};
///
/// let dot = Grid::parse_with("0000\n0100\n0000", |symbol| symbol.to_digit(10))?;
/// let kernel = Grid::from_rows([[1, 2, 3], [4, 5, 6], [7, 8, 9]])?;
/// assert_eq!(convolve(&dot, Edges::Fill(0), &kernel)?.to_string(), "1230\n4560\n7890");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// If a side of `kernel` is even, or if a sum of integers does not fit in `T`.
#[doc(alias("filter", "gaussian_blur", "kernel"))]
#[expect(private_bounds, reason = "only the primitive numbers are supported")]
pub fn convolve<T: convolve::Number>(
    grid: &Grid<T>,
    edges: Edges<T>,
    kernel: &Grid<T>,
) -> Result<Grid<T>, ConvolveError> {
    convolve::convolve(grid, edges, kernel)
}
