//! Entities move between owner threads while others call, reload, revoke and at last close the engine.

use std::collections::HashMap;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use cueline::{
    Batch, Definition, Engine, EntityId, Error, EventKind, Fact, LoopMode, OwnerId, PlayOptions, PlaybackId,
    StopReason, Track,
};
use fastrand::Rng;
use parking_lot::Mutex;

use crate::{amount, cast_files};

const REGIONS: usize = 3;
const CALLERS: usize = 3;
const SEATS: usize = 24;
/// An operation is a caller's call, or a region's tick.
const OPERATIONS_PER_ENGINE: u64 = 4000;
const SLAM_KEYFRAMES: [f64; 3] = [0.0, 4.0, 9.0];
const DEADLOCK_AFTER: Duration = Duration::from_secs(120);

/// What has been heard of one playback.
#[derive(Default)]
struct Life {
    keyframes: usize,
    first_step: f64,
    stop: Option<StopReason>,
}

/// A place for one entity after another. Its index is their tag.
struct Seat {
    entity: EntityId,
    /// Changed only by that region.
    region: usize,
    steps: f64,
    lives: HashMap<PlaybackId, Life>,
}

struct World {
    engine: Engine,
    owner: OwnerId,
    /// Revoked and replaced again and again. It plays on a channel of its own.
    guest: Mutex<OwnerId>,
    seats: Vec<Mutex<Seat>>,
    operations: AtomicU64,
    moves: AtomicU64,
    is_closed: AtomicBool,
    /// Read last, since a region may still hold earlier events of the same entities.
    closing_batch: Mutex<Batch>,
}

fn channel_of(guest: OwnerId) -> String {
    format!("{guest:?}")
}

impl World {
    fn new() -> Result<Self, Error> {
        let engine = Engine::new();
        let (owner, guest) = (engine.create_owner()?, Mutex::new(engine.create_owner()?));
        let slam = Definition::new("slam").duration_ticks(10.0);
        engine.register(owner, &SLAM_KEYFRAMES.iter().fold(slam, |slam, &tick| slam.keyframe(tick, "k")))?;
        engine.register(owner, &Definition::new("hum").duration_ticks(3.0).loop_mode(LoopMode::Loop))?;
        for (name, text) in cast_files(0) {
            assert!(!engine.load_bytes(owner, name, text)?.has_errors());
        }
        let seat = |tag: usize| {
            let entity = engine.spawn(tag as u64)?;
            Ok(Mutex::new(Seat { entity, region: tag % REGIONS, steps: 0.0, lives: HashMap::new() }))
        };
        let seats = (0..SEATS).map(seat).collect::<Result<_, Error>>()?;
        let (operations, moves, is_closed) = Default::default();
        let closing_batch = Mutex::new(Batch::new(&engine));
        Ok(Self { engine, owner, guest, seats, operations, moves, is_closed, closing_batch })
    }

    /// Whichever thread comes to the last operation closes the engine, under the feet of the others.
    fn repeat(&self, mut operation: impl FnMut() -> Result<(), Error>) {
        while !self.is_closed.load(Relaxed) {
            if self.operations.fetch_add(1, Relaxed) == OPERATIONS_PER_ENGINE {
                self.closing_batch.lock().close_engine().unwrap();
                self.is_closed.store(true, Relaxed);
            }
            match operation() {
                Ok(()) | Err(Error::Closed | Error::UnknownEntity | Error::UnknownOwner) => {}
                // The scheduler has kept a region waiting.
                Err(Error::Limit(cause)) if cause.contains("events are waiting") => {}
                Err(error) => panic!("{error}"),
            }
            thread::yield_now();
        }
    }

    fn read(&self, batch: &mut Batch, region: Option<usize>) {
        while let Some(event) = batch.next_event() {
            let seat = &mut *self.seats[event.tag as usize].lock();
            assert!(region.is_none_or(|region| region == seat.region), "an event on the wrong thread");
            match event.kind {
                EventKind::Play(playback, _) => {
                    assert!(seat.lives.insert(playback.id, Life::default()).is_none(), "a second play");
                }
                EventKind::Keyframe(playback, keyframe) => {
                    let life = seat.lives.get_mut(&playback.id).expect("a keyframe before its play");
                    assert_eq!(life.stop, None, "a keyframe after its stop");
                    assert_eq!(keyframe.tick(), SLAM_KEYFRAMES[life.keyframes], "a keyframe lost or doubled");
                    if life.keyframes == 0 {
                        life.first_step = seat.steps;
                    }
                    assert_eq!(seat.steps - life.first_step, keyframe.tick(), "a step lost or doubled");
                    life.keyframes += 1;
                }
                EventKind::Stop(playback, reason) => {
                    let life = seat.lives.get_mut(&playback.id).expect("a stop before its play");
                    assert_eq!(life.stop.replace(reason), None, "a second stop");
                    assert!(reason != StopReason::Finished || life.keyframes == SLAM_KEYFRAMES.len());
                }
                EventKind::Warning(message) => panic!("{message}"),
                _ => {}
            }
        }
    }

