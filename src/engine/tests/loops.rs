//! That a commanded playback sleeps between its keyframes must be invisible to the host.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use fastrand::Rng;

use crate::{
    Batch, Definition, Engine, EntityId, EventKind, Fact, LoopMode, OwnerId, PlayOptions, PlaybackId,
};

const ENTITIES: usize = 140;
const ANIMATIONS: [&str; 6] = ["a0", "a1", "a2", "a3", "a4", "walker/stride"];
const SPEEDS: [f64; 9] = [1.0, 1.0, 1.0, 99.0, 0.1, 1.0 / 3.0, 2.5, 7.0, 0.0];
const STRIDE: &str = r#"{"animations": {"stride": {"loop": true, "animation_length": 0.6,
    "sound_effects": {"0.0": {"effect": "left"}, "0.31": {"effect": "right"}}}}}"#;

struct World {
    engine: Engine,
    owner: OwnerId,
    entities: Vec<EntityId>,
    handles: Vec<Option<PlaybackId>>,
    /// The numbers of each batch's entities.
    regions: [Vec<usize>; 2],
    batches: [Batch; 2],
    dice: Rng,
}

impl World {
    fn new(seed: u64) -> Self {
        let (engine, mut dice) = (Engine::new(), Rng::with_seed(seed));
        let owner = engine.create_owner().unwrap();
        for id in &ANIMATIONS[..5] {
            let ticks = dice.choice([0.5, 1.0, 6.0, 7.25, 30.0, 75.0, 750.0, 800.0]).unwrap();
            let definition = Definition::new(id).duration_ticks(ticks).loop_mode(LoopMode::Loop);
            let definition = (0..dice.usize(..5)).fold(definition, |definition, number| {
                let anywhere = dice.f64();
                definition
                    .keyframe(ticks * dice.choice([0.0, 1.0, 0.5, anywhere]).unwrap(), &number.to_string())
            });
            engine.register(owner, &definition).unwrap();
        }
        assert!(!engine.load_bytes(owner, "walker.animation.json", STRIDE).unwrap().has_errors());
        let mut world = Self {
            entities: (0..ENTITIES as u64).map(|tag| engine.spawn(tag).unwrap()).collect(),
            handles: vec![None; ENTITIES],
            regions: [(0..ENTITIES - 10).collect(), (ENTITIES - 10..ENTITIES).collect()],
            batches: [(); 2].map(|()| Batch::new(&engine)),
            engine,
            owner,
            dice,
        };
        (0..ENTITIES).for_each(|number| world.play(number, "main"));
        world
    }

    fn play(&mut self, number: usize, channel: &str) {
        let plain = PlayOptions::default().channel(channel).speed(self.dice.choice(SPEEDS).unwrap());
        let options = [plain, plain, plain, plain.keep_ticks(90), plain.loop_mode(LoopMode::PingPong)];
        let (name, options) = (self.dice.choice(ANIMATIONS).unwrap(), self.dice.choice(options).unwrap());
        self.handles[number] = self.engine.play_with(self.owner, self.entities[number], name, &options).ok();
    }

    /// Returns what the call said.
    fn call(&mut self) -> String {
        let number = self.dice.usize(..ENTITIES);
        let (engine, entity) = (self.engine.clone(), self.entities[number]);
        match (self.dice.usize(..12), self.handles[number]) {
            (0, Some(handle)) => return engine.cancel(handle).to_string(),
            (1, Some(handle)) => drop(engine.set_speed(handle, self.dice.choice(SPEEDS).unwrap())),
            (2, Some(handle)) => drop(engine.set_paused(handle, self.dice.bool())),
            (3, _) => self.play(number, "main"),
            (4, _) if self.dice.bool() => self.play(number, "side"),
            (5, _) => return format!("{:?}", engine.evaluate(entity, "q.life_time", &[])),
            (6, _) => {
                self.batches[0].remove(entity).unwrap();
                self.entities[number] = engine.spawn(number as u64).unwrap();
                self.play(number, "main");
            }
            (7, Some(handle)) => drop(engine.seek(handle, self.dice.choice([0.0, 3.0, 900.0]).unwrap())),
            (8, _) => {
                let name = self.dice.choice(ANIMATIONS).unwrap();
                engine.queue(self.owner, entity, name, &PlayOptions::default()).unwrap();
            }
            _ => return self.positions(entity),
        }
        String::new()
    }

