//! Tests parsing and printing tables of separated fields.

use gridwalk::{Grid, ParseGridError};
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::strategies;
use crate::support::text::untidy;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn an_untidy_table_gives_its_numbers(table in table(), separator in select(&SEPARATORS), untidy in untidy()) {
        let lines: Vec<_> = table.iter().map(|row| join(row, separator)).collect();
        prop_assert_eq!(Grid::parse_fields(&untidy.save(&lines))?, Grid::from_rows(table)?);
    }

    #[test]
    fn what_is_written_with_a_separator_reads_back(
        cols in 1..4_usize,
        cells in prop::collection::vec("[ \t\",;#a→\u{feff}\r\n]{0,3}|sep=?|sep=[,; ]", 3..10),
        separator in select(&[' ', '\t', ',', ';', '#', '=', '→']),
    ) {
        let grid = Grid::from_rows(cells.chunks_exact(cols).map(<[String]>::to_vec))?;
        for text in [grid.separated(separator).to_string(), format!("{:^5}", grid.separated(separator))] {
            prop_assert_eq!(&Grid::parse_separated(&text, separator)?, &grid, "{:?}", text);
        }
    }

    #[test]
    fn any_text_gives_a_table_or_an_error(
        text in "([ \t\",;#1é\r\n]|sep=){0,12}", separator in select(&[' ', '\t', ',', 'é']),
    ) {
        for table in [Grid::<u8>::parse_fields(&text), Grid::parse_separated(&text, separator)] {
            prop_assert!(table.is_err() || table?.size().area() <= text.matches('1').count());
        }
    }

    #[test]
    fn printed_numbers_can_be_told_apart(table in table(), width in 0..8_usize) {
        let grid = Grid::from_rows(table)?;
        prop_assert_eq!(&Grid::parse_fields(&format!("{grid:width$}"))?, &grid);
        prop_assert_eq!(&Grid::parse_fields(&format!("{grid:<+width$}"))?, &grid);
        prop_assert_eq!(&Grid::parse_fields(&format!("{grid:0width$}"))?, &grid);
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
        let expected =
            format!("{}: expected a value of type i16, found {:?}", untidy.locate(row, col), &lines[row][col..]);
        prop_assert_eq!(error.to_string(), expected);
    }
}

