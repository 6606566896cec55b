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
//! vector instructions, which compute up to 64 cells at once. Small cells go fastest, and an enum
//! without fields is as fast as a `u8`. This needs a release build.
//!
//! ```
//! use gridwalk::automaton::{Automaton, Edges};
//! use gridwalk::{Adjacency, Grid};
//!
//! #[derive(Clone, Copy, Debug, PartialEq)]
//! enum Cell { Empty, Wire, Head, Tail }
//! use Cell::{Empty, Head, Tail, Wire};
//!
//! let circuit = Grid::from_rows([[Tail, Head, Wire, Wire, Wire]])?;
//! let mut wireworld = Automaton::new(circuit, Edges::Fill(Empty));
//! wireworld.advance(3, |cell| match cell.centre() {
//!     Empty => Empty,
//!     Head => Tail,
//!     Tail => Wire,
//!     Wire => match cell.count(Adjacency::Eight, |other| other == Head) {
//!         1 | 2 => Head,
//!         _ => Wire,
//!     },
//! });
//! assert_eq!(wireworld.grid().as_slice(), [Wire, Wire, Wire, Tail, Head]);
//! # Ok::<(), gridwalk::ShapeError>(())
//! ```
//!
//! A rule that cannot be vectorised gives the same cells, at about the speed of a plain loop. That
//! is ten to fifty times as slow. It happens in these cases:
//!
//! | The rule | Instead |
//! |---|---|
//! | Borrows more than two variables, and reads one only inside a branch. Each field that it uses of a local struct counts as a variable | Write `move`, or borrow one `&Parameters` |
//! | Indexes another grid | Make that grid a layer, with [`Automaton::advance_over`] |
//! | Indexes a table, divides whole numbers, can panic, or calls a function such as `exp` | Compute the few values beforehand, and choose among them with `match` |
//! | Is, or calls, a long function of yours | Mark the function `#[inline(always)]` |
//! | Has a `match` with three or more arms on an enum that is not the cell itself: a field of a struct, a neighbour, a layer or a cell of a block | Make the enum the cell, with the other fields in its variants. Or combine tests with `&`, as in `(kind == Tree) & is_struck` |
//! | Matches on an enum with more than 18 variants, or with explicit discriminants that are neither small nor ASCII symbols | Use constants of an integer type |
//!
//! A rule must be `Clone`, so that the loop over the cells can keep its own copy of the parameters in
//! registers. A closure is, unless it moves a value that is not. In that case, or for a parameter of
//! type `impl Fn`, pass `|cell| rule(cell)`.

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
    windows::fold(grid, edges.boundaries(), radius.into(), &combine)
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
/// If a side of `kernel` is even, or if a sum of integers does not fit in `T`. A sum is also refused
/// if its terms cancel, but are so many times too large for `T` that this cannot be verified.
#[doc(alias("filter", "gaussian_blur", "kernel"))]
#[expect(private_bounds, reason = "only the primitive numbers are supported")]
pub fn convolve<T: convolve::Number>(
    grid: &Grid<T>,
    edges: Edges<T>,
    kernel: &Grid<T>,
) -> Result<Grid<T>, ConvolveError> {
    convolve::convolve(grid, edges.boundaries(), kernel)
}
