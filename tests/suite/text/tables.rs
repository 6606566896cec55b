//! Tables of numbers.

use gridwalk::{Grid, ParseGridError};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::readers::untidy;
use crate::support::strategies;

const SEPARATORS: [&str; 7] = [" ", "\t", "   ", ",", ", ", ";", " ; "];

fn table() -> impl Strategy<Value = Vec<Vec<i16>>> {
    (1..5_usize).prop_flat_map(|cols| {
        prop::collection::vec(prop::collection::vec(any::<i16>(), cols), 1..5)
    })
}

fn join(row: &[i16], separator: &str) -> String {
    row.iter()
        .map(i16::to_string)
        .collect::<Vec<_>>()
        .join(separator)
}

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn an_untidy_table_gives_its_numbers(table in table(), separator in select(&SEPARATORS), untidy in untidy()) {
        let lines: Vec<_> = table.iter().map(|row| join(row, separator)).collect();
        prop_assert_eq!(Grid::parse_fields(&untidy.save(&lines))?, Grid::from_rows(table)?);
    }

    #[test]
    fn a_bad_field_is_reported_where_it_starts(
        table in table(), separator in select(&SEPARATORS), untidy in untidy(), row: Index,
    ) {
        let mut lines: Vec<_> = table.iter().map(|row| join(row, separator)).collect();
        let row = row.index(lines.len());
        lines[row].push('é');
        let col = lines[row].rfind(separator).map_or(0, |at| at + separator.len());
        let error = Grid::<i16>::parse_fields(&untidy.save(&lines)).unwrap_err();
        let expected = format!("{}: expected a value of type i16, found {:?}", untidy.locate(row, col), &lines[row][col..]);
        prop_assert_eq!(error.to_string(), expected);
    }
}

#[test]
fn a_table_that_could_be_misread_is_refused() {
    for (text, message) in [
        (
            "1,5;2,5",
            "line 1, column 1: expected a value of type f64, found \"1,5\"",
        ),
        (
            "1,,2",
            "line 1, column 3: expected a value of type f64, found \"\"",
        ),
        (
            "1 2\n3,4",
            "line 1, column 1: expected a value of type f64, found \"1 2\"",
        ),
        (
            "1 2\n3\n4 5",
            "line 2, column 2: this row has a width of 1, expected 2",
        ),
        (
            "1 2 3\n4 5\n6 7",
            "line 1, column 5: this row has a width of 3, expected 2",
        ),
        ("1\n\n2", "line 2, column 1: blank line inside the map"),
        (
            "1 2\r3 4",
            "line 1, column 4: lone carriage return (CR), expected lines that end in LF or CRLF",
        ),
    ] {
        assert_eq!(
            Grid::<f64>::parse_fields(text).unwrap_err().to_string(),
            message
        );
    }
    assert_eq!(Grid::<f64>::parse_fields(" \n"), Err(ParseGridError::Empty));
    assert!(Grid::<String>::parse_fields("a,,b").is_err());
}
