//! Searching a grid for a pattern, listing its orientations, and splitting it into tiles.

use alloc::vec::Vec;
use core::iter::FusedIterator;

use super::construct::reserve;
use super::{Grid, ShapeError, baker_bird};
use crate::geometry::{Coordinates, Offset, Size};

/// For a pattern without wildcards, at most this many cells are compared directly at each position.
const DIRECT_COMPARISONS: usize = 32;

impl<T: PartialEq> Grid<T> {
    /// Finds every occurrence of `pattern`, and yields the position of its top left cell, in
    /// reading order.
    ///
    /// A `None` in the pattern is a wildcard that matches any cell. Matches must lie entirely
    /// inside the grid, and may overlap.
    ///
    /// ```
    /// use gridwalk::{Coordinates, Grid};
    ///
    /// let grid: Grid<char> = "abab\nbaab".parse()?;
    /// let pattern = Grid::parse_with("a?\n?a", |symbol| Some((symbol != '?').then_some(symbol)))?;
    /// assert!(grid.find_pattern(&pattern).eq([Coordinates::ORIGIN]));
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    ///
    /// An empty pattern has no matches.
    ///
    /// Most positions are ruled out after a few comparisons, so the time is usually linear in the
    /// area of the grid. Without wildcards, the worst case is that area times the number of
    /// distinct values in the pattern. With wildcards, it is the product of the two areas, which
    /// happens if most positions match or nearly match.
    #[must_use = "iterators are lazy"]
    pub fn find_pattern<'a>(
        &'a self,
        pattern: &'a Grid<Option<T>>,
    ) -> impl DoubleEndedIterator<Item = Coordinates> + FusedIterator + Clone {
        let places = |side: usize, length: usize| (side + 1).saturating_sub(length);
        let corners = match pattern.size {
            size if size.is_empty() => Size::default(),
            size => Size::new(
                places(self.size.rows, size.rows),
                places(self.size.cols, size.cols),
            ),
        };
        // The cells that are not wildcards, each with its index in the grid relative to the corner.
        let wanted: Vec<_> = pattern
            .cells()
            .filter_map(|(at, cell)| Some((self.size.cell_index(at)?, cell.as_ref()?)))
            .collect();
        // For a large pattern without wildcards, compare only its first cells directly. The first
        // time that those match, run Baker–Bird over the whole grid and keep its answers.
        let has_no_wildcards = wanted.len() == pattern.cells.len();
        let compared = if has_no_wildcards {
            wanted.len().min(DIRECT_COMPARISONS)
        } else {
            wanted.len()
        };
        let mut match_ends = None;
        corners.positions().filter(move |&corner| {
            let start = self.expect_index(corner);
            let is_match = |&(index, cell): &(usize, &T)| self.cells[start + index] == *cell;
            if !wanted[..compared].iter().all(is_match) {
                return false;
            }
            let Some((last, _)) = wanted[compared..].last() else {
                return true;
            };
            let ends = match_ends.get_or_insert_with(|| baker_bird::match_ends(self, pattern));
            ends.cells[start + last]
        })
    }
}

impl<T: Clone> Grid<T> {
    /// Returns the eight rotations and reflections of the grid.
    ///
    /// The first four are the grid rotated clockwise by 0°, 90°, 180° and 270°. The last four are
    /// the same rotations of [`flip_horizontal`](Self::flip_horizontal). If the grid is symmetric,
    /// some of the eight are equal.
    #[must_use]
    #[doc(alias("symmetries", "rotations"))]
    pub fn orientations(&self) -> [Self; 8] {
        let turns = |grid: Self| {
            let right = grid.rotate_right();
            let (half, left) = (right.rotate_right(), grid.rotate_left());
            [grid, right, half, left]
        };
        let ([a, b, c, d], [e, f, g, h]) = (turns(self.clone()), turns(self.flip_horizontal()));
        [a, b, c, d, e, f, g, h]
    }

    /// Splits the grid into tiles of the given `size`. [`join`](Grid::join) is the inverse.
    ///
    /// ```
    /// use gridwalk::{Grid, Size};
    ///
    /// let grid: Grid<char> = "abcd\nefgh".parse()?;
    /// let turned = grid.tiles(Size::new(2, 2))?.map(Grid::rotate_right).join()?;
    /// assert_eq!(turned.to_string(), "eagc\nfbhd");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If `size` is empty, the grid's sides are not multiples of the tile's sides, or there is not
    /// enough memory.
    #[doc(alias("chunks", "split"))]
    pub fn tiles(&self, size: Size) -> Result<Grid<Self>, ShapeError> {
        let Size { rows, cols } = self.size;
        if size.is_empty() || rows % size.rows != 0 || cols % size.cols != 0 {
            return Err(ShapeError::Indivisible {
                size: self.size,
                tile: size,
            });
        }
        let counts = Size::new(rows / size.rows, cols / size.cols);
        let mut tiles = reserve(counts)?;
        for at in counts.positions() {
            let corner = Offset::new(at.row * size.rows as i32, at.col * size.cols as i32);
            let tile = Grid::try_from_fn(size, |at| self[at + corner].clone());
            tiles.push(tile.map_err(|_| ShapeError::OutOfMemory { size: self.size })?);
        }
        Grid::from_vec(counts, tiles)
    }
}

impl<T: Clone> Grid<Grid<T>> {
    /// Joins a grid of tiles into one large grid. If there are no tiles, the result is 0×0.
    ///
    /// # Errors
    ///
    /// If the tiles differ in size, the result would exceed [`Size::MAX_CELLS`], or there is not
    /// enough memory.
    #[doc(alias("concat", "stitch"))]
    pub fn join(&self) -> Result<Grid<T>, ShapeError> {
        let Some(tile) = self.cells.first().map(Grid::size) else {
            return Ok(Grid::default());
        };
        if let Some((at, odd)) = self.cells().find(|(_, other)| other.size != tile) {
            return Err(ShapeError::UnevenTile {
                at,
                expected: tile,
                found: odd.size,
            });
        }
        let size = Size::new(
            self.size.rows.saturating_mul(tile.rows),
            self.size.cols.saturating_mul(tile.cols),
        );
        let mut cells = reserve(size)?;
        for tiles in self.rows().filter(|_| !size.is_empty()) {
            for row in 0..tile.rows {
                for tile in tiles {
                    cells.extend_from_slice(tile.row(row).unwrap_or_default());
                }
            }
        }
        Grid::from_vec(size, cells)
    }
}
