//! Tests that what release 0.2.0 wrote still opens. Its fixture must never change.

use std::collections::BTreeMap;

use super::formats::Format;
use super::samples::Sample;

/// What was written, by the name of the sample and then of the format. It is text, or bytes in
/// hexadecimal. A format that refused to write a sample has no entry.
type Fixture = BTreeMap<String, BTreeMap<String, String>>;

/// The fixture also has each sample in a CSV record, between the fields 1 and 2.
const BETWEEN_FIELDS: &str = "CsvBetweenFields";

#[test]
fn what_was_written_opens() {
    for (name, sample, format, stored) in released() {
        if format != Format::Csv && !(name == "EdgesOfOptions 0" && format == Format::Toml) {
            sample.expect_this_type();
            let found = format.read(&stored).map_err(|error| error.to_string());
            assert_eq!(found, Ok(sample), "{name} in {format:?}");
        }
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

    for (name, sample, format, stored) in released() {
        assert_eq!(
            format.write(&sample).unwrap(),
            stored,
            "{name} in {format:?}"
        );
    }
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
