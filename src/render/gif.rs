//! Encodes a sequence of grids of colours as an animated GIF.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::borrow::Borrow;
use core::iter;
use core::time::Duration;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::Colour;
use super::palette::Palette;
use crate::geometry::{Coordinates, Rect, Size};
use crate::grid::Grid;

/// The reason why [`to_gif`] could not encode an animation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GifError {
    /// There are no frames.
    #[error("an animation needs at least one frame")]
    NoFrames,
    /// A side of the image would have no pixels, or more than a GIF allows.
    #[error("a frame of {size} at a scale of {scale} is not from 1 to 65535 pixels on each side")]
    #[non_exhaustive]
    UnfitSize {
        /// The size of the frames, in cells.
        size: Size,
        /// The width and height of one cell, in pixels.
        scale: u32,
    },
    /// A frame has a different size from the first frame.
    #[error("frame {frame} is {found}, expected {expected} like frame 0")]
    #[non_exhaustive]
    UnevenFrame {
        /// Which frame, counted from 0.
        frame: usize,
        /// The size of the first frame.
        expected: Size,
        /// The size of this frame.
        found: Size,
    },
    /// The delay is more than a GIF allows.
    #[error("a delay of {delay:?} is past the limit of 655.35s")]
    #[non_exhaustive]
    DelayTooLong {
        /// The delay that was asked for.
        delay: Duration,
    },
    /// There is not enough memory for a frame's pixels, or for the file.
    #[error("not enough memory for frame {frame}")]
    #[non_exhaustive]
    OutOfMemory {
        /// Which frame, counted from 0.
        frame: usize,
    },
}

/// Encodes `frames` as a looping GIF, and returns the bytes of the file. Each frame is shown for
/// `delay`, and each cell is drawn as a square of `scale` × `scale` pixels.
///
/// The frames may be owned or borrowed, and only two are held at a time. A frame with up to 256
/// colours keeps them exactly, and one with more is quantised to the 256 that a GIF allows. The
/// delay is rounded to hundredths of a second. It is raised to 20 ms if it is shorter, because
/// browsers replace shorter delays with a much longer one.
///
/// ```
/// use gridwalk::render::{self, Colour};
/// use gridwalk::{Grid, Size};
/// use std::time::Duration;
///
/// let colour = |is_lit| if is_lit { Colour::WHITE } else { Colour::BLACK };
/// let frame = |lit| Grid::from_fn(Size::new(1, 8), |at| colour(at.col == lit));
/// let file = render::to_gif((0..8).map(frame), 10, Duration::from_millis(100))?;
/// assert!(file.starts_with(b"GIF89a"));
/// # Ok::<(), render::GifError>(())
/// ```
///
/// # Errors
///
/// If there are no frames, the frames differ in size, a side of the image is not from 1 to 65,535
/// pixels, the delay is over 655.35 seconds, or there is not enough memory.
pub fn to_gif(
    frames: impl IntoIterator<Item = impl Borrow<Grid<Colour>>>,
    scale: u32,
    delay: Duration,
) -> Result<Vec<u8>, GifError> {
    let hundredths = ((delay.as_millis() + 5) / 10).max(2);
    let hundredths = hundredths
        .try_into()
        .map_err(|_| GifError::DelayTooLong { delay })?;
    let mut frames = frames.into_iter().peekable();
    let size = frames.peek().ok_or(GifError::NoFrames)?.borrow().size();
    let pixels = |cells: usize| {
        let pixels = u16::try_from(cells as u64 * u64::from(scale)).ok();
        pixels
            .filter(|&pixels| pixels > 0)
            .ok_or(GifError::UnfitSize { size, scale })
    };
    // The sizes are checked first, so the encoder can fail only by running out of memory.
    let no_memory = |frame| move |_| GifError::OutOfMemory { frame };
    let mut encoder = Encoder::new(Vec::new(), pixels(size.cols)?, pixels(size.rows)?, &[])
        .map_err(no_memory(0))?;
    encoder.set_repeat(Repeat::Infinite).map_err(no_memory(0))?;

    let mut previous = None;
    // The part of the screen that may show quantised colours.
    let mut inexact = Rect::EMPTY;
    for (number, frame) in frames.enumerate() {
        let cells: &Grid<Colour> = frame.borrow();
        if cells.size() != size {
            return Err(GifError::UnevenFrame {
                frame: number,
                expected: size,
                found: cells.size(),
            });
        }
        let changed = changed_part(previous.as_ref().map(Borrow::borrow), cells);
        let (part, palette) = choose_part(cells, changed, &mut inexact);
        let mut image = draw(number, cells, part, &palette, scale as usize)?;
        image.delay = hundredths;
        encoder.write_frame(&image).map_err(no_memory(number))?;
        previous = Some(frame);
    }
    encoder.into_inner().map_err(no_memory(0))
}

/// The bounding box of the cells that differ from the previous frame. A GIF draws each frame over
/// the one before, so only this part needs to be stored. If nothing has changed it is a single
/// cell, because a frame cannot be empty.
fn changed_part(previous: Option<&Grid<Colour>>, cells: &Grid<Colour>) -> Rect {
    let has_changed = |&at: &Coordinates| previous.is_none_or(|previous| previous[at] != cells[at]);
    let changes = cells.positions().filter(has_changed);
    Rect::bounding(changes).unwrap_or(Size::new(1, 1).into())
}

/// Chooses the part of `cells` to store, and its palette, and updates `inexact`. The part covers the
/// `inexact` cells as well as the `changed` ones if all their colours can now be kept exactly.
fn choose_part(cells: &Grid<Colour>, changed: Rect, inexact: &mut Rect) -> (Rect, Palette) {
    let palette_of = |part: Rect| Palette::new(part.positions().map(|at| cells[at]));
    let both = changed.union(*inexact);
    let palette = palette_of(both);
    if palette.is_exact() {
        *inexact = Rect::EMPTY;
        return (both, palette);
    }
    let palette = if both == changed {
        palette
    } else {
        palette_of(changed)
    };
    if !palette.is_exact() {
        *inexact = both;
    }
    (changed, palette)
}

/// Converts `part` of `cells` to a GIF frame with its own palette. `frame` is its number, for
/// errors.
fn draw(
    frame: usize,
    cells: &Grid<Colour>,
    part: Rect,
    palette: &Palette,
    scale: usize,
) -> Result<Frame<'static>, GifError> {
    let corner = part.top_left();
    let (top, left, size) = (corner.row as usize, corner.col as usize, part.size());
    let (width, height) = (size.cols * scale, size.rows * scale);
    let mut pixels = Vec::new();
    pixels
        .try_reserve_exact(width * height)
        .map_err(|_| GifError::OutOfMemory { frame })?;
    for row in cells.rows_within(part) {
        let start = pixels.len();
        for &colour in row {
            pixels.extend(iter::repeat_n(palette.index_of(colour), scale));
        }
        // Repeat the row of pixels to make the cells `scale` pixels high.
        (1..scale).for_each(|_| pixels.extend_from_within(start..start + width));
    }
    Ok(Frame {
        top: (top * scale) as u16,
        left: (left * scale) as u16,
        width: width as u16,
        height: height as u16,
        dispose: DisposalMethod::Keep,
        palette: Some(palette.to_bytes()),
        buffer: Cow::Owned(pixels),
        ..Frame::default()
    })
}
