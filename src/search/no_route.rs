//! The reasons why a search may find no route.

use crate::geometry::{Coordinates, Rect};

/// Why [`Exploration::find_route`](super::Exploration::find_route) found no goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum NoRouteError {
    /// The search has visited every state that can be reached. A goal that it had already passed is
    /// not found again; [`route_to`](super::Exploration::route_to) gives the route to such a goal.
    #[error("the search has visited every state that it can reach, and found no further goal")]
    Unreachable,
    /// The search stopped at its [`max_cost`](super::Exploration::max_cost). There may be a route
    /// that costs more.
    #[error("the search found no further goal within the cost limit")]
    OverBudget,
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
