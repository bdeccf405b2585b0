//! Entities that loop a 30-tick timeline with two keyframes, or the clip of a model.

use cueline::{Batch, Definition, Engine, EntityId, LoopMode, OwnerId};

use crate::turns::Workload;
use crate::{refill, rig, step_and_read_events};

const PERIOD_TICKS: usize = 30;

fn tick(batch: &mut Batch, entities: &[EntityId]) {
    refill(batch, entities);
    step_and_read_events(batch);
}

pub(crate) fn workload(count: usize) -> Workload {
    let engine = Engine::new();
    let owner = engine.create_owner().unwrap();
    let sway = Definition::new("sway").duration_ticks(PERIOD_TICKS as f64).loop_mode(LoopMode::Loop);
    engine.register(owner, &sway.keyframe(0.0, "left").keyframe(12.0, "right")).unwrap();
    looping(&engine, owner, count, "sway")
}

/// Nobody asks for a pose.
pub(crate) fn of_model(count: usize, bones: usize) -> Workload {
    let engine = Engine::new();
    let owner = engine.create_owner().unwrap();
    engine.load_bytes(owner, "rig.bbmodel", rig::bbmodel(bones)).unwrap();
    looping(&engine, owner, count, "rig/walk")
}

/// As many entities start in each of the first ticks as in any other.
fn looping(engine: &Engine, owner: OwnerId, count: usize, animation: &str) -> Workload {
    let entities: Vec<_> = (0..count as u64).map(|tag| engine.spawn(tag).unwrap()).collect();
    let mut batch = Batch::new(engine);
    for phase in 0..PERIOD_TICKS {
        for &entity in entities.iter().skip(phase).step_by(PERIOD_TICKS) {
            engine.play(owner, entity, animation).unwrap();
        }
        tick(&mut batch, &entities);
    }
    Workload { entities: count, jobs: vec![Box::new(move || tick(&mut batch, &entities))] }
}
