//! Tests the conversions to and from `image`'s buffers.

use gridwalk::render::Colour;
use gridwalk::{Grid, ShapeError, Size};
use image::{GrayImage, Luma, Rgb, RgbImage};

#[test]
fn bytes_go_there_and_back_without_a_copy() {
    let grid = Grid::from_fn(Size::new(2, 3), |at| (10 * at.row + at.col) as u8);
    let (expected, address) = (grid.clone(), grid.as_slice().as_ptr());
    let image = GrayImage::from(grid);
    assert_eq!(
        image,
        GrayImage::from_fn(3, 2, |x, y| Luma([(10 * y + x) as u8]))
    );
    let grid = Grid::try_from(image).unwrap();
    assert_eq!((grid.as_slice().as_ptr(), grid), (address, expected));
}

#[test]
fn colours_keep_their_places_and_their_channels() {
    for (width, height) in [(3, 2), (1, 5), (0, 4), (4, 0)] {
        let size = Size::new(height as usize, width as usize);
        let grid = Grid::from_fn(size, |at| Colour::new(at.col as u8, at.row as u8, 99));
        let image = RgbImage::from_fn(width, height, |x, y| Rgb([x as u8, y as u8, 99]));
        assert_eq!(RgbImage::from(grid.clone()), image);
        assert_eq!(Grid::try_from(image), Ok(grid));
    }
}

#[test]
fn spare_bytes_after_the_last_pixel_are_left_out() {
    let bytes = Vec::from_iter(1..=10);
    let grey = Grid::try_from(GrayImage::from_raw(2, 1, bytes.clone()).unwrap());
    assert_eq!(grey, Grid::from_rows([[1, 2]]));
    let colours = Grid::try_from(RgbImage::from_raw(2, 1, bytes).unwrap());
    assert_eq!(
        colours,
        Grid::from_rows([[Colour::new(1, 2, 3), Colour::new(4, 5, 6)]])
    );
}

#[test]
fn an_image_past_the_limit_is_refused() {
    for error in [
        Grid::try_from(GrayImage::new(0, u32::MAX)).err(),
        Grid::try_from(RgbImage::new(0, u32::MAX)).err(),
    ] {
        assert!(matches!(error, Some(ShapeError::TooLarge { .. })));
    }
}
