//! The engine's sleep timer, compiled with the atomics of loom, which tries the orders and stale reads of two threads.

#[path = "../../src/engine/entity/sleep_timer.rs"]
mod protocol;

use std::sync::atomic::Ordering::{Acquire, Release};

use loom::sync::atomic::{AtomicBool, AtomicU64};
use loom::sync::{Arc, Mutex};
use loom::thread;
use protocol::SleepTimer;

const GENERATION: u32 = 7;
/// The steps that race with the call. One more comes before them, and one after.
const STEPS: u32 = 2;

#[derive(Default)]
struct Entity {
    steps_taken: u32,
    /// The entity's age when the call changed it, until a full step has seen that.
    called_at: Option<u32>,
}

struct Slot {
    timer: SleepTimer,
    entity: Mutex<Entity>,
    /// The host's own way of learning that the call has returned.
    has_call_returned: AtomicBool,
}

impl Slot {
    /// Steps as `Engine::step_entities` does, and says whether this step saw the call.
    fn step(&self, number: u32, brings_facts: bool, quiet_steps: u32) -> bool {
        if !brings_facts && self.timer.try_quiet_step(GENERATION) {
            return false;
        }
        let mut entity = self.entity.lock().unwrap();
        let slept_steps = self.timer.wake();
        assert!(slept_steps <= quiet_steps, "the entity overslept");
        entity.steps_taken += slept_steps + 1;
        assert_eq!(entity.steps_taken, number, "a step was lost or doubled");
        self.timer.set(self.timer.generation(), quiet_steps);
        let called_at = entity.called_at.take();
        assert!(called_at.is_none_or(|age| age + 1 == number), "a step after the call was quiet");
        called_at.is_some()
    }

    /// Reads the entity as `Engine::inspect` does, and then changes it as `Engine::edit` does.
    fn call(&self) {
        let mut entity = self.entity.lock().unwrap();
        entity.steps_taken += self.timer.collect();
        entity.steps_taken += self.timer.wake();
        entity.called_at = Some(entity.steps_taken);
        drop(entity);
        self.has_call_returned.store(true, Release);
    }
}

fn race(quiet_steps: u32, step_with_facts: Option<u32>) {
    let (entity, has_call_returned) = Default::default();
    let slot = Arc::new(Slot { timer: SleepTimer::new(GENERATION), entity, has_call_returned });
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
    assert_eq!(slot.entity.lock().unwrap().steps_taken + slot.timer.collect(), 2 + STEPS);
}

#[test]
fn a_wake_loses_no_step_doubles_none_and_makes_the_next_one_full() {
    for (quiet_steps, step_with_facts) in [(1, None), (100, None), (100, Some(2))] {
        loom::model(move || race(quiet_steps, step_with_facts));
    }
}
