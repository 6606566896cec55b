//! Benchmarks one rule in every form that a user might give it, and checks that all agree.
//!
//! The rule has three states, each of which moves on to the next with its own probability.

use std::hint::black_box;

use gridwalk::automaton::{Automaton, Edges, step};
use gridwalk::{Grid, Size};

use crate::maps::Random;
use crate::{GENERATIONS, Race};

#[derive(Clone, Copy, PartialEq)]
enum Plain {
    A,
    B,
    C,
}

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
enum Symbol {
    A = b'.',
    B = b'#',
    C = b'o',
}

#[derive(Clone, Copy, PartialEq)]
struct Holder {
    state: Plain,
    is_marked: bool,
}

struct Chances {
    a: f64,
    b: f64,
    c: f64,
}

/// The rule as a `match` with three arms, written out in place as a user would write it.
macro_rules! rule {
    (u8, $state:expr, $rng:expr, $a:expr, $b:expr, $c:expr) => {
        match $state {
            0 => u8::from($rng.chance($a)),
            1 => 1 + u8::from($rng.chance($b)),
            _ => 2 * u8::from(!$rng.chance($c)),
        }
    };
    ($kind:ident, $state:expr, $rng:expr, $a:expr, $b:expr, $c:expr) => {
        match $state {
            $kind::A if $rng.chance($a) => $kind::B,
            $kind::A => $kind::A,
            $kind::B if $rng.chance($b) => $kind::C,
            $kind::B => $kind::B,
            $kind::C if $rng.chance($c) => $kind::A,
            $kind::C => $kind::C,
        }
    };
}

/// Runs a form from the common start, and returns its states as numbers if asked to.
type Form<'a> = Box<dyn FnMut(bool) -> Option<Grid<usize>> + 'a>;

fn form<'a, T: Copy + PartialEq + Send + Sync + 'a>(
    side: usize,
    states: [T; 3],
    run: impl Fn(&mut Automaton<T>) + 'a,
) -> Form<'a> {
    let mut random = Random(1);
    let start = Grid::from_fn(Size::new(side, side), |_| states[random.below(3)]);
    let mut automaton = Automaton::new(start, Edges::Wrap);
    Box::new(move |is_checked| {
        run(&mut automaton);
        let number = |cell: &T| states.iter().position(|state| state == cell).unwrap();
        is_checked.then(|| automaton.grid().map(number))
    })
}

fn check_and_race(race: &mut Race<'_>, job: &str, mut forms: Vec<(&str, Form<'_>)>) {
    let results = Vec::from_iter(forms.iter_mut().map(|(_, form)| form(true)));
    assert!(results.iter().all(|result| *result == results[0]), "{job}");
    let timed = forms.iter_mut().map(|(name, form)| {
        let run: Box<dyn FnMut()> = Box::new(|| drop(form(false)));
        (*name, run)
    });
    race(job, timed.collect());
}

const BYTES: [u8; 3] = [0, 1, 2];
const PLAIN: [Plain; 3] = [Plain::A, Plain::B, Plain::C];

pub fn time(race: &mut Race<'_>) {
    // The larger grid is shared between threads if the `rayon` feature is on.
    for side in [256, 1024] {
        random_forms(race, side);
    }
    fixed_forms(race, 256);
}

