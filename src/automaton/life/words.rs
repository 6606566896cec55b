//! One generation of 64 cells at once, a bit for each.
//!
//! The plain way counts each cell's neighbours. Here a word is shifted a bit each way, so that each
//! of the eight neighbours of all 64 cells is one word. Those are added as on paper, with logic in
//! place of digits, and the sum is four words: the ones, twos, fours and eights of every count.

use crate::automaton::Rule;

/// A word of cells between the words to its left and right. The lowest bit is the leftmost cell.
pub(super) type Row = [u64; 3];

/// A rule in the form that works on words.
pub(super) trait Logic: Copy + Send + Sync {
    fn apply(&self, alive: u64, count: Count) -> u64;

    /// The next generation of the middle word of the middle row.
    #[inline(always)]
    fn next(&self, above: Row, middle: Row, below: Row) -> u64 {
        let (above_ones, above_twos) = add(on_the_left(above), above[1], on_the_right(above));
        let (beside_ones, beside_twos) = add(on_the_left(middle), 0, on_the_right(middle));
        let (below_ones, below_twos) = add(on_the_left(below), below[1], on_the_right(below));
        let (ones, carried_twos) = add(above_ones, beside_ones, below_ones);
        let (some_twos, some_fours) = add(above_twos, beside_twos, below_twos);
        let (twos, carried_fours) = add(some_twos, carried_twos, 0);
        let (fours, eights) = add(some_fours, carried_fours, 0);
        self.apply(
            middle[1],
            Count {
                ones,
                twos,
                fours,
                eights,
            },
        )
    }
}

/// The binary digits of each cell's count of live neighbours.
#[derive(Clone, Copy)]
pub(super) struct Count {
    ones: u64,
    twos: u64,
    fours: u64,
    eights: u64,
}

/// Conway's rule needs only three operations.
#[derive(Clone, Copy)]
pub(super) struct Conway;

impl Logic for Conway {
    #[inline(always)]
    fn apply(&self, alive: u64, count: Count) -> u64 {
        count.twos & !count.fours & (count.ones | alive)
    }
}

/// Any rule: for each count, a word of all ones or all zeros for a dead cell and for a live one.
/// Each digit of the count in turn picks one of two.
#[derive(Clone, Copy)]
pub(super) struct Table([[u64; 2]; 9]);

impl From<Rule> for Table {
    fn from(rule: Rule) -> Self {
        let word = |is_alive, count| {
            if rule.lives(is_alive, count) {
                u64::MAX
            } else {
                0
            }
        };
        Self(core::array::from_fn(|count| {
            [false, true].map(|is_alive| word(is_alive, count as u8))
        }))
    }
}

impl Logic for Table {
    #[inline(always)]
    fn apply(&self, alive: u64, count: Count) -> u64 {
        let of = |count: usize| pick(alive, self.0[count]);
        let of_two = |first| pick(count.ones, [of(first), of(first + 1)]);
        let low = pick(count.twos, [of_two(0), of_two(2)]);
        let high = pick(count.twos, [of_two(4), of_two(6)]);
        pick(count.eights, [pick(count.fours, [low, high]), of(8)])
    }
}

/// Each bit from the first word where `choice` has a zero, and from the second where it has a one.
#[inline(always)]
fn pick(choice: u64, [zero, one]: [u64; 2]) -> u64 {
    zero ^ (choice & (zero ^ one))
}

/// The sum of three bits, in each position: its low digit and its carry.
#[inline(always)]
fn add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, (a & b) | (c & (a ^ b)))
}

#[inline(always)]
fn on_the_left([left, word, _]: Row) -> u64 {
    word << 1 | left >> 63
}

#[inline(always)]
fn on_the_right([_, word, right]: Row) -> u64 {
    word >> 1 | right << 63
}
