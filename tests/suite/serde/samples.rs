//! Sample values of every type that can be stored.
//!
//! They all have the one type [`Sample`], so that the code for each format and each surrounding
//! struct or enum is compiled once, and not once for each stored type.

use std::cell::RefCell;

use gridwalk::automaton::{Automaton, Edges, Rule};
use gridwalk::render::Colour;
use gridwalk::search::{self, Diagonals, FlowField, Path, Route, Terrain};
use gridwalk::*;
use serde::{Deserialize, Deserializer, Serialize};

// The fixtures refer to a value by its line's name and its index, so add values only at the end of
// a line.
samples! {
    Coordinates(Coordinates) = [Coordinates::new(3, -4), Coordinates::new(i32::MIN, i32::MAX)];
    Offset(Offset) = [Offset::new(-1, 2)];
    Size(Size) = [Size::new(0, 300)];
    Rect(Rect) = [Size::new(2, 3).into(), Rect::EMPTY, Rect::PLANE];
    Pose(Pose) = [Pose::new(Coordinates::new(3, -4), Direction::Left)];
    Direction(Direction) = [Direction::Down];
    Direction8(Direction8) = [Direction8::UpLeft];
    Adjacency(Adjacency) = [Adjacency::Eight];
    Wrapping(Wrapping) = [Wrapping::Neither, Wrapping::Horizontal, Wrapping::Vertical, Wrapping::Both];
    Surface(Surface) = [Surface::new(Size::new(5, 10), Wrapping::Vertical)];
    Diagonals(Diagonals) = [Diagonals::Never, Diagonals::WithoutCuttingCorners, Diagonals::CuttingCorners];
    Colour(Colour) = [Colour::new(255, 136, 0)];
    Rule(Rule) = [Rule::CONWAY, "B/S".parse().unwrap()];
    Grid(Grid<u8>) = [(2, 3), (1, 2), (2, 1), (1, 1), (0, 4), (0, 0)].map(numbered);
    GridOfChars(Grid<char>) = [Grid::from_rows([['1', ',', '"'], [' ', '~', '\n']]).unwrap()];
    GridOfOptions(Grid<Option<u8>>) = [Grid::from_rows([[None, Some(1), None]]).unwrap()];
    Plane(Plane<u8>) = [plane(&[]), plane(&[(-1, 4)]), plane(&[(i32::MIN, 0), (0, 0), (0, i32::MAX)])];
    Edges(Edges<u8>) = EDGES;
    EdgesOfOptions(Edges<Option<u8>>) = [Edges::Fill(None), Edges::Fill(Some(1))];
    Automaton(Automaton<u8>) = EDGES.map(|edges| automaton(edges, 5));
    AutomatonWithLargeSeed(Automaton<u8>) = [automaton(Edges::Wrap, u64::MAX)];
    AutomatonWithBlocks(Automaton<u8>) = EDGES.map(after_blocks);
    AutomatonOfOptions(Automaton<Option<u8>>) = [Automaton::new(numbered((1, 1)).map(|&cell| Some(cell)), Edges::Fill(None))];
    PlaneOfOptions(Plane<Option<u8>>) = [Plane::new(None), Plane::new(Some(1))];
    Terrain(Box<Terrain>) = [terrain(), Terrain::new(Grid::new(Size::new(1, 2), 1.0), Diagonals::Never).unwrap()].map(Box::new);
    FlowField(Box<FlowField>) = [field(), field().with_max_cost(0.1), FlowField::new(terrain(), [])].map(Box::new);
    Path(Path) = [(0, 0), (1, 3), (0, 2)].map(|(row, col)| terrain().path(Coordinates::ORIGIN, Coordinates::new(row, col)).unwrap());
    Route(Route<(Pose, u8)>) = [route()];
}

const EDGES: [Edges<u8>; 5] = [
    Edges::Wrap,
    Edges::Repeat,
    Edges::Fill(9),
    Edges::WrapHorizontal(9),
    Edges::WrapVertical(9),
];

fn numbered((rows, cols): (usize, usize)) -> Grid<u8> {
    Grid::from_vec(Size::new(rows, cols), (5..).take(rows * cols).collect()).unwrap()
}

