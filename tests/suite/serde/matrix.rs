//! Stores every sample in every format, in each of the places where a user might put it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::formats::Format::{self, *};
use super::samples::Sample;

#[test]
fn alone() {
    check(
        |value| value,
        never,
        |format, value| format == Toml && !is_table(value),
    );
}

#[test]
fn between_other_fields() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Between {
        before: u8,
        value: Sample,
        again: Sample,
        nothing: Option<u8>,
        after: [u8; 3],
    }
    let between = |value: Sample| Between {
        before: 1,
        again: value.clone(),
        value,
        nothing: None,
        after: [2, 3, 4],
    };
    check(between, never, never);
}

#[test]
fn in_an_externally_tagged_enum() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum External {
        Newtype(Sample),
        Struct { value: Sample },
    }
    check(External::Newtype, |format, _| format == Csv, never);
    check(
        |value| External::Struct { value },
        never,
        |format, _| format == Csv,
    );
}

#[test]
fn in_an_internally_tagged_enum() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(tag = "kind")]
    enum Internal {
        Newtype(Sample),
        Struct { value: Sample },
    }
    check(
        |value| Internal::Struct { value },
        cannot_be_buffered,
        never,
    );
    // The tag joins the value's own fields, so the value must have some.
    check(Internal::Newtype, cannot_be_buffered, |_, value| {
        !is_table(value)
    });
}

#[test]
fn in_an_untagged_enum() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Untagged {
        Flag(bool),
        Value(Sample),
    }
    check(
        |value| Field {
            value: Untagged::Value(value),
        },
        cannot_be_buffered,
        never,
    );
}

#[test]
fn flattened() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Flattened<T> {
        before: u8,
        #[serde(flatten)]
        inner: T,
        after: u8,
    }
    fn flatten<T>(inner: T) -> Flattened<T> {
        Flattened {
            before: 1,
            inner,
            after: 2,
        }
    }
    check(|value| flatten(Field { value }), cannot_be_buffered, never);
    check(flatten, cannot_be_buffered, |_, value| !is_table(value));
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Field<T> {
    value: T,
}

/// Checks that every sample reads back when it is put in its `place`. Reading may fail only where
/// `is_unreadable` says so. Writing may fail only where `may_refuse` says so, for a null in TOML, and
/// for edges with a value in CSV.
fn check<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(
    place: impl Fn(Sample) -> T,
    is_unreadable: fn(Format, &Sample) -> bool,
    may_refuse: fn(Format, &Sample) -> bool,
) {
    let mut faults = Vec::new();
    for (name, sample) in Sample::all() {
        sample.expect_this_type();
        let has_null = serde_json::to_string(&sample).unwrap().contains("null");
        let value = place(sample.clone());
        for format in Format::ALL {
            let is_unreadable = is_unreadable(format, &sample);
            let may_refuse = may_refuse(format, &sample)
                || (format == Toml && has_null)
                || (format == Csv && sample.has_edges_with_a_value());
            match format.write(&value).map(|stored| format.read::<T>(&stored)) {
                Ok(Ok(found)) if found == value => {}
                Ok(Err(_)) if is_unreadable => {}
                Err(_) if may_refuse || is_unreadable => {}
                Err(error) => faults.push(format!("{name} is not written in {format:?}: {error}")),
                Ok(found) => faults.push(format!("{name} is read from {format:?} as {found:?}")),
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn never(_: Format, _: &Sample) -> bool {
    false
}

/// Serde buffers a flattened struct, and an untagged or internally tagged enum. Whatever the type, it
/// cannot do so in a format that does not describe itself.
fn cannot_be_buffered(format: Format, _: &Sample) -> bool {
    matches!(format, Postcard | Csv)
}

/// Whether a value is stored as named fields.
fn is_table(value: &Sample) -> bool {
    serde_json::to_value(value).unwrap().is_object()
}
