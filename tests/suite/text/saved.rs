//! Tests files as spreadsheets, online judges and people save them. The results are model-labelled.
//!
//! An expected grid is written with `|` between cells and `/` between rows. An expected error is a
//! part of its message.

use gridwalk::{Grid, ParseGridError};

use crate::support::known_answers::cases;

cases! {
    check with assert_reads;
    blank_diagonal: numbers("\t5\t7\n5\t\t3\n7\t3\t") => Err("empty");
    empty_column: numbers("1\t\t3\n4\t\t6") => Err("empty");
    thousands_space: numbers("1 000\t2 500\n3 000\t4 500") => Err("1 000");
    decimal_commas_between_tabs: numbers("1,5\t2,5\r\n3,5\t4,5") => Err("1,5");
    stray_semicolon: numbers("1,2\n3,4\n5,6;") => Err("line 3");
    separator_after_the_last_field: numbers("1,2,\n3,4,") => Ok("1|2/3|4");
    empty_rows: numbers("1,2\n3,4\n,\n,") => Ok("1|2/3|4");
    quoted_numbers: numbers("\"1\",\"2\"\n\"3\",\"4\"") => Ok("1|2/3|4");
    separator_line: numbers("sep=;\n1;2\n3;4") => Ok("1|2/3|4");
    common_indentation: numbers("\t1\t2\n\t3\t4") => Ok("1|2/3|4");
    tab_after_a_comma: numbers("1,\t2\n3,\t4") => Ok("1|2/3|4");
    spaces_between_tabs: words("New York\tParis\nSan Jose\tRome") => Ok("New York|Paris/San Jose|Rome");
    separator_in_quotes: words("\"a,b\",c\n\"d,e\",f") => Ok("a,b|c/d,e|f");
    size_line_in_a_plain_map: chars("2 3\n..#\n.#.") => Err("parse_sized");
    map_with_a_size_header: sized("2 3\n..#\n.#.") => Ok(".|.|#/.|#|.");
    swapped_size: sized("3 2\n..#\n.#.") => Err("line 1");
    short_row_under_a_size: sized("2 3\n..#\n.#") => Err("line 3");
    tabs_on_both_sides_of_a_comma: numbers("1\t,\t2\n3\t,\t4") => Ok("1|2/3|4");
    tab_before_a_quote: words("a\t\"b\"\nc d\t\"e\"") => Ok("a|b/c d|e");
    line_that_names_another_separator: by(',', "sep=;\n1;2") => Ok("sep=;/1;2");
    numpy_header: numbers("# heights\n# in metres\n1 2\n3 4\n") => Ok("1|2/3|4");
    comment_below: numbers("1,2\n3,4\n# end of data\n") => Ok("1|2/3|4");
    hash_as_a_cell: words("# #\n# .") => Ok("#|#/#|.");
    empty_cell_between_commas: numbers("1,,3\n4,5,6") => Err("empty");
    spaces_and_tabs_mixed: numbers("1 2\t3\n4 5\t6") => Err("parse_separated");
    separator_line_in_capitals: numbers("SEP=;\r\n1;2") => Ok("1|2");
    separator_line_with_a_tab: numbers("sep=\t\n1\t2") => Ok("1|2");
    explicit_space_separator: by(' ', "1 2\t3\n4 5\t6") => Ok("1|2|3/4|5|6");
    explicit_semicolon_separator: by(';', "1,5;2,5\n3;4") => Ok("1,5|2,5/3|4");
    column_of_missing_values: by(',', "1,\n3,\n") => Ok("1|/3|");
    row_of_missing_values: by(',', ",\n1,2\n") => Ok("|/1|2");
    newer_error_in_the_first_row: numbers("#SPILL!,2\n3,4") => Err("#SPILL!");
    german_error_in_the_last_row: numbers("1;2\n#NV;4") => Err("#NV");
    comment_with_no_space_after_its_hash: numbers("#x,y\n1,2") => Ok("1|2");
    separator_line_in_quotes: numbers("\"sep=,\"\n1,2") => Ok("1|2");
    line_end_in_quotes: by(',', "\"a\nb\",c\nd,e") => Ok("a\nb|c/d|e");
}

