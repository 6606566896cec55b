//! Tests reading and writing the file formats for Life patterns.

use gridwalk::automaton::{Edges, Life, Rule};
use gridwalk::{Coordinates, Grid, Size};
use proptest::prelude::*;

use crate::support::automaton::size;
use crate::support::cases::Cases;
use crate::support::maps::Random;
use crate::support::strategies;

/// The populations are those that Golly 3.3 gives, except the last five, which are model-labelled.
#[test]
fn patterns_have_their_known_populations() {
    for (text, generations, population) in [
        ("#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n2 1\n", 20, 12),
        (
            "#Life 1.05\n#D two parts\n#N\n#P -1 -1\n.**\n**.\n.*.\n#P 30 4\n***\n",
            20,
            35,
        ),
        (
            "#Life 1.05\n#R 23/36\n#P 0 0\n..***\n.*..*\n*...*\n*..*.\n***..\n",
            12,
            24,
        ),
        ("x = 3, y = 3, rule = B3/S23:T8,8\nb2o$2o$bo!\n", 30, 10),
        ("x = 3, y = 3, rule = B3/S23:P9,7\nb2o$2o$bo!\n", 14, 12),
        (
            "#CXRLE Pos=-4,-4\nx = 3, y = 3, rule = B3/S23:P8,8\nb2o$2o$bo!\n",
            6,
            0,
        ),
        ("x = 3, y = 1\n3o!\n#r 23/2\n", 1, 3),
        ("x = 3, y = 1, rule = B3/S23\noxo!\n", 1, 3),
        ("#Life 1.05\n#R23/36\n#P 0 0\n***\n...\n***\n", 4, 12),
        ("x = 3, y = 3\n#r 23/36\n3o2$3o!\n", 4, 12),
        ("#Life 1.05\n#P 0 0\n**\n#P10 10\n**\n", 1, 0),
        ("#Life 1.05\n#P 0 0\n**\n\n**\n", 1, 4),
        ("x = 3, y = 1\n3o\n", 2, 3),
        ("x = 3, y = 1, rule = B3/S23:T0,0\n3o!\n", 2, 3),
        // These are two empty files that name their format, the longest run, blanks between runs,
        // and a run of no cells.
        ("#Life 1.06\n", 0, 0),
        ("!Name: Nothing\n", 0, 0),
        ("4294967296b$o!", 0, 1),
        ("x = 3, y = 1\n2o \to!\n", 1, 3),
        ("x = 2, y = 1, rule = B3/S23:P2,1\n2o$0o!\n", 0, 2),
    ] {
        for text in [
            text.into(),
            format!("\u{feff}\r\n{}", text.replace('\n', " \r\n")),
        ] {
            assert_eq!(
                text.parse::<Life>()
                    .unwrap()
                    .after(generations)
                    .population(),
                population,
                "{text}"
            );
        }
    }
}

#[test]
fn cells_lie_where_the_file_puts_them() {
    for (text, cells) in [
        ("!Name\n  .O\n\n  *", [(0, 1), (2, 0)]),
        ("#Life 1.05\n#P -3 4\n*\n#P\n.*", [(0, 1), (4, -3)]),
        ("#Life 1.06\n-3 4\n1\t0", [(0, 1), (4, -3)]),
        ("#CXRLE Pos=-3,4 Gen=9\nx=2,y=1\n2o!", [(4, -3), (4, -2)]),
        ("#N no header\n1\n2bo0o$A!", [(0, 12), (1, 0)]),
        ("x = 2, y = 1, rule = Life:t5\n2o!", [(2, 1), (2, 2)]),
        ("x = 9, y = 0, rule = B3/S23:P6,4\n2o!", [(0, 0), (0, 1)]),
        ("#Life 1.05\n#R 23/3:P6,4\n#P -1 0\n**", [(2, 2), (2, 3)]),
        ("#Life 1.05\n#P-3 4\n\n*\n#Pattern\n\n*", [(4, -3), (5, -3)]),
        ("#P 1 1\n*\n\n*", [(1, 1), (2, 1)]),
        ("#Life 1.05\n####\n*\n####\n*", [(0, 0), (1, 0)]),
        ("#Life1.06\n-3 4\n1 0", [(0, 1), (4, -3)]),
        ("#Life 1.05\n-3 4\n1 0", [(0, 1), (4, -3)]),
        ("o.\n.o", [(0, 0), (1, 1)]),
        ("#####\n# Title\n#\no\no", [(0, 0), (1, 0)]),
        ("o\n$o!", [(0, 0), (1, 0)]),
        ("o2$o", [(0, 0), (2, 0)]),
        ("x=1 y=2\no$o$", [(0, 0), (1, 0)]),
        ("#CXRLE Gen=9 Pos = -3, 4\n2o!", [(4, -3), (4, -2)]),
        ("x = 2, y = 1\n#r B3/S23:P6,4\n2o!", [(2, 3), (2, 4)]),
    ] {
        let expected = cells.map(|(row, col)| Coordinates::new(row, col));
        assert_eq!(
            Vec::from_iter(text.parse::<Life>().unwrap().alive()),
            expected,
            "{text}"
        );
    }
}

