//! Tests `Section::integers`, which extracts the whole numbers from any text.

use gridwalk::Section;
use proptest::prelude::*;

use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn numbers_are_read_back_from_between_any_words(
        parts in prop::collection::vec((any::<i64>(), "[a-z=,:é \r\n]{1,4}|\\.\\."), 0..8),
    ) {
        let text = String::from_iter(parts.iter().map(|(number, gap)| format!("{number}{gap}")));
        prop_assert_eq!(Section::new(&text).integers::<i64>()?, Vec::from_iter(parts.iter().map(|part| part.0)));
    }
}

#[test]
fn a_hyphen_is_a_sign_unless_it_follows_a_digit() {
    for (text, numbers) in [
        ("p=3,-4", &[3, -4][..]),
        ("2-4,6--8", &[2, 4, 6, -8]),
        ("x=2..7 y=-3..-1.", &[2, 7, -3, -1]),
        ("\u{feff}a-007 +5 - 6", &[-7, 5, 6]),
        ("\u{2212}128 1\u{2212}2", &[-128, 1, 2]),
        ("-. none", &[]),
        ("① 4 m² عدد", &[4]),
        ("No.5 ...6", &[5, 6]),
    ] {
        assert_eq!(
            Section::new(text).integers::<i8>().unwrap(),
            numbers,
            "{text}"
        );
    }
    assert_eq!(Section::new("-0").integers::<u8>().unwrap(), [0]);
}

#[test]
fn a_decimal_or_a_number_that_does_not_fit_is_refused_with_its_position() {
    for (text, message) in [
        (
            "1 -1.50 2",
            r#"column 3: expected a value of type integer, found "-1.50""#,
        ),
        (
            "v=-.25",
            r#"column 4: expected a value of type integer, found ".25""#,
        ),
        (
            "1 ２3",
            r#"column 3: expected a value of type integer, in the digits 0 to 9, found "２""#,
        ),
        (
            "x=٣",
            r#"column 3: expected a value of type integer, in the digits 0 to 9, found "٣""#,
        ),
        (
            "é=256",
            r#"column 3: expected a value of type u8, found "256""#,
        ),
        (
            "3,-4",
            r#"column 3: expected a value of type u8, found "-4""#,
        ),
    ] {
        let whole = format!("0.5\r\n\r\n{text}");
        let error = Section::new(&whole)
            .split()
            .last()
            .unwrap()
            .integers::<u8>()
            .unwrap_err();
        assert_eq!(error.to_string(), format!("line 3, {message}"));
    }
}
