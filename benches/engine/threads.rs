//! The same entities on one owner thread and on two, interleaved in spawn order.

use std::cell::LazyCell;
use std::thread;
use std::time::{Duration, Instant};

use criterion::Criterion;

use crate::workload::{Crowd, ENTITIES, spawn_on};

fn regions(count: usize) -> Vec<Crowd> {
    let (engine, entities) = spawn_on("player", ENTITIES);
    let region = |first| {
        Crowd::new(&engine, entities.iter().copied().skip(first).step_by(count).collect(), 5).settled()
    };
    (0..count).map(region).collect()
}

/// Until every region has had its ticks. As on Folia, no region waits for another.
fn time_of(ticks: u64, regions: &mut [Crowd]) -> Duration {
    let start = Instant::now();
    thread::scope(|scope| {
        for region in regions {
            scope.spawn(move || (0..ticks).for_each(|_| region.tick()));
        }
    });
    start.elapsed()
}

pub(crate) fn run(criterion: &mut Criterion) {
    for (name, count) in [("threads_one", 1), ("threads_two", 2)] {
        let mut regions = LazyCell::new(|| regions(count));
        criterion.bench_function(name, |bencher| bencher.iter_custom(|ticks| time_of(ticks, &mut regions)));
    }
}
