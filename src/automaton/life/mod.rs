//! Two-state automata, a bit for each cell.

mod board;
mod plane;
mod words;
mod world;

use core::fmt;
use core::iter::FusedIterator;

use super::{Edges, Rule};
use crate::geometry::{Coordinates, Rect};
use crate::grid::{Grid, ShapeError};
use board::Board;
use plane::Plane;
use words::{Conway, Logic, Table};

/// Live and dead cells under a [`Rule`], on a board or on the open plane.
///
/// It computes 64 cells at a time. A board takes about a bit a cell. On the plane, memory follows
/// the live cells, and a long run spends little on still lifes and blinkers.
///
/// ```
/// use gridwalk::automaton::{Life, Rule};
/// use gridwalk::{Grid, Size};
///
/// let r_pentomino: Grid<char> = ".OO\nOO.\n.O.".parse()?;
/// let life = Life::on_plane(r_pentomino.find_all('O'), Rule::CONWAY)?.after(1103);
/// assert_eq!(life.population(), 116);
/// assert_eq!(life.bounds().map(|bounds| bounds.size()), Some(Size::new(525, 501)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Two values are equal if their cells, rules, sizes and edges are, so
/// [`simulate`](crate::simulate) finds cycles with `|life| life.after(1)`.
#[derive(Clone, PartialEq, Eq, Hash)]
#[doc(alias = "GameOfLife")]
pub struct Life {
    rule: Rule,
    cells: Cells,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Cells {
    Board(Board),
    Plane(Plane),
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
    #[must_use]
    pub fn new(cells: &Grid<bool>, edges: Edges<bool>, rule: Rule) -> Self {
        let cells = Cells::Board(Board::new(cells, edges));
        Self { rule, cells }
    }

    /// The open plane, [`Rect::PLANE`], with the cells `alive`. Beyond it, cells stay dead.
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
        let mut plane = Plane::default();
        alive.into_iter().for_each(|at| plane.set(at, true));
        Ok(Self {
            rule,
            cells: Cells::Plane(plane),
        })
    }

    /// The cells so many generations later. One call for many is faster than many calls for one.
    ///
    /// The time is linear in the generations. To skip the cycles of a pattern that repeats, use
    /// [`simulate::nth_state`](crate::simulate::nth_state).
    #[must_use]
    #[doc(alias("step", "advance"))]
    pub fn after(&self, generations: u64) -> Self {
        let cells = match self.rule {
            Rule::CONWAY => self.cells.after(generations, Conway),
            rule => self.cells.after(generations, Table::from(rule)),
        };
        Self {
            rule: self.rule,
            cells,
        }
    }

    /// The rule.
    #[must_use]
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Where cells can live: the board, or the plane.
    #[must_use]
    pub fn extent(&self) -> Rect {
        match &self.cells {
            Cells::Board(board) => board.size.into(),
            Cells::Plane(_) => Rect::PLANE,
        }
    }

    /// The number of live cells.
    #[must_use]
    pub fn population(&self) -> u64 {
        match &self.cells {
            Cells::Board(board) => board.population(),
            Cells::Plane(plane) => plane.population(),
        }
    }

    /// The live cells, in reading order.
    #[must_use = "iterators are lazy"]
    pub fn alive(&self) -> impl FusedIterator<Item = Coordinates> + Clone {
        let (on_board, on_plane) = match &self.cells {
            Cells::Board(board) => (Some(board.alive()), None),
            Cells::Plane(plane) => (None, Some(plane.alive())),
        };
        on_board
            .into_iter()
            .flatten()
            .chain(on_plane.into_iter().flatten())
    }

    /// The smallest rectangle around the live cells, or `None` if there are none.
    #[must_use]
    pub fn bounds(&self) -> Option<Rect> {
        Rect::bounding(self.alive())
    }

    /// Whether the cell at `at` is alive. One outside a board is not.
    #[must_use]
    #[doc(alias = "get")]
    pub fn is_alive(&self, at: Coordinates) -> bool {
        match &self.cells {
            Cells::Board(board) => board.is_alive(at),
            Cells::Plane(plane) => plane.is_alive(at),
        }
    }

    /// Makes the cell at `at` alive or dead.
    ///
    /// # Errors
    ///
    /// If it is outside a board.
    pub fn set(&mut self, at: Coordinates, is_alive: bool) -> Result<(), ShapeError> {
        match &mut self.cells {
            Cells::Board(board) if board.size.contains(at) => board.set(at, is_alive),
            Cells::Board(board) => {
                return Err(ShapeError::Outside {
                    at,
                    size: board.size,
                });
            }
            Cells::Plane(plane) => plane.set(at, is_alive),
        }
        Ok(())
    }

    /// The cells of `window` as a grid, with its top left cell at the origin. The window may be
    /// a board's [`Size`](crate::Size), the [`bounds`](Self::bounds), or any other rectangle.
    /// An empty one gives a grid of 0×0.
    ///
    /// # Errors
    ///
    /// If the window is past [`Size::MAX_CELLS`](crate::Size::MAX_CELLS) or the memory at hand.
    pub fn to_grid(&self, window: impl Into<Rect>) -> Result<Grid<bool>, ShapeError> {
        let window = window.into();
        let corner = window.top_left();
        let alive = self.alive().filter(|&at| window.contains(at));
        Grid::from_points(
            window.size(),
            false,
            alive.map(|at| (Coordinates::ORIGIN + (at - corner), true)),
        )
    }
}

impl Cells {
    fn after(&self, generations: u64, logic: impl Logic) -> Self {
        match self {
            Self::Board(board) => Self::Board(board.after(generations, logic)),
            Self::Plane(plane) if generations == 0 => Self::Plane(plane.clone()),
            Self::Plane(plane) => Self::Plane(world::after(plane, generations, logic)),
        }
    }
}

impl fmt::Debug for Life {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.cells {
            Cells::Board(board) => write!(f, "Life {} on {} ", self.rule, board.size)?,
            Cells::Plane(_) => write!(f, "Life {} on the plane ", self.rule)?,
        }
        f.debug_set().entries(self.alive()).finish()
    }
}
