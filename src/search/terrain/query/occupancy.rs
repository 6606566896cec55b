//! The cells that a query avoids.
//!
//! A query keeps its closures in nested pairs, `(((), first), second)`. Unlike a boxed closure or an
//! `impl Fn`, such a type has no destructor, so what the closures borrow is free again after the
//! query's last use. The searches see only a trait object, and so are compiled once for all closures.

use crate::geometry::Coordinates;

/// The occupied cells, or `None` if there cannot be any.
pub(super) type Occupancy<'a> = Option<&'a dyn Occupied>;

pub(super) trait Occupied {
    fn is_occupied(&self, at: Coordinates) -> bool;

    fn occupancy(&self) -> Occupancy<'_>;
}

impl Occupied for () {
    #[inline]
    fn is_occupied(&self, _: Coordinates) -> bool {
        false
    }

    #[inline]
    fn occupancy(&self) -> Occupancy<'_> {
        None
    }
}

impl<O: Occupied, F: Fn(Coordinates) -> bool> Occupied for (O, F) {
    fn is_occupied(&self, at: Coordinates) -> bool {
        self.0.is_occupied(at) || self.1(at)
    }

    fn occupancy(&self) -> Occupancy<'_> {
        Some(self)
    }
}

impl Occupied for Occupancy<'_> {
    #[inline(always)]
    fn is_occupied(&self, at: Coordinates) -> bool {
        self.is_some_and(|occupied| occupied.is_occupied(at))
    }

    #[inline]
    fn occupancy(&self) -> Occupancy<'_> {
        *self
    }
}
