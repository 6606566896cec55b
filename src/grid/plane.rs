//! A grid without edges, stored as square tiles that are made when they are first written to.

use alloc::vec::Vec;
use core::hash::{Hash, Hasher};
use core::iter::FusedIterator;
use core::num::NonZero;
use core::ops::{BitOr, Index, IndexMut};
use core::{fmt, iter, mem};

use foldhash::fast::FixedState;
use hashbrown::HashMap;

use super::{Grid, ShapeError};
use crate::geometry::{Coordinates, Offset, Rect, Size};

/// A grid without edges. Every [`Coordinates`] has a cell, which holds a background value until you
/// write to it, so indexing never fails.
///
/// ```
/// use gridwalk::{Coordinates, Direction, Plane, Pose};
///
/// // Langton's ant turns right on an empty cell and left on a filled one, and flips the cell.
/// let mut plane = Plane::new('.');
/// let mut ant = Pose::new(Coordinates::ORIGIN, Direction::Up);
/// for _ in 0..8 {
///     let cell = &mut plane[ant.position];
///     (*cell, ant) = if *cell == '.' { ('#', ant.turn_right()) } else { ('.', ant.turn_left()) };
///     ant = ant.forward();
/// }
/// assert_eq!(plane.to_string(), "##.\n#.#\n.##");
/// ```
///
/// Memory follows the cells that are written, however far apart they are. Cells are stored in square
/// tiles, so a cell with no others near it costs a whole tile. That is at most 1 kB, or 16 cells if
/// a cell is larger than 64 bytes. As in a `Vec`, as much again may be held in reserve. Tiles are
/// kept when their cells return to the background.
///
/// Two planes are equal if their backgrounds and their [`cells`](Self::cells) are. With the `serde`
/// feature, a plane is stored as its `background` and its `cells`, each with its position.
#[derive(Clone)]
#[doc(alias("SparseGrid", "InfiniteGrid", "Tilemap"))]
pub struct Plane<T> {
    pub(super) background: T,
    /// The cells of all the tiles, one tile after another, and each tile in reading order.
    cells: Vec<T>,
    /// For the top left position of each tile, the index of that cell in `cells`.
    tiles: HashMap<Coordinates, usize, FixedState>,
    /// The entry of `tiles` that was last written to. Most accesses are near the one before, and
    /// this saves hashing them.
    recent: (Coordinates, usize),
    /// Whether each of `cells` has been written to. This is kept only for a background that is not
    /// equal to itself, such as NaN, because comparing cannot then tell which cells are untouched.
    is_written: Option<Vec<bool>>,
}

/// This position is not a multiple of any tile's side, so no tile starts there.
const NO_TILE: Coordinates = Coordinates::new(1, 1);

impl<T> Plane<T> {
    /// The number of cells along a side of a tile, which is a power of two and at most 32.
    const SIDE: i32 = match mem::size_of::<T>() {
        0..=1 => 32,
        2..=4 => 16,
        5..=16 => 8,
        _ => 4,
    };

    /// The top left position of the tile that holds `at`, and the index of `at` within that tile.
    #[inline]
    fn split(at: Coordinates) -> (Coordinates, usize) {
        let (row, col) = (at.row & (Self::SIDE - 1), at.col & (Self::SIDE - 1));
        let corner = Coordinates::new(at.row - row, at.col - col);
        (corner, (row * Self::SIDE + col) as usize)
    }

    /// The index of `at` in `cells`, if its tile exists.
    #[inline]
    fn index_of(&self, at: Coordinates) -> Option<usize> {
        let (corner, within) = Self::split(at);
        if corner == self.recent.0 {
            return Some(self.recent.1 + within);
        }
        Some(self.tiles.get(&corner)? + within)
    }
}

impl<T: Clone + PartialEq> Plane<T> {
    /// A plane with `background` in every cell.
    #[must_use]
    pub fn new(background: T) -> Self {
        Self {
            is_written: background.ne(&background).then(Vec::new),
            background,
            cells: Vec::new(),
            tiles: HashMap::default(),
            recent: (NO_TILE, 0),
        }
    }

    /// The cells that differ from the background, with their positions, in reading order. NaN differs
    /// from everything, so on a background of NaN these are all the cells that have been written to.
    #[must_use = "iterators are lazy"]
    pub fn cells(&self) -> impl FusedIterator<Item = (Coordinates, &T)> + Clone {
        self.tile_rows()
            .into_iter()
            .flat_map(move |(first, start)| {
                let mut columns = self.foreground(start);
                iter::from_fn(move || {
                    let col = NonZero::new(columns)?.trailing_zeros();
                    columns &= columns - 1;
                    let at = Coordinates::new(first.row, first.col + col as i32);
                    Some((at, &self.cells[start + col as usize]))
                })
            })
    }

    /// The smallest rectangle that holds all of [`cells`](Self::cells), or `None` if there are none.
    /// It looks at every tile, so keep the result instead of calling this at every step.
    #[must_use]
    pub fn bounds(&self) -> Option<Rect> {
        let ends = self.tile_rows().into_iter().filter_map(|(first, start)| {
            let columns = NonZero::new(self.foreground(start))?;
            let outermost = [columns.trailing_zeros(), columns.ilog2()];
            Some(outermost.map(|col| first + Offset::new(0, col as i32)))
        });
        Rect::bounding(ends.flatten())
    }

