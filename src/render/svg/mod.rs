//! Renders a picture as SVG, with the title on top, the map below it, and the legend on the right.

mod bar;
mod cells;
mod figures;
mod legend;
mod style;
mod ticks;

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Write};

use svg::Document;
use svg::node::element::Group;

use super::{Figure, Layer, Picture};
use figures::Pen;

// All these lengths are in pixels.
const MARGIN: f64 = 20.0;
/// The width of a cell, unless that would make the map too large or too small.
const USUAL_CELL: f64 = 32.0;
/// Cells shrink so that the longer side of the map is at most this long.
const MAX_MAP_SIDE: f64 = 846.0;
/// Cells grow, up to [`MAX_CELL`], to bring the longer side of the map towards this length.
const MIN_MAP_SIDE: f64 = 480.0;
const MAX_CELL: f64 = 80.0;
const TITLE_SIZE: f64 = 17.0;

pub(super) fn document(picture: &Picture) -> String {
    let size = picture.symbols.size();
    let cell = cell_pixels(size.rows.max(size.cols) as f64);
    let (map_width, map_height) = (size.cols as f64 * cell, size.rows as f64 * cell);
    let has_title = !picture.title.is_empty();
    let top = MARGIN + if has_title { 2.0 * TITLE_SIZE } else { 0.0 };
    let legend_left = (map_width + 2.0 * MARGIN).ceil();
    let legend = legend::draw(picture);
    let width = (legend_left + legend.width + if legend.width > 0.0 { MARGIN } else { 0.0 })
        .max(style::text_width(&picture.title, TITLE_SIZE) + 2.0 * MARGIN)
        .ceil();
    let height = (top + map_height.max(legend.height) + MARGIN).ceil();

    let title = style::text(&picture.title, MARGIN, MARGIN + TITLE_SIZE);
    let map_position = format!("translate({MARGIN} {top}) scale({cell})");
    let legend_position = format!("translate({legend_left} {top})");
    let document = Document::new()
        .set("viewBox", format!("0 0 {width} {height}"))
        .set("width", width)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("fill", style::INK)
        .add(style::rectangle(width, height, "white"))
        .add(
            title
                .set("font-size", TITLE_SIZE)
                .set("font-weight", "bold"),
        )
        .add(map(picture, cell).set("transform", map_position))
        .add(legend.group.set("transform", legend_position));
    to_exact_string(&document)
}

/// Like `document.to_string()`, but measures the text first and allocates exactly that much. A
/// string that doubles as it grows could take twice the memory.
fn to_exact_string(document: &Document) -> String {
    struct Length(usize);
    impl Write for Length {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0 += text.len();
            Ok(())
        }
    }
    let mut length = Length(0);
    let measured = write!(length, "{document}");
    let mut text = String::with_capacity(length.0);
    measured
        .and(write!(text, "{document}"))
        .expect("neither writer fails");
    text
}

/// The width of a cell in pixels, for a map whose longer side has `side` cells.
fn cell_pixels(side: f64) -> f64 {
    let wanted = (MIN_MAP_SIDE / side).clamp(USUAL_CELL, MAX_CELL);
    let pixels = wanted.min(MAX_MAP_SIDE / side);
    // Whole pixels keep the walls sharp.
    if pixels < 1.0 { pixels } else { pixels.floor() }
}

/// Draws the map and its layers, with one cell as the unit of length.
fn map(picture: &Picture, cell_pixels: f64) -> Group {
    let is_route = |layer: &&Layer| matches!(layer.figure, Figure::Route { .. });
    let lanes = picture.layers.iter().filter(is_route).count();
    let mut map = cells::draw(picture, cell_pixels);
    let mut lane = 0;
    for (number, layer) in picture.layers.iter().enumerate() {
        let pen = Pen {
            colour: style::colour(number),
            cell_pixels,
            lane,
            lanes,
            is_outlined: picture.heat.is_some() || picture.colours.is_some(),
        };
        map = map.add(pen.draw(&layer.figure));
        lane += usize::from(is_route(&layer));
    }
    map
}
