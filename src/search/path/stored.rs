//! The stored form of a path: its cost, its start, and its runs of steps in one direction.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Path;
use crate::geometry::{Coordinates, Direction8};
use crate::stored::Real;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Path")]
struct Stored {
    cost: Real<f64>,
    start: Coordinates,
    #[serde(with = "crate::stored::list")]
    runs: Vec<Run>,
}

#[derive(Serialize, Deserialize)]
struct Run {
    direction: Direction8,
    steps: i32,
    end: Coordinates,
}

impl Run {
    /// Whether the run leads to its end from `start`, directly or by one step across a joined edge.
    #[inline]
    fn can_follow(&self, start: Coordinates) -> bool {
        let is_right = |from: i32, step: i32, to: i32| {
            let is_direct = i64::from(from) + i64::from(step) * i64::from(self.steps) == to.into();
            let wraps = self.steps == 1 && ((step, to) == (1, 0) || (step, from) == (-1, 0));
            is_on_a_map(to) && (is_direct || wraps)
        };
        let step = self.direction.offset();
        self.steps > 0
            && is_right(start.row, step.rows, self.end.row)
            && is_right(start.col, step.cols, self.end.col)
    }
}

/// Whether some map has a row or a column with this number.
#[inline]
fn is_on_a_map(index: i32) -> bool {
    (0..i32::MAX).contains(&index)
}

impl Serialize for Path {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let runs = self.lines.iter().map(|line| Run {
            direction: line.way,
            steps: line.steps,
            end: line.end,
        });
        Stored {
            cost: Real(self.cost()),
            start: self.start,
            runs: runs.collect(),
        }
        .serialize(serializer)
    }
}

/// It is an error if the cost is not finite, or if the runs do not join up.
impl<'de> Deserialize<'de> for Path {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored { cost, start, runs } = Stored::deserialize(deserializer)?;
        let Real(cost) = cost;
        if !(cost.is_finite() && is_on_a_map(start.row) && is_on_a_map(start.col)) {
            return Err(Error::custom(format_args!(
                "no path starts at {start} and costs {cost}"
            )));
        }
        let mut path = Self::at(start);
        for run in runs {
            let from = path.end();
            if !run.can_follow(from) {
                return Err(Error::custom(format_args!(
                    "{} steps {} do not lead from {from} to {}",
                    run.steps, run.direction, run.end
                )));
            }
            path.push(run.direction, run.steps, run.end);
        }
        Ok(path.with_cost(|_| cost))
    }
}
