//! Tests reading and writing the cells, rows and columns of a `Grid` by position.

use gridwalk::{Adjacency, Coordinates, Direction, Grid, Size};
use proptest::prelude::*;

use crate::support::grids::grid_and_position;
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn lookups_succeed_inside_the_grid_and_give_none_outside((mut grid, at) in grid_and_position()) {
        let expected = grid.size().contains(at).then_some(at);
        prop_assert_eq!((grid.get(at).copied(), grid.find(at)), (expected, expected));
        prop_assert_eq!(grid.get_mut(at).copied(), expected);
        prop_assert_eq!(grid.find_all(at).collect::<Vec<_>>(), Vec::from_iter(expected));
        let row = grid.rows().nth(at.row as usize).map(<[_]>::to_vec);
        prop_assert_eq!((grid.row(at.row), grid.row(at.row as usize)), (row.as_deref(), row.as_deref()));
        prop_assert_eq!(grid.row_mut(at.row).map(|cells| cells.to_vec()), row);
        prop_assert_eq!(
            grid.column(at.col).map(Vec::from_iter),
            grid.columns().nth(at.col as usize).map(Vec::from_iter)
        );
    }
}

#[test]
#[should_panic = "(row 0, col 3) is outside a grid of 2×3"]
fn indexing_checks_both_axes() {
    let _ = Grid::new(Size::new(2, 3), 0)[Coordinates::new(0, 3)];
}

#[test]
fn a_wrapped_position_can_be_swapped_with_another() {
    let mut grid: Grid<char> = "abc\ndef".parse().unwrap();
    grid.swap(Coordinates::ORIGIN, grid.wrap(Coordinates::new(-1, 4)));
    assert_eq!(grid.to_string(), "ebc\ndaf");
}

#[test]
fn a_grid_can_be_written_while_its_positions_are_iterated() {
    let mut grid = Grid::new(Size::new(2, 2), 0);
    for at in grid.positions() {
        for (_, next) in grid.neighbours(at, Adjacency::Eight).with_directions() {
            grid[next] += 1;
        }
    }
    for at in grid.ray(Coordinates::ORIGIN, Direction::Down) {
        grid[at] += 1;
    }
    assert_eq!(grid.to_string(), "43\n43");
}
