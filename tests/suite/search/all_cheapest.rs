//! Tests the routes that cannot be counted. `random_graphs` checks the states and the counts.

use gridwalk::search::{self, RouteCountError};
use gridwalk::{Adjacency, Coordinates, Size};

#[test]
fn the_routes_across_a_room_are_counted_until_u64_overflows() {
    let count = |side| {
        let size = Size::new(side, side);
        let moves = |at: Coordinates| at.neighbours(Adjacency::Four).map(|next| (next, 1));
        let all = search::all_cheapest(size, [Coordinates::ORIGIN], moves, |at| {
            Some(at) == size.last()
        });
        all.unwrap().count_routes()
    };
    // A room of side 34 has C(66, 33) routes. One of side 35 has C(68, 34), which exceeds 2^64.
    assert_eq!(count(34), Ok(7_219_428_434_016_265_740));
    assert_eq!(count(35), Err(RouteCountError::Overflow));
}

#[test]
fn a_free_loop_makes_the_routes_endless_even_if_others_overflow() {
    // Both corners are goals of the same cost. The routes to one overflow, and the other has a loop.
    let size = Size::new(69, 35);
    let (start, corners) = (
        Coordinates::new(34, 0),
        [0, 68].map(|row| Coordinates::new(row, 34)),
    );
    for looped in corners {
        let moves = |at: Coordinates| {
            let steps = at.neighbours(Adjacency::Four).map(|next| (next, 1));
            steps.chain((at == looped).then_some((at, 0)))
        };
        let all = search::all_cheapest(size, [start], moves, |at| corners.contains(&at));
        assert_eq!(all.unwrap().count_routes(), Err(RouteCountError::Endless));
    }
}
