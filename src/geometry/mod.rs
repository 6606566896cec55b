//! Positions, moves and sizes. Nothing here knows what a cell holds.

mod coordinates;
mod direction;
mod direction8;
mod excerpt;
mod neighbours;
mod offset;
mod operators;
mod pose;
mod positions;
mod ray;
mod rect;
mod size;

pub use coordinates::Coordinates;
pub use direction::{Direction, ParseDirectionError};
pub use direction8::Direction8;
pub(crate) use excerpt::excerpt;
pub use neighbours::{Adjacency, Neighbours};
pub use offset::Offset;
pub use pose::Pose;
pub use positions::Positions;
pub use ray::Ray;
pub use rect::Rect;
pub use size::Size;
