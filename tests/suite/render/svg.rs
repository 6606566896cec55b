//! Tests `Picture::to_svg`, mostly by parsing its output as XML.

use gridwalk::race::Track;
use gridwalk::render::{Colour, Picture};
use gridwalk::{Adjacency, Coordinates, Grid, Size, search};
use proptest::prelude::*;

use crate::support::pictures::{blank, cells};
use crate::support::{maps, strategies};

#[test]
fn markup_in_labels_is_escaped() {
    let markup = "</text><script>alert(\"&amp;\")</script>]]><!--'";
    let (texts, _) = read(&labelled(markup, '<'));
    assert_eq!(
        texts,
        [markup, "<", "<", markup, "1", markup, markup, "<", markup]
    );
}

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn no_text_changes_the_structure_of_the_document(
        text in "(?s).{0,9}|[\0-?\u{fffe}\u{ffff}]{0,9}", symbol: char,
    ) {
        prop_assume!(!"#. ".contains(symbol));
        prop_assert_eq!(read(&labelled(&text, symbol)).1, read(&labelled("a", 'a')).1);
    }
}

#[test]
fn cells_take_the_callers_colours_and_keep_their_symbols_readable() {
    let [a, b, c] = cells([(0, 0), (0, 1), (0, 2)]);
    let (navy, yellow) = (Colour::new(0, 0, 128), Colour::new(255, 255, 0));
    let picture =
        Picture::new("abc".parse().unwrap()).colours([(a, navy), (b, yellow), (c, yellow)]);
    let svg = picture.colours([(b, navy)]).to_svg();
    assert!(svg.contains(
        r##"<path d="M0 0h2v1h-2z" fill="#000080"/><path d="M2 0h1v1h-1z" fill="#ffff00"/>"##
    ));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let ink = |symbol| {
        let text = document
            .descendants()
            .find(|node| node.text() == Some(symbol))
            .unwrap();
        text.ancestors().find_map(|node| node.attribute("fill"))
    };
    assert_eq!(
        [ink("a"), ink("c")].map(|ink| ink == Some("white")),
        [true, false]
    );
}

#[test]
fn every_mark_keeps_its_symbol() {
    for side in [5, 38, 300] {
        let marks = (0..5).map(|col| Coordinates::new(col % 2, col));
        let (texts, _) = read(&blank(side, side).marks("", 'X', marks).to_svg());
        // Five marks are on the map, and one is in the legend.
        assert_eq!(texts.iter().filter(|text| *text == "X").count(), 6);
    }
}

#[test]
fn a_route_has_an_arrowhead_away_from_its_end() {
    let svg = blank(1, 2).route("", cells([(0, 0), (0, 1)])).to_svg();
    // Three triangles: between the cells, at the end and in the legend.
    assert_eq!(svg.matches("z\"").count() + svg.matches("zM").count(), 3);
}

#[test]
fn a_document_has_room_for_its_widest_text() {
    // In DejaVu Sans, a W is 0.99 of the font's size, and 1.1 in bold.
    let width = |picture: Picture| {
        let svg = picture.to_svg();
        let document = roxmltree::Document::parse(&svg).unwrap();
        document
            .root_element()
            .attribute("width")
            .unwrap()
            .parse::<f64>()
            .unwrap()
    };
    let (text, labelled) = ("W".repeat(100), |label| blank(1, 1).route(label, []));
    assert!(width(blank(1, 1).title(&text)) >= 110.0 * 17.0);
    assert!(width(labelled(&*text)) - width(labelled("")) >= 99.0 * 14.0);
}

/// After a deliberate change of style, look at the new picture and save it over the old one.
#[test]
fn a_picture_with_every_kind_of_layer_is_drawn_as_before() {
    let map = Grid::parse_with("S....#..\n.##..#..\n........\n...#...E", Some).unwrap();
    let picture = Picture::new(map.clone())
        .title("Every kind of layer")
        .heat("column", map.find_all('.').map(|at| (at, at.col)))
        .route(
            "long way",
            cells([(0, 0), (0, 4), (2, 4), (2, 5), (2, 6), (3, 7)]),
        )
        .route_with_jumps(
            "portal",
            cells([(0, 0), (1, 0), (2, 1), (3, 2), (1, 6), (1, 7)]),
        )
        .arrows("shortcut", [cells([(3, 4), (3, 6)]).into()])
        .marks("key", 'k', cells([(3, 0)]));
    let found = picture.to_svg();
    let path = format!("{}/layers.svg", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, &found).unwrap();
    assert!(
        found.lines().eq(include_str!("layers.svg").lines()),
        "{path} differs from the saved picture"
    );
}

