//! Tests that what release 0.2.0 wrote still opens. Its fixture must never change.

use std::collections::BTreeMap;

use gridwalk::Grid;
use gridwalk::automaton::{Automaton, Edges};

use super::formats::Format;
use super::samples::Sample;

/// What was written, by the name of the sample and then of the format. It is text, or bytes in
/// hexadecimal. A format that refused to write a sample has no entry.
type Fixture = BTreeMap<String, BTreeMap<String, String>>;

/// The fixture also has each sample in a CSV record, between the fields 1 and 2.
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
fn what_was_written_between_the_fields_of_a_record_opens_or_is_refused() {
    let samples = BTreeMap::from_iter(Sample::all());
    for (name, entry) in fixture() {
        let sample = &samples[&name];
        sample.expect_this_type();
        let found = Format::Csv.read(entry[BETWEEN_FIELDS].as_bytes()).ok();
        // Nothing marked the end of a plane's cells.
        let opens = !was_lost(sample, Format::Csv) && !matches!(sample, Sample::Plane(_));
        assert_eq!(found, opens.then(|| (1, sample.clone(), 2)), "{name}");
    }
}

#[test]
fn a_record_opens_once_the_lost_name_of_its_edges_is_put_back() {
    let message = Format::Csv
        .read::<Automaton<u8>>(b"1,1,5,9,0,0")
        .unwrap_err()
        .to_string();
    assert!(
        message.contains("unknown variant `9`, expected one of `Wrap`, `Fill`"),
        "{message}"
    );
    let expected = Automaton::new(Grid::from_rows([[5]]).unwrap(), Edges::Fill(9));
    assert_eq!(expected, Format::Csv.read(b"1,1,5,Fill,9,0,0").unwrap());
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

    for (name, sample, format, stored) in released() {
        let has_changed = was_lost(&sample, format)
            || (format == Format::Yaml && edges_have_a_value(&sample))
            || (format == Format::Csv && matches!(sample, Sample::Plane(_)));
        assert_eq!(
            format.write(&sample).ok() != Some(stored),
            has_changed,
            "{name} in {format:?}"
        );
    }
}

/// Whether the release left out the name of a variant of `Edges`, without which it cannot be read.
fn was_lost(sample: &Sample, format: Format) -> bool {
    match format {
        Format::Csv => edges_have_a_value(sample),
        Format::Toml => matches!(sample, Sample::EdgesOfOptions(Edges::Fill(None))),
        _ => false,
    }
}

fn edges_have_a_value(sample: &Sample) -> bool {
    let json = serde_json::to_string(sample).unwrap();
    json.contains(r#"{"Fill""#) || json.contains(r#"{"Wrap"#)
}

fn fixture() -> Fixture {
    serde_json::from_str(include_str!("../../fixtures/0.2.0.json")).unwrap()
}

/// Each sample in the fixture, with its name, in each format that wrote it.
fn released() -> Vec<(String, Sample, Format, Vec<u8>)> {
    let samples = BTreeMap::from_iter(Sample::all());
    let mut released = Vec::new();
    for (name, entry) in fixture() {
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
