//! The error for a pattern file that cannot be read.

use alloc::string::String;

use crate::excerpt::excerpt;
use crate::text::{Section, TextPosition};

/// Text that is not a pattern which [`Life`](crate::automaton::Life) can run.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseLifeError {
    /// The text breaks the rules of its format.
    #[error(
        "{at}: expected {expected}, found {}",
        if found.is_empty() { "nothing".into() } else { alloc::format!("{found:?}") }
    )]
    #[non_exhaustive]
    Malformed {
        /// Where the fault is.
        at: TextPosition,
        /// A description of what was expected there.
        expected: &'static str,
        /// The text that was found instead, or its start if it is long.
        found: String,
    },
    /// The text uses a format, a kind of rule or a kind of board that is not supported.
    #[error("{at}: {feature} is not supported, found {found:?}")]
    #[non_exhaustive]
    Unsupported {
        /// Where it is used.
        at: TextPosition,
        /// A description of the unsupported feature.
        feature: &'static str,
        /// The text that uses it, or its start if it is long.
        found: String,
    },
    /// The pattern would take too much memory, its board has too many cells, or there is not
    /// enough memory for the board.
    #[error("{at}: the pattern is past the limit of {limit}")]
    #[non_exhaustive]
    TooLarge {
        /// Where the limit is passed.
        at: TextPosition,
        /// A description of the limit.
        limit: &'static str,
    },
}

impl ParseLifeError {
    /// Where in the text the fault is.
    #[must_use]
    pub fn position(&self) -> TextPosition {
        match *self {
            Self::Malformed { at, .. }
            | Self::Unsupported { at, .. }
            | Self::TooLarge { at, .. } => at,
        }
    }

    #[cold]
    pub(super) fn malformed(text: Section<'_>, place: &str, expected: &'static str) -> Self {
        Self::Malformed {
            at: text.locate(place),
            expected,
            found: excerpt(place),
        }
    }

    #[cold]
    pub(super) fn unsupported(text: Section<'_>, place: &str, feature: &'static str) -> Self {
        Self::Unsupported {
            at: text.locate(place),
            feature,
            found: excerpt(place),
        }
    }
}
