//! What the stored forms of several types share, with the `serde` feature.
//!
//! A type has one form, whatever the format. Its reader accepts each shape that a format may give
//! to that form, so it also works through adapters, and in formats that nobody has tried.

pub(crate) mod list;
mod real;
mod record;

pub(crate) use real::Real;
pub(crate) use record::{Record, next_field, next_items};
