//! Runs of the three solvers.

use gridwalk::{guard, race, robot};

use super::Digest;
use crate::support::maps;

pub fn race(digest: &mut Digest) {
    for text in [
        maps::corridor(41, 71, 30),
        maps::maze(41, 71, 9, 31),
        maps::hairpin(400),
    ] {
        let track: race::Track = text.parse().unwrap();
        digest.add(track.route());
        for (min_saving, max_length) in [
            (0, 2),
            (10, 20),
            (200, 20),
            (2, usize::MAX),
            (usize::MAX, 2),
        ] {
            digest.add(race::count_cheats(&track, min_saving, max_length));
            digest.add(race::best_cheat(&track, max_length));
        }
        digest.add(race::count_by_saving(&track, 4, 6));
        digest.add_all(race::cheats(&track, 4, 2));
    }
}

pub fn guard(digest: &mut Digest) {
    for text in [
        maps::lab(70, 32),
        maps::cluttered_spiral(90, 33),
        maps::noise(40, 40, 30, "^", 34),
    ] {
        let lab: guard::Lab = text.parse().unwrap();
        digest.add((guard::outcome(&lab), guard::count_visited(&lab)));
        digest.add(guard::loop_obstructions(&lab));
        digest.add_all(guard::patrol(&lab));
    }
}

pub fn robot(digest: &mut Digest) {
    for seed in 35..45 {
        let robot::Puzzle { maze, program } = maps::restless_robot(9, 200, seed).parse().unwrap();
        digest.add_all(robot::mappings(&maze, &program));
        digest.add(robot::Mapping::ALL.map(|mapping| robot::run(&maze, &program, mapping)));
    }
}
