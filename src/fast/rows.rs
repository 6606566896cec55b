//! Converting a row of any length without a slow remainder.
//!
//! ```text
//! a b c d e f g h i j      A vectorised loop ends one cell at a time, which on a short
//! -------                  row takes as long as all the rest. Here the last block
//!         -------          overlaps the one before it instead.
//!             -------
//! ```

const WIDTH: usize = 32;

/// Writes each of `from`, converted, to the start of `to`.
#[inline(always)]
pub(crate) fn convert_row<A: Copy, B>(from: &[A], to: &mut [B], mut convert: impl FnMut(A) -> B) {
    let to = &mut to[..from.len()];
    let mut convert_all = |from: &[A], to: &mut [B]| {
        for (&from, to) in from.iter().zip(to) {
            *to = convert(from);
        }
    };
    // As a copy, a block cannot alias its result.
    for (&from, to) in from
        .as_chunks::<WIDTH>()
        .0
        .iter()
        .zip(to.as_chunks_mut::<WIDTH>().0)
    {
        convert_all(&from, to);
    }
    match (from.last_chunk::<WIDTH>(), to.last_chunk_mut::<WIDTH>()) {
        (Some(&from), Some(to)) => convert_all(&from, to),
        _ => convert_all(from, to),
    }
}