#[test]
fn a_table_that_could_be_misread_is_refused() {
    for (text, message) in [
        (
            "1,5;2,5",
            "line 1, column 1: expected a value of type f64, found \"1,5\" (if ',' separates fields here, pass it to Grid::parse_separated)",
        ),
        ("1,,2", "line 1, column 3: empty field"),
        (
            "1 2\n3,4",
            "line 2, column 1: expected a value of type f64, found \"3,4\"",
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
        let found = Grid::<f64>::parse_fields(text).unwrap_err().to_string();
        assert!(found.starts_with(message), "{found}");
    }
    assert_eq!(Grid::<f64>::parse_fields(" \n"), Err(ParseGridError::Empty));
    assert!(Grid::<String>::parse_fields("a,,b").is_err());
}

#[test]
fn printed_numbers_are_separated_only_where_they_would_run_together() {
    fn grid<T, const N: usize>(rows: [[T; 2]; N]) -> Grid<T> {
        Grid::from_rows(rows).unwrap()
    }
    for (found, expected) in [
        (grid([[1, 23], [45, 6]]).to_string(), " 1 23\n45  6"),
        (grid([[1, -2]]).to_string(), "1 -2"),
        (format!("{:3}", grid([[100, 200]])), "100 200"),
        (format!("{:3}", grid([[100, 2], [3, 4]])), "100  2\n  3  4"),
        (format!("{:<3}", grid([[100, 2]])), "100 2  "),
        (format!("{:.1}", grid([[0.25, f64::NAN]])), "0.2 NaN"),
        (format!("{:02}", grid([[1, 2]])), "01 02"),
        (grid([["12", "."], [".", "3"]]).to_string(), "12 .\n . 3"),
        (grid([["##", "12"], ["..", "[]"]]).to_string(), "##12\n..[]"),
        (grid([['-', '1'], ['2', '3']]).to_string(), "-1\n23"),
        (
            format!("{:+06.1}", grid([[0.25, -3.0]]).separated(';')),
            "+000.2;-003.0",
        ),
        (
            format!("{:3}", grid([["a", "1"]]).separated(',')),
            "a  ,  1",
        ),
        (grid([['#', '.']]).separated(',').to_string(), "#,."),
    ] {
        assert_eq!(found, expected);
    }
}

#[test]
fn a_cell_that_starts_with_a_hash_is_not_a_comment() {
    #[derive(Debug, PartialEq)]
    struct Tag(u8);
    impl std::str::FromStr for Tag {
        type Err = ();
        fn from_str(text: &str) -> Result<Self, ()> {
            text.strip_prefix('#')
                .and_then(|number| number.parse().ok())
                .map(Tag)
                .ok_or(())
        }
    }
    assert_eq!(
        Grid::<Tag>::parse_fields("# tags\n#1,#2")
            .unwrap()
            .into_vec(),
        [Tag(1), Tag(2)]
    );
}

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

#[test]
fn printed_cells_follow_the_alignment_and_the_fill() {
    let numbers = Grid::from_rows([[-1, 23]]).unwrap();
    assert_eq!(format!("{:*^6}", numbers.separated(',')), "**-1**,**23**");
    assert_eq!(format!("{numbers:*^6}"), "**-1****23**");
    assert_eq!(format!("{numbers:>04}"), "-001 0023");
    let grid = Grid::from_rows([["a"]]).unwrap();
    assert_eq!(
        format!("{grid:*<5} {grid:*^5} {grid:*>5}"),
        "a**** **a** ****a"
    );
}

#[test]
fn a_field_is_quoted_only_where_it_must_be() {
    let grid = Grid::from_rows([["a", "", "b c"]]).unwrap();
    assert_eq!(grid.separated(',').to_string(), "a,,b c");
    assert_eq!(grid.separated(' ').to_string(), "a \"\" \"b c\"");
}

#[test]
fn a_cell_that_starts_with_a_hash_ends_at_the_named_separator() {
    // `#N/A` is a spreadsheet's error, so its row must be refused rather than skipped as a comment.
    for separator in ['|', ','] {
        let text = format!("#N/A{separator}1\n2{separator}3");
        assert!(Grid::<u8>::parse_separated(&text, separator).is_err());
    }
    assert!(Grid::<u8>::parse_fields("#N/A,1\n2,3").is_err());
}

#[test]
fn a_table_whose_cells_can_be_a_hash_has_no_comments() {
    assert!(Grid::<char>::parse_fields("#note\n# .").is_err());
}

#[test]
fn a_row_of_empty_fields_between_tabs_is_kept_beside_a_comment() {
    let parse = |text, separator| Grid::<u8>::parse_separated(text, separator);
    assert!(parse("# note\n\t\n1\t2", '\t').is_err());
    assert_eq!(
        parse("# note\n\t\n# more\n1,2", ',').unwrap().as_slice(),
        [1, 2]
    );
}

#[test]
fn a_row_that_starts_with_any_error_code_is_refused() {
    let codes = "#SPILL! #NV #¡DIV/0! #Н/Д #GETTING_DATA #ÜBERLAUF! #HIÁNYZIK #Num! #####";
    for (code, separator) in codes
        .split(' ')
        .flat_map(|code| SEPARATORS.map(|text| (code, text)))
    {
        for (row, other) in [
            ("@", "1"),
            ("@|2", "3|4"),
            ("@|@", "3|4"),
            ("@|NA", "3|4"),
            ("@|NA|2", "3|4|5"),
        ] {
            for (text, line) in [
                (format!("# a\n{row}\n{other}"), 2),
                (format!("{other}\n{other}\n{row}\n# z\n"), 3),
            ] {
                let text = text.replace('@', code).replace('|', separator);
                let named = separator.trim().chars().next().unwrap_or(' ');
                for table in [
                    Grid::<f64>::parse_fields(&text),
                    Grid::parse_separated(&text, named),
                ] {
                    let error = table.expect_err(&text).to_string();
                    let is_placed = error.starts_with(&format!("line {line}, column 1"));
                    assert!(is_placed && error.contains(code), "{text:?}: {error}");
                }
            }
        }
    }
    for text in [
        "#NV;\n1;2",
        "#NV\t\n1\t2",
        "#error,2\n1,2",
        "#error,#error\n1,2",
        "#error,,2\n1,2,3",
        "#NV,2",
        "#LAT LON\n1 2",
        "\t#NV\t2\n\t3\t4",
    ] {
        let error = Grid::<f64>::parse_fields(text).expect_err(text);
        assert_eq!(error.position().unwrap().line, 1, "{text:?}");
        assert!(error.to_string().contains("a comment starts with \"# \""));
    }
}

#[test]
fn a_comment_that_is_not_shaped_like_a_row_is_skipped() {
    let comments = "#|# 1|# 1,2|#heights|#heights,|#x,y|#X,Y|# LAT LON|#Lat Lon|#5,6|#5 6|#made in 2024|#END|########|# a \"b";
    for comment in comments.split('|') {
        for rows in ["1,2\n3,4", "1 2\n3 4", "1\t2\r\n3\t4"] {
            let text = format!("{comment}\n{rows}\n{comment}\n");
            let table = Grid::<u8>::parse_fields(&text).expect(&text);
            assert_eq!(table.as_slice(), [1, 2, 3, 4]);
        }
    }
    let column = Grid::<u8>::parse_fields("#heights\n1\n2\n#").unwrap();
    assert_eq!(column.as_slice(), [1, 2]);
}

#[test]
fn an_error_of_parse_separated_does_not_advise_it() {
    for (text, separator, advice) in [
        (
            "1,,2",
            ',',
            "empty field (a Grid<String> can hold empty cells)",
        ),
        ("1\t\t2", '\t', "' ' stands for any run of tabs"),
        (
            "1;2",
            ',',
            "if ';' separates fields here, pass it instead of ','",
        ),
    ] {
        let message = Grid::<u8>::parse_separated(text, separator)
            .unwrap_err()
            .to_string();
        assert!(
            message.contains(advice) && !message.contains("parse_separated"),
            "{message}"
        );
    }
}

#[test]
fn a_cell_that_holds_a_line_ending_reads_back() {
    let column = Grid::from_rows([["a\nb".to_owned()], ["c\r".to_owned()]]).unwrap();
    let text = column.separated(',').to_string();
    assert_eq!(text, "\"a\nb\"\n\"c\r\"");
    assert_eq!(Grid::parse_separated(&text, ','), Ok(column));

    /// A cell that cannot start with `#`, so that its table may have comments.
    #[derive(Debug, PartialEq)]
    struct Note(String);
    impl std::str::FromStr for Note {
        type Err = ();
        fn from_str(text: &str) -> Result<Self, ()> {
            (!text.starts_with('#'))
                .then(|| Note(text.into()))
                .ok_or(())
        }
    }
    let notes = Grid::<Note>::parse_separated("\"a\n# b\"\n# end", ',').unwrap();
    assert_eq!(notes.as_slice(), [Note("a\n# b".into())]);
    for separator in [' ', '\t', ','] {
        let notes = Grid::<Note>::parse_separated("\"\n# b\"", separator).unwrap();
        assert_eq!(notes.as_slice(), [Note("\n# b".into())]);
    }
}
