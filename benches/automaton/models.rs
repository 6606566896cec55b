//! Benchmarks classic models on 256×256 cells against direct loops, and checks that they agree.
//!
//! Each direct loop is padded and double-buffered, or works in place if its model does. The models
//! with a layer have an unpadded loop too. The parameters are known only at run time.

use std::convert::identity;
use std::hint::black_box;

use gridwalk::automaton::{Automaton, Edges, Neighbourhood, convolve};
use gridwalk::{Adjacency, Coordinates, Grid, Size};

use crate::by_hand::{self, Padded, Wyrand};
use crate::maps::Random;
use crate::{GENERATIONS, Race};

const SIDE: usize = 256;
const SIZE: Size = Size::new(SIDE, SIDE);

pub fn time(race: &mut Race<'_>) {
    wireworld(race);
    forest_fire(race);
    heat_over_conductivity(race);
    epidemic_over_population(race);
    ising(race);
    lattice_boltzmann(race);
    // The heap leaves most of its grid at rest, whereas the even layer topples nearly everywhere.
    let heap = Grid::from_points(SIZE, 0, [(Coordinates::new(128, 128), 1 << 14)]).unwrap();
    sandpile(race, "sandpile_heap", &heap);
    sandpile(
        race,
        "sandpile_layer_128",
        &Grid::new(Size::new(128, 128), 5),
    );
    lenia(race);
}

fn random_grid<T>(seed: u64, cell: impl Fn(f32) -> T) -> Grid<T> {
    let mut random = Random(seed);
    Grid::from_fn(SIZE, |_| cell(random.below(1000) as f32 / 1000.0))
}

/// Checks that both ways give the same cells from `start`, and then times them from it.
fn compare<T: Copy + PartialEq + Send + Sync>(
    race: &mut Race<'_>,
    job: &str,
    (start, border): (&Grid<T>, T),
    mut by_hand: impl FnMut(&mut Padded<T>),
    ours: impl Fn(&mut Automaton<T>),
) {
    let padded = Padded::new(start, border);
    let automaton = Automaton::new(start.clone(), Edges::Fill(border));
    let (mut theirs, mut mine) = (padded.clone(), automaton.clone());
    by_hand(&mut theirs);
    ours(&mut mine);
    assert!(
        mine.grid().pad(1, border).as_slice() == theirs.cells(),
        "{job}"
    );
    race(
        job,
        vec![
            (
                "by_hand",
                Box::new(|| {
                    theirs.restart_from(&padded);
                    by_hand(&mut theirs);
                }),
            ),
            (
                "gridwalk",
                Box::new(|| {
                    mine.grid_mut()
                        .as_mut_slice()
                        .copy_from_slice(start.as_slice());
                    ours(&mut mine);
                }),
            ),
        ],
    );
}

fn wireworld(race: &mut Race<'_>) {
    #[derive(Clone, Copy, PartialEq)]
    enum Cell {
        Empty,
        Wire,
        Head,
        Tail,
    }
    use Cell::{Empty, Head, Tail, Wire};
    let start = random_grid(1, |draw| {
        [Empty, Wire, Wire, Head, Tail][(draw * 5.0) as usize]
    });
    let by_hand = |cells: &mut Padded<Cell>| {
        for _ in 0..GENERATIONS {
            cells.advance(|[up, row, down], col| match row[col] {
                Empty => Empty,
                Head => Tail,
                Tail => Wire,
                Wire => {
                    let three =
                        |row: &[Cell]| (col - 1..col + 2).filter(|&col| row[col] == Head).count();
                    let heads = three(up) + three(row) + three(down);
                    if heads == 1 || heads == 2 { Head } else { Wire }
                }
            });
        }
    };
    compare(race, "wireworld", (&start, Empty), by_hand, |circuit| {
        circuit.advance(GENERATIONS, |cell| match cell.centre() {
            Empty => Empty,
            Head => Tail,
            Tail => Wire,
            Wire => match cell.count(Adjacency::Eight, |other| other == Head) {
                1 | 2 => Head,
                _ => Wire,
            },
        });
    });
}

