//! The special cells of the solvers' maps.

use core::fmt;

/// A special cell on a solver's map, such as the start. A [`MapError`](crate::MapError) uses this
/// to say which one is at fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marker {
    /// The `S` of a track or a maze.
    Start,
    /// The `E` of a track or a maze.
    End,
    /// The guard of a lab.
    Guard,
    /// An obstacle that is added to a lab.
    Obstruction,
}

impl Marker {
    /// The ASCII characters that represent this marker in text.
    pub(super) fn symbols(self) -> &'static str {
        match self {
            Self::Start => "Ss",
            Self::End => "Ee",
            Self::Guard => "^>vV<",
            Self::Obstruction => "",
        }
    }
}

impl fmt::Display for Marker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Start => "start (S)",
            Self::End => "end (E)",
            Self::Guard => "guard (^, >, v or <)",
            Self::Obstruction => "obstruction",
        })
    }
}
