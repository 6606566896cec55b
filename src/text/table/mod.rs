//! Reading and writing tables, whose cells may be longer than one character.

mod comments;
mod fields;
mod layout;
mod read;
mod write;

use core::fmt::Display;
use core::str::FromStr;

use super::{ParseGridError, Section};
use crate::grid::Grid;
use comments::without_comments;
use fields::Dialect;
use layout::Hint;

impl<T: FromStr> Grid<T> {
    /// Parses a table of numbers, or of any other type that implements [`FromStr`], and detects its
    /// separator.
    ///
    /// The first of these rules that applies chooses the separator:
    ///
    /// 1. If the first line is a hint such as `sep=;`, the character that it names.
    /// 2. If any row has a tab between two values, the tab.
    /// 3. If the first row has a semicolon, the semicolon.
    /// 4. If the first row has a comma, the comma.
    /// 5. If the rows start with different numbers of tabs, the tab. Those tabs mark empty fields.
    /// 6. Otherwise, any run of spaces and tabs.
    ///
    /// So the decimal commas in `1,5;2,5` give an error about `1,5`, rather than four numbers. To
    /// choose the separator yourself, use [`parse_separated`](Self::parse_separated), whose rules
    /// for quotes, whitespace and comments apply here too. This function also ignores indentation
    /// that all rows share, empty columns on the right, and rows of empty fields above and below
    /// the table.
    ///
    /// ```
    /// use gridwalk::Grid;
    ///
    /// let table: Grid<i32> = Grid::parse_fields("# heights\n 1, -2\n30,  4")?;
    /// assert_eq!(table.as_slice(), [1, -2, 30, 4]);
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is empty, a field is empty or does not parse, or the rows differ in width.
    /// The error gives the line and column.
    #[doc(alias("csv", "tsv"))]
    pub fn parse_fields(text: &str) -> Result<Self, ParseGridError> {
        Section::new(text).parse_fields()
    }

    /// Parses a table whose fields are separated by `separator`, where `' '` stands for any run of
    /// spaces and tabs.
    ///
    /// Every field becomes a cell, even an empty one. Spaces and tabs around a field are ignored. A
    /// field in double quotes may contain spaces, tabs, the separator and line endings. Inside it,
    /// `""` stands for one quote.
    ///
    /// Blank lines and comments above and below the table are skipped. A comment is a line that
    /// starts with `#`, unless `#` is a valid cell or the line could be a row that starts with a
    /// spreadsheet's error code, as `#N/A,2` and `#NV,NA` could. A space after the `#` rules that
    /// out. A first line such as `sep=;` is skipped too, if it names the same separator.
    ///
    /// ```
    /// use gridwalk::Grid;
    ///
    /// let table: Grid<String> = Grid::parse_separated("1,5;\n\"a;b\";2", ';')?;
    /// assert_eq!(table.as_slice(), ["1,5", "", "a;b", "2"]);
    /// # Ok::<(), gridwalk::ParseGridError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is empty, a field does not parse, the rows differ in width, or `separator` is a
    /// double quote, a carriage return or a line feed.
    pub fn parse_separated(text: &str, separator: char) -> Result<Self, ParseGridError> {
        Section::new(text).parse_separated(separator)
    }
}

impl Section<'_> {
    /// Parses this section as a table and detects its separator, like [`Grid::parse_fields`].
    ///
    /// # Errors
    ///
    /// The same as for [`Grid::parse_fields`], with lines and columns counted in the whole text.
    pub fn parse_fields<T: FromStr>(self) -> Result<Grid<T>, ParseGridError> {
        let hint = Hint::of(self);
        let named = hint.as_ref().map(|hint| hint.separator);
        let table = without_comments::<T>(hint.map_or(self, |hint| hint.table), named);
        read::read(table, layout::choose_dialect(table, named))
    }

    /// Parses this section as a table with the given `separator`, like [`Grid::parse_separated`].
    ///
    /// # Errors
    ///
    /// The same as for [`Grid::parse_separated`], with lines and columns counted in the whole text.
    pub fn parse_separated<T: FromStr>(self, separator: char) -> Result<Grid<T>, ParseGridError> {
        if !layout::can_separate(separator) {
            return Err(ParseGridError::InvalidSeparator { separator });
        }
        let dialect = Dialect {
            separator,
            is_explicit: true,
            indent: 0,
        };
        // In a single column of strings, `"sep=,"` is how `separated` writes the cell `sep=,`.
        let is_first_cell = |hint: &Hint<'_>| {
            let mut rows = dialect.rows(hint.table.as_str());
            hint.quoted.is_some_and(|text| text.parse::<T>().is_ok())
                && rows.all(|row| dialect.fields(row).count() <= 1)
        };
        let hint =
            Hint::of(self).filter(|hint| hint.separator == separator && !is_first_cell(hint));
        let table = without_comments::<T>(hint.map_or(self, |hint| hint.table), Some(separator));
        read::read(table, dialect)
    }
}

impl<T: Display> Grid<T> {
    /// Returns a value that prints the grid as a table, with `separator` between the cells and no
    /// final newline.
    ///
    /// Formatting options such as `{:.2}` or `{:5}` apply to each cell. Cells are quoted where
    /// necessary, so [`parse_separated`](Self::parse_separated) can read the table back, provided
    /// that the grid is not empty.
    ///
    /// ```
    /// let grid = gridwalk::Grid::from_rows([[0.5, 1.0], [2.25, 10.0]])?;
    /// assert_eq!(format!("{:.2}", grid.separated(',')), "0.50,1.00\n2.25,10.00");
    /// # Ok::<(), gridwalk::ShapeError>(())
    /// ```
    #[must_use]
    #[doc(alias("to_csv", "to_tsv"))]
    pub fn separated(&self, separator: char) -> impl Display {
        write::Separated {
            grid: self,
            separator,
        }
    }
}
