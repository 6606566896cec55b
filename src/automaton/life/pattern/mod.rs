//! Reading and writing pattern files.
//!
//! The [header] says which format a file has, and where its cells go. The [body] is then read
//! twice: first to check it, so that a bad or huge pattern takes no memory, and then to set the
//! cells.

mod body;
mod error;
mod header;
mod memory;
mod notation;
mod write;

pub use error::ParseLifeError;
pub(super) use write::write_rle;

use super::board::Board;
use super::cells::Cells;
use super::world::World;
use crate::automaton::Rule;
use crate::geometry::{Coordinates, Rect, Size};
use crate::text::Section;
use header::Header;
use memory::Claim;

/// Reads a pattern, to be run under the `chosen` rule or else its own.
#[inline]
pub(super) fn read(text: &str, chosen: Option<Rule>) -> Result<(Rule, Cells), ParseLifeError> {
    let text = Section::new(text);
    let header = Header::read(text)?;
    let too_large = |place: &str, limit| ParseLifeError::TooLarge {
        at: text.locate(place),
        limit,
    };
    let rule = match (chosen, header.rule) {
        (None, Some(name)) => notation::read_rule(text, name)?,
        _ => chosen.unwrap_or(Rule::CONWAY),
    };
    let board = header.board(text)?;
    let rule_place = header.rule.unwrap_or(&text.as_str()[..0]);
    if board.is_none() && rule.lives(false, 0) {
        let feature = "a B0 rule, which would fill the whole plane,";
        return Err(ParseLifeError::unsupported(text, rule_place, feature));
    }
    if board.is_some_and(|(size, _)| size.checked_area().is_none()) {
        return Err(too_large(rule_place, "2^31 - 1 cells on a board"));
    }

    let size = board.map(|(size, _)| size);
    let ([left, top], extent) = (origin(&header, size), size.map_or(Rect::PLANE, Rect::from));
    let cell = |col: i64, row: i64| {
        let row = top.checked_add(row)?.try_into().ok()?;
        let at = Coordinates::new(row, left.checked_add(col)?.try_into().ok()?);
        extent.contains(at).then_some(at)
    };
    // The position of a run's first cell, or an error if either end is off the board or the plane.
    let first_cell = |[col, row]: [i64; 2], length: i64, place: &str| {
        let first = cell(col.saturating_add(length - 1), row).and(cell(col, row));
        let expected = match size {
            Some(_) => "a cell on the board",
            None => "a cell whose row and column fit in i32",
        };
        first.ok_or_else(|| ParseLifeError::malformed(text, place, expected))
    };
    let mut claim = Claim::of(text.as_str());
    body::for_each_run(text, &header, &mut |start, length, place| {
        let first = first_cell(start, length, place)?;
        if size.is_none() && !claim.add(first, length as u64) {
            return Err(too_large(place, memory::LIMIT));
        }
        Ok(())
    })?;
    drop(claim);

    let mut cells = match board.map(|(size, edges)| Board::dead(size, edges)) {
        Some(Some(board)) => Cells::Board(board),
        Some(None) => return Err(too_large(rule_place, "the memory at hand")),
        None => Cells::Plane(World::new()),
    };
    body::for_each_run(text, &header, &mut |start, length, place| {
        first_cell(start, length, place).map(|first| cells.set_run(first, length as u64, true))
    })?;
    Ok((rule, cells))
}

/// The column and row at which the pattern's own origin lies. In a file, positions on a board count
/// from its middle, whereas ours count from its top left cell.
fn origin(header: &Header<'_>, board: Option<Size>) -> [i64; 2] {
    let Some(Size { rows, cols }) = board else {
        return header.position.unwrap_or_default();
    };
    let [width, height] = [cols as i64, rows as i64];
    // Without a position, a pattern whose stated size fits is centred. Any other stated size puts
    // it at the top left cell, and a pattern with no stated size starts at the middle.
    let [col, row] = match (header.position, header.extent) {
        (None, Some([x, y])) if (1..=width).contains(&x) && (1..=height).contains(&y) => {
            [-(x / 2), -(y / 2)]
        }
        (None, Some(_)) => return [0, 0],
        (position, _) => position.unwrap_or_default(),
    };
    [col + width / 2, row + height / 2]
}
