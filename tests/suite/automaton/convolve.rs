//! Tests `convolve`.

use std::ops::{Add, Mul};

use gridwalk::automaton::{ConvolveError, Edges, convolve};
use gridwalk::{Coordinates, Grid, Size};
use proptest::prelude::*;

use crate::support::automaton::{cell_at, digest, edges, every_edge, size};
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    /// The sums must be equal to the last bit, which fixes the order of their terms.
    #[test]
    fn floats_match_the_oracle(
        size in size(), edges in edges([0.0, 0.7]), radii in [0..3_usize, 0..5], seed: u32
    ) {
        let float = |&number: &i32| number as f32 / 7.0;
        let grid = noise(size, seed, 100).map(float);
        let kernel = noise(Size::new(2 * radii[0] + 1, 2 * radii[1] + 1), !seed, 3).map(float);
        prop_assert!(convolve(&grid, edges, &kernel) == Ok(plain(&grid, edges, &kernel)));
    }
}

#[test]
fn integers_are_exact_or_refused() {
    let mut outcomes = [0, 0];
    for seed in 0..200 {
        let (grid, kernel) = (
            noise(Size::new(3, 4), seed, 20),
            noise(Size::new(3, 3), !seed, 3),
        );
        let narrow = |grid: &Grid<i32>| grid.map(|&cell| cell as i8);
        for (wide, edges) in every_edge([0, 60]).into_iter().zip(every_edge([0, 60])) {
            let expected = plain(&grid, wide, &kernel);
            let too_large = expected
                .positions()
                .find(|&at| i8::try_from(expected[at]).is_err());
            match convolve(&narrow(&grid), edges, &narrow(&kernel)) {
                Ok(sums) => assert_eq!(sums.map(|&sum| i32::from(sum)), expected),
                Err(ConvolveError::Overflow { at, .. }) => assert_eq!(Some(at), too_large),
                Err(other) => panic!("{other}"),
            }
            outcomes[usize::from(too_large.is_some())] += 1;
        }
    }
    assert!(outcomes.iter().all(|&count| count > 200), "{outcomes:?}");
}

#[test]
fn the_largest_sum_fits_and_one_more_does_not() {
    let ones = Grid::new(Size::new(1, 3), 1);
    let sums = |last| {
        convolve(
            &Grid::from_rows([[0, u64::MAX - 1, last]]).unwrap(),
            Edges::Fill(0),
            &ones,
        )
    };
    assert_eq!(
        sums(1).unwrap().as_slice(),
        [u64::MAX - 1, u64::MAX, u64::MAX]
    );
    assert_eq!(
        sums(2).unwrap_err().to_string(),
        "the sum at (row 0, col 1) does not fit in the type of the cells; convert them to a wider one"
    );
    let doubled = |cell: i8| {
        let [grid, kernel] = [cell, 2].map(|number| Grid::new(Size::new(1, 1), number));
        convolve(&grid, Edges::Wrap, &kernel)
            .ok()
            .map(Grid::into_vec)
    };
    assert_eq!([-64, 64].map(doubled), [Some(vec![i8::MIN]), None]);
}

#[test]
fn a_disc_counts_the_cells_under_it() {
    let disc = Grid::from_fn(Size::new(5, 5), |at| {
        u8::from((at.row - 2).pow(2) + (at.col - 2).pow(2) <= 4)
    });
    let sums = convolve(&Grid::new(Size::new(5, 5), 1), Edges::Fill(0), &disc).unwrap();
    assert_eq!(
        (sums[Coordinates::new(2, 2)], sums[Coordinates::ORIGIN]),
        (13, 6)
    );
}

#[test]
fn a_large_kernel_and_a_grid_large_enough_for_threads_match_the_oracle() {
    let (grid, kernel) = (
        noise(Size::new(2, 3), 1, 100),
        noise(Size::new(71, 13), 2, 9),
    );
    for edges in every_edge([0, 5]) {
        assert_eq!(
            convolve(&grid, edges, &kernel),
            Ok(plain(&grid, edges, &kernel))
        );
    }
    // The oracle would be slow on so large a grid, but a torus that repeats has sums that repeat.
    let (tile, kernel) = (
        noise(Size::new(11, 13), 3, 100),
        noise(Size::new(15, 15), 4, 99),
    );
    let tiled = |tile: &Grid<i32>| Grid::from_fn(Size::new(253, 260), |at| tile[tile.wrap(at)]);
    let expected = tiled(&plain(&tile, Edges::Wrap, &kernel));
    assert!(convolve(&tiled(&tile), Edges::Wrap, &kernel) == Ok(expected));
}

#[test]
fn a_nan_spreads_only_through_weights_that_are_not_zero() {
    let grid = Grid::from_rows([[1.0, f64::NAN, 2.0, 3.0]]).unwrap();
    let kernel = Grid::from_rows([[-0.0, 0.0, 2.0]]).unwrap();
    let sums = convolve(&grid, Edges::Wrap, &kernel).unwrap();
    assert_eq!(format!("{:?}", sums.as_slice()), "[6.0, 2.0, NaN, 4.0]");
}

#[test]
fn a_kernel_with_an_even_side_is_refused() {
    for size in [Size::new(2, 3), Size::new(3, 4), Size::new(0, 1)] {
        let result = convolve(
            &Grid::new(Size::new(0, 5), 1),
            Edges::Wrap,
            &Grid::new(size, 1),
        );
        assert_eq!(
            result.unwrap_err().to_string(),
            format!("a kernel needs an odd number of rows and of columns, found {size}")
        );
    }
}

/// Numbers from `-largest` to `largest`.
fn noise(size: Size, seed: u32, largest: u32) -> Grid<i32> {
    Grid::from_fn(size, |at| {
        (digest([seed, at.row as u32, at.col as u32]) % (2 * largest + 1)) as i32 - largest as i32
    })
}

/// The oracle, which follows the definition.
fn plain<T>(grid: &Grid<T>, edges: Edges<T>, kernel: &Grid<T>) -> Grid<T>
where
    T: Copy + Default + Add<Output = T> + Mul<Output = T>,
{
    Grid::from_fn(grid.size(), |at| {
        kernel.cells().fold(T::default(), |sum, (tap, &weight)| {
            let row = at.row - (tap.row - kernel.height() / 2);
            let col = at.col - (tap.col - kernel.width() / 2);
            sum + weight * cell_at(grid, edges, row, col)
        })
    })
}

#[test]
fn an_overflow_between_huge_terms_that_nearly_cancel_is_refused() {
    let (huge, row) = (1_i64 << 60, |cells: &[i64]| {
        Grid::from_rows([cells.to_vec()]).unwrap()
    });
    assert!(
        convolve(
            &row(&[huge + 16]),
            Edges::Fill(huge),
            &row(&[-huge, huge, 0])
        )
        .is_err()
    );
    assert_eq!(
        convolve(&row(&[huge + 1]), Edges::Fill(huge), &row(&[-99, 99, 0])),
        Ok(row(&[99]))
    );
}