#[test]
fn a_rule_comes_from_the_file_or_from_the_caller() {
    for (text, rule) in [
        ("#r 23/36\no!", "B36/S23"),
        ("#R 5 5\no!", "B3/S23"),
        ("#Life 1.05\n#R B234\n*", "B234/S"),
        ("#r23/36\no!", "B36/S23"),
        ("#R B36/S23\nx = 1, y = 1\no!", "B36/S23"),
        ("#Rule: B36/S23\nO", "B36/S23"),
        ("#Random\n#really\n#README\n#Rules vary\no!", "B3/S23"),
        ("#r 2/2\nx = 1, y = 1, rule = 23/36\no!", "B36/S23"),
        (
            "x = 1, y = 1, rule = 2/2\no\n#C Hi!\n#r 23/36\n!",
            "B36/S23",
        ),
        ("#Life 1.05\n*\n#R 23/36 (HighLife)", "B36/S23"),
        ("#Life 1.06\n1 1\n#R23/36", "B36/S23"),
        ("#Life 1.05\n#R 23/36\n#N\n*", "B3/S23"),
        ("x = 1, y = 1, rule = B36/23\no!", "B36/S23"),
        ("x = 1, y = 1, rule = S23\no!", "B/S23"),
        ("x = 1, y = 1, rule = B36/S23,\no!", "B36/S23"),
        ("x = 1, y = 1, rule = B36/S23, gen = 4\no!", "B36/S23"),
        ("x=1 y=1 rule B36/S23\no!", "B36/S23"),
        ("x = 1, y = 1, rule = b36_s23\no!", "B36/S23"),
    ] {
        assert_eq!(text.parse::<Life>().unwrap().rule().to_string(), rule);
    }
    let life =
        Life::parse_with_rule("x = 1, y = 1, rule = unknown:T4,3\no!", Rule::CONWAY).unwrap();
    assert_eq!(
        (life.rule(), life.extent().size()),
        (Rule::CONWAY, Size::new(3, 4))
    );
}

