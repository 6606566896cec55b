use core::iter::FusedIterator;

use super::{Coordinates, Direction, Direction8};

/// Which cells count as next to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Adjacency {
    /// Those that share a side.
    #[doc(alias = "VonNeumann")]
    Four,
    /// Those that share a side or a corner.
    #[doc(alias = "Moore")]
    Eight,
}

impl Adjacency {
    /// The directions in which a cell has neighbours, clockwise from `Up`.
    #[inline]
    #[must_use]
    pub const fn directions(self) -> &'static [Direction8] {
        match self {
            Self::Four => &[
                Direction8::Up,
                Direction8::Right,
                Direction8::Down,
                Direction8::Left,
            ],
            Self::Eight => &Direction8::ALL,
        }
    }
}

/// The positions around a cell, clockwise from above. It borrows nothing.
///
/// Made by `neighbours` on a [`Grid`](crate::Grid::neighbours), a
/// [`Size`](crate::Size::neighbours) or [`Coordinates`](Coordinates::neighbours).
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Neighbours {
    centre: Coordinates,
    directions: DirectionList,
}

/// A list of up to eight directions that fits in a register. Each hexadecimal digit of `digits`, from
/// the lowest, is the index of a direction in [`Direction8::ALL`].
#[derive(Clone, Copy, Debug, PartialEq)]
struct DirectionList {
    digits: u32,
    len: u32,
}

impl DirectionList {
    const FOUR: Self = Self {
        digits: 0x6420,
        len: 4,
    };
    const EIGHT: Self = Self {
        digits: 0x7654_3210,
        len: 8,
    };

    #[inline]
    fn get(self, index: u32) -> Direction8 {
        Direction8::ALL[(self.digits >> (4 * index)) as usize % 8]
    }

    #[inline]
    fn iter(
        self,
    ) -> impl DoubleEndedIterator<Item = Direction8> + ExactSizeIterator + FusedIterator + Clone
    {
        (0..self.len).map(move |index| self.get(index))
    }

    /// Keeps those of `FOUR` or `EIGHT` that lead from `centre` to a cell inside.
    ///
    /// `#[inline]` lets the compiler see that this writes no memory, even where it stays a call. The
    /// caller's loop can then keep the grid's size and address in registers.
    #[cold]
    #[inline]
    fn inside(self, centre: Coordinates, is_inside: impl Fn(Coordinates) -> bool) -> Self {
        let mut kept = Self { digits: 0, len: 0 };
        for way in Direction8::ALL {
            let is_listed = self.len == 8 || !way.is_diagonal();
            if is_listed && centre.checked_add(way).is_some_and(&is_inside) {
                kept.digits |= (way as u32) << (4 * kept.len);
                kept.len += 1;
            }
        }
        kept
    }
}

impl Neighbours {
    /// The neighbours for which `is_inside` is true. If `is_interior` is true, the caller already
    /// knows that all eight are inside, and none is tested.
    #[inline]
    pub(super) fn new(
        centre: Coordinates,
        adjacency: Adjacency,
        is_interior: bool,
        is_inside: impl Fn(Coordinates) -> bool,
    ) -> Self {
        let all = match adjacency {
            Adjacency::Four => DirectionList::FOUR,
            Adjacency::Eight => DirectionList::EIGHT,
        };
        let directions = if is_interior {
            all
        } else {
            all.inside(centre, is_inside)
        };
        Self { centre, directions }
    }

    /// Pairs each neighbour with the direction in which it lies.
    ///
    /// ```
    /// use gridwalk::{Adjacency, Coordinates, Direction8, Size};
    ///
    /// let around = Size::new(1, 2).neighbours(Coordinates::ORIGIN, Adjacency::Eight);
    /// assert!(around.with_directions().eq([(Direction8::Right, Coordinates::new(0, 1))]));
    /// ```
    #[inline]
    #[must_use = "iterators are lazy"]
    pub fn with_directions(
        self,
    ) -> impl DoubleEndedIterator<Item = (Direction8, Coordinates)>
    + ExactSizeIterator
    + FusedIterator
    + Clone {
        self.directions
            .iter()
            .map(move |way| (way, self.centre.wrapping_add(way)))
    }

    /// Pairs each neighbour that shares a side with its [`Direction`]. Diagonal ones are left out.
    ///
    /// ```
    /// use gridwalk::{Adjacency, Coordinates, Direction, Size};
    ///
    /// let around = Size::new(1, 2).neighbours(Coordinates::ORIGIN, Adjacency::Four);
    /// assert!(around.with_headings().eq([(Direction::Right, Coordinates::new(0, 1))]));
    /// ```
    #[inline]
    #[must_use = "iterators are lazy"]
    pub fn with_headings(
        self,
    ) -> impl DoubleEndedIterator<Item = (Direction, Coordinates)> + FusedIterator + Clone {
        // Filtering a constant array lets the compiler unroll the caller's loop.
        let Self { centre, directions } = self;
        let has_all = directions == DirectionList::FOUR || directions == DirectionList::EIGHT;
        Direction::ALL
            .into_iter()
            .filter(move |&heading| has_all || directions.iter().any(|way| way == heading.into()))
            .map(move |heading| (heading, centre.wrapping_add(heading)))
    }
}

impl Iterator for Neighbours {
    type Item = Coordinates;

    #[inline]
    fn next(&mut self) -> Option<Coordinates> {
        self.nth(0)
    }

    /// Skipping takes constant time, so picking a random neighbour is cheap.
    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Coordinates> {
        if skipped >= self.len() {
            self.directions.len = 0;
            return None;
        }
        let (list, skipped) = (&mut self.directions, skipped as u32);
        let way = list.get(skipped);
        (list.digits, list.len) = (list.digits >> (4 * skipped) >> 4, list.len - skipped - 1);
        Some(self.centre.wrapping_add(way))
    }

    /// If all eight neighbours remain, this loops over a constant array, which the compiler unrolls.
    #[inline(always)]
    fn fold<B, F: FnMut(B, Coordinates) -> B>(self, mut folded: B, mut fold: F) -> B {
        if self.directions.len == 8 {
            for direction in Direction8::ALL {
                folded = fold(folded, self.centre.wrapping_add(direction));
            }
        } else {
            for at in self {
                folded = fold(folded, at);
            }
        }
        folded
    }

    #[inline]
    fn count(self) -> usize {
        self.len()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.directions.len as usize;
        (len, Some(len))
    }
}

impl DoubleEndedIterator for Neighbours {
    #[inline]
    fn next_back(&mut self) -> Option<Coordinates> {
        self.directions.len = self.directions.len.checked_sub(1)?;
        let way = self.directions.get(self.directions.len);
        Some(self.centre.wrapping_add(way))
    }
}

impl ExactSizeIterator for Neighbours {}
impl FusedIterator for Neighbours {}
