//! Reads a struct whose fields may arrive with their names, or as a list without them.
//!
//! ```text
//! {"count": 2, "items": [5, 6]}     JSON: the fields have names
//! [2, [5, 6]]                       MessagePack: a list of the fields
//! 2,5,6                             CSV: a flat list, in which other values may follow
//! ```
//!
//! `derive` can read the names. It cannot read a list in which one field says how many more follow.

use alloc::vec::Vec;
use core::marker::PhantomData;
use core::{fmt, iter};

use serde::de::value::MapAccessDeserializer;
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

/// A struct that derives `Deserialize` for named fields, and has its own way to read a list of them.
pub(crate) trait Record<'de>: Deserialize<'de> {
    const NAME: &'static str;
    const FIELDS: &'static [&'static str];
    /// What an error says was expected.
    const EXPECTED: &'static str = Self::NAME;

    fn from_list<A: SeqAccess<'de>>(fields: A) -> Result<Self, A::Error>;

    fn read<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct(Self::NAME, Self::FIELDS, RecordVisitor(PhantomData))
    }

    /// Like [`read`](Self::read), but leaves a binary format to `derive`. Such a format marks the end
    /// of a list, and may be unable to say what type of value comes next.
    fn read_if_text<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            Self::read(deserializer)
        } else {
            Self::deserialize(deserializer)
        }
    }
}

struct RecordVisitor<R>(PhantomData<R>);

impl<'de, R: Record<'de>> Visitor<'de> for RecordVisitor<R> {
    type Value = R;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(R::EXPECTED)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<R, A::Error> {
        R::deserialize(MapAccessDeserializer::new(fields))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, fields: A) -> Result<R, A::Error> {
        R::from_list(fields)
    }
}

/// The next of `fields`. If there is none, the error gives its `name`.
pub(crate) fn next_field<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    fields: &mut A,
    name: &'static str,
) -> Result<T, A::Error> {
    let field = fields.next_element()?;
    field.ok_or_else(|| Error::missing_field(name))
}

/// At most `count` items from a flat list. The fields after them are left for the next value.
pub(crate) fn next_items<'de, T: Deserialize<'de>, A: SeqAccess<'de>>(
    mut fields: A,
    count: usize,
) -> Result<Vec<T>, A::Error> {
    let items = iter::from_fn(|| fields.next_element().transpose());
    items.take(count).collect()
}
