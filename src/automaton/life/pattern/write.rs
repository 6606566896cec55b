//! Writes a pattern in the RLE format.

use alloc::format;
use alloc::string::String;

use super::header::{EDGES, EMPTY_BOARD};
use super::memory::{MOST_TILES, SHORT_RUN};
use crate::automaton::life::board::Board;
use crate::automaton::life::cells::Cells;
use crate::automaton::{Edges, Rule};
use crate::geometry::Rect;

/// The format asks for lines of at most this many characters.
const LINE_LENGTH: usize = 70;

#[inline]
pub(in crate::automaton::life) fn write_rle(rule: Rule, cells: &Cells) -> String {
    let is_huge = matches!(cells, Cells::Plane(world) if world.tiles().count() > MOST_TILES);
    let longest = if is_huge { SHORT_RUN as i64 } else { i64::MAX };
    write_in_runs(rule, cells, longest)
}

/// Writes the pattern with at most `longest` live cells in each run.
#[inline]
fn write_in_runs(rule: Rule, cells: &Cells, longest: i64) -> String {
    let bounds = cells.bounds().unwrap_or_default();
    let corner = bounds.top_left();
    let (mut position, mut comment, mut board) = (corner, String::new(), String::new());
    if let Cells::Board(Board { size, edges, .. }) = *cells {
        // In the file, positions on a board count from its middle.
        position.row -= size.rows as i32 / 2;
        position.col -= size.cols as i32 / 2;
        let topology = if edges == Edges::Wrap { 'T' } else { 'P' };
        board = format!(":{topology}{},{}", size.cols, size.rows);
        if size.is_empty() {
            comment = format!("{EMPTY_BOARD}\n");
        }
        if !matches!(edges, Edges::Wrap | Edges::Fill(false)) {
            comment += &format!("{EDGES}{edges:?}.\n");
        }
    }
    // A side may be 2^32 cells long, which a `Size` cannot hold on a 32-bit target.
    let side = |first: i32, last: i32| u64::from(first.abs_diff(last)) + 1;
    let (width, height) = bounds.corners().map_or((0, 0), |[_, _, last, _]| {
        (side(corner.col, last.col), side(corner.row, last.row))
    });
    let mut text = format!(
        "#CXRLE Pos={},{}\n{comment}x = {width}, y = {height}, rule = {rule}{board}\n",
        position.col, position.row
    );

    let mut line_start = text.len();
    let mut write = |count: i64, symbol: char| {
        let run = match count {
            0 => return,
            1 => symbol.into(),
            _ => format!("{count}{symbol}"),
        };
        if text.len() + run.len() > line_start + LINE_LENGTH {
            text.push('\n');
            line_start = text.len();
        }
        text += &run;
    };
    // The run that has not been written yet has `length` cells, and ends before `col` in `row`.
    let (mut row, mut col, mut length) = (i64::from(corner.row), i64::from(corner.col), 0);
    for at in cells.alive_in(Rect::PLANE) {
        let (at_row, at_col) = (i64::from(at.row), i64::from(at.col));
        if (at_row, at_col) != (row, col) || length == longest {
            write(length, 'o');
            write(at_row - row, '$');
            if at_row != row {
                col = corner.col.into();
            }
            write(at_col - col, 'b');
            length = 0;
        }
        (row, col, length) = (at_row, at_col + 1, length + 1);
    }
    write(length, 'o');
    write(1, '!');
    text + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::automaton::Life;

    #[test]
    fn runs_that_are_split_read_back() {
        let life: Life = "300o$b128o!".parse().unwrap();
        let text = write_in_runs(life.rule, &life.cells, SHORT_RUN as i64);
        assert!(text.ends_with("\n128o128o44o$b128o!\n"), "{text}");
        assert_eq!(text.parse(), Ok(life));
    }
}