fn forest_fire(race: &mut Race<'_>) {
    #[derive(Clone, Copy, PartialEq)]
    enum Cell {
        Empty,
        Tree,
        Fire,
    }
    use Cell::{Empty, Fire, Tree};
    let (growth, lightning) = black_box((0.01, 0.0001));
    let start = random_grid(1, |draw| if draw < 0.4 { Tree } else { Empty });
    let (mut padded, mut random) = (Padded::new(&start, Empty), Wyrand(1));
    let mut by_hand = |padded: &mut Padded<Cell>| {
        for _ in 0..GENERATIONS {
            padded.advance(|[up, row, down], col| match row[col] {
                Empty if random.unit() < growth => Tree,
                Empty | Fire => Empty,
                Tree if [up[col], down[col], row[col - 1], row[col + 1]].contains(&Fire) => Fire,
                Tree if random.unit() < lightning => Fire,
                Tree => Tree,
            });
        }
    };
    let mut forest = Automaton::new(start, Edges::Fill(Empty));
    let ours = |forest: &mut Automaton<Cell>| {
        forest.advance_random(GENERATIONS, |cell, rng| match cell.centre() {
            Empty if rng.chance(growth) => Tree,
            Empty | Fire => Empty,
            Tree if cell.count(Adjacency::Four, |other| other == Fire) > 0 => Fire,
            Tree if rng.chance(lightning) => Fire,
            Tree => Tree,
        });
    };
    // The random numbers differ, so this compares the mean density of trees.
    let trees = |cells: &[Cell]| cells.iter().filter(|&&cell| cell == Tree).count() as f64;
    let mut gap = 0.0;
    for _ in 0..50 {
        by_hand(&mut padded);
        ours(&mut forest);
        gap += (trees(padded.cells()) - trees(forest.grid().as_slice())) / 50.0;
    }
    assert!(gap.abs() < 0.01 * SIZE.area() as f64);
    race(
        "forest_fire",
        vec![
            ("by_hand", Box::new(|| by_hand(&mut padded))),
            ("gridwalk", Box::new(|| ours(&mut forest))),
        ],
    );
}

/// Like [`compare`], for a rule about a cell and its four neighbours, each with its layer's value.
/// It also times a plain loop, which is not padded and tests for the edges.
fn compare_over<T: Copy + PartialEq + Send + Sync>(
    race: &mut Race<'_>,
    job: &str,
    (start, border, layer): (&Grid<T>, T, &Grid<f32>),
    rule: impl Fn((T, f32), [(T, f32); 4]) -> T,
    ours: impl Fn(&mut Automaton<T>),
) {
    let inside = |index: i32| (index - 1).clamp(0, SIDE as i32 - 1);
    let padded_layer = Grid::from_fn(Size::new(SIDE + 2, SIDE + 2), |at| {
        layer[Coordinates::new(inside(at.row), inside(at.col))]
    });
    let by_hand = |cells: &mut Padded<T>| {
        for _ in 0..GENERATIONS {
            cells.advance_over(&padded_layer, |cells, layer, col| {
                let at = |row: usize, col: usize| (cells[row][col], layer[row][col]);
                rule(
                    at(1, col),
                    [at(0, col), at(1, col + 1), at(2, col), at(1, col - 1)],
                )
            });
        }
    };
    compare(race, job, (start, border), by_hand, &ours);

    let (mut now, mut next) = (start.as_slice().to_vec(), start.as_slice().to_vec());
    let mut plain = |now: &mut Vec<T>| {
        now.copy_from_slice(start.as_slice());
        for _ in 0..GENERATIONS {
            by_hand::unpadded(
                now,
                layer.as_slice(),
                black_box(SIDE),
                border,
                &rule,
                &mut next,
            );
            std::mem::swap(now, &mut next);
        }
    };
    let mut automaton = Automaton::new(start.clone(), Edges::Fill(border));
    plain(&mut now);
    ours(&mut automaton);
    assert!(automaton.grid().as_slice() == now, "{job}");
    race(
        &format!("{job}_unpadded"),
        vec![
            ("by_hand", Box::new(|| plain(&mut now))),
            (
                "gridwalk",
                Box::new(|| {
                    automaton
                        .grid_mut()
                        .as_mut_slice()
                        .copy_from_slice(start.as_slice());
                    ours(&mut automaton);
                }),
            ),
        ],
    );
}

fn heat_over_conductivity(race: &mut Race<'_>) {
    let rate = black_box(0.1);
    let (start, conductivity) = (
        random_grid(1, |draw| 1.0 + draw),
        random_grid(2, |draw| draw),
    );
    let by_hand = identity(
        #[inline(always)]
        move |(heat, k): (f32, f32), around: [(f32, f32); 4]| {
            let flows = around
                .iter()
                .map(|(other, other_k)| (k + other_k) * (other - heat));
            heat + rate * flows.sum::<f32>()
        },
    );
    compare_over(
        race,
        "heat_over_conductivity",
        (&start, 1.0, &conductivity),
        by_hand,
        |plate| {
            let result = plate.advance_over(GENERATIONS, &conductivity, |cell, k, _| {
                let pairs = cell
                    .neighbours(Adjacency::Four)
                    .zip(k.neighbours(Adjacency::Four));
                let flows =
                    pairs.map(|(other, other_k)| (k.centre() + other_k) * (other - cell.centre()));
                cell.centre() + rate * flows.sum::<f32>()
            });
            result.unwrap();
        },
    );
}

