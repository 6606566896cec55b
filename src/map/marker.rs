use core::fmt;

/// Something that stands on one floor cell of a solver's map. A [`MapError`](crate::MapError) names
/// it.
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
    /// The ASCII characters that stand for it.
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
