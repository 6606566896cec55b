//! Runs of the four search engines.

use gridwalk::search::{self, Diagonals, FlowField, Path, Router, Terrain};
use gridwalk::{Adjacency, Coordinates, Grid, Surface, Wrapping};

use super::{Digest, SIZE, numbers, places, reals, walls};

const DIAGONALS: [Diagonals; 3] = [
    Diagonals::Never,
    Diagonals::WithoutCuttingCorners,
    Diagonals::CuttingCorners,
];

pub fn states(digest: &mut Digest) {
    let tolls = &numbers(3, 11);
    // The extra state is hashed, and the costs pass 2^32.
    let moves = |(at, phase): (Coordinates, usize)| {
        let next = tolls.neighbours(at, Adjacency::Four);
        next.map(move |to| ((to, (phase + 1) % 3), (u64::from(tolls[to]) + 1) << 30))
    };
    for pair in places(6, 12).chunks(2) {
        let (starts, is_goal) = ([(pair[0], 0)], |(at, _)| at == pair[1]);
        let estimate = |(at, _): (Coordinates, _)| at.manhattan_distance(pair[1]) << 30;
        let plain = search::cheapest(SIZE, starts, moves, is_goal);
        let guided = search::cheapest_with_heuristic(SIZE, starts, moves, estimate, is_goal);
        for route in [plain.unwrap(), guided.unwrap()] {
            digest.add((route.cost(), route.states()));
        }
        let all = search::all_cheapest(SIZE, starts, moves, is_goal).unwrap();
        digest.add((all.states(), all.count_routes()));
        let near = || search::explore(SIZE, starts, moves).max_cost(20 << 30);
        digest.add_all(near());
        digest.add_all(near().into_field().reached());
    }
}

pub fn cells(digest: &mut Digest) {
    let (walls, sources) = (walls(13), places(9, 14));
    for wrapping in [Wrapping::Neither, Wrapping::Both] {
        let (surface, sources) = (Surface::new(SIZE, wrapping), sources.iter().copied());
        let field = search::distances(surface, sources.clone(), Adjacency::Eight, |_, to| {
            !walls[to]
        });
        digest.add_all(field.reached());
        digest.add_all(places(9, 15).into_iter().map(|at| field.path_to(at)));
        digest.add(search::euclidean_distances(surface, sources.clone()).as_slice());
        digest.add(search::nearest_sources(surface, sources).as_slice());
        let clusters = search::regions_where(surface, Adjacency::Four, |at| walls[at], |_, _| true);
        for region in clusters.regions() {
            digest.add((region.cells(), region.perimeter(), region.sides()));
        }
    }
}

pub fn terrain(digest: &mut Digest) {
    for diagonals in DIAGONALS {
        let terrain = rough_terrain(diagonals);
        for pair in places(16, 16).chunks(2) {
            let (from, to) = (pair[0], pair[1]);
            let path = terrain.path(from, to);
            digest.add(path.as_ref().map(|path| terrain.smooth(path)));
            add_path(digest, path);
            digest.add_all(terrain.steps(from));
            let query = terrain
                .query()
                .avoiding(|at| (at.row + at.col * 3) % 11 == 0);
            let query = query.max_cost(30.0).max_visits(300);
            digest.add(query.path(from, to).map(|path| path.cost()));
            add_path(digest, query.approach(from, to));
            digest.add_all(query.explore(from));
        }
    }
}

pub fn flow(digest: &mut Digest) {
    for diagonals in DIAGONALS {
        let terrain = rough_terrain(diagonals).with_wrapping(Wrapping::Horizontal);
        let mut chase = FlowField::new(terrain.clone(), places(3, 17)).with_max_cost(15.0);
        let changes = places(60, 18)
            .into_iter()
            .zip([0.3, f32::INFINITY].into_iter().cycle());
        chase.set_weights(changes).unwrap();
        let mut flee = FlowField::new(terrain, []);
        let goals = chase.reached().map(|(at, cost)| (at, -1.2 * cost));
        flee.set_goals_with_costs(goals).unwrap();
        for field in [chase, flee] {
            digest.add_all(field.reached());
            for at in places(40, 19) {
                digest.add_all(field.next_steps(at));
                add_path(digest, field.path_from(at));
            }
        }
    }
}

pub fn router(digest: &mut Digest) {
    for diagonals in DIAGONALS {
        let router = Router::new(&walls(20), diagonals);
        for pair in places(40, 21).chunks(2) {
            add_path(digest, router.path(pair[0], pair[1]));
        }
    }
}

pub fn rough_terrain(diagonals: Diagonals) -> Terrain {
    let weight = |&is_wall: &bool, &weight: &f32| if is_wall { f32::INFINITY } else { weight };
    let weights: Grid<f32> = walls(22).zip_with(&reals(23), weight).unwrap();
    Terrain::new(weights, diagonals).unwrap()
}

fn add_path(digest: &mut Digest, path: Option<Path>) {
    digest.add(path.map(|path| (path.cost(), path.length(), Vec::from_iter(path.cells()))));
}
