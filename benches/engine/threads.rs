//! The same entities on one owner thread and on two, interleaved in spawn order.

use crate::turns::{self, Tick};
use crate::workload::{Crowd, ENTITIES, spawn_on};

fn regions(count: usize) -> Vec<Tick<'static>> {
    let (engine, entities) = spawn_on("player", ENTITIES);
    let region = |first| {
        Crowd::new(&engine, entities.iter().copied().skip(first).step_by(count).collect(), 5).into_tick()
    };
    (0..count).map(region).collect()
}

/// They share nothing, and so show what the machine allows.
fn engines(count: usize) -> Vec<Tick<'static>> {
    let crowd = |(engine, entities)| Crowd::new(&engine, entities, 5).into_tick();
    (0..count).map(|_| crowd(spawn_on("player", ENTITIES / count))).collect()
}

pub(crate) fn run() {
    turns::compare([("threads_one", regions(1)), ("threads_two", regions(2)), ("threads_apart", engines(2))]);
}
