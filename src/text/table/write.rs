//! Writes a table so that it reads back as the same cells.

use alloc::format;
use alloc::string::String;
use core::fmt::{self, Display, Formatter, Write};

use super::layout::Hint;
use crate::grid::Grid;
use crate::text::Section;
use crate::text::display::{format_cell, pad};
use crate::text::lines::{BLANKS, BYTE_ORDER_MARK, is_blank};

pub(super) struct Separated<'a, T> {
    pub(super) grid: &'a Grid<T>,
    pub(super) separator: char,
}

impl<T: Display> Display for Separated<'_, T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        for (number, row) in self.grid.rows().enumerate() {
            let mut line = self.line(row, false, f)?;
            if could_be_skipped(&line, self.separator) {
                line = self.line(row, true, f)?;
            }
            f.write_str(if number > 0 { "\n" } else { "" })?;
            f.write_str(&line)?;
        }
        Ok(())
    }
}

impl<T: Display> Separated<'_, T> {
    /// Formats one row. `quotes_first` forces quotes around its first cell, which keeps a parser
    /// from skipping the line.
    fn line(&self, row: &[T], quotes_first: bool, f: &Formatter<'_>) -> Result<String, fmt::Error> {
        let (mut line, mut text) = (String::new(), String::new());
        for (col, cell) in row.iter().enumerate() {
            // Padding goes outside the quotes, unless it is zeros and so part of the number.
            let width = f.width().filter(|_| f.sign_aware_zero_pad());
            format_cell(cell, f, width.unwrap_or(0), &mut text)?;
            if (col == 0 && quotes_first) || self.needs_quotes(&text) {
                text = format!("\"{}\"", text.replace('"', "\"\""));
            }
            pad(&mut text, f);
            if col > 0 {
                line.write_char(self.separator)?;
            }
            line += &text;
        }
        Ok(line)
    }

    fn needs_quotes(&self, text: &str) -> bool {
        let is_split_by_blanks = self.separator == ' ' && (text.is_empty() || text.contains('\t'));
        is_split_by_blanks
            || text.contains([self.separator, '"', '\r', '\n'])
            || text.trim_matches(BLANKS) != text
    }
}

/// Whether a parser could mistake `line` for a blank line, a comment, a byte-order mark or `sep=;`.
#[inline]
fn could_be_skipped(line: &str, separator: char) -> bool {
    let start = line.trim_start_matches(BLANKS);
    let starts_with_hash_cell = separator != '#' && start.split(separator).next() == Some("#");
    is_blank(line)
        || (start.starts_with(['#', BYTE_ORDER_MARK]) && !starts_with_hash_cell)
        || Hint::of(Section::new(line)).is_some()
}
