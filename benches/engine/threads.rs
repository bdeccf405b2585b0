//! The same entities on one owner thread and on two, interleaved in spawn order.

use std::thread;
use std::time::{Duration, Instant};

use crate::workload::{Crowd, ENTITIES, spawn_on};

const SLICE: Duration = Duration::from_millis(50);
const TURNS: u32 = 100;

fn regions(count: usize) -> Vec<Crowd> {
    let (engine, entities) = spawn_on("player", ENTITIES);
    let region = |first| {
        Crowd::new(&engine, entities.iter().copied().skip(first).step_by(count).collect(), 5).settled()
    };
    (0..count).map(region).collect()
}

/// They share nothing, and so show what the machine allows.
fn engines(count: usize) -> Vec<Crowd> {
    let crowd = |(engine, entities)| Crowd::new(&engine, entities, 5).settled();
    (0..count).map(|_| crowd(spawn_on("player", ENTITIES / count))).collect()
}

/// How many ticks of all regions pass in a slice. As on Folia, no region waits for another.
fn ticks_in_a_slice(regions: &mut [Crowd]) -> f64 {
    let ticks_of = |region: &mut Crowd| {
        let (start, mut ticks) = (Instant::now(), 0.0);
        while start.elapsed() < SLICE {
            region.tick();
            ticks += 1.0;
        }
        ticks * SLICE.div_duration_f64(start.elapsed())
    };
    thread::scope(|scope| {
        let threads: Vec<_> =
            regions.iter_mut().map(|region| scope.spawn(move || ticks_of(region))).collect();
        let count = threads.len() as f64;
        threads.into_iter().map(|thread| thread.join().unwrap()).sum::<f64>() / count
    })
}

/// The sides take turns, so that a busy neighbour slows all alike. It prints as criterion does.
pub(crate) fn run() {
    let mut sides = [
        ("threads_one", regions(1), 0.0),
        ("threads_two", regions(2), 0.0),
        ("threads_apart", engines(2), 0.0),
    ];
    for _ in 0..TURNS {
        sides.iter_mut().for_each(|(_, regions, ticks)| *ticks += ticks_in_a_slice(regions));
    }
    for (name, _, ticks) in sides {
        println!("test {name} ... bench: {:.0} ns/iter (+/- 0)", (SLICE * TURNS).as_nanos() as f64 / ticks);
    }
}
