//! Stores a `Vec` with its length, as `{ count, items }`, for use with `#[serde(with = "list")]`.
//!
//! A flat format such as CSV does not mark the end of a list, so a bare one would take in the
//! fields that follow it.

use alloc::vec::Vec;

use serde::de::{Error, SeqAccess};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::record::{Record, next_field, next_items};

#[derive(Serialize, Deserialize)]
struct List<Items> {
    count: usize,
    items: Items,
}

pub(crate) fn serialize<T: Serialize, S: Serializer>(
    items: &[T],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let count = items.len();
    List { count, items }.serialize(serializer)
}

pub(crate) fn deserialize<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    let List::<Vec<T>> { count, items } = Record::read_if_text(deserializer)?;
    if items.len() != count {
        let found = items.len();
        return Err(Error::custom(format_args!(
            "a list has a count of {count}, but {found} items"
        )));
    }
    Ok(items)
}

impl<'de, T: Deserialize<'de>> Record<'de> for List<Vec<T>> {
    const NAME: &'static str = "List";
    const FIELDS: &'static [&'static str] = &["count", "items"];

    fn from_list<A: SeqAccess<'de>>(mut fields: A) -> Result<Self, A::Error> {
        // A flat format cannot know how many of its fields belong to this struct.
        let is_flat = fields.size_hint().is_none();
        let count = next_field(&mut fields, "count")?;
        let items = if is_flat {
            next_items(fields, count)?
        } else {
            next_field(&mut fields, "items")?
        };
        Ok(Self { count, items })
    }
}
