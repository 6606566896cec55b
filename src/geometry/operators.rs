//! Arithmetic on positions and moves. A direction counts as its one-cell offset.

use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use super::{Coordinates, Direction, Direction8, Offset};

macro_rules! movable_by {
    ($moved:ident { $row:ident, $col:ident }: $($step:ty),+) => {$(
        impl Add<$step> for $moved {
            type Output = Self;

            #[inline]
            fn add(self, step: $step) -> Self {
                let Offset { rows, cols } = step.into();
                Self::new(self.$row + rows, self.$col + cols)
            }
        }

        impl Sub<$step> for $moved {
            type Output = Self;

            #[inline]
            fn sub(self, step: $step) -> Self {
                let Offset { rows, cols } = step.into();
                Self::new(self.$row - rows, self.$col - cols)
            }
        }

        impl AddAssign<$step> for $moved {
            #[inline]
            fn add_assign(&mut self, step: $step) {
                *self = *self + step;
            }
        }

        impl SubAssign<$step> for $moved {
            #[inline]
            fn sub_assign(&mut self, step: $step) {
                *self = *self - step;
            }
        }
    )+};
}

movable_by!(Coordinates { row, col }: Offset, Direction, Direction8);
movable_by!(Offset { rows, cols }: Offset);

impl Sub for Coordinates {
    type Output = Offset;

    #[inline]
    fn sub(self, origin: Self) -> Offset {
        Offset::new(self.row - origin.row, self.col - origin.col)
    }
}

impl Neg for Offset {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self::new(-self.rows, -self.cols)
    }
}

impl Mul<i32> for Offset {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i32) -> Self {
        Self::new(self.rows * factor, self.cols * factor)
    }
}

impl MulAssign<i32> for Offset {
    #[inline]
    fn mul_assign(&mut self, factor: i32) {
        *self = *self * factor;
    }
}

impl From<Direction> for Offset {
    #[inline]
    fn from(direction: Direction) -> Self {
        direction.offset()
    }
}

impl From<Direction8> for Offset {
    #[inline]
    fn from(direction: Direction8) -> Self {
        direction.offset()
    }
}
