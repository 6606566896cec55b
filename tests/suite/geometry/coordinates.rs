//! Tests `Coordinates`: distances, lines and parsing.

use gridwalk::{Coordinates, Rect};
use proptest::prelude::*;

use crate::support::geometry::{anywhere, short_offset};
use crate::support::polygons::cross;
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn distances_never_overflow(a in anywhere(), b in anywhere()) {
        let gap = |a: i32, b: i32| (i64::from(a) - i64::from(b)).unsigned_abs();
        let (rows, cols) = (gap(a.row, b.row), gap(a.col, b.col));
        prop_assert_eq!((a.manhattan_distance(b), a.chebyshev_distance(b)), (rows + cols, rows.max(cols)));
        let (found, expected) = (a.euclidean_distance(b), (rows as f64).hypot(cols as f64));
        prop_assert!((found - expected).abs() <= 2.0 * f64::EPSILON * expected, "{found} for {expected}");
        prop_assert_eq!(a.cmp(&b), (a.row, a.col).cmp(&(b.row, b.col)));
    }

    #[test]
    fn positions_within_a_distance_match_a_scan_of_the_square_around_them(
        centre in anywhere(), distance in 0..6_u32,
    ) {
        let square = Rect::from_corners(centre, centre).grow(6).positions();
        prop_assert!(
            centre.positions_within(distance).eq(square.filter(|at| at.manhattan_distance(centre) <= distance.into()))
        );
        prop_assert_eq!(centre.positions_within(u32::MAX).next_back().map(|at| at.row), Some(i32::MAX));
    }

    #[test]
    fn a_line_is_reversible_and_stays_within_half_a_cell_of_the_true_line(
        from in anywhere(), span in short_offset(), far in anywhere(),
    ) {
        let to = from.checked_add(span).unwrap_or(from);
        let line = Vec::from_iter(from.line_to(to));
        prop_assert_eq!((line[0], line[line.len() - 1]), (from, to));
        prop_assert_eq!(from.line_to(to).size_hint(), (line.len(), Some(from.chebyshev_distance(to) as usize + 1)));
        prop_assert!(to.line_to(from).eq(line.into_iter().rev()));
        for to in [to, far] {
            let start = Vec::from_iter(from.line_to(to).take(40));
            prop_assert!(
                start.windows(2).all(|step| step[0].chebyshev_distance(to) == step[1].chebyshev_distance(to) + 1)
            );
            prop_assert!(
                start.iter().all(|&at| 2 * cross(from, to, at).unsigned_abs() <= from.chebyshev_distance(to).into())
            );
        }
    }

    #[test]
    fn x_is_the_column_and_y_is_the_row(at in anywhere(), blank in "[ \t]{0,2}") {
        prop_assert_eq!(Coordinates::from_xy(at.col, at.row), at);
        prop_assert_eq!((at.x(), at.y()), (at.col, at.row));
        prop_assert_eq!(Coordinates::parse_xy(&format!("{blank}{}{blank},{blank}{}\r\n", at.col, at.row)), Ok(at));
    }
}

#[test]
fn the_error_for_a_bad_position_says_what_was_expected() {
    for (text, expected) in [
        ("3 4", "a comma"),
        ("x,4", "a whole number within i32 before the comma"),
        ("3,2147483648", "a whole number within i32 after the comma"),
        ("3,4,5", "a whole number within i32 after the comma"),
    ] {
        let message = format!("{text:?} is not a position x,y: expected {expected}");
        assert_eq!(
            Coordinates::parse_xy(text).unwrap_err().to_string(),
            message
        );
    }
}
