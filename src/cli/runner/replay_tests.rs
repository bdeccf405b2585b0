//! Random calls on an entity in mid-life, once recorded, must replay to the same events.

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::Value as Json;

use super::{Entry, Happening, Runner};
use crate::format::scenario::read_scenario;
use crate::{
    Batch, ConflictPolicy, Definition, Engine, EntityId, Fact, LoopMode, OwnerId, PlayOptions, PlaybackId,
    Priority, RegistrationId, StateOptions, Value,
};

const AWKWARD: [&str; 8] =
    ["null", "*", "5", "a: b, {c} #d", "\"'\\\n\t\u{85}\u{2028}\u{7f}", "<<", "斩击 😀", "!tag &x"];
const CONTROLLERS: [&str; 5] = ["mob", "player", "first_person", "mover", "controller.animation.moods"];
const FACTS: [&str; 12] = [
    "is_moving",
    "is_moving",
    "is_alive",
    "hurt",
    "swing_main_hand",
    "ground_speed",
    "player_distance",
    "mood(0)",
    "mood(1)",
    "nickname",
    "main_hand",
    "using_hand",
];
const STATES: [&str; 3] = ["idle", "walk", "attack"];

struct Server {
    engine: Engine,
    owners: [OwnerId; 2],
    entity: EntityId,
    batch: Batch,
    playbacks: Vec<PlaybackId>,
    registrations: Vec<RegistrationId>,
    dice: std::vec::IntoIter<Index>,
}

