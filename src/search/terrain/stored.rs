//! The stored form of a terrain, which is checked as [`Terrain::new`] checks its weights.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Terrain;
use crate::geometry::Wrapping;
use crate::grid::Grid;
use crate::search::Diagonals;
use crate::stored::Real;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Terrain")]
struct Stored {
    diagonals: Diagonals,
    wrapping: Wrapping,
    weights: Grid<Real<f32>>,
}

impl Serialize for Terrain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            diagonals: self.weights.diagonals,
            wrapping: self.weights.surface.wrapping(),
            weights: self.weights().map(|&weight| Real(weight)),
        };
        stored.serialize(serializer)
    }
}

/// It is an error if a weight is zero, negative or NaN.
impl<'de> Deserialize<'de> for Terrain {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(deserializer)?;
        let terrain = Self::new(stored.weights.map(|weight| weight.0), stored.diagonals);
        Ok(terrain
            .map_err(Error::custom)?
            .with_wrapping(stored.wrapping))
    }
}
