//! What the public tests cannot see.

use super::Candidates;
use crate::fast::Threads;
use crate::guard::{self, Lab, Outcome};
use crate::support::maps;

#[test]
fn a_lab_large_enough_for_threads_agrees_with_walking_again() {
    let lab: Lab = maps::spiral(300).parse().unwrap();
    assert_eq!(Candidates::new(&lab).threads(), Threads::Many);
    let found = guard::loop_obstructions(&lab);
    assert_eq!(guard::count_loop_obstructions(&lab), found.len());
    let sample = lab.obstacles().find_all(false).step_by(211);
    for at in sample.chain(found.iter().copied().step_by(found.len() / 100)) {
        let outcome = guard::outcome(&lab.with_obstruction(at).unwrap());
        assert_eq!(
            outcome == Outcome::Loops,
            found.binary_search(&at).is_ok(),
            "{at}"
        );
    }
}
