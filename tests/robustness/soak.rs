//! Entities, owners, files, names and strings come and go without end, and memory stays flat.

use std::ops::Range;

use allocation_counter::measure;
use cueline::{Batch, Definition, Engine, EntityId, EventKind, Fact, OwnerId, PlayOptions, Value};

use crate::{amount, cast_files};

const LIVES_PER_ROUND: u64 = 100;
const ROUNDS_PER_RELOAD: u64 = 10;
const WARM_UP_ROUNDS: u64 = 100;
/// The cache of action lines is pruned only now and then, and is the one that `settle` cannot empty.
const SLACK_BYTES: i64 = 16 << 10;
/// Room for the cache of expressions, which holds about 3,000 of these when it is full.
const PEAK_BYTES: u64 = 8 << 20;

struct Server {
    engine: Engine,
    owner: OwnerId,
    batch: Batch,
    /// Lives through it all, as a player may.
    resident: EntityId,
    stops: u64,
}

impl Server {
    fn new() -> Self {
        let engine = Engine::new();
        let (owner, resident) = (engine.create_owner().unwrap(), engine.spawn(0).unwrap());
        let server = Self { batch: Batch::new(&engine), engine, owner, resident, stops: 0 };
        server.reload(0);
        server.engine.attach(owner, resident, "walker", Some("ogre")).unwrap();
        server
    }

    fn reload(&self, number: u64) {
        let passing = format!("passing{number}.yml");
        let definitions = format!("animations: {{loaded{number}: {{duration: 3}}}}");
        for (name, text) in cast_files(number).into_iter().chain([(&*passing, definitions)]) {
            let report = self.engine.load_bytes(self.owner, name, text).unwrap();
            assert!(!report.has_errors(), "{:?}", report.diagnostics());
        }
        self.engine.unload(self.owner, &passing).unwrap();
    }

    fn read(&mut self) {
        while let Some(event) = self.batch.next_event() {
            self.stops += u64::from(matches!(event.kind, EventKind::Stop(..)));
        }
    }

    /// Gives an entity names and strings that nothing has had before.
    fn use_new_words(&self, guest: OwnerId, entity: EntityId, id: &str, number: u64) {
        let (engine, word) = (&self.engine, &*format!("word{number}"));
        engine.play_with(guest, entity, id, &PlayOptions::default().channel(word)).unwrap();
        engine.set_fact(entity, Fact::named("main_hand").unwrap(), word).unwrap();
        engine.set_variable(entity, "mood", word).unwrap();
        for value in [Value::from(word), Value::Unset] {
            engine.set_fact(entity, Fact::named(word).unwrap(), value.clone()).unwrap();
            engine.set_variable(entity, word, value).unwrap();
        }
        assert_eq!(engine.evaluate(entity, &format!("v.mood == '{word}'"), &[]), Ok(true.into()));
    }

    fn round(&mut self, number: u64) {
        let (engine, id) = (self.engine.clone(), format!("move{number}"));
        let (guest, line) = (engine.create_owner().unwrap(), format!("heal amount={number}"));
        let definition = Definition::new(&id).duration_ticks(9.0).keyframe_with_action(0.0, &id, &line);
        engine.register(guest, &definition).unwrap();
        let kept_until_closed = engine.register(self.owner, &definition).unwrap();

        let entities: Vec<_> = (0..LIVES_PER_ROUND).map(|tag| engine.spawn(tag).unwrap()).collect();
        for &entity in &entities {
            engine.play(guest, entity, &id).unwrap();
        }
        engine.attach(guest, entities[0], "walker", Some("ogre")).unwrap();
        engine.start_recording(entities[1], 10).unwrap();
        self.use_new_words(guest, entities[0], &id, 2 * number);
        self.use_new_words(guest, self.resident, &id, 2 * number + 1);
        self.batch.clear();
        self.batch.extend(entities.iter().copied().chain([self.resident]));
        self.batch.step().unwrap();

        if number.is_multiple_of(ROUNDS_PER_RELOAD) {
            self.reload(number);
        }
        entities.into_iter().for_each(|entity| self.batch.remove(entity).unwrap());
        self.read();
        assert!(engine.unregister(kept_until_closed.id));
        engine.revoke_owner(guest).unwrap();
    }

    /// Brings the bounded cache of expressions to the same point of its cycle, by overfilling it.
    fn settle(&self) {
        for digit in ["1", "2"] {
            self.engine.facts_in(&(" ".repeat(100_000) + digit)).unwrap();
        }
    }

    fn run(&mut self, rounds: Range<u64>) {
        rounds.for_each(|number| self.round(number));
        self.settle();
    }
}

#[test]
fn memory_stays_flat() {
    let (rounds, mut server) = (amount("CUELINE_SOAK_LIVES", 50_000) / LIVES_PER_ROUND, None);
    let warm_up = measure(|| server.insert(Server::new()).run(0..WARM_UP_ROUNDS));
    let mut server = server.unwrap();
    let soak = measure(|| server.run(WARM_UP_ROUNDS..WARM_UP_ROUNDS + rounds));

    let (before, lives) = (warm_up.bytes_current, rounds * LIVES_PER_ROUND);
    println!(
        "{lives} spawns, plays and removals, {rounds} owners and {} reloads: {before} bytes before, {} after, {} at the peak",
        rounds / ROUNDS_PER_RELOAD,
        before + soak.bytes_current,
        before + soak.bytes_max as i64,
    );
    assert!(server.stops > lives);
    assert!(soak.bytes_current < SLACK_BYTES && soak.bytes_max < PEAK_BYTES);
}
