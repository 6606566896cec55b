//! The stored form of a grid: `{ size: { rows, cols }, cells: [..] }`.

use alloc::vec::Vec;
use core::any::type_name;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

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
        let visitor = StoredVisitor {
            is_human_readable: deserializer.is_human_readable(),
            cell: PhantomData,
        };
        let stored = deserializer.deserialize_struct("Grid", &["size", "cells"], visitor)?;
        Self::from_vec(stored.size, stored.cells).map_err(Error::custom)
    }
}

/// Binary formats store a struct as a list of its fields. Text formats never do, so there a list
/// such as `[[1, 2], [3, 4]]` is somebody's rows, and must not be read as a size and cells.
struct StoredVisitor<T> {
    is_human_readable: bool,
    cell: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for StoredVisitor<T> {
    type Value = Stored<Vec<T>>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a grid with a size and cells (Grid::from_rows takes a list of rows)")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        Stored::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<Self::Value, A::Error> {
        // MessagePack also claims to be readable, inside a tagged enum or when asked to. But it
        // knows a list's length beforehand, which text does not. JSON that is already in memory
        // knows it too, and only the name of its error type gives it away.
        let is_text = fields.size_hint().is_none() || type_name::<A::Error>().contains("json");
        if self.is_human_readable && is_text {
            return Err(Error::invalid_type(Unexpected::Seq, &self));
        }
        Stored::deserialize(SeqAccessDeserializer::new(fields))
    }
}
