//! The entities and the changing facts that the benchmarks share. The Java benchmarks draw the same numbers.

use std::hint::black_box;

use cueline::{Batch, Engine, EntityId, Fact};

use crate::turns::Tick;

pub(crate) const ENTITIES: usize = 10_000;
const SCRIPT_TICKS: usize = 64;

pub(crate) struct Dice(pub(crate) u32);

impl Dice {
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((u64::from(self.0) * bound as u64) >> 32) as usize
    }
}

/// Each one really changes a fact: it flips a flag, gives a pulse or takes the next item.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Change {
    Move,
    Sprint,
    Sneak,
    Jump,
    Swing,
    NextItem,
    Use,
}

const MIX: [Change; 10] = {
    use Change::*;
    [Move, Move, Move, Sprint, Sneak, Jump, Swing, Swing, NextItem, Use]
};
pub(crate) const ITEMS: [&str; 4] = ["", "sword", "bow", "food"];

/// Who changes what on each tick, in the order of the entities. It repeats.
pub(crate) struct Script {
    ticks: Vec<Vec<(u32, Change)>>,
    next: usize,
}

impl Script {
    pub(crate) fn new(entities: usize, percent_changing: usize) -> Self {
        let mut dice = Dice(1);
        let mut change =
            |entity| (dice.below(100) < percent_changing).then(|| (entity, MIX[dice.below(MIX.len())]));
        Self {
            ticks: (0..SCRIPT_TICKS)
                .map(|_| (0..entities as u32).filter_map(&mut change).collect())
                .collect(),
            next: 0,
        }
    }

    pub(crate) fn next_tick(&mut self) -> &[(u32, Change)] {
        self.next += 1;
        &self.ticks[(self.next - 1) % SCRIPT_TICKS]
    }
}

/// What the host knows about one entity.
#[derive(Default, Clone, Copy)]
struct Sensed {
    /// By `Change`.
    flags: u8,
    item: u8,
}

/// Entities on a preset, stepped by one thread.
pub(crate) struct Crowd {
    pub(crate) batch: Batch,
    entities: Vec<EntityId>,
    sensed: Vec<Sensed>,
    script: Script,
    /// By `Change`.
    facts: [Fact; 7],
}

pub(crate) fn spawn_on(preset: &str, count: usize) -> (Engine, Vec<EntityId>) {
    let engine = Engine::new();
    let owner = engine.create_owner().unwrap();
    assert!(!engine.load_bytes(owner, "hero.yml", include_str!("../data/hero.yml")).unwrap().has_errors());
    let entities: Vec<_> = (0..count as u64).map(|tag| engine.spawn(tag).unwrap()).collect();
    for &entity in &entities {
        engine.attach(owner, entity, preset, Some("hero")).unwrap();
    }
    (engine, entities)
}

impl Crowd {
    pub(crate) fn new(engine: &Engine, entities: Vec<EntityId>, percent_changing: usize) -> Self {
        let names = [
            "is_moving",
            "is_sprinting",
            "is_sneaking",
            "is_jumping",
            "swing_main_hand",
            "main_hand",
            "using_hand",
        ];
        Self {
            batch: Batch::new(engine),
            sensed: vec![Sensed::default(); entities.len()],
            script: Script::new(entities.len(), percent_changing),
            entities,
            facts: names.map(|name| Fact::named(name).unwrap()),
        }
    }

    /// Fills the batch anew and steps it.
    pub(crate) fn step(&mut self) {
        refill(&mut self.batch, &self.entities);
        for &(position, change) in self.script.next_tick() {
            let (position, fact) = (position as usize, self.facts[change as usize]);
            let sensed = &mut self.sensed[position];
            sensed.flags ^= 1 << change as u8;
            let is_on = sensed.flags >> change as u8 & 1 == 1;
            let outcome = match change {
                Change::Swing => self.batch.set_fact(position, fact, true),
                Change::Use => self.batch.set_fact(position, fact, if is_on { "main" } else { "" }),
                Change::NextItem => {
                    sensed.item = (sensed.item + 1) % ITEMS.len() as u8;
                    self.batch.set_fact(position, fact, ITEMS[usize::from(sensed.item)])
                }
                _ => self.batch.set_fact(position, fact, is_on),
            };
            outcome.unwrap();
        }
        self.batch.step().unwrap();
    }

    pub(crate) fn tick(&mut self) {
        self.step();
        read_events(&mut self.batch);
    }

    /// Past the first steps, in which every entity starts a clip.
    pub(crate) fn settled(mut self) -> Self {
        (0..SCRIPT_TICKS).for_each(|_| self.tick());
        self
    }

    pub(crate) fn into_tick(self) -> Tick<'static> {
        let mut crowd = self.settled();
        Box::new(move || crowd.tick())
    }
}

pub(crate) fn refill(batch: &mut Batch, entities: &[EntityId]) {
    batch.clear();
    batch.extend(entities.iter().copied());
}

pub(crate) fn read_events(batch: &mut Batch) {
    while let Some(event) = batch.next_event() {
        black_box(&event);
    }
}
