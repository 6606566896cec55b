//! Computes the next generation of 64 cells at once, with a bit-sliced adder.
//!
//! The plain algorithm counts the live neighbours of one cell at a time. But the cells are stored
//! one to a bit, and a bitwise operation acts on all 64 bits of a word independently. So an adding
//! circuit that is written with AND, OR and XOR does 64 separate sums. This is called *bit
//! slicing*: a number is spread over several words, one for each binary digit, and bit `i` of every
//! word belongs to cell `i`.
//!
//! The inputs are eight words, one for each neighbour. The words above and below the cells are
//! already lined up with them. Shifting each of the three rows by one bit each way lines up the
//! other six.
//!
//! The circuit is made of full adders. Each takes three bits of the same weight, and gives a sum
//! bit of that weight and a carry bit of twice the weight:
//!
//! ```text
//! inputs                                  sum            carry
//! the three neighbours above              above_ones     above_twos
//! the two neighbours beside               beside_ones    beside_twos
//! the three neighbours below              below_ones     below_twos
//! above_ones, beside_ones, below_ones     ones           carried_twos
//! above_twos, beside_twos, below_twos     some_twos      some_fours
//! some_twos, carried_twos                 twos           carried_fours
//!
//! count = ones + 2 × twos + 4 × (some_fours + carried_fours)
//! ```
//!
//! A [`WordRule`] then turns the counts into the next generation, again with bitwise operations.
//! The last two words are left for it to add, because Conway's rule does not need their sum.

use crate::automaton::Rule;

/// Three consecutive words of a row. The middle one holds the cells of interest, and the outer two
/// supply the neighbours of its end cells. The lowest bit of a word is its leftmost cell.
pub(super) type Row = [u64; 3];

/// A two-state rule that is evaluated for 64 cells at once.
pub(super) trait WordRule: Copy + Send + Sync {
    /// The next state of 64 cells, given which are `alive` and their counts of live neighbours.
    fn apply(&self, alive: u64, count: Count) -> u64;

    /// The next generation of the middle word of the middle row.
    #[inline(always)]
    fn next(&self, above: Row, middle: Row, below: Row) -> u64 {
        // Count the live neighbours in each of the three rows. A cell does not count itself.
        let (above_ones, above_twos) = full_add(to_left(above), to_right(above), above[1]);
        let (beside_ones, beside_twos) = full_add(to_left(middle), to_right(middle), 0);
        let (below_ones, below_twos) = full_add(to_left(below), to_right(below), below[1]);
        // Add those three counts as on paper: first the ones, and then the twos and the carry.
        let (ones, carried_twos) = full_add(above_ones, beside_ones, below_ones);
        let (some_twos, some_fours) = full_add(above_twos, beside_twos, below_twos);
        let (twos, carried_fours) = full_add(some_twos, carried_twos, 0);
        let fours = [some_fours, carried_fours];
        self.apply(middle[1], Count { ones, twos, fours })
    }
}

/// The bit-sliced neighbour counts of 64 cells. A cell's count is
/// `ones + 2 * twos + 4 * (fours[0] + fours[1])`, taking that cell's bit from each word.
#[derive(Clone, Copy)]
pub(super) struct Count {
    ones: u64,
    twos: u64,
    /// `fours[1]` and `twos` are the carry and the sum of the same two bits, so a cell never has
    /// both.
    fours: [u64; 2],
}

/// Conway's rule, which needs only three operations.
#[derive(Clone, Copy)]
pub(super) struct Conway;

impl WordRule for Conway {
    #[inline(always)]
    fn apply(&self, alive: u64, count: Count) -> u64 {
        // The count is 2 or 3 if `twos` is set and neither of the fours is, and `twos` already
        // rules out `fours[1]`. A count of 3 always gives a live cell, and 2 only keeps one alive.
        count.twos & !count.fours[0] & (count.ones | alive)
    }
}

/// Any rule, as a lookup table indexed by the count and then by whether the cell is alive. Each
/// entry is a word of all zeros or all ones, so that it gives the outcome for any bit position.
///
/// The 64 cells need different entries, so the table cannot simply be indexed. Instead a tree of
/// multiplexers selects each cell's entry: first by its state, and then by each binary digit of its
/// count, from the lowest to the highest.
#[derive(Clone, Copy)]
pub(super) struct Table([[u64; 2]; 9]);

impl From<Rule> for Table {
    #[inline]
    fn from(rule: Rule) -> Self {
        let word = |is_alive, count| u64::MAX * u64::from(rule.lives(is_alive, count));
        Self(core::array::from_fn(|count| {
            [false, true].map(|is_alive| word(is_alive, count as u8))
        }))
    }
}

impl WordRule for Table {
    #[inline(always)]
    fn apply(&self, alive: u64, count: Count) -> u64 {
        let (fours, eights) = full_add(count.fours[0], count.fours[1], 0);
        let of = |count: usize| select(alive, self.0[count]);
        let of_two = |first| select(count.ones, [of(first), of(first + 1)]);
        // `low` is the outcome if the count is from 0 to 3, and `high` if it is from 4 to 7.
        let low = select(count.twos, [of_two(0), of_two(2)]);
        let high = select(count.twos, [of_two(4), of_two(6)]);
        select(eights, [select(fours, [low, high]), of(8)])
    }
}

/// Returns 1 in a way that the optimiser cannot see through, for use as an offset between words.
///
/// If the compiler knows that two vector loads overlap, it loads one and builds the other from it
/// with shuffles, which is slower than loading both.
#[inline(always)]
pub(super) fn opaque_one() -> usize {
    core::hint::black_box(1) & 1
}

/// A bitwise multiplexer: takes each bit from `zero` where `choice` has a 0, and otherwise from
/// `one`.
#[inline(always)]
fn select(choice: u64, [zero, one]: [u64; 2]) -> u64 {
    zero ^ (choice & (zero ^ one))
}

/// A full adder: adds three bits in each of the 64 positions, and returns `(sum, carry)`.
#[inline(always)]
fn full_add(a: u64, b: u64, c: u64) -> (u64, u64) {
    (a ^ b ^ c, (a & b) | (c & (a ^ b)))
}

/// A word in which each cell's bit holds the state of the cell to its left.
#[inline(always)]
fn to_left([left, word, _]: Row) -> u64 {
    word << 1 | left >> 63
}

/// A word in which each cell's bit holds the state of the cell to its right.
#[inline(always)]
fn to_right([_, word, right]: Row) -> u64 {
    word >> 1 | right << 63
}
