//! A query: the options of a search on a terrain, and the questions that it answers.

use core::fmt;

use super::approach::approach;
use super::astar::{Outcome, Trip};
use super::occupancy::{Both, Occupancy};
use super::reach::Reach;
use super::search::Rules;
use crate::geometry::Coordinates;
use crate::search::terrain::weights::Weights;
use crate::search::{NoRouteError, Path};

/// One unit's view of a [`Terrain`](crate::search::Terrain): the cells that it must avoid, and its
/// budget. Made by [`Terrain::query`](crate::search::Terrain::query).
///
/// A query borrows the terrain and copies nothing, so make a new one for each unit in each frame.
/// Its searches take time and memory for the cells that they visit, however large the map is. The
/// parameter `O` holds the closures given to [`avoiding`](Self::avoiding). A function of your own
/// takes any query as `fn plan<O>(query: Query<'_, O>)`, with `O: Clone` if it explores.
///
/// | To | Use |
/// |---|---|
/// | Set it up | [`avoiding`](Self::avoiding), [`max_cost`](Self::max_cost), [`max_visits`](Self::max_visits) |
/// | Find a cheapest path, or the reason why there is none | [`path`](Self::path) |
/// | Get as close as possible | [`approach`](Self::approach) |
/// | Find a movement range, or the nearest of anything | [`explore`](Self::explore) |
///
/// ```
/// use gridwalk::Grid;
/// use gridwalk::search::{Diagonals, NoRouteError, Terrain};
///
/// // Another unit `o` stands between the start and the end.
/// let map: Grid<char> = "SoE\n...".parse()?;
/// let (start, end) = map.find('S').zip(map.find('E')).ok_or("no start or end")?;
/// let terrain = Terrain::new(map.map(|_| 1.0), Diagonals::Never)?;
/// let query = terrain.query().avoiding(|at| map[at] == 'o');
/// assert_eq!(query.path(start, end)?.cost(), 4.0);
/// assert_eq!(query.max_cost(3.0).path(start, end), Err(NoRouteError::OverBudget));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
#[must_use = "a query does nothing until it is asked"]
pub struct Query<'a, O = ()> {
    rules: Rules<'a>,
    occupied: Occupancy<O>,
}

impl<'a> Query<'a> {
    #[inline]
    pub(in crate::search::terrain) fn new(weights: &'a Weights) -> Self {
        let rules = Rules {
            weights,
            max_cost: f64::INFINITY,
            max_visits: usize::MAX,
        };
        Self {
            rules,
            occupied: Occupancy::default(),
        }
    }
}

