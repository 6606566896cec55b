//! The stored forms of a grid, `{ size: { rows, cols }, cells: [..] }`, and of a plane.
//!
//! Some formats store a struct as a list of its fields, so a grid can also arrive as a list:
//!
//! ```text
//! [[1, 2], [5, 6]]     MessagePack: a size of 1×2, and the cells 5 and 6
//! 1,2,5,6              CSV: the same, without the nesting
//! ```
//!
//! The first of these is also what a person would type to mean two rows of two numbers, and that
//! must be an error rather than a different grid. Only a grid of two cells is ambiguous in this way,
//! because only then are both lists equally long. The type of the numbers in the size settles it: a
//! binary format hands over a small number as a `u8`, whereas a text format uses 64 bits.

use alloc::vec::Vec;
use core::marker::PhantomData;
use core::{fmt, iter};

use serde::de::{DeserializeSeed, Error, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Grid, Plane};
use crate::geometry::{Coordinates, Size};
use crate::stored::{Format, Record, next_field, next_items};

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
/// of rows in place of a size and cells. In a CSV record, the fields after the last cell belong to
/// the next value.
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredGrid { size, cells } = Record::read_if_text(deserializer)?;
        Self::from_vec(size, cells).map_err(Error::custom)
    }
}

impl<'de, T: Deserialize<'de>> Record<'de> for StoredGrid<Vec<T>> {
    const NAME: &'static str = "Grid";
    const FIELDS: &'static [&'static str] = &["size", "cells"];
    const EXPECTED: &'static str =
        "a grid with a size and cells (Grid::from_rows takes a list of rows)";

    fn from_list<A: SeqAccess<'de>>(mut fields: A) -> Result<Self, A::Error> {
        let with_advice =
            |error| Error::custom(format_args!("expected {}: {error}", Self::EXPECTED));
        let (size, may_be_a_row) = match next_field(&mut fields, "size").map_err(with_advice)? {
            FirstField::Rows(rows) => {
                // Only a flat format accepts a bare number as a tuple of one, so a JSON list such as
                // `[1, 2, 5, 6]` is not mistaken for a CSV record.
                let (cols,) = next_field(&mut fields, "cols").map_err(with_advice)?;
                let size = Size::new(rows, cols);
                let cells = next_items(fields, size.checked_area().unwrap_or(0))?;
                return Ok(Self { size, cells });
            }
            FirstField::Bytes(Byte(rows), Byte(cols)) => (Size::new(rows, cols), false),
            FirstField::Numbers(rows, cols) => {
                let is_text = Format::of::<A::Error>() != Format::MessagePack;
                (Size::new(rows, cols), is_text)
            }
            FirstField::Named(size) => (size, false),
        };
        let cells: Vec<T> = next_field(&mut fields, "cells").map_err(with_advice)?;
        if may_be_a_row && (cells.len() == 2 || size.checked_area() != Some(cells.len())) {
            return Err(Error::invalid_type(Unexpected::Seq, &Self::EXPECTED));
        }
        Ok(Self { size, cells })
    }
}

/// The start of a grid that arrives as a list.
#[derive(Deserialize)]
#[serde(untagged, expecting = "the list does not start with a size")]
enum FirstField {
    /// The number of rows, in a flat format.
    Rows(usize),
    /// A small size from a binary format. Serde reports every format as text once it has buffered
    /// it, as it does inside an untagged or internally tagged enum.
    Bytes(Byte, Byte),
    /// A size, or the first of a list of rows.
    Numbers(usize, usize),
    Named(Size),
}

/// A number that was handed over as a `u8`. Unlike a `u8`, it is not read from any wider type.
struct Byte(usize);

impl<'de> Deserialize<'de> for Byte {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_u8(ByteVisitor)
    }
}

struct ByteVisitor;

impl Visitor<'_> for ByteVisitor {
    type Value = Byte;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a byte")
    }

    fn visit_u8<E: Error>(self, value: u8) -> Result<Byte, E> {
        Ok(Byte(value.into()))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Plane")]
struct StoredPlane<T> {
    background: T,
    cells: Vec<(Coordinates, T)>,
}

impl<T: Clone + PartialEq + Serialize> Serialize for Plane<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (background, cells) = (&self.background, self.cells().collect());
        let plane = StoredPlane { background, cells };
        match Format::of::<S::Error>() {
            // An empty field ends the cells, so that other fields can follow them.
            Format::Csv => (plane, ()).serialize(serializer),
            _ => plane.serialize(serializer),
        }
    }
}

impl<'de, T: Clone + PartialEq + Deserialize<'de>> Deserialize<'de> for Plane<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let StoredPlane { background, cells } = Record::read_if_text(deserializer)?;
        let mut plane = Self::new(background);
        plane.extend(cells);
        Ok(plane)
    }
}

impl<'de, T: Deserialize<'de>> Record<'de> for StoredPlane<T> {
    const NAME: &'static str = "Plane";
    const FIELDS: &'static [&'static str] = &["background", "cells"];

    fn from_list<A: SeqAccess<'de>>(mut fields: A) -> Result<Self, A::Error> {
        let background = next_field(&mut fields, "background")?;
        // In a flat format, an empty plane may end after its background.
        let cells = fields
            .next_element_seed(UntilEmpty(PhantomData))?
            .unwrap_or_default();
        Ok(Self { background, cells })
    }
}

/// Reads a list up to its end, or up to an empty field.
struct UntilEmpty<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> DeserializeSeed<'de> for UntilEmpty<T> {
    type Value = Vec<T>;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Vec<T>, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for UntilEmpty<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of cells")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Vec<T>, A::Error> {
        iter::from_fn(|| fields.next_element().map(Option::flatten).transpose()).collect()
    }
}
