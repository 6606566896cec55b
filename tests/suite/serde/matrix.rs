//! Stores every sample in every format, in each of the places where a user might put it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::formats::Format::{self, *};
use super::samples::Sample;

/// Formats that do not describe themselves. Whatever the type, serde cannot read from them what it
/// has to buffer: a flattened struct, or an untagged or internally tagged enum.
const UNDESCRIBED: &[Format] = &[Postcard, Csv];

#[test]
fn alone() {
    check(
        |value| value,
        &[],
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
    check(between, &[], |_, _| false);
}

#[test]
fn in_an_externally_tagged_enum() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    enum External {
        Newtype(Sample),
        Struct { value: Sample },
    }
    check(External::Newtype, &[Csv], |_, _| false);
    check(
        |value| External::Struct { value },
        &[],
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
        UNDESCRIBED,
        |_, _| false,
    );
    // The tag joins the value's own fields, so the value must have some.
    check(Internal::Newtype, UNDESCRIBED, |_, value| !is_table(value));
}

#[test]
fn in_an_untagged_enum() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(untagged)]
    enum Untagged {
        Number(u8),
        Value(Sample),
    }
    check(
        |value| Field {
            value: Untagged::Value(value),
        },
        UNDESCRIBED,
        |_, _| false,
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
    check(
        |value| flatten(Field { value }),
        &[],
        |format, _| UNDESCRIBED.contains(&format),
    );
    check(flatten, &[], |format, value| {
        UNDESCRIBED.contains(&format) || !is_table(value)
    });
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Field<T> {
    value: T,
}

/// Checks that every sample reads back when it is put in its `place`, in every format but those that
/// can never read that place. Writing may fail only where `may_refuse` says so, and for a null in TOML.
fn check<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(
    place: impl Fn(Sample) -> T,
    unreadable: &[Format],
    may_refuse: fn(Format, &Sample) -> bool,
) {
    let mut faults = Vec::new();
    for (name, sample) in Sample::all() {
        sample.expect_this_type();
        let has_null = serde_json::to_string(&sample).unwrap().contains("null");
        let value = place(sample.clone());
        for format in Format::ALL
            .into_iter()
            .filter(|format| !unreadable.contains(format))
        {
            match format.write(&value).map(|stored| format.read::<T>(&stored)) {
                Ok(Ok(found)) if found == value => {}
                Err(_) if may_refuse(format, &sample) || (format == Toml && has_null) => {}
                Err(error) => faults.push(format!("{name} is not written in {format:?}: {error}")),
                Ok(found) => faults.push(format!("{name} is read from {format:?} as {found:?}")),
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// Whether a value is stored as named fields.
fn is_table(value: &Sample) -> bool {
    serde_json::to_value(value).unwrap().is_object()
}
