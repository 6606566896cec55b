//! The stored form of a grid: `{ size: { rows, cols }, cells: [..] }`.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Grid;
use crate::geometry::Size;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid", expecting = "a grid with a size and cells")]
struct Stored<Cells> {
    size: Size,
    cells: Cells,
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored {
            size: self.size,
            cells: self.as_slice(),
        }
        .serialize(serializer)
    }
}

/// Goes through [`Grid::from_vec`], so cells that do not fill the size are an error.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored::<Vec<T>> { size, cells } = Stored::deserialize(deserializer)?;
        Self::from_vec(size, cells).map_err(de::Error::custom)
    }
}
