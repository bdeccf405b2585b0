//! Sleeping, and skipping states whose inputs did not change, must be invisible to the host.

use std::collections::HashSet;
use std::sync::Arc;

use proptest::prelude::*;

use super::random_machine::{Choices, LAYERS, STATES};
use crate::engine::registry::LinkedController;
use crate::format::{Library, Source};
use crate::machine::CompiledMachine;
use crate::{Batch, Definition, Engine, EntityId, EventKind, Fact, OwnerId, PlaybackId, StateOptions, Value};

/// The same entity, in an engine of its own.
pub(super) struct Twin {
    pub(super) engine: Engine,
    owner: OwnerId,
    pub(super) entity: EntityId,
    pub(super) batch: Batch,
    open_playbacks: HashSet<PlaybackId>,
}

impl Twin {
    pub(super) fn new(linked: &Arc<LinkedController>) -> Self {
        let engine = Engine::new();
        let (owner, entity) = (engine.create_owner().unwrap(), engine.spawn(0).unwrap());
        engine.register(owner, &Definition::new("command").duration_ticks(7.0)).unwrap();
        let mut batch = Batch::new(&engine);
        batch.push(entity);
        let twin = Self { engine, owner, entity, batch, open_playbacks: HashSet::new() };
        twin.edit(|entity| entity.attach(linked.clone()));
        twin
    }

    fn edit(&self, change: impl FnOnce(&mut crate::engine::entity::Entity)) {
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
        let mut set_fact =
            |name, value: Value<'_>| self.batch.set_fact(0, Fact::named(name).unwrap(), value).unwrap();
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
                EventKind::Warning(message) => panic!("{message}"),
                other => format!("{other:?}"),
            });
        }
        lines
    }

    fn paused_state_ticks(&self) -> Vec<u32> {
        self.engine.inspect(self.entity, |entity| entity.machine().unwrap().paused_state_ticks()).unwrap()
    }

    fn positions(&self) -> Vec<(f64, f32, f32)> {
        let playing = self.engine.playing(self.entity).unwrap();
        playing.iter().map(|it| (it.position_ticks, it.weight, it.fade_in)).collect()
    }
}

pub(super) fn random_controller(
    choices: &mut Choices<'_>,
    root_count: usize,
    model: &str,
) -> Arc<LinkedController> {
    let mut linked = LinkedController::default();
    linked.compiled =
        Some(Arc::new(CompiledMachine::compile(&choices.machine(root_count), Some(model.into())).unwrap()));
    let bytes = format!("models: {{{model}: {{idle: {{duration: 1}}}}}}").into();
    let (library, _) = Library::default().load(&[Source::Bytes { name: "models.yml".into(), bytes }], &[]);
    linked.model = Some(library.model(model).unwrap().clone());
    Arc::new(linked)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::default()
    })]

    #[test]
    fn skipping_gives_the_events_of_evaluating_everything_on_every_tick(
        blueprint in prop::collection::vec(any::<u8>(), 4000),
        script in prop::collection::vec(any::<u8>(), 400),
    ) {
        let mut choices = Choices(blueprint.iter());
        let root_count = 1 + choices.below(LAYERS.len());
        let links = ["first", "second"].map(|model| random_controller(&mut choices, root_count, model));
        let (mut lazy, mut eager) = (Twin::new(&links[0]), Twin::new(&links[0]));
        let mut script = Choices(script.iter());
        for tick in 0..160 {
            while script.one_in(5) {
                lazy.disturb(&mut Choices(script.0.clone()), &links);
                eager.disturb(&mut script, &links);
            }
            eager.edit(|entity| {
                let extension = entity.extended();
                extension.machine.as_mut().unwrap().forget_what_is_unchanged(&mut extension.memory);
            });
            lazy.batch.step().unwrap();
            eager.batch.step().unwrap();
            prop_assert_eq!(lazy.events(), eager.events(), "on tick {}", tick);
            prop_assert_eq!(lazy.positions(), eager.positions(), "on tick {}", tick);
            prop_assert_eq!(lazy.paused_state_ticks(), eager.paused_state_ticks(), "on tick {}", tick);
        }
        lazy.batch.remove(lazy.entity).unwrap();
        lazy.events();
        prop_assert!(lazy.open_playbacks.is_empty());
    }
}

#[test]
fn a_revocation_wakes_only_the_entities_of_that_owner() {
    let engine = Engine::new();
    let owners = [(); 2].map(|()| engine.create_owner().unwrap());
    engine.register(owners[0], &crate::Definition::new("bow").duration_ticks(100.0)).unwrap();
    let entities = owners.map(|owner| {
        let [player, mob] = [0, 1].map(|tag| engine.spawn(tag).unwrap());
        engine.play(owner, player, "bow").unwrap();
        engine.attach(owner, mob, "mob", None).unwrap();
        [player, mob]
    });
    let mut batch = Batch::new(&engine);
    batch.extend(entities.concat());
    batch.step().unwrap();
    engine.revoke_owner(owners[1]).unwrap();
    let is_awake = |id| !engine.0.slots.sweep()(id);
    assert_eq!(entities.map(|own| own.map(is_awake)), [[false, false], [true, true]]);
}
