//! Shadowcasting on a map, built from [beams](super::beam).
//!
//! A field of view starts with one beam for each quadrant, and follows every part that it splits
//! into. The algorithm is usually written recursively. Here the beams wait on an explicit stack, so
//! a large radius cannot overflow the call stack.
//!
//! A line of sight needs only the light that can fall on its target, so it follows one narrow beam.
//! Both use the same code to cross a row, which is why they always agree.

use alloc::vec;
use alloc::vec::Vec;

use super::beam::Beam;
use crate::fast::set_bits;
use crate::geometry::{Coordinates, Direction, Rect, Size};

/// The quadrant that a viewer at `from` sees when facing `way`. It converts between positions on
/// the map and depths and sides.
#[derive(Clone, Copy)]
pub(super) struct Quadrant {
    from: Coordinates,
    way: Direction,
}

impl Quadrant {
    /// The position on the map of the cell at `depth` and `side`.
    #[inline]
    fn cell(self, depth: i64, side: i64) -> Coordinates {
        let (ahead, right) = (self.way.offset(), self.way.turn_right().offset());
        let axis = |from: i32, ahead: i32, right: i32| {
            (i64::from(from) + depth * i64::from(ahead) + side * i64::from(right)) as i32
        };
        Coordinates::new(
            axis(self.from.row, ahead.rows, right.rows),
            axis(self.from.col, ahead.cols, right.cols),
        )
    }

    /// The depth and the side of `at`.
    #[inline]
    fn locate(self, at: Coordinates) -> (i64, i64) {
        let rows = i64::from(at.row) - i64::from(self.from.row);
        let cols = i64::from(at.col) - i64::from(self.from.col);
        let along = |way: Direction| {
            rows * i64::from(way.offset().rows) + cols * i64::from(way.offset().cols)
        };
        (along(self.way), along(self.way.turn_right()))
    }
}

/// Implements [`visible`](super::visible).
pub(super) fn field_of_view(
    size: Size,
    from: Coordinates,
    radius: u32,
    mut is_opaque: impl FnMut(Coordinates) -> bool,
) -> Vec<Coordinates> {
    let Some(corners) = Rect::from(size).corners().filter(|_| size.contains(from)) else {
        return Vec::new();
    };
    let mut seen = Vec::with_capacity((2 * radius.min(10) as usize + 1).pow(2));
    seen.push(from);
    let mut beams = Vec::new();
    for way in Direction::ALL {
        let quadrant = Quadrant { from, way };
        // The corners of the map are listed clockwise, so these are the far left and the far right
        // one for a viewer who faces `way`. They bound the depth and the sides.
        let [(deepest, leftmost), (_, rightmost)] =
            [0, 1].map(|turn| quadrant.locate(corners[(way as usize + turn) % 4]));
        beams.push(Beam::QUADRANT);
        while let Some(mut beam) = beams.pop() {
            let depth = beam.depth + 1;
            if depth > deepest.min(radius.into()) {
                continue;
            }
            // This is how far the circle of the radius extends to each side at this depth.
            let reach = (u64::from(radius).pow(2) - depth.unsigned_abs().pow(2)).isqrt() as i64;
            beam.advance(leftmost.max(-reach)..=rightmost.min(reach));
            let visit = |side, is_centre_lit: bool| {
                let at = quadrant.cell(depth, side);
                let is_opaque = is_opaque(at);
                if is_opaque | is_centre_lit {
                    seen.push(at);
                }
                is_opaque
            };
            beam.scan_row(visit, |beam| beams.push(beam));
        }
    }
    sort_and_dedup(&mut seen);
    seen
}

