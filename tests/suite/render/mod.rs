//! Tests drawing grids as text, SVG and GIF.

mod colour;
#[cfg(feature = "gif")]
mod gif;
#[cfg(feature = "svg")]
mod heat;
mod picture;
mod scale;
#[cfg(feature = "svg")]
mod svg;
