//! Tests the stored forms of terrains, flow fields, paths and routes.

use gridwalk::Coordinates;
use gridwalk::search::{FlowField, Path, Route, Terrain};
use proptest::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::support::maps::Random;
use crate::support::strategies;
use crate::support::terrain::map;

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn a_flee_map_and_its_paths_come_back_from_json_exactly(map in map()) {
        let mut random = Random(map.seed);
        let chase = FlowField::new(map.terrain(), [map.cell(&mut random)]);
        let mut flee = FlowField::new(map.terrain(), []).with_max_cost(-0.1 * random.below(30) as f64);
        flee.set_goals_with_costs(chase.reached().map(|(at, cost)| (at, -1.2 * cost))).unwrap();
        let loaded = through_json(&flee);
        prop_assert!(loaded == flee && loaded.reached().eq(flee.reached()));
        for path in (0..4).filter_map(|_| chase.path_from(map.cell(&mut random))) {
            prop_assert_eq!(through_json(&path), path);
        }
    }
}

const TERRAIN: &str = r#"{"diagonals":"Never","wrapping":"Both","weights":{"size":{"rows":1,"cols":3},"cells":[2.5,"inf",0.1]}}"#;
const PATH: &str = r#"{"cost":0.1,"start":{"row":0,"col":0},"runs":{"count":1,"items":[{"direction":"Left","steps":1,"end":{"row":0,"col":2}}]}}"#;

#[test]
fn short_numbers_are_stored_as_numbers_and_may_be_typed_as_integers() {
    let terrain: Terrain = serde_json::from_str(TERRAIN).unwrap();
    assert_eq!(serde_json::to_string(&terrain).unwrap(), TERRAIN);
    assert_eq!(
        serde_json::to_string(&serde_json::from_str::<Path>(PATH).unwrap()).unwrap(),
        PATH
    );
    let typed: Terrain = serde_json::from_str(&TERRAIN.replace("2.5", "2")).unwrap();
    assert_eq!(typed.weights().as_slice(), [2.0, f32::INFINITY, 0.1]);
    let path: Path = serde_json::from_str(&PATH.replace("0.1", "-3")).unwrap();
    assert_eq!(path.cost(), -3.0);
    let long: Path = serde_json::from_str(&PATH.replace("0.1", "1e9")).unwrap();
    let as_a_string = PATH.replace("0.1", "\"1000000000.0\"");
    assert_eq!(serde_json::to_string(&long).unwrap(), as_a_string);
    // This is how `serde_json` hands over a number with its `arbitrary_precision` feature.
    let as_a_map = PATH.replace("0.1", r#"{"number":"2.5"}"#);
    assert_eq!(serde_json::from_str::<Path>(&as_a_map).unwrap().cost(), 2.5);
}

#[test]
fn a_damaged_value_is_refused_with_the_cause() {
    fn assert_refused<T: DeserializeOwned>(text: &str, cause: &str) {
        let error = serde_json::from_str::<T>(text).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
    for weight in ["0", "-1.5", "\"NaN\"", "\"-inf\"", "1e-60"] {
        assert_refused::<Terrain>(
            &TERRAIN.replace("0.1", weight),
            "the weight at (row 0, col 2) is",
        );
    }
    assert_refused::<Terrain>(
        &TERRAIN.replace("inf", "wall"),
        "\"wall\", expected a number",
    );
    let field = format!(
        r#"{{"max_cost":9,"goals":{{"count":1,"items":[{{"at":{{"row":0,"col":2}},"cost":"inf"}}]}},"terrain":{TERRAIN}}}"#
    );
    assert_refused::<FlowField>(&field, "the goal at (row 0, col 2) has a cost of inf");
    let field = field.replacen("\"inf\"", "0", 1);
    assert_refused::<FlowField>(
        &field.replace("\"col\":2", "\"col\":3"),
        "the goal at (row 0, col 3) is outside",
    );
    assert_refused::<FlowField>(
        &field.replace('9', "\"NaN\""),
        "the limit on the cost is NaN",
    );
    assert_refused::<Terrain>(&TERRAIN.replace("0.1", "1e39"), "1e39 is too large");
    assert_refused::<Route<Coordinates>>(
        r#"{"cost":0,"states":{"count":0,"items":[]}}"#,
        "at least one state",
    );

    for (good, bad, cause) in [
        ("0.1", "\"NaN\"", "costs NaN"),
        ("0.1", "{}", "expected a number"),
        ("\"count\":1", "\"count\":2", "a count of 2, but 1 items"),
        (
            "\"col\":0",
            "\"col\":-1",
            "no path starts at (row 0, col -1)",
        ),
        ("\"row\":0", "\"row\":2147483647", "no path starts"),
        (
            "\"col\":0",
            "\"col\":1",
            "1 steps ← do not lead from (row 0, col 1) to (row 0, col 2)",
        ),
        ("\"col\":2", "\"col\":-1", "do not lead"),
        ("Left", "Right", "do not lead"),
        ("0,\"col\":2", "1,\"col\":2", "do not lead"),
        ("\"steps\":1", "\"steps\":2", "2 steps"),
        (
            r#"1,"end":{"row":0,"col":2"#,
            r#"0,"end":{"row":0,"col":0"#,
            "0 steps",
        ),
        ("\"steps\":1", "\"steps\":-2", "-2 steps"),
    ] {
        assert_refused::<Path>(&PATH.replacen(good, bad, 1), cause);
    }
}
