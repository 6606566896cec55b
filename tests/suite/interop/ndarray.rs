//! Tests the conversions to and from `ndarray`'s arrays and views.

use gridwalk::{Grid, Size};
use ndarray::{Array2, ArrayView2, ShapeBuilder, arr2, s};

#[test]
fn a_grid_goes_there_and_back_without_a_copy() {
    let grid = Grid::from_rows([[1, 2, 3], [4, 5, 6]]).unwrap();
    let (expected, address) = (arr2(&[[1, 2, 3], [4, 5, 6]]), grid.as_slice().as_ptr());
    let view = ArrayView2::from(&grid);
    assert_eq!((view, view.as_ptr()), (expected.view(), address));
    let array = Array2::from(grid);
    assert_eq!((&array, array.as_ptr()), (&expected, address));
    let grid = Grid::try_from(array).unwrap();
    assert_eq!(grid.to_string(), "123\n456");
    assert_eq!(grid.as_slice().as_ptr(), address);
}

#[test]
fn transposed_and_sliced_arrays_keep_their_rows_and_columns() {
    let slices = [
        s![.., ..],
        s![1..3, ..],
        s![.., 2..5],
        s![2..3, 1..4],
        s![1..4, 3..4],
        s![..;-1, ..],
        s![..;2, ..;-3],
        s![2..2, ..],
        s![.., 3..3],
    ];
    for is_column_major in [false, true] {
        let whole = Array2::from_shape_fn((4, 7).set_f(is_column_major), |at| format!("{at:?}"));
        for slice in slices {
            let sliced = || whole.clone().slice_move(slice);
            for array in [sliced(), sliced().reversed_axes()] {
                let size = Size::new(array.nrows(), array.ncols());
                let expected =
                    Grid::from_fn(size, |at| array[[at.row as usize, at.col as usize]].clone());
                assert_eq!(Array2::from(expected.clone()), array);
                assert_eq!(Grid::try_from(array.view()).as_ref(), Ok(&expected));
                assert_eq!(Grid::try_from(array), Ok(expected));
            }
        }
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
fn an_array_past_the_limit_is_refused() {
    let one = arr2(&[[0_u8]]);
    for error in [
        Grid::try_from(one.broadcast((40_000, 60_000)).unwrap()).err(),
        Grid::try_from(Array2::<u8>::zeros((0, Size::MAX_CELLS + 1))).err(),
    ] {
        assert!(matches!(error, Some(gridwalk::ShapeError::TooLarge { .. })));
    }
}
