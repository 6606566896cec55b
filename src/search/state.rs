//! The states that have a place in a dense array.

use core::fmt::Debug;
use core::hash::Hash;

use crate::geometry::{Coordinates, Direction, Pose, Size};

/// What a route is made of: [`Coordinates`], or [`Pose`] when the heading matters.
///
/// The trait is sealed. The [module's docs](super#richer-states) show what to use for other states.
#[expect(private_bounds, reason = "the private supertrait seals this one")]
pub trait State: Copy + Debug + Ord + Hash + Dense {
    /// The cell that the state is on.
    fn position(self) -> Coordinates;
}

impl State for Coordinates {
    #[inline]
    fn position(self) -> Coordinates {
        self
    }
}

impl State for Pose {
    #[inline]
    fn position(self) -> Coordinates {
        self.position
    }
}

/// Numbers the states of a map from zero, in the order in which they sort.
pub(super) trait Dense: Sized {
    const PER_CELL: usize;

    fn slot(self, size: Size) -> Option<usize>;
    fn from_slot(slot: usize, size: Size) -> Self;
}

impl Dense for Coordinates {
    const PER_CELL: usize = 1;

    #[inline]
    fn slot(self, size: Size) -> Option<usize> {
        size.cell_index(self)
    }

    #[inline]
    fn from_slot(slot: usize, size: Size) -> Self {
        Self::new((slot / size.cols) as i32, (slot % size.cols) as i32)
    }
}

impl Dense for Pose {
    const PER_CELL: usize = Direction::ALL.len();

    #[inline]
    fn slot(self, size: Size) -> Option<usize> {
        Some(self.position.slot(size)? * Self::PER_CELL + self.heading as usize)
    }

    #[inline]
    fn from_slot(slot: usize, size: Size) -> Self {
        Self::new(
            Coordinates::from_slot(slot / Self::PER_CELL, size),
            Direction::ALL[slot % Self::PER_CELL],
        )
    }
}
