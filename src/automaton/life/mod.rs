//! The Game of Life and other two-state automata, with one bit for each cell.

mod board;
mod cells;
mod pattern;
mod tile;
mod words;
mod world;

use alloc::string::String;
use core::fmt;
use core::iter::FusedIterator;
use core::str::FromStr;

pub use pattern::ParseLifeError;

use super::{Edges, Rule};
use crate::geometry::{Coordinates, Rect};
use crate::grid::{Grid, ShapeError};
use board::Board;
use cells::Cells;
use words::{Conway, Table};
use world::World;

/// Live and dead cells under a [`Rule`], on a board or on the open plane.
///
/// It computes 64 cells with each operation. A board takes about one bit for each cell. On the
/// plane, memory is needed only near live cells, and still lifes and blinkers take no time.
///
/// ```
/// use gridwalk::automaton::Life;
///
/// let mut r_pentomino: Life = "x = 3, y = 3, rule = B3/S23\nb2o$2o$bo!".parse()?;
/// r_pentomino.advance(1103);
/// assert_eq!(r_pentomino.population(), 116);
/// assert_eq!(r_pentomino.to_rle().parse(), Ok(r_pentomino));
/// # Ok::<(), gridwalk::automaton::ParseLifeError>(())
/// ```
///
/// [`str::parse`] reads the RLE, plaintext, Life 1.05 and Life 1.06 formats, with the file's rule
/// and position. A rule such as `B3/S23:T60,40` or `B3/S23:P60,40` puts the pattern on a torus or a
/// bounded board, where it is centred unless a `#CXRLE Pos` line places it. On the plane, a text
/// whose long runs would take more than about 400 MB is refused.
///
/// Two values are equal if their cells, rules, sizes and edges are, so
/// [`simulate`](crate::simulate) finds cycles with `|life| life.after(1)`.
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias = "GameOfLife")]
pub struct Life {
    rule: Rule,
    cells: Cells,
}

/// A rule that [`Life::on_plane`] cannot run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule {rule} gives birth with no neighbours, so it would fill the whole plane")]
#[non_exhaustive]
pub struct EndlessBirthError {
    /// The rule.
    pub rule: Rule,
}

impl Life {
    /// A board that is alive where `cells` is `true`.
    #[inline]
    #[must_use]
    pub fn new(cells: &Grid<bool>, edges: Edges<bool>, rule: Rule) -> Self {
        let cells = Cells::Board(Board::new(cells, edges));
        Self { rule, cells }
    }

    /// The open plane, [`Rect::PLANE`], on which the given cells are `alive`. Cells beyond the
    /// range of `i32` always stay dead.
    ///
    /// # Errors
    ///
    /// If `rule` gives birth with no neighbours.
    pub fn on_plane(
        alive: impl IntoIterator<Item = Coordinates>,
        rule: Rule,
    ) -> Result<Self, EndlessBirthError> {
        if rule.lives(false, 0) {
            return Err(EndlessBirthError { rule });
        }
        let mut cells = Cells::Plane(World::new());
        alive.into_iter().for_each(|at| cells.set_run(at, 1, true));
        Ok(Self { rule, cells })
    }

    /// Reads a pattern as [`str::parse`] does, but runs it under `rule`, whatever rule the text
    /// names. A torus or a bounded board in the text is kept.
    ///
    /// # Errors
    ///
    /// If the text is not a pattern that can run under `rule`.
    #[inline]
    pub fn parse_with_rule(text: &str, rule: Rule) -> Result<Self, ParseLifeError> {
        let (rule, cells) = pattern::read(text, Some(rule))?;
        Ok(Self { rule, cells })
    }

    /// Advances by `generations` in place. Calling it for one generation at a time costs little
    /// extra.
    ///
    /// Once the same cells recur in the same positions, the remaining whole cycles are skipped.
    /// Otherwise the time is linear in the number of generations, even for a spaceship on the
    /// plane.
    #[inline]
    #[doc(alias = "step")]
    pub fn advance(&mut self, generations: u64) {
        match self.rule {
            Rule::CONWAY => self.cells.advance(generations, Conway),
            rule => self.cells.advance(generations, Table::from(rule)),
        }
    }

    /// A copy that has been [advanced](Self::advance) by `generations`.
    #[inline]
    #[must_use]
    pub fn after(&self, generations: u64) -> Self {
        let mut later = self.clone();
        later.advance(generations);
        later
    }

    /// The rule.
    #[must_use]
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Where cells can live: the board, or the plane.
    #[inline]
    #[must_use]
    pub fn extent(&self) -> Rect {
        self.cells.extent()
    }

    /// The number of live cells.
    #[inline]
    #[must_use]
    pub fn population(&self) -> u64 {
        self.cells.population()
    }

    /// The live cells, in reading order.
    #[inline]
    #[must_use = "iterators are lazy"]
    pub fn alive(&self) -> impl FusedIterator<Item = Coordinates> + Clone {
        self.cells.alive_in(Rect::PLANE).fuse()
    }

    /// The smallest rectangle around the live cells, or `None` if there are none.
    #[inline]
    #[must_use]
    pub fn bounds(&self) -> Option<Rect> {
        self.cells.bounds()
    }

    /// Whether the cell at `at` is alive. One outside a board is not.
    #[inline]
    #[must_use]
    #[doc(alias = "get")]
    pub fn is_alive(&self, at: Coordinates) -> bool {
        self.cells.is_alive(at)
    }

    /// Makes the cell at `at` alive or dead.
    ///
    /// # Errors
    ///
    /// If it is outside a board.
    #[inline]
    pub fn set(&mut self, at: Coordinates, is_alive: bool) -> Result<(), ShapeError> {
        if let Cells::Board(Board { size, .. }) = self.cells
            && !size.contains(at)
        {
            return Err(ShapeError::Outside { at, size });
        }
        self.cells.set_run(at, 1, is_alive);
        Ok(())
    }

    /// The cells of `window` as a grid, with its top left cell at the origin. The window may be a
    /// board's [`Size`](crate::Size), the [`bounds`](Self::bounds), or any other rectangle. An
    /// empty window gives a grid of 0×0. The time depends on the window, and not on what lies
    /// outside it.
    ///
    /// # Errors
    ///
    /// If the window has more than [`Size::MAX_CELLS`](crate::Size::MAX_CELLS) cells, or there is
    /// not enough memory for it.
    pub fn to_grid(&self, window: impl Into<Rect>) -> Result<Grid<bool>, ShapeError> {
        let window = window.into();
        let corner = window.top_left();
        let alive = self.cells.alive_in(window);
        Grid::from_points(
            window.size(),
            false,
            alive.map(|at| (Coordinates::ORIGIN + (at - corner), true)),
        )
    }

    /// The pattern in the RLE format, with its rule, position and board, as Golly reads it.
    ///
    /// It always parses back to an equal value. Golly has only [`Edges::Wrap`] and
    /// `Edges::Fill(false)`, so other edges are named in a comment, and other programs read such a
    /// board as one with dead edges.
    #[inline]
    #[must_use]
    pub fn to_rle(&self) -> String {
        pattern::write_rle(self.rule, &self.cells)
    }
}

impl FromStr for Life {
    type Err = ParseLifeError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseLifeError> {
        let (rule, cells) = pattern::read(text, None)?;
        Ok(Self { rule, cells })
    }
}

impl fmt::Debug for Life {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cells {
            Cells::Board(board) => write!(f, "Life {} on {} ", self.rule, board.size)?,
            Cells::Plane(_) => write!(f, "Life {} on the plane ", self.rule)?,
        }
        f.debug_set().entries(self.alive()).finish()
    }
}
