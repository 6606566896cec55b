//! Gives the recipes `glam`, and turns on the PNG codec of `image` for them.

#[cfg(feature = "glam")]
pub use glam;
