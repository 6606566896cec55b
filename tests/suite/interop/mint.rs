//! Tests the conversions to and from `mint`'s points and vectors.

use gridwalk::{Coordinates, Direction, Offset};
use mint::{Point2, Vector2};

#[test]
fn x_is_the_column_and_y_points_down() {
    let (at, point) = (Coordinates::new(2, -7), Point2 { x: -7, y: 2 });
    assert_eq!((Point2::from(at), Coordinates::from(point)), (point, at));
    let (up, vector) = (Direction::Up.offset(), Vector2 { x: 0, y: -1 });
    assert_eq!((Vector2::from(up), Offset::from(vector)), (vector, up));
}
