//! The colours of an SVG picture, and helpers for writing its text and paths.

use alloc::format;
use alloc::string::String;
use core::iter;

use svg::node::element::{Group, Rectangle, Text};
use svg::node::{self, Blob};

use crate::geometry::Coordinates;
use crate::render::Colour;

/// The colour of text.
pub(super) const INK: &str = "#1f2937";
pub(super) const WALL: Colour = Colour::new(0x3b, 0x42, 0x52);
pub(super) const FLOOR: &str = "#f6f7f9";
pub(super) const GRID_LINE: &str = "#dde1e7";

/// The font size in the legend, in pixels.
pub(super) const TEXT_SIZE: f64 = 14.0;

/// Text looks vertically centred on a point if its baseline is this many font sizes below it.
pub(super) const BASELINE_DROP: f64 = 0.36;

/// The colour of the layer with this index. The first eight are fixed, and the rest are generated.
pub(super) fn colour(layer: usize) -> String {
    const FIRST: [&str; 8] = [
        "#1d4ed8", "#dc2626", "#9333ea", "#047857", "#c2610c", "#db2777", "#0e7490", "#65740d",
    ];
    match FIRST.get(layer) {
        Some(&colour) => colour.into(),
        // Turning the hue by about the golden angle for each layer spreads the hues evenly.
        None => format!("hsl({}, 70%, {}%)", layer * 137 % 360, 26 + layer % 3 * 7),
    }
}

/// Replaces the characters that XML does not allow, and turns tabs and line breaks into spaces.
/// Markup characters such as `<` are left for the `svg` crate to escape.
fn xml_safe(content: impl Iterator<Item = char>) -> String {
    let replace = |symbol: char| match symbol {
        '\t' | '\n' | '\r' => ' ',
        '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    content.map(replace).collect()
}

/// A text element for a title or a label. This function and [`symbols`] are the only places where
/// the caller's text enters a document, so they are the only ones that must escape it.
pub(super) fn text(content: &str, x: f64, y: f64) -> Text {
    Text::new(xml_safe(content.chars()))
        .set("x", round(x))
        .set("y", round(y))
}

/// A filled rectangle whose top left corner is at the origin.
pub(super) fn rectangle(width: f64, height: f64, colour: &str) -> Rectangle {
    let sized = Rectangle::new().set("width", width).set("height", height);
    sized.set("fill", colour)
}

/// Draws each symbol in the middle of its cell, with a font size of `size` cells.
///
/// The markup is written directly, because an element of the `svg` crate for each symbol would take
/// about 500 bytes of memory.
pub(super) fn symbols(cells: impl Iterator<Item = (Coordinates, char)>, size: f64) -> Group {
    let mut cells = cells.peekable();
    let mut rows = String::new();
    while let Some(&(first, _)) = cells.peek() {
        rows += &format!(r#"<g transform="translate(0 {})">"#, first.row);
        while let Some((at, symbol)) = cells.next_if(|(at, _)| at.row == first.row) {
            let escaped = node::Text::new(xml_safe(iter::once(symbol)));
            rows += &format!(r#"<text x="{}">{escaped}</text>"#, at.col);
        }
        rows += "</g>";
    }
    rows.shrink_to_fit();
    let baseline = round(0.5 + BASELINE_DROP * size);
    Group::new()
        .set("font-size", size)
        .set("text-anchor", "middle")
        .set("transform", format!("translate(0.5 {baseline})"))
        .add(Blob::new(rows))
}

/// The markup of a path with this `data` and these `attributes`. XML parsers limit the length of an
/// attribute, so long data is split among several elements, between its subpaths.
pub(super) fn paths(mut data: &str, attributes: &str) -> String {
    const LONG: usize = 1 << 16;
    let mut markup = String::new();
    while !data.is_empty() {
        let next_start = data.get(LONG..).and_then(|rest| rest.find('M'));
        let (part, rest) = data.split_at(next_start.map_or(data.len(), |start| LONG + start));
        markup += &format!(r#"<path d="{part}" {attributes}/>"#);
        data = rest;
    }
    markup
}

/// Estimates the width of `content` at a font size of `size`. The viewer chooses the font, so the
/// estimate allows for a wide one: DejaVu Sans in bold.
pub(super) fn text_width(content: &str, size: f64) -> f64 {
    let width = |symbol| match symbol {
        ' ' | 'i' | 'j' | 'l' | '.' | ',' | ':' | ';' | '\'' => 0.41,
        'f' | 'r' | 't' | '(' | ')' | '-' => 0.5,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 1.11,
        'a'..='z' | '0'..='9' => 0.72,
        '\0'..='\u{7f}' => 0.88,
        _ => 1.35,
    };
    content.chars().map(width).sum::<f64>() * size
}

/// Rounds a length to two decimal places, which is finer than a pixel and keeps the file small.
pub(super) fn round(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}
