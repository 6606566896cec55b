//! The public face of a flow field.

use alloc::vec::Vec;
use core::fmt;

use either::Either::{self, Left, Right};
use either::for_both;

use super::costs::Costs;
use super::goals::{GoalCostError, Goals};
use crate::geometry::{Coordinates, Direction8, Size};
use crate::grid::Grid;
use crate::search::Path;
use crate::search::terrain::cost::{Cost, Exact};
use crate::search::terrain::map::Terrain;
use crate::search::terrain::weights::{WeightError, Weights};

/// The cost and the next step from every cell of a [`Terrain`] to the nearest goal.
///
/// Any number of units can follow one field. When weights change, only the cells that they affect
/// are computed again. The costs and steps depend only on the terrain, the goals and the limit, and
/// not on how the field came by them. So a game that is saved and loaded, or replayed on another
/// machine, goes on in the same way.
///
/// | To | Use |
/// |---|---|
/// | Set it up | [`set_goals`](Self::set_goals), [`set_goals_with_costs`](Self::set_goals_with_costs), [`with_max_cost`](Self::with_max_cost) |
/// | Change the map | [`set_weight`](Self::set_weight), [`set_weights`](Self::set_weights) |
/// | Move a unit | [`next_step`](Self::next_step), [`next_steps`](Self::next_steps), [`path_from`](Self::path_from) |
/// | Read the costs | [`cost_from`](Self::cost_from), [`reached`](Self::reached), [`to_grid`](Self::to_grid) |
///
/// ```
/// use gridwalk::search::{Diagonals, FlowField, Terrain};
/// use gridwalk::{Coordinates, Grid, Size};
///
/// let terrain = Terrain::new(Grid::new(Size::new(2, 3), 1.0), Diagonals::Never)?;
/// let (unit, base) = (Coordinates::new(0, 0), Coordinates::new(0, 2));
/// let mut field = FlowField::new(terrain, [base]);
/// assert_eq!(field.cost_from(unit), Some(2.0));
///
/// field.set_weight(Coordinates::new(0, 1), f32::INFINITY)?;
/// assert_eq!(field.cost_from(unit), Some(4.0));
/// assert_eq!(field.next_step(unit), Some(Coordinates::new(1, 0)));
/// # Ok::<(), gridwalk::search::WeightError>(())
/// ```
///
/// A field takes 12 bytes for each cell, including its terrain. Where costs could grow so large that
/// an `f64` would lose the lightest weight, as beside a weight of `f32::MAX`, the field adds them up
/// in wider numbers. It then takes 52 bytes for each cell and is a few times slower, and the change
/// of weights or goals that brings this about or ends it takes time for the whole map.
#[derive(Clone)]
#[doc(alias("DijkstraMap", "DistanceField"))]
pub struct FlowField {
    terrain: Terrain,
    pub(super) goals: Goals,
    /// The greatest cost that a cell may have. It is not NaN.
    pub(super) limit: f64,
    costs: Either<Costs<f64>, Costs<Exact>>,
}

impl FlowField {
    /// Computes the field, in time near-linear in the number of cells. A goal outside the map is
    /// ignored, and a goal on a wall takes effect only once that wall is removed.
    #[must_use]
    pub fn new(terrain: Terrain, goals: impl IntoIterator<Item = Coordinates>) -> Self {
        let goals = goals.into_iter().map(|at| (at, 0.0));
        let goals = Goals::new(terrain.weights().size(), goals);
        Self::from_parts(terrain, goals, f64::INFINITY)
    }

    #[inline]
    pub(super) fn from_parts(terrain: Terrain, goals: Goals, limit: f64) -> Self {
        // This turns NaN into minus infinity.
        let limit = limit.max(f64::NEG_INFINITY);
        let costs = compute(&terrain.weights, &goals, limit);
        Self {
            terrain,
            goals,
            limit,
            costs,
        }
    }

