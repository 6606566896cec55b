//! Runs of automata, filters and Life.

use gridwalk::automaton::{self, Automaton, Edges, Life, Rule};
use gridwalk::{Adjacency, Coordinates, Grid, Rect, Size};

use super::{Digest, numbers, reals, walls};

pub fn models(digest: &mut Digest) {
    for edges in [Edges::Wrap, Edges::Fill(0.5), Edges::Repeat] {
        let mut heat = Automaton::new(reals(24), edges).with_seed(u64::MAX - 24);
        heat.advance(5, |cell| cell.cells().iter().sum::<f32>() / 9.0);
        let rain = heat.advance_over(5, &reals(25), |cell, cloud, rng| {
            cell.centre() * 0.9 + cloud.centre() * rng.unit()
        });
        heat.advance_blocks(5, |[a, b, c, d], rng| {
            if rng.chance(0.3) {
                [c, a, d, b]
            } else {
                [a, b, c, d]
            }
        });
        heat.advance_in_turns(5, |cell, rng| cell.cells()[rng.below(9) as usize]);
        digest.add((rain, heat.grid().as_slice()));
    }

    let mut pile = Automaton::new(numbers(5, 26), Edges::Fill(0));
    let avalanche = pile.settle(10_000, |cell| {
        cell.centre() % 4 + cell.count(Adjacency::Four, |grains| grains >= 4)
    });
    digest.add((avalanche, pile.grid().as_slice()));

    // This one is large enough to be shared between threads.
    let mut walk = Automaton::new(Grid::new(Size::new(500, 500), 0_u32), Edges::Wrap);
    walk.advance_random(6, |cell, rng| cell.cells()[1] + rng.below(1000));
    digest.add_all(walk.grid().rows().map(|row| row.iter().sum::<u32>()));
}

pub fn filters(digest: &mut Digest) {
    let image = reals(27);
    let kernel = reals(28)
        .crop(Coordinates::ORIGIN, Size::new(5, 7))
        .unwrap();
    for edges in [Edges::Wrap, Edges::Fill(0.1), Edges::Repeat] {
        digest.add(
            automaton::convolve(&image, edges, &kernel)
                .unwrap()
                .as_slice(),
        );
        digest.add(automaton::fold_windows(&image, edges, 4, |a, b| a + b).as_slice());
        digest
            .add(automaton::step(&image, edges, |cell| cell.cells()[0] / cell.centre()).as_slice());
    }
}

pub fn life(digest: &mut Digest) {
    let soup = walls(29);
    for rule in [Rule::CONWAY, "B36/S125".parse().unwrap()] {
        let board = Life::new(&soup, Edges::Wrap, rule);
        let plane = Life::on_plane(soup.find_all(true), rule).unwrap();
        for life in [board, plane] {
            let text = life.after(150).to_rle();
            digest.add_all(text.parse::<Life>().unwrap().alive());
            digest.add_text(&text);
        }
    }
    // These cells are 2^32 columns wide, which is more than a `usize` of 32 bits holds.
    let ends = [i32::MIN, i32::MAX].map(|col| Coordinates::new(0, col));
    let text = Life::on_plane(ends, Rule::CONWAY).unwrap().to_rle();
    digest.add(text.parse::<Life>().unwrap().bounds().map(Rect::area));
    digest.add_text(&text);
    for text in [
        "x = 5000000000, y = 1\no!",
        "5000000000bo!",
        "x = 1, y = 1, rule = B3/S23:T70000,70000\no!",
    ] {
        digest.add(
            text.parse::<Life>()
                .map(|life| life.population())
                .map_err(|error| error.to_string()),
        );
    }
}
