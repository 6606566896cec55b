//! Tests that functions that return a `Result` report running out of memory, instead of aborting.
//!
//! This is a program of its own, without the test harness, because it puts a cap on the allocator.

use std::alloc::System;
use std::fmt::Debug;

use cap::Cap;
use gridwalk::{Coordinates, Grid, Size, guard, race, robot};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

/// Runs `job` with only `bytes` of memory left to allocate.
fn with_room<R>(bytes: usize, job: impl FnOnce() -> R) -> R {
    ALLOCATOR.set_limit(ALLOCATOR.allocated() + bytes).unwrap();
    let result = job();
    ALLOCATOR.set_limit(usize::MAX).unwrap();
    result
}

/// Runs `job` under a memory limit that rises until the job succeeds. Every failure before then
/// must be an `OutOfMemory` error.
#[track_caller]
fn assert_survives<T, E: Debug>(job: impl Fn() -> Result<T, E>) {
    for (failures, room) in (100_000..).step_by(100_000).enumerate() {
        match with_room(room, &job) {
            Ok(_) => return assert!(failures > 0, "the job is too small to test"),
            Err(error) => assert!(format!("{error:?}").contains("OutOfMemory"), "{error:?}"),
        }
    }
}

fn main() {
    // On a rayon worker the library starts no threads, whose own allocations could hit the limit.
    #[cfg(feature = "rayon")]
    rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .build()
        .unwrap()
        .install(run_every_job);
    #[cfg(not(feature = "rayon"))]
    run_every_job();
}

fn run_every_job() {
    let floor = Grid::new(Size::new(400, 400), '.');
    let marked = |markers: &str| floor.to_string().replacen("..", markers, 1);
    let (room, lab) = (marked("SE"), marked("^."));
    let (corridor, untidy) = (
        format!("S{}E", ".".repeat(160_000)),
        room.replacen('\n', " \n", 1),
    );
    for text in [&room, &corridor, &untidy] {
        assert_survives(|| text.parse::<race::Track>());
        assert_survives(|| text.parse::<robot::Maze>());
    }
    assert_survives(|| lab.parse::<guard::Lab>());
    let lab: guard::Lab = lab.parse().unwrap();
    assert_survives(|| lab.with_obstruction(Coordinates::new(1, 1)));
    let digits = "0".repeat(160_000);
    assert_survives(|| digits.parse::<robot::Program>());
    assert_survives(|| floor.tiles(Size::new(4, 4)));
    assert_survives(|| Grid::from_rows([floor.iter().copied().filter(|&cell| cell == '.')]));

    // A reader that fails in the first row reports a size with that one row.
    let (fields, padded_row) = (
        "1 ".repeat(160_000),
        format!("{corridor} \n{}", "#".repeat(160_002)),
    );
    let errors = (
        with_room(100_000, || Grid::<u64>::parse_fields(&fields).err()),
        with_room(100_000, || padded_row.parse::<race::Track>().err()),
    );
    assert_eq!(
        format!("{errors:?}")
            .matches("OutOfMemory { size: Size { rows: 1,")
            .count(),
        2,
        "{errors:?}"
    );
}
