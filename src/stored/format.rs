//! The few formats that report success on writing a derived form, but cannot read it back.

use core::any::type_name;

/// A format that needs help with some derived form.
///
/// No one form suits them all. For example, YAML can read a variant with a value inside a tagged
/// enum only if it is written as a map, whereas RON can read it only if it is not. Whatever could be
/// read without this help must stay readable without it, because an adapter can hide the format.
#[derive(PartialEq)]
pub(crate) enum Format {
    /// It keeps neither the length of a list, nor the name of a variant that has a value.
    Csv,
    /// It writes a struct as a list, and its untyped value reports itself as human-readable.
    MessagePack,
    /// It writes a variant with a value as a tag, which serde cannot buffer. Serde buffers the
    /// content of flattened structs, and of untagged and internally tagged enums.
    Yaml,
    Other,
}

impl Format {
    /// The format whose serialiser or deserialiser has errors of type `E`. Serde has no way to ask
    /// for it, but the error type stays the same through buffering and most adapters.
    pub(crate) fn of<E>() -> Self {
        match type_name::<E>().split("::").next() {
            Some("csv" | "csv_async") => Self::Csv,
            Some("rmp_serde" | "rmpv") => Self::MessagePack,
            Some("serde_norway" | "serde_yaml" | "serde_yaml_ng" | "serde_yml") => Self::Yaml,
            _ => Self::Other,
        }
    }
}
