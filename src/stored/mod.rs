//! What the stored forms of several types share, with the `serde` feature.

mod real;

use core::any::type_name;

pub(crate) use real::Real;

/// A format that cannot read back some of what `derive` writes, and so needs a form of its own.
///
/// No one form suits them all. For example, YAML can read a variant with a value inside a tagged
/// enum only if it is written as a map, whereas RON can read it only if it is not.
#[derive(PartialEq)]
pub(crate) enum Format {
    /// It keeps neither the length of a list, nor the name of a variant that has a value.
    Csv,
    /// It writes a struct as a list, and once buffered it reports itself as human-readable.
    MessagePack,
    /// It silently leaves out a variant whose value is `None`.
    Toml,
    /// It writes a variant with a value as a tag, which serde cannot buffer. Serde buffers the
    /// content of flattened structs, and of untagged and internally tagged enums.
    Yaml,
    /// Any other format, which gets the derived forms.
    Other,
}

impl Format {
    /// The format whose serialiser or deserialiser has errors of type `E`. Serde has no way to ask
    /// for it, but the error type stays the same through buffering and most adapters.
    pub(crate) fn of<E>() -> Self {
        match type_name::<E>().split("::").next() {
            Some("csv" | "csv_async") => Self::Csv,
            Some("rmp_serde" | "rmpv") => Self::MessagePack,
            Some("toml" | "toml_edit") => Self::Toml,
            Some("serde_norway" | "serde_yaml" | "serde_yaml_ng" | "serde_yml") => Self::Yaml,
            _ => Self::Other,
        }
    }
}

/// Use `#[serde(with = "list")]` on a `Vec`, so that other fields can follow it in CSV. There it ends
/// with an empty field or with the record, so an item must not start with an empty field.
pub(crate) mod list {
    use alloc::vec::Vec;
    use core::marker::PhantomData;
    use core::{fmt, iter};

    use serde::de::{SeqAccess, Visitor};
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use super::Format;

    pub(crate) fn serialize<T: Serialize, S: Serializer>(
        items: &[T],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        match Format::of::<S::Error>() {
            Format::Csv => (items, ()).serialize(to),
            _ => items.serialize(to),
        }
    }

    pub(crate) fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Vec<T>, D::Error> {
        match Format::of::<D::Error>() {
            Format::Csv => from.deserialize_seq(UntilEmpty(PhantomData)),
            _ => Vec::deserialize(from),
        }
    }

    struct UntilEmpty<T>(PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for UntilEmpty<T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut fields: A) -> Result<Vec<T>, A::Error> {
            iter::from_fn(|| fields.next_element().map(Option::flatten).transpose()).collect()
        }
    }
}
