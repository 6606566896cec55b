//! Tests the exact stored forms, and what is refused. Users keep files in them, so the fixtures must never change.

use gridwalk::automaton::{Automaton, Edges, Rule};
use gridwalk::render::Colour;
use gridwalk::search::Diagonals;
use gridwalk::{
    Adjacency, Coordinates, Direction, Direction8, Grid, Offset, Plane, Pose, Rect, Size,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::formats::{Format, Result};

#[test]
fn json_matches_the_fixture() {
    assert_stored_as("grid", Grid::from_rows([[1, 2, 3], [4, 5, 6]]).unwrap());
    assert_stored_as("empty", Grid::new(Size::new(0, 4), 0));
    assert_stored_as("offset", Offset::new(-1, 2));
    assert_stored_as("pose", Pose::new(Coordinates::new(3, -4), Direction::Left));
    assert_stored_as("directions", Direction::ALL);
    assert_stored_as("directions8", Direction8::ALL);
    assert_stored_as("adjacencies", [Adjacency::Four, Adjacency::Eight]);
}

/// Binary formats identify fields by their order rather than by name, so the order must not change.
#[test]
fn the_fields_keep_their_order() {
    let pose = Pose::new(Coordinates::new(3, 4), Direction::Up);
    let stored =
        serde_json::to_string(&(Grid::new(Size::new(1, 1), pose), Offset::new(5, 6))).unwrap();
    assert_eq!(
        stored,
        r#"[{"size":{"rows":1,"cols":1},"cells":[{"position":{"row":3,"col":4},"heading":"Up"}]},{"rows":5,"cols":6}]"#
    );
}

#[test]
fn a_wrong_shape_is_an_error() {
    for (rows, cause) in [
        (2_u64, "a grid of 2×2 needs 4 cells, found 2"),
        (1 << 31, "past the limit"),
    ] {
        let stored = format!(r#"{{"size": {{"rows": {rows}, "cols": 2}}, "cells": [1, 2]}}"#);
        let error = serde_json::from_str::<Grid<u8>>(&stored).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn message_pack_matches_the_fixture() {
    let values = (
        Grid::from_rows([[1, 2, 3], [4, 5, 6]]).unwrap(),
        Grid::new(Size::new(0, 4), 0),
        Offset::new(-1, 2),
        Pose::new(Coordinates::new(3, -4), Direction::Left),
        Direction::ALL,
        Direction8::ALL,
        [Adjacency::Four, Adjacency::Eight],
    );
    let fixture = include_bytes!("../../fixtures/serde.msgpack");
    assert_eq!(rmp_serde::to_vec(&values).unwrap(), fixture);
    assert_eq!(values, rmp_serde::from_slice(fixture).unwrap());
}

#[test]
fn message_pack_is_read_back_as_human_readable_and_inside_a_tagged_enum() {
    for map in small_grids() {
        let stored = rmp_serde::to_vec(&map).unwrap();
        let mut readable = rmp_serde::Deserializer::new(&stored[..]).with_human_readable();
        assert_eq!(map, serde::Deserialize::deserialize(&mut readable).unwrap());

        let saved = Saved::Level { map };
        for stored in [rmp_serde::to_vec(&saved), rmp_serde::to_vec_named(&saved)] {
            assert_eq!(saved, rmp_serde::from_slice(&stored.unwrap()).unwrap());
        }
    }
}

#[test]
fn a_grid_is_read_back_from_a_csv_record() {
    for map in small_grids() {
        assert_eq!(map, from_csv(&Format::Csv.write(&map).unwrap()).unwrap());
    }
    assert_eq!(
        Grid::from_rows([[5, 6], [7, 8]]).ok(),
        from_csv(b"2,2,5,6,7,8").ok()
    );
    let codes = Grid::from_rows([["007".to_owned(), "true".to_owned()]]);
    assert_eq!(codes.ok(), from_csv(b"1,2,007,true").ok());
    assert!(from_csv::<Grid<u8>>(b"2,2,5,6,7").is_err());
}

#[test]
fn message_pack_is_read_back_through_an_untyped_value() {
    for map in small_grids() {
        let stored = rmp_serde::to_vec(&map).unwrap();
        let value: rmpv::Value = rmp_serde::from_slice(&stored).unwrap();
        assert_eq!(map, rmpv::ext::from_value(value).unwrap());

        // As JSON, a grid of two cells is exactly a list of two rows.
        let expected = (map.size().area() != 2).then_some(map);
        let value: Value = rmp_serde::from_slice(&stored).unwrap();
        assert_eq!(serde_json::from_value(value).ok(), expected);
    }
}

#[test]
fn a_record_that_is_cut_short_is_refused() {
    assert!(from_csv::<Grid<u8>>(b"2").is_err());
    assert!(from_csv::<Grid<u8>>(b"4294967296,4294967296,1").is_err());
    assert!(from_csv::<Plane<u8>>(b"7,1,2").is_err());
    assert!(from_csv::<Automaton<u8>>(b"1,1,5,WithBlocks,0,0").is_err());
    assert!(serde_json::from_str::<Plane<u8>>(r#"{"background":7}"#).is_err());
    let error = serde_json::from_str::<Plane<u8>>("[7, 8]").unwrap_err();
    assert!(error.to_string().contains("a list of cells"), "{error}");
}

#[test]
fn a_bare_list_in_a_text_format_is_refused_with_a_hint() {
    fn message<T: std::fmt::Debug>(result: std::result::Result<T, impl ToString>) -> String {
        result.map_err(|error| error.to_string()).unwrap_err()
    }
    for rows in [
        "[[1,2],[3,4]]",
        "[[2,1],[3,4]]",
        "[[5,6],[7,8]]",
        "[[1,3,0],[4,5,6]]",
        "[[1],[2]]",
        "[1,2,5,6]",
        "[0,5]",
        "[true]",
        "[[true]]",
        "5",
    ] {
        for message in [
            message(serde_json::from_str::<Grid<u8>>(rows)),
            message(serde_json::from_value::<Grid<u8>>(rows.parse().unwrap())),
            message(serde_json::from_str::<Saved>(&format!(
                r#"{{"kind":"Level","map":{rows}}}"#
            ))),
            message(toml::from_str::<Flattened>(&format!("map = {rows}"))),
            message(serde_norway::from_str::<Flattened>(&format!("map: {rows}"))),
        ] {
            assert!(message.contains("Grid::from_rows"), "{rows}: {message}");
        }
    }
    assert!(toml::from_str::<Level>("map = [[1,2],[3,4]]").is_err());
    assert!(toml::from_str::<Level>("map = [[1,3,0],[4,5,6]]").is_err());
}

#[test]
fn a_rect_is_stored_as_two_corners() {
    let rect = Rect::from_corners(Coordinates::new(1, -2), Coordinates::new(3, 4));
    let stored = r#"{"top_left":{"row":1,"col":-2},"bottom_right":{"row":3,"col":4}}"#;
    assert_eq!(serde_json::to_string(&rect).unwrap(), stored);
    assert!(serde_json::from_str::<Rect>(&stored.replace("-2", "5")).is_err());
    for rect in [rect, Rect::EMPTY, Rect::PLANE] {
        assert_eq!(
            rect,
            rmp_serde::from_slice(&rmp_serde::to_vec(&rect).unwrap()).unwrap()
        );
    }
}

#[test]
fn rules_edges_diagonals_and_colours_are_stored_by_name() {
    let settings = (
        Rule::CONWAY,
        [Edges::Wrap, Edges::Fill(true), Edges::Repeat],
        [
            Diagonals::Never,
            Diagonals::WithoutCuttingCorners,
            Diagonals::CuttingCorners,
        ],
        Colour::new(1, 2, 3),
    );
    let stored = concat!(
        r#"["B3/S23",["Wrap",{"Fill":true},"Repeat"],"#,
        r#"["Never","WithoutCuttingCorners","CuttingCorners"],{"red":1,"green":2,"blue":3}]"#
    );
    assert_eq!(serde_json::to_string(&settings).unwrap(), stored);
    assert_eq!(settings, serde_json::from_str(stored).unwrap());
    assert_eq!(
        settings,
        rmp_serde::from_slice(&rmp_serde::to_vec(&settings).unwrap()).unwrap()
    );

    let error = serde_json::from_str::<Rule>(r#""B9/S2""#).unwrap_err();
    assert!(error.to_string().contains("at character 2"), "{error}");
}

#[test]
fn a_stored_automaton_resumes_as_if_it_had_not_stopped() {
    let cells = Grid::from_rows([[1, 2]]).unwrap();
    let mut run = Automaton::new(cells, Edges::WrapHorizontal(9_u32)).with_seed(5);
    run.advance(3, |cell| cell.centre());
    let stored = r#"{"cells":{"size":{"rows":1,"cols":2},"cells":[1,2]},"edges":{"WrapHorizontal":9},"seed":5,"generation":3}"#;
    assert_eq!(serde_json::to_string(&run).unwrap(), stored);
    let mut resumed: Automaton<u32> = serde_json::from_str(stored).unwrap();
    for run in [&mut run, &mut resumed] {
        run.advance_random(2, |_, rng| rng.below(1000));
    }
    assert_eq!(run, resumed);
}

#[test]
fn a_marker_announces_the_phase_of_blocks() {
    let mut run = Automaton::new(Grid::from_rows([[1_u8]]).unwrap(), Edges::Fill(9));
    run.advance_blocks(3, |block, _| block);
    let stored = concat!(
        r#"{"cells":{"size":{"rows":1,"cols":1},"cells":[1]},"edges":"WithBlocks","seed":0,"#,
        r#""generation":3,"block_state":{"edges":{"Fill":9},"phase":3}}"#
    );
    assert_eq!(serde_json::to_string(&run).unwrap(), stored);
    for (good, bad, cause) in [
        ("WithBlocks", "Wrap", "duplicate field `edges`"),
        ("block_state", "other", "missing field `block_state`"),
    ] {
        let error = serde_json::from_str::<Automaton<u8>>(&stored.replace(good, bad)).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn edges_in_yaml_are_written_as_a_map_and_also_read_from_a_tag() {
    let edges = Edges::Fill(9);
    assert_eq!(serde_norway::to_string(&edges).unwrap(), "Fill: 9\n");
    assert_eq!(serde_norway::from_str("!Fill 9").ok(), Some(edges));
    let error = serde_norway::from_str::<Edges<u8>>("9").unwrap_err();
    assert!(
        error.to_string().contains("such as Wrap or Fill"),
        "{error}"
    );
}

#[test]
fn a_plane_is_stored_as_its_background_and_its_cells() {
    let mut plane = Plane::new(7);
    plane.extend([
        (Coordinates::new(i32::MAX, -1), 1),
        (Coordinates::ORIGIN, 7),
    ]);
    let json = r#"{"background":7,"cells":[[{"row":2147483647,"col":-1},1]]}"#;
    let message_pack = b"\x92\x07\x91\x92\x92\xce\x7f\xff\xff\xff\xff\x01";
    assert_eq!(serde_json::to_string(&plane).unwrap(), json);
    assert_eq!(rmp_serde::to_vec(&plane).unwrap(), message_pack);
    assert_eq!(plane, serde_json::from_str(json).unwrap());
    assert_eq!(plane, rmp_serde::from_slice(message_pack).unwrap());
    assert_eq!(
        plane,
        toml::from_str(&toml::to_string(&plane).unwrap()).unwrap()
    );
}

fn assert_stored_as<T: Serialize + DeserializeOwned + PartialEq + std::fmt::Debug>(
    name: &str,
    value: T,
) {
    let fixture: Value = serde_json::from_str(include_str!("../../fixtures/serde.json")).unwrap();
    assert_eq!(serde_json::to_value(&value).unwrap(), fixture[name]);
    assert_eq!(T::deserialize(&fixture[name]).unwrap(), value);
}

/// Serde buffers the content of an internally tagged enum, and then reports every format as
/// human-readable, even a binary one.
#[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(tag = "kind")]
enum Saved {
    Level { map: Grid<u8> },
}

/// A grid of every size up to 3×3, and one with more rows than a byte can count.
fn small_grids() -> impl Iterator<Item = Grid<u8>> {
    let sizes = (0..16).map(|index| Size::new(index / 4, index % 4));
    let sizes = sizes.chain([Size::new(300, 1)]);
    sizes.map(|size| Grid::from_fn(size, |at| 5 + (at.row % 9 + at.col) as u8))
}

fn from_csv<T: DeserializeOwned>(stored: &[u8]) -> Result<T> {
    Format::Csv.read(stored)
}

#[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct Level {
    map: Grid<u8>,
}

#[derive(Debug, PartialEq, serde::Serialize, serde::Deserialize)]
struct Flattened {
    #[serde(flatten)]
    level: Level,
}
