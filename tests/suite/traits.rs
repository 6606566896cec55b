//! Tests that public types implement the traits that callers rely on, and what `Debug` prints.
//! If a trait is missing, this file fails to compile.

use std::error::Error;
use std::fmt::Debug;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::iter::FusedIterator;

use gridwalk::*;

each!(value: Adjacency, Coordinates, Direction, Direction8, Offset, Pose, Rect, Size, Marker, TextPosition);
each!(value: PolygonCounts, automaton::Automaton<u8>);
each!(error: SelfIntersectionError);
each!(error: ParseCoordinatesError, ParseDirection8Error);
each!(value: Grid<char>, render::Picture, simulate::Cycle, simulate::FixedPoint<u8>);
each!(value: search::AllCheapest<Pose>, search::Distances, search::Region, search::Route<Pose>);
each!(value: search::RegionMap, search::Diagonals, search::Path, render::Colour);
each!(value: automaton::Edges<u8>, automaton::Life, automaton::Neighbourhood<u8>, automaton::Rule);
each!(error: automaton::EndlessBirthError, automaton::ParseRuleError, automaton::ParseLifeError);
each!(shared: search::Router, search::Terrain, search::FlowField, search::WeightError, automaton::CellRng);
each!(value: Surface, Wrapping);
each!(shared: search::Query<'_>, search::GoalCostError);
each!(iterator: search::Reach<'_>);
const _: () = shared::<search::CostField<Pose>>();
each!(iterator: search::Exploration<Pose, fn(Pose) -> Option<(Pose, u64)>>);
each!(error: search::NoRouteError, search::RouteCountError);
each!(value: race::Cheat, race::Track, guard::Lab, guard::Outcome);
each!(value: robot::Run, robot::Mapping, robot::Maze, robot::Outcome, robot::Program, robot::Puzzle);
each!(iterator: Neighbours, Positions, Ray, race::Cheats, guard::Patrol<'_>, robot::Mappings, robot::Trace<'_>);
each!(error: MapError, ParseDirectionError, ParseGridError, ShapeError, simulate::StepLimitError);
each!(error: robot::ParsePuzzleError, robot::ProgramError);

#[test]
fn debug_output_of_a_solvers_map_shows_its_text() {
    assert_eq!(
        format!("{:?}", "SE".parse::<race::Track>().unwrap()),
        "Track 1×2 \"\nSE\""
    );
    assert_eq!(
        format!("{:?}", "SE".parse::<robot::Maze>().unwrap()),
        "Maze 1×2 \"\nSE\""
    );
    assert_eq!(
        format!("{:?}", "<#".parse::<guard::Lab>().unwrap()),
        "Lab 1×2 \"\n<#\""
    );
}

#[test]
fn debug_output_of_the_toolkit_summarises_the_contents() {
    let (at, walls) = (Coordinates::ORIGIN, Grid::new(Size::new(1, 1), false));
    let rule = automaton::Rule::CONWAY;
    let mut search = search::explore(walls.size(), [at], |_| None);
    assert_eq!(search.next(), Some((at, 0)));
    for (found, expected) in [
        (format!("{rule:?}"), "Rule(B3/S23)".into()),
        (
            format!("{:?}", Section::new("a\nb")),
            r#"Section("a\nb")"#.into(),
        ),
        (
            format!("{:?}", automaton::Life::on_plane([at], rule).unwrap()),
            format!("Life B3/S23 on the plane {{{at:?}}}"),
        ),
        (
            format!(
                "{:?}",
                search::Router::new(&walls, search::Diagonals::Never)
            ),
            format!(
                "Router {{ size: {:?}, diagonals: Never, .. }}",
                walls.size()
            ),
        ),
        (
            format!("{search:?}"),
            format!("Exploration {{ last: Some(({at:?}, 0)), .. }}"),
        ),
        (
            format!("{:?}", search.into_field()),
            format!("{{{at:?}: 0}}"),
        ),
    ] {
        assert_eq!(found, expected);
    }
}

#[test]
fn the_hash_of_a_plane_or_of_life_depends_on_its_cells() {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    let [first, second] = [0, 1].map(|col| {
        let (at, mut plane) = (Coordinates::new(0, col), Plane::new(false));
        plane[at] = true;
        let life = automaton::Life::on_plane([at], automaton::Rule::CONWAY).unwrap();
        (hasher.hash_one(plane), hasher.hash_one(life))
    });
    assert!(first.0 != second.0 && first.1 != second.1);
}

const fn value<T: Clone + Debug + Eq + Hash + Send + Sync>() {}
const fn shared<T: Clone + Debug + Send + Sync>() {}
const fn iterator<T: Clone + Debug + FusedIterator + Send + Sync>() {}
const fn error<T: Clone + Eq + Error + Send + Sync + 'static>() {}

/// Checks at compile time that each type satisfies the bounds of the function `$check`.
macro_rules! each {
    ($check:ident: $($type:ty),+) => {
        $(const _: () = $check::<$type>();)+
    };
}
use each;