#[rustfmt::skip]
fn random_forms(race: &mut Race<'_>, side: usize) {
    let (a, b, c) = black_box((0.3, 0.2, 0.1));
    let (chances, owned) = (&Chances { a, b, c }, vec![c]);
    let holders = PLAIN.map(|state| Holder { state, is_marked: true });
    let forms = vec![
        ("bytes_with_constants", form(side, BYTES, |run| {
            run.advance_random(GENERATIONS, |cell, rng| rule!(u8, cell.centre(), rng, 0.3, 0.2, 0.1));
        })),
        ("bytes_with_three_moved", form(side, BYTES, |run| {
            run.advance_random(GENERATIONS, move |cell, rng| rule!(u8, cell.centre(), rng, a, b, c));
        })),
        ("bytes_with_a_reference", form(side, BYTES, |run| {
            run.advance_random(GENERATIONS, |cell, rng| rule!(u8, cell.centre(), rng, chances.a, chances.b, chances.c));
        })),
        ("enum_with_constants", form(side, PLAIN, |run| {
            run.advance_random(GENERATIONS, |cell, rng| rule!(Plain, cell.centre(), rng, 0.3, 0.2, 0.1));
        })),
        ("enum_with_three_moved", form(side, PLAIN, |run| {
            run.advance_random(GENERATIONS, move |cell, rng| rule!(Plain, cell.centre(), rng, a, b, c));
        })),
        ("enum_with_a_reference", form(side, PLAIN, |run| {
            run.advance_random(GENERATIONS, |cell, rng| rule!(Plain, cell.centre(), rng, chances.a, chances.b, chances.c));
        })),
        ("enum_with_two_borrowed", form(side, PLAIN, |run| {
            run.advance_random(GENERATIONS, |cell, rng| rule!(Plain, cell.centre(), rng, a, b, 0.1));
        })),
        ("enum_with_a_moved_vector", form(side, PLAIN, |run| {
            let owned = owned.clone();
            run.advance_random(GENERATIONS, move |cell, rng| rule!(Plain, cell.centre(), rng, a, b, c * owned.len() as f64));
        })),
        ("enum_of_symbols", form(side, [Symbol::A, Symbol::B, Symbol::C], |run| {
            run.advance_random(GENERATIONS, move |cell, rng| rule!(Symbol, cell.centre(), rng, a, b, c));
        })),
        ("enum_with_three_borrowed", form(side, PLAIN, |run| {
            run.advance_random(GENERATIONS, |cell, rng| rule!(Plain, cell.centre(), rng, a, b, c));
        })),
        ("enum_in_a_struct", form(side, holders, |run| {
            run.advance_random(GENERATIONS, move |cell, rng| {
                Holder { state: rule!(Plain, cell.centre().state, rng, a, b, c), ..cell.centre() }
            });
        })),
    ];
    check_and_race(race, &format!("forms_{side}"), forms);
}

/// Stands in for the generator in a rule that has none: a cell moves on if the one before it in
/// its row is in another state.
struct Differs(bool);

impl Differs {
    fn chance(&self, _: f64) -> bool {
        self.0
    }
}

/// Falling sand, whose `match` on a pair of cells has an arm for all other pairs.
macro_rules! sand {
    ($run:ident, $air:pat, $sand:pat, $rest:expr) => {
        $run.advance_blocks(GENERATIONS, |block @ [p, q, r, s], rng| {
            let fall = |from, to| match (from, to) {
                ($sand, $air) => (to, from),
                _ => (from, to),
            };
            let ((p, r), (q, s)) = (fall(p, r), fall(q, s));
            if rng.chance($rest) {
                block
            } else {
                [p, q, r, s]
            }
        })
    };
}

/// The forms of the calls whose results differ from those of `advance_random`.
#[rustfmt::skip]
fn fixed_forms(race: &mut Race<'_>, side: usize) {
    let (a, b, c) = black_box((0.3, 0.2, 0.1));
    macro_rules! bytes_and_enum {
        ($job:expr, |$run:ident, $rule:ident| $body:expr) => {
            check_and_race(race, $job, vec![
                ("bytes", form(side, BYTES, |$run| {
                    macro_rules! $rule { ($state:expr, $rng:expr) => { rule!(u8, $state, $rng, a, b, c) } }
                    $body
                })),
                ("enum", form(side, PLAIN, |$run| {
                    macro_rules! $rule { ($state:expr, $rng:expr) => { rule!(Plain, $state, $rng, a, b, c) } }
                    $body
                })),
            ])
        };
    }
    bytes_and_enum!("forms_step", |run, next| for _ in 0..GENERATIONS {
        *run.grid_mut() = step(run.grid(), Edges::Wrap, move |cell| {
            next!(cell.centre(), Differs(cell.cells()[3] != cell.centre()))
        });
    });
    bytes_and_enum!("forms_in_turns", |run, next| {
        run.advance_in_turns(GENERATIONS, move |cell, rng| next!(cell.centre(), rng))
    });
    bytes_and_enum!("forms_blocks", |run, next| {
        run.advance_blocks(GENERATIONS, move |[p, q, r, s], rng| [q, s, next!(p, rng), r])
    });
    check_and_race(race, "forms_sand", vec![
        ("bytes", form(side, BYTES, |run| sand!(run, 0, 1, a))),
        ("enum", form(side, PLAIN, |run| sand!(run, Plain::A, Plain::B, a))),
    ]);
}
