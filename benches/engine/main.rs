//! The native side of `make bench`, on the public API alone.
//!
//! `cargo bench --bench engine -- player mob` times the named workloads in turns, and no name means all of them.
//! Each prints its nanoseconds per entity, for one tick or one load. With `BENCH=quick` each gets a single turn.

mod controllers;
mod loading;
mod loops;
mod rig;
mod turns;

use std::env;
use std::hint::black_box;
use std::process::ExitCode;
use std::time::Duration;

use cueline::{Batch, EntityId};

use crate::turns::Workload;

const ENTITIES: usize = 10_000;
const TIME_PER_WORKLOAD: Duration = Duration::from_secs(6);

type Prepare = fn() -> Workload;

const WORKLOADS: [(&str, Prepare); 13] = [
    ("loops", || loops::workload(ENTITIES)),
    ("player", || controllers::preset("player", ENTITIES, 1)),
    ("player_two_threads", || controllers::preset("player", ENTITIES, 2)),
    ("mob", || controllers::preset("mob", ENTITIES, 1)),
    ("mob_million", || controllers::preset("mob", 1_000_000, 1)),
    ("bedrock", || controllers::bedrock(ENTITIES)),
    ("load_200", || loading::workload(200)),
    ("load_2000", || loading::workload(2000)),
    ("load_2000_unknown_ids", || loading::with_unknown_ids(2000)),
    ("unasked_bones", || loops::of_model(ENTITIES, 40)),
    ("no_bones", || loops::of_model(ENTITIES, 0)),
    ("load_200_bones", || loading::of_model(200)),
    ("load_2000_bones", || loading::of_model(2000)),
];

fn main() -> ExitCode {
    let known = WORKLOADS.map(|(name, _)| name);
    // Cargo adds `--bench`.
    let wanted: Vec<_> = env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let Some(unknown) = wanted.iter().find(|name| !known.contains(&name.as_str())) {
        eprintln!("there is no workload `{unknown}`; choose from {}", known.join(", "));
        return ExitCode::FAILURE;
    }
    let (names, mut workloads): (Vec<_>, Vec<_>) = WORKLOADS
        .into_iter()
        .filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|wanted| wanted == name))
        .map(|(name, prepare)| (name, prepare()))
        .unzip();
    let is_quick = env::var("BENCH").is_ok_and(|mode| mode == "quick");
    let time = if is_quick { Duration::ZERO } else { TIME_PER_WORKLOAD * names.len() as u32 };
    for (name, nanos) in names.iter().zip(turns::nanos_per_entity(&mut workloads, time)) {
        println!("{name} ... {nanos:.2} ns per entity");
    }
    ExitCode::SUCCESS
}

/// A host fills its batch anew on every tick, since entities come and go.
fn refill(batch: &mut Batch, entities: &[EntityId]) {
    batch.clear();
    batch.extend(entities.iter().copied());
}

fn step_and_read_events(batch: &mut Batch) {
    batch.step().unwrap();
    while let Some(event) = batch.next_event() {
        black_box(&event);
    }
}
