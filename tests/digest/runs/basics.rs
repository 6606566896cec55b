//! Runs of the core types and the small modules.

use gridwalk::render::{Colour, Picture, Scale};
use gridwalk::{
    Adjacency, Coordinates, Direction8, Grid, Plane, PolygonCounts, Rect, Section, Size, Surface,
    Wrapping, sight, simulate,
};

use super::{Digest, SIZE, numbers, places, reals, walls};

pub fn geometry(digest: &mut Digest) {
    let torus = Surface::new(SIZE, Wrapping::Both);
    let far = |at: Coordinates| Coordinates::new(at.row * 58_000_001, at.col * -30_000_001);
    for corners in places(90, 1).chunks(5) {
        let (from, to) = (corners[0], corners[1]);
        digest.add_all(from.line_to(to));
        digest.add_all(torus.around(from, 3, Adjacency::Eight));
        digest.add((torus.offset(from, to), (to - from).reduced()));
        digest.add(far(from).euclidean_distance(far(to)));
        digest.add_all(far(from).line_to(far(to)).take(20));
        let outline = corners.iter().copied().map(far);
        digest.add(PolygonCounts::try_from_corners(outline.clone()));
        digest.add(Rect::bounding(outline).map(|bounds| (bounds.area(), bounds.corners())));
    }
    digest.add((Rect::PLANE.area(), Rect::PLANE.grow(-1).corners()));
    digest.add(Rect::PLANE.positions().next_back());
    digest.add(Size::new(1 << 16, 1 << 16).contains(Coordinates::new(1, 65_535)));
}

pub fn grid(digest: &mut Digest) {
    let grid = numbers(3, 2);
    digest.add_all(grid.orientations().map(Grid::into_vec));
    let pattern = Grid::from_rows([[Some(0), None], [Some(1), Some(2)]]).unwrap();
    digest.add_all(grid.find_pattern(&pattern));
    digest.add_all(grid.ray(Coordinates::new(30, 2), Direction8::UpRight));
    digest.add(Grid::try_new(Size::new(1 << 16, 1 << 16), 0_u8).map_err(|e| e.to_string()));

    let mut plane = Plane::new(0);
    for (index, at) in places(200, 3).into_iter().enumerate() {
        plane[Coordinates::new(at.row * 1_000_003, at.col * -17)] += index;
    }
    digest.add_all(plane.cells());
    digest.add(plane.bounds().map(Rect::corners));
}

pub fn text(digest: &mut Digest) {
    let table = reals(4).separated(',').to_string();
    digest.add(Grid::<f64>::parse_fields(&table).unwrap().as_slice());
    digest.add(Section::new(&table).integers::<i64>());
    digest.add_text(&numbers(200, 5).to_string());
    for map in ["ab\nc\nde\nf", " ab\n\tcd\n\tef\n gh", "ab\n\ncd", "é\r世"] {
        digest.add(map.parse::<Grid<char>>().map_err(|error| error.to_string()));
    }
}

pub fn sight(digest: &mut Digest) {
    let walls = walls(6);
    for pair in places(40, 7).chunks(2) {
        for radius in [4, u32::MAX] {
            digest.add(sight::visible(SIZE, pair[0], radius, |at| walls[at]));
        }
        digest.add(sight::can_see(pair[0], pair[1], |at| walls[at]));
        digest.add(sight::line_of_fire(pair[0], pair[1], |at| at.row == at.col));
    }
}

pub fn simulate(digest: &mut Digest) {
    let step = |&state: &u64| (state * state + 1) % 100_003;
    digest.add(simulate::nth_state(2, u64::MAX, step));
    digest.add(simulate::find_cycle(2, u64::MAX, step));
    digest.add(simulate::fixed_point(1.0, 99, |&x: &f64| {
        (x + 2.0 / x) / 2.0
    }));
    let climb = |height: &mut i64| *height += *height % 7 + 1;
    digest.add(simulate::nth_score(
        0,
        1 << 40,
        climb,
        |height| height % 7,
        |&height| height,
    ));
}

pub fn render(digest: &mut Digest) {
    digest.add_text(&picture().to_string());
    let (linear, logarithmic) = (Scale::linear(-1.0..=3.3), Scale::logarithmic(0.07..=2e3));
    for scale in [linear.unwrap(), logarithmic.unwrap()] {
        digest.add_all((0..2000).map(|step| scale.colour(f64::from(step * step) / 1e3)));
    }
    digest.add_all(reals(8).iter().map(|&x| Colour::ramp(f64::from(x) / 3.0)));
}

/// A picture with a layer of each kind. Its least heat is a zero of either sign.
pub fn picture() -> Picture {
    let stops = places(6, 9);
    let heat = reals(10).map(|&heat| (heat - 1.0) * f32::from(heat > 1.5));
    Picture::from_heat("heat", &heat)
        .route("route", stops[0].line_to(stops[1]))
        .arrows("arrows", [(stops[2], stops[3]), (stops[4], stops[5])])
        .marks("stops", 'x', stops)
}
