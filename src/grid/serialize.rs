//! The stored forms of a grid, `{ size: { rows, cols }, cells: [..] }`, and of a plane.
//!
//! Some formats store a struct as a list of its fields, so a grid can also arrive as a list:
//!
//! ```text
//! [[1, 2], [5, 6]]     MessagePack: a size of 1×2, and the cells 5 and 6
//! 1,2,5,6              CSV: the same, without the nesting
//! ```
//!
//! The first of these is also what a person would type to mean two rows of two numbers, and in a text
//! format that must be an error rather than a different grid. Only a grid of two cells is ambiguous
//! in this way, because only then are both lists equally long.

use alloc::vec::Vec;
use core::marker::PhantomData;
use core::{fmt, iter};

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Grid, Plane};
use crate::geometry::{Coordinates, Size};
use crate::stored::{Format, list};

const EXPECTED: &str = "a grid with a size and cells (Grid::from_rows takes a list of rows)";

#[derive(Serialize, Deserialize)]
#[serde(rename = "Grid")]
struct StoredGrid<Cells> {
    size: Size,
    cells: Cells,
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (size, cells) = (self.size, self.as_slice());
        StoredGrid { size, cells }.serialize(serializer)
    }
}

/// It is an error if the number of cells does not match the size, or if a text format holds a list
/// of rows in place of a size and cells.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let is_text =
            deserializer.is_human_readable() && Format::of::<D::Error>() != Format::MessagePack;
        let StoredGrid { size, cells } = if is_text {
            deserializer.deserialize_struct("Grid", &["size", "cells"], TextVisitor(PhantomData))?
        } else {
            StoredGrid::deserialize(deserializer)?
        };
        Self::from_vec(size, cells).map_err(Error::custom)
    }
}

/// Reads a grid from a text format.
struct TextVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for TextVisitor<T> {
    type Value = StoredGrid<Vec<T>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(EXPECTED)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        StoredGrid::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        if Format::of::<A::Error>() == Format::Csv {
            // Take only as many cells as the size needs, because other fields may follow them.
            let size: Size = fields
                .next_element()?
                .ok_or_else(|| Error::missing_field("size"))?;
            let cells = iter::from_fn(|| fields.next_element().transpose());
            let cells = cells
                .take(size.checked_area().unwrap_or(0))
                .collect::<Result<_, _>>()?;
            return Ok(StoredGrid { size, cells });
        }
        // This may be MessagePack that was converted to another format, or a list of rows.
        let (sides, cells) =
            <(Vec<usize>, Vec<T>)>::deserialize(SeqAccessDeserializer::new(fields))
                .map_err(|error| A::Error::custom(format_args!("expected {EXPECTED}: {error}")))?;
        match sides[..] {
            [rows, cols] if cells.len() != 2 && rows.checked_mul(cols) == Some(cells.len()) => {
                let size = Size::new(rows, cols);
                Ok(StoredGrid { size, cells })
            }
            _ => Err(Error::invalid_type(Unexpected::Seq, &self)),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Plane")]
struct StoredPlane<T> {
    background: T,
    #[serde(with = "list")]
    cells: Vec<(Coordinates, T)>,
}

/// A plane in CSV, where the record of an empty one may end after the background.
#[derive(Deserialize)]
struct PlaneRecord<T>(
    T,
    #[serde(with = "list", default = "Vec::new")] Vec<(Coordinates, T)>,
);

impl<T: Clone + PartialEq + Serialize> Serialize for Plane<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (background, cells) = (&self.background, self.cells().collect());
        StoredPlane { background, cells }.serialize(serializer)
    }
}

impl<'de, T: Clone + PartialEq + Deserialize<'de>> Deserialize<'de> for Plane<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (background, cells) = match Format::of::<D::Error>() {
            Format::Csv => PlaneRecord::deserialize(deserializer).map(|it| (it.0, it.1))?,
            _ => StoredPlane::deserialize(deserializer).map(|it| (it.background, it.cells))?,
        };
        let mut plane = Self::new(background);
        plane.extend(cells);
        Ok(plane)
    }
}
