//! Tests that the library leaves rayon's global pool to its caller.
//!
//! This is a program of its own, because any other test could start that pool.

use gridwalk::automaton::{Automaton, Edges};
use gridwalk::{Grid, Size};

#[test]
fn the_caller_can_still_build_the_global_pool_after_a_large_job() {
    let mut counters = Automaton::new(Grid::new(Size::new(600, 600), 0_u64), Edges::Wrap);
    counters.advance(4, |cell| cell.centre() + 1);
    assert!(counters.grid().iter().all(|&count| count == 4));

    let builder = rayon::ThreadPoolBuilder::new().num_threads(3);
    builder.build_global().unwrap();
    assert_eq!(rayon::current_num_threads(), 3);
}
