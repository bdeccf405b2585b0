//! Times workloads in short turns, so that a busy machine slows them all alike.

use std::ops::AddAssign;
use std::thread;
use std::time::{Duration, Instant};

const TURN: Duration = Duration::from_millis(50);
/// The untimed start of a turn, so that no workload pays for what the one before did to the caches.
const RUN_UP: Duration = Duration::from_millis(10);

/// One thread's share of a tick or a load.
pub(crate) type Job = Box<dyn FnMut() + Send>;

pub(crate) struct Workload {
    /// The entities of all jobs together.
    pub(crate) entities: usize,
    /// Each job runs on a thread of its own. As on Folia, no thread waits for another.
    pub(crate) jobs: Vec<Job>,
}

#[derive(Default, Clone, Copy)]
struct Timing {
    time: Duration,
    runs: u32,
}

impl AddAssign for Timing {
    fn add_assign(&mut self, other: Self) {
        self.time += other.time;
        self.runs += other.runs;
    }
}

fn repeat_for(least: Duration, job: &mut Job) -> Timing {
    let (start, mut runs) = (Instant::now(), 0);
    while start.elapsed() < least {
        job();
        runs += 1;
    }
    Timing { time: start.elapsed(), runs }
}

fn take_turn(workload: &mut Workload, total: &mut Timing) {
    let turn = |job: &mut Job| {
        repeat_for(RUN_UP, job);
        repeat_for(TURN, job)
    };
    thread::scope(|scope| {
        let threads: Vec<_> = workload.jobs.iter_mut().map(|job| scope.spawn(move || turn(job))).collect();
        threads.into_iter().for_each(|thread| *total += thread.join().unwrap());
    });
}

/// The mean of each workload, over as many rounds of turns as begin within `time`, and at least one.
pub(crate) fn nanos_per_entity(workloads: &mut [Workload], time: Duration) -> Vec<f64> {
    let mut totals = vec![Timing::default(); workloads.len()];
    let start = Instant::now();
    loop {
        workloads.iter_mut().zip(&mut totals).for_each(|(workload, total)| take_turn(workload, total));
        if start.elapsed() >= time {
            break;
        }
    }
    let mean = |(workload, total): (&Workload, Timing)| {
        (total.time / total.runs).as_nanos() as f64 / workload.entities as f64
    };
    workloads.iter().zip(totals).map(mean).collect()
}
