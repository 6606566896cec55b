//! Compares weighted searches, regions and wrapping with specialised loops and with `pathfinding`.

use std::hint::black_box;

use gridwalk::search::{self, Diagonals, FlowField, Terrain};
use gridwalk::{Adjacency, Coordinates, Grid, Offset, Size, Surface, Wrapping};
use pathfinding::prelude::astar;

use crate::maps::Random;
use crate::{Timer, by_hand};

pub fn time(time: &mut Timer<'_>) {
    for side in [256, 324, 1024] {
        let (bytes, goal) = map(side);
        let (padded, goal_index) = (bytes.pad(1, 0), (side / 2 + 1) * (side + 3));
        let by_hand = [
            by_hand::bucket_queue::<false>,
            by_hand::bucket_queue::<true>,
        ];
        for (name, diagonals, by_hand) in [
            ("four", Diagonals::Never, by_hand[0]),
            ("eight", Diagonals::WithoutCuttingCorners, by_hand[1]),
        ] {
            let terrain = terrain(&bytes, diagonals, f32::from);
            // The baseline counts a diagonal step as 7/5, so its costs may be up to 1% lower.
            let (scale, error) = if name == "four" {
                (1.0, 0.0)
            } else {
                (5.0, 0.011)
            };
            let theirs = by_hand(padded.as_slice(), side + 2, goal_index);
            let ours = FlowField::new(terrain.clone(), [goal])
                .to_grid()
                .pad(1, f64::INFINITY);
            assert!(ours.iter().zip(theirs).all(|(&ours, theirs)| match theirs {
                u32::MAX => ours.is_infinite(),
                _ => (ours - f64::from(theirs) / scale).abs() <= error * ours && ours.is_finite(),
            }));
            time(&format!("field_{side}_{name}/gridwalk"), &mut || {
                drop(black_box(FlowField::new(terrain.clone(), [goal])))
            });
            time(&format!("field_{side}_{name}/by_hand"), &mut || {
                drop(black_box(by_hand(padded.as_slice(), side + 2, goal_index)))
            });
        }
    }

    let ((bytes, goal), mut random) = (map(1024), Random(2));
    let wide = terrain(&bytes, Diagonals::Never, |_| {
        10_f32.powf(random.below(12_001) as f32 / 1000.0 - 6.0)
    });
    time("field_1024_wide_weights", &mut || {
        drop(black_box(FlowField::new(wide.clone(), [goal])))
    });
    time("euclidean_1024", &mut || {
        drop(black_box(search::euclidean_distances(
            bytes.size(),
            bytes.find_all(0),
        )))
    });

    let terrain = terrain(&bytes, Diagonals::Never, f32::from);
    let mut cell = || Coordinates::new(random.below(1024) as i32, random.below(1024) as i32);
    let trips = std::iter::repeat_with(&mut cell).map(|from| (from, from + Offset::new(6, 7)));
    let trips = Vec::from_iter(
        trips
            .filter(|&(from, to)| terrain.path(from, to).is_some())
            .take(200),
    );
    let ours = || {
        trips
            .iter()
            .map(|&(from, to)| terrain.path(from, to).unwrap().cost() as u32)
            .sum::<u32>()
    };
    let moves = |&at: &Coordinates| {
        bytes
            .neighbours(at, Adjacency::Four)
            .filter(|&to| bytes[to] > 0)
            .map(|to| (to, u32::from(bytes[to])))
    };
    let theirs = || {
        trips
            .iter()
            .map(|(from, to)| {
                astar(
                    from,
                    moves,
                    |at| at.manhattan_distance(*to) as u32,
                    |at| at == to,
                )
                .unwrap()
                .1
            })
            .sum::<u32>()
    };
    assert_eq!(ours(), theirs());
    time("200_paths/gridwalk", &mut || _ = black_box(ours()));
    time("200_paths/pathfinding", &mut || _ = black_box(theirs()));

    // A cell is open with probability 607/1024, which is the site percolation threshold.
    let sites = Grid::from_fn(Size::new(512, 512), |_| cell().row < 607);
    let padded = sites.pad(1, false);
    let ours = || {
        let regions =
            search::regions_where(sites.size(), Adjacency::Four, |at| sites[at], |_, _| true);
        Vec::from_iter(regions.regions().iter().map(|region| region.area()))
    };
    let plain = || by_hand::flood_fill(padded.as_slice(), 514).1;
    assert_eq!(ours(), plain());
    time("regions_512/gridwalk", &mut || drop(black_box(ours())));
    time("regions_512/by_hand", &mut || drop(black_box(plain())));

    let (torus, radius) = (Surface::new(sites.size(), Wrapping::Both), black_box(3));
    let ours = |at| {
        torus
            .around(at, radius, Adjacency::Eight)
            .filter(|&other| sites[other])
            .count()
    };
    let plain = |at: Coordinates| {
        by_hand::count_around(sites.as_slice(), 512, (at.row, at.col), radius as i32)
    };
    assert!(sites.positions().all(|at| ours(at) == plain(at)));
    time("around_512/gridwalk", &mut || {
        _ = black_box(sites.positions().map(ours).sum::<usize>())
    });
    time("around_512/by_hand", &mut || {
        _ = black_box(sites.positions().map(plain).sum::<usize>())
    });

    // Each wall is built and then removed. The total gives the mean time of a repair, which is far
    // longer than the median, because the few walls near the goal change much of the field.
    let mut field = FlowField::new(terrain.clone(), [goal]);
    let walls = Vec::from_iter((0..500).map(|_| cell()));
    time("1000_repairs", &mut || {
        for &at in &walls {
            field.set_weight(at, f32::INFINITY).unwrap();
            field.set_weight(at, terrain.weights()[at]).unwrap();
        }
    });
}

/// A map of weights from 1 to 9, in which 15% of the cells are walls with weight 0. Also returns
/// the middle cell, which is always open.
fn map(side: usize) -> (Grid<u8>, Coordinates) {
    let mut random = Random(1);
    let middle = Coordinates::new(side as i32 / 2, side as i32 / 2);
    let weight = |at| {
        if random.below(100) < 15 && at != middle {
            0
        } else {
            1 + random.below(9) as u8
        }
    };
    (Grid::from_fn(Size::new(side, side), weight), middle)
}

fn terrain(bytes: &Grid<u8>, diagonals: Diagonals, mut weight: impl FnMut(u8) -> f32) -> Terrain {
    let weights = bytes.map(|&byte| {
        if byte == 0 {
            f32::INFINITY
        } else {
            weight(byte)
        }
    });
    Terrain::new(weights, diagonals).unwrap()
}
