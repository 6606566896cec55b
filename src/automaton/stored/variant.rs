//! Writes a variant that has a value in a form that its [`Format`] can read back.
//!
//! ```text
//! Fill,9      CSV: the name, and then the value
//! Fill: 9     YAML: a map of one entry. The tag in `!Fill 9` is read too
//! ```

use alloc::format;
use alloc::string::String;
use core::fmt;
use core::marker::PhantomData;

use serde::de::value::{EnumAccessDeserializer, MapAccessDeserializer};
use serde::de::{DeserializeSeed, EnumAccess, IntoDeserializer, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use crate::stored::Format;

/// The index, the name and the value of a variant of `Edges`, for writing.
pub(super) struct Variant<T>(pub(super) u32, pub(super) &'static str, pub(super) T);

impl<T: Serialize> Serialize for Variant<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let &Self(index, name, ref value) = self;
        match Format::of::<S::Error>() {
            Format::Csv => (name, value).serialize(serializer),
            Format::Yaml => serializer.collect_map([(name, value)]),
            Format::Toml => serializer.collect_map([(name, Required(value))]),
            _ => serializer.serialize_newtype_variant("Edges", index, name, value),
        }
    }
}

/// A value that TOML must not leave out. The `toml` crate signals `None` to itself with an error, and
/// then drops the entry. This turns that error into one that stops the writing, and leaves alone the
/// others that it uses as signals.
struct Required<T>(T);

impl<T: Serialize> Serialize for Required<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let means_none = |error: String| error == "Skip" || error.contains("None");
        match self.0.serialize(serializer) {
            Err(error) if means_none(format!("{error:?}")) => Err(ser::Error::custom(error)),
            result => result,
        }
    }
}

/// Reads an enum that derives `Deserialize` from what [`Variant`] writes.
pub(super) struct Enum<E>(pub(super) E);

impl<'de, E: Deserialize<'de>> Deserialize<'de> for Enum<E> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self(match Format::of::<D::Error>() {
            Format::Csv => deserializer.deserialize_seq(EnumVisitor(PhantomData))?,
            Format::Yaml => deserializer.deserialize_any(EnumVisitor(PhantomData))?,
            _ => E::deserialize(deserializer)?,
        }))
    }
}

struct EnumVisitor<E>(PhantomData<E>);

impl<'de, E: Deserialize<'de>> Visitor<'de> for EnumVisitor<E> {
    type Value = E;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a kind of edges, such as Wrap or Fill")
    }

    fn visit_str<Error: de::Error>(self, name: &str) -> Result<E, Error> {
        E::deserialize(name.into_deserializer())
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<E, A::Error> {
        E::deserialize(EnumAccessDeserializer::new(tagged))
    }

    fn visit_map<A: MapAccess<'de>>(self, entry: A) -> Result<E, A::Error> {
        E::deserialize(MapAccessDeserializer::new(entry))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<E, A::Error> {
        self.visit_map(AsEntry(fields))
    }
}

/// Presents the next fields of a CSV record as the key and the value of a map's entry.
struct AsEntry<A>(A);

impl<'de, A: SeqAccess<'de>> MapAccess<'de> for AsEntry<A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(
        &mut self,
        key: K,
    ) -> Result<Option<K::Value>, A::Error> {
        let name: Option<String> = self.0.next_element()?;
        name.map(|name| key.deserialize(name.into_deserializer()))
            .transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, value: V) -> Result<V::Value, A::Error> {
        self.0
            .next_element_seed(value)?
            .ok_or_else(|| de::Error::custom("the edges lack their value"))
    }

    /// A variant without a value reads `()`, which takes no field, and so may come at the record's end.
    fn next_value<V: Deserialize<'de>>(&mut self) -> Result<V, A::Error> {
        self.0
            .next_element()?
            .map_or_else(|| V::deserialize(().into_deserializer()), Ok)
    }
}
