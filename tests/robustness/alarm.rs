//! The engine's alarm, compiled with the atomics of loom, which tries the orders and stale reads of two threads.

#[path = "../../src/engine/alarm.rs"]
mod protocol;

use std::sync::atomic::Ordering::{Acquire, Release};

use loom::sync::atomic::{AtomicBool, AtomicU16, AtomicU32};
use loom::sync::{Arc, Mutex};
use loom::thread;
use protocol::Alarm;

const GENERATION: u32 = 7;
/// Those that race with the call. One more comes before them, and one after.
const STEPS: u32 = 2;

#[derive(Default)]
struct Entity {
    steps_taken: u32,
    has_seen_call: bool,
    is_called: bool,
}

#[derive(Default)]
struct Slot {
    sleeper: AtomicU32,
    steps_left: AtomicU16,
    planned_steps: AtomicU32,
    entity: Mutex<Entity>,
    /// The host's own way of learning that the call has returned.
    has_call_returned: AtomicBool,
}

impl Slot {
    fn alarm(&self) -> Alarm<'_> {
        Alarm { sleeper: &self.sleeper, steps_left: &self.steps_left, planned_steps: &self.planned_steps }
    }

    /// As `Engine::step_entities` does it. A full step says whether the entity has now seen the call.
    fn step(&self, number: u32, brings_facts: bool, quiet_steps: u32) -> bool {
        let is_counted = self.alarm().try_quiet_step(GENERATION);
        if is_counted && !brings_facts {
            return false;
        }
        let mut entity = self.entity.lock().unwrap();
        let slept_steps = self.alarm().slept_steps().saturating_sub(is_counted.into());
        assert!(slept_steps <= quiet_steps, "the entity overslept");
        entity.steps_taken += slept_steps + 1;
        assert_eq!(entity.steps_taken, number, "a step was lost or doubled");
        entity.has_seen_call = entity.is_called;
        self.alarm().sleep_for(GENERATION, quiet_steps);
        entity.has_seen_call
    }

    /// As `Engine::edit` does it.
    fn call(&self) {
        let mut entity = self.entity.lock().unwrap();
        self.alarm().wake();
        assert!(self.alarm().is_awake());
        let age = entity.steps_taken + self.alarm().slept_steps();
        assert!((1..=1 + STEPS).contains(&age), "the call saw an age that the entity never had");
        entity.is_called = true;
        drop(entity);
        self.has_call_returned.store(true, Release);
    }
}

fn race(quiet_steps: u32, step_with_facts: Option<u32>) {
    let slot = Arc::new(Slot::default());
    slot.alarm().clear();
    slot.step(1, false, quiet_steps);

    let called = slot.clone();
    let caller = thread::spawn(move || called.call());
    let mut has_seen_call = false;
    for number in 2..=1 + STEPS {
        let begins_after_call = slot.has_call_returned.load(Acquire);
        has_seen_call |= slot.step(number, step_with_facts == Some(number), quiet_steps);
        assert!(has_seen_call || !begins_after_call, "a step that began after the call was quiet");
    }
    caller.join().unwrap();

    assert!(slot.step(2 + STEPS, false, quiet_steps) || has_seen_call);
    assert_eq!(slot.entity.lock().unwrap().steps_taken + slot.alarm().slept_steps(), 2 + STEPS);
}

#[test]
fn a_wake_loses_no_step_doubles_none_and_makes_the_next_one_full() {
    for (quiet_steps, step_with_facts) in [(1, None), (100, None), (100, Some(2))] {
        loom::model(move || race(quiet_steps, step_with_facts));
    }
}

#[test]
fn an_alarm_that_is_handed_over_counts_no_step() {
    loom::model(|| {
        let slot = Slot::default();
        slot.step(1, false, 100);
        assert_eq!(slot.alarm().handed_over(), None);
        slot.alarm().hand_over(8, 70_000);
        assert!(!slot.alarm().try_quiet_step(GENERATION) && !slot.alarm().try_quiet_step(8));
        assert_eq!(slot.alarm().handed_over(), Some((8, 70_000)));
    });
}
