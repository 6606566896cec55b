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
        let digit = |fraction: f64| char::from(b'0' + ((fraction * 10.0) as u8).min(9));
        let mut canvas = self.symbols.map_with_position(|at, &symbol| {
            let fraction = self.heat_at(at).and_then(|value| scale.fraction(value));
            fraction.map_or(symbol, digit)
        });
        for layer in &self.layers {
            draw(&mut canvas, &layer.figure);
        }
        if !self.title.is_empty() {
            writeln!(f, "{}", self.title)?;
        }
        write!(f, "{canvas}")?;

        if self.heat.is_some() || !self.layers.is_empty() {
            writeln!(f)?;
        }
        if let Some(heat) = &self.heat {
            write!(f, "\n0-9   {} ({})", heat.label, range(heat, &scale))?;
        }
        for layer in &self.layers {
            write!(f, "\n{:<4}  {}", key(&layer.figure), layer.label)?;
        }
        Ok(())
    }
}

/// Describes the range of a heat map's scale.
#[inline]
fn range(heat: &Heat, scale: &Scale) -> String {
    let [least, greatest] = format_ends(scale.ends);
    match (heat.extent, scale.logarithms) {
        (None, _) => "all missing".into(),
        (_, None) => format!("{least} to {greatest}"),
        (_, Some(_)) => format!("{least} to {greatest}, logarithmic"),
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
            let departures =
                |&(from, to): &Segment| line(from, to).filter(move |&(at, _)| at != to);
            let arrival = last.and_then(|(from, to)| line(from, to).last());
            for (at, way) in segments.iter().flat_map(departures).chain(arrival) {
                canvas[at] = way.to_direction().map_or(way.to_char(), Direction::to_char);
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
