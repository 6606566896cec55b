//! Floats that read back exactly in every format.
//!
//! JSON has no infinity, and `serde_json` may change the last bit of a long number as it reads it.
//! So a text format gets a number only if that is short, and otherwise a string such as `"inf"`.

use alloc::string::String;
use core::fmt;

use serde::de::{Error, IgnoredAny, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An `f32` or an `f64`.
#[derive(Clone, Copy)]
pub(crate) struct Real<T>(pub(crate) T);

pub(crate) trait Float: Copy + Into<f64> + Serialize + for<'de> Deserialize<'de> {
    fn from_f64(value: f64) -> Self;

    /// Whether it has so few digits and so small an exponent that any parser gets it right.
    fn is_short(self) -> bool;
}

impl Float for f32 {
    #[inline]
    fn from_f64(value: f64) -> Self {
        value as Self
    }

    #[inline]
    fn is_short(self) -> bool {
        (1e-9..1e9).contains(&self.abs())
    }
}

impl Float for f64 {
    #[inline]
    fn from_f64(value: f64) -> Self {
        value
    }

    #[inline]
    fn is_short(self) -> bool {
        self.abs() < 1e9 && (self * 1e3) as i64 as Self / 1e3 == self
    }
}

impl<T: Float> Serialize for Real<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_short() || !serializer.is_human_readable() {
            self.0.serialize(serializer)
        } else {
            serializer.collect_str(&format_args!("{:?}", self.0.into()))
        }
    }
}

impl<'de, T: Float> Deserialize<'de> for Real<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if deserializer.is_human_readable() {
            let value = deserializer.deserialize_any(RealVisitor)?;
            let narrowed = T::from_f64(value);
            if narrowed.into().is_finite() != value.is_finite() {
                return Err(Error::custom(format_args!(
                    "{value:e} is too large for an f32"
                )));
            }
            Ok(Self(narrowed))
        } else {
            T::deserialize(deserializer).map(Self)
        }
    }
}

struct RealVisitor;

impl<'de> Visitor<'de> for RealVisitor {
    type Value = f64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a number, or a string such as \"inf\" that holds one")
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<f64, E> {
        Ok(value)
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<f64, E> {
        Ok(value as f64)
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<f64, E> {
        Ok(value as f64)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<f64, E> {
        text.parse()
            .map_err(|_| E::invalid_value(Unexpected::Str(text), &self))
    }

    /// With its `arbitrary_precision` feature, `serde_json` gives a number as a map of one entry.
    fn visit_map<A: MapAccess<'de>>(self, mut entry: A) -> Result<f64, A::Error> {
        match entry.next_entry::<IgnoredAny, String>()? {
            Some((_, text)) => self.visit_str(&text),
            None => Err(Error::invalid_type(Unexpected::Map, &self)),
        }
    }
}
