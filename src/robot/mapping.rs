//! Assignments of the four directions to the four digits.

use core::fmt;
use core::iter::FusedIterator;

use smallvec::SmallVec;

use crate::geometry::Direction;

/// A different direction for each of the digits 0 to 3. It prints as `0^ 1> 2v 3<`.
///
/// ```
/// use gridwalk::Direction::{Down, Left, Right, Up};
/// use gridwalk::robot::Mapping;
///
/// assert_eq!(Mapping::new([Up, Right, Down, Left]), Some(Mapping::ALL[0]));
/// assert_eq!(Mapping::new([Up, Up, Down, Left]), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mapping {
    directions: [Direction; 4],
}

impl Mapping {
    /// All 24 mappings, sorted by the direction of 0, then of 1 and so on.
    pub const ALL: [Self; 24] = {
        let mut all = [Self {
            directions: Direction::ALL,
        }; 24];
        let (mut found, mut code) = (0, 0);
        // Try all 4^4 choices of four directions, as the digits of `code` in base 4, and keep the
        // permutations.
        while code < 256 {
            let by = Direction::ALL;
            if let Some(mapping) = Self::new([
                by[code / 64],
                by[code / 16 % 4],
                by[code / 4 % 4],
                by[code % 4],
            ]) {
                all[found] = mapping;
                found += 1;
            }
            code += 1;
        }
        all
    };

    /// The mapping that gives digit `n` the direction `directions[n]`, or `None` if two are equal.
    #[must_use]
    pub const fn new(directions: [Direction; 4]) -> Option<Self> {
        let [a, b, c, d] = directions;
        let used = 1 << a as u8 | 1 << b as u8 | 1 << c as u8 | 1 << d as u8;
        if used == 0b1111 {
            Some(Self { directions })
        } else {
            None
        }
    }

    /// The direction of each digit.
    #[inline]
    #[must_use]
    pub const fn directions(self) -> [Direction; 4] {
        self.directions
    }
}

impl fmt::Display for Mapping {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [zero, one, two, three] = self.directions;
        write!(f, "0{zero} 1{one} 2{two} 3{three}")
    }
}

/// An iterator over the mappings that lead a robot to the exit. Made by
/// [`mappings`](super::mappings()).
#[derive(Clone, Debug)]
#[must_use = "the mappings are the only result"]
pub struct Mappings(smallvec::IntoIter<[Mapping; 24]>);

impl Mappings {
    #[inline]
    pub(super) fn matching(mut works: impl FnMut(Mapping) -> bool) -> Self {
        let mut working = SmallVec::new();
        for mapping in Mapping::ALL {
            if works(mapping) {
                working.push(mapping);
            }
        }
        Self(working.into_iter())
    }
}

impl Iterator for Mappings {
    type Item = Mapping;

    fn next(&mut self) -> Option<Mapping> {
        self.0.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl DoubleEndedIterator for Mappings {
    fn next_back(&mut self) -> Option<Mapping> {
        self.0.next_back()
    }
}

impl ExactSizeIterator for Mappings {}
impl FusedIterator for Mappings {}
