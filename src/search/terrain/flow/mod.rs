//! Flow fields: the cheapest path from every cell to the nearest goal.
//!
//! A field stores only a cost for each cell ([`costs`]). [`spread`] computes the costs, and
//! [`repair`] finds those that an edit has made wrong. A cell's next step is worked out from its
//! neighbours' costs when it is asked for, so it cannot depend on the order of earlier edits.

mod buckets;
mod costs;
mod field;
mod goals;
mod repair;
mod spread;
#[cfg(feature = "serde")]
mod stored;

pub use field::FlowField;
pub use goals::GoalCostError;
