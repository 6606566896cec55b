//! Tests the colours that a `Scale` gives to numbers.

use std::collections::HashSet;

use gridwalk::render::{Colour, Scale};

#[test]
fn a_linear_scale_spreads_the_ramp_over_its_range() {
    let scale = Scale::linear(-8.0..=24.0).unwrap();
    let expected = [0.0, 0.0, 0.25, 0.5, 1.0, 1.0].map(Colour::ramp);
    assert_eq!(
        [-99, -8, 0, 8, 24, 99].map(|value| scale.colour(value)),
        expected
    );
    let widest = Scale::linear(f64::MIN..=f64::MAX).unwrap();
    assert_eq!(widest.colour(0), Colour::ramp(0.5));
}

#[test]
fn a_logarithmic_scale_agrees_with_the_standard_logarithm() {
    for (start, end) in [
        (1.0, 1e3),
        (0.999_99, 1.000_01),
        (1e-315, 1e-300),
        (1e-310, f64::MAX),
    ] {
        let scale = Scale::logarithmic(start..=end).unwrap();
        // Try both sides of each boundary between two colours.
        for boundary in 1..128 {
            for fraction in [-1e-7, 1e-7].map(|side| f64::from(boundary) / 128.0 + side) {
                let value = (start.ln() + fraction * (end.ln() - start.ln())).exp();
                assert_eq!(scale.colour(value), Colour::ramp(fraction), "{value:e}");
            }
        }
        assert_eq!(
            [0.0, -1.0].map(|value| scale.colour(value)),
            [Colour::ramp(0.0); 2]
        );
    }
}

#[test]
fn a_value_that_is_not_finite_has_the_missing_colour() {
    for scale in [Scale::linear(1.0..=2.0), Scale::logarithmic(1.0..=2.0)].map(Result::unwrap) {
        for value in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
            assert_eq!(scale.colour(value), Colour::ramp(f64::NAN));
            assert_eq!(
                scale.with_missing(Colour::WHITE).colour(value),
                Colour::WHITE
            );
        }
    }
}

#[test]
fn an_empty_range_and_the_logarithm_of_zero_are_refused() {
    for (start, end) in [
        (1.0, 1.0),
        (2.0, 1.0),
        (f64::NAN, 1.0),
        (1.0, f64::INFINITY),
    ] {
        for scale in [Scale::linear(start..=end), Scale::logarithmic(start..=end)] {
            let message = scale.unwrap_err().to_string();
            assert!(message.ends_with(&format!("less than its end, found {start:?} to {end:?}")));
        }
    }
    assert_eq!(
        Scale::logarithmic(0.0..=1.0).unwrap_err().to_string(),
        "a logarithmic scale must start above zero, found 0.0"
    );
    assert!(Scale::logarithmic(-1.0..=1.0).is_err());
}

#[test]
fn equal_scales_have_equal_hashes() {
    let scales = [0.0, -0.0, 0.5].map(|start| Scale::linear(start..=1.0).unwrap());
    assert_eq!(HashSet::from(scales).len(), 2);
}
