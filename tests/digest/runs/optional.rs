//! Runs of the optional features.

#[cfg(feature = "svg")]
pub fn svg(digest: &mut super::Digest) {
    let scale = gridwalk::render::Scale::logarithmic(0.07..=2e3).unwrap();
    digest.add_text(&super::basics::picture().to_svg());
    digest.add_text(&super::basics::picture().scale(scale).to_svg());
}

#[cfg(feature = "gif")]
pub fn gif(digest: &mut super::Digest) {
    use gridwalk::render::{Colour, to_gif};

    // The frames have more colours than a palette holds.
    let frame = |seed| {
        let shades = super::numbers(256, seed);
        shades.map_with_position(|at, &red| Colour::new(red, 7 * at.row as u8, 3 * at.col as u8))
    };
    digest.add(to_gif([45, 46].map(frame), 2, std::time::Duration::from_millis(50)).unwrap());
}

#[cfg(feature = "serde")]
pub fn serde(digest: &mut super::Digest) {
    use gridwalk::automaton::{Automaton, Edges};
    use gridwalk::search::{Diagonals, FlowField};
    use gridwalk::{Plane, Rect};

    let terrain = super::search::rough_terrain(Diagonals::CuttingCorners);
    let mut plane = Plane::new(0_u8);
    plane.extend(super::places(99, 47).into_iter().zip(1..));
    let saved = (
        FlowField::new(terrain, super::places(20, 48)),
        Automaton::new(super::reals(49), Edges::Wrap).with_seed(u64::MAX),
        plane,
        Rect::PLANE,
    );
    digest.add(postcard::to_allocvec(&saved).unwrap());
}

#[cfg(all(feature = "image", feature = "mint", feature = "ndarray"))]
pub fn interop(digest: &mut super::Digest) {
    use gridwalk::Grid;

    let grid = super::numbers(256, 50);
    let transposed = ndarray::Array2::from(grid.clone()).reversed_axes();
    digest.add(Grid::try_from(transposed).unwrap().as_slice());
    let image = image::GrayImage::from(grid);
    digest.add((image.dimensions(), image.as_raw()));
    digest.add_all(
        super::places(9, 51)
            .into_iter()
            .map(|at| <[i32; 2]>::from(mint::Point2::from(at))),
    );
}
