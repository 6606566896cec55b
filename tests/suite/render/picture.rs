//! Tests the layers and the legend of a `Picture`, mostly by printing it as text.

use gridwalk::render::{Colour, Picture, Scale};
use gridwalk::{Adjacency, Coordinates, Grid};
use proptest::prelude::*;

use crate::support::cases::Cases;
use crate::support::geometry::size_and_positions;
use crate::support::pictures::{blank, cells};
use crate::support::strategies;

#[test]
fn later_layers_cover_earlier_ones_and_the_heat() {
    let [corner, far] = cells([(2, 0), (2, 3)]);
    let picture = blank(3, 5)
        .title("Title")
        .route("route", cells([(0, 0), (0, 1), (0, 1), (1, 2), (1, 3)]))
        .arrows("arrow", [(corner, far), (far, far)])
        .marks("mark", 'X', [corner])
        .heat(
            "heat",
            cells([(0, 3), (0, 4), (1, 4), (2, 4), (2, 3)])
                .into_iter()
                .zip([-2.0, 3.0, 8.0, f64::NAN, 0.0]),
        );
    let expected =
        "Title\n>↘.05\n..>>9\nX→→→.\n\n0-9   heat (-2 to 8)\n^>v<  route\n↑→↓←  arrow\nX     mark";
    assert_eq!(picture.to_string(), expected);
}

#[test]
fn a_route_runs_straight_between_its_cells_as_far_as_the_grid_goes() {
    let drawn =
        |route: &[Coordinates]| blank(2, 7).route("", route.to_vec()).to_string()[..15].to_owned();
    assert_eq!(drawn(&cells([(0, 0), (0, 3), (0, 6)])), ">>>>>>>\n.......");
    assert_eq!(
        drawn(&cells([(1, i32::MAX), (1, 2), (i32::MIN, 2)])),
        "..^....\n..^<<<<"
    );
    assert_eq!(
        drawn(&cells([(0, 6), (0, 7), (2, 7), (2, -5)])),
        ".......\n......."
    );
}

#[test]
fn a_route_with_jumps_has_a_gap_at_each() {
    let picture = blank(1, 5).route_with_jumps("", cells([(0, 0), (0, 1), (0, 4), (0, 3)]));
    assert_eq!(picture.to_string().lines().next(), Some(">..<<"));
}

#[test]
fn a_legend_prints_enough_digits_to_tell_its_ends_apart() {
    let legend = |least: f64, greatest: f64| {
        let values = cells([(0, 0), (0, 1)]).into_iter().zip([least, greatest]);
        blank(1, 2).heat("", values).to_string()[10..].to_owned()
    };
    assert_eq!(legend(0.1_f32.into(), 0.7_f32.into()), " (0.1 to 0.7)");
    assert_eq!(legend(-0.0, 123_456_789.0), " (0 to 123456789)");
    assert_eq!(legend(1e-9, 1e300), " (1e-9 to 1e300)");
    assert_eq!(legend(1.0, 1.000_000_1), " (1.0 to 1.0000001)");
}

#[test]
fn each_power_of_ten_starts_a_level_of_a_logarithmic_scale() {
    let powers =
        Grid::from_rows([[0.0, 0.01, 0.1, 1.0, 10.0, 1e2, 1e3, 1e4, 1e5, 1e6, 1e9]]).unwrap();
    let picture = Picture::from_heat("", &powers).scale(Scale::logarithmic(1e-3..=1e7).unwrap());
    assert!(picture.to_string().starts_with("01234567899\n"));
}

#[test]
fn a_legend_says_if_every_value_is_missing() {
    let picture = Picture::from_heat("speed", &Grid::from_rows([[f64::NAN]]).unwrap());
    assert_eq!(picture.to_string(), ".\n\n0-9   speed (all missing)");
}

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn any_layers_fit_any_grid((size, cells) in size_and_positions(30), value: f64) {
        let picture = blank(size.rows, size.cols)
            .heat("", cells.iter().map(|&at| (at, value * f64::from(at.row))))
            .colours(cells.iter().map(|&at| (at, Colour::new(at.row as u8, 0, 255))))
            .route("", cells.clone())
            .arrows("", cells.iter().copied().zip(cells.iter().copied().rev()))
            .marks("", 'o', cells);
        prop_assert!(picture.to_string().lines().take(size.rows).all(|line| line.chars().count() == size.cols));
        #[cfg(feature = "svg")]
        {
            let document = picture.to_svg();
            prop_assert!(!document.contains("NaN") && !document.contains("inf"), "{document}");
        }
    }
}

#[test]
fn generated_routes_often_step_between_neighbours() {
    Cases::of(size_and_positions(30)).have(60, |(size, cells)| {
        cells.windows(2).any(|step| {
            size.neighbours(step[0], Adjacency::Eight)
                .any(|at| at == step[1])
        })
    });
}
