//! Saves and loads a game as JSON.

use std::path::Path;

use super::game::Game;
use crate::common::Result;

#[cfg(feature = "serde")]
pub fn load(path: &Path) -> Result<Game> {
    crate::common::load(Some(path), "", |text| {
        serde_json::from_str(text.trim_start_matches('\u{feff}'))
    })
}

#[cfg(feature = "serde")]
pub fn save(game: &Game, path: &Path) -> Result<()> {
    let written = std::fs::write(path, serde_json::to_string(game)?);
    Ok(written.map_err(|error| format!("{}: {error}", path.display()))?)
}

#[cfg(not(feature = "serde"))]
const NOT_BUILT_IN: &str = "saving is not built in: run again with `cargo run --features serde`";

#[cfg(not(feature = "serde"))]
pub fn load(_: &Path) -> Result<Game> {
    Err(NOT_BUILT_IN.into())
}

#[cfg(not(feature = "serde"))]
pub fn save(_: &Game, _: &Path) -> Result<()> {
    Err(NOT_BUILT_IN.into())
}
