//! Draws the legend, which starts with the heat map's colour bar. Each entry below that is a small
//! sample of a layer, drawn by the same code as the layer itself, with its label beside it.

use alloc::{format, vec};

use svg::node::element::{Group, Path};

use super::figures::Pen;
use super::style::{self, TEXT_SIZE};
use super::{bar, cells};
use crate::geometry::{Coordinates, Direction8};
use crate::render::{Colour, Figure, Picture};

/// The width of a cell in a sample, in pixels. A sample is two cells wide and one high.
const CELL: f64 = 26.0;
/// The distance from the left of the legend to its labels, in pixels.
const TEXT_LEFT: f64 = 2.0 * CELL + 8.0;

/// A drawn legend, and its size in pixels.
pub(super) struct Legend {
    pub(super) group: Group,
    pub(super) width: f64,
    pub(super) height: f64,
}

pub(super) fn draw(picture: &Picture) -> Legend {
    let (group, mut width, mut height) = bar::draw(picture).unwrap_or((Group::new(), 0.0, 0.0));
    let missing =
        cells::shows_missing(picture).then(|| (swatch(picture.heat_scale().missing), "missing"));
    let layers = picture.layers.iter().enumerate();
    let layers = layers.map(|(number, layer)| (sample(number, &layer.figure), &*layer.label));

    let mut group = group.set("font-size", TEXT_SIZE);
    for (sample, label) in missing.into_iter().chain(layers) {
        let transform = format!("translate(0 {height}) scale({CELL})");
        let baseline = height + CELL / 2.0 + style::BASELINE_DROP * TEXT_SIZE;
        group = group
            .add(Group::new().set("transform", transform).add(sample))
            .add(style::text(label, TEXT_LEFT, baseline));
        width = width.max(TEXT_LEFT + style::text_width(label, TEXT_SIZE));
        height += CELL;
    }
    Legend {
        group,
        width,
        height,
    }
}

/// A small figure of the same kind as `figure`, in the colour of the layer with this `number`.
fn sample(number: usize, figure: &Figure) -> Group {
    let (left, right) = (Coordinates::ORIGIN, Coordinates::new(0, 1));
    let pen = Pen {
        colour: style::colour(number),
        cell_pixels: CELL,
        lane: 0,
        lanes: 1,
        is_outlined: false,
    };
    match *figure {
        Figure::Route { .. } => pen.draw(&Figure::Route {
            segments: vec![(left, right)],
            last: None,
        }),
        Figure::Marks { symbol, .. } => pen
            .draw(&Figure::Marks {
                symbol,
                cells: vec![left],
            })
            .set("transform", "translate(0.5 0)"),
        Figure::Arrows(_) => pen
            .draw(&Figure::Arrows(vec![(left, right + Direction8::Right)]))
            .set("transform", "translate(-0.25 0)"),
    }
}

/// A sample of one colour. It has a border, so that white shows too.
fn swatch(colour: Colour) -> Group {
    let rectangle = Path::new()
        .set("d", "M0 0.2h2v0.6h-2z")
        .set("fill", colour.to_string())
        .set("stroke", style::INK)
        .set("stroke-width", 0.02);
    Group::new().add(rectangle)
}
