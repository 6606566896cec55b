//! The stored form of [`Edges`], which is that of a derived enum.
//!
//! Two formats report success after leaving out part of a variant that has a value. No other form
//! would both survive them and read as earlier releases did, so writing fails there instead.

use core::any::type_name;
use core::cell::Cell;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::automaton::edges::Edges;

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

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Edges<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredEdges::deserialize(deserializer)?.into_edges()
    }
}

/// It is an error if the format would lose part of the edges: any that have a value in CSV, or a
/// value of `None` in TOML.
impl<T: Serialize> Serialize for Edges<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_written = &Cell::new(false);
        let watched = |value| Watched { value, is_written };
        let with_value = match self {
            Self::Wrap => return StoredEdges::<T>::Wrap.serialize(serializer),
            Self::Repeat => return StoredEdges::<T>::Repeat.serialize(serializer),
            Self::Fill(value) => StoredEdges::Fill(watched(value)),
            Self::WrapHorizontal(value) => StoredEdges::WrapHorizontal(watched(value)),
            Self::WrapVertical(value) => StoredEdges::WrapVertical(watched(value)),
        };
        // The `csv` crate drops the variant's name, and nothing that it does shows this. So it is
        // known by the name of its error type. That only ever refuses: no form depends on it.
        if type_name::<S::Error>().starts_with("csv") {
            return Err(ser::Error::custom(
                "CSV cannot hold edges that have a value",
            ));
        }
        let output = with_value.serialize(serializer)?;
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