fn epidemic_over_population(race: &mut Race<'_>) {
    /// The shares of a cell's people that are susceptible, infected and recovered.
    #[derive(Clone, Copy, PartialEq)]
    struct Shares {
        s: f32,
        i: f32,
        r: f32,
    }
    let (infection, recovery) = black_box((0.3, 0.1));
    let next = move |Shares { s, i, r }, infected: f32, people: f32| {
        let (new, cured) = (infection * s * infected / people, recovery * i);
        Shares {
            s: s - new,
            i: i + new - cured,
            r: r + cured,
        }
    };
    let start = random_grid(1, |draw| Shares {
        s: 1.0 - 0.1 * draw,
        i: 0.1 * draw,
        r: 0.0,
    });
    let population = random_grid(2, |draw| 1.0 + 100.0 * draw);
    let by_hand = identity(
        #[inline(always)]
        move |(town, _), around: [(Shares, f32); 4]| {
            let infected = around.iter().map(|(other, count)| other.i * count).sum();
            next(town, infected, around.iter().map(|(_, count)| count).sum())
        },
    );
    let border = Shares {
        s: 1.0,
        i: 0.0,
        r: 0.0,
    };
    compare_over(
        race,
        "epidemic_over_population",
        (&start, border, &population),
        by_hand,
        |towns| {
            let result = towns.advance_over(GENERATIONS, &population, move |cell, people, _| {
                let pairs = cell
                    .neighbours(Adjacency::Four)
                    .zip(people.neighbours(Adjacency::Four));
                let infected = pairs.map(|(other, count)| other.i * count).sum();
                next(
                    cell.centre(),
                    infected,
                    people.neighbours(Adjacency::Four).sum(),
                )
            });
            result.unwrap();
        },
    );
}

fn ising(race: &mut Race<'_>) {
    let temperature = black_box(2.0);
    let (mut spins, mut random) = (vec![1_i8; SIZE.area()], Wyrand(1));
    let mut by_hand = |spins: &mut [i8]| {
        let side = black_box(SIDE);
        let before = |index: usize| if index == 0 { side - 1 } else { index - 1 };
        let after = |index: usize| if index + 1 == side { 0 } else { index + 1 };
        for colour in 0..2 * GENERATIONS as usize {
            for row in 0..side {
                let [up, here, down] = [before(row), row, after(row)].map(|row| row * side);
                for col in ((row + colour) % 2..side).step_by(2) {
                    let beside = spins[here + before(col)] + spins[here + after(col)];
                    let rise =
                        2 * spins[here + col] * (spins[up + col] + spins[down + col] + beside);
                    if rise <= 0 || random.unit() < (-f64::from(rise) / temperature).exp() {
                        spins[here + col] *= -1;
                    }
                }
            }
        }
    };
    let mut magnet = Automaton::new(Grid::new(SIZE, 1_i8), Edges::Wrap);
    let ours = |magnet: &mut Automaton<i8>| {
        magnet.advance_in_turns(GENERATIONS, |cell, rng| {
            let rise = 2 * cell.centre() * cell.neighbours(Adjacency::Four).sum::<i8>();
            let flips = rise <= 0 || rng.chance((-f64::from(rise) / temperature).exp());
            if flips { -cell.centre() } else { cell.centre() }
        });
    };
    for _ in 0..5 {
        by_hand(&mut spins);
        ours(&mut magnet);
    }
    for spins in [&spins, magnet.grid().as_slice()] {
        let total: f64 = spins.iter().map(|&spin| f64::from(spin)).sum();
        assert!((total / SIZE.area() as f64 - 0.911).abs() < 0.02);
    }
    race(
        "ising",
        vec![
            ("by_hand", Box::new(|| by_hand(&mut spins))),
            ("gridwalk", Box::new(|| ours(&mut magnet))),
        ],
    );
}

