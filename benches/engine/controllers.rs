//! Entities on one controller, of which 5% change a fact on each tick.

use cueline::{Batch, Engine, EntityId, Fact};

use crate::turns::{Job, Workload};
use crate::{refill, step_and_read_events};

const FILES: [(&str, &str); 4] = [
    ("hero.yml", include_str!("../data/hero.yml")),
    ("walker.animation.json", include_str!("../data/walker.animation.json")),
    ("walker.controller.json", include_str!("../data/walker.controller.json")),
    ("walker.entity.json", include_str!("../data/walker.entity.json")),
];
const PERCENT_CHANGING: usize = 5;
/// The changes repeat after this many ticks.
const CYCLE_TICKS: usize = 64;
const ITEMS: [&str; 4] = ["", "sword", "bow", "food"];

/// A change always alters its fact: it flips a flag, gives a pulse or takes the next item.
#[derive(Clone, Copy)]
enum Change {
    Move,
    Sprint,
    Sneak,
    Jump,
    Swing,
    NextItem,
    Use,
}

/// The fact of each `Change`.
const FACT_NAMES: [&str; 7] =
    ["is_moving", "is_sprinting", "is_sneaking", "is_jumping", "swing_main_hand", "main_hand", "using_hand"];
const CHANGE_MIX: [Change; 10] = {
    use Change::*;
    [Move, Move, Move, Sprint, Sneak, Jump, Swing, Swing, NextItem, Use]
};

/// For each tick of the cycle, the positions in the batch that change, and how.
fn random_changes(entities: usize) -> Vec<Vec<(u32, Change)>> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut change = |position| {
        (random.usize(..100) < PERCENT_CHANGING)
            .then(|| (position, CHANGE_MIX[random.usize(..CHANGE_MIX.len())]))
    };
    (0..CYCLE_TICKS).map(|_| (0..entities as u32).filter_map(&mut change).collect()).collect()
}

/// What the host knows about one entity.
#[derive(Default, Clone, Copy)]
struct EntityFacts {
    /// One bit for each `Change`.
    flags: u8,
    item: u8,
}

/// The entities that one thread owns and steps.
struct Region {
    batch: Batch,
    entities: Vec<EntityId>,
    entity_facts: Vec<EntityFacts>,
    changes: Vec<Vec<(u32, Change)>>,
    facts: [Fact; FACT_NAMES.len()],
    now_ticks: usize,
}

impl Region {
    fn new(engine: &Engine, entities: Vec<EntityId>) -> Self {
        Self {
            batch: Batch::new(engine),
            entity_facts: vec![EntityFacts::default(); entities.len()],
            changes: random_changes(entities.len()),
            entities,
            facts: FACT_NAMES.map(|name| Fact::named(name).unwrap()),
            now_ticks: 0,
        }
    }

    fn tick(&mut self) {
        refill(&mut self.batch, &self.entities);
        for &(position, change) in &self.changes[self.now_ticks % CYCLE_TICKS] {
            let (position, fact) = (position as usize, self.facts[change as usize]);
            let known = &mut self.entity_facts[position];
            known.flags ^= 1 << change as u8;
            let is_on = known.flags >> change as u8 & 1 == 1;
            let outcome = match change {
                Change::Swing => self.batch.set_fact(position, fact, true),
                Change::Use => self.batch.set_fact(position, fact, if is_on { "main" } else { "" }),
                Change::NextItem => {
                    known.item = (known.item + 1) % ITEMS.len() as u8;
                    self.batch.set_fact(position, fact, ITEMS[usize::from(known.item)])
                }
                _ => self.batch.set_fact(position, fact, is_on),
            };
            outcome.unwrap();
        }
        step_and_read_events(&mut self.batch);
        self.now_ticks += 1;
    }

    /// The job begins after the first steps, in which every entity starts a clip.
    fn into_job(mut self) -> Job {
        (0..CYCLE_TICKS).for_each(|_| self.tick());
        Box::new(move || self.tick())
    }
}

/// The threads share one engine, and neighbours in spawn order go to different threads.
fn workload(controller: &str, model: Option<&str>, count: usize, threads: usize) -> Workload {
    let engine = Engine::new();
    let owner = engine.create_owner().unwrap();
    for (name, text) in FILES {
        assert!(!engine.load_bytes(owner, name, text).unwrap().has_errors());
    }
    let entities: Vec<_> = (0..count as u64).map(|tag| engine.spawn(tag).unwrap()).collect();
    for &entity in &entities {
        engine.attach(owner, entity, controller, model).unwrap();
    }
    let job = |first| {
        Region::new(&engine, entities.iter().copied().skip(first).step_by(threads).collect()).into_job()
    };
    Workload { entities: count, jobs: (0..threads).map(job).collect() }
}

pub(crate) fn preset(name: &str, entities: usize, threads: usize) -> Workload {
    workload(name, Some("hero"), entities, threads)
}

/// A Bedrock controller in which every state has a condition that reads the time.
pub(crate) fn bedrock(entities: usize) -> Workload {
    workload("bench:walker", None, entities, 1)
}
