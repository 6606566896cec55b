//! Tests `to_gif` by decoding its output with the `gif` crate.

use std::time::Duration;

use gridwalk::render::{Colour, GifError, to_gif};
use gridwalk::{Coordinates, Grid, Rect, Size};
use proptest::prelude::*;

use crate::support::maps::Random;
use crate::support::strategies;

proptest! {
    #![proptest_config(strategies::seeded())]

    #[test]
    fn decoding_gives_back_the_scaled_frames_and_their_delay(
        (rows, cols) in strategies::sides(9), scale in 1..4_i32, seed: u64,
    ) {
        let mut random = Random(seed);
        let mut frames = vec![Grid::new(Size::new(rows, cols), Colour::BLACK); 4];
        for number in 1..4 {
            frames[number] = frames[number - 1].clone();
            for _ in 0..random.below(4) {
                frames[number].as_mut_slice()[random.below(rows * cols)] = Colour::new(random.below(256) as u8, 1, 2);
            }
        }
        let pixels = Size::new(rows * scale as usize, cols * scale as usize);
        let scaled =
            |frame: &Grid<_>| (Grid::from_fn(pixels, |at| frame[Coordinates::new(at.row / scale, at.col / scale)]), 13);
        prop_assert_eq!(
            play(&to_gif(&frames, scale as u32, Duration::from_millis(126))?),
            Vec::from_iter(frames.iter().map(scaled))
        );
    }
}

#[test]
fn what_a_gif_cannot_hold_is_an_error() {
    let shades = |cols| {
        Grid::from_fn(Size::new(1, cols), |at| {
            Colour::new(at.col as u8, (at.col / 256) as u8, 0)
        })
    };
    let message = |frames: &[Grid<Colour>], scale, seconds| {
        to_gif(frames, scale, Duration::from_secs(seconds))
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        play(&to_gif([shades(256)], 1, Duration::ZERO).unwrap()),
        [(shades(256), 2)]
    );
    assert_eq!(
        message(&[shades(2), shades(3)], 1, 1),
        "frame 1 is 1×3, expected 1×2 like frame 0"
    );
    assert_eq!(
        message(&[shades(1)], 1, 656),
        "a delay of 656s is past the limit of 655.35s"
    );
    assert_eq!(message(&[], 1, 1), GifError::NoFrames.to_string());
    for (cols, scale) in [(0, 1), (1, 0), (2, 32_768), (2, u32::MAX)] {
        assert!(message(&[shades(cols)], scale, 1).contains("is not from 1 to 65535 pixels"));
    }
}

#[test]
fn a_frame_of_many_colours_is_quantised() {
    for (side, greatest_error) in [(17, 1), (256, 8)] {
        let frame = Grid::from_fn(Size::new(side, side), |at| {
            Colour::new(at.row as u8, 7, at.col as u8)
        });
        let shown = &play(&to_gif([&frame], 1, Duration::ZERO).unwrap())[0].0;
        let error = |a: &Colour, b: &Colour| {
            a.red
                .abs_diff(b.red)
                .max(a.green.abs_diff(b.green))
                .max(a.blue.abs_diff(b.blue))
        };
        assert_eq!(
            frame.zip_with(shown, error).unwrap().into_iter().max(),
            Some(greatest_error)
        );
    }
}

#[test]
fn a_frame_of_few_colours_is_exact_after_a_quantised_one() {
    let size = Size::new(40, 40);
    let mut random = Random(1);
    let mut noise = Grid::from_fn(size, |_| {
        Colour::new(random.below(256) as u8, random.below(256) as u8, 9)
    });
    // Cells that keep this colour do not change, but were drawn inexactly.
    let plain = Colour::new(100, 100, 9);
    Rect::from(size).border().for_each(|at| noise[at] = plain);
    let mut retouched = noise.clone();
    retouched[Coordinates::new(5, 5)] = Colour::WHITE;
    let frames = [noise, retouched, Grid::new(size, plain)];
    let shown = play(&to_gif(&frames, 1, Duration::ZERO).unwrap());
    assert_ne!(shown[1].0[Coordinates::ORIGIN], plain);
    assert_eq!(shown[2].0, frames[2]);
}

#[test]
fn a_ramp_of_greys_does_not_get_the_palette_that_pillow_ignores() {
    let ramp = Grid::from_fn(Size::new(1, 256), |at| {
        Colour::new(at.col as u8, at.col as u8, at.col as u8)
    });
    let file = to_gif([&ramp], 1, Duration::ZERO).unwrap();
    let mut decoder = gif::Decoder::new(&file[..]).unwrap();
    let palette = decoder.read_next_frame().unwrap().unwrap().palette.clone();
    assert_eq!(palette.unwrap()[..3], [255; 3]);
    assert_eq!(play(&file)[0].0, ramp);
}

/// Decodes a file as a viewer would. Returns each full frame and its delay in hundredths of a
/// second.
fn play(file: &[u8]) -> Vec<(Grid<Colour>, u16)> {
    let mut decoder = gif::Decoder::new(file).unwrap();
    let mut screen = Grid::new(
        Size::new(decoder.height().into(), decoder.width().into()),
        Colour::WHITE,
    );
    let mut shown = Vec::new();
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        let palette = frame.palette.as_ref().unwrap().as_chunks().0;
        for (at, &index) in Size::new(frame.height.into(), frame.width.into())
            .positions()
            .zip(&*frame.buffer)
        {
            let [red, green, blue] = palette[usize::from(index)];
            screen[Coordinates::new(
                at.row + i32::from(frame.top),
                at.col + i32::from(frame.left),
            )] = Colour::new(red, green, blue);
        }
        shown.push((screen.clone(), frame.delay));
    }
    assert_eq!(decoder.repeat(), gif::Repeat::Infinite);
    shown
}