#[test]
fn an_error_gives_its_cause_and_position() {
    let with_rule = |rule| format!("x = 1, y = 1, rule = {rule}\no!");
    let by_rule = [
        ("B9/S", "line 1, column 22: expected a rule"),
        ("B0/S8", "a B0 rule"),
        ("B2/S34H", "hexagonal"),
        ("B2/S3V", "von Neumann"),
        ("B2-a/S12", "non-totalistic"),
        ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
        ("MAPARYXfhZofugWaH7oaIDogBZ", "a MAP rule"),
        ("Replicator", "known only by its name"),
        ("LifeHistory", "states"),
        ("WireWorld", "WireWorld"),
        ("B3/S23:K4*,4", "Klein bottle"),
        ("B3/S23:C4,4", "cross-surface"),
        ("B3/S23:S4", "sphere"),
        ("B3/S23:T4+1,4", "shift"),
        ("B3/S23:T0,4", "tube"),
        ("B3/S23:T5000000000,1", "limit of 2^31 - 1 cells"),
        ("B3 / S23", "expected a rule"),
        ("B3 S23", "expected a rule"),
        ("23", "expected a rule"),
        ("", "expected a rule"),
        ("Life without death", "known only by its name"),
        ("B3/S23:é", "expected a board"),
        ("B3/S23:T99999,99999", "limit of 2^31 - 1 cells"),
    ];
    let by_text = [
        ("[M2] (test)\n#R B3/S23\n***$\n4 1 0 0 0\n", "Macrocell"),
        ("#MCell 4.20\n#GAME Life\n#RULE 23/3\n#L 3A\n", "MCell"),
        ("x = 2, y = 1, rule = /2/3\n2A!\n", "states"),
        (
            "x = 1, y = 1\n2000000000o$2000000000o$2000000000o!\n",
            "limit of 2^20 tiles",
        ),
        (
            "x = 3, y = 3\n3o$\n",
            "line 2, column 4: expected a final `!`",
        ),
        ("x = 3, y = 2\n3o$", "expected a final `!`"),
        ("x = 3, y = 1\no2", "expected a final `!`"),
        ("bo$2bo$", "expected a final `!`"),
        ("xox\noxo", "expected a final `!`"),
        ("...\n###\n...\n", "line 2, column 1: expected `O` or `*`"),
        ("###\n...", "line 1, column 1: expected `O` or `*`"),
        ("!Name\n#.#\n.O.", "line 2, column 1: expected `O` or `*`"),
        ("##\n##", "line 1, column 1: expected cells"),
        ("#N Glider\n#C Cut sh", "line 1, column 1: expected cells"),
        ("#Life 1.05\n#RWireWorld\n*", "known only by its name"),
        (
            "#Life 1.05\n#P10\n*",
            "line 2, column 3: expected two whole",
        ),
        (
            "#C The board's edges are odd.\no!",
            "line 1, column 26: expected edges",
        ),
        ("", "line 1, column 1: expected a pattern"),
        ("#C A tube.\nx = 1, y = 1, rule = B3/S23:T0,4\no!", "tube"),
        ("x = 1, z = 1\no!", "line 1, column 8: expected a header"),
        ("x = 1\no!", "line 1, column 6: expected a header"),
        (
            "x = 3, y = 3\nbo$2b\n",
            "line 2, column 6: expected a final `!`",
        ),
        (
            "x = 2, y = 1\nAB!",
            "line 2, column 2: a pattern with more than two states",
        ),
        (
            "x = 2, y = 1\npA!",
            "line 2, column 1: a pattern with more than two states",
        ),
        (
            "x = 1, y = 1, rule = B3/S23:P2,2\n3o!",
            "line 2, column 2: expected a cell on the board",
        ),
        (
            "99999999999bo!",
            "line 1, column 10: expected a run no longer",
        ),
        (
            "4000000000$o!",
            "line 1, column 12: expected a cell whose row and column fit",
        ),
        ("9o0$9o!", "line 1, column 4: expected a count of at least"),
        // This run is exactly at the limit on memory, so the fault is what follows it.
        ("67108864o?!", "line 1, column 10: expected a count"),
        ("o?!", "line 1, column 2: expected a count"),
        (
            " O\nOO",
            "line 2, column 1: expected a row that is indented",
        ),
        (".O\nO O", "line 2, column 2: expected `.`"),
        (
            "#Life 1.06\n1 x",
            "line 2, column 1: expected two whole numbers",
        ),
        (
            "#C a\ro!",
            "line 1, column 5: expected lines that end in LF or CRLF",
        ),
    ];
    let by_rule = by_rule.map(|(rule, cause)| (with_rule(rule), cause));
    for (text, cause) in by_text
        .map(|(text, cause)| (text.to_owned(), cause))
        .into_iter()
        .chain(by_rule)
    {
        let error = text.parse::<Life>().unwrap_err();
        let message = error.to_string();
        assert!(
            message.contains(cause) && message.starts_with(&error.position().to_string()),
            "{message}"
        );
    }
}

#[test]
fn a_board_with_no_bounds_is_the_plane() {
    for board in ["T0,0", "P0,0", "t0", "T", ""] {
        let text = format!("x = 3, y = 1, rule = B3/S23:{board}\n3o!");
        assert_eq!(text.parse::<Life>(), "3o!".parse(), "{board}");
    }
    for board in ["T8,8,", "T8,", "T8+0,8", " T8, 8", "T8,8 (a torus)"] {
        let life: Life = format!("x = 1, y = 1, rule = B3/S23:{board}\no!")
            .parse()
            .unwrap();
        assert_eq!(life.extent().size(), Size::new(8, 8), "{board}");
    }
}

#[test]
fn the_limit_is_on_memory_and_not_on_live_cells() {
    // One cell grows into this square in 2,900 generations of B12345678/S012345678.
    let square: Life = ("5801o$".repeat(5801) + "!").parse().unwrap();
    assert_eq!(square.population(), 5801 * 5801);
    let error = "67108865o!".parse::<Life>().unwrap_err();
    assert!(error.to_string().contains("limit of 2^20 tiles"));
}

#[test]
fn the_stated_size_of_a_pattern_may_be_the_whole_plane() {
    let corners = [i32::MIN, i32::MAX].map(|end| Coordinates::new(end, end));
    let text = Life::on_plane(corners, Rule::CONWAY).unwrap().to_rle();
    assert!(text.contains("x = 4294967296, y = 4294967296,"), "{text}");
}

