//! The `.map` and `.scen` formats of the Moving AI Lab's pathfinding benchmarks.

use std::str::FromStr;

use gridwalk::{Coordinates, Grid, Size};

pub struct Scenario {
    pub line: usize,
    pub start: Coordinates,
    pub goal: Coordinates,
    pub length: f64,
}

/// A line that is not blank.
struct Line<'a> {
    number: usize,
    fields: Vec<&'a str>,
}

impl Line<'_> {
    fn error(&self, message: impl AsRef<str>) -> String {
        format!("line {}: {}", self.number, message.as_ref())
    }

    fn parse<T: FromStr>(&self, field: &str, name: &str) -> Result<T, String> {
        field
            .parse()
            .map_err(|_| self.error(format!("expected a number for the {name}, found {field:?}")))
    }
}

fn lines(text: &str) -> Result<impl Iterator<Item = Line<'_>>, String> {
    let numbered = text.trim_start_matches('\u{feff}').lines().zip(1..);
    if let Some((_, number)) = numbered.clone().find(|(line, _)| line.contains('\r')) {
        return Err(format!(
            "line {number}: lone carriage return (CR), expected lines that end in LF or CRLF"
        ));
    }
    let lines = numbered.map(|(line, number)| Line {
        number,
        fields: line.split_whitespace().collect(),
    });
    Ok(lines.filter(|line| !line.fields.is_empty()))
}

/// The next line, which must have the keyword of `form`, and as many fields.
fn header<'a>(
    lines: &mut impl Iterator<Item = Line<'a>>,
    form: &[&str],
) -> Result<Line<'a>, String> {
    let expected = format!("expected the header line `{}`", form.join(" "));
    let line = lines
        .next()
        .ok_or(format!("{expected}, found the end of the text"))?;
    if line.fields.len() != form.len() || !line.fields[0].eq_ignore_ascii_case(form[0]) {
        return Err(line.error(format!("{expected}, found {:.40}", line.fields.join(" "))));
    }
    Ok(line)
}

/// The map, `true` where it is passable.
pub fn parse_map(text: &str) -> Result<Grid<bool>, String> {
    let mut lines = lines(text)?;
    header(&mut lines, &["type", "octile"])?;
    let height = header(&mut lines, &["height", "ROWS"])?;
    let width = header(&mut lines, &["width", "COLUMNS"])?;
    let size = Size::new(
        height.parse(height.fields[1], "height")?,
        width.parse(width.fields[1], "width")?,
    );
    let header_lines = header(&mut lines, &["map"])?.number;

    // Blank lines take the header's place, so that an error has the file's own line number.
    let rows = text
        .splitn(header_lines + 1, '\n')
        .nth(header_lines)
        .unwrap_or_default();
    let terrain = |symbol| match symbol {
        '.' | 'G' => Some(true),
        '@' | 'O' | 'T' => Some(false),
        _ => None,
    };
    let passable = Grid::parse_with(&("\n".repeat(header_lines) + rows), terrain)
        .map_err(|error| error.to_string())?;
    if passable.size() != size {
        return Err(height.error(format!(
            "the header gives a size of {size}, but the map is {}",
            passable.size()
        )));
    }
    Ok(passable)
}

pub fn parse_scenarios(text: &str, passable: &Grid<bool>) -> Result<Vec<Scenario>, String> {
    let mut lines = lines(text)?;
    header(&mut lines, &["version", "1"])?;
    lines.map(|line| parse_scenario(&line, passable)).collect()
}

fn parse_scenario(line: &Line<'_>, passable: &Grid<bool>) -> Result<Scenario, String> {
    // The map's name may have spaces in it.
    let [
        _bucket,
        _name,
        ..,
        width,
        height,
        start_col,
        start_row,
        goal_col,
        goal_row,
        length,
    ] = line.fields[..]
    else {
        return Err(line.error(format!("expected 9 fields, found {}", line.fields.len())));
    };
    let size = Size::new(line.parse(height, "height")?, line.parse(width, "width")?);
    if size != passable.size() {
        return Err(line.error(format!(
            "this scenario is for a map of {size}, but the map is {}",
            passable.size()
        )));
    }
    let cell = |row, col, name| {
        let at = Coordinates::new(line.parse(row, name)?, line.parse(col, name)?);
        match passable.get(at) {
            Some(true) => Ok(at),
            _ => Err(line.error(format!(
                "the {name} at {at} is not a passable cell of the map"
            ))),
        }
    };
    let (start, goal) = (
        cell(start_row, start_col, "start")?,
        cell(goal_row, goal_col, "goal")?,
    );
    Ok(Scenario {
        line: line.number,
        start,
        goal,
        length: line.parse(length, "length")?,
    })
}
