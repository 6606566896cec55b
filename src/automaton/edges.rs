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

impl<T> Edges<T> {
    /// What lies to the left and right of the grid.
    #[inline]
    pub(super) fn horizontal(self) -> Boundary<T> {
        match self {
            Self::Wrap | Self::WrapHorizontal(_) => Boundary::Wrap,
            Self::Fill(value) | Self::WrapVertical(value) => Boundary::Fill(value),
            Self::Repeat => Boundary::Repeat,
        }
    }

    /// What lies above and below the grid.
    #[inline]
    pub(super) fn vertical(self) -> Boundary<T> {
        self.transpose().horizontal()
    }

    /// What lies above and below the grid, and then what lies beside it.
    #[inline]
    pub(super) fn boundaries(self) -> [Boundary<T>; 2]
    where
        T: Copy,
    {
        [self.vertical(), self.horizontal()]
    }

    /// The same edges for cells of another type.
    pub(super) fn map<U>(self, convert: impl FnOnce(T) -> U) -> Edges<U> {
        match self {
            Self::Wrap => Edges::Wrap,
            Self::Fill(value) => Edges::Fill(convert(value)),
            Self::Repeat => Edges::Repeat,
            Self::WrapHorizontal(value) => Edges::WrapHorizontal(convert(value)),
            Self::WrapVertical(value) => Edges::WrapVertical(convert(value)),
        }
    }

    /// The same edges for a grid whose rows and columns have been swapped.
    #[inline]
    pub(super) fn transpose(self) -> Self {
        match self {
            Self::WrapHorizontal(value) => Self::WrapVertical(value),
            Self::WrapVertical(value) => Self::WrapHorizontal(value),
            same => same,
        }
    }
}

/// What lies beyond both ends of one axis.
#[derive(Clone, Copy)]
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

    /// The boundary of a layer, which has no fill of its own.
    pub(super) fn wrap_or_repeat<L>(self) -> Boundary<L> {
        match self {
            Self::Wrap => Boundary::Wrap,
            Self::Fill(_) | Self::Repeat => Boundary::Repeat,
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
