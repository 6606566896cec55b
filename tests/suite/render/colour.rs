//! Tests the colour ramp, and reading a colour from text.

use gridwalk::render::Colour;

#[test]
fn the_ramp_has_128_colours_that_grow_lighter() {
    let mut colours = Vec::from_iter((0..=1000).map(|step| Colour::ramp(f64::from(step) / 1000.0)));
    colours.dedup();
    assert_eq!(colours.len(), 128);
    assert!(colours.is_sorted_by_key(|colour| colour.green));
    assert_eq!([-1.0, 2.0].map(Colour::ramp), [colours[0], colours[127]]);
    assert!(!colours.contains(&Colour::ramp(f64::NAN)));
}

#[test]
fn a_colour_parses_from_what_it_prints_and_from_the_short_form() {
    for value in 0..=255 {
        let colour = Colour::new(value, !value, value / 2);
        assert_eq!(colour.to_string().parse(), Ok(colour));
    }
    for text in ["#FF8800", "#f80", " #F80\r\n"] {
        assert_eq!(text.parse(), Ok(Colour::new(255, 136, 0)));
    }
}

#[test]
fn other_text_is_not_a_colour() {
    for text in [
        "",
        "#",
        "ff8800",
        "#ff88",
        "#ff880000",
        "#+f8800",
        "#ff88g0",
        "#é8",
        "orange",
    ] {
        let message = text.parse::<Colour>().unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("{text:?} is not a colour")),
            "{message}"
        );
    }
}
