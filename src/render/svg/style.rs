//! Colours and text.

use alloc::format;
use alloc::string::String;

use svg::node::element::Text;

use crate::render::heat::LEVELS;

pub(super) const INK: &str = "#1f2937";
pub(super) const WALL: &str = "#3b4252";
pub(super) const FLOOR: &str = "#f6f7f9";
pub(super) const GRID_LINE: &str = "#dde1e7";

/// Light, so that every layer shows on every level.
pub(super) const HEAT: [&str; LEVELS as usize] = [
    "#fffbd6", "#f5f8bf", "#e4f3b4", "#cfecb4", "#b5e3b9", "#9cdac2", "#89d0cd", "#80c4d8",
    "#84b6df", "#92a7e0",
];

/// The colour of a layer.
pub(super) fn colour(layer: usize) -> String {
    const FIRST: [&str; 8] = [
        "#1d4ed8", "#dc2626", "#9333ea", "#047857", "#c2610c", "#db2777", "#0e7490", "#65740d",
    ];
    match FIRST.get(layer) {
        Some(&colour) => colour.into(),
        // Steps of the golden angle keep hues apart, however many there are.
        None => format!("hsl({}, 70%, {}%)", layer * 137 % 360, 26 + layer % 3 * 7),
    }
}

/// The only way in which the caller's text enters a document. The `svg` crate escapes markup;
/// what XML cannot hold at all is replaced here.
pub(super) fn text(content: &str, x: f64, y: f64) -> Text {
    let legal = |symbol: char| match symbol {
        '\t' | '\n' | '\r' => ' ',
        '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ => symbol,
    };
    Text::new(content.chars().map(legal).collect::<String>())
        .set("x", round(x))
        .set("y", round(y))
}

/// `symbol` with its middle at a point, for a font of `size` and a `text-anchor` of `middle`.
pub(super) fn symbol(symbol: char, (x, y): (f64, f64), size: f64) -> Text {
    text(symbol.encode_utf8(&mut [0; 4]), x, y + 0.36 * size)
}

/// A generous guess, since the viewer chooses the font.
pub(super) fn text_width(content: &str, size: f64) -> f64 {
    content
        .chars()
        .map(|symbol| if symbol.is_ascii() { 0.64 } else { 1.0 })
        .sum::<f64>()
        * size
}

/// Two decimals are finer than a pixel, and keep the file small.
pub(super) fn round(length: f64) -> f64 {
    (length * 100.0).round() / 100.0
}
