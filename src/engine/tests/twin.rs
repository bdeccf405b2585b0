//! An entity on a random machine, of which a test keeps two and treats them alike but for one thing.

use std::collections::HashSet;
use std::sync::Arc;

use super::random_machine::{Choices, LAYERS, STATES};
use crate::engine::registry::{LinkedController, ScopedName};
use crate::format::{Library, Source};
use crate::machine::CompiledMachine;
use crate::machine::spec::MachineSpec;
use crate::{Batch, Definition, Engine, EntityId, EventKind, Fact, OwnerId, PlaybackId, StateOptions, Value};

/// The same entity, in an engine of its own.
pub(super) struct Twin {
    pub(super) engine: Engine,
    pub(super) owner: OwnerId,
    pub(super) entity: EntityId,
    pub(super) batch: Batch,
    pub(super) open_playbacks: HashSet<PlaybackId>,
    /// Each fact that was set, oldest first, but for the pulses.
    pub(super) facts: Vec<(Fact, Value<'static>)>,
}

impl Twin {
    pub(super) fn new(linked: &Arc<LinkedController>) -> Self {
        let engine = Engine::new();
        let (owner, entity) = (engine.create_owner().unwrap(), engine.spawn(0).unwrap());
        engine.register(owner, &Definition::new("command").duration_ticks(7.0).keyframe(3.0, "k")).unwrap();
        let mut batch = Batch::new(&engine);
        batch.push(entity);
        let twin = Self { engine, owner, entity, batch, open_playbacks: HashSet::new(), facts: Vec::new() };
        twin.edit(|entity| entity.attach(linked.clone()));
        twin
    }

    pub(super) fn edit(&self, change: impl FnOnce(&mut crate::engine::entity::Entity)) {
        let change = |entity: &mut _| {
            change(entity);
            Ok(())
        };
        self.engine.edit_extended(self.entity, change).unwrap();
    }

    pub(super) fn disturb(&mut self, choices: &mut Choices<'_>, links: &[Arc<LinkedController>]) {
        let (engine, entity) = (&self.engine, self.entity);
        let flags =
            ["is_moving", "is_sneaking", "hurt", "swing_main_hand", "is_alive", "ground_speed", "mood(1)"];
        let mut set_fact = |name, value: Value<'static>| {
            let fact = Fact::named(name).unwrap();
            self.facts.extend((!["hurt", "swing_main_hand"].contains(&name)).then(|| (fact, value.clone())));
            self.batch.set_fact(0, fact, value).unwrap();
        };
        match choices.below(16) {
            0..=6 => set_fact(choices.pick(&flags), choices.pick(&[2.0, 0.0]).into()),
            7 => set_fact("main_hand", choices.pick(&["sword", ""]).into()),
            8 | 9 => {
                engine.set_variable(entity, choices.pick(&["a", "b"]), choices.pick(&[0.0, 1.0])).unwrap()
            }
            10 => engine.set_variable(entity, "state", choices.pick(&["", "", "s1", "s2"])).unwrap(),
            11 | 12 => {
                let plain = StateOptions::default().speed(choices.pick(&[1.0, 2.0]));
                let options =
                    choices.pick(&[plain, plain.cancel_on_move(4, false), plain.cancel_on_move(2, true)]);
                let _may_not_exist =
                    engine.set_state(entity, choices.pick(&LAYERS), choices.pick(&STATES), &options);
            }
            13 if choices.one_in(3) => drop(engine.queue(self.owner, entity, "command", &Default::default())),
            13 => drop(engine.play(self.owner, entity, "command")),
            14 => self.edit(|entity| entity.relink(links[choices.below(links.len())].clone())),
            _ if choices.one_in(2) => engine.reset(entity).unwrap(),
            _ => drop(engine.stop(self.owner, entity, None)),
        }
    }

    /// Also checks that every keyframe and stop belongs to a playback that is open.
    pub(super) fn events(&mut self) -> Vec<String> {
        let mut lines = Vec::new();
        while let Some(event) = self.batch.next_event() {
            lines.push(match event.kind {
                EventKind::Play(playback, play) => {
                    assert!(self.open_playbacks.insert(playback.id));
                    format!("play {} {play:?}", playback.animation.id())
                }
                EventKind::Keyframe(playback, keyframe) => {
                    assert!(self.open_playbacks.contains(&playback.id));
                    format!("keyframe {} {}", playback.animation.id(), keyframe.tick())
                }
                EventKind::Stop(playback, reason) => {
                    assert!(self.open_playbacks.remove(&playback.id));
                    format!("stop {} {reason:?}", playback.animation.id())
                }
                EventKind::Queued { playback, .. } => format!("queued {}", playback.animation.id()),
                EventKind::Dropped(playback) => format!("dropped {}", playback.animation.id()),
                EventKind::Effect { value, .. } => format!("effect {value}"),
                EventKind::Warning(message) => panic!("{message}"),
                other => format!("{other:?}"),
            });
        }
        lines
    }

    pub(super) fn paused_state_ticks(&self) -> Vec<u32> {
        self.engine.inspect(self.entity, |entity| entity.machine().unwrap().paused_state_ticks()).unwrap()
    }

    pub(super) fn positions(&self) -> Vec<(f64, f32, f32)> {
        let playing = self.engine.playing(self.entity).unwrap();
        playing.iter().map(|it| (it.position_ticks, it.weight, it.fade_in)).collect()
    }
}

pub(super) fn random_controller(
    choices: &mut Choices<'_>,
    root_count: usize,
    model: &str,
) -> Arc<LinkedController> {
    Arc::new(link(&choices.machine(root_count), model))
}

fn link(spec: &MachineSpec, model: &str) -> LinkedController {
    let mut linked = LinkedController::default();
    linked.compiled = Some(Arc::new(CompiledMachine::compile(spec, Some(model.into())).unwrap()));
    let bytes = format!("models: {{{model}: {{idle: {{duration: 1}}}}}}").into();
    let (library, _) = Library::default().load(&[Source::Bytes { name: "models.yml".into(), bytes }], &[]);
    linked.model = Some(library.model(model).unwrap().clone());
    linked
}

impl Twin {
    /// A twin whose engine knows two random controllers by name, as a restoration needs. It runs the first.
    pub(super) fn with_named_controllers(blueprint: &[u8]) -> (Self, [Arc<LinkedController>; 2]) {
        let (twin, mut choices) = (Self::new(&Arc::default()), Choices(blueprint.iter()));
        let root_count = 1 + choices.below(LAYERS.len());
        let (first, mut second) = (choices.machine(root_count), choices.machine(root_count));
        // They stand for one controller on two models, and no model changes which layers yield to commands.
        for (one, other) in first.layers.iter().zip(&mut second.layers) {
            if one.yields_to_commands != other.yields_to_commands {
                other.clone_from(one);
            }
        }
        let links = [("first", first), ("second", second)].map(|(name, spec)| {
            let mut linked = link(&spec, name);
            linked.choice.controller = Some(ScopedName { owner: twin.owner, name: name.into() });
            twin.engine.0.links.insert(Arc::new(linked))
        });
        twin.edit(|entity| entity.attach(links[0].clone()));
        (twin, links)
    }
}
