//! Positions, directions, rectangles, lines and polygons, independent of what the cells hold.

mod around;
mod axis;
mod coordinates;
mod direction;
mod direction8;
mod line;
mod neighbours;
mod offset;
mod operators;
mod polygon;
mod pose;
mod positions;
mod ray;
mod rect;
mod root;
mod size;
mod surface;

pub use coordinates::{Coordinates, ParseCoordinatesError};
pub use direction::{Direction, ParseDirectionError};
pub use direction8::{Direction8, ParseDirection8Error};
pub use neighbours::{Adjacency, Neighbours};
pub use offset::Offset;
pub use polygon::{PolygonCounts, SelfIntersectionError};
pub use pose::Pose;
pub use positions::Positions;
pub use ray::Ray;
pub use rect::Rect;
pub(crate) use root::square_root;
pub use size::Size;
pub use surface::{Surface, Wrapping};
