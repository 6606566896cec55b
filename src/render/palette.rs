//! Colour quantisation: reduces a frame's colours to the 256 that a GIF allows.
//!
//! This is a variant of median cut that splits at the midpoint instead of the median. Think of each
//! colour as a point in RGB space, and start with one bounding box around all the distinct colours.
//! Repeatedly take the box with the longest side, and split it at the middle of that side, until
//! there are 256 boxes. The average colour of each box is one entry of the palette. With 256
//! colours or fewer, every colour ends up in a box of its own and is kept exactly.

use alloc::collections::{BTreeMap, BinaryHeap};
use alloc::vec::Vec;

use super::Colour;

pub(super) struct Palette {
    entries: Vec<Rgb>,
    /// For each of the original colours, the index of the entry that replaces it.
    indices: BTreeMap<Rgb, u8>,
}

type Rgb = [u8; 3];

/// A set of colours, and the longest side of their bounding box. `longest_side` is the first field,
/// so the derived order makes a max-heap yield the box that should be split next.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct ColourBox {
    longest_side: u8,
    /// The channel along which the longest side runs: 0 for red, 1 for green and 2 for blue.
    channel: usize,
    /// The least value of that channel among the colours.
    least: u8,
    colours: Vec<Rgb>,
}

impl Palette {
    /// Builds a palette for `colours`, of which there must be at least one.
    pub(super) fn new(colours: impl Iterator<Item = Colour>) -> Self {
        let mut indices = BTreeMap::new();
        indices.extend(colours.map(|colour| (rgb(colour), 0)));
        let mut boxes = BinaryHeap::from([ColourBox::new(indices.keys().copied().collect())]);
        while boxes.len() < indices.len().min(256)
            && let Some(largest) = boxes.pop()
        {
            let middle = largest.least + largest.longest_side / 2;
            let is_low = |colour: &&Rgb| colour[largest.channel] <= middle;
            let (low, high) = largest.colours.iter().partition(is_low);
            boxes.extend([low, high].map(ColourBox::new));
        }
        // Sort the entries in descending order, because the Python imaging library Pillow ignores a
        // palette of ascending greys.
        let mut boxes = boxes.into_vec();
        boxes.sort_by_cached_key(|colour_box| core::cmp::Reverse(colour_box.average()));
        for (index, colour_box) in (0..=u8::MAX).zip(&boxes) {
            indices.extend(colour_box.colours.iter().map(|&colour| (colour, index)));
        }
        let entries = boxes.iter().map(ColourBox::average).collect();
        Self { entries, indices }
    }

    /// The index of the entry for `colour`, which must be one of those given to [`new`](Self::new).
    pub(super) fn index_of(&self, colour: Colour) -> u8 {
        self.indices[&rgb(colour)]
    }

    /// Whether every colour has an entry of its own.
    pub(super) fn is_exact(&self) -> bool {
        self.entries.len() == self.indices.len()
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        self.entries.concat()
    }
}

impl ColourBox {
    fn new(colours: Vec<Rgb>) -> Self {
        let sides = [0, 1, 2].map(|channel| {
            let values = colours.iter().map(|colour| colour[channel]);
            let least = values.clone().fold(u8::MAX, u8::min);
            (values.fold(least, u8::max) - least, channel, least)
        });
        let (longest_side, channel, least) = sides[0].max(sides[1]).max(sides[2]);
        Self {
            longest_side,
            channel,
            least,
            colours,
        }
    }

    fn average(&self) -> Rgb {
        [0, 1, 2].map(|channel| {
            let values = self.colours.iter().map(|colour| u64::from(colour[channel]));
            (values.sum::<u64>() / self.colours.len() as u64) as u8
        })
    }
}

fn rgb(Colour { red, green, blue }: Colour) -> Rgb {
    [red, green, blue]
}
