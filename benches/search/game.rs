//! The jobs of a game's frame on a `Terrain`, beside `pathfinding` and beside a whole flow field.

use std::f64::consts::SQRT_2;
use std::hint::black_box;

use gridwalk::automaton::{Automaton, Edges};
use gridwalk::search::{Diagonals, FlowField, Terrain};
use gridwalk::{Adjacency, Coordinates, Direction8, Grid, Offset, Rect, Size};
use pathfinding::prelude::dijkstra_reach;

use crate::Timer;
use crate::maps::Random;

const WALL: f32 = f32::INFINITY;
/// `pathfinding` needs integer costs, and gets this many for a cost of 1.
const SCALE: f64 = 1e9;

pub fn time(time: &mut Timer<'_>) {
    chase(time, 512);
    chase(time, 2048);
    frame(time);
    range(time);
    sealed_goal(time);
    batches(time);
    odd_weights(time);
}

/// A chase map to a cost of 40, with a new goal each time.
fn chase(time: &mut Timer<'_>, side: usize) {
    let terrain = cave(side);
    let walk = walk(&terrain);
    let mut field = FlowField::new(terrain.clone(), []).with_max_cost(40.0);
    let theirs = |goal| {
        // A search from the goal pays for the cell that it leaves.
        let cost = |at, _| terrain.weights()[at];
        reach_by_pathfinding(terrain.weights(), goal, 40.0, cost, |_| false)
    };
    for &goal in &walk {
        field.set_goals([goal]);
        assert_eq!(summary(field.reached()), theirs(goal));
    }
    time(&format!("20_chase_maps_{side}/gridwalk"), &mut || {
        walk.iter().for_each(|&goal| field.set_goals([goal]));
    });
    time(&format!("20_chase_maps_{side}/pathfinding"), &mut || {
        walk.iter().for_each(|&goal| _ = black_box(theirs(goal)));
    });
}

/// A chase map, a flee map, and a step to a free cell for each of 200 monsters.
fn frame(time: &mut Timer<'_>) {
    let terrain = cave(512);
    let walk = walk(&terrain);
    let mut chase = FlowField::new(terrain.clone(), [walk[0]]).with_max_cost(40.0);
    let mut flee = FlowField::new(terrain.clone(), []).with_max_cost(0.0);
    let whole = FlowField::new(terrain.clone(), [walk[0]]);
    assert!(
        chase
            .reached()
            .eq(whole.reached().filter(|cell| cell.1 <= 40.0))
    );
    let spacing = chase.reached().count() / 200;
    let start = Vec::from_iter(
        chase
            .reached()
            .map(|cell| cell.0)
            .step_by(spacing)
            .take(200),
    );
    let mut is_taken = terrain.weights().map(|_| false);
    time("20_frames/gridwalk", &mut || {
        let mut monsters = start.clone();
        monsters.iter().for_each(|&at| is_taken[at] = true);
        for &player in &walk {
            chase.set_goals([player]);
            flee.set_goals_with_costs(chase.reached().map(|(at, cost)| (at, -1.2 * cost)))
                .unwrap();
            for (at, field) in monsters.iter_mut().zip([&chase, &flee].into_iter().cycle()) {
                if let Some(next) = field.next_steps(*at).find(|&next| !is_taken[next]) {
                    (is_taken[*at], is_taken[next], *at) = (false, true, next);
                }
            }
        }
        monsters.iter().for_each(|&at| is_taken[at] = false);
    });
    time("20_frames/one_whole_field", &mut || {
        drop(black_box(FlowField::new(terrain.clone(), [walk[0]])))
    });
}

