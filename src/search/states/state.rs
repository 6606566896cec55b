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
/// An extra value must be `Copy`, `Debug`, `Ord` and `Hash`. For a set of things, such as the boxes
/// of Sokoban, use a bit mask, or a sorted array that is padded with `None`.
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
/// The trait is sealed. For states that have no position or hold a `Vec`, use the `pathfinding` crate.
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait State: Copy + Debug + Ord + Hash + Movable {
    /// The cell that the state is on. For an array, it is that of the first element.
    #[inline]
    fn position(mut self) -> Coordinates {
        *self.position_mut()
    }
}

impl State for Coordinates {}
impl State for Pose {}
impl<S: State, X: Copy + Debug + Ord + Hash> State for (S, X) {}
impl<S: State, X: Copy + Debug + Ord + Hash, Y: Copy + Debug + Ord + Hash> State for (S, X, Y) {}
impl<S: State, const N: usize> State for [S; N] {}

/// Seals [`State`], and lets the search's table separate a state's position from the rest of it.
pub(super) trait Movable: Sized {
    fn position_mut(&mut self) -> &mut Coordinates;

    /// The cell of a walker that is outside `area`, if there is one.
    #[inline]
    fn outside(mut self, area: Rect) -> Option<Coordinates> {
        Some(*self.position_mut()).filter(|&at| !area.contains(at))
    }

    /// The same state on another cell.
    #[inline]
    fn moved_to(mut self, position: Coordinates) -> Self {
        *self.position_mut() = position;
        self
    }
}

impl Movable for Coordinates {
    #[inline]
    fn position_mut(&mut self) -> &mut Coordinates {
        self
    }
}

impl Movable for Pose {
    #[inline]
    fn position_mut(&mut self) -> &mut Coordinates {
        &mut self.position
    }
}

impl<S: State, X> Movable for (S, X) {
    #[inline]
    fn position_mut(&mut self) -> &mut Coordinates {
        self.0.position_mut()
    }

    #[inline]
    fn outside(self, area: Rect) -> Option<Coordinates> {
        self.0.outside(area)
    }
}

impl<S: State, X, Y> Movable for (S, X, Y) {
    #[inline]
    fn position_mut(&mut self) -> &mut Coordinates {
        self.0.position_mut()
    }

    #[inline]
    fn outside(self, area: Rect) -> Option<Coordinates> {
        self.0.outside(area)
    }
}

impl<S: State, const N: usize> Movable for [S; N] {
    #[inline]
    fn position_mut(&mut self) -> &mut Coordinates {
        const { assert!(N > 0, "an empty array has no position, so it is no state") };
        self[0].position_mut()
    }

    #[inline]
    fn outside(self, area: Rect) -> Option<Coordinates> {
        self.iter().find_map(|walker| walker.outside(area))
    }
}
