//! The stored form of [`Edges`], which is that of a derived enum.
//!
//! Two formats report success after leaving out part of a variant that has a value. No other form
//! would both survive them and read as earlier releases did, so writing fails there instead. In
//! YAML such a variant is a map, `Fill: 9`, because serde cannot read the tag in `!Fill 9` everywhere.

use core::cell::Cell;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{EnumAccessDeserializer, MapAccessDeserializer};
use serde::de::{EnumAccess, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::automaton::edges::Edges;
use crate::stored::Format;

/// The names and the order of these variants must never change.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Edges")]
pub(super) enum StoredEdges<T> {
    Wrap,
    Fill(T),
    Repeat,
    WrapHorizontal(T),
    WrapVertical(T),
    /// Stands in for the edges of an automaton that stores them later, with the phase of its blocks.
    WithBlocks,
}

impl<T> StoredEdges<T> {
    pub(super) fn into_edges<E: de::Error>(self) -> Result<Edges<T>, E> {
        match self {
            Self::Wrap => Ok(Edges::Wrap),
            Self::Fill(value) => Ok(Edges::Fill(value)),
            Self::Repeat => Ok(Edges::Repeat),
            Self::WrapHorizontal(value) => Ok(Edges::WrapHorizontal(value)),
            Self::WrapVertical(value) => Ok(Edges::WrapVertical(value)),
            Self::WithBlocks => Err(E::missing_field("block_state")),
        }
    }
}

/// Reads [`StoredEdges`] as `derive` does, and in YAML from a map as well as from a tag.
pub(super) struct AnyEdges<T>(pub(super) StoredEdges<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for AnyEdges<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(match Format::of::<D::Error>() {
            Format::Yaml => deserializer.deserialize_any(YamlVisitor(PhantomData))?,
            _ => StoredEdges::deserialize(deserializer)?,
        }))
    }
}

struct YamlVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for YamlVisitor<T> {
    type Value = StoredEdges<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a kind of edges, such as Wrap or Fill")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Self::Value, E> {
        StoredEdges::deserialize(name.into_deserializer())
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<Self::Value, A::Error> {
        StoredEdges::deserialize(EnumAccessDeserializer::new(tagged))
    }

    fn visit_map<A: MapAccess<'de>>(self, entry: A) -> Result<Self::Value, A::Error> {
        StoredEdges::deserialize(MapAccessDeserializer::new(entry))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Edges<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        AnyEdges::deserialize(deserializer)?.0.into_edges()
    }
}

/// It is an error if the format would lose part of the edges: any that have a value in CSV, or a
/// value of `None` in TOML.
impl<T: Serialize> Serialize for Edges<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (name, variant, value): (_, fn(_) -> _, _) = match self {
            Self::Wrap => return StoredEdges::<T>::Wrap.serialize(serializer),
            Self::Repeat => return StoredEdges::<T>::Repeat.serialize(serializer),
            Self::Fill(value) => ("Fill", StoredEdges::Fill, value),
            Self::WrapHorizontal(value) => ("WrapHorizontal", StoredEdges::WrapHorizontal, value),
            Self::WrapVertical(value) => ("WrapVertical", StoredEdges::WrapVertical, value),
        };
        let is_written = &Cell::new(false);
        let value = Watched { value, is_written };
        let output = match Format::of::<S::Error>() {
            Format::Csv => Err(ser::Error::custom(
                "CSV cannot hold edges that have a value",
            )),
            Format::Yaml => serializer.collect_map([(name, value)]),
            _ => variant(value).serialize(serializer),
        }?;
        let left_out = || ser::Error::custom("the format cannot hold the value of the edges");
        is_written.get().then_some(output).ok_or_else(left_out)
    }
}

/// A value that notes whether it has been written, since the `toml` crate skips one that is `None`.
struct Watched<'a, T> {
    value: &'a T,
    is_written: &'a Cell<bool>,
}

impl<T: Serialize> Serialize for Watched<'_, T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let output = self.value.serialize(serializer)?;
        self.is_written.set(true);
        Ok(output)
    }
}
