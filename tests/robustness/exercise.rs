//! Runs what has been loaded. The fuzzers use it too.

use cueline::{Batch, Bone, Engine, EntityId, EventKind, Fact, OwnerId, Placement, Shape, preset_source};
use fastrand::Rng;

/// Plays every animation and attaches every controller that the files define, and asks for their poses.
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
        let entity = spawn();
        let _may_be_no_model =
            animation.split_once('/').map(|(model, _)| engine.set_model(owner, entity, model));
        let _may_be_refused = engine.play(owner, entity, &animation);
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
        dice.choice(&entities).into_iter().for_each(|&entity| ask_for_pose(engine, entity, dice));
    }
    entities.into_iter().for_each(|entity| batch.remove(entity).unwrap());
}

fn ask_for_pose(engine: &Engine, entity: EntityId, dice: &mut Rng) {
    let Ok(skeleton) = engine.skeleton(entity) else { return };
    let mut matrices = vec![[0.0; 12]; skeleton.nodes().len()];
    engine.pose(entity, &mut matrices).unwrap();
    assert!(matrices.as_flattened().iter().all(|number| number.is_finite()));
    let Some(bone) = dice.choice(skeleton.nodes()).map(|node| Bone::named(node.name())) else { return };
    let (placement, location) =
        (Placement::new(entity), engine.locate(&Placement::new(entity), bone).unwrap());
    assert!(
        location.position.iter().all(|it| it.is_finite())
            && location.rotation.iter().all(|it| it.is_finite())
    );
    let _may_have_no_cubes = engine.reach(&placement, Shape::Cubes(bone));
}
