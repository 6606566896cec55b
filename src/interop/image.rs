//! Grids as `image`'s buffers, with one pixel for each cell. Both have their origin at the top left.

use alloc::vec::Vec;

use image::{GrayImage, RgbImage};

use crate::geometry::Size;
use crate::grid::{Grid, ShapeError};
use crate::render::Colour;

/// Each cell becomes a pixel, with x as the column and y as the row. Nothing is copied.
impl From<Grid<u8>> for GrayImage {
    #[inline]
    fn from(grid: Grid<u8>) -> Self {
        let (width, height) = (grid.width() as u32, grid.height() as u32);
        Self::from_raw(width, height, grid.into_vec()).expect("a grid fills its size")
    }
}

/// Each pixel becomes a cell, with x as the column and y as the row. Nothing is copied.
///
/// It is an error if the image exceeds [`Size::MAX_CELLS`].
impl TryFrom<GrayImage> for Grid<u8> {
    type Error = ShapeError;

    #[inline]
    fn try_from(image: GrayImage) -> Result<Self, ShapeError> {
        let size = Size::new(image.height() as usize, image.width() as usize);
        // An image's buffer may be longer than its pixels need.
        let mut cells = image.into_raw();
        cells.truncate(size.rows * size.cols);
        Self::from_vec(size, cells)
    }
}

/// Each cell becomes a pixel, with x as the column and y as the row.
impl From<Grid<Colour>> for RgbImage {
    #[inline]
    fn from(grid: Grid<Colour>) -> Self {
        let (width, height) = (grid.width() as u32, grid.height() as u32);
        let channels = |Colour { red, green, blue }| [red, green, blue];
        let bytes = Vec::from_iter(grid.into_iter().map(channels)).into_flattened();
        Self::from_raw(width, height, bytes).expect("a grid fills its size")
    }
}

/// Each pixel becomes a cell, with x as the column and y as the row.
///
/// It is an error if the image exceeds [`Size::MAX_CELLS`], or there is not enough memory.
impl TryFrom<RgbImage> for Grid<Colour> {
    type Error = ShapeError;

    #[inline]
    fn try_from(image: RgbImage) -> Result<Self, ShapeError> {
        let size = Size::new(image.height() as usize, image.width() as usize);
        let colours = image
            .pixels()
            .map(|rgb| Colour::new(rgb[0], rgb[1], rgb[2]));
        Self::from_cells(size, colours)
    }
}
