//! Recognising a track that is one corridor, and following it without a search.
//!
//! A corridor cell has two exits, so the way in decides the way out, and there is no branch to
//! mispredict. Each load waits for the one before, so two walkers, one from each end, take no
//! longer than one. They leave the route [numbered] or, on a large map, as [moves].

mod moves;
mod numbered;
mod outline;

use crate::geometry::Coordinates;
use crate::grid::Grid;
use moves::Moves;
pub(super) use numbered::Numbered;
use outline::Outline;

/// Past this, a number for each cell outgrows the processor's cache, and every step would wait.
const MOST_NUMBERED_CELLS: usize = 750_000;

/// A track whose open cells are all on one route that never touches itself.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Corridor {
    /// The number of cells on the route.
    pub(super) len: usize,
    form: Form,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Form {
    Numbered(Numbered),
    Moves(Moves),
}

impl Corridor {
    /// `None` if the track is no corridor.
    pub(super) fn follow(walls: &Grid<bool>, start: Coordinates, end: Coordinates) -> Option<Self> {
        Self::follow_numbering_up_to(MOST_NUMBERED_CELLS, walls, start, end)
    }

    pub(super) fn follow_numbering_up_to(
        most_cells: usize,
        walls: &Grid<bool>,
        start: Coordinates,
        end: Coordinates,
    ) -> Option<Self> {
        let outline = Outline::new(walls, start, end)?;
        let form = if outline.open.cells.len() <= most_cells {
            Form::Numbered(Numbered::follow(&outline)?)
        } else {
            Form::Moves(Moves::follow(&outline)?)
        };
        Some(Self {
            len: outline.len,
            form,
        })
    }

    /// The steps from each cell to the end, unless the map is too large for them.
    pub(super) fn numbered(&self) -> Option<&Numbered> {
        match &self.form {
            Form::Numbered(numbered) => Some(numbered),
            Form::Moves(_) => None,
        }
    }

    /// Calls `visit` with each cell on the route and its steps to the end, in any order.
    #[inline(always)]
    pub(super) fn for_each_cell(&self, walls: &Grid<bool>, visit: impl FnMut(Coordinates, usize)) {
        match &self.form {
            Form::Numbered(numbered) => numbered.for_each_cell(walls, visit),
            Form::Moves(moves) => moves.for_each_cell(visit),
        }
    }
}
