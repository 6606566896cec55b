//! Renders a picture as text.

use alloc::format;
use alloc::string::{String, ToString};
use core::{fmt, iter};

use super::heat::{Heat, format_ends};
use super::{Figure, Picture, Scale, Segment};
use crate::geometry::{Coordinates, Direction, Direction8};
use crate::grid::Grid;

/// Writes the title, then the grid with one character for each cell, and then the legend. There is
/// no final newline.
impl fmt::Display for Picture {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scale = self.heat_scale();
        let mut canvas = self.symbols.map_with_position(|at, &symbol| {
            let fraction = self
                .heat
                .as_ref()
                .and_then(|heat| scale.fraction(heat.value(at)?));
            fraction.map_or(symbol, |fraction| {
                char::from(b'0' + ((fraction * 10.0) as u8).min(9))
            })
        });
        self.layers
            .iter()
            .for_each(|layer| draw(&mut canvas, &layer.figure));
        if !self.title.is_empty() {
            writeln!(f, "{}", self.title)?;
        }
        write!(f, "{canvas}")?;

        let heat = self
            .heat
            .iter()
            .map(|heat| ("0-9".into(), heat_label(heat, &scale)));
        let layers = self
            .layers
            .iter()
            .map(|layer| (key(&layer.figure), layer.label.clone()));
        for (line, (key, label)) in heat.chain(layers).enumerate() {
            write!(
                f,
                "{}\n{key:<4}  {label}",
                if line == 0 { "\n" } else { "" }
            )?;
        }
        Ok(())
    }
}

/// The caller's label for a heat map, followed by the range of its scale.
#[inline]
fn heat_label(heat: &Heat, scale: &Scale) -> String {
    let (label, [least, greatest]) = (&heat.label, format_ends(scale.ends));
    match (heat.extent, scale.logarithms) {
        (None, _) => format!("{label} (all missing)"),
        (_, None) => format!("{label} ({least} to {greatest})"),
        (_, Some(_)) => format!("{label} ({least} to {greatest}, logarithmic)"),
    }
}

/// The symbols that identify a figure in the legend.
fn key(figure: &Figure) -> String {
    match figure {
        Figure::Route { .. } => "^>v<".into(),
        Figure::Marks { symbol, .. } => symbol.to_string(),
        Figure::Arrows(_) => "↑→↓←".into(),
    }
}

#[inline]
fn draw(canvas: &mut Grid<char>, figure: &Figure) {
    match figure {
        Figure::Route { segments, last } => {
            // Each cell shows the direction in which the route leaves it. The route never leaves
            // its final cell, so that one shows the direction in which the route arrives.
            let cells = |&(from, to): &Segment| line(from, to);
            let departures = segments
                .iter()
                .flat_map(|segment| cells(segment).filter(|&(at, _)| at != segment.1));
            for (at, direction) in departures.chain(last.iter().flat_map(cells).last()) {
                canvas[at] = direction
                    .to_direction()
                    .map_or(direction.to_char(), Direction::to_char);
            }
        }
        Figure::Marks { symbol, cells } => cells.iter().for_each(|&at| canvas[at] = *symbol),
        Figure::Arrows(arrows) => {
            for (at, direction) in arrows.iter().flat_map(|&(from, to)| line(from, to)) {
                canvas[at] = direction.to_char();
            }
        }
    }
}

/// The cells along a straight line, each with the direction of the step to the next cell.
fn line(from: Coordinates, to: Coordinates) -> impl Iterator<Item = (Coordinates, Direction8)> {
    let mut cells = from.line_to(to).peekable();
    let mut onwards = None;
    iter::from_fn(move || {
        let at = cells.next()?;
        // The last cell keeps the direction of the step to it.
        onwards = cells
            .peek()
            .map_or(onwards, |&next| Direction8::from_offset(next - at));
        Some((at, onwards?))
    })
}
