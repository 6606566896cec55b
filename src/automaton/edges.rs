//! What a cell at the edge has for neighbours.

/// What lies beyond the edge of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
#[doc(alias = "Boundary")]
pub enum Edges<T> {
    /// The far side. With one or two rows or columns, a cell is then its own neighbour, or has one
    /// neighbour twice.
    #[doc(alias = "Torus")]
    Wrap,
    /// This value.
    Fill(T),
    /// The nearest cell of the grid.
    #[doc(alias = "Clamp")]
    Repeat,
}

impl<T: Copy> Edges<T> {
    /// What lies just before and just after a line that has these two ends.
    /// A line can be of cells or of whole rows, so `fill` makes one of those from the value.
    #[inline(always)]
    pub(super) fn beyond<U>(self, [first, last]: [U; 2], fill: impl Fn(T) -> U) -> [U; 2] {
        match self {
            Self::Wrap => [last, first],
            Self::Fill(value) => [fill(value), fill(value)],
            Self::Repeat => [first, last],
        }
    }
}
