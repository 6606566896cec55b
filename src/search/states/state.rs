//! The states that a search can move between.

use core::fmt::Debug;
use core::hash::Hash;

use crate::geometry::{Coordinates, Pose};

/// A node of a search. It is [`Coordinates`], or a [`Pose`] when the heading matters, or a pair of
/// a state and any small extra value, such as the keys held, a tool or the number of steps since a
/// turn.
///
/// An extra value that can grow without bound, such as the time, makes the number of states
/// infinite. Keep it modulo a period, or give the search a
/// [`max_cost`](super::Exploration::max_cost).
///
/// The trait is sealed. For states that have no position, use the `pathfinding` crate.
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait State: Copy + Debug + Ord + Hash + Movable {
    /// The cell that the state is on.
    fn position(self) -> Coordinates;
}

/// Seals [`State`], and lets the search's table separate a state's position from the rest of it.
pub(super) trait Movable {
    /// The same state on another cell.
    fn moved_to(self, position: Coordinates) -> Self;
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
}
