//! A generator of maps whose edges wrap, and oracles for steps, distances and outlines on them.

use std::collections::{BTreeMap, BTreeSet};

use gridwalk::{Adjacency, Coordinates, Direction, Offset, Size, Surface, Wrapping};
use proptest::prelude::*;
use proptest::sample::select;

/// A surface with any wrapping and sides shorter than `longest`. It is sometimes empty, and often
/// only one or two cells across.
pub fn surface(longest: usize) -> impl Strategy<Value = Surface> {
    let side = || prop_oneof![1 => Just(0), 6 => 1..3_usize, 20 => 3..longest];
    let wrapping = select(&[
        Wrapping::Neither,
        Wrapping::Horizontal,
        Wrapping::Vertical,
        Wrapping::Both,
    ]);
    (side(), side(), wrapping)
        .prop_map(|(rows, cols, wrapping)| Surface::new(Size::new(rows, cols), wrapping))
}

/// The oracle for `Surface::step`: adds the offset, then wraps each joined axis with a remainder.
pub fn moved(surface: Surface, at: Coordinates, step: impl Into<Offset>) -> Option<Coordinates> {
    let (size, mut at) = (surface.size(), at + step.into());
    if matches!(surface.wrapping(), Wrapping::Vertical | Wrapping::Both) {
        at.row = at.row.checked_rem_euclid(size.rows as i32)?;
    }
    if matches!(surface.wrapping(), Wrapping::Horizontal | Wrapping::Both) {
        at.col = at.col.checked_rem_euclid(size.cols as i32)?;
    }
    size.contains(at).then_some(at)
}

/// The rows and columns of a shortest move between any two positions. If both ways round a joined
/// axis are equally short, it goes up or left.
pub fn shortest_move(surface: Surface, from: Coordinates, to: Coordinates) -> (i128, i128) {
    let along = |from: i32, to: i32, len: usize, wrapping| {
        let (direct, len) = (i128::from(to) - i128::from(from), len as i128);
        if [wrapping, Wrapping::Both].contains(&surface.wrapping()) {
            (direct + len / 2).rem_euclid(len) - len / 2
        } else {
            direct
        }
    };
    (
        along(from.row, to.row, surface.size().rows, Wrapping::Vertical),
        along(from.col, to.col, surface.size().cols, Wrapping::Horizontal),
    )
}

/// Finds the number of steps from `start` to each cell that can be reached through open cells, by
/// BFS.
pub fn flood(
    surface: Surface,
    adjacency: Adjacency,
    start: Coordinates,
    is_open: impl Fn(Coordinates) -> bool,
) -> BTreeMap<Coordinates, u32> {
    let (mut steps, mut queue) = (BTreeMap::from([(start, 0)]), vec![start]);
    for next in 0.. {
        let Some(&from) = queue.get(next) else { break };
        for to in adjacency
            .directions()
            .iter()
            .filter_map(|&way| moved(surface, from, way))
        {
            if is_open(to) && !steps.contains_key(&to) {
                steps.insert(to, steps[&from] + 1);
                queue.push(to);
            }
        }
    }
    steps
}

/// The perimeter of a region and its number of sides. A side is a straight run of boundary edges
/// that face the same way.
pub fn outline(surface: Surface, cells: &BTreeSet<Coordinates>) -> (usize, usize) {
    let all = cells
        .iter()
        .flat_map(|&at| Direction::ALL.map(|way| (at, way)));
    let mut edges =
        BTreeSet::from_iter(all.filter(|&(at, way)| {
            moved(surface, at, way).is_none_or(|next| !cells.contains(&next))
        }));
    let (perimeter, mut sides) = (edges.len(), 0);
    while let Some((first, way)) = edges.pop_first() {
        sides += 1;
        for along in [way.turn_left(), way.turn_right()] {
            let mut at = first;
            while let Some(next) =
                moved(surface, at, along).filter(|&next| edges.remove(&(next, way)))
            {
                at = next;
            }
        }
    }
    (perimeter, sides)
}
