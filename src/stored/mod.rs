//! What the stored forms of several types share, with the `serde` feature.
//!
//! A type has one form, with the exceptions that [`Format`] explains. Its reader accepts each shape
//! that a format may give to that form, so it also works through adapters, and in untried formats.

mod format;
pub(crate) mod list;
mod real;
mod record;

pub(crate) use format::Format;
pub(crate) use real::Real;
pub(crate) use record::{Record, next_field, next_items};