/// Sorts `cells` into reading order and removes the repeats, which arise where quadrants or beams
/// touch the same cell.
///
/// If a bitmap of their bounding box has no more words than there are cells, they are marked in the
/// bitmap and read back in linear time. Otherwise they get an ordinary sort.
#[inline]
fn sort_and_dedup(cells: &mut Vec<Coordinates>) {
    let bounds = Rect::bounding(cells.iter().copied()).unwrap_or_default();
    let corner = bounds.top_left();
    let (rows, stride) = (bounds.size().rows, bounds.size().cols.div_ceil(64));
    if rows.saturating_mul(stride) > cells.len() {
        cells.sort_unstable();
        return cells.dedup();
    }
    let mut words = vec![0_u64; rows * stride];
    for at in cells.drain(..) {
        let row = (at.row - corner.row) as usize;
        let col = (at.col - corner.col) as usize;
        words[row * stride + col / 64] |= 1 << (col % 64);
    }
    for (row, words) in words.chunks(stride).enumerate() {
        for (word, &bits) in words.iter().enumerate() {
            let first = Coordinates::new(corner.row + row as i32, corner.col + 64 * word as i32);
            cells.extend(
                set_bits(bits).map(|bit| Coordinates::new(first.row, first.col + bit as i32)),
            );
        }
    }
}

/// Follows the beam from `from` that is aimed at `to`, which must be a different cell. Returns the
/// quadrant in which `to` is visible, or `None` if it is hidden. A cell on a diagonal belongs to
/// two quadrants, and both are tried.
///
/// `pass` is called with the light that gets through each row before the target's, starting at
/// depth 0. If a second quadrant is tried, the calls start again from depth 0.
pub(super) fn trace_beam(
    from: Coordinates,
    to: Coordinates,
    mut is_opaque: impl FnMut(Coordinates) -> bool,
    mut pass: impl FnMut(Beam),
) -> Option<Quadrant> {
    Direction::ALL
        .map(|way| Quadrant { from, way })
        .into_iter()
        .find(|quadrant| {
            let (depth, side) = quadrant.locate(to);
            // Before it reaches the target, this beam is less than a cell wide. It touches at most
            // two cells in a row, so a wall can narrow it but never split it.
            let mut light = (side.abs() <= depth).then(|| Beam::towards(side, depth));
            let mut is_seen = false;
            while let Some(mut beam) = light.take().filter(|beam| beam.depth < depth) {
                pass(beam);
                beam.advance(side.min(0)..=side.max(0));
                let visit = |side, is_centre_lit: bool| {
                    let is_opaque = is_opaque(quadrant.cell(beam.depth, side));
                    is_seen = beam.depth == depth && (is_opaque || is_centre_lit);
                    is_opaque
                };
                beam.scan_row(visit, |beam| light = Some(beam));
            }
            is_seen
        })
}

/// Implements [`line_of_fire`](super::line_of_fire).
pub(super) fn line_of_fire(
    from: Coordinates,
    to: Coordinates,
    is_opaque: impl FnMut(Coordinates) -> bool,
) -> Option<Vec<Coordinates>> {
    let (mut cells, mut clear_sides) = (vec![to], Vec::new());
    if from == to {
        return Some(cells);
    }
    // For each depth, record the first and the last transparent cell that the light passes through.
    let quadrant = trace_beam(from, to, is_opaque, |beam| {
        clear_sides.truncate(beam.depth as usize);
        clear_sides.push((beam.first, beam.last));
    })?;
    // Work back from the target. In each row, take a transparent cell that the beam touches and
    // that is adjacent to the cell chosen before, as near to the exact line as possible. There
    // always is one, because the light that reached that cell crossed this row.
    let (full_depth, full_side) = quadrant.locate(to);
    let mut side = full_side;
    for (depth, (first, last)) in clear_sides.into_iter().enumerate().rev() {
        // This is `full_side * depth / full_depth`, rounded to the nearest integer.
        let nearest = (2 * i128::from(full_side) * depth as i128 + i128::from(full_depth))
            .div_euclid(2 * i128::from(full_depth));
        side = (nearest as i64)
            .clamp(first, last)
            .clamp(side - 1, side + 1);
        cells.push(quadrant.cell(depth as i64, side));
    }
    cells.reverse();
    Some(cells)
}
