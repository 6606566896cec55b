//! The laws of `Grid`.

use std::hash::{BuildHasher, RandomState};
use std::iter;

use gridwalk::{Adjacency, Coordinates, Direction, Grid, ShapeError, Size};
use proptest::prelude::*;

use crate::geometry::{size_and_position, small_size, step};
use crate::support::iterators::assert_yields;
use crate::support::strategies;

/// Each cell holds its own position.
fn grid() -> impl Strategy<Value = Grid<Coordinates>> {
    small_size().prop_map(|size| Grid::from_fn(size, |at| at))
}

fn grid_and_position() -> impl Strategy<Value = (Grid<Coordinates>, Coordinates)> {
    size_and_position().prop_map(|(size, at)| (Grid::from_fn(size, |at| at), at))
}

/// A grid, a corner, and a size that mostly fits there, and often just does or just does not.
pub fn crop() -> impl Strategy<Value = (Grid<Coordinates>, Coordinates, Size)> {
    grid_and_position().prop_flat_map(|(grid, corner)| {
        let side = |from: i32, side: usize| {
            let room = side.saturating_sub(from.max(0) as usize);
            prop_oneof![4 => 1..=room.max(1), 1 => 0..=room + 1]
        };
        let sides = (
            side(corner.row, grid.size().rows),
            side(corner.col, grid.size().cols),
        );
        (
            Just(grid),
            Just(corner),
            sides.prop_map(|(rows, cols)| Size::new(rows, cols)),
        )
    })
}

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn any_position_is_safe((mut grid, at) in grid_and_position()) {
        let expected = grid.size().contains(at).then_some(at);
        prop_assert_eq!((grid.get(at).copied(), grid.find(at)), (expected, expected));
        prop_assert_eq!(grid.get_mut(at).copied(), expected);
        prop_assert_eq!(grid.find_all(at).collect::<Vec<_>>(), Vec::from_iter(expected));
        let row = grid.rows().nth(at.row as usize).map(<[_]>::to_vec);
        prop_assert_eq!((grid.row(at.row), grid.row(at.row as usize)), (row.as_deref(), row.as_deref()));
        prop_assert_eq!(grid.row_mut(at.row).map(|cells| cells.to_vec()), row);
        prop_assert_eq!(grid.column(at.col).map(Vec::from_iter), grid.columns().nth(at.col as usize).map(Vec::from_iter));
    }

    #[test]
    fn iterators_agree_from_both_ends(mut grid in grid(), ends: u64) {
        let Size { rows, cols } = grid.size();
        let rows: Vec<Vec<_>> = (0..rows as i32).map(|row| (0..cols as i32).map(|col| Coordinates::new(row, col)).collect()).collect();
        let columns = (0..cols).map(|col| rows.iter().map(|row| row[col]).collect::<Vec<_>>());
        assert_yields(grid.rows(), rows.iter().map(Vec::as_slice), ends);
        assert_yields(grid.rows_mut(), rows.clone().iter_mut().map(Vec::as_mut_slice), ends);
        prop_assert_eq!(grid.rows().last(), rows.last().map(Vec::as_slice));
        prop_assert_eq!(grid.rows_mut().last().map(|row| row.to_vec()), rows.last().cloned());
        assert_yields(grid.columns().map(|column| column.copied().collect()), columns.clone(), ends);
        for (column, expected) in grid.columns().zip(columns) {
            assert_yields(column.copied(), expected, ends);
        }
        assert_yields(grid.cells(), grid.positions().zip(&rows.concat()), ends);
        assert_yields(grid.cells_mut(), rows.concat().into_iter().zip(&mut rows.concat()), ends);
        assert_yields(grid.into_iter(), rows.concat(), ends);
    }

    #[test]
    fn a_ray_steps_to_the_edge((grid, from) in grid_and_position(), step in step(), ends: u64) {
        let steps = iter::successors(Some(from), |&at| at.checked_add(step).filter(|&next| next != at));
        assert_yields(grid.ray(from, step), steps.take_while(|&at| grid.contains(at)), ends);
    }

    #[test]
    fn rotations_and_flips_compose(grid in grid()) {
        let half_turn = grid.rotate_right().rotate_right();
        prop_assert_eq!(&half_turn, &grid.flip_horizontal().flip_vertical());
        prop_assert_eq!(half_turn.rotate_right(), grid.rotate_left());
        prop_assert_eq!(grid.rotate_right(), grid.transpose().flip_horizontal());
        prop_assert_eq!(grid.rotate_left(), grid.transpose().flip_vertical());
        prop_assert_eq!(grid.transpose().size(), Size::new(grid.size().cols, grid.size().rows));
        for same in [grid.rotate_left().rotate_right(), grid.transpose().transpose(), grid.flip_vertical().flip_vertical()] {
            let hasher = RandomState::new();
            prop_assert_eq!(hasher.hash_one(&same), hasher.hash_one(&grid));
            prop_assert_eq!(&same, &grid);
        }
    }

    #[test]
    fn cropping_undoes_padding(grid in grid(), margin in 0..3) {
        let padded = grid.map(|&at| Some(at)).pad(margin as usize, None);
        prop_assert_eq!(padded.iter().flatten().count(), grid.size().area());
        prop_assert_eq!(padded.size().rows, grid.size().rows + 2 * margin as usize);
        prop_assert_eq!(padded.crop(Coordinates::new(margin, margin), grid.size()), Some(grid.map(|&at| Some(at))));
    }

    #[test]
    fn a_crop_fits_or_is_none((grid, corner, size) in crop()) {
        let fits = |from: i32, length: usize, side: usize| from >= 0 && from as usize + length <= side;
        let fits = fits(corner.row, size.rows, grid.size().rows) && fits(corner.col, size.cols, grid.size().cols);
        prop_assert_eq!(grid.crop(corner, size), fits.then(|| Grid::from_fn(size, |at| corner + (at - Coordinates::ORIGIN))));
    }
}

