//! Tests movement on a `Surface`, a map whose edges may wrap.

use gridwalk::{Adjacency, Coordinates, Offset, Size, Surface, Wrapping};
use proptest::prelude::*;

use crate::support::cases::Cases;
use crate::support::geometry::adjacency;
use crate::support::strategies;
use crate::support::surfaces::{flood, moved, surface};

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn step_offset_and_around_agree_with_bfs(
        surface in surface(9),
        adjacency in adjacency(),
        radius in prop_oneof![0..5_u32, Just(u32::MAX)],
        step in (-20..20, -20..20),
    ) {
        let step = Offset::new(step.0, step.1);
        prop_assert_eq!(surface.step(Coordinates::ORIGIN, step), moved(surface, Coordinates::ORIGIN, step));
        prop_assert!(
            !surface.size().is_empty() || surface.around(Coordinates::ORIGIN, radius, adjacency).next().is_none()
        );
        for at in surface.size().positions().step_by(3) {
            let steps = flood(surface, adjacency, at, |_| true);
            let mut around = Vec::from_iter(surface.around(at, radius, adjacency));
            // `for_each` calls `fold`, which must go on from wherever `next` has stopped.
            for taken in [0, 1, 4] {
                let mut rest = surface.around(at, radius, adjacency);
                let mut folded = Vec::from_iter(rest.by_ref().take(taken));
                rest.for_each(|other| folded.push(other));
                prop_assert_eq!(&folded, &around);
            }
            around.sort();
            prop_assert_eq!(
                around,
                Vec::from_iter(steps.iter().filter(|(_, steps)| (1..=radius).contains(steps)).map(|(&at, _)| at))
            );
            for (to, steps) in flood(surface, Adjacency::Four, at, |_| true) {
                let offset = surface.offset(at, to);
                prop_assert_eq!((surface.step(at, offset), offset.manhattan_length()), (Some(to), steps.into()));
            }
        }
    }
}

#[test]
fn generated_surfaces_include_empty_narrow_and_wide_ones() {
    Cases::of(surface(9))
        .have(2, |surface| surface.size().is_empty())
        .have(15, |surface| {
            surface.wrapping() != Wrapping::Neither
                && matches!(surface.size().rows.min(surface.size().cols), 1 | 2)
        })
        .have(40, |surface| {
            surface.size().rows.min(surface.size().cols) > 2
        });
}

#[test]
fn offset_breaks_ties_down_and_right_and_around_wraps_its_centre() {
    let torus = Surface::new(Size::new(4, 6), Wrapping::Both);
    assert_eq!(
        torus.offset(Coordinates::new(3, 4), Coordinates::new(1, 1)),
        Offset::new(2, 3)
    );
    let around = |at| torus.around(at, 2, Adjacency::Four);
    assert!(around(Coordinates::new(i32::MIN, 61)).eq(around(Coordinates::new(0, 1))));
}

#[test]
fn a_centre_beyond_an_edge_has_the_cells_that_are_near_enough() {
    let flat = Surface::from(Size::new(3, 4));
    for at in gridwalk::Rect::from(flat.size()).grow(4).positions() {
        let is_near = |&other: &Coordinates| other != at && other.manhattan_distance(at) <= 3;
        let near = flat.size().positions().filter(is_near);
        assert!(flat.around(at, 3, Adjacency::Four).eq(near), "{at}");
    }
}

#[test]
fn an_empty_surface_has_no_cells_around_any_position() {
    for size in [Size::new(0, 3), Size::new(3, 0)] {
        let torus = Surface::new(size, Wrapping::Both);
        assert_eq!(
            torus
                .around(Coordinates::ORIGIN, 2, Adjacency::Eight)
                .count(),
            0
        );
    }
}
