//! The cells that a query avoids.
//!
//! A query keeps its closures in nested tuples. Unlike a boxed closure or an `impl Fn`, such a type
//! has no destructor, so what the closures borrow is free again after the query's last use. Beside
//! them it keeps a pointer to the function that calls them. That takes the place of a trait, which
//! every generic function that takes a query would have to name.

use crate::geometry::Coordinates;

/// All that a search sees of the closures, so that it is compiled once for all of them.
/// It is `None` if there are no closures, which saves a call for each cell.
pub(super) type IsOccupied<'a> = Option<&'a dyn Fn(Coordinates) -> bool>;

/// The function that calls the closures `O`, or `None` if there are no closures.
type Call<O> = Option<fn(&O, Coordinates) -> bool>;

/// The closures `O`, the function that calls them, and one more closure `F`.
pub(super) type Both<O, F> = (O, Call<O>, F);

#[derive(Clone, Copy, Default)]
pub(super) struct Occupancy<O> {
    closures: O,
    call: Call<O>,
}

impl<O> Occupancy<O> {
    pub(super) fn contains(&self, at: Coordinates) -> bool {
        self.call.is_some_and(|call| call(&self.closures, at))
    }

    pub(super) fn has_closures(&self) -> bool {
        self.call.is_some()
    }

    /// Adds the cells for which `is_occupied` is true.
    pub(super) fn with<F: Fn(Coordinates) -> bool>(self, is_occupied: F) -> Occupancy<Both<O, F>> {
        Occupancy {
            closures: (self.closures, self.call, is_occupied),
            call: Some(|(earlier, call, is_occupied), at| {
                call.is_some_and(|call| call(earlier, at)) || is_occupied(at)
            }),
        }
    }
}
