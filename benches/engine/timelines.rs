//! Entities that loop a 30-tick timeline with two keyframes.

use criterion::Criterion;
use cueline::{Batch, Definition, Engine, EntityId, LoopMode};

use crate::workload::{Dice, ENTITIES, read_events, refill};

const PERIOD_TICKS: usize = 30;

/// Each tick of the loop starts as many entities as any other.
pub(crate) fn spawn_looping(count: usize) -> (Engine, Vec<EntityId>) {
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
    (engine, entities)
}

pub(crate) fn tick(batch: &mut Batch, entities: &[EntityId]) {
    refill(batch, entities);
    batch.step().unwrap();
    read_events(batch);
}

pub(crate) fn run(criterion: &mut Criterion) {
    let (engine, mut entities) = spawn_looping(ENTITIES);
    let mut batch = Batch::new(&engine);
    criterion.bench_function("timeline", |bencher| bencher.iter(|| tick(&mut batch, &entities)));

    let mut dice = Dice(1);
    (1..ENTITIES).for_each(|last| entities.swap(last, dice.below(last + 1)));
    criterion.bench_function("timeline_shuffled", |bencher| bencher.iter(|| tick(&mut batch, &entities)));
}