#[test]
fn edges_come_from_a_comment_only_on_a_bounded_board() {
    let board = |edges| Life::new(&Grid::new(Size::new(1, 2), true), edges, Rule::CONWAY);
    // This is what release 0.2.0 wrote.
    let text = "#CXRLE Pos=-1,0\n#C This format cannot hold the edges, which were Fill(true).\n\
        x = 2, y = 1, rule = B3/S23:P2,1\n2o!\n";
    assert_eq!(text.parse(), Ok(board(Edges::Fill(true))));
    assert_eq!(text.replace(":P", ":T").parse(), Ok(board(Edges::Wrap)));
}

#[test]
fn a_pattern_is_written_as_golly_expects() {
    let glider: Life = "#CXRLE Pos=-1,5\nbo$2bo2$3o!".parse().unwrap();
    assert_eq!(
        glider.to_rle(),
        "#CXRLE Pos=-1,5\nx = 3, y = 4, rule = B3/S23\nbo$2bo2$3o!\n"
    );
    let clamped = Life::new(
        &Grid::new(Size::new(1, 2), true),
        Edges::Repeat,
        Rule::CONWAY,
    )
    .to_rle();
    assert!(clamped.ends_with("edges are Repeat.\nx = 2, y = 1, rule = B3/S23:P2,1\n2o!\n"));
}

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn any_text_gives_a_pattern_or_an_error(text in any_text()) {
        match text.parse::<Life>() {
            Ok(life) => prop_assert_eq!(life.to_rle().parse(), Ok(life)),
            Err(error) => prop_assert!(error.position().line <= text.matches('\n').count() + 1),
        }
    }

    #[test]
    fn what_is_written_reads_back(
        size in size(),
        seed: u64,
        far in prop::collection::vec([strategies::coordinate(), strategies::coordinate()], 0..4),
    ) {
        let mut random = Random(seed);
        let cells = Grid::from_fn(size, |_| random.below(8) < seed as usize % 9);
        let rule = Rule::from_fn(|_, count| count > 0 && random.below(2) == 0);
        let far = far.into_iter().map(|[row, col]| Coordinates::new(row, col));
        let plane = Life::on_plane(cells.find_all(true).chain(far), rule)?;
        let kinds = [Edges::Fill, Edges::WrapHorizontal, Edges::WrapVertical];
        let edges = kinds.into_iter().flat_map(|kind| [kind(false), kind(true)]).chain([Edges::Wrap, Edges::Repeat]);
        for life in edges.map(|edges| Life::new(&cells, edges, rule)).chain([plane]) {
            let text = life.to_rle();
            prop_assert!(text.lines().all(|line| line.len() <= 70));
            prop_assert_eq!(text.parse(), Ok(life));
        }
    }
}

#[test]
fn generated_texts_include_valid_and_invalid_patterns() {
    Cases::of(any_text().prop_map(|text| text.parse::<Life>()))
        .have(20, |life| {
            life.as_ref().is_ok_and(|life| life.population() > 0)
        })
        .have(30, Result::is_err);
}

/// Text in one of the pattern formats, often damaged by a few characters inserted at random.
fn any_text() -> impl Strategy<Value = String> {
    let header = "(#CXRLE Pos=-?[0-9]{1,10},3\n|#r 2/3\n)?(x = [0-9], y = [0-9](, rule = B3/S23(:[TP][0-9],[0-9])?)?\n)?";
    let valid = prop_oneof![
        (header, "([0-9]{0,2}[boo$]|\n){0,8}!").prop_map(|(header, runs)| header + &runs),
        "(#Life 1.05\n|!\n)?([.O*\n]|\n#P 1 -2\n){0,9}",
        "#Life 1.06\n(-?[0-9]{1,10} [0-9]\n){0,3}",
    ];
    (
        valid,
        any::<prop::sample::Index>(),
        "|||.{0,3}|[\r\n#:,=0-9]",
    )
        .prop_map(|(mut text, place, damage)| {
            let places =
                Vec::from_iter((0..=text.len()).filter(|&place| text.is_char_boundary(place)));
            text.insert_str(*place.get(&places), &damage);
            text
        })
}

#[test]
fn a_pattern_is_centred_only_if_both_its_stated_sides_fit_the_board() {
    let corner = |size: &str| {
        let life: Life = format!("{size}, rule = B3/S23:P5,5\no!").parse().unwrap();
        life.bounds().unwrap().top_left()
    };
    assert_eq!(corner("x = 1, y = 1"), Coordinates::new(2, 2));
    assert_eq!(corner("x = 1, y = 9"), Coordinates::ORIGIN);
}

#[test]
fn a_written_line_has_up_to_70_characters() {
    let cells = (0..100).map(|cell| Coordinates::new(0, 2 * cell));
    let text = Life::on_plane(cells, Rule::CONWAY).unwrap().to_rle();
    assert_eq!(text.lines().map(str::len).max(), Some(70));
}
