//! Draws the background of the map: its floor, walls, colours, heat map and symbols. Lengths are in
//! cells unless their names say otherwise.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use core::iter;

use svg::node::Blob;
use svg::node::element::{Group, Path};

use super::style;
use crate::geometry::{Coordinates, Size};
use crate::render::{Colour, Picture, Scale};

/// Grid lines are drawn only if a cell is at least this wide. They would overwhelm smaller cells.
const MIN_PIXELS_FOR_GRID_LINES: f64 = 12.0;
/// The font size of a cell's symbol.
const SYMBOL_SIZE: f64 = 0.7;

pub(super) fn draw(picture: &Picture, cell_pixels: f64) -> Group {
    let Size { rows, cols } = picture.symbols.size();
    let floor = style::rectangle(cols as f64, rows as f64, style::FLOOR);
    let mut areas = Group::new()
        .set("shape-rendering", "crispEdges")
        .set("stroke-width", 1.0 / cell_pixels);
    areas = areas.add(floor.set("stroke", style::GRID_LINE));
    if cell_pixels >= MIN_PIXELS_FOR_GRID_LINES {
        let across = (1..rows).map(|row| format!("M0 {row}h{cols}"));
        let down = (1..cols).map(|col| format!("M{col} 0v{rows}"));
        let lines = String::from_iter(across.chain(down));
        areas = areas.add(Path::new().set("d", lines).set("stroke", style::GRID_LINE));
    }

    let scale = picture.heat_scale();
    let colour_at = |at| background(picture, &scale, at);
    // The symbols go in two groups, so that those on dark cells can be white.
    let symbols_on = |on_dark: bool| {
        let cells = picture.symbols.cells().map(|(at, &symbol)| (at, symbol));
        let shown = cells.filter(|&(at, symbol)| {
            let is_drawn = match symbol {
                '.' | ' ' => false,
                // The heat map covers a wall that has a value, so only its symbol can show it.
                '#' => picture.heat_at(at).is_some_and(f64::is_finite),
                _ => true,
            };
            is_drawn && colour_at(at).is_some_and(is_dark) == on_dark
        });
        style::symbols(shown, SYMBOL_SIZE)
    };
    Group::new()
        .add(areas)
        .add(fill(picture.symbols.size(), &colour_at))
        .add(symbols_on(false).set("fill", "black"))
        .add(symbols_on(true).set("fill", "white"))
}

/// Whether any cell is drawn in the colour for missing values.
pub(super) fn shows_missing(picture: &Picture) -> bool {
    let is_missing = |at| picture.heat_at(at).is_some_and(f64::is_nan);
    let mut cells = picture.symbols.positions();
    cells.any(|at| is_missing(at) && own_colour(picture, at).is_none())
}

/// The colour of a cell, or `None` if the floor shows.
fn background(picture: &Picture, scale: &Scale, at: Coordinates) -> Option<Colour> {
    match picture.heat_at(at) {
        Some(value) if value.is_finite() => Some(scale.colour(value)),
        missing => own_colour(picture, at).or(missing.and(Some(scale.missing))),
    }
}

/// The colour that a cell has without the heat map.
fn own_colour(picture: &Picture, at: Coordinates) -> Option<Colour> {
    let given = picture.colours.as_ref().and_then(|colours| colours[at]);
    // The usual colour of a wall is too like the dark part of the ramp.
    let wall = if picture.heat.is_some() {
        Colour::BLACK
    } else {
        style::WALL
    };
    given.or((picture.symbols[at] == '#').then_some(wall))
}

/// Whether white text has more contrast with a colour than black text has. This compares the
/// colour's relative luminance in thousandths, with a square in place of the curve of sRGB.
fn is_dark(Colour { red, green, blue }: Colour) -> bool {
    let [red, green, blue] = [red, green, blue].map(|channel| u32::from(channel).pow(2));
    213 * red + 715 * green + 72 * blue < 210 * 255 * 255
}

/// Fills the cells of a grid of `size` for which `colour_at` returns a colour. There is a path for
/// each distinct colour, with one rectangle for each horizontal run of cells.
pub(super) fn fill(size: Size, colour_at: &dyn Fn(Coordinates) -> Option<Colour>) -> Group {
    let mut outlines = BTreeMap::<Colour, String>::new();
    let mut cells = size.positions().map(|at| (at, colour_at(at))).peekable();
    while let Some((first, colour)) = cells.next() {
        let rest = iter::from_fn(|| cells.next_if(|&(at, next)| at.col > 0 && next == colour));
        let length = 1 + rest.count();
        if let Some(colour) = colour {
            *outlines.entry(colour).or_default() +=
                &format!("M{} {}h{length}v1h-{length}z", first.col, first.row);
        }
    }
    // Write the markup directly. There may be many colours, and each element of the `svg` crate
    // takes about 500 bytes of memory.
    let paths = outlines
        .into_iter()
        .map(|(colour, outline)| style::paths(&outline, &format!(r#"fill="{colour}""#)));
    Group::new()
        .set("shape-rendering", "crispEdges")
        .add(Blob::new(String::from_iter(paths)))
}