    /// Limits the field to the cells whose cost is at most `limit`. The others have no cost and no
    /// step. No cost is within a limit of NaN.
    ///
    /// Setting the goals and listing the cells [`reached`](Self::reached) then take time only for
    /// the cells within the limit, however large the map is. This call itself takes time for the
    /// whole map, so keep the field from frame to frame.
    #[inline]
    #[must_use]
    #[doc(alias("radius", "budget"))]
    pub fn with_max_cost(self, limit: f64) -> Self {
        Self::from_parts(self.terrain, self.goals, limit)
    }

    /// Replaces the goals, and computes the field again.
    pub fn set_goals(&mut self, goals: impl IntoIterator<Item = Coordinates>) {
        self.goals = Goals::new(self.size(), goals.into_iter().map(|at| (at, 0.0)));
        self.update(None);
    }

    /// Replaces the goals with ones that have costs of their own, and computes the field again.
    ///
    /// A goal's cost is added to that of a path that ends there, so a lower one makes the goal more
    /// attractive. It may be negative. A goal from which another is cheaper has a next step. A goal
    /// outside the map is ignored, and one that is given twice has the lower of its costs.
    ///
    /// ```
    /// use gridwalk::search::{Diagonals, FlowField, Terrain};
    /// use gridwalk::{Coordinates, Grid, Size};
    ///
    /// let terrain = Terrain::new(Grid::new(Size::new(1, 9), 1.0), Diagonals::Never)?;
    /// let (bread, feast) = (Coordinates::new(0, 0), Coordinates::new(0, 8));
    /// let mut hunger = FlowField::new(terrain, []);
    /// hunger.set_goals_with_costs([(bread, -1.0), (feast, -10.0)])?;
    /// assert_eq!(hunger.cost_from(bread), Some(-2.0));
    /// assert_eq!(hunger.next_step(bread), Some(Coordinates::new(0, 1)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a cost is infinite or NaN. Nothing is changed then.
    #[doc(alias("flee", "desire"))]
    pub fn set_goals_with_costs(
        &mut self,
        goals: impl IntoIterator<Item = (Coordinates, f64)>,
    ) -> Result<(), GoalCostError> {
        self.goals = Goals::checked(self.size(), &Vec::from_iter(goals))?;
        self.update(None);
        Ok(())
    }

    /// Changes the weight of one cell, and updates the affected part of the field.
    ///
    /// # Errors
    ///
    /// If `at` is outside the map, or `weight` is zero, negative or NaN. Nothing is changed then.
    #[inline]
    pub fn set_weight(&mut self, at: Coordinates, weight: f32) -> Result<(), WeightError> {
        self.set_weights([(at, weight)])
    }

    /// Changes the weights of several cells, and updates the field once. That takes little longer
    /// than a new field at worst. Of two changes to one cell, the later stands.
    ///
    /// # Errors
    ///
    /// If a cell is outside the map, or a weight is zero, negative or NaN. None of the changes is
    /// made then.
    pub fn set_weights(
        &mut self,
        changes: impl IntoIterator<Item = (Coordinates, f32)>,
    ) -> Result<(), WeightError> {
        let changes = Vec::from_iter(changes);
        self.terrain.weights.set(&changes)?;
        self.update(Some(&changes));
        Ok(())
    }

    /// The terrain, with every change that has been made.
    #[inline]
    #[must_use]
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// The cost of a cheapest path from `at` to a goal, or `None` if there is no path.
    #[inline]
    #[must_use]
    pub fn cost_from(&self, at: Coordinates) -> Option<f64> {
        let index = self.size().cell_index(at)?;
        for_both!(&self.costs, costs => costs.get(index).map(Cost::value))
    }

    /// The next cell on a cheapest path from `at` to a goal, or `None` if that path ends at `at` or
    /// there is no path. Where several steps are equally good, a straight one is preferred.
    #[inline]
    #[must_use]
    pub fn next_step(&self, at: Coordinates) -> Option<Coordinates> {
        self.terrain.weights.surface.step(at, self.next_way(at)?)
    }

