//! Meetings of calls that a stress test would hardly ever hit, arranged by hand.

use std::cell::OnceCell;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::engine::registry::{ControllerChoice, ScopedName};
use crate::format::Source;
use crate::{Batch, Definition, Engine, EntityId};

#[test]
fn an_attach_in_the_middle_of_a_reload_ends_up_with_the_new_model() {
    let model = |ticks| format!("models: {{ogre: {{idle: {{duration: {ticks}, loop: loop}}}}}}").into_bytes();
    let engine = Engine::new();
    let (owner, entity) = (engine.create_owner().unwrap(), engine.spawn(0).unwrap());
    engine.load_bytes(owner, "ogre.yml", model(10)).unwrap();
    engine.attach(owner, engine.spawn(1).unwrap(), "mob", Some("ogre")).unwrap();

    // A load has swapped its files in, and has yet to refresh the linked controllers.
    let sources = [Source::Bytes { name: "ogre.yml".into(), bytes: model(20) }];
    let (library, _) = engine.with_libraries(owner, |libraries| libraries[0].load(&sources, &[])).unwrap();
    engine.0.registry.write().replace_library(owner, library).unwrap();
    thread::scope(|scope| {
        let registry = engine.0.registry.read();
        let named = |name: &str| Some(ScopedName { owner, name: name.into() });
        let choice = ControllerChoice { controller: named("mob"), model: named("ogre"), remaps: Vec::new() };
        let cached = engine.0.links.get(&registry, choice, None).unwrap();
        let refresh = scope.spawn(|| engine.refresh_links(false));
        while !refresh.is_finished() && !engine.0.registry.is_locked_exclusive() {
            thread::yield_now();
        }
        let attach = |entity: &mut crate::engine::entity::Entity| {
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

#[test]
fn an_explanation_in_progress_does_not_hold_up_the_step() {
    let engine = Engine::new();
    let (owner, entity) = (engine.create_owner().unwrap(), engine.spawn(0).unwrap());
    engine.load_bytes(owner, "ogre.yml", "models: {ogre: {walk: {duration: 9}}}").unwrap();
    engine.attach(owner, entity, "mob", Some("ogre")).unwrap();
    let (start, started) = mpsc::channel();
    let (finish, finished) = mpsc::channel();
    let mut batch = Batch::new(&engine);
    batch.push(entity);
    thread::spawn(move || finish.send(started.recv().map(|()| batch.step())));

    let outcome = OnceCell::new();
    let step_meanwhile = |_| {
        outcome.get_or_init(|| start.send(()).map(|()| finished.recv_timeout(Duration::from_secs(30))));
        None
    };
    engine.explain_knowing(entity, &step_meanwhile).unwrap();
    assert_eq!(outcome.get(), Some(&Ok(Ok(Ok(Ok(()))))));
}
