//! The caller's arguments, clamped to the range that can matter on a given track.

use super::Track;

/// A cheat counts when `from_start[start] + length + to_end[end] <= time_limit` and its length is
/// in `1..=max_length`. All three fields are below 2^28, so the sum of a few of them fits in an
/// `i32`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rules {
    pub(super) min_saving: usize,
    pub(super) max_length: usize,
    /// The longest that a race may take: the honest time minus `min_saving`.
    pub(super) time_limit: usize,
}

impl Rules {
    /// Returns `None` if the arguments and the honest time already rule out every cheat.
    #[inline]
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
