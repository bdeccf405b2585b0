//! Runs what has been loaded. The fuzzers use it too.

use cueline::{Batch, Engine, EventKind, Fact, OwnerId, preset_source};
use fastrand::Rng;

/// Plays every animation and attaches every controller that the files define.
pub(crate) fn exercise(engine: &Engine, owner: OwnerId, file_name: &str, dice: &mut Rng) {
    let (models, mut batch, mut entities) = (engine.model_names(), Batch::new(engine), Vec::new());
    let mut spawn = || {
        entities.push(engine.spawn(0).unwrap());
        entities[entities.len() - 1]
    };
    let mut animations = engine.animation_ids();
    for model in &models {
        let clips = engine.clip_names(owner, model).unwrap_or_default();
        animations.extend(clips.iter().take(8).map(|clip| format!("{model}/{clip}")));
    }
    for animation in animations {
        let _may_be_refused = engine.play(owner, spawn(), &animation);
    }
    let is_from_a_file = |id: &&String| preset_source(id).is_none() || file_name.starts_with(*id);
    for controller in engine.controller_ids().iter().filter(is_from_a_file) {
        let _may_be_refused = engine.attach(owner, spawn(), controller, dice.choice(&models).map(|it| &**it));
    }
    batch.extend(entities.iter().copied());
    let facts =
        ["is_moving", "hurt", "swing_main_hand", "player_distance"].map(|it| Fact::named(it).unwrap());
    for _ in 0..12 {
        for position in 0..entities.len() {
            batch.set_fact(position, facts[dice.usize(..facts.len())], dice.bool()).unwrap();
        }
        batch.step().unwrap();
        while let Some(event) = batch.next_event() {
            assert!(!matches!(event.kind, EventKind::Warning(message) if message.contains("internal error")));
        }
    }
    entities.into_iter().for_each(|entity| batch.remove(entity).unwrap());
}
