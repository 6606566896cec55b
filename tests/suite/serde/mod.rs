//! Tests what the `serde` feature stores. To test another type, add a line to `samples.rs`.

mod formats;
mod forms;
mod matrix;
mod released;
mod samples;
mod search;