    fn positions(&self, entity: EntityId) -> String {
        let playing = self.engine.playing(entity).unwrap();
        playing.iter().map(|it| format!("{} ", it.position_ticks)).collect()
    }

    fn rearrange(&mut self) {
        let from = self.dice.usize(..2);
        let length = self.regions[from].len();
        if length == 0 {
            return;
        }
        let position = self.dice.usize(..length);
        match self.dice.usize(..4) {
            0 => self.regions[from].swap(position, self.dice.usize(..length)),
            1 => {
                let moved = self.regions[from].split_off(position);
                self.regions[1 - from].extend(moved);
            }
            2 => self.batches[from] = Batch::new(&self.engine),
            _ => {
                let moved = self.regions[from].swap_remove(position);
                self.regions[1 - from].push(moved);
            }
        }
    }

    fn tick(&mut self, may_sleep: bool) -> Vec<String> {
        let mut lines = vec![self.call()];
        lines.extend(events(&mut self.batches[0]));
        if self.dice.usize(..40) == 0 {
            self.rearrange();
        }
        let first = self.dice.usize(..2);
        for region in [first, 1 - first] {
            let batch = &mut self.batches[region];
            if !may_sleep {
                self.entities.iter().for_each(|&entity| drop(self.engine.0.slots.wake(entity)));
            }
            batch.clear();
            // Now and then a region misses a tick.
            if self.dice.usize(..30) > 0 {
                batch.extend(self.regions[region].iter().map(|&number| self.entities[number]));
            }
            let _may_be_outside =
                batch.set_fact(self.dice.usize(..3 * ENTITIES), Fact::named("hurt").unwrap(), true);
            batch.step().unwrap();
            lines.extend(events(batch));
        }
        lines
    }
}

fn events(batch: &mut Batch) -> Vec<String> {
    let describe = |kind: EventKind<'_>| match kind {
        EventKind::Play(playback, play) => format!("play {:?} {play:?}", playback.id.serial),
        EventKind::Keyframe(playback, keyframe) => format!("{:?} {}", playback.id.serial, keyframe.label()),
        EventKind::Stop(playback, reason) => format!("stop {reason:?} {:?}", playback.id.serial),
        EventKind::Change(playback, change) => format!("{:?} {change:?}", playback.id.serial),
        EventKind::Queued { playback, .. } => format!("queued {:?}", playback.id.serial),
        EventKind::Dropped(playback) => format!("dropped {:?}", playback.id.serial),
        EventKind::Effect { value, .. } => value.to_owned(),
        other => format!("{other:?}"),
    };
    let next =
        || batch.next_event().map(|it| format!("{} {} {}", it.tag, it.entity.index(), describe(it.kind)));
    std::iter::from_fn(next).collect()
}

#[test]
fn sleeping_loops_give_the_events_and_positions_of_full_steps() {
    for seed in 0..24 {
        let (mut sleeping, mut wakeful) = (World::new(seed), World::new(seed));
        for tick in 0..400 {
            assert_eq!(sleeping.tick(true), wakeful.tick(false), "seed {seed}, tick {tick}");
        }
        for (&one, &other) in sleeping.entities.iter().zip(&wakeful.entities) {
            assert_eq!(sleeping.positions(one), wakeful.positions(other), "seed {seed}");
        }
    }
}

/// The events of loops and controllers in turn, of which a few get a fact in each step.
fn mixed_crowd(batch_size: usize) -> Vec<String> {
    let (engine, mut dice) = (Engine::new(), Rng::with_seed(1));
    let owner = engine.create_owner().unwrap();
    assert!(!engine.load_bytes(owner, "walker.animation.json", STRIDE).unwrap().has_errors());
    assert!(
        !engine
            .load_bytes(owner, "hero.yml", include_str!("../../../benches/data/hero.yml"))
            .unwrap()
            .has_errors()
    );
    let entities: Vec<_> = (0..1100).map(|tag| engine.spawn(tag).unwrap()).collect();
    for &entity in &entities {
        if dice.bool() {
            engine.attach(owner, entity, "mob", Some("hero")).unwrap();
        } else {
            let options = PlayOptions::default().speed(dice.choice(SPEEDS).unwrap());
            engine.play_with(owner, entity, "walker/stride", &options).unwrap();
        }
    }
    let mut batches: Vec<_> = entities.chunks(batch_size).map(|_| Batch::new(&engine)).collect();
    batches
        .iter_mut()
        .zip(entities.chunks(batch_size))
        .for_each(|(batch, own)| batch.extend(own.iter().copied()));
    let (mut lines, moving) = (Vec::new(), Fact::named("is_moving").unwrap());
    for _ in 0..60 {
        for number in [511, 512, 1023, dice.usize(..entities.len())] {
            batches[number / batch_size].set_fact(number % batch_size, moving, dice.bool()).unwrap();
        }
        for batch in &mut batches {
            batch.step().unwrap();
            lines.extend(events(batch));
        }
    }
    lines
}

