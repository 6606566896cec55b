//! Tests heat maps in SVG: the colours of their cells, and their colour bars.

use gridwalk::render::{Colour, Picture, Scale};
use gridwalk::{Coordinates, Grid, Size};
use proptest::prelude::*;
use roxmltree::{Document, Node};

use crate::support::pictures::{blank, cells};
use crate::support::strategies;

#[test]
fn cells_have_the_colours_that_the_scale_gives_a_gif() {
    let values = Grid::from_fn(Size::new(20, 20), |at| match at.col {
        0 => f64::NAN,
        col => f64::from(at.row * 20 + col),
    });
    let picture = Picture::from_heat("", &values);
    let has_colours_of = |picture: &Picture, scale: Scale| {
        painted(picture, values.size()) == values.map(|&value| Some(scale.colour(value)))
    };
    assert!(has_colours_of(
        &picture,
        Scale::linear(1.0..=399.0).unwrap()
    ));
    for scale in [Scale::linear(-50.0..=300.0), Scale::logarithmic(5.0..=1e3)] {
        let scale = scale.unwrap().with_missing(Colour::WHITE);
        assert!(has_colours_of(&picture.clone().scale(scale), scale));
    }
}

#[test]
fn a_missing_value_shows_only_on_bare_floor() {
    let [floor, wall, coloured] = cells([(0, 0), (0, 1), (0, 2)]);
    let blue = Colour::new(0, 0, 255);
    let picture = |missing: &[Coordinates]| {
        let values = missing.iter().map(|&at| (at, f64::INFINITY));
        Picture::new(".#..".parse().unwrap())
            .colours([(coloured, blue)])
            .heat("", values)
    };
    let all = picture(&[floor, wall, coloured]);
    assert_eq!(
        painted(&all, Size::new(1, 4)).as_slice(),
        [
            Some(Colour::ramp(f64::NAN)),
            Some(Colour::BLACK),
            Some(blue),
            None
        ]
    );
    assert_eq!(texts(&all), ["missing"]);
    assert!(texts(&picture(&[wall, coloured])).is_empty());
}

#[test]
fn a_wall_under_the_heat_map_is_marked() {
    let picture = Picture::new("##".parse().unwrap()).heat("", [(Coordinates::ORIGIN, 4)]);
    assert_eq!(texts(&picture), ["#", "4"]);
}

#[test]
fn every_symbol_contrasts_with_its_cell() {
    let size = Size::new(64, 64);
    let colour = |at: Coordinates| {
        let [red, green, blue] =
            [at.row / 4, at.col / 4, at.row % 4 * 4 + at.col % 4].map(|level| 17 * level as u8);
        (at, Colour::new(red, green, blue))
    };
    let coloured = Picture::new(Grid::new(size, 'x')).colours(size.positions().map(colour));
    let heated = coloured
        .clone()
        .heat("", size.positions().map(|at| (at, at.col)));
    for picture in [coloured, heated] {
        let (svg, backgrounds) = (picture.to_svg(), painted(&picture, size));
        let document = Document::parse(&svg).unwrap();
        let symbols = Vec::from_iter(
            document
                .descendants()
                .filter(|node| node.is_element() && node.text() == Some("x")),
        );
        assert_eq!(symbols.len(), size.area());
        for symbol in symbols {
            let row = numbers(symbol.parent().unwrap(), "transform")[1];
            let at = Coordinates::new(row as i32, numbers(symbol, "x")[0] as i32);
            // This is the contrast ratio of the Web Content Accessibility Guidelines.
            let light = luminance(backgrounds[at].unwrap()) + 0.05;
            let contrast = match symbol.ancestors().find_map(|node| node.attribute("fill")) {
                Some("white") => 1.05 / light,
                Some("black") => light / 0.05,
                other => panic!("{other:?}"),
            };
            assert!(contrast > 4.0, "{contrast} at {at}");
        }
    }
}

#[test]
fn ticks_are_round_numbers_in_one_notation() {
    for (scale, expected) in [
        (Scale::linear(0.0..=1.0), "0.0 0.2 0.4 0.6 0.8 1.0"),
        (Scale::linear(0.1..=0.3), "0.10 0.15 0.20 0.25 0.30"),
        (Scale::linear(0.0..=53.4), "0 10 20 30 40 50"),
        (Scale::linear(-12.0..=7.0), "-10 -5 0 5"),
        (
            Scale::linear(273.1..=273.4),
            "273.10 273.15 273.20 273.25 273.30 273.35 273.40",
        ),
        (Scale::linear(0.0..=2e-9), "0 5e-10 1e-9 1.5e-9 2e-9"),
        (
            Scale::linear(f64::MIN..=f64::MAX),
            "-1.5e308 -1e308 -5e307 0 5e307 1e308 1.5e308",
        ),
        (
            Scale::linear(1.0..=1.0 + f64::EPSILON),
            "1.0 1.0000000000000002",
        ),
        (Scale::logarithmic(0.01..=100.0), "0.01 0.1 1 10 100"),
        (Scale::logarithmic(3.0..=250.0), "5 10 20 50 100 200"),
        (
            Scale::logarithmic(1e-12..=1.0),
            "1e-12 1e-10 1e-8 1e-6 1e-4 1e-2 1e0",
        ),
        (Scale::logarithmic(3.0..=7.5), "3 4 5 6 7"),
    ] {
        assert_eq!(texts(&scaled(scale.unwrap())).join(" "), expected);
    }
}