    /// Every legal step from `at` to a cell of lower cost, best first. A unit that finds the first
    /// one occupied can take another, and so a crowd flows round its own members.
    ///
    /// The first is the [`next_step`](Self::next_step) wherever there is one. From a wall, this
    /// gives every step to a cell that has a cost, so a unit under a new tower can leave. From an
    /// open cell that has no cost, it gives none.
    #[inline]
    #[must_use = "iterators are lazy"]
    pub fn next_steps(&self, at: Coordinates) -> impl Iterator<Item = Coordinates> + use<> {
        for_both!(&self.costs, costs => costs.steps_down(&self.terrain.weights, at)).into_iter()
    }

    /// A cheapest path from `at` to a goal, or `None` if there is no path. Its cost includes that of
    /// the goal.
    #[inline]
    #[must_use]
    pub fn path_from(&self, mut at: Coordinates) -> Option<Path> {
        let (cost, mut path) = (self.cost_from(at)?, Path::at(at));
        while let Some(way) = self.next_way(at) {
            at = self.terrain.weights.surface.step(at, way)?;
            path.push(way, 1, at);
        }
        Some(path.with_cost(|_| cost))
    }

    /// Every cell that has a cost, with that cost, in reading order.
    #[inline]
    #[must_use = "iterators are lazy"]
    pub fn reached(&self) -> impl Iterator<Item = (Coordinates, f64)> + Clone {
        let costs = self.costs.as_ref();
        let reached = costs.map_either(Costs::reached, Costs::reached);
        reached.map(|(index, cost)| (self.terrain.weights.position(index), cost))
    }

    /// The cost from every cell, which is infinite where there is no path.
    #[inline]
    #[must_use]
    pub fn to_grid(&self) -> Grid<f64> {
        Grid::from_fn(self.size(), |at| {
            self.cost_from(at).unwrap_or(f64::INFINITY)
        })
    }

    #[inline]
    fn size(&self) -> Size {
        self.terrain.weights().size()
    }

    #[inline]
    fn next_way(&self, at: Coordinates) -> Option<Direction8> {
        let (weights, index) = (&self.terrain.weights, self.size().cell_index(at)?);
        for_both!(&self.costs, costs => costs.next_way(weights, &self.goals, index))
    }

    /// Updates the costs after the given `changes` of weights, or else after new goals.
    #[inline]
    fn update(&mut self, changes: Option<&[(Coordinates, f32)]>) {
        let (weights, goals) = (&self.terrain.weights, &self.goals);
        if needs_exact_costs(weights, goals, self.limit) != self.costs.is_right() {
            self.costs = compute(weights, goals, self.limit);
        } else if let Some(changes) = changes {
            let changed = Vec::from_iter(changes.iter().map(|&(at, _)| weights.index(at)));
            for_both!(&mut self.costs, costs => costs.repair(weights, goals, &changed));
        } else {
            for_both!(&mut self.costs, costs => costs.rebuild(weights, goals));
        }
    }
}

#[inline]
fn compute(weights: &Weights, goals: &Goals, limit: f64) -> Either<Costs<f64>, Costs<Exact>> {
    let mut costs = if needs_exact_costs(weights, goals, limit) {
        Right(Costs::new(weights, limit))
    } else {
        Left(Costs::new(weights, limit))
    };
    for_both!(&mut costs, costs => costs.rebuild(weights, goals));
    costs
}

/// Whether a cost could grow so large that an `f64` keeps too little of the lightest weight.
#[inline]
fn needs_exact_costs(weights: &Weights, goals: &Goals, limit: f64) -> bool {
    // No path crosses more than all the cells. Few come near that, so such a path may be 1024 times
    // past the usual bound, where it still grows with each step.
    let cells = (weights.grid.size().area() as f64 / 1024.0).max(1.0);
    let longest = 2.0 * f64::from(weights.extremes.heaviest()) * cells;
    goals.magnitude.max(longest.min(limit.abs())) > weights.float_limit()
}

/// Two fields are equal if their terrains, their goals and their limits are.
impl PartialEq for FlowField {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (self.limit, &self.goals, &self.terrain) == (other.limit, &other.goals, &other.terrain)
    }
}

impl fmt::Debug for FlowField {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("FlowField").field(&self.to_grid()).finish()
    }
}
