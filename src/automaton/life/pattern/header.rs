//! Finds a pattern file's format, and the lines that give its rule, board and position.

use alloc::format;

use super::ParseLifeError;
use super::notation::{Bounds, read_board, rule_and_board, starts_like_a_rule};
use crate::automaton::Edges;
use crate::text::Section;

/// The comment that marks a board without cells. Without it, a side of 0 means an infinite side.
pub(super) const EMPTY_BOARD: &str = "#C The board has no cells.";

/// The start of the comment that names edges for which a rule has no notation.
pub(super) const EDGES: &str = "#C The board's edges are ";

/// The start of that comment in the files that release 0.2.0 wrote.
const FORMER_EDGES: &str = "#C This format cannot hold the edges, which were ";

/// What may lie between two numbers.
const GAPS: [char; 3] = [',', ' ', '\t'];

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Format {
    /// RLE: run-length encoded rows, such as `b2o$2o$bo!`.
    RunLengths,
    /// Rows of `.` and `O` or `*`, in which an empty line is a row of dead cells.
    #[default]
    Plaintext,
    /// Life 1.05: blocks of such rows, placed by `#P` lines. An empty line is no row.
    Blocks,
    /// Life 1.06, with a column and a row on each line.
    Coordinates,
}

#[derive(Default)]
pub(super) struct Header<'a> {
    pub(super) format: Format,
    /// The rule as it is written, such as `B3/S23`.
    pub(super) rule: Option<&'a str>,
    /// The board as it is written, such as `T60,40`. It is empty if the file names none.
    board: &'a str,
    /// Whether the header has the [`EMPTY_BOARD`] comment.
    has_empty_board: bool,
    /// The edges that an [`EDGES`] comment names.
    edges: Option<Edges<bool>>,
    /// The column and row of the pattern's top left corner, from a `#CXRLE Pos` line.
    pub(super) position: Option<[i64; 2]>,
    /// The pattern's width and height, from the `x = 3, y = 3` line.
    pub(super) extent: Option<[i64; 2]>,
    /// The text in which to look for cells.
    pub(super) body: &'a str,
    /// Whether the file has a line such as `#Life 1.05`.
    has_version: bool,
}

impl<'a> Header<'a> {
    /// Works out the format from the lines up to the first cells, and reads all the lines that are
    /// not cells.
    #[inline]
    pub(super) fn read(text: Section<'a>) -> Result<Self, ParseLifeError> {
        let malformed = |place, expected| ParseLifeError::malformed(text, place, expected);
        let mut lines = text.as_str().lines();
        if let Some(line) = lines.find_map(|line| Some(&line[line.find('\r')?..])) {
            return Err(malformed(&line[..1], "lines that end in LF or CRLF"));
        }
        let (first, _) = text
            .split_first_line()
            .ok_or_else(|| malformed(&text.as_str()[..0], "a pattern"))?;
        let first = first.as_str();
        let unsupported = |format| Err(ParseLifeError::unsupported(text, first, format));
        if first.starts_with("[M2]") {
            return unsupported("the Macrocell format");
        } else if first.starts_with("#MCell") {
            return unsupported("the MCell format");
        }
        let mut header = Self {
            body: text.as_str(),
            ..Self::default()
        };
        let mut rest = text;
        while let Some((line, below)) = rest.split_first_line() {
            let line = line.as_str();
            if line.starts_with(['#', '!']) {
                header.read_comment(text, line)?;
                rest = below;
                continue;
            }
            if line.starts_with(['x', 'X']) && line[1..].trim_start().starts_with('=') {
                header.read_size_line(text, line)?;
                (header.format, header.body) = (Format::RunLengths, below.as_str());
            } else if header.has_version {
                if line.starts_with(|first: char| first.is_ascii_digit() || "+-".contains(first)) {
                    header.format = Format::Coordinates;
                }
            } else if !first.starts_with('!') && !is_drawing(line, rest.as_str()) {
                (header.format, header.body) = (Format::RunLengths, rest.as_str());
            }
            header.read_later_rules(rest.as_str());
            return Ok(header);
        }
        // Without any cells, only a first line that names the format shows that this is a pattern.
        if header.format == Format::Plaintext && first.starts_with('#') {
            let expected = "cells and not only comments (a live cell is `O`)";
            return Err(malformed(first, expected));
        }
        Ok(header)
    }

    /// The size and the edges of the board, or `None` for the open plane.
    #[inline]
    pub(super) fn board(&self, text: Section<'_>) -> Result<Option<Bounds>, ParseLifeError> {
        let board = read_board(text, self.board, self.has_empty_board)?;
        // The comment on edges refines a bounded board. If the board has since been made a torus,
        // the comment is out of date.
        Ok(board.map(|(size, edges)| match edges {
            Edges::Wrap => (size, edges),
            _ => (size, self.edges.unwrap_or(edges)),
        }))
    }

    /// Reads a comment above the cells, which may be one of those that have a meaning.
    #[inline]
    fn read_comment(&mut self, text: Section<'_>, line: &'a str) -> Result<(), ParseLifeError> {
        let is_version = |rest: &str| rest.is_empty() || rest.trim_start().starts_with("1.");
        if after(line, "#Life").is_some_and(is_version) {
            (self.has_version, self.format) = (true, Format::Blocks);
            if line.contains("1.06") {
                self.format = Format::Coordinates;
            }
        } else if let Some(fields) = after(line, "#CXRLE") {
            if let Some(start) = fields.to_ascii_lowercase().find("pos") {
                let value = fields[start + 3..].trim_start_matches([' ', '\t', '=']);
                let pair = value.split(char::is_alphabetic).next().unwrap_or(value);
                self.position = Some(two_numbers(text, pair.trim_end())?);
            }
        } else if let Some(name) = after(line, EDGES).or_else(|| after(line, FORMER_EDGES)) {
            self.edges = Some(read_edges(text, name.trim_end_matches('.'))?);
        }
        self.has_empty_board |= line == EMPTY_BOARD;
        self.read_rule_line(line);
        Ok(())
    }

