//! Finds the live cells of a pattern file, as runs along its rows.

use super::ParseLifeError;
use super::header::{Format, Header, after, two_numbers};
use crate::text::{Section, characters};

const NOT_HASHES: &str = "`O` or `*` for a live cell (`#` starts a comment)";

type Outcome = Result<(), ParseLifeError>;

/// Takes a horizontal run of live cells: the column and row of its first cell, counted from the
/// pattern's own origin, its length, and its place in the text.
type Visit<'a> = &'a mut dyn FnMut([i64; 2], i64, &str) -> Outcome;

/// Calls `visit` with each run in the body of `text`, until it returns an error.
#[inline]
pub(super) fn for_each_run(text: Section<'_>, header: &Header<'_>, visit: Visit<'_>) -> Outcome {
    let body = text.part(header.body);
    match header.format {
        Format::RunLengths => run_lengths(body, header.extent.map(|[_, height]| height), visit),
        Format::Plaintext | Format::Blocks => rows(body, header.format, visit),
        Format::Coordinates => {
            content_lines(body).try_for_each(|line| visit(two_numbers(body, line)?, 1, line))
        }
    }
}

/// The lines that are neither blank nor comments, without the blanks around them.
fn content_lines(body: Section<'_>) -> impl Iterator<Item = &str> {
    let lines = body.as_str().lines().map(str::trim);
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Reads RLE, in which `3o2b$` is three live cells, two dead ones and the end of a row. `height` is
/// the number of rows that the header states.
#[inline]
fn run_lengths(body: Section<'_>, height: Option<i64>, visit: Visit<'_>) -> Outcome {
    let malformed = |place, expected| Err(ParseLifeError::malformed(body, place, expected));
    let (mut col, mut row, mut count) = (0_i64, 0_i64, None);
    for (symbol, rest) in content_lines(body).flat_map(characters) {
        let place = &rest[..symbol.len_utf8()];
        let length = count.unwrap_or(1);
        match symbol {
            '0'..='9' => {
                count = Some(10 * count.unwrap_or(0) + symbol as i64 - '0' as i64);
                if count > Some(1 << 32) {
                    return malformed(place, "a run no longer than the plane is wide");
                }
                continue;
            }
            ' ' | '\t' => continue,
            '!' => return Ok(()),
            // This would go back to the start of the same row, and draw over it.
            '$' if length == 0 => return malformed(place, "a count of at least 1 before `$`"),
            '$' => (col, row) = (0, row.saturating_add(length)),
            'b' | '.' => col = col.saturating_add(length),
            'B'..='X' | 'p'..='y' if starts_with_state(rest) => {
                let feature = "a pattern with more than two states";
                return Err(ParseLifeError::unsupported(body, place, feature));
            }
            'A' | 'o'..='z' if length == 0 => {}
            'A' | 'o'..='z' => {
                visit([col, row], length, place)?;
                col = col.saturating_add(length);
            }
            _ => return malformed(place, "a count, `b`, `o`, `$` or `!`"),
        }
        count = None;
    }
    // The `!` is optional, but without it the text must show that it is whole. If there is no
    // height to check, it must end in a run, and have a count that sets it apart from a drawing.
    let is_whole = match height {
        Some(height) => row.saturating_add(i64::from(col > 0)) >= height,
        None => col > 0 && content_lines(body).any(|line| line.contains(char::is_numeric)),
    };
    if is_whole && count.is_none() {
        return Ok(());
    }
    let text = body.as_str().trim_end();
    let end = &text[text.len()..];
    malformed(end, "a final `!` (the file may be cut short)")
}

/// Whether `runs` starts with a cell of a pattern that has more than two states. Such a cell is a
/// capital letter, which may have a prefix from `p` to `y`.
fn starts_with_state(runs: &str) -> bool {
    runs.bytes().take(2).any(|byte| byte.is_ascii_uppercase())
}

/// Reads rows of `.` and `O` or `*`. A line `#P x y` starts a new block of them at that place.
#[inline]
fn rows(body: Section<'_>, mut format: Format, visit: Visit<'_>) -> Outcome {
    let malformed = |place, expected| Err(ParseLifeError::malformed(body, place, expected));
    let [mut left, mut row] = [0, 0];
    let mut indent = None;
    // Whether any cell is alive, and the first comment that could be a row of live cells instead.
    let (mut has_life, mut hashes) = (false, None);
    let lines = body.as_str().lines();
    for line in lines.skip_while(|line| line.trim().is_empty()) {
        let cells = line.trim();
        // A letter after the `#P` makes it a word in a comment.
        if let Some(position) =
            after(cells, "#P").filter(|rest| !rest.starts_with(char::is_alphabetic))
        {
            format = Format::Blocks;
            [left, row] = match position.trim_start() {
                "" => [0, 0],
                pair => two_numbers(body, pair)?,
            };
        }
        if cells.starts_with('#') && cells.trim_start_matches(['#', '.']).is_empty() {
            let is_among_rows = format == Format::Plaintext && indent.is_some();
            if is_among_rows || cells.contains('.') {
                return malformed(cells, NOT_HASHES);
            }
            hashes.get_or_insert(cells);
        }
        if cells.starts_with(['#', '!']) || (cells.is_empty() && format == Format::Blocks) {
            continue;
        }
        // A leading space could have been meant as a dead cell, so uneven indentation is an error.
        let own_indent = line.len() - line.trim_start().len();
        if !cells.is_empty() && *indent.get_or_insert(own_indent) != own_indent {
            let expected = "a row that is indented like the first (a dead cell is `.`)";
            return malformed(line, expected);
        }
        for (col, (symbol, rest)) in (left..).zip(characters(cells)) {
            let place = &rest[..symbol.len_utf8()];
            match symbol {
                '.' => {}
                'O' | 'o' | '*' => {
                    has_life = true;
                    visit([col, row], 1, place)?;
                }
                _ => return malformed(place, "`.`, `O` or `*`"),
            }
        }
        row += 1;
    }
    match hashes {
        Some(line) if indent.is_some() && !has_life => malformed(line, NOT_HASHES),
        _ => Ok(()),
    }
}
