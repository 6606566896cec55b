//! Positions as `mint`'s points, and offsets as its vectors.

use mint::{Point2, Vector2};

use crate::geometry::{Coordinates, Offset};

/// x is the column and y is the row, so y points down.
impl From<Coordinates> for Point2<i32> {
    #[inline]
    fn from(Coordinates { row: y, col: x }: Coordinates) -> Self {
        Self { x, y }
    }
}

/// x is the column and y is the row, so y points down.
impl From<Point2<i32>> for Coordinates {
    #[inline]
    fn from(point: Point2<i32>) -> Self {
        Self::from_xy(point.x, point.y)
    }
}

/// x counts columns to the right, and y counts rows down.
impl From<Offset> for Vector2<i32> {
    #[inline]
    fn from(Offset { rows: y, cols: x }: Offset) -> Self {
        Self { x, y }
    }
}

/// x counts columns to the right, and y counts rows down.
impl From<Vector2<i32>> for Offset {
    #[inline]
    fn from(vector: Vector2<i32>) -> Self {
        Self::from_xy(vector.x, vector.y)
    }
}