/// A movement range of about 150 cells, of which a tenth are occupied.
fn range(time: &mut Timer<'_>) {
    let (terrain, mut random) = (cave(512), Random(3));
    let (walk, is_taken) = (
        walk(&terrain),
        terrain.weights().map(|_| random.below(10) == 0),
    );
    let ours = |unit| {
        summary(
            terrain
                .query()
                .avoiding(|at| is_taken[at])
                .max_cost(9.5)
                .explore(unit),
        )
    };
    let theirs = |unit| {
        let cost = |_, to| terrain.weights()[to];
        reach_by_pathfinding(terrain.weights(), unit, 9.5, cost, |at| is_taken[at])
    };
    assert!(walk.iter().all(|&unit| ours(unit) == theirs(unit)));
    let cells: usize = walk.iter().map(|&unit| ours(unit).0).sum();
    assert!((120..180).contains(&(cells / walk.len())), "{cells}");
    time("20_ranges/gridwalk", &mut || {
        walk.iter().for_each(|&unit| _ = black_box(ours(unit)))
    });
    time("20_ranges/pathfinding", &mut || {
        walk.iter().for_each(|&unit| _ = black_box(theirs(unit)))
    });
}

/// A click inside a sealed room of 20×20, about 150 cells from the unit.
fn sealed_goal(time: &mut Timer<'_>) {
    let mut terrain = cave(1024);
    let from = walk(&terrain)[0];
    let room = Rect::new(from + Offset::new(80, 110), Size::new(20, 20));
    room.positions()
        .for_each(|at| terrain.set_weight(at, 1.0).unwrap());
    room.grow(1)
        .border()
        .for_each(|at| terrain.set_weight(at, WALL).unwrap());
    let to = room.top_left() + Offset::new(8, 11);
    let squared = |at: Coordinates| (at.row - to.row).pow(2) + (at.col - to.col).pow(2);
    let nearest = terrain
        .query()
        .explore(from)
        .min_by_key(|cell| squared(cell.0))
        .unwrap();
    assert_eq!(terrain.path(from, to), None);
    assert!((terrain.query().approach(from, to).unwrap().cost() - nearest.1).abs() < 1e-9);
    time("sealed_goal/path", &mut || {
        drop(black_box(terrain.path(from, to)))
    });
    time("sealed_goal/approach", &mut || {
        drop(black_box(terrain.query().approach(from, to)))
    });
    time("sealed_goal/one_whole_field", &mut || {
        drop(black_box(FlowField::new(terrain.clone(), [from])))
    });
}

/// Batches of walls on open ground, each built and then removed. Beside them are two new fields.
fn batches(time: &mut Timer<'_>) {
    let (size, goal, mut random) = (Size::new(512, 512), Coordinates::new(256, 256), Random(4));
    let terrain = Terrain::new(Grid::new(size, 1.0), Diagonals::WithoutCuttingCorners).unwrap();
    let building =
        Vec::from_iter(Rect::new(goal + Offset::new(-4, 1), Size::new(8, 8)).positions());
    let mut scattered = |share| {
        Vec::from_iter(
            size.positions()
                .filter(|&at| at != goal && random.below(share) == 0),
        )
    };
    for (name, cells) in [
        ("building", building),
        ("few", scattered(500)),
        ("many", scattered(5)),
    ] {
        let mut field = FlowField::new(terrain.clone(), [goal]);
        let set = |field: &mut FlowField, weight| {
            field
                .set_weights(cells.iter().map(|&at| (at, weight)))
                .unwrap()
        };
        set(&mut field, WALL);
        let walled = field.terrain().clone();
        assert!(
            field
                .reached()
                .eq(FlowField::new(walled.clone(), [goal]).reached())
        );
        time(&format!("batch_{name}/set_weights"), &mut || {
            set(&mut field, 1.0);
            set(&mut field, WALL);
        });
        time(&format!("batch_{name}/new_fields"), &mut || {
            [&terrain, &walled]
                .into_iter()
                .for_each(|terrain| drop(black_box(FlowField::new(terrain.clone(), [goal]))));
        });
    }
}

