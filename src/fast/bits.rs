//! Finds or counts the cells that match a condition, without a branch for every cell.
//!
//! A branch on each cell of an irregular map is often mispredicted. Packing 64 cells into a bit
//! mask needs no such branch, and the loop over the set bits then runs once for each match:
//!
//! ```text
//! . # . . # # . .   ->   01001100     Cells are packed into bits, and the set
//!                                     bits are taken off one by one.
//! ```

use core::iter;

/// Calls `visit` with the index of each of `cells` that is `true`, in order.
#[inline(always)]
pub(crate) fn for_each_set(cells: &[bool], mut visit: impl FnMut(usize)) {
    for (chunk, cells) in cells.chunks(64).enumerate() {
        for bit in set_bits(pack(cells)) {
            visit(chunk * 64 + bit as usize);
        }
    }
}

/// The number of `cells` that pass `test`.
#[inline(always)]
pub(crate) fn count_where<T: Copy>(cells: &[T], test: impl Fn(T) -> bool) -> usize {
    // Byte lanes are the fastest to add, and one holds the count of 255 blocks.
    let (blocks, rest) = cells.as_chunks::<64>();
    let mut count = rest.iter().filter(|&&cell| test(cell)).count();
    for blocks in blocks.chunks(u8::MAX.into()) {
        let mut lanes = [0_u8; 64];
        for &block in blocks {
            for lane in 0..64 {
                lanes[lane] += u8::from(test(block[lane]));
            }
        }
        count += lanes.iter().map(|&lane| usize::from(lane)).sum::<usize>();
    }
    count
}

/// The indices of the set bits, from lowest to highest.
#[inline(always)]
pub(crate) fn set_bits(mut bits: u64) -> impl Iterator<Item = u32> + Clone {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Packs up to 64 cells into a bit mask, with the first cell in the lowest bit.
#[inline(always)]
pub(crate) fn pack(cells: &[bool]) -> u64 {
    /// Multiplying by this gathers the low bits of eight bytes in the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let pack_eight =
        |cells: &[bool; 8]| u64::from_le_bytes(cells.map(u8::from)).wrapping_mul(GATHER) >> 56;
    let (eights, rest) = cells.as_chunks();
    let last_bits = rest
        .iter()
        .rfold(0, |bits, &cell| bits << 1 | u64::from(cell));
    eights
        .iter()
        .rfold(last_bits, |bits, cells| bits << 8 | pack_eight(cells))
}
