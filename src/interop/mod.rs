//! Conversions to and from other crates' types. Each file is behind the feature of its name.

#[cfg(feature = "image")]
mod image;
#[cfg(feature = "mint")]
mod mint;
#[cfg(feature = "ndarray")]
mod ndarray;