#[test]
fn a_tick_is_beside_the_colour_of_its_value() {
    for scale in [Scale::linear(-3.0..=47.0), Scale::logarithmic(0.3..=7e3)].map(Result::unwrap) {
        let svg = scaled(scale).to_svg();
        let document = Document::parse(&svg).unwrap();
        let bar = filled_groups(&document).last().unwrap();
        let [_, top, _, band] = numbers(bar, "transform")[..] else {
            panic!()
        };
        let colours = paint(bar, Size::new(128, 1));
        let heights = numbers(
            bar.next_siblings().filter(Node::is_element).last().unwrap(),
            "d",
        );
        let labels = texts(&scaled(scale));
        assert_eq!(heights.len(), 3 * labels.len());
        for (tick, label) in heights.chunks(3).zip(labels) {
            let beside = colours.as_slice()[((tick[1] - top) / band) as usize];
            assert_eq!(beside, Some(scale.colour(label.parse::<f64>().unwrap())));
        }
    }
}

#[test]
fn an_end_of_the_bar_is_pointed_if_a_value_lies_beyond_it() {
    let points = |values: [i32; 2]| {
        let picture = Picture::from_heat("", &Grid::from_rows([values]).unwrap());
        let svg = picture.scale(Scale::linear(0.0..=9.0).unwrap()).to_svg();
        ["l-10 14z", "l-10 -14z"].map(|point| svg.contains(point))
    };
    assert_eq!(
        [[0, 9], [-1, 9], [0, 10]].map(points),
        [[false, false], [true, false], [false, true]]
    );
}

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn any_scale_has_a_few_ascending_ticks_inside_it(
        start in prop_oneof![any::<f64>(), -9.0..9.0], digits in -17..20, width in 1.0..10.0,
    ) {
        let range = start..=start + start.abs() * width * 10_f64.powi(digits);
        for scale in [Scale::linear(range.clone()), Scale::logarithmic(range.clone())].into_iter().flatten() {
            let ticks = Vec::from_iter(texts(&scaled(scale)).iter().map(|label| label.parse::<f64>().unwrap()));
            prop_assert!((2..=9).contains(&ticks.len()) && ticks.is_sorted_by(|a, b| a < b), "{ticks:?}");
            if digits > -12 && start.is_normal() {
                prop_assert!(ticks.len() > 2 && ticks.iter().all(|tick| range.contains(tick)), "{ticks:?}");
            }
        }
    }
}

/// A picture whose only texts are the ticks of `scale`.
fn scaled(scale: Scale) -> Picture {
    blank(1, 1)
        .scale(scale)
        .heat("", [(Coordinates::ORIGIN, 0)])
}

/// The texts in a picture's SVG that are not empty.
fn texts(picture: &Picture) -> Vec<String> {
    let svg = picture.to_svg();
    let document = Document::parse(&svg).unwrap();
    let texts = document
        .descendants()
        .filter(Node::is_text)
        .map(|node| node.text().unwrap().trim());
    texts
        .filter(|text| !text.is_empty())
        .map(String::from)
        .collect()
}

/// The colour that a picture's SVG gives to each cell of its map.
fn painted(picture: &Picture, size: Size) -> Grid<Option<Colour>> {
    let svg = picture.to_svg();
    assert!(!svg.contains("opacity"));
    paint(
        filled_groups(&Document::parse(&svg).unwrap())
            .next()
            .unwrap(),
        size,
    )
}

/// The groups that hold runs of cells: that of the map, and then that of the colour bar.
fn filled_groups<'a>(document: &'a Document<'a>) -> impl Iterator<Item = Node<'a, 'a>> {
    let is_run = |node: Node| {
        node.attribute("d")
            .is_some_and(|data| data.contains("v1h-"))
    };
    document
        .descendants()
        .filter(move |node| node.children().any(is_run))
}

fn paint(group: Node, size: Size) -> Grid<Option<Colour>> {
    let mut grid = Grid::new(size, None);
    for path in group.children().filter(Node::is_element) {
        for run in numbers(path, "d").chunks(5) {
            for col in run[0] as i32..(run[0] + run[2]) as i32 {
                grid[Coordinates::new(run[1] as i32, col)] =
                    path.attribute("fill").unwrap().parse().ok();
            }
        }
    }
    grid
}

/// The numbers in an attribute, without their signs.
fn numbers(node: Node, attribute: &str) -> Vec<f64> {
    let words = node
        .attribute(attribute)
        .unwrap()
        .split(|symbol| !matches!(symbol, '0'..='9' | '.'));
    words.filter_map(|word| word.parse().ok()).collect()
}

fn luminance(Colour { red, green, blue }: Colour) -> f64 {
    let linear = |channel| match f64::from(channel) / 255.0 {
        dim @ ..=0.04045 => dim / 12.92,
        bright => ((bright + 0.055) / 1.055).powf(2.4),
    };
    0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)
}