impl Server {
    fn new(dice: Vec<Index>) -> Self {
        let engine = Engine::with_seed(9);
        let owners = [(); 2].map(|()| engine.create_owner().unwrap());
        let report =
            engine.load(owners[0], [concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/replay")]).unwrap();
        assert!(!report.has_errors(), "{:?}", report.diagnostics());
        let (entity, mut batch) = (engine.spawn(0).unwrap(), Batch::new(&engine));
        batch.push(entity);
        Self {
            engine,
            owners,
            entity,
            batch,
            playbacks: vec![],
            registrations: vec![],
            dice: dice.into_iter(),
        }
    }

    fn below(&mut self, bound: usize) -> usize {
        self.dice.next().map_or(0, |die| die.index(bound))
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn value(&mut self) -> Value<'static> {
        let awkward = self.pick(&AWKWARD);
        match self.below(3) {
            0 => self.pick(&["sword", "bow", "main", "rex", "walk", "", awkward]).into(),
            _ => self.pick(&[0.0.into(), 1.0.into(), 0.1.into(), (-1e-30).into(), Value::Unset]),
        }
    }

    fn id(&mut self) -> &'static str {
        let awkward = self.pick(&AWKWARD);
        self.pick(&["wave", "wave", "leap", "vault", awkward])
    }

    fn definition(&mut self) -> Definition {
        let definition = Definition::new(self.id())
            .clip(self.pick(&["", "ogre/spin", "no/such", "other"]))
            .duration_ticks(self.pick(&[3.0, 7.5, 100.0 / 3.0]))
            .priority(self.pick(&[Priority::Utility, Priority::Action, Priority::Terminal]))
            .conflict_policy(self.pick(&[ConflictPolicy::Replace, ConflictPolicy::Reject]));
        let definition = if self.below(4) == 0 { definition.then(self.id()) } else { definition };
        let definition =
            self.pick(&[definition.clone(), definition.loop_mode(LoopMode::Loop).loop_from_ticks(1.0)]);
        definition.keyframe(2.0, self.pick(&AWKWARD)).keyframe_with_action(0.5, "", "self | heal amount=1")
    }

    /// Many of these are refused, and must then leave nothing in the recording.
    fn call(&mut self) {
        let (engine, entity, owner) = (self.engine.clone(), self.entity, self.pick(&self.owners.clone()));
        let model = self.pick(&["knight", "squire", "ogre"]);
        let playback = self.playbacks.iter().rev().nth(self.dice.len() % 3).copied();
        match self.below(30) {
            0..=4 => {
                let (fact, value) = (Fact::named(self.pick(&FACTS)).unwrap(), self.value());
                self.batch.set_fact(0, fact, value).unwrap();
            }
            5 | 6 => engine.set_fact(entity, Fact::named(self.pick(&FACTS)).unwrap(), self.value()).unwrap(),
            7 | 8 => {
                let name = self.pick(&["a", "V.b", "state", "state.main", "applyRootMotion", "x: y"]);
                engine.set_variable(entity, name, self.value()).unwrap();
            }
            9..=12 => {
                let plain = PlayOptions::default().channel(self.pick(&["main", "main", "on", "a, b"]));
                let tuned =
                    plain.speed(1.0 / 3.0).blend_ticks(0.1).loop_mode(LoopMode::PingPong).keep_ticks(25);
                let (id, options) = (self.id(), self.pick(&[plain, tuned]));
                let name = self.pick(&[id, id, " Wave ", "ogre/spin"]);
                self.playbacks.extend(engine.play_with(owner, entity, name, &options));
            }
            25..=27 => {
                let options = PlayOptions::default().from_ticks(self.pick(&[0.0, 1.0 / 3.0, 99.0]));
                let name = self.id();
                self.playbacks.extend(engine.queue(owner, entity, name, &options));
            }
            28 => _ = playback.map(|it| engine.seek(it, self.pick(&[0.0, 2.0, 99.0]))),
            13 | 14 => {
                let registration = engine.register(owner, &self.definition());
                self.registrations.extend(registration.map(|it| it.id));
            }
            15 => self.registrations.pop().into_iter().for_each(|id| _ = engine.unregister(id)),
            16 => _ = playback.map(|it| engine.cancel(it)),
            17 => _ = playback.map(|it| engine.set_paused(it, self.pick(&[true, false]))),
            18 => _ = playback.map(|it| engine.set_speed(it, 2.5)),
            19 => _ = engine.attach(owner, entity, self.pick(&CONTROLLERS), self.pick(&[Some(model), None])),
            20 => _ = engine.set_model(owner, entity, model),
            21 => _ = engine.remap_clip(entity, self.pick(&STATES), self.pick(&[Some("damage"), None])),
            22 => {
                let plain = StateOptions::default();
                let options = self.pick(&[plain, plain.speed(0.5).cancel_on_move(2, true)]);
                _ = engine.set_state(entity, "main", self.pick(&STATES), &options);
            }
            23 => _ = engine.evaluate(entity, "math.random(0, 1)", &[]),
            24 => {
                _ = engine.preempt_below(
                    entity,
                    self.pick(&[Priority::Action, Priority::Terminal]),
                    self.pick(&[None, Some(""), Some("aura")]),
                )
            }
            _ => match self.below(4) {
                0 => _ = engine.detach(entity),
                1 => _ = engine.reset(entity),
                2 => _ = engine.set_seed(entity, u64::MAX),
                _ => _ = engine.stop(owner, entity, self.pick(&[None, Some("wave")])),
            },
        }
    }

    /// Calls come in bursts, so that the entity also sleeps.
    fn run(&mut self, ticks: u32) -> Vec<Json> {
        let mut events = Vec::new();
        for tick in 0..ticks {
            for _ in 0..self.pick(&[0, 0, 0, 0, 1, 4]) {
                self.call();
            }
            self.batch.step().unwrap();
            events.extend(self.read(tick));
        }
        events
    }

    fn read(&mut self, tick: u32) -> Vec<Json> {
        let mut events = Vec::new();
        while let Some(event) = self.batch.next_event() {
            let entry = Entry { tick, entity: "recorded", happening: Happening::Event(event.kind) };
            // A trace leaves these out.
            events.extend((!matches!(event.kind, crate::EventKind::Queued { .. })).then(|| entry.to_json()));
        }
        events
    }
}

fn replay(path: &std::path::Path) -> Vec<Json> {
    let (scenario, mut diagnostics) = read_scenario(path);
    let scenario = scenario.unwrap_or_else(|| panic!("{diagnostics:?}"));
    let (mut runner, mut events) = (Runner::new(&scenario).unwrap(), Vec::new());
    let mut keep = |entry: Entry<'_>| {
        events.extend(matches!(entry.happening, Happening::Event(_)).then(|| entry.to_json()));
        Ok(())
    };
    while runner.step(&mut keep).unwrap() {}
    diagnostics.extend(runner.take_diagnostics());
    assert!(diagnostics.iter().all(|it| it.severity() != crate::Severity::Error), "{diagnostics:?}");
    events
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 120,
        rng_seed: prop::test_runner::RngSeed::Fixed(3),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_recording_replays_to_the_same_events(
        dice in prop::collection::vec(any::<Index>(), 1500).prop_map(Dice),
        age in 0..60_u32,
    ) {
        let mut server = Server::new(dice.0);
        let (engine, entity) = (server.engine.clone(), server.entity);
        let (controller, model) = (server.pick(&CONTROLLERS), server.pick(&["knight", "ogre"]));
        // A state plays this one. To change it later would end the recording, as a reload does.
        let swing = Definition::new("attack").duration_ticks(4.0).keyframe(1.0, "hit");
        engine.register(server.owners[0], &swing).unwrap();
        engine.attach(server.owners[0], entity, controller, Some(model)).unwrap();
        server.run(age);

        engine.start_recording(entity, 1000).unwrap();
        server.batch.flush(entity).unwrap();
        let _ending_what_played_before = server.read(0);
        let mut events = server.run(90);
        if server.pick(&[false, true]) {
            server.batch.remove(entity).unwrap();
            events.extend(server.read(90));
        }

        let folder = tempfile::tempdir().unwrap();
        let (recording, path) = (engine.finish_recording(entity, &folder).unwrap(), folder.path().join("it.yml"));
        prop_assert!(recording.warnings.is_empty(), "{:?}", recording.warnings);
        std::fs::write(&path, &recording.scenario).unwrap();
        let replayed = replay(&path);
        let mismatch = events.iter().zip(&replayed).find(|(live, replayed)| live != replayed);
        prop_assert!(events == replayed, "{:?} in\n{}", mismatch, recording.scenario);
    }
}

/// Keeps a failure's report short.
struct Dice(Vec<Index>);

impl std::fmt::Debug for Dice {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{} dice", self.0.len())
    }
}
