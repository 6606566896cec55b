//! Reads a rule and its board, as a pattern file writes them: `B3/S23:T60,40`.

use alloc::format;

use super::ParseLifeError;
use crate::automaton::{Edges, Rule};
use crate::geometry::Size;
use crate::text::Section;

/// The size of a board, and what lies beyond its edges.
pub(super) type Bounds = (Size, Edges<bool>);

/// Splits the text that follows `rule =` or `#R` into the rule and the board, which may be empty. It
/// leaves out a final comma, and words after the rule such as its name.
#[inline]
pub(super) fn rule_and_board(text: &str) -> (&str, &str) {
    let mut text = text.trim();
    if let Some((first, rest)) = text.split_once([' ', '\t']) {
        // A blank may also lie inside a rule, as in `B3 S23`, or in a name of several words.
        let may_be_whole = first.ends_with(|last: char| last == ',' || last.is_ascii_digit())
            || first.ends_with(['S', 's']) && first.contains('/');
        let rest = rest.trim_start();
        if may_be_whole && !starts_like_a_rule(rest) && !rest.starts_with([':', ',', '+', '-']) {
            text = first;
        }
    }
    let text = text.trim_end_matches(',');
    let (rule, board) = text.split_once(':').unwrap_or((text, ""));
    (rule.trim(), board.trim())
}

/// Whether `text` starts with a count or a slash, after an optional `B` or `S`.
#[inline]
pub(super) fn starts_like_a_rule(text: &str) -> bool {
    let counts = text.strip_prefix(['B', 'b', 'S', 's']).unwrap_or(text);
    counts.starts_with(|first: char| first.is_ascii_digit() || first == '/')
}

/// Reads a rule. If it is of an unsupported kind, the error says which kind.
#[inline]
pub(super) fn read_rule(text: Section<'_>, name: &str) -> Result<Rule, ParseLifeError> {
    if name.eq_ignore_ascii_case("life") {
        return Ok(Rule::CONWAY);
    }
    let notation = name.to_ascii_uppercase().replace('_', "/");
    // A half with no counts may be left out: `B2` is a rule under which no cell survives.
    let is_half = notation.starts_with(['B', 'S']);
    let half = || format!("{notation}/").parse().ok().filter(|_| is_half);
    if let Some(rule) = notation.parse().ok().or_else(half) {
        return Ok(rule);
    }
    let malformed = |expected| Err(ParseLifeError::malformed(text, name, expected));
    let is_condition = |symbol| "aceijknqrtwyz".contains(symbol);
    let feature = match notation.as_bytes() {
        [] => return malformed("a rule"),
        _ if name.matches('/').count() > 1 => "a Generations rule, which has more than two states,",
        _ if notation.ends_with("HISTORY") => "a History rule, which has more than two states,",
        [b'R' | b'0'..=b'9', ..] if name.contains(',') => "a Larger than Life rule",
        [b'M', b'A', b'P', ..] => "a MAP rule",
        [b'B' | b'S' | b'0'..=b'9', b'0'..=b'9' | b'/', rest @ ..] => match rest {
            [.., b'H'] => "a hexagonal rule",
            [.., b'V'] => "a von Neumann rule",
            _ if name.contains(is_condition) => "a non-totalistic rule",
            _ => return malformed("a rule such as B3/S23, with counts from 0 to 8"),
        },
        _ => "a rule that is known only by its name",
    };
    Err(ParseLifeError::unsupported(text, name, feature))
}

/// Reads a board such as `T60,40`, which is a torus 60 cells wide and 40 high.
///
/// A side of 0 is infinite, unless the board `may_be_empty`. So `T0,0` is the open plane, for which
/// this returns `None`.
#[inline]
pub(super) fn read_board(
    text: Section<'_>,
    board: &str,
    may_be_empty: bool,
) -> Result<Option<Bounds>, ParseLifeError> {
    let unsupported = |feature| Err(ParseLifeError::unsupported(text, board, feature));
    let malformed = || ParseLifeError::malformed(text, board, "a board such as T60,40 or P60,40");
    let edges = match board.as_bytes().first().map(u8::to_ascii_uppercase) {
        None => return Ok(None),
        Some(b'T') => Edges::Wrap,
        Some(b'P') => Edges::Fill(false),
        Some(b'K') => return unsupported("a Klein bottle"),
        Some(b'C') => return unsupported("a cross-surface"),
        Some(b'S') => return unsupported("a sphere"),
        _ => return Err(malformed()),
    };
    let sides = &board[1..];
    let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
    let shifted = || ParseLifeError::unsupported(text, board, "a torus with a shift");
    let side = |text: &str| match text.trim().trim_end_matches("+0") {
        "" => Ok(0),
        side if edges == Edges::Wrap && side.contains(['+', '-']) => Err(shifted()),
        // A side that does not fit in a `usize` is too large on every target, and not malformed.
        side => match side.parse::<u64>() {
            Ok(side) => Ok(side.try_into().unwrap_or(usize::MAX)),
            Err(_) => Err(malformed()),
        },
    };
    match Size::new(side(height)?, side(width)?) {
        size if may_be_empty || !size.is_empty() => Ok(Some((size, edges))),
        Size { rows: 0, cols: 0 } => Ok(None),
        _ => unsupported("an infinite tube or strip"),
    }
}