#[test]
fn a_long_batch_gives_the_events_of_short_ones_in_their_order() {
    let lines = mixed_crowd(2000);
    assert_eq!(lines, mixed_crowd(1));
    assert!(lines.len() > 5000, "{} events", lines.len());
}

/// Three entities, each with a keyframe in every step.
fn drummers() -> (Engine, Batch, [PlaybackId; 3]) {
    let engine = Engine::new();
    let owner = engine.create_owner().unwrap();
    let drum = Definition::new("drum").duration_ticks(3.0).loop_mode(LoopMode::Loop);
    engine.register(owner, &drum.keyframe(0.0, "0").keyframe(1.0, "1").keyframe(2.0, "2")).unwrap();
    let playbacks = [0, 1, 2].map(|tag| engine.play(owner, engine.spawn(tag).unwrap(), "drum").unwrap());
    let mut batch = Batch::new(&engine);
    batch.extend(playbacks.map(PlaybackId::entity));
    for _ in 0..48 {
        batch.step().unwrap();
        events(&mut batch);
    }
    (engine, batch, playbacks)
}

#[test]
fn calls_from_another_thread_move_no_keyframe() {
    let engine = Engine::new();
    let owner = engine.create_owner().unwrap();
    let toll = Definition::new("toll").duration_ticks(7.0).loop_mode(LoopMode::Loop).keyframe(3.0, "k");
    engine.register(owner, &toll).unwrap();
    let [read, changed] = [0, 1].map(|tag| engine.play(owner, engine.spawn(tag).unwrap(), "toll").unwrap());
    let mut batch = Batch::new(&engine);
    batch.extend([read.entity(), changed.entity()]);
    let is_over = AtomicBool::new(false);
    let heard: Vec<_> = thread::scope(|scope| {
        scope.spawn(|| {
            while !is_over.load(Ordering::Relaxed) {
                engine.playing(read.entity()).unwrap();
                engine.set_variable(changed.entity(), "n", 1.0).unwrap();
            }
        });
        let heard = (0..100_000).map(|_| batch.step().map(|()| events(&mut batch).len())).collect();
        is_over.store(true, Ordering::Relaxed);
        heard
    });
    for (step, count) in heard.into_iter().enumerate() {
        assert_eq!(count, Ok(2 * usize::from(step == 0 || step % 7 == 3)), "step {step}");
    }
}

#[test]
fn a_cancel_withdraws_the_keyframe_of_a_loop() {
    let (engine, mut batch, playbacks) = drummers();
    batch.step().unwrap();
    assert!(engine.cancel(playbacks[1]));
    assert_eq!(events(&mut batch), ["0 0 Serial(1) 0", "2 2 Serial(1) 0"]);
    batch.step().unwrap();
    assert_eq!(events(&mut batch), ["0 0 Serial(1) 1", "1 1 stop Cancelled Serial(1)", "2 2 Serial(1) 1"]);
}

#[test]
fn stepping_only_the_due_entities_gives_the_events_of_stepping_all() {
    let (mut all, mut sifted, mut due_count) = (World::new(7), World::new(7), 0);
    for tick in 0..300 {
        assert_eq!(all.call(), sifted.call());
        assert_eq!(events(&mut all.batches[0]), events(&mut sifted.batches[0]));
        all.batches[0].clear();
        all.batches[0].extend(all.entities.iter().copied());
        sifted.batches[0].clear();
        sifted.engine.wake(sifted.entities[tick % ENTITIES]).unwrap();
        sifted.engine.step_quiet(&sifted.entities, |position| {
            sifted.batches[0].push(sifted.entities[position]);
            due_count += 1;
        });
        all.batches[0].step().unwrap();
        sifted.batches[0].step().unwrap();
        assert_eq!(events(&mut all.batches[0]), events(&mut sifted.batches[0]), "tick {tick}");
    }
    assert!((300..300 * ENTITIES / 2).contains(&due_count), "{due_count}");
}
