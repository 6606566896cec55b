use core::fmt;

use super::{Coordinates, Direction};

/// A position together with a heading, such as the state of a robot that walks and turns.
///
/// ```
/// use gridwalk::{Coordinates, Direction, Pose};
///
/// let pose = Pose::new(Coordinates::new(1, 1), Direction::Up);
/// assert_eq!(pose.turn_right().forward().position, Coordinates::new(1, 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pose {
    /// The cell that it is on.
    pub position: Coordinates,
    /// Which way it faces.
    pub heading: Direction,
}

impl Pose {
    /// The pose at `position` that faces `heading`.
    #[inline]
    #[must_use]
    pub const fn new(position: Coordinates, heading: Direction) -> Self {
        Self { position, heading }
    }

    /// The pose one cell ahead, with the same heading. Like `+`, this panics on overflow.
    #[inline]
    #[track_caller]
    #[must_use]
    pub fn forward(self) -> Self {
        Self::new(self.position + self.heading, self.heading)
    }

    /// Like [`forward`](Self::forward), but returns `None` on overflow.
    #[inline]
    #[must_use]
    pub fn checked_forward(self) -> Option<Self> {
        let position = self.position.checked_add(self.heading)?;
        Some(Self { position, ..self })
    }

    /// The pose after turning 90° clockwise on the same cell.
    #[inline]
    #[must_use]
    pub const fn turn_right(self) -> Self {
        Self::new(self.position, self.heading.turn_right())
    }

    /// The pose after turning 90° anticlockwise on the same cell.
    #[inline]
    #[must_use]
    pub const fn turn_left(self) -> Self {
        Self::new(self.position, self.heading.turn_left())
    }

    /// The pose that faces the opposite way on the same cell.
    #[inline]
    #[must_use]
    pub const fn reverse(self) -> Self {
        Self::new(self.position, self.heading.reverse())
    }
}

/// Formats a pose as `(row 2, col 3) facing ^`.
impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} facing {}", self.position, self.heading)
    }
}