/// The D2Q9 lattice with the BGK collision, and bounce-back at solid cells.
fn lattice_boltzmann(race: &mut Race<'_>) {
    #[derive(Clone, Copy, PartialEq)]
    struct Site {
        /// The fluid that moves towards each of the 3×3 cells, in reading order.
        flows: [f32; 9],
        is_solid: bool,
    }
    const WEIGHTS: [f32; 9] = {
        let (corner, side) = (1.0 / 36.0, 1.0 / 9.0);
        [
            corner,
            side,
            corner,
            side,
            4.0 / 9.0,
            side,
            corner,
            side,
            corner,
        ]
    };
    #[inline]
    fn collide(mut flows: [f32; 9], is_solid: bool, rate: f32) -> Site {
        if is_solid {
            flows.reverse();
            return Site { flows, is_solid };
        }
        let [a, b, c, d, _, f, g, h, i] = flows;
        let density: f32 = flows.iter().sum();
        let (x, y) = (
            (c + f + i - a - d - g) / density,
            (g + h + i - a - b - c) / density,
        );
        for (way, flow) in flows.iter_mut().enumerate() {
            let along = 3.0 * (((way % 3) as f32 - 1.0) * x + ((way / 3) as f32 - 1.0) * y);
            let shape = 1.0 + along + 0.5 * along * along - 1.5 * (x * x + y * y);
            *flow += rate * (WEIGHTS[way] * density * shape - *flow);
        }
        Site { flows, is_solid }
    }
    let rate = black_box(1.2);
    let site = |draw: f32| Site {
        flows: WEIGHTS.map(|weight| weight * (1.0 + 0.1 * draw)),
        is_solid: draw < 0.01,
    };
    let by_hand = |fluid: &mut Padded<Site>| {
        for _ in 0..GENERATIONS {
            fluid.advance(|rows, col| {
                let arriving =
                    std::array::from_fn(|way| rows[2 - way / 3][col + 1 - way % 3].flows[way]);
                collide(arriving, rows[1][col].is_solid, rate)
            });
        }
    };
    compare(
        race,
        "lattice_boltzmann",
        (&random_grid(1, site), site(0.5)),
        by_hand,
        |fluid| {
            fluid.advance(GENERATIONS, |cell| {
                let sites = cell.cells();
                let arriving = std::array::from_fn(|way| sites[8 - way].flows[way]);
                collide(arriving, cell.centre().is_solid, rate)
            });
        },
    );
}

fn sandpile(race: &mut Race<'_>, job: &str, start: &Grid<u32>) {
    let by_hand = |pile: &mut Padded<u32>| {
        loop {
            pile.advance(|[up, row, down], col| {
                let topples = |grains: u32| u32::from(grains >= 4);
                let gained = topples(up[col])
                    + topples(down[col])
                    + topples(row[col - 1])
                    + topples(row[col + 1]);
                row[col] - 4 * topples(row[col]) + gained
            });
            if pile.is_unchanged() {
                break;
            }
        }
    };
    let topple = |cell: Neighbourhood<u32>| {
        let lost = if cell.centre() >= 4 { 4 } else { 0 };
        cell.centre() - lost + u32::from(cell.count(Adjacency::Four, |grains| grains >= 4))
    };
    compare(race, job, (start, 0), by_hand, |pile| {
        pile.settle(u64::MAX, topple).unwrap();
    });
}

/// Convolves with a ring of radius 13. The direct loop adds one shifted, padded row at a time.
fn lenia(race: &mut Race<'_>) {
    let radius = black_box(13);
    let (span, stride) = (2 * radius + 1, SIDE + 2 * radius);
    let kernel = Grid::from_fn(Size::new(span, span), |at| {
        let reach = ((at.row - 13) as f32).hypot((at.col - 13) as f32) / 13.0;
        if reach < 1.0 {
            (4.0 * reach * (1.0 - reach)).powi(4)
        } else {
            0.0
        }
    });
    let cells = random_grid(1, |draw| draw);
    let by_hand = || {
        let rows = cells
            .as_slice()
            .chunks(SIDE)
            .cycle()
            .skip(SIDE - radius)
            .take(stride);
        let mut padded = Vec::with_capacity(stride * stride);
        for row in rows {
            padded.extend([&row[SIDE - radius..], row, &row[..radius]].concat());
        }
        let mut sums = vec![0.0; SIZE.area()];
        for (row, sums) in sums.chunks_mut(SIDE).enumerate() {
            for (at, &weight) in kernel.cells().filter(|(_, weight)| **weight != 0.0) {
                let first =
                    (row + span - 1 - at.row as usize) * stride + span - 1 - at.col as usize;
                for (sum, cell) in sums.iter_mut().zip(&padded[first..]) {
                    *sum += weight * cell;
                }
            }
        }
        sums
    };
    let ours = || convolve(&cells, Edges::Wrap, &kernel).unwrap();
    assert!(ours().as_slice() == by_hand());
    race(
        "lenia",
        vec![
            ("by_hand", Box::new(|| drop(black_box(by_hand())))),
            ("gridwalk", Box::new(|| drop(black_box(ours())))),
        ],
    );
}
