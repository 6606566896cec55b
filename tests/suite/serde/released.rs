//! Tests that what the releases wrote still opens. Their fixtures must never change.

use std::collections::BTreeMap;

use gridwalk::Grid;
use gridwalk::automaton::{Automaton, Edges};
use serde::{Deserialize, Deserializer};

use super::formats::Format;
use super::samples::Sample;

/// What was written, by the name of the sample and then of the format. It is text, or bytes in
/// hexadecimal. A format that refused to write a sample has no entry.
type Fixture = BTreeMap<String, BTreeMap<String, String>>;

const FIXTURES: &[&str] = &[
    include_str!("../../fixtures/0.2.0.json"),
    include_str!("../../fixtures/0.3.0.json"),
];

/// A fixture also has each sample in a CSV record, between the fields 1 and 2.
const BETWEEN_FIELDS: &str = "CsvBetweenFields";

#[test]
fn what_was_written_opens_unless_it_was_lost_in_writing() {
    for (name, sample, format, stored) in released() {
        sample.expect_this_type();
        let found = format.read(&stored).map_err(|error| error.to_string());
        if was_lost(&sample, format) {
            assert!(found.is_err(), "{name} in {format:?}");
        } else {
            assert_eq!(found, Ok(sample), "{name} in {format:?}");
        }
    }
}

#[test]
fn what_was_written_opens_through_an_adapter_that_hides_the_format() {
    struct Erased(Sample);

    impl<'de> Deserialize<'de> for Erased {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let mut erased = <dyn erased_serde::Deserializer>::erase(deserializer);
            let sample = erased_serde::deserialize(&mut erased);
            sample.map(Self).map_err(serde::de::Error::custom)
        }
    }

    for (name, sample, format, stored) in released() {
        sample.expect_this_type();
        let found = format.read(&stored).map(|Erased(found)| found).ok();
        // Only a reader that knows its format to be YAML can take a map for a variant.
        let is_map =
            format == Format::Yaml && sample.has_edges_with_a_value() && !stored.contains(&b'!');
        let expected = (!was_lost(&sample, format) && !is_map).then_some(sample);
        assert_eq!(found, expected, "{name} in {format:?}");
    }
}

#[test]
fn what_was_written_between_the_fields_of_a_record_opens_or_is_refused() {
    let samples = BTreeMap::from_iter(Sample::all());
    for (name, entry) in entries() {
        let (sample, Some(stored)) = (&samples[&name], entry.get(BETWEEN_FIELDS)) else {
            continue;
        };
        sample.expect_this_type();
        let found = Format::Csv.read(stored.as_bytes()).ok();
        let lacks_its_end = sample.is_a_plane() && !stored.contains(",,2");
        let opens = !was_lost(sample, Format::Csv) && !lacks_its_end;
        assert_eq!(found, opens.then(|| (1, sample.clone(), 2)), "{name}");
    }
}

/// RON gives the name of a variant only to a reader that asks for an enum, and tells a struct from a
/// map. So it fails if a type asks for any value, or is written as a map.
#[test]
fn an_automaton_is_stored_in_ron_as_it_was() {
    for (edges, text) in [(Edges::Wrap, "Wrap"), (Edges::Fill(9), "Fill(9)")] {
        let automaton = Automaton::new(Grid::from_rows([[5_u8]]).unwrap(), edges);
        let cells = "(size:(rows:1,cols:1),cells:[5])";
        let stored = format!("(cells:{cells},edges:{text},seed:0,generation:0)");
        assert_eq!(ron::to_string(&automaton).unwrap(), stored);
        assert_eq!(ron::from_str(&stored), Ok(automaton));
    }
}

/// This also saves what is written today, which is the fixture for the next release.
#[test]
fn values_are_written_as_they_were() {
    let mut today = Fixture::new();
    for (name, sample) in Sample::all() {
        let entry = today.entry(name).or_default();
        for format in Format::ALL {
            if let Ok(stored) = format.write(&sample) {
                entry.insert(format!("{format:?}"), encode(format, &stored));
            }
        }
        if let Ok(stored) = Format::Csv.write(&(1, &sample, 2)) {
            entry.insert(BETWEEN_FIELDS.into(), encode(Format::Csv, &stored));
        }
    }
    let path = format!("{}/stored.json", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(path, serde_json::to_string_pretty(&today).unwrap() + "\n").unwrap();

    let latest: Fixture = serde_json::from_str(FIXTURES.last().unwrap()).unwrap();
    for (name, entry) in latest {
        assert_eq!(today[&name], entry, "{name}");
    }
}

/// Whether the format leaves out the name of a variant of `Edges`. Release 0.2.0 did not refuse that.
fn was_lost(sample: &Sample, format: Format) -> bool {
    match format {
        Format::Csv => sample.has_edges_with_a_value(),
        Format::Toml => matches!(sample, Sample::EdgesOfOptions(Edges::Fill(None))),
        _ => false,
    }
}

/// The entries of all the fixtures.
fn entries() -> impl Iterator<Item = (String, BTreeMap<String, String>)> {
    let parse = |text: &&str| serde_json::from_str::<Fixture>(text).unwrap();
    FIXTURES.iter().flat_map(parse)
}

/// Each sample in the fixtures, with its name, in each format that wrote it.
fn released() -> Vec<(String, Sample, Format, Vec<u8>)> {
    let samples = BTreeMap::from_iter(Sample::all());
    let mut released = Vec::new();
    for (name, entry) in entries() {
        for format in Format::ALL {
            if let Some(text) = entry.get(&format!("{format:?}")) {
                released.push((
                    name.clone(),
                    samples[&name].clone(),
                    format,
                    decode(format, text),
                ));
            }
        }
    }
    released
}

fn encode(format: Format, stored: &[u8]) -> String {
    if format.is_binary() {
        stored.iter().map(|byte| format!("{byte:02x}")).collect()
    } else {
        String::from_utf8(stored.into()).unwrap()
    }
}

fn decode(format: Format, text: &str) -> Vec<u8> {
    if format.is_binary() {
        let byte = |start| u8::from_str_radix(&text[start..][..2], 16).unwrap();
        (0..text.len()).step_by(2).map(byte).collect()
    } else {
        text.into()
    }
}
