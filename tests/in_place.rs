//! Tests that an automaton advances with extra memory for only a few rows.
//!
//! This is a program of its own with a single test, because it counts every allocation.

use gridwalk::automaton::{Automaton, Edges};
use gridwalk::{Grid, Size};
use peak_alloc::PeakAlloc;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

#[test]
fn no_call_copies_the_grid() {
    // On a rayon worker the library starts no threads, each of which would need rows of its own.
    #[cfg(feature = "rayon")]
    rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .use_current_thread()
        .build_global()
        .unwrap();

    for size in [Size::new(1000, 200), Size::new(20_000, 10)] {
        let layer = Grid::new(size, 1_u32);
        let mut run = Automaton::new(layer.clone(), Edges::Wrap);
        let before = ALLOCATOR.current_usage();
        ALLOCATOR.reset_peak_usage();
        run.advance(2, |cell| cell.centre() + 1);
        run.advance_random(2, |cell, _| cell.centre() + 1);
        run.advance_blocks(2, |block, _| block.map(|cell| cell + 1));
        run.advance_in_turns(2, |cell, _| cell.centre() + 1);
        run.advance_over(2, &layer, |cell, below, _| cell.centre() + below.centre())
            .unwrap();
        assert_eq!(run.settle(9, |cell| (cell.centre() + 1).min(13)), Ok(2));
        let extra = ALLOCATOR.peak_usage() - before;
        assert!(
            extra < size_of_val(layer.as_slice()) / 10,
            "{extra} bytes on {size}"
        );
    }
}
