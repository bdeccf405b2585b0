//! Entities that loop a 30-tick timeline with two keyframes.

use cueline::{Batch, Definition, Engine, EntityId, LoopMode};

use crate::turns::Workload;
use crate::{refill, step_and_read_events};

const PERIOD_TICKS: usize = 30;

fn tick(batch: &mut Batch, entities: &[EntityId]) {
    refill(batch, entities);
    step_and_read_events(batch);
}

/// Each tick of the loop starts as many entities as any other.
pub(crate) fn workload(count: usize) -> Workload {
    let engine = Engine::new();
    let owner = engine.create_owner().unwrap();
    let sway = Definition::new("sway").duration_ticks(PERIOD_TICKS as f64).loop_mode(LoopMode::Loop);
    engine.register(owner, &sway.keyframe(0.0, "left").keyframe(12.0, "right")).unwrap();
    let entities: Vec<_> = (0..count as u64).map(|tag| engine.spawn(tag).unwrap()).collect();
    let mut batch = Batch::new(&engine);
    for phase in 0..PERIOD_TICKS {
        for &entity in entities.iter().skip(phase).step_by(PERIOD_TICKS) {
            engine.play(owner, entity, "sway").unwrap();
        }
        tick(&mut batch, &entities);
    }
    Workload { entities: count, jobs: vec![Box::new(move || tick(&mut batch, &entities))] }
}