/// A short path with and without a very light cell far away, and searches across a very heavy river.
fn odd_weights(time: &mut Timer<'_>) {
    let plain = cave(512);
    let walk = walk(&plain);
    let (from, to) = (
        walk[0],
        plain
            .query()
            .explore(walk[0])
            .find(|cell| cell.1 > 40.0)
            .unwrap()
            .0,
    );
    let mut light = plain.clone();
    light
        .set_weight(from + Offset::new(150, -150), 1e-6)
        .unwrap();
    assert_eq!(light.path(from, to), plain.path(from, to));
    time("short_path/plain", &mut || {
        drop(black_box(plain.path(from, to)))
    });
    time("short_path/with_a_light_cell", &mut || {
        drop(black_box(light.path(from, to)))
    });

    let mut river = plain.clone();
    (0..512).for_each(|row| {
        river
            .set_weight(Coordinates::new(row, 400), f32::MAX)
            .unwrap()
    });
    let beyond = river
        .query()
        .explore(from)
        .find(|cell| cell.0.col == 480)
        .unwrap()
        .0;
    assert_eq!(
        river
            .path(from, beyond)
            .unwrap()
            .cells()
            .filter(|at| at.col == 400)
            .count(),
        1
    );
    for (name, terrain) in [
        ("plain", &plain),
        ("with_a_light_cell", &light),
        ("with_a_heavy_river", &river),
    ] {
        time(&format!("long_path/{name}"), &mut || {
            drop(black_box(terrain.path(from, beyond)))
        });
        time(&format!("whole_field/{name}"), &mut || {
            drop(black_box(FlowField::new(terrain.clone(), [from])))
        });
    }
}

/// A cave with eight moves. About a third is rock, and a fifth of the floor is mud of weight 3.
fn cave(side: usize) -> Terrain {
    let mut random = Random(1);
    let noise = Grid::from_fn(Size::new(side, side), |_| random.below(100) < 44);
    let mut rock = Automaton::new(noise, Edges::Fill(true));
    rock.advance(4, |cell| {
        cell.count(Adjacency::Eight, |is_rock| is_rock) + u8::from(cell.centre()) > 4
    });
    let weights = rock.grid().map(|&is_rock| {
        if is_rock {
            WALL
        } else {
            [1.0, 1.0, 1.0, 1.0, 3.0][random.below(5)]
        }
    });
    Terrain::new(weights, Diagonals::WithoutCuttingCorners).unwrap()
}

/// Twenty consecutive cells of a walk near the middle of a cave.
fn walk(terrain: &Terrain) -> Vec<Coordinates> {
    let middle = terrain.weights().size().rows as i32 / 2;
    let walk_from = |start: Coordinates| {
        let mut reach = terrain.query().explore(start);
        let end = reach.find(|cell| cell.1 > 70.0)?.0;
        Some(reach.path_to(end)?.cells().skip(1).take(20).collect())
    };
    (middle..)
        .find_map(|col| walk_from(Coordinates::new(middle, col)))
        .unwrap()
}

/// The number of cells and the sum of their costs, in hundredths.
fn summary(cells: impl Iterator<Item = (Coordinates, f64)>) -> (usize, u64) {
    let (count, total) = cells.fold((0, 0.0), |(count, total), cell| (count + 1, total + cell.1));
    (count, (total * 100.0).round() as u64)
}

/// The [`summary`] of the cells within `limit` of `start`, where a step between two cells pays the
/// given `weight` and never cuts a corner.
fn reach_by_pathfinding(
    weights: &Grid<f32>,
    start: Coordinates,
    limit: f64,
    weight: impl Fn(Coordinates, Coordinates) -> f32 + Copy,
    is_taken: impl Fn(Coordinates) -> bool + Copy,
) -> (usize, u64) {
    let is_open = |at| weights.get(at).is_some_and(|weight| weight.is_finite());
    let moves = |&at: &Coordinates| {
        Direction8::ALL.into_iter().filter_map(move |way| {
            let is_free = || {
                !way.is_diagonal()
                    || (is_open(at + way.turn_left()) && is_open(at + way.turn_right()))
            };
            let length = if way.is_diagonal() {
                SQRT_2 * SCALE
            } else {
                SCALE
            };
            (is_open(at + way) && is_free() && !is_taken(at + way))
                .then(|| (at + way, (length * f64::from(weight(at, at + way))) as u64))
        })
    };
    let reached =
        dijkstra_reach(&start, moves).map(|cell| (cell.node, cell.total_cost as f64 / SCALE));
    summary(reached.take_while(|cell| cell.1 <= limit))
}
