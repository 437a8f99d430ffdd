//! Hands work from the reading thread to the pool, in bounded memory.

use std::collections::VecDeque;
use std::sync::Mutex;

use crate::input::lock;

/// Bytes of input that may wait for a worker.
const BACKLOG: usize = 4 << 20;
/// Waking a worker costs more than a small file does, so one is woken only for this many bytes.
const BATCH: usize = 512 << 10;
const MOST_WORKERS: usize = 8;

type Job<'a> = Box<dyn FnOnce() + Send + 'a>;

pub(crate) struct Queue<'a> {
    waiting: Mutex<Waiting<'a>>,
    most_workers: usize,
}

#[derive(Default)]
struct Waiting<'a> {
    /// Each with its size.
    jobs: VecDeque<(usize, Job<'a>)>,
    bytes: usize,
    /// How many workers have been asked to empty the queue, and have not finished.
    workers: usize,
}

impl<'a> Queue<'a> {
    /// For a pool of so many threads. The reading thread needs a core too, so one of them is left idle.
    pub(crate) fn new(threads: usize) -> Self {
        let most_workers = threads.saturating_sub(1).clamp(1, MOST_WORKERS);
        Self { waiting: Mutex::default(), most_workers }
    }

    /// When the workers fall behind, the caller does the oldest jobs itself. It never waits, so
    /// any number of reads can share one pool.
    pub(crate) fn submit<'s>(
        &'s self,
        scope: &rayon::Scope<'s>,
        bytes: usize,
        job: impl FnOnce() + Send + 'a,
    ) {
        let mut waiting = lock(&self.waiting);
        waiting.jobs.push_back((bytes, Box::new(job)));
        waiting.bytes += bytes;
        // The first worker keeps up with the reader nearly alone, so each further one takes a longer queue.
        let needs_a_worker =
            waiting.workers < self.most_workers && waiting.bytes >= BATCH << waiting.workers.min(2);
        waiting.workers += usize::from(needs_a_worker);
        drop(waiting);
        if needs_a_worker {
            scope.spawn(|_| {
                self.drain_to(0);
                lock(&self.waiting).workers -= 1;
            });
        }
        self.drain_to(BACKLOG);
    }

    /// Does the jobs that still wait. Call it after the last one was submitted.
    pub(crate) fn finish(&self) {
        self.drain_to(0);
    }

    fn drain_to(&self, backlog: usize) {
        loop {
            let mut waiting = lock(&self.waiting);
            // One job may wait whatever its size, or the caller would do every large file itself.
            let is_behind = waiting.bytes > backlog && waiting.jobs.len() > 1;
            let next = if backlog == 0 || is_behind { waiting.jobs.pop_front() } else { None };
            let Some((bytes, job)) = next else { return };
            waiting.bytes -= bytes;
            drop(waiting);
            job();
        }
    }
}
