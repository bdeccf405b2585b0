//! How long a pack takes to load, and what a reload costs a thread that is stepping.

use std::cell::LazyCell;
use std::fs;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use criterion::Criterion;
use cueline::Engine;
use tempfile::TempDir;

use crate::workload::{Crowd, ENTITIES, spawn_on};

/// Three files for each entity, with `walker` replaced by its name.
const TEMPLATES: [(&str, &str); 3] = [
    ("entity", include_str!("../data/walker.entity.json")),
    ("animation_controllers", include_str!("../data/walker.controller.json")),
    ("animations", include_str!("../data/walker.animation.json")),
];
const TIMED_STEPS: usize = 10_000;

fn pack(entities: usize) -> TempDir {
    let root = TempDir::new().unwrap();
    for (folder, template) in TEMPLATES {
        fs::create_dir(root.path().join(folder)).unwrap();
        for name in (0..entities).map(|number| format!("walker{number}")) {
            fs::write(root.path().join(format!("{folder}/{name}.json")), template.replace("walker", &name))
                .unwrap();
        }
    }
    root
}

fn load(engine: &Engine, pack: &TempDir) {
    let owner = engine.create_owner().unwrap();
    let report = engine.load(owner, [pack.path()]).unwrap();
    assert!(report.diagnostics().is_empty(), "{:?}", report.diagnostics());
    engine.revoke_owner(owner).unwrap();
}

/// The 99.9th percentile of a tick of the `player` crowd, while another thread runs `meanwhile` over and over.
fn slow_tick(meanwhile: impl Fn(&Engine) + Sync) -> Duration {
    let (engine, entities) = spawn_on("player", ENTITIES);
    let mut crowd = Crowd::new(&engine, entities, 5).settled();
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                meanwhile(&engine);
            }
        });
        let timed_tick = |_| {
            let start = Instant::now();
            crowd.tick();
            start.elapsed()
        };
        let mut times: Vec<_> = (0..TIMED_STEPS).map(timed_tick).collect();
        is_done.store(true, Ordering::Relaxed);
        times.sort_unstable();
        times[TIMED_STEPS - TIMED_STEPS / 1000]
    })
}

pub(crate) fn run(criterion: &mut Criterion) {
    for (name, entities) in [("load_200", 200), ("load_2000", 2000)] {
        let pack = LazyCell::new(|| pack(entities));
        criterion.bench_function(name, |bencher| {
            let pack = &*pack;
            bencher.iter(|| load(&Engine::new(), pack));
        });
    }
}

pub(crate) fn run_reload() {
    let pack = pack(200);
    let idle = slow_tick(|_| thread::sleep(Duration::from_millis(10)));
    let reloading = slow_tick(|engine| load(engine, &pack));
    for (name, time) in [("slow_tick_idle", idle), ("slow_tick_reloading", reloading)] {
        println!("test {name} ... bench: {} ns/iter (+/- 0)", time.as_nanos());
    }
}
