//! A property is only as good as its cases, so this counts what each generator produces.

use std::fmt::Debug;

use gridwalk::guard::{self, Lab};
use gridwalk::race::{self, Track};
use gridwalk::robot::{self, Mapping, Outcome};
use gridwalk::{Adjacency, Grid, search};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::geometry::{any_offset, size_and_position, size_and_positions, small_size, step};
use crate::support::strategies;
use crate::text::readers::{Reader, sample, untidy};

pub struct Cases<T>(Vec<T>);

impl<T: Debug> Cases<T> {
    pub fn of(strategy: impl Strategy<Value = T>) -> Self {
        let mut runner = TestRunner::new(strategies::seeded());
        let case = |_| strategy.new_tree(&mut runner).unwrap().current();
        Self((0..256).map(case).collect())
    }

    /// At least `percent` of the cases are of this kind.
    #[track_caller]
    pub fn have(&self, percent: usize, is_of_kind: impl Fn(&T) -> bool) -> &Self {
        let found = 100 * self.0.iter().filter(|case| is_of_kind(case)).count() / self.0.len();
        assert!(found >= percent, "only {found}% of the cases");
        self
    }
}

#[test]
fn positions_fall_inside_beside_and_far_from_a_grid() {
    Cases::of(size_and_position())
        .have(50, |(size, at)| size.contains(*at))
        .have(8, |(size, _)| size.is_empty())
        .have(5, |(size, at)| {
            !size.contains(*at) && size.neighbours(*at, Adjacency::Four).len() > 0
        })
        .have(2, |(_, at)| {
            at.row.unsigned_abs().max(at.col.unsigned_abs()) > 1 << 30
        });
    Cases::of((any_offset(), any_offset()))
        .have(10, |(a, b)| a.checked_add(*b).is_none())
        .have(40, |(a, b)| a.checked_add(*b).is_some());
}

#[test]
fn rays_and_crops_have_cells() {
    Cases::of((size_and_position(), step())).have(10, |&((size, from), step)| {
        Grid::new(size, ()).ray(from, step).len() > 2
    });
    Cases::of(crate::grid::crop())
        .have(30, |(grid, corner, size)| {
            grid.crop(*corner, *size).is_some() && size.area() > 1
        })
        .have(15, |(grid, corner, size)| {
            grid.crop(*corner, *size).is_none()
        });
    Cases::of(small_size()).have(60, |size| size.rows.min(size.cols) > 1);
}

#[test]
fn floods_and_routes_have_cells() {
    Cases::of(size_and_positions(5))
        .have(55, |(size, starts)| {
            let field = search::distances(*size, starts.clone(), Adjacency::Four, |_, _| true);
            field.reached().count() > 3
        })
        .have(8, |(_, starts)| starts.is_empty());
    Cases::of(size_and_positions(30)).have(60, |(size, cells)| {
        cells.windows(2).any(|step| {
            size.neighbours(step[0], Adjacency::Eight)
                .any(|at| at == step[1])
        })
    });
}

#[test]
fn tracks_have_cheats() {
    let track = strategies::track().prop_map(|text| text.parse::<Track>().ok());
    let count = |(track, min_saving, max_length): &(Option<Track>, _, _)| {
        Some(race::count_cheats(
            track.as_ref()?,
            *min_saving,
            *max_length,
        ))
    };
    Cases::of((track, strategies::min_saving(), strategies::max_length()))
        .have(40, |case| count(case) > Some(5))
        .have(15, |case| case.1 > 0 && count(case) > Some(5))
        .have(10, |case| count(case) == Some(0))
        .have(2, |case| count(case).is_none());
}

#[test]
fn guards_walk_loop_and_can_be_trapped() {
    Cases::of(strategies::lab().prop_map(|text| text.parse::<Lab>().unwrap()))
        .have(30, |lab| guard::count_visited(lab) > 15)
        .have(3, |lab| guard::outcome(lab) == guard::Outcome::Loops)
        .have(40, |lab| guard::count_loop_obstructions(lab) > 0);
}

#[test]
fn robots_end_in_every_way() {
    let runs = Cases::of(strategies::maze_and_program().prop_map(|(maze, program)| {
        let (maze, program) = (maze.parse().unwrap(), program.parse().unwrap());
        Mapping::ALL.map(|mapping| robot::run(&maze, &program, mapping))
    }));
    runs.have(40, |runs| runs.iter().any(|run| run.commands > 8));
    for outcome in [
        Outcome::Exits,
        Outcome::HitsWall,
        Outcome::LeavesMaze,
        Outcome::RunsOut,
    ] {
        runs.have(15, |runs| runs.iter().any(|run| run.outcome == outcome));
    }
}

#[test]
fn texts_are_for_every_reader_and_untidy_in_every_way() {
    let samples = Cases::of(sample(1));
    samples.have(25, |sample| sample.lines[sample.rows.start].len() > 32);
    for reader in Reader::ALL {
        samples.have(10, |sample| sample.reader == reader);
    }
    let saved = Cases::of(untidy().prop_map(|untidy| untidy.save(&["a".into(), "b".into()])));
    for form in ["\u{feff}", "a\r\n", "a\n", "\tb", " b", "\n\n"] {
        saved.have(10, |text| text.contains(form));
    }
}
