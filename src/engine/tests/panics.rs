//! A panic in a step costs one entity its playbacks, and the rest of the batch nothing.

use std::collections::HashSet;
use std::sync::Arc;

use super::random_machine::{Choices, LAYERS};
use super::twin::random_controller;
use crate::engine::entity::Entity;
use crate::engine::registry::LinkedController;
use crate::event::Limits;
use crate::{
    Batch, Definition, Engine, EntityId, EventKind, Fact, OwnerId, PlayOptions, PlaybackId, tripwire,
};

const ENTITIES: usize = 18;

struct Crowd {
    engine: Engine,
    owner: OwnerId,
    entities: Vec<EntityId>,
    batch: Batch,
    begun: HashSet<PlaybackId>,
    open: HashSet<PlaybackId>,
    limits: [Limits; ENTITIES],
}

/// What one step gave.
#[derive(Default)]
struct Heard {
    lines: [Vec<String>; ENTITIES],
    victims: Vec<usize>,
}

impl Crowd {
    fn new() -> Self {
        let engine = Engine::new();
        let owner = engine.create_owner().unwrap();
        engine.register(owner, &Definition::new("command").duration_ticks(3.0).keyframe(1.0, "k")).unwrap();
        let entities: Vec<_> = (0..ENTITIES).map(|tag| engine.spawn(tag as u64).unwrap()).collect();
        let mut batch = Batch::new(&engine);
        batch.extend(entities.iter().copied());
        let (begun, open) = Default::default();
        Self { engine, owner, entities, batch, begun, open, limits: [Limits::NONE; ENTITIES] }
    }

    fn edit(&self, position: usize, change: impl FnOnce(&mut Entity)) {
        let change = |entity: &mut _| {
            change(entity);
            Ok(())
        };
        self.engine.edit_extended(self.entities[position], change).unwrap();
    }

    fn disturb(&mut self, seed: u64, other_model: &Arc<LinkedController>) {
        let mut dice = fastrand::Rng::with_seed(seed);
        for position in 0..ENTITIES {
            match dice.usize(..12) {
                roll @ 0..4 => {
                    let fact = Fact::named(["is_moving", "is_sneaking", "hurt", "is_alive"][roll]).unwrap();
                    self.batch.set_fact(position, fact, dice.bool()).unwrap();
                }
                roll @ 4..6 => {
                    let options = PlayOptions::default().channel(["main", "side"][roll - 4]);
                    self.engine.play_with(self.owner, self.entities[position], "command", &options).unwrap();
                }
                6 => self.edit(position, |entity| entity.relink(other_model.clone())),
                _ => {}
            }
        }
    }

    /// Checks that each playback begins once and ends once, and that a victim is left with nothing.
    fn read(&mut self) -> Heard {
        let mut heard = Heard::default();
        while let Some(event) = self.batch.next_event() {
            let position = event.tag as usize;
            heard.lines[position].push(match event.kind {
                EventKind::Play(playback, play) => {
                    assert!(self.begun.insert(playback.id), "an id is used twice");
                    self.open.insert(playback.id);
                    format!("play {} {play:?}", playback.animation.id())
                }
                EventKind::Keyframe(playback, keyframe) => {
                    assert!(self.open.contains(&playback.id), "a keyframe without a play");
                    format!("keyframe {}", keyframe.tick())
                }
                EventKind::Stop(playback, reason) => {
                    assert!(self.open.remove(&playback.id), "a stop without a play");
                    format!("stop {} {reason:?}", playback.animation.id())
                }
                EventKind::Limits(limits) => {
                    self.limits[position] = limits;
                    format!("{limits:?}")
                }
                EventKind::Warning(message) => {
                    heard.victims.push(position);
                    message.to_owned()
                }
                other => format!("{other:?}"),
            });
        }
        for &victim in &heard.victims {
            let entity = self.entities[victim];
            assert!(self.open.iter().all(|playback| playback.entity() != entity), "a stop is missing");
            assert_eq!(self.limits[victim], Limits::NONE);
            assert!(self.engine.playing(entity).unwrap().is_empty());
            assert_eq!(self.engine.states(entity).unwrap(), []);
        }
        heard
    }
}

#[test]
fn a_panic_at_any_point_of_a_step_costs_only_that_entity() {
    let mut panics = 0;
    for seed in 0..100 {
        let mut dice = fastrand::Rng::with_seed(seed);
        let blueprint: Vec<_> = (0..4000).map(|_| dice.u8(..)).collect();
        let mut choices = Choices(blueprint.iter());
        let [first, second] =
            ["first", "second"].map(|model| random_controller(&mut choices, LAYERS.len(), model));
        let (mut spared, mut struck, mut victims) = (Crowd::new(), Crowd::new(), HashSet::new());
        for position in 0..ENTITIES {
            [&spared, &struck].iter().for_each(|it| it.edit(position, |entity| entity.attach(first.clone())));
        }
        for tick in 0..24 {
            let disturbance = dice.u64(..);
            spared.disturb(disturbance, &second);
            struck.disturb(disturbance, &second);
            let points = tripwire::run(None, || spared.batch.step().unwrap());
            let fatal_point = (tick % 2 == 0).then(|| dice.usize(..=points));
            let reached = tripwire::run(fatal_point, || struck.batch.step().unwrap());

            let (expected, heard) = (spared.read(), struck.read());
            assert_eq!(heard.victims.len(), usize::from(fatal_point.is_some_and(|point| point < reached)));
            for victim in heard.victims {
                panics += 1;
                victims.insert(victim);
                struck.edit(victim, |entity| entity.attach(first.clone()));
            }
            for other in (0..ENTITIES).filter(|position| !victims.contains(position)) {
                assert_eq!(heard.lines[other], expected.lines[other], "seed {seed}, tick {tick}");
            }
        }
        struck.batch.close_engine().unwrap();
        struck.read();
        assert!(struck.open.is_empty());
    }
    println!("{panics} panics");
    assert!(panics > 1000);
}

#[test]
fn recovery_does_not_trust_the_state_that_caused_the_panic() {
    let mut crowd = Crowd::new();
    let (engine, owner) = (crowd.engine.clone(), crowd.owner);
    let model = "models: {ogre: {idle: {duration: 20, loop: loop}, walk: {duration: 20, loop: loop}}}";
    engine.load_bytes(owner, "ogre.yml", model).unwrap();
    for &entity in &crowd.entities {
        engine.attach(owner, entity, "mob", Some("ogre")).unwrap();
    }
    engine.start_recording(crowd.entities[3], 100).unwrap();
    crowd.batch.step().unwrap();
    crowd.read();

    crowd.edit(3, |entity| entity.extended().machine.as_mut().unwrap().corrupt());
    for position in 0..ENTITIES {
        crowd.batch.set_fact(position, Fact::named("is_moving").unwrap(), true).unwrap();
    }
    crowd.batch.step().unwrap();
    let heard = crowd.read();
    let warning = "an internal error cost this entity its playbacks and its controller";
    assert_eq!(heard.lines[3], ["stop idle Cancelled", warning]);
    let walkers = heard.lines.iter().filter(|lines| lines.iter().any(|line| line.starts_with("play walk")));
    assert_eq!(walkers.count(), ENTITIES - 1);

    crowd.batch.step().unwrap();
    let recording = engine.finish_recording(crowd.entities[3], ".").unwrap();
    assert!(recording.is_cut_short && recording.warnings[0].ends_with("an internal error"), "{recording:?}");
}