    fn tick(&self, region: usize, batch: &mut Batch, dice: &mut Rng) -> Result<(), Error> {
        let own: Vec<_> = (0..SEATS).filter(|&tag| self.seats[tag].lock().region == region).collect();
        batch.clear();
        for &tag in &own {
            let mut seat = self.seats[tag].lock();
            seat.steps += 1.0;
            let position = batch.push(seat.entity);
            if dice.u8(..16) == 0 {
                batch.set_fact(position, Fact::named("is_moving")?, dice.bool())?;
            }
        }
        batch.step()?;
        self.read(batch, Some(region));

        let Some(tag) = dice.choice(own) else { return Ok(()) };
        let entity = self.seats[tag].lock().entity;
        match dice.u8(..16) {
            0 => {
                batch.remove(entity)?;
                self.read(batch, Some(region));
                self.seats[tag].lock().entity = self.engine.spawn(tag as u64)?;
            }
            1..4 => {
                batch.flush(entity)?;
                self.read(batch, Some(region));
            }
            _ => {
                self.seats[tag].lock().region = (region + dice.usize(1..REGIONS)) % REGIONS;
                self.moves.fetch_add(1, Relaxed);
            }
        }
        Ok(())
    }

    fn call(&self, started: &mut Vec<PlaybackId>, dice: &mut Rng) -> Result<(), Error> {
        let (engine, entity) = (&self.engine, self.seats[dice.usize(..SEATS)].lock().entity);
        let guest = *self.guest.lock();
        match dice.u8(..100) {
            0..25 => started.push(engine.play(self.owner, entity, "slam")?),
            25..40 => {
                let channel = channel_of(guest);
                started.push(engine.play_with(
                    guest,
                    entity,
                    "hum",
                    &PlayOptions::default().channel(&channel),
                )?);
            }
            40..50 => drop(started.last().map(|&playback| engine.cancel(playback))),
            50..55 => drop(engine.stop(self.owner, entity, None)?),
            55..65 => {
                let (owner, controller) = [(self.owner, "walker"), (guest, "mob")][dice.usize(..2)];
                engine.attach(owner, entity, controller, Some("ogre"))?;
            }
            65..68 => drop(engine.detach(entity)?),
            68..71 => engine.reset(entity)?,
            71..85 => engine.set_fact(entity, Fact::named("is_moving")?, dice.bool())?,
            85..92 => drop(engine.evaluate(entity, "q.is_moving + math.random(0, 1)", &[])?),
            92..98 => drop(engine.explain(entity)?),
            98 => {
                let files = cast_files(dice.u64(..1000));
                let (name, text) = dice.choice(files).unwrap();
                assert!(!engine.load_bytes(self.owner, name, text)?.has_errors());
            }
            _ => self.replace_guest()?,
        }
        Ok(())
    }

    fn replace_guest(&self) -> Result<(), Error> {
        let new = self.engine.create_owner()?;
        let old = std::mem::replace(&mut *self.guest.lock(), new);
        self.engine.revoke_owner(old)?;
        let channel = channel_of(old);
        for seat in &self.seats {
            let entity = seat.lock().entity;
            let playing = self.engine.playing(entity).unwrap_or_default();
            let is_missed = playing.iter().any(|it| it.playback().track == Track::Channel(&channel));
            assert!(!is_missed, "a playback outlived its owner");
        }
        Ok(())
    }
}

/// Returns the numbers of operations, moves, plays, and plays that finished.
fn live_and_close(seed: u64) -> [u64; 4] {
    let (world, mut dice) = (&World::new().unwrap(), Rng::with_seed(seed));
    let started: Vec<_> = thread::scope(|scope| {
        for region in 0..REGIONS {
            let (mut batch, mut dice) = (Batch::new(&world.engine), dice.fork());
            scope.spawn(move || world.repeat(|| world.tick(region, &mut batch, &mut dice)));
        }
        let callers = [(); CALLERS].map(|()| {
            let (mut started, mut dice) = (Vec::new(), dice.fork());
            scope.spawn(move || {
                world.repeat(|| world.call(&mut started, &mut dice));
                started
            })
        });
        callers.into_iter().flat_map(|caller| caller.join().unwrap()).collect()
    });
    world.read(&mut world.closing_batch.lock(), None);

    let lives: HashMap<_, _> =
        world.seats.iter().flat_map(|it| std::mem::take(&mut it.lock().lives)).collect();
    assert!(started.iter().all(|playback| lives.contains_key(playback)), "a play was never heard");
    assert!(lives.values().all(|life| life.stop.is_some()), "a play had no stop");
    assert_eq!(world.engine.entity_count(), 0);
    let finished = lives.values().filter(|life| life.stop == Some(StopReason::Finished)).count();
    [world.operations.load(Relaxed), world.moves.load(Relaxed), lives.len() as u64, finished as u64]
}

#[test]
fn every_play_has_one_stop_on_its_owners_thread() {
    let engines = amount("CUELINE_STRESS_OPERATIONS", 20_000).div_ceil(OPERATIONS_PER_ENGINE);
    let mut totals = [0; 4];
    for seed in 0..engines {
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(live_and_close(seed)));
        let counts = receiver.recv_timeout(DEADLOCK_AFTER).expect("the threads failed or are deadlocked");
        totals = std::array::from_fn(|index| totals[index] + counts[index]);
    }
    let [operations, moves, plays, finished] = totals;
    println!(
        "{operations} operations on {engines} engines: {moves} moves, {plays} plays, {finished} finished"
    );
    assert!(moves > 0 && finished > 0);
}
