//! Draws routes, marks and arrows.
//!
//! Lengths are in cells unless their names say otherwise. Line widths and mark sizes also have a
//! minimum in pixels, so that they stay visible on a large map with tiny cells.

use alloc::format;
use alloc::string::String;

use svg::node::Blob;
use svg::node::element::Group;

use super::style::{self, round};
use crate::geometry::Coordinates;
use crate::render::{Figure, Segment};

/// A position as `(x, y)`, measured in cells from the top left corner of the map.
type Point = (f64, f64);

/// A layer with at most this many marks is taken to show landmarks, such as a start and a goal.
/// They are drawn at least [`LANDMARK_PIXELS`] wide, so that they can be read on any map.
const MAX_LANDMARKS: usize = 4;
const LANDMARK_PIXELS: f64 = 18.0;
/// Arrowheads are repeated along a route at about this spacing, because a mark may cover the one at
/// its end.
const HEAD_SPACING_PIXELS: f64 = 130.0;
/// An arrow shorter than this is hard to find on a large map, so a ring of this radius is drawn
/// around its tip.
const RING_PIXELS: f64 = 20.0;
/// The usual diameter of a mark. Arrows stop short of their last cell's centre to leave room for
/// one.
const MARK_DIAMETER: f64 = 0.72;
/// A route starts a new subpath after this many lines, so that its data can be split.
const MAX_SUBPATH_LINES: usize = 4096;

/// The settings for drawing one layer.
pub(super) struct Pen {
    pub(super) colour: String,
    /// The width of a cell in pixels.
    pub(super) cell_pixels: f64,
    /// Each route is shifted diagonally by a different amount, so that routes through the same
    /// cells run side by side. This route is number `lane` of the picture's `lanes` routes.
    pub(super) lane: usize,
    pub(super) lanes: usize,
    /// Whether routes and marks get a white outline, which sets them off from coloured cells.
    pub(super) is_outlined: bool,
}

impl Pen {
    pub(super) fn draw(&self, figure: &Figure) -> Group {
        let group = Group::new()
            .set("fill", &*self.colour)
            .set("stroke-linecap", "round")
            .set("stroke-linejoin", "round");
        match figure {
            Figure::Route { segments, last } => self.route(group, segments, *last),
            Figure::Marks { symbol, cells } => self.marks(group, *symbol, cells),
            Figure::Arrows(arrows) => self.arrows(group, arrows),
        }
    }

    /// A length in cells: `cells`, or the equivalent of `pixels` if that is longer.
    fn length(&self, cells: f64, pixels: f64) -> f64 {
        round(cells.max(pixels / self.cell_pixels))
    }

    /// Adds a white outline, if this pen has one, for each piece of path data that will be drawn with
    /// the given width.
    fn outline(&self, group: Group, parts: &[(&str, f64)]) -> Group {
        let parts = parts.iter().filter(|_| self.is_outlined);
        parts.fold(group, |group, &(data, width)| {
            group.add(stroke(data, "white", round(width + self.length(0.07, 1.2))))
        })
    }

    fn route(&self, group: Group, segments: &[Segment], last: Option<Segment>) -> Group {
        let spacing = 0.56 / self.lanes as f64;
        let width = self.length((0.8 * spacing).min(0.12), 1.2);
        let mut line = String::new();
        // Merge consecutive equal steps into one straight line. Start a subpath after a gap,
        // which is when a line does not begin at the cell that the previous one `reached`.
        let mut reached = None;
        let straights = segments.chunk_by(|a, b| a.1 == b.0 && a.1 - a.0 == b.1 - b.0);
        for (number, straight) in straights.enumerate() {
            let (from, to) = (straight[0].0, straight[straight.len() - 1].1);
            if reached.replace(to) != Some(from) || number % MAX_SUBPATH_LINES == 0 {
                line += &format!("M{}", xy(centre(from)));
            }
            line += &format!("l{} {}", to.col - from.col, to.row - from.row);
        }
        let head_length = self.length(3.5 * width, 5.0);
        let end_head = last.map(|(from, to)| arrowhead(centre(from), centre(to), head_length));

        // Each arrowhead sits in the middle of a step, where it is clear of the marks on both
        // cells. For every step, list its segment's ends and the distance from its middle to the
        // segment's end.
        let steps = segments.iter().flat_map(|&(from, to)| {
            let (count, from, to) = (from.chebyshev_distance(to), centre(from), centre(to));
            let step_length = distance(from, to) / count as f64;
            (0..count)
                .rev()
                .map(move |steps_left| (from, to, (steps_left as f64 + 0.5) * step_length))
        });
        let steps_per_head = (HEAD_SPACING_PIXELS / self.cell_pixels).ceil() as usize;
        let first_head = steps.clone().skip(1).take(steps_per_head).count() / 2;
        let chosen = steps.skip(first_head).step_by(steps_per_head);
        let heads = chosen.map(|(tail, end, back)| {
            let tip = back_from(end, tail, back - (0.2 * head_length).min(0.4));
            arrowhead(tail, tip, head_length)
        });
        let heads: String = heads.chain(end_head).collect();
        let shift = round((self.lane as f64 - (self.lanes - 1) as f64 / 2.0) * spacing);
        self.outline(group, &[(&line, width), (&heads, 0.0)])
            .set("transform", format!("translate({shift} {shift})"))
            .add(stroke(&line, &self.colour, width))
            .add(solid(&heads))
    }

