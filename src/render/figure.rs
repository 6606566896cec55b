//! The shapes that a layer of a picture can draw, clipped to the grid.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::geometry::{Coordinates, Size};

/// A straight line between two cells of the grid, as `(from, to)`.
pub(super) type Segment = (Coordinates, Coordinates);

/// The contents of one layer. The text and SVG renderers both draw from this.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Figure {
    Route {
        /// The distinct segments, in the order in which the route first takes them. Leaving out
        /// repeats keeps the picture small when a route goes round a loop many times.
        segments: Vec<Segment>,
        /// The segment that ends the route, which gets an arrowhead.
        last: Option<Segment>,
    },
    Marks {
        symbol: char,
        cells: Vec<Coordinates>,
    },
    Arrows(Vec<Segment>),
}

impl Figure {
    /// A route through `cells`, with a gap wherever the Chebyshev distance from one cell to the
    /// next is more than `longest_step`.
    pub(super) fn route(
        size: Size,
        cells: impl IntoIterator<Item = Coordinates>,
        longest_step: u64,
    ) -> Self {
        let (mut segments, mut last) = (Vec::new(), None);
        let mut seen = BTreeSet::new();
        let mut previous = None;
        for to in cells {
            if let Some(from) = previous.replace(to)
                && from.chebyshev_distance(to) <= longest_step
                && let Some(segment) = clip(size, from, to)
            {
                last = Some(segment);
                segments.extend(seen.insert(segment).then_some(segment));
            }
        }
        Self::Route { segments, last }
    }
}

/// Clips a line to a grid of `size`. It returns `None` if at most one cell of the line is inside.
///
/// This is the Liang–Barsky algorithm. A point on the line is identified by its fraction of the way
/// from `from` to `to`. The range of fractions starts as 0 to 1, and each axis narrows it to the
/// part that lies between the grid's two edges on that axis.
#[inline]
pub(super) fn clip(size: Size, from: Coordinates, to: Coordinates) -> Option<Segment> {
    // An empty grid has no last cell, and contains no part of any line.
    size.last()?;
    let (mut enters, mut leaves) = (0_f64, 1_f64);
    for (from, to, side) in [(from.row, to.row, size.rows), (from.col, to.col, size.cols)] {
        let span = f64::from(to) - f64::from(from);
        // The edges are a quarter of a cell outside the outermost centres, so that a clipped end
        // rounds to a cell of the grid. If `span` is 0, both fractions are infinite. They then have
        // opposite signs if the line is between the edges, and so narrow nothing.
        let [a, b] = [-0.25, side as f64 - 0.75].map(|edge| (edge - f64::from(from)) / span);
        (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
    }
    let cell = |fraction: f64| {
        let between = |from: i32, to: i32| {
            (f64::from(from) + fraction * (f64::from(to) - f64::from(from)) + 0.5) as i32
        };
        Coordinates::new(between(from.row, to.row), between(from.col, to.col))
    };
    Some((cell(enters), cell(leaves))).filter(|(from, to)| enters < leaves && from != to)
}
