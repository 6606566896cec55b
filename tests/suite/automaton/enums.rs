//! Tests rules on enums, which the library calls from a different branch for each few variants.

use std::sync::atomic::{AtomicUsize, Ordering};

use gridwalk::automaton::{self, Automaton, Edges};
use gridwalk::{Direction, Size};

use crate::support::automaton::{digest, draws, numbered};

#[test]
fn any_discriminants_give_the_same_run() {
    #[derive(Clone, Copy, PartialEq)]
    #[repr(u8)]
    enum Byte {
        Low = 1,
        Symbol = b'#',
        Last = b'~',
        High = 200,
    }
    #[derive(Clone, Copy, PartialEq)]
    #[repr(i16)]
    enum Short {
        Negative = -300,
        Small = 15,
        Large = 3000,
    }
    #[derive(Clone, Copy, PartialEq)]
    #[repr(u128)]
    enum Wide {
        Small = 2,
        Huge = u128::MAX,
    }
    #[derive(Clone, Copy, PartialEq)]
    enum Payload {
        Empty,
        Days(u8),
        Level(f32),
    }
    assert_runs(&[Byte::Low, Byte::Symbol, Byte::Last, Byte::High]);
    assert_runs(&[Short::Negative, Short::Small, Short::Large]);
    assert_runs(&[Wide::Small, Wide::Huge]);
    assert_runs(&[Payload::Empty, Payload::Days(3), Payload::Level(0.5)]);
    assert_runs(&[None, Some(false), Some(true)]);
}

/// Checks that a cell moves on by its random number, and that `step` calls its rule only once.
fn assert_runs<T: Copy + PartialEq + Send + Sync>(states: &[T]) {
    let size = Size::new(5, 37);
    let state = |number: u32| states[number as usize % states.len()];
    let number = |cell: T| states.iter().position(|&state| state == cell).unwrap() as u32;
    let start = numbered(size).map(|&cell| state(digest([cell])));

    let mut automaton = Automaton::new(start.clone(), Edges::Wrap);
    automaton.advance_random(1, |cell, rng| {
        state(number(cell.centre()) + rng.below(1000))
    });
    let expected = start.zip_with(&draws(size, 0, 0), |&cell, draw| state(number(cell) + draw));
    assert!(automaton.into_grid() == expected.unwrap());

    let calls = AtomicUsize::new(0);
    let shifted = automaton::step(&start, Edges::Wrap, |cell| {
        calls.fetch_add(1, Ordering::Relaxed);
        cell.get(Direction::Up)
    });
    assert_eq!(calls.into_inner(), size.area());
    assert!(shifted == start.map_with_position(|at, _| start[start.wrap(at + Direction::Up)]));
}
