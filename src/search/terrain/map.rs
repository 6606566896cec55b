//! A map whose cells have weights, and the searches that it offers.

use alloc::vec::Vec;
use core::fmt;

use super::query::Query;
use super::smooth;
use super::weights::{self, WeightError, Weights};
use crate::geometry::{Coordinates, Surface, Wrapping};
use crate::grid::Grid;
use crate::search::{Diagonals, Path};

/// A map with a weight for each cell, on which to find cheapest paths.
///
/// A step costs the weight of the cell that it enters, times √2 if it is diagonal. A weight of
/// `f32::INFINITY` is a wall. Any other positive weight works, however much the weights differ, so
/// `f32::MAX` means "only if there is no other way".
///
/// | To | Use |
/// |---|---|
/// | Find a path, and straighten it | [`path`](Self::path), [`smooth`](Self::smooth) |
/// | Go round other units, set a budget, get near a goal, or find a range | [`query`](Self::query) |
/// | Send many units to the same goals | [`FlowField`](super::FlowField) |
/// | Use the same rules in a search of your own | [`steps`](Self::steps) |
///
/// ```
/// use gridwalk::search::{Diagonals, Terrain};
/// use gridwalk::{Coordinates, Grid};
///
/// let weights = Grid::parse_with("191\n111", |symbol| Some(symbol.to_digit(10)? as f32))?;
/// let terrain = Terrain::new(weights, Diagonals::Never)?;
/// let path = terrain.path(Coordinates::new(0, 0), Coordinates::new(0, 2)).ok_or("no path")?;
/// assert_eq!((path.cost(), path.cells().count()), (4.0, 5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Two terrains are equal if their weights, their diagonals and their wrapping are.
#[derive(Clone, PartialEq)]
#[doc(alias("CostMap", "WeightedGrid"))]
pub struct Terrain {
    pub(super) weights: Weights,
}

impl Terrain {
    /// A terrain with these `weights`, which does not wrap.
    ///
    /// # Errors
    ///
    /// If a weight is zero, negative or NaN.
    #[inline]
    pub fn new(weights: Grid<f32>, diagonals: Diagonals) -> Result<Self, WeightError> {
        weights::check_all(&weights)?;
        Ok(Self {
            weights: Weights::new(weights, diagonals),
        })
    }

    /// A terrain with a wall wherever `walls` is `true`, and a weight of 1 elsewhere.
    #[inline]
    #[must_use]
    pub fn from_walls(walls: &Grid<bool>, diagonals: Diagonals) -> Self {
        let weights = walls.map(|&is_wall| if is_wall { f32::INFINITY } else { 1.0 });
        Self {
            weights: Weights::new(weights, diagonals),
        }
    }

    /// Joins opposite edges of the map, so that paths may cross them.
    ///
    /// ```
    /// use gridwalk::search::{Diagonals, Terrain};
    /// use gridwalk::{Coordinates, Grid, Size, Wrapping};
    ///
    /// let flat = Terrain::new(Grid::new(Size::new(1, 10), 1.0), Diagonals::Never)?;
    /// let ring = flat.with_wrapping(Wrapping::Horizontal);
    /// let path = ring.path(Coordinates::new(0, 1), Coordinates::new(0, 9)).ok_or("no path")?;
    /// assert!(path.cells().map(|at| at.col).eq([1, 0, 9]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_wrapping(mut self, wrapping: Wrapping) -> Self {
        self.weights.surface = Surface::new(self.weights.grid.size(), wrapping);
        self
    }

    /// The weight of every cell.
    #[inline]
    #[must_use]
    pub fn weights(&self) -> &Grid<f32> {
        &self.weights.grid
    }

    /// Changes the weight of one cell.
    ///
    /// # Errors
    ///
    /// If `at` is outside the map, or `weight` is zero, negative or NaN. Nothing is changed then.
    #[inline]
    pub fn set_weight(&mut self, at: Coordinates, weight: f32) -> Result<(), WeightError> {
        self.weights.set(&[(at, weight)])
    }

    /// The cells that one legal step from `from` leads to, each once and with the cost of the step.
    ///
    /// The straight steps come first, clockwise from the one upwards. There are steps out of a
    /// wall, but none from outside the map.
    #[inline]
    #[must_use = "iterators are lazy"]
    #[doc(alias("neighbours", "successors", "moves"))]
    pub fn steps(&self, from: Coordinates) -> impl Iterator<Item = (Coordinates, f64)> + use<> {
        let steps = self.weights.steps(from).into_iter();
        steps.map(|step| (step.to, step.cost))
    }

    /// Finds a cheapest path with A*. The result is `None` if there is no path, or if either end is
    /// on a wall or outside the map.
    ///
    /// Time and memory are near-linear in the number of cells that the search visits, and do not
    /// depend on the size of the map. If walls separate the two ends, the time depends only on the
    /// smaller side.
    #[inline]
    #[must_use]
    #[doc(alias("astar", "shortest_path"))]
    pub fn path(&self, from: Coordinates, to: Coordinates) -> Option<Path> {
        self.query().path(from, to).ok()
    }

    /// Starts a search for one unit, which can avoid occupied cells and keep to a budget.
    #[inline]
    pub fn query(&self) -> Query<'_> {
        Query::new(&self.weights)
    }

    /// Simplifies `path` to a few waypoints, for a unit that can walk in a straight line from the
    /// centre of one waypoint to the centre of the next. Both ends of the path are kept.
    ///
    /// A line replaces a part of the path if it touches no wall, even at a corner, and costs no
    /// more than that part. The cost of a line is its length within each cell times the weight of
    /// that cell. To keep the time near-linear, lines are tried from each waypoint to the next 17.
    ///
    /// No line crosses a wrapping edge: where the path does, the cells on both sides of the edge
    /// are kept. Such a pair is one step across the edge, not a line across the map.
    ///
    /// `path` is not checked against the weights, so find a new one after they change.
    #[inline]
    #[must_use]
    #[doc(alias("string_pulling", "any_angle"))]
    pub fn smooth(&self, path: &Path) -> Vec<Coordinates> {
        smooth::smooth(&self.weights, path)
    }
}

impl fmt::Debug for Terrain {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Terrain")
            .field("diagonals", &self.weights.diagonals)
            .field("wrapping", &self.weights.surface.wrapping())
            .field("weights", self.weights())
            .finish()
    }
}