#[test]
fn transforms_go_the_way_that_their_names_say() {
    let grid: Grid<char> = "abc\ndef".parse().unwrap();
    assert_eq!(grid.rotate_right().to_string(), "da\neb\nfc");
    assert_eq!(grid.flip_horizontal().to_string(), "cba\nfed");
    assert_eq!(
        format!("{:2}", grid.map_with_position(|at, _| at.col)),
        " 0 1 2\n 0 1 2"
    );
    assert_eq!(
        format!("{grid:?}"),
        "Grid 2×3 [['a', 'b', 'c'], ['d', 'e', 'f']]"
    );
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

#[test]
fn empty_grids_keep_their_shape() {
    let (flat, thin) = (Grid::new(Size::new(0, 3), 0), Grid::new(Size::new(3, 0), 0));
    assert_ne!(flat, thin);
    assert_eq!(Grid::from_rows([[0; 0]; 3]), Ok(thin));
    assert_eq!(Grid::<u8>::default().size(), Size::new(0, 0));
}

#[test]
fn constructors_say_what_is_wrong() {
    let (size, huge) = (Size::new(2, 2), Size::new(1 << 16, 1 << 15));
    let message = |result: Result<Grid<u8>, ShapeError>| result.unwrap_err().to_string();
    assert_eq!(
        message(Grid::from_vec(size, vec![0; 3])),
        "a grid of 2×2 needs 4 cells, found 3"
    );
    assert_eq!(
        message(Grid::from_rows([vec![0], vec![0, 0]])),
        "row 1 has a width of 2, expected 1 like row 0"
    );
    assert_eq!(
        message(Grid::from_points(size, 0, [(Coordinates::new(0, 2), 1)])),
        "(row 0, col 2) is outside a grid of 2×2"
    );
    for result in [
        Grid::try_new(huge, 0),
        Grid::try_from_fn(huge, |_| 0),
        Grid::from_vec(huge, vec![]),
        Grid::from_points(huge, 0, []),
    ] {
        assert_eq!(
            message(result),
            "a grid of 65536×32768 is past the limit of 2147483647 cells"
        );
    }
    assert!(matches!(
        Grid::new(size, 0).try_pad(usize::MAX, 0),
        Err(ShapeError::TooLarge { .. })
    ));
}

#[test]
#[should_panic = "(row 0, col 3) is outside a grid of 2×3"]
fn indexing_checks_both_axes() {
    let _ = Grid::new(Size::new(2, 3), 0)[Coordinates::new(0, 3)];
}

#[test]
#[should_panic = "is past the limit of 2147483647 cells"]
fn a_size_past_the_limit_panics_before_it_allocates() {
    let _ = Grid::from_fn(Size::new(usize::MAX, 2), |_| [0_u8; 1024]);
}

#[test]
fn constructors_refuse_what_no_memory_could_hold() {
    static CELL: [u8; 1 << 17] = [0; 1 << 17];
    let size = Size::new(46_000, 46_000);
    for error in [
        Grid::try_new(size, CELL).err(),
        Grid::try_from_fn(size, |_| CELL).err(),
        Grid::from_points(size, CELL, []).err(),
        Grid::default().try_pad(23_000, CELL).err(),
        Grid::from_rows([iter::repeat_n(CELL, size.area())]).err(),
    ] {
        assert!(matches!(error, Some(ShapeError::OutOfMemory { .. })));
    }
}

#[test]
fn an_endless_row_is_refused() {
    for finite_rows in 0..2 {
        let rows =
            (0..).map(|row| iter::repeat_n(0_u8, if row < finite_rows { 3 } else { usize::MAX }));
        assert!(matches!(
            Grid::from_rows(rows),
            Err(ShapeError::TooLarge { .. })
        ));
    }
    assert!(Grid::from_rows([0_u64..]).is_err());
}