#[test]
fn a_few_marks_on_a_large_map_are_drawn_larger_than_many() {
    let diameter = |count| {
        let marks = (0..count).map(|col| Coordinates::new(0, col));
        let svg = blank(300, 300).marks("", 'X', marks).to_svg();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let is_dot =
            |node: &roxmltree::Node| node.attribute("d").is_some_and(|path| path.ends_with("h0"));
        let dots = document.descendants().find(is_dot).unwrap();
        dots.attribute("stroke-width")
            .unwrap()
            .parse::<f64>()
            .unwrap()
    };
    assert!(diameter(2) > diameter(200));
}

#[test]
fn an_arrow_too_short_to_see_is_drawn_with_a_ring() {
    let has_arc = |side| {
        let svg = blank(side, side)
            .arrows("", [cells([(0, 0), (0, 1)]).into()])
            .to_svg();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let mut paths = document
            .descendants()
            .filter_map(|node| node.attribute("d"));
        paths.any(|path| path.contains('a'))
    };
    assert_eq!([5, 500].map(has_arc), [false, true]);
}

#[test]
fn a_full_size_picture_stays_under_a_megabyte() {
    let track: Track = maps::corridor(141, 141, 1).parse().unwrap();
    let field = search::distances(track.size(), [track.start()], Adjacency::Four, |_, to| {
        !track.walls()[to]
    });
    let picture = Picture::from_walls(track.walls())
        .heat("", field.reached())
        .route("", track.route());
    assert!(picture.marks("", 'o', track.route()).to_svg().len() < 1_000_000);
}

/// libxml2, which `rsvg-convert` uses, refuses an attribute of over 10 MB.
#[test]
fn a_long_path_is_split_without_loss() {
    let size = Size::new(200, 200);
    let walls = Grid::from_fn(size, |at| (at.row + at.col) % 2 == 0);
    let zigzag = Vec::from_iter((0..199).flat_map(|row| {
        let cols = (0..200).map(move |col| if row % 2 == 0 { col } else { 199 - col });
        cols.map(move |col| Coordinates::new(row + col % 2, col))
    }));
    let svg = Picture::from_walls(&walls)
        .route("", zigzag.clone())
        .arrows("", zigzag.windows(2).map(|step| (step[0], step[1])))
        .marks("", 'o', size.positions())
        .to_svg();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let paths = Vec::from_iter(
        document
            .descendants()
            .filter_map(|node| node.attribute("d")),
    );
    assert!(
        paths
            .iter()
            .all(|data| data.starts_with('M') && data.len() < 100_000)
    );
    let count = |piece| {
        paths
            .iter()
            .map(|data| data.matches(piece).count())
            .sum::<usize>()
    };
    // The legend has one more mark.
    assert_eq!([count("h1v1h-1z"), count("h0")], [20_000, 40_001]);
}

/// Parses a document, which must be well-formed XML. Returns the contents of its `text` elements
/// and the number of elements of any kind.
fn read(svg: &str) -> (Vec<String>, usize) {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    let texts = texts
        .map(|node| node.text().unwrap_or_default().trim().into())
        .collect();
    (
        texts,
        document
            .descendants()
            .filter(|node| node.is_element())
            .count(),
    )
}

/// A document that has `text` as its title and every label, and `symbol` as its cell and its mark.
fn labelled(text: &str, symbol: char) -> String {
    let at = Coordinates::ORIGIN;
    let picture = Picture::new(Grid::new(Size::new(1, 1), symbol))
        .title(text)
        .heat(text, [(at, 1)]);
    picture
        .route(text, [at])
        .arrows(text, [])
        .marks(text, symbol, [at])
        .to_svg()
}
