//! Prints a grid as a map, with its columns lined up if numbers would otherwise run together.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Alignment, Display, Formatter, Write};
use core::iter;

use crate::grid::{Grid, Plane};

/// Prints one line for each row, with no final newline. Formatting options apply to each cell.
///
/// Cells are normally printed without a separator, whether they are characters, digits or tiles
/// such as `##`. But if numbers of more than one character would run together, the columns are
/// right-aligned and separated by a space.
///
/// ```
/// use gridwalk::Grid;
///
/// assert_eq!(Grid::from_rows([[1, 2], [4, 6]])?.to_string(), "12\n46");
/// assert_eq!(Grid::from_rows([[1, 23], [45, 6]])?.to_string(), " 1 23\n45  6");
/// # Ok::<(), gridwalk::ShapeError>(())
/// ```
///
/// For text that a program will read, use [`Grid::separated`].
impl<T: Display> Display for Grid<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let widths = column_widths(self, f)?;
        let mut text = String::new();
        for (number, row) in self.rows().enumerate() {
            f.write_str(if number > 0 { "\n" } else { "" })?;
            for (col, cell) in row.iter().enumerate() {
                if let Some(width) = widths.get(col) {
                    let spaces =
                        width.saturating_sub(measure(cell, f, &mut text)?) + usize::from(col > 0);
                    (0..spaces).try_for_each(|_| f.write_char(' '))?;
                }
                cell.fmt(f)?;
            }
        }
        Ok(())
    }
}

/// Prints the cells within [`Plane::bounds`], in the same way as a [`Grid`].
///
/// If that rectangle has more than a million cells, and fewer than one in a thousand differs from
/// the background, only the cells that differ are listed, on lines such as `(row 2, col 3): #`.
impl<T: Clone + PartialEq + Display> Display for Plane<T> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let bounds = self.bounds().unwrap_or_default();
        let is_dense = bounds.area() <= 1000 * self.cells().count().max(1000) as u128;
        if let Some(Ok(grid)) = is_dense.then(|| self.to_grid(bounds)) {
            return grid.fmt(f);
        }
        self.cells()
            .enumerate()
            .try_for_each(|(number, (at, cell))| {
                write!(f, "{}{at}: ", if number > 0 { "\n" } else { "" })?;
                cell.fmt(f)
            })
    }
}

/// The width of each column, if printing the cells side by side would hide where a number ends.
/// Otherwise the columns need no lining up, and the list is empty.
fn column_widths<T: Display>(grid: &Grid<T>, f: &Formatter<'_>) -> Result<Vec<usize>, fmt::Error> {
    let mut widths = vec![0; grid.size().cols.min(grid.as_slice().len())];
    let (mut text, mut first_width) = (String::new(), None);
    let (mut has_long_number, mut widths_differ) = (false, false);
    let (mut touches_number, mut touches_anything) = (false, false);
    for row in grid.as_slice().chunks(grid.size().cols.max(1)) {
        // Whether the previous cell was a number. It is `None` at the start of a row and after a
        // cell that ends in a space, because then nothing touches the next cell.
        let mut before = None;
        for (widest, cell) in widths.iter_mut().zip(row) {
            let width = measure(cell, f, &mut text)?;
            *widest = width.max(*widest);
            let is_number = is_number(&text);
            has_long_number |= is_number && width > 1;
            widths_differ |= *first_width.get_or_insert(width) != width;
            if let Some(was_number) = before.filter(|_| !text.starts_with(' ')) {
                touches_number |= was_number && is_number;
                touches_anything |= was_number || is_number;
            }
            before = (!text.ends_with(' ')).then_some(is_number);
        }
    }
    // A number next to other text is still readable if all the cells are equally wide.
    let run_together = has_long_number && (touches_number || (touches_anything && widths_differ));
    Ok(if run_together { widths } else { Vec::new() })
}

fn is_number(text: &str) -> bool {
    text.trim().parse::<f64>().is_ok()
}

/// Formats `cell` into `text` with the options of `f`, and returns its width in characters.
#[inline]
fn measure(cell: &impl Display, f: &Formatter<'_>, text: &mut String) -> Result<usize, fmt::Error> {
    if f.align().is_some() && !f.sign_aware_zero_pad() {
        format_cell(cell, f, 0, text)?;
        pad(text, f);
    } else {
        format_cell(cell, f, f.width().unwrap_or(0), text)?;
    }
    Ok(text.chars().count())
}

/// Replaces `text` with `cell`, formatted to `width` with the flags and the precision of `f`.
/// Stable Rust cannot hand a formatter's options to another writer, so each combination is listed.
#[inline]
pub(super) fn format_cell(
    cell: &dyn Display,
    f: &Formatter<'_>,
    width: usize,
    text: &mut String,
) -> fmt::Result {
    macro_rules! with_flags {
        ($flags:literal) => {
            match f.precision() {
                Some(digits) => write!(text, concat!("{:", $flags, "1$.2$}"), cell, width, digits),
                None => write!(text, concat!("{:", $flags, "1$}"), cell, width),
            }
        };
    }
    text.clear();
    match (f.sign_plus(), f.alternate(), f.sign_aware_zero_pad()) {
        (false, false, false) => with_flags!(""),
        (false, false, true) => with_flags!("0"),
        (false, true, false) => with_flags!("#"),
        (false, true, true) => with_flags!("#0"),
        (true, false, false) => with_flags!("+"),
        (true, false, true) => with_flags!("+0"),
        (true, true, false) => with_flags!("+#"),
        (true, true, true) => with_flags!("+#0"),
    }
}

/// Pads `text` to the width of `f`. By default, numbers are right-aligned and other text is
/// left-aligned.
#[inline]
pub(super) fn pad(text: &mut String, f: &Formatter<'_>) {
    let missing = f.width().unwrap_or(0).saturating_sub(text.chars().count());
    let before = match f.align() {
        _ if missing == 0 => return,
        Some(Alignment::Center) => missing / 2,
        Some(Alignment::Right) => missing,
        None if is_number(text) => missing,
        Some(Alignment::Left) | None => 0,
    };
    text.insert_str(0, &String::from_iter(iter::repeat_n(f.fill(), before)));
    text.extend(iter::repeat_n(f.fill(), missing - before));
}
