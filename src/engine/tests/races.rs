//! Meetings of calls that a stress test would hardly ever hit, arranged by hand.

use std::thread;

use crate::engine::binding::{Choice, Reference};
use crate::format::Source;
use crate::{Batch, Definition, Engine, EntityId};

#[test]
fn an_attach_in_the_middle_of_a_reload_ends_up_with_the_new_model() {
    let model = |ticks| format!("models: {{ogre: {{idle: {{duration: {ticks}, loop: loop}}}}}}").into_bytes();
    let engine = Engine::new();
    let (owner, entity) = (engine.create_owner().unwrap(), engine.spawn(0).unwrap());
    engine.load_bytes(owner, "ogre.yml", model(10)).unwrap();
    engine.attach(owner, engine.spawn(1).unwrap(), "mob", Some("ogre")).unwrap();

    // A load has swapped its files in, and has yet to refresh the bindings.
    let sources = [Source::Bytes { name: "ogre.yml".into(), bytes: model(20) }];
    let (library, _) = engine.with_libraries(owner, |libraries| libraries[0].load(&sources, &[])).unwrap();
    engine.change_registry().replace_library(owner, library).unwrap();
    thread::scope(|scope| {
        let registry = engine.0.registry.read();
        let named = |name: &str| Some(Reference { owner, name: name.into() });
        let choice = Choice { controller: named("mob"), model: named("ogre"), remaps: Vec::new() };
        let cached = engine.bind(&registry, choice, None).unwrap();
        let refresh = scope.spawn(|| engine.refresh_bindings());
        while !refresh.is_finished() && !engine.0.registry.is_locked_exclusive() {
            thread::yield_now();
        }
        let attach = |entity: &mut crate::engine::Entity| {
            entity.attach(cached);
            Ok(())
        };
        engine.edit_extended(entity, attach).unwrap();
    });

    engine.play(owner, entity, "idle").unwrap();
    assert_eq!(engine.playing(entity).unwrap()[0].animation.duration_ticks(), 20.0);
}

/// In a process's first engine, such an id is 0: what a C host leaves in the unused part of an array.
#[test]
fn an_id_that_was_never_issued_does_not_hurry_the_entity_in_its_slot() {
    let engine = Engine::new();
    let (owner, entity) = (engine.create_owner().unwrap(), engine.spawn(0).unwrap());
    engine.register(owner, &Definition::new("slow").duration_ticks(100.0)).unwrap();
    let playback = engine.play(owner, entity, "slow").unwrap();
    let mut batch = Batch::new(&engine);
    let forged = [entity.generation() - 1, 0].map(|generation| EntityId::new(entity.index(), generation));
    batch.extend(forged.into_iter().chain([entity]));
    for tick in 0..=10 {
        if tick == 5 {
            engine.set_speed(playback, 1.0).unwrap();
        }
        batch.step().unwrap();
        while batch.next_event().is_some() {}
    }
    assert_eq!(engine.playing(entity).unwrap()[0].position_ticks, 10.0);
}
