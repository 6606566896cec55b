//! Tests parsing and printing the rules of Life-like automata.

use gridwalk::automaton::{Life, Rule};
use proptest::prelude::*;

use crate::support::life::rule;
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn a_rule_reads_back_in_every_notation(rule in rule()) {
        let text = rule.to_string();
        let (birth, survival) = text.split_once('/').unwrap();
        let old = format!("{}/{}", &survival[1..], &birth[1..]);
        let (births, survivals) = (&birth[1..], &survival[1..]);
        for form in [
            format!("{birth}/{survivals}"),
            format!("{births}/{survival}"),
            format!("{survival}/{births}"),
            format!("{survivals}/{birth}"),
        ] {
            prop_assert_eq!(form.parse(), Ok(rule));
        }
        for form in [text.to_lowercase(), format!(" {survival}/{birth}\r\n"), format!("{birth}{survival}"), old, text] {
            prop_assert_eq!(form.parse(), Ok(rule));
        }
        prop_assert!(!rule.lives(true, 9) && !rule.lives(false, u8::MAX));
    }
}

#[test]
fn the_error_for_a_bad_rule_says_what_was_expected() {
    for (text, fault) in [
        ("", "B or a count from 0 to 8 at character 1"),
        ("életjáték", "B or a count from 0 to 8 at character 1"),
        ("B9/S23", "a count from 0 to 8, or /S at character 2"),
        ("B3/B23", "a count from 0 to 8, or /S at character 3"),
        ("S23/S3", "a count from 0 to 8, or /B at character 4"),
        ("23", "a count from 0 to 8, or / at character 3"),
        (
            "B3/S23:T9,9",
            "a count from 0 to 8, or the end at character 7",
        ),
    ] {
        let expected = format!("{text:?} is not a rule such as B3/S23 or 23/3: expected {fault}");
        assert_eq!(text.parse::<Rule>().unwrap_err().to_string(), expected);
    }
    assert_eq!(Rule::CONWAY.to_string(), "B3/S23");
    assert_eq!("B33/S232".parse(), Ok(Rule::CONWAY));
    assert_eq!(
        Rule::from_fn(|is_alive, count| count % 4 == u8::from(is_alive)).to_string(),
        "B048/S15"
    );
    let endless = Life::on_plane([], "B0/S".parse().unwrap());
    assert!(
        endless
            .unwrap_err()
            .to_string()
            .contains("B0/S gives birth")
    );
}
