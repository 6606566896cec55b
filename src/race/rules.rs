//! The caller's arguments, cut down to what can matter on one track.

use super::Track;

/// A cheat counts when `from_start[start] + length + to_end[end] <= time_limit` and its length is
/// in `1..=max_length`. All three numbers are below 2^28, so sums of a few fit an `i32`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub(super) min_saving: usize,
    pub(super) max_length: usize,
    pub(super) time_limit: usize,
}

impl Rules {
    /// `None` if plainly no cheat can count.
    pub(super) fn new(track: &Track, min_saving: usize, max_length: usize) -> Option<Self> {
        let time_limit = track.honest_time().checked_sub(min_saving)?;
        let corner_to_corner = track.size().rows + track.size().cols - 2;
        let max_length = max_length.min(time_limit).min(corner_to_corner);
        (max_length > 0).then_some(Self {
            min_saving,
            max_length,
            time_limit,
        })
    }
}
