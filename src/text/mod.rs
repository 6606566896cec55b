//! Reading and writing grids as text.
//!
//! To read a map, a [`Section`] is split into [lines], and [`read_rows`] checks that they form a
//! rectangle. [`read_cells`] passes each character to a reader, here or in [`map`](crate::map),
//! which turns it into a cell. Tables, whose cells may be longer than one character, are in
//! [`table`].

mod blame;
mod display;
mod error;
mod integers;
mod lines;
mod maps;
mod rows;
mod section;
mod sized;
mod table;

pub use error::{ParseGridError, TextPosition};
pub(crate) use lines::{characters, last_line, trim, trim_end};
pub(crate) use rows::{read_cells, read_rows};
pub use section::Section;
pub(crate) use sized::read_under_header;
