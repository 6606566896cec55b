//! Compares the search's radix heap with the standard `BinaryHeap`, which would be less code.

#[path = "../../src/search/states/queue.rs"]
#[allow(dead_code, reason = "only pushing and popping are timed")]
mod queue;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use criterion::Criterion;

use crate::maps::Random;

/// The number of entries in the queue. As in a search, each pop is followed by a push at a higher
/// priority.
const WAITING: u32 = 1000;

pub fn time(criterion: &mut Criterion) {
    for dearest in [9, 1000, 1_000_000_000] {
        let mut random = Random(1);
        let prices = Vec::from_iter((0..100_000).map(|_| 1 + random.below(dearest) as u64));
        let mut group = criterion.benchmark_group(format!("queue_{dearest}"));
        group.bench_function("gridwalk", |bencher| {
            bencher.iter(|| {
                let mut queue = queue::Queue::new();
                (0..WAITING).for_each(|item| queue.push(0, item));
                for &price in &prices {
                    let (cost, item) = queue.pop().unwrap();
                    queue.push(cost + u128::from(price), item);
                }
                queue
            })
        });
        group.bench_function("binary_heap", |bencher| {
            bencher.iter(|| {
                let mut heap = BinaryHeap::from_iter((0..WAITING).map(|item| Reverse((0, item))));
                for &price in &prices {
                    let Reverse((cost, item)) = heap.pop().unwrap();
                    heap.push(Reverse((cost + price, item)));
                }
                heap
            })
        });
    }
}
