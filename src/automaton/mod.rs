//! Cellular automata: every cell changes at once, by a rule about the cells around it.
//!
//! | For | Use |
//! |---|---|
//! | Any cell type and any rule over 3×3 cells: heat, sand, fire | [`step`] |
//! | Two states and a [`Rule`] by the count of neighbours, on a board or the open plane | [`Life`] |
//!
//! Both work with [`simulate`](crate::simulate). For billions of generations of a pattern that
//! does not repeat, use a HashLife program such as Golly.

mod edges;
mod life;
mod neighbourhood;
mod rule;
mod stencil;

pub use edges::Edges;
pub use life::{EndlessBirthError, Life};
pub use neighbourhood::Neighbourhood;
pub use rule::{ParseRuleError, Rule};

use crate::grid::Grid;

/// A grid of the same size, with `rule` applied to the neighbourhood of each cell.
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
/// `rule` is called once for each cell. With the `rayon` feature, a large grid is spread over
/// threads.
///
/// # Speed
///
/// The compiler turns a rule of arithmetic and comparisons into vector instructions, which do many
/// cells at once. Narrow cells and sums go fastest, so prefer [`Neighbourhood::count`] to counting
/// an iterator. A rule that indexes, divides whole numbers or calls a large function runs a cell
/// at a time.
#[must_use]
#[doc(alias("stencil", "convolve"))]
pub fn step<T: Copy + Send + Sync, U: Send>(
    grid: &Grid<T>,
    edges: Edges<T>,
    rule: impl Fn(Neighbourhood<T>) -> U + Sync,
) -> Grid<U> {
    stencil::apply(grid, edges, rule)
}