    /// Copies the cells of `window` into a grid. The grid's origin is the window's top left cell, so
    /// add `window.top_left() - Coordinates::ORIGIN` to a position in the grid to find it on the plane.
    ///
    /// # Errors
    ///
    /// If the window has more than [`Size::MAX_CELLS`] cells, or there is not enough memory.
    pub fn to_grid(&self, window: impl Into<Rect>) -> Result<Grid<T>, ShapeError> {
        let window = window.into();
        let mut grid = Grid::try_new(window.size(), self.background.clone())?;
        let Some([first, _, last, _]) = window.corners() else {
            return Ok(grid);
        };
        let side = Self::SIDE as usize;
        let tile_of = |at: Coordinates| {
            Coordinates::new(at.row.div_euclid(Self::SIDE), at.col.div_euclid(Self::SIDE))
        };
        for tile in Rect::from_corners(tile_of(first), tile_of(last)).positions() {
            let corner = Coordinates::new(tile.row * Self::SIDE, tile.col * Self::SIDE);
            let part = Rect::new(corner, Size::new(side, side)).intersection(window);
            if let Some(start) = self.index_of(part.top_left()) {
                let target = Coordinates::ORIGIN + (part.top_left() - first);
                let rows = grid.rows_within_mut(Rect::new(target, part.size()));
                for (row, source) in rows.zip(self.cells[start..].chunks(side)) {
                    row.clone_from_slice(&source[..row.len()]);
                }
            }
        }
        Ok(grid)
    }

    /// The position and the index of the first cell in each row of each tile, in reading order.
    fn tile_rows(&self) -> Vec<(Coordinates, usize)> {
        let mut tiles = Vec::from_iter(self.tiles.iter().map(|(&corner, &start)| (corner, start)));
        tiles.sort_unstable();
        let mut rows = Vec::with_capacity(tiles.len() * Self::SIDE as usize);
        for side_by_side in tiles.chunk_by(|a, b| a.0.row == b.0.row) {
            for row in 0..Self::SIDE {
                let (down, skipped) = (Offset::new(row, 0), (row * Self::SIDE) as usize);
                let first_in_row = |&(corner, start)| (corner + down, start + skipped);
                rows.extend(side_by_side.iter().map(first_in_row));
            }
        }
        rows
    }

    /// A bit for each cell that differs from the background, in the row of a tile at index `start`.
    fn foreground(&self, start: usize) -> u32 {
        let row = start..start + Self::SIDE as usize;
        match &self.is_written {
            Some(is_written) => to_bits(is_written[row].iter().copied()),
            None => to_bits(self.cells[row].iter().map(|cell| *cell != self.background)),
        }
    }

    /// The index of the tile at `corner`, which is added if it does not exist.
    #[inline(never)]
    fn find_or_add_tile(&mut self, corner: Coordinates) -> usize {
        *self.tiles.entry(corner).or_insert_with(|| {
            let start = self.cells.len();
            let end = start + (Self::SIDE * Self::SIDE) as usize;
            if let Some(is_written) = &mut self.is_written {
                is_written.resize(end, false);
            }
            self.cells.resize(end, self.background.clone());
            start
        })
    }
}

/// Packs up to 32 flags into a number, with the first in its lowest bit.
#[inline]
fn to_bits(flags: impl Iterator<Item = bool>) -> u32 {
    let bit = |(place, is_set)| u32::from(is_set) << place;
    flags.enumerate().map(bit).fold(0, u32::bitor)
}

impl<T> Index<Coordinates> for Plane<T> {
    type Output = T;

    #[inline]
    fn index(&self, at: Coordinates) -> &T {
        self.index_of(at)
            .map_or(&self.background, |index| &self.cells[index])
    }
}

impl<T: Clone + PartialEq> IndexMut<Coordinates> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, at: Coordinates) -> &mut T {
        let (corner, within) = Self::split(at);
        if corner != self.recent.0 {
            self.recent = (corner, self.find_or_add_tile(corner));
        }
        let index = self.recent.1 + within;
        if let Some(is_written) = &mut self.is_written {
            is_written[index] = true;
        }
        &mut self.cells[index]
    }
}

/// Writes each value to its position. If a position comes twice, the later value is kept.
impl<T: Clone + PartialEq> Extend<(Coordinates, T)> for Plane<T> {
    fn extend<I: IntoIterator<Item = (Coordinates, T)>>(&mut self, cells: I) {
        cells.into_iter().for_each(|(at, value)| self[at] = value);
    }
}

/// A plane whose background is the default value.
impl<T: Clone + PartialEq + Default> Default for Plane<T> {
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Clone + PartialEq> PartialEq for Plane<T> {
    fn eq(&self, other: &Self) -> bool {
        self.background == other.background && self.cells().eq(other.cells())
    }
}

impl<T: Clone + Eq> Eq for Plane<T> {}

impl<T: Clone + PartialEq + Hash> Hash for Plane<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.background, Vec::from_iter(self.cells())).hash(state);
    }
}

impl<T: Clone + PartialEq + fmt::Debug> fmt::Debug for Plane<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Plane of {:?} ", self.background)?;
        f.debug_map().entries(self.cells()).finish()
    }
}