cases! {
    check with assert_reads;
    quoted_separator_line_above_words: words("\"sep=;\"\r\na,b;c") => Ok("a,b|c");
    quoted_separator_line_with_a_tab: by('\t', "\"sep=\t\"\na\tb") => Ok("a|b");
    cell_that_looks_like_a_separator_line: by(',', "\"sep=,\"\na") => Ok("sep=,/a");
    line_end_before_the_first_separator: words("\"a\nb\";c\nd;e") => Ok("a\nb|c/d|e");
    blank_line_in_quotes: words("\"a\r\n\r\nb\"\tc\r\n") => Ok("a\r\n\r\nb|c");
    tab_and_line_end_in_quotes: words("a,\"b\nc\td\"") => Ok("a|b\nc\td");
    quotes_as_cells_at_the_ends_of_lines: words(". \"\n\" .") => Ok(".|\"/\"|.");
    inches_on_two_lines: words("a,5\"\nb,6\"") => Ok("a|5\"/b|6\"");
    quote_that_is_never_closed: words("x,\"a\nb,y") => Err("line 1, column 3: this quote is not closed");
    quote_that_the_next_field_opens: by(',', "\"a,b\n\"c\",d") => Err("line 1, column 1: this quote is not closed");
    lines_in_quotes_are_counted: by(',', "\"a\nb\",c\nd,e\nf") => Err("line 4, column 2");
    row_between_the_quotes_of_two_comments: numbers("1 2\n# a \"b\n3 4\n# c\"") => Err("line 2, column 1");
    quote_over_two_comments: numbers("1 2\n# a \"b\n# c\"") => Ok("1|2");
    byte_order_mark_twice: chars("\u{feff}\u{feff}ab\ncd") => Ok("a|b/c|d");
    byte_order_mark_as_a_cell: chars("\n\u{feff}a") => Err("line 2, column 1: unknown character '\\u{feff}'");
    carriage_return_after_quotes: by(',', "\"a\"\r\"b\"") => Err("line 1, column 4: lone carriage");
}

cases! {
    check with assert_reads;
    row_of_missing_values_between_tabs: by('\t', "\n\t\n1\t2\n\t\n\n") => Ok("|/1|2/|");
    separator_line_with_an_explicit_separator: by(';', "sep=;\na;b") => Ok("a|b");
    line_end_as_an_explicit_separator: by('\n', "a") => Err("cannot separate");
    uneven_rows_with_an_explicit_separator: by(',', "a,b\nc\nd,e")
        => Err("line 2, column 2: this row has a width of 1");
    comments_with_an_explicit_separator: Grid::<u8>::parse_separated("\n# a\n\n1\t2\n\n# b", '\t').map(shown)
        => Ok("1|2");
    quoted_tab_above_a_row: words("\"\t\"\n.\t.") => Err("width");
    quoted_tabs_above_a_row: words("\"\t\"\t\"\t\"\n.\t.") => Ok("\t|\t/.|.");
    padding_inside_quotes: numbers("\" 1\",\"2 \"") => Ok("1|2");
    comment_between_rows: numbers("1 2\n# a\n3 4") => Err("line 2, column 1");
    failed_formula_is_not_a_comment: numbers("#N/A,2\n3,4") => Err("#N/A");
    rows_hidden_behind_a_comment: numbers("1 2\n# a\r3 4") => Err("carriage return");
    first_row_with_an_empty_last_cell: words("a b\t\nc\td") => Err("line 1, column 5: empty");
}