impl<'a, O> Query<'a, O> {
    /// Keeps out of the cells for which `is_occupied` is true, such as those of other units.
    ///
    /// A search may still start on an occupied cell, and a path may end on one that is its `to`.
    /// Occupied cells do not block diagonal steps past them, as walls do. Calling this twice avoids
    /// the cells of both calls. `is_occupied` is asked only about cells of the map.
    ///
    /// The query's type changes with each call. So if only some units avoid others, test for that
    /// inside the closure.
    #[doc(alias("blocked", "obstacles"))]
    pub fn avoiding<F: Fn(Coordinates) -> bool>(self, is_occupied: F) -> Query<'a, Both<O, F>> {
        Query {
            rules: self.rules,
            occupied: self.occupied.with(is_occupied),
        }
    }

    /// Leaves out the paths that cost more than `limit`. One that costs exactly that is included.
    ///
    /// Weights are `f32`, in which whole numbers, halves and quarters are exact but tenths are not.
    /// Five steps of weight 0.6 cost a little more than 3, so with such weights add a small margin.
    ///
    /// No cost is within a limit that is negative or NaN.
    #[doc(alias("budget", "range"))]
    pub fn max_cost(mut self, limit: f64) -> Self {
        self.rules.max_cost = limit;
        self
    }

    /// Stops a search once it has expanded `limit` cells, which bounds its time.
    ///
    /// A path needs at least one visit for each of its steps, and more where it must go round
    /// something.
    #[doc(alias("max_iterations", "max_nodes"))]
    pub fn max_visits(mut self, limit: usize) -> Self {
        self.rules.max_visits = limit;
        self
    }

    /// Finds a cheapest path. Without options, it is the one that
    /// [`Terrain::path`](crate::search::Terrain::path) finds.
    ///
    /// # Errors
    ///
    /// - [`OverBudget`](NoRouteError::OverBudget) if a limit stopped the search, whether or not
    ///   there is a path beyond it.
    /// - [`Unreachable`](NoRouteError::Unreachable) if the search found that there is no path, if
    ///   either end is a wall, or if `to` is outside the map.
    /// - [`StartOutside`](NoRouteError::StartOutside) if `from` is outside the map.
    /// - [`LimitIsNan`](NoRouteError::LimitIsNan) if the `max_cost` is NaN.
    pub fn path(&self, from: Coordinates, to: Coordinates) -> Result<Path, NoRouteError> {
        let (weights, max_cost) = (self.rules.weights, self.rules.max_cost);
        let area = weights.grid.size();
        if !area.contains(from) {
            return Err(NoRouteError::StartOutside {
                start: from,
                area: area.into(),
            });
        } else if max_cost.is_nan() {
            return Err(NoRouteError::LimitIsNan);
        } else if weights.get(from).is_infinite() || weights.get(to).is_infinite() {
            return Err(NoRouteError::Unreachable);
        } else if from == to {
            return (max_cost >= 0.0)
                .then(|| Path::at(from))
                .ok_or(NoRouteError::OverBudget);
        }
        let is_in_the_way = |at| at != to && self.occupied.contains(at);
        let trip = Trip {
            rules: self.rules,
            is_occupied: self.occupied.has_closures().then_some(&is_in_the_way),
            from,
            targets: &[to],
            settles_near: None,
        };
        match trip.search() {
            Outcome::Found(path) => Ok(path),
            Outcome::Unreachable(_) => Err(NoRouteError::Unreachable),
            Outcome::OverBudget => Err(NoRouteError::OverBudget),
        }
    }

    /// Finds a path that ends as close to `to` as possible, for a click on the map or a monster
    /// that cannot get through. The result is `None` only if `from` is outside the map.
    ///
    /// If [`path`](Self::path) finds a path, this is that path. Otherwise it leads to the cell that
    /// is nearest to `to` as the crow flies, among those that can be reached within the `max_cost`.
    /// Of several that are equally near, it takes the cheapest. That may be `from` itself, and the
    /// path then has no steps. If `max_visits` stops the search, the path leads to the nearest cell
    /// that the search has seen.
    ///
    /// Either end may be a wall, and `to` may be outside the map. The path may end on `to` even if
    /// that cell is occupied, so leave out its last cell to stop beside a foe.
    ///
    /// A `max_cost` hides the ways round that cost more, and can leave a unit behind a wall. For one
    /// turn's move, approach without it, and follow the path within the range that
    /// [`explore`](Self::explore) gives.
    ///
    /// ```
    /// use gridwalk::Grid;
    /// use gridwalk::search::{Diagonals, Terrain};
    ///
    /// let map: Grid<char> = "S..#E".parse()?;
    /// let (start, end) = map.find('S').zip(map.find('E')).ok_or("no start or end")?;
    /// let terrain = Terrain::from_walls(&map.map(|&cell| cell == '#'), Diagonals::Never);
    /// let path = terrain.query().approach(start, end).ok_or("not on the map")?;
    /// assert!(path.cells().map(|at| at.col).eq([0, 1, 2]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    #[doc(alias("partial_path", "closest"))]
    pub fn approach(&self, from: Coordinates, to: Coordinates) -> Option<Path> {
        let is_on_map = self.rules.weights.grid.size().contains(from);
        let is_in_the_way = |at| at != to && self.occupied.contains(at);
        let trip = Trip {
            rules: self.rules,
            is_occupied: self.occupied.has_closures().then_some(&is_in_the_way),
            from,
            targets: &[],
            settles_near: Some(to),
        };
        is_on_map.then(|| approach(trip, to))
    }

    /// Lazily yields each cell that can be reached from `from`, with the cost of a cheapest path to
    /// it. The cheapest come first, starting with `from`, which may be a wall.
    ///
    /// With a `max_cost`, this is a movement range. With [`find`](Iterator::find), it gives the
    /// nearest cell of any kind that is not avoided, so do not avoid the foes that you look for.
    ///
    /// It yields at most `max_visits` cells, and none if `from` is outside the map. It has its own
    /// clones of the query's closures, so it can outlive the query.
    ///
    /// ```
    /// use gridwalk::Grid;
    /// use gridwalk::search::{Diagonals, Terrain};
    ///
    /// let map: Grid<char> = "$..@.$".parse()?;
    /// let terrain = Terrain::new(map.map(|_| 1.0), Diagonals::Never)?;
    /// let mut reach = terrain.query().explore(map.find('@').ok_or("no player")?);
    /// let (gold, cost) = reach.find(|&(at, _)| map[at] == '$').ok_or("no gold")?;
    /// assert_eq!((gold.col, cost), (5, 2.0));
    /// assert_eq!(reach.path_to(gold).ok_or("not reached")?.cells().count(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias("dijkstra_reach", "nearest", "movement_range"))]
    pub fn explore(&self, from: Coordinates) -> Reach<'a, O>
    where
        O: Clone,
    {
        Reach::new(self.rules, self.occupied.clone(), from)
    }
}

impl<O> fmt::Debug for Query<'_, O> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Query")
            .field("max_cost", &self.rules.max_cost)
            .field("max_visits", &self.rules.max_visits)
            .finish_non_exhaustive()
    }
}
