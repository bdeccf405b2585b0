//! Entities that loop a 30-tick timeline with two keyframes.

use cueline::{Batch, Definition, Engine, EntityId, LoopMode};

use crate::turns::{self, Tick};
use crate::workload::{Dice, ENTITIES, read_events, refill};

const PERIOD_TICKS: usize = 30;

/// Each tick of the loop starts as many entities as any other.
fn spawn_looping(count: usize) -> (Engine, Vec<EntityId>) {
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

fn tick(batch: &mut Batch, entities: &[EntityId]) {
    refill(batch, entities);
    batch.step().unwrap();
    read_events(batch);
}

fn looping(is_shuffled: bool) -> Vec<Tick<'static>> {
    let (engine, mut entities) = spawn_looping(ENTITIES);
    if is_shuffled {
        let mut dice = Dice(1);
        (1..ENTITIES).for_each(|last| entities.swap(last, dice.below(last + 1)));
    }
    let mut batch = Batch::new(&engine);
    vec![Box::new(move || tick(&mut batch, &entities))]
}

pub(crate) fn run() {
    turns::compare([("timeline", looping(false)), ("timeline_shuffled", looping(true))]);
}
