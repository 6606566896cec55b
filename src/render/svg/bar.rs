//! Draws the colour bar of a heat map. Lengths are in pixels.

use alloc::format;
use alloc::string::String;

use svg::node::element::{Group, Path};

use super::cells;
use super::style::{self, TEXT_SIZE};
use super::ticks::ticks;
use crate::geometry::Size;
use crate::render::colour::RAMP_COLOURS;
use crate::render::{Colour, Picture};

const WIDTH: f64 = 20.0;
/// The height of the band of one colour.
const BAND: f64 = 2.0;
const HEIGHT: f64 = BAND * RAMP_COLOURS as f64;
/// The room above and below the bar, which holds a pointed end if there is one.
const GAP: f64 = 20.0;
const POINT_HEIGHT: f64 = 14.0;
const TOP: f64 = TEXT_SIZE + GAP + 4.0;
const TICK_LENGTH: f64 = 5.0;
const TEXT_LEFT: f64 = WIDTH + TICK_LENGTH + 4.0;

/// Draws the label, and under it an upright bar with ticks on its right. An end of the bar is
/// pointed if some value lies beyond it. It returns the drawing, its width and its height, or `None`
/// if there is no heat map, or nothing gives it a range.
pub(super) fn draw(picture: &Picture) -> Option<(Group, f64, f64)> {
    let heat = picture.heat.as_ref()?;
    let scale = &picture.scale.or(heat.extent)?;
    let fraction_at = |row: i32| 1.0 - (f64::from(row) + 0.5) / RAMP_COLOURS as f64;
    let bands = cells::fill(Size::new(RAMP_COLOURS, 1), &|at| {
        Some(Colour::ramp(fraction_at(at.row)))
    });
    let transform = format!("translate(0 {TOP}) scale({WIDTH} {BAND})");
    let mut group = Group::new()
        .add(style::text(&heat.label, 0.0, TEXT_SIZE))
        .add(bands.set("transform", transform));

    let [least, greatest] = heat.extent.unwrap_or(*scale).ends;
    for (is_exceeded, fraction, rise) in [
        (least < scale.ends[0], 0.0, POINT_HEIGHT),
        (greatest > scale.ends[1], 1.0, -POINT_HEIGHT),
    ] {
        if is_exceeded {
            let triangle = format!("M0 {}h{WIDTH}l-{} {rise}z", y(fraction), WIDTH / 2.0);
            let colour = Colour::ramp(fraction).to_string();
            group = group.add(Path::new().set("d", triangle).set("fill", colour));
        }
    }

    let (mut lines, mut width) = (String::new(), style::text_width(&heat.label, TEXT_SIZE));
    for (value, label) in ticks(scale) {
        let y = y(scale.fraction(value).unwrap_or(0.0));
        lines += &format!("M{WIDTH} {y}h{TICK_LENGTH}");
        let baseline = y + style::BASELINE_DROP * TEXT_SIZE;
        group = group.add(style::text(&label, TEXT_LEFT, baseline));
        width = width.max(TEXT_LEFT + style::text_width(&label, TEXT_SIZE));
    }
    group = group.add(Path::new().set("d", lines).set("stroke", style::INK));
    Some((group, width, TOP + HEIGHT + GAP))
}

/// The distance from the top of the legend to the point at `fraction` of the way up the bar.
fn y(fraction: f64) -> f64 {
    style::round(TOP + (1.0 - fraction) * HEIGHT)
}
