use core::iter::FusedIterator;

use super::{Coordinates, Offset, Size};

/// An iterator over the positions from a cell to the edge of a grid, in equal steps. It does not
/// borrow the grid.
///
/// Created by [`Grid::ray`](crate::Grid::ray).
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Ray {
    /// The size of a grid. Most rays are dropped after a step or two, so each position is tested
    /// against this, and the divisions that find the length are left until it is asked for.
    size: Size,
    /// The next position, unless it is outside.
    at: Coordinates,
    step: Offset,
    /// The number of positions that remain, if it has been worked out.
    len: Option<usize>,
}

impl Ray {
    #[inline]
    pub(crate) fn new(size: Size, at: Coordinates, step: Offset) -> Self {
        // A ray that stands still has one position, as does one that leaves at its first step.
        let step = if step == Offset::ZERO {
            Offset::new(i32::MIN, 0)
        } else {
            step
        };
        Self {
            size,
            at,
            step,
            len: None,
        }
    }

    /// The position that is `steps` further on, for a number less than the length.
    #[inline]
    fn ahead(&self, steps: usize) -> Coordinates {
        self.at + self.step * steps as i32
    }
}

impl Iterator for Ray {
    type Item = Coordinates;

    #[inline]
    fn next(&mut self) -> Option<Coordinates> {
        let at = self.at;
        self.size.cell_index(at)?;
        if let Some(len) = &mut self.len {
            *len = len.checked_sub(1)?;
        }
        // A sum that overflows is negative, and so is outside too.
        self.at = at.wrapping_add(self.step);
        Some(at)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Coordinates> {
        // `skip(1)` leaves out the start, and is too common to pay for the length.
        if skipped == 1 {
            self.next()?;
        } else if skipped > 1 {
            let len = self.len().saturating_sub(skipped);
            self.len = Some(len);
            self.at = (len > 0).then(|| self.ahead(skipped))?;
        }
        self.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        if !self.size.contains(self.at) {
            return (0, Some(0));
        }
        let cells_to_edge = |at: i32, step: i32, side: usize| {
            let room = if step < 0 { at } else { side as i32 - 1 - at };
            let steps = (room as u32).checked_div(step.unsigned_abs());
            steps.map_or(u32::MAX, |steps| steps + 1)
        };
        let down = cells_to_edge(self.at.row, self.step.rows, self.size.rows);
        let across = cells_to_edge(self.at.col, self.step.cols, self.size.cols);
        let len = self.len.unwrap_or(down.min(across) as usize);
        (len, Some(len))
    }
}

impl DoubleEndedIterator for Ray {
    #[inline]
    fn next_back(&mut self) -> Option<Coordinates> {
        self.nth_back(0)
    }

    #[inline]
    fn nth_back(&mut self, skipped: usize) -> Option<Coordinates> {
        let kept = self.len().saturating_sub(skipped);
        self.len = Some(kept.saturating_sub(1));
        Some(self.ahead(kept.checked_sub(1)?))
    }
}

impl ExactSizeIterator for Ray {}
impl FusedIterator for Ray {}
