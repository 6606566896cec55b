//! The stored form of a flow field: its terrain, goals and limit. The costs follow from those, and
//! are computed again when it is read.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::FlowField;
use super::goals::Goals;
use crate::geometry::Coordinates;
use crate::search::Terrain;
use crate::stored::Real;

#[derive(Serialize, Deserialize)]
#[serde(rename = "FlowField")]
struct Stored<T> {
    max_cost: Real<f64>,
    /// The goals in reading order.
    #[serde(with = "crate::stored::list")]
    goals: Vec<Goal>,
    terrain: T,
}

#[derive(Serialize, Deserialize)]
struct Goal {
    at: Coordinates,
    cost: Real<f64>,
}

impl Serialize for FlowField {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let terrain = self.terrain();
        let goal = |(index, cost)| Goal {
            at: terrain.weights.position(index),
            cost: Real(cost),
        };
        let mut goals = Vec::from_iter(self.goals.iter().map(goal));
        goals.sort_unstable_by_key(|goal| goal.at);
        Stored {
            max_cost: Real(self.limit),
            goals,
            terrain,
        }
        .serialize(serializer)
    }
}

/// It is an error if a weight is not positive, if a goal is outside the map or its cost is not finite,
/// or if the limit is NaN.
impl<'de> Deserialize<'de> for FlowField {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::<Terrain>::deserialize(deserializer)?;
        let goals = Vec::from_iter(stored.goals.iter().map(|goal| (goal.at, goal.cost.0)));
        let (size, Real(limit)) = (stored.terrain.weights().size(), stored.max_cost);
        if let Some((at, _)) = goals.iter().find(|goal| !size.contains(goal.0)) {
            return Err(Error::custom(format_args!(
                "the goal at {at} is outside a map of {size}"
            )));
        } else if limit.is_nan() {
            return Err(Error::custom("the limit on the cost is NaN"));
        }
        let goals = Goals::checked(size, &goals).map_err(Error::custom)?;
        Ok(Self::from_parts(stored.terrain, goals, limit))
    }
}
