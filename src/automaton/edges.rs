//! Boundary conditions: the neighbours of a cell at the edge of a grid.

/// What lies beyond the edge of a grid: its boundary condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[doc(alias = "Boundary")]
pub enum Edges<T> {
    /// The opposite side of the grid, which makes it a torus. With one or two rows or columns, a
    /// cell is then its own neighbour, or has the same neighbour twice.
    #[doc(alias("Torus", "Periodic"))]
    Wrap,
    /// This value.
    Fill(T),
    /// The nearest cell of the grid.
    #[doc(alias = "Clamp")]
    Repeat,
    /// The left and right edges are joined, and this value lies above and below the grid.
    #[doc(alias = "Cylinder")]
    WrapHorizontal(T),
    /// The top and bottom edges are joined, and this value lies to the left and right of the grid.
    WrapVertical(T),
}

impl<T: Copy> Edges<T> {
    /// What lies above and below the grid, at its *ends*, and then what lies at its *sides*.
    #[inline]
    pub(super) fn boundaries(self) -> [Boundary<T>; 2] {
        match self {
            Self::Wrap => [Boundary::Wrap; 2],
            Self::Fill(value) => [Boundary::Fill(value); 2],
            Self::Repeat => [Boundary::Repeat; 2],
            Self::WrapHorizontal(value) => [Boundary::Fill(value), Boundary::Wrap],
            Self::WrapVertical(value) => [Boundary::Wrap, Boundary::Fill(value)],
        }
    }
}

/// What lies beyond both ends of one axis.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Boundary<T> {
    Wrap,
    Fill(T),
    Repeat,
}

/// Where the cells of a row or a column come from.
#[derive(Clone, Copy)]
pub(super) enum Source<T> {
    /// The row or column of the grid with this index.
    Line(usize),
    /// A line outside the grid, in which every cell has this value.
    Fill(T),
}

impl<T: Copy> Boundary<T> {
    /// Finds the source of the row or column at `index`, on an axis of length `len`. The index may
    /// be beyond either end.
    #[inline(always)]
    pub(super) fn source(self, index: isize, len: usize) -> Source<T> {
        match self {
            _ if (index as usize) < len => Source::Line(index as usize),
            Self::Wrap => Source::Line(index.rem_euclid(len as isize) as usize),
            Self::Fill(value) => Source::Fill(value),
            Self::Repeat => Source::Line(if index < 0 { 0 } else { len - 1 }),
        }
    }

    #[inline(always)]
    pub(super) fn wraps(self) -> bool {
        matches!(self, Self::Wrap)
    }

    /// The same boundary with its fill converted, if it has one.
    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Boundary<U> {
        match self {
            Self::Wrap => Boundary::Wrap,
            Self::Fill(value) => Boundary::Fill(convert(value)),
            Self::Repeat => Boundary::Repeat,
        }
    }

    /// The cells just before and just after a row whose own ends are `first` and `last`.
    #[inline(always)]
    pub(super) fn beyond(self, first: T, last: T) -> [T; 2] {
        match self {
            Self::Wrap => [last, first],
            Self::Fill(value) => [value, value],
            Self::Repeat => [first, last],
        }
    }

    /// Sets the first and the last cell of `padded` to what lies beyond the row between them.
    #[inline(always)]
    pub(super) fn pad(self, padded: &mut [T]) {
        let last = padded.len() - 1;
        [padded[0], padded[last]] = self.beyond(padded[1], padded[last - 1]);
    }
}