    fn marks(&self, group: Group, symbol: char, cells: &[Coordinates]) -> Group {
        let is_landmark = cells.len() <= MAX_LANDMARKS;
        let pixels = if is_landmark { LANDMARK_PIXELS } else { 4.0 };
        let diameter = self.length(MARK_DIAMETER, pixels);
        // A line of zero length with round caps is the shortest way to write a dot in SVG.
        let dots = String::from_iter(cells.iter().map(|&at| format!("M{}h0", xy(centre(at)))));
        // On a large map a symbol is tiny, but it is there for a reader who zooms in.
        let symbols = style::symbols(cells.iter().map(|&at| (at, symbol)), round(0.68 * diameter));
        self.outline(group, &[(&dots, diameter)])
            .add(stroke(&dots, &self.colour, diameter))
            .add(symbols.set("fill", "white").set("font-weight", "bold"))
    }

    fn arrows(&self, group: Group, arrows: &[Segment]) -> Group {
        let width = self.length(0.11, 3.0);
        let radius = self.length(0.0, RING_PIXELS);
        let (mut shafts, mut heads) = (String::new(), String::new());
        for (from, to) in arrows.iter().map(|&(from, to)| (centre(from), centre(to))) {
            if distance(from, to) < radius {
                shafts += &ring(to, radius);
            }
            let to = back_from(to, from, MARK_DIAMETER / 2.0 + 0.1);
            shafts += &format!("M{}L{}", xy(from), xy(back_from(to, from, 2.0 * width)));
            heads += &arrowhead(from, to, 3.2 * width);
        }
        // A white outline makes the arrows stand out against the walls that they cross.
        let outline = self.length(0.1, 4.0);
        group
            .add(stroke(&shafts, "white", round(width + outline)))
            .add(stroke(&heads, "white", outline))
            .add(stroke(&shafts, &self.colour, width))
            .add(solid(&heads))
    }
}

fn centre(at: Coordinates) -> Point {
    (f64::from(at.col) + 0.5, f64::from(at.row) + 0.5)
}

/// A point as it is written in SVG path data.
fn xy((x, y): Point) -> String {
    format!("{} {}", round(x), round(y))
}

/// An unfilled path from SVG path data.
fn stroke(data: &str, colour: &str, width: f64) -> Blob {
    let attributes = format!(r#"fill="none" stroke="{colour}" stroke-width="{width}""#);
    Blob::new(style::paths(data, &attributes))
}

/// A path from SVG path data, filled with the colour of its group.
fn solid(data: &str) -> Blob {
    Blob::new(style::paths(data, r#"stroke="none""#))
}

fn distance(a: Point, b: Point) -> f64 {
    // Unlike `hypot`, a square root is the same on every target.
    let (x, y) = (a.0 - b.0, a.1 - b.1);
    (x * x + y * y).sqrt()
}

/// A circle, as path data.
fn ring((x, y): Point, radius: f64) -> String {
    let half = |across: f64| format!("a{radius} {radius} 0 0 0 {across} 0");
    let (there, back) = (half(2.0 * radius), half(-2.0 * radius));
    format!("M{}{there}{back}", xy((x - radius, y)))
}

/// The point at a distance of `length` from `tip` towards `tail`. A negative length goes past
/// `tip`.
fn back_from(tip: Point, tail: Point, length: f64) -> Point {
    let fraction = length / distance(tip, tail);
    (
        tip.0 + fraction * (tail.0 - tip.0),
        tip.1 + fraction * (tail.1 - tip.1),
    )
}

/// A triangular arrowhead for the line from `tail` to `tip`, as path data. It reaches a quarter of
/// its `length` past `tip`.
fn arrowhead(tail: Point, tip: Point, length: f64) -> String {
    let tip = back_from(tip, tail, -0.25 * length);
    let base = back_from(tip, tail, length);
    let across = (0.5 * (tip.1 - base.1), 0.5 * (base.0 - tip.0));
    let one = (base.0 + across.0, base.1 + across.1);
    let other = (base.0 - across.0, base.1 - across.1);
    format!("M{}L{}L{}z", xy(tip), xy(one), xy(other))
}
