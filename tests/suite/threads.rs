//! Tests how the library behaves when its caller also uses rayon.

use std::collections::HashSet;
use std::sync::{Condvar, Mutex, mpsc};
use std::thread::{self, ThreadId};
use std::time::Duration;

use gridwalk::automaton::{self, Automaton, Edges};
use gridwalk::{Grid, Size};

#[test]
fn a_call_from_a_worker_stays_on_that_worker() {
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(8)
        .build()
        .unwrap();
    pool.install(|| assert_eq!(threads_of_a_large_step(), [thread::current().id()].into()));
}

#[test]
fn a_call_does_not_wait_for_the_callers_workers() {
    static LOCK: Mutex<()> = Mutex::new(());
    let held = LOCK.lock().unwrap();
    rayon::spawn_broadcast(|_| drop(LOCK.lock()));
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(threads_of_a_large_step()));
    // The timeout only turns a deadlock into a failure.
    let threads = receiver.recv_timeout(Duration::from_secs(120));
    drop(held);
    assert!(threads.is_ok());
}

#[test]
fn a_second_thread_takes_part_in_each_large_job() {
    // The global pool has rayon's default size here, which is also the library's limit.
    let wanted = rayon::current_num_threads().min(2);
    let cells = Grid::new(Size::new(700, 700), 0_u64);
    type Meet<'a> = &'a (dyn Fn() -> u64 + Sync);
    let assert_shared = |job: &dyn Fn(&mut Automaton<u64>, Meet<'_>)| {
        let (seen, arrival) = (Mutex::new(HashSet::new()), Condvar::new());
        // The first thread waits for another, so it cannot do all the work before that one wakes.
        // The timeout only turns a deadlock into a failure.
        let meet = || {
            let mut seen = seen.lock().unwrap();
            if seen.insert(thread::current().id()) {
                arrival.notify_all();
                let patience = Duration::from_secs(60);
                drop(arrival.wait_timeout_while(seen, patience, |seen| seen.len() < wanted));
            }
            0
        };
        job(&mut Automaton::new(cells.clone(), Edges::Wrap), &meet);
        assert!(seen.into_inner().unwrap().len() >= wanted);
    };
    assert_shared(&|run, meet| run.advance(2, |_| meet()));
    assert_shared(&|run, meet| run.advance_random(1, |_, _| meet()));
    assert_shared(&|run, meet| run.advance_in_turns(1, |_, _| meet()));
    assert_shared(&|run, meet| run.advance_blocks(2, |_, _| [meet(); 4]));
    assert_shared(&|run, meet| run.advance_over(1, &cells, |_, _, _| meet()).unwrap());
    assert_shared(&|run, meet| assert_eq!(run.settle(9, |_| meet()), Ok(0)));
}

/// Runs a job that is large enough for threads, and returns the threads that took part.
fn threads_of_a_large_step() -> HashSet<ThreadId> {
    let seen = Mutex::new(HashSet::new());
    let _ = automaton::step(
        &Grid::new(Size::new(2000, 2000), 0_u64),
        Edges::Wrap,
        |cell| {
            if cell.position().col == 0 {
                seen.lock().unwrap().insert(thread::current().id());
            }
        },
    );
    seen.into_inner().unwrap()
}
