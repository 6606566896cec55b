//! The states that a search can move between.

use core::fmt::Debug;
use core::hash::Hash;

use crate::geometry::{Coordinates, Pose, Rect};

/// A node of a search.
///
/// | State | For |
/// |---|---|
/// | [`Coordinates`] | A cell |
/// | [`Pose`] | A cell and a heading |
/// | `(S, X)` or `(S, X, Y)` | A state `S` with small extra values, such as the keys held, a tool or the number of steps since a turn |
/// | `[S; N]` | Several walkers. Each of them must stay inside the search's area |
///
/// An extra value that can grow without bound, such as the time, makes the number of states
/// infinite. Keep it modulo a period, or give the search a
/// [`max_cost`](super::Exploration::max_cost).
///
/// An empty array has no position, and does not compile:
///
/// ```compile_fail,E0080
/// use gridwalk::{Coordinates, search::State};
///
/// let nobody: [Coordinates; 0] = [];
/// nobody.position();
/// ```
///
/// The trait is sealed. For states that have no position, use the `pathfinding` crate.
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait State: Copy + Debug + Ord + Hash + Movable {
    /// The cell that the state is on. For an array, it is that of the first element.
    fn position(self) -> Coordinates;
}

/// Seals [`State`], and lets the search's table separate a state's position from the rest of it.
pub(super) trait Movable {
    /// The same state on another cell.
    fn moved_to(self, position: Coordinates) -> Self;

    /// The cell of a walker that is outside `area`, if there is one.
    fn outside(self, area: Rect) -> Option<Coordinates>;
}

impl State for Coordinates {
    #[inline]
    fn position(self) -> Coordinates {
        self
    }
}

impl Movable for Coordinates {
    #[inline]
    fn moved_to(self, position: Coordinates) -> Self {
        position
    }

    #[inline]
    fn outside(self, area: Rect) -> Option<Coordinates> {
        (!area.contains(self)).then_some(self)
    }
}

impl State for Pose {
    #[inline]
    fn position(self) -> Coordinates {
        self.position
    }
}

impl Movable for Pose {
    #[inline]
    fn moved_to(self, position: Coordinates) -> Self {
        Self { position, ..self }
    }

    #[inline]
    fn outside(self, area: Rect) -> Option<Coordinates> {
        self.position.outside(area)
    }
}

impl<S: State, X: Copy + Debug + Ord + Hash> State for (S, X) {
    #[inline]
    fn position(self) -> Coordinates {
        self.0.position()
    }
}

impl<S: State, X> Movable for (S, X) {
    #[inline]
    fn moved_to(self, position: Coordinates) -> Self {
        (self.0.moved_to(position), self.1)
    }

    #[inline]
    fn outside(self, area: Rect) -> Option<Coordinates> {
        self.0.outside(area)
    }
}

impl<S: State, X: Copy + Debug + Ord + Hash, Y: Copy + Debug + Ord + Hash> State for (S, X, Y) {
    #[inline]
    fn position(self) -> Coordinates {
        self.0.position()
    }
}

impl<S: State, X, Y> Movable for (S, X, Y) {
    #[inline]
    fn moved_to(self, position: Coordinates) -> Self {
        (self.0.moved_to(position), self.1, self.2)
    }

    #[inline]
    fn outside(self, area: Rect) -> Option<Coordinates> {
        self.0.outside(area)
    }
}

impl<S: State, const N: usize> State for [S; N] {
    #[inline]
    fn position(self) -> Coordinates {
        const { assert!(N > 0, "an empty array has no position, so it is no state") };
        self[0].position()
    }
}

impl<S: State, const N: usize> Movable for [S; N] {
    #[inline]
    fn moved_to(mut self, position: Coordinates) -> Self {
        self[0] = self[0].moved_to(position);
        self
    }

    #[inline]
    fn outside(self, area: Rect) -> Option<Coordinates> {
        self.iter().find_map(|walker| walker.outside(area))
    }
}
