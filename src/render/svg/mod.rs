//! A picture as SVG: the title on top, the map below it, and the legend on the right.

mod cells;
mod figures;
mod legend;
mod style;

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Write};

use svg::Document;
use svg::node::element::{Group, Rectangle};

use super::{Figure, Picture};
use figures::Pen;

/// Lengths in pixels.
const MARGIN: f64 = 20.0;
const LONGEST_SIDE: f64 = 846.0;
const USUAL_CELL: f64 = 32.0;
/// A small map grows towards this side, up to the largest cell.
const SHORTEST_SIDE: f64 = 480.0;
const LARGEST_CELL: f64 = 80.0;
const TITLE_SIZE: f64 = 17.0;

pub(super) fn document(picture: &Picture) -> String {
    let size = picture.symbols.size();
    let cell = cell_pixels(size.rows.max(size.cols) as f64);
    let (map_width, map_height) = (size.cols as f64 * cell, size.rows as f64 * cell);
    let top = MARGIN
        + if picture.title.is_empty() {
            0.0
        } else {
            2.0 * TITLE_SIZE
        };
    let legend_left = (map_width + 2.0 * MARGIN).ceil();
    let (legend, legend_width, legend_height) = legend::draw(picture);
    let width = (legend_left + legend_width + if legend_width > 0.0 { MARGIN } else { 0.0 })
        .max(style::text_width(&picture.title, TITLE_SIZE) + 2.0 * MARGIN)
        .ceil();
    let height = (top + map_height.max(legend_height) + MARGIN).ceil();

    let document = Document::new()
        .set("viewBox", format!("0 0 {width} {height}"))
        .set("width", width)
        .set("height", height)
        .set("font-family", "sans-serif")
        .set("fill", style::INK)
        .add(
            Rectangle::new()
                .set("width", width)
                .set("height", height)
                .set("fill", "white"),
        )
        .add(
            style::text(&picture.title, MARGIN, MARGIN + TITLE_SIZE)
                .set("font-size", TITLE_SIZE)
                .set("font-weight", "bold"),
        )
        .add(map(picture, cell).set(
            "transform",
            format!("translate({MARGIN} {top}) scale({cell})"),
        ))
        .add(legend.set("transform", format!("translate({legend_left} {top})")));
    written(&document)
}

/// `document.to_string()` without the spare room of a string that doubles as it grows.
fn written(document: &Document) -> String {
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

fn cell_pixels(side: f64) -> f64 {
    let wanted = (SHORTEST_SIDE / side).clamp(USUAL_CELL, LARGEST_CELL);
    let pixels = wanted.min(LONGEST_SIDE / side);
    // Whole pixels keep the walls sharp.
    if pixels < 1.0 { pixels } else { pixels.floor() }
}

/// The map and its layers, in units of one cell.
fn map(picture: &Picture, cell_pixels: f64) -> Group {
    let is_route = |figure: &Figure| matches!(figure, Figure::Route { .. });
    let lanes = picture
        .layers
        .iter()
        .filter(|layer| is_route(&layer.figure))
        .count();
    let mut map = cells::draw(picture, cell_pixels);
    let mut lane = 0;
    for (number, layer) in picture.layers.iter().enumerate() {
        map = map.add(
            Pen {
                colour: style::colour(number),
                cell_pixels,
                lane,
                lanes,
            }
            .draw(&layer.figure),
        );
        lane += usize::from(is_route(&layer.figure));
    }
    map
}
