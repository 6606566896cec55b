//! What lies under the layers: floor, walls, heat and symbols, in units of one cell.

use alloc::format;
use alloc::string::String;

use svg::node::element::{Group, Path, Rectangle};

use super::style;
use crate::geometry::Size;
use crate::grid::Grid;
use crate::render::Picture;

/// In smaller cells, grid lines would drown the picture.
const LINED_CELL_PIXELS: f64 = 12.0;
const SYMBOL_SIZE: f64 = 0.7;

pub(super) fn draw(picture: &Picture, cell_pixels: f64) -> Group {
    let Size { rows, cols } = picture.symbols.size();
    let floor = Rectangle::new()
        .set("width", cols)
        .set("height", rows)
        .set("fill", style::FLOOR);
    let mut areas = Group::new()
        .set("shape-rendering", "crispEdges")
        .set("stroke-width", 1.0 / cell_pixels);
    areas = areas.add(floor.set("stroke", style::GRID_LINE));
    if cell_pixels >= LINED_CELL_PIXELS {
        let across = (1..rows).map(|row| format!("M0 {row}h{cols}"));
        let lines: String = across
            .chain((1..cols).map(|col| format!("M{col} 0v{rows}")))
            .collect();
        areas = areas.add(Path::new().set("d", lines).set("stroke", style::GRID_LINE));
    }
    areas = areas.add(area(&picture.symbols, '#', style::WALL));
    if let Some(heat) = &picture.heat {
        for (level, colour) in (0..).zip(style::HEAT) {
            areas = areas.add(area(&heat.levels, Some(level), colour));
        }
    }

    let cells = picture.symbols.cells().map(|(at, &symbol)| (at, symbol));
    let written = cells.filter(|(_, symbol)| !matches!(symbol, '#' | '.' | ' '));
    Group::new()
        .add(areas)
        .add(style::symbols(written, SYMBOL_SIZE))
}

/// The cells that hold `value`, as one path with a rectangle for each run in a row.
fn area<T: PartialEq>(grid: &Grid<T>, value: T, colour: &str) -> Path {
    let mut outline = String::new();
    for (row, cells) in grid.rows().enumerate().take(grid.size().area()) {
        let mut col = 0;
        for run in cells.chunk_by(T::eq) {
            if run[0] == value {
                outline += &format!("M{col} {row}h{0}v1h-{0}z", run.len());
            }
            col += run.len();
        }
    }
    Path::new().set("d", outline).set("fill", colour)
}
