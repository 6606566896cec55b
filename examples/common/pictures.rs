//! The picture flags of the solver examples.

use std::path::{Path, PathBuf};

use gridwalk::render::Picture;

use crate::common::Result;

#[derive(clap::Args)]
pub struct PictureFlags {
    /// Print a picture of the result
    #[arg(long)]
    pub draw: bool,

    /// Write the picture to FILE as SVG (build with `--features svg`)
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

impl PictureFlags {
    /// Writes the SVG, if one was asked for.
    pub fn save(&self, picture: impl FnOnce() -> Picture) -> Result<()> {
        let Some(path) = &self.svg else { return Ok(()) };
        Ok(write_svg(path, &picture()).map_err(|error| format!("{}: {error}", path.display()))?)
    }
}

#[cfg(feature = "svg")]
fn write_svg(path: &Path, picture: &Picture) -> Result<()> {
    Ok(std::fs::write(path, picture.to_svg())?)
}

#[cfg(not(feature = "svg"))]
fn write_svg(_: &Path, _: &Picture) -> Result<()> {
    Err("SVG is not built in: run again with `cargo run --features svg`".into())
}
