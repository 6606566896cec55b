//! Tests the iterators over the cells, rows, columns, edges and rays of a `Grid`.

use std::iter;

use gridwalk::{Coordinates, Direction, Grid, Size};
use proptest::prelude::*;

use crate::support::cases::Cases;
use crate::support::geometry::{size_and_position, small_rect, small_size, step};
use crate::support::grids::{grid, grid_and_position, numbered};
use crate::support::iterators::assert_yields;
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn iterators_agree_from_both_ends(mut grid in grid(), ends: u64) {
        let Size { rows, cols } = grid.size();
        let rows: Vec<Vec<_>> =
            (0..rows as i32).map(|row| (0..cols as i32).map(|col| Coordinates::new(row, col)).collect()).collect();
        let columns = (0..cols).map(|col| rows.iter().map(|row| row[col]).collect::<Vec<_>>());
        assert_yields(grid.rows(), rows.iter().map(Vec::as_slice), ends);
        assert_yields(grid.rows_mut(), rows.clone().iter_mut().map(Vec::as_mut_slice), ends);
        prop_assert_eq!(grid.rows().last(), rows.last().map(Vec::as_slice));
        prop_assert_eq!(grid.rows_mut().last().map(|row| row.to_vec()), rows.last().cloned());
        assert_yields(grid.columns().map(|column| column.copied().collect()), columns.clone(), ends);
        for (column, expected) in grid.columns().zip(columns) {
            prop_assert_eq!(column.clone().last(), expected.last());
            assert_yields(column.copied(), expected, ends);
        }
        assert_yields(grid.cells(), grid.positions().zip(&rows.concat()), ends);
        assert_yields(grid.cells_mut(), rows.concat().into_iter().zip(&mut rows.concat()), ends);
        assert_yields((&mut grid).into_iter(), &mut rows.concat(), ends);
        assert_yields(grid.into_iter(), rows.concat(), ends);
    }

    #[test]
    fn edge_and_column_mut_yield_the_right_cells(size in small_size(), col in -1..9, ends: u64) {
        let mut grid = numbered(size);
        prop_assert_eq!((grid.height() as usize, grid.width() as usize), (size.rows, size.cols));
        for side in Direction::ALL {
            assert_yields(
                grid.edge(side),
                grid.cells().filter(|&(at, _)| !grid.contains(at + side)).map(|cell| cell.1),
                ends,
            );
        }
        let expected = grid.column(col).map(|column| Vec::from_iter(column.copied()));
        prop_assert_eq!(grid.column_mut(col).map(|column| Vec::from_iter(column.map(|cell| *cell))), expected);
    }

    #[test]
    fn the_rows_within_an_area_are_its_cells_inside_the_grid(
        size in small_size(), area in small_rect(), ends: u64,
    ) {
        let mut grid = numbered(size);
        let inside = Vec::from_iter(area.positions().filter(|&at| size.contains(at)));
        let rows = inside.chunk_by(|a, b| a.row == b.row).map(|row| Vec::from_iter(row.iter().map(|&at| grid[at])));
        let rows = Vec::from_iter(rows);
        assert_yields(grid.rows_within(area), rows.iter().map(Vec::as_slice), ends);
        prop_assert!(grid.rows_within_mut(area).eq(rows));
    }

    #[test]
    fn a_ray_steps_to_the_edge((grid, from) in grid_and_position(), step in step(), ends: u64) {
        let steps = iter::successors(Some(from), |&at| at.checked_add(step).filter(|&next| next != at));
        assert_yields(grid.ray(from, step), steps.take_while(|&at| grid.contains(at)), ends);
    }
}

#[test]
fn generated_rays_often_cross_several_cells() {
    Cases::of((size_and_position(), step())).have(10, |&((size, from), step)| {
        Grid::new(size, ()).ray(from, step).len() > 2
    });
}