    /// Reads the rules among and below the `cells`. Whatever follows the `!` of RLE is free text.
    #[inline]
    fn read_later_rules(&mut self, cells: &'a str) {
        let first_board = self.board;
        for line in cells.lines().map(str::trim) {
            if line.starts_with('#') {
                self.read_rule_line(line);
            } else if self.format == Format::RunLengths && line.contains('!') {
                break;
            }
        }
        // Golly places the pattern at the size line, so a later board does not centre it.
        if first_board.is_empty() && !self.board.is_empty() {
            self.position.get_or_insert_default();
        }
    }

    /// Takes the rule from a line such as `#R 23/36`, `#r23/36` or `#Rule: B36/S23`, and ignores
    /// any other line. As in Golly, a later rule replaces an earlier one.
    #[inline]
    fn read_rule_line(&mut self, line: &'a str) {
        if self.has_version && line == "#N" {
            // In Life 1.05 this stands for the normal rule.
            (self.rule, self.board) = (None, "");
        }
        let Some(rest) = after(line, "#Rule").or_else(|| after(line, "#R")) else {
            return;
        };
        let value = rest.trim_start_matches([' ', '\t', ':', '=']);
        // In RLE, `#R` with two numbers is a position, which Golly ignores too.
        let word = value.split([' ', '\t']).next().unwrap_or(value);
        let is_notation = starts_like_a_rule(word) && word.contains(['/', 'B', 'b', 'S', 's']);
        // Where the format reserves the letter, all but a word such as `#Random` is a rule.
        let is_reserved = self.has_version || line.starts_with("#r");
        if is_notation || (is_reserved && !line[2..].starts_with(char::is_lowercase)) {
            self.set_rule(value);
        }
    }

    /// Reads a line such as `x = 3, y = 3, rule = B3/S23:T8,8`, whose commas are optional.
    #[inline]
    fn read_size_line(&mut self, text: Section<'_>, line: &'a str) -> Result<(), ParseLifeError> {
        let expected = "a header such as `x = 3, y = 3, rule = B3/S23`";
        let malformed = |place| ParseLifeError::malformed(text, place, expected);
        let value = |field: &'a str, name| {
            let value = after(field, name).map(|rest| rest.trim_start_matches([' ', '\t', '=']));
            value.ok_or_else(|| malformed(field))
        };
        let mut rest = line;
        let mut side = |name| {
            let (field, value) = (rest, value(rest, name)?);
            let (number, later) = value.split_at(value.find(GAPS).unwrap_or(value.len()));
            rest = later.trim_start_matches(GAPS);
            number.parse().map_err(|_| malformed(field))
        };
        self.extent = Some([side("x")?, side("y")?]);
        if !rest.is_empty() {
            self.set_rule(value(rest, "rule")?);
        }
        Ok(())
    }

    #[inline]
    fn set_rule(&mut self, text: &'a str) {
        let (rule, board) = rule_and_board(text);
        (self.rule, self.board) = (Some(rule), board);
    }
}

/// Whether `cells`, which start with `first_line` and have no header, are drawn in rows and are not
/// RLE. Both may start with an `o`, and then a count, `b`, `$` or `!` anywhere shows RLE.
#[inline]
fn is_drawing(first_line: &str, cells: &str) -> bool {
    if !first_line.starts_with('o') {
        return first_line.starts_with(['.', 'O', '*']) && !first_line.contains(['$', '!']);
    }
    let mut lines = cells.lines().map(str::trim);
    let is_rle = |symbol: char| symbol.is_ascii_digit() || "b$!".contains(symbol);
    !lines.any(|line| !line.starts_with(['#', '!']) && line.contains(is_rle))
}

/// Finds the edges whose `Debug` form is `name`.
#[inline]
fn read_edges(text: Section<'_>, name: &str) -> Result<Edges<bool>, ParseLifeError> {
    let kinds = [Edges::Fill, Edges::WrapHorizontal, Edges::WrapVertical];
    let with_values = kinds.into_iter().flat_map(|kind| [kind(false), kind(true)]);
    let mut all = with_values.chain([Edges::Repeat, Edges::Wrap]);
    all.find(|edges| format!("{edges:?}").eq_ignore_ascii_case(name))
        .ok_or_else(|| ParseLifeError::malformed(text, name, "edges such as Repeat or Fill(true)"))
}

/// The rest of `line` if it starts with `prefix`, ignoring case.
#[inline]
pub(super) fn after<'a>(line: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = line.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Reads a column and a row, with a comma or blanks between them.
#[inline]
pub(super) fn two_numbers(text: Section<'_>, pair: &str) -> Result<[i64; 2], ParseLifeError> {
    let number = |field: &str| field.trim().parse::<i32>().ok().map(i64::from);
    let numbers = pair
        .split_once(GAPS)
        .and_then(|(x, y)| Some([number(x)?, number(y.trim_start().trim_start_matches(','))?]));
    numbers.ok_or_else(|| ParseLifeError::malformed(text, pair, "two whole numbers within i32"))
}