cases! {
    check with assert_reads;
    only_a_diagonal: numbers("5\t\n\t5") => Err("line 2, column 1: empty");
    blank_corners: numbers("1\t2\t\n\t3\t4") => Err("line 2, column 1: empty");
    empty_last_cell: numbers("1\t2\n3\t") => Err("line 2, column 3: empty");
    empty_last_cell_after_a_comma: numbers("1,2\n3,") => Err("line 2, column 3: empty");
    literal_with_tabs: numbers("1\t2\n\t\t3\t4\n\t\t5\t6") => Ok("1|2/3|4/5|6");
    tabs_and_spaces_as_typed: numbers("1\t2\n3 4") => Err("parse_separated");
    indented_with_one_tab_between: numbers("\t1\t2\n\t3 4") => Err("parse_separated");
    lined_up_on_the_right: numbers(" 1\t 2\n10\t20") => Ok("1|2/10|20");
    tab_before_a_semicolon: numbers("1\t;2\n3\t;4") => Ok("1|2/3|4");
    lined_up_with_tabs: numbers("1\t\t2\n1000\t3") => Err("parse_separated");
    lined_up_with_wide_tabs: by(' ', "1\t\t2\n1000\t\t3\n10000000\t4") => Ok("1|2/1000|3/10000000|4");
    lined_up_with_tabs_and_spaces: by(' ', "\t1\t2\n    3\t4") => Ok("1|2/3|4");
    empty_cells_with_a_trimmed_tab: numbers("1\t\t3\n4\t5") => Err("line 1, column 3: empty");
    words_with_a_trimmed_tab: words("New York\tUSA\nRio de Janeiro") => Err("line 2, column 15");
    quotes_as_cells: words(". \" . \"\n. \" \" .") => Ok(".|\"|.|\"/.|\"|\"|.");
    stray_comma_in_two_lines: words("a b\nc d,") => Err("line 2, column 3");
    one_column_with_separators: numbers("1,\n2,") => Ok("1/2");
    stray_comma: words("1 2\n3 4\n5 6,") => Err("line 3, column 3");
    empty_row_inside: numbers("1,2\n,\n3,4") => Err("line 2, column 1: blank line");
    empty_rows_and_columns: numbers(";;;\n1;2;;\n3;4;;\n\"\";;;") => Ok("1|2/3|4");
    separator_line_decides: words("\u{feff}sep=,\r\na;b,c") => Ok("a;b|c");
    separator_line_counts_as_a_line: numbers("sep=|\n1|x") => Err("line 2, column 3");
    other_separator_in_quotes: words("a,\"b;c\"\nd,\"e\tf\"") => Ok("a|b;c/d|e\tf");
    tab_in_quotes: words("a,\"b\tc\"") => Ok("a|b\tc");
    quotes_between_tabs: words("\"a,b\"\t\"c\"") => Ok("a,b|c");
    quotes_between_spaces: words("\"a b\" \"c,\"  d\ne f g") => Ok("a b|c,|d/e|f|g");
    quotes_before_a_typed_tab: by(' ', "\"a\"\tb\nc d") => Ok("a|b/c|d");
    spaces_after_quotes_and_a_tab: words("\"a\"\tb c") => Ok("a|b c");
    blanks_around_quotes: numbers("\"1\" , \"2\" ") => Ok("1|2");
    doubled_quotes: words("\"say \"\"é\"\"\",b") => Ok("say \"é\"|b");
    long_quoted_field: words(&format!("\"{}\",b", "é,".repeat(99))) => Ok(&("é,".repeat(99) + "|b"));
    quotes_that_quote_nothing: words("5\" disk,a\n\",b") => Ok("5\" disk|a/\"|b");
    digit_after_a_quote: numbers("\"1\"2,3") => Err("line 1, column 1");
    quote_over_two_lines: words("x,\"a\nb\",y") => Ok("x|a\nb|y");
    table_is_not_mistaken_for_a_size_header: chars("2 3\n4 5") => Err("line 1, column 2: space or tab");
    untidy_map_with_a_size_header: sized("\u{feff}\r\n 1\t 2 \r\n\r\n.#\r\n\r\n") => Ok(".|#");
    short_first_row_under_a_size: sized("2 3\n.#\n..#") => Err("line 2, column 3");
    uneven_rows_under_a_wrong_size: sized("3 9\n..\n.\n..") => Err("line 3, column 2");
    missing_row_under_a_size: sized("2 1\n.") => Err("size of 2×1, but the map is 1×1");
    huge_size: sized("99999999999 99999999999\n.") => Err("but the map is 1×1");
    missing_size: sized("..\n..") => Err("line 1, column 1: expected a header");
    three_numbers: sized("1 1 1\n.") => Err("found \"1 1 1\"");
    size_with_a_lone_carriage_return: sized("1 1\r.") => Err("line 1, column 4: lone carriage");
    size_alone: sized("1 1\n") => Err("the map is empty");
}

type Read = Result<String, ParseGridError>;

/// Prints a grid with `|` between cells and `/` between rows.
fn shown<T: ToString>(grid: Grid<T>) -> String {
    let cells = grid.map(T::to_string);
    Vec::from_iter(cells.rows().map(|row| row.join("|"))).join("/")
}

fn numbers(text: &str) -> Read {
    Grid::<f64>::parse_fields(text).map(shown)
}

fn words(text: &str) -> Read {
    Grid::<String>::parse_fields(text).map(shown)
}

fn by(separator: char, text: &str) -> Read {
    Grid::<String>::parse_separated(text, separator).map(shown)
}

fn chars(text: &str) -> Read {
    text.parse::<Grid<char>>().map(shown)
}

fn sized(text: &str) -> Read {
    Grid::parse_sized(text, Some).map(shown)
}

/// Checks that the grid is the expected one, or that the error's message contains the expected
/// part.
#[track_caller]
fn assert_reads(found: Read, expected: Result<&str, &str>) {
    match (&found, expected) {
        (Ok(found), Ok(expected)) => assert_eq!(found, expected),
        (Err(error), Err(part)) => assert!(error.to_string().contains(part), "{error}"),
        _ => panic!("expected {expected:?}, found {found:?}"),
    }
}
