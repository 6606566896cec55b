//! Tests the constructors of `Grid`, including sizes that are empty or too large.

use std::{iter, thread};

use gridwalk::{Grid, Rect, ShapeError, Size};
use proptest::prelude::*;

use crate::support::geometry::{anywhere, small_rect};
use crate::support::maps::Random;
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn from_scattered_returns_the_offset_to_the_original_positions(
        area in small_rect(), far in anywhere(), seed: u64,
    ) {
        let mut random = Random(seed);
        let points = Vec::from_iter(area.positions().filter(|_| random.below(3) == 0));
        let (grid, to_plane) = Grid::from_scattered(None, points.iter().rev().map(|&at| (at, Some(at))))?;
        prop_assert_eq!(grid.size(), Rect::bounding(points.clone()).unwrap_or_default().size());
        prop_assert!(
            grid.cells().filter_map(|(at, cell)| Some((at + to_plane, (*cell)?))).eq(points.iter().map(|&at| (at, at)))
        );
        prop_assert!(
            Grid::from_scattered((), Rect::PLANE.corners().unwrap().into_iter().chain([far]).zip(iter::repeat(())))
                .is_err()
        );
    }
}

#[test]
fn nested_vectors_are_rows_and_must_be_even() {
    let grid = Grid::try_from(vec![vec![1, 2, 3], vec![4, 5, 6]]).unwrap();
    assert_eq!(grid.to_string(), "123\n456");
    let error = Grid::try_from(vec![vec![1, 2], vec![3]]).unwrap_err();
    assert_eq!(
        error.to_string(),
        "row 1 has a width of 1, expected 2 like row 0"
    );
}

#[test]
fn empty_grids_keep_their_shape() {
    let (flat, thin) = (Grid::new(Size::new(0, 3), 0), Grid::new(Size::new(3, 0), 0));
    assert_ne!(flat, thin);
    assert_eq!(Grid::from_rows([[0; 0]; 3]), Ok(thin));
    assert_eq!(Grid::<u8>::default().size(), Size::new(0, 0));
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
    let check = move || {
        for error in [
            Grid::try_new(size, CELL).err(),
            Grid::try_from_fn(size, |_| CELL).err(),
            Grid::from_points(size, CELL, []).err(),
            Grid::default().try_pad(23_000, CELL).err(),
            Grid::from_rows([iter::repeat_n(CELL, size.area())]).err(),
        ] {
            assert!(matches!(error, Some(ShapeError::OutOfMemory { .. })));
        }
    };
    // An unoptimised build copies the cell many times on the stack.
    let roomy = thread::Builder::new().stack_size(32 << 20);
    roomy.spawn(check).unwrap().join().unwrap();
}

#[test]
fn an_endless_row_is_refused() {
    for finite_rows in 0..2 {
        let rows =
            (0..).map(|row| iter::repeat_n(0_u8, if row < finite_rows { 3 } else { usize::MAX }));
        assert!(matches!(
            Grid::from_rows(rows),
            Err(ShapeError::TooLarge { size, .. }) if size.rows == finite_rows + 1
        ));
    }
    assert!(Grid::from_rows([0_u64..]).is_err());
}
