//! The reasons why a search may find no route.

use crate::geometry::{Coordinates, Rect};

/// Why [`Exploration::find_route`](super::Exploration::find_route) or
/// [`Query::path`](super::Query::path) found no way to a goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum NoRouteError {
    /// No goal can be reached from the start. On a terrain, that includes a goal outside the map,
    /// and a start or a goal on a wall.
    ///
    /// An exploration does not find a goal again that it has already passed;
    /// [`route_to`](super::Exploration::route_to) gives the route to such a goal.
    #[error("no goal can be reached from the start, or none that has not been found already")]
    Unreachable,
    /// The search stopped at its `max_cost` or `max_visits`. There may be a route beyond that limit.
    #[error("the search reached its limit before it found a goal")]
    OverBudget,
    /// The [`max_cost`](super::Query::max_cost) of a query is NaN.
    #[error("the limit on the cost is NaN")]
    LimitIsNan,
    /// The search was given no start.
    #[error("the search has no start")]
    NoStart,
    /// Every start lies outside the area of the search.
    #[error("the start at {start} is outside the area of the search, which is {area}")]
    #[non_exhaustive]
    StartOutside {
        /// The position of the first start.
        start: Coordinates,
        /// The area of the search.
        area: Rect,
    },
}