fn plane(cells: &[(i32, i32)]) -> Plane<u8> {
    let mut plane = Plane::new(7);
    plane.extend(
        cells
            .iter()
            .map(|&(row, col)| Coordinates::new(row, col))
            .zip(1..),
    );
    plane
}

/// An automaton after three generations that change nothing.
fn automaton(edges: Edges<u8>, seed: u64) -> Automaton<u8> {
    let mut automaton = Automaton::new(numbered((1, 3)), edges).with_seed(seed);
    automaton.advance(3, |cell| cell.centre());
    automaton
}

fn after_blocks(edges: Edges<u8>) -> Automaton<u8> {
    let mut automaton = automaton(edges, 5);
    automaton.advance_blocks(1, |block, _| block);
    automaton.advance(1, |cell| cell.centre());
    automaton
}

/// A terrain with a wall, and weights that a careless parser would round.
fn terrain() -> Terrain {
    let weights = [
        [1.0, 0.1, f32::MAX, 2.5],
        [7.038531e-26, 3.0, f32::INFINITY, 1e-45],
    ];
    let terrain = Terrain::new(Grid::from_rows(weights).unwrap(), Diagonals::CuttingCorners);
    terrain.unwrap().with_wrapping(Wrapping::Horizontal)
}

fn field() -> FlowField {
    let mut field = FlowField::new(terrain(), []);
    let costs = [0.0, -1.2 * 7.0_f64.sqrt(), 0.1 + 0.2, 1e300, -2.5];
    field
        .set_goals_with_costs(Size::new(2, 3).positions().zip(costs))
        .unwrap();
    field
}

fn route() -> Route<(Pose, u8)> {
    let start = (Pose::new(Coordinates::ORIGIN, Direction::Right), 0);
    let moves = |(pose, steps): (Pose, u8)| [((pose.forward(), steps + 1), 5)];
    search::cheapest(Size::new(1, 3), [start], moves, |state| state.1 == 2).unwrap()
}

thread_local! {
    /// A value of the type that a [`Sample`] is next read as.
    static EXPECTED: RefCell<Option<Sample>> = const { RefCell::new(None) };
}

impl Sample {
    /// Makes this thread read every `Sample` as the type that this one holds.
    pub fn expect_this_type(&self) {
        EXPECTED.set(Some(self.clone()));
    }

    /// Whether it holds a variant of `Edges` that has a value.
    pub fn has_edges_with_a_value(&self) -> bool {
        let json = serde_json::to_string(self).unwrap();
        json.contains(r#"{"Fill""#) || json.contains(r#"{"Wrap"#)
    }

    /// Whether it takes in the rest of a CSV record, because nothing marks the end of its cells.
    pub fn is_a_plane(&self) -> bool {
        matches!(self, Self::Plane(_) | Self::PlaneOfOptions(_))
    }
}

/// Samples are equal if they print alike and are stored alike, so their types need no `PartialEq`.
impl PartialEq for Sample {
    fn eq(&self, other: &Self) -> bool {
        let contents = |sample| {
            (
                format!("{sample:?}"),
                postcard::to_allocvec(sample).unwrap(),
            )
        };
        contents(self) == contents(other)
    }
}

/// Defines [`Sample`] from lines of the form `Name(Type) = values;`.
macro_rules! samples {
    ($($name:ident($type:ty) = $values:expr;)+) => {
        /// A value of any stored type. It is written and read exactly as that value is.
        #[derive(Clone, Debug, Serialize)]
        #[serde(untagged)]
        pub enum Sample {
            $($name($type),)+
        }

        impl Sample {
            /// Every sample, with a name such as `Plane 0`.
            pub fn all() -> Vec<(String, Self)> {
                let mut all = Vec::new();
                $(for (index, value) in $values.into_iter().enumerate() {
                    all.push((format!("{} {index}", stringify!($name)), Self::$name(value)));
                })+
                all
            }
        }

        impl<'de> Deserialize<'de> for Sample {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                EXPECTED.with_borrow(|expected| match expected.as_ref().unwrap() {
                    $(Self::$name(_) => Deserialize::deserialize(deserializer).map(Self::$name),)+
                })
            }
        }
    };
}
use samples;
