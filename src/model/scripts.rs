//! The Molang in a clip's keyframes. It runs on copies, so that asking for a pose changes nothing.

use glam::Vec3A;
use smallvec::SmallVec;

use crate::limits::MAX_BONE_VALUE;
use crate::molang::{Clock, Key, ProgramId, Programs, Random, Scope, Value};

/// What a pose's Molang sees of its entity.
#[derive(Clone, Copy)]
pub(crate) struct Environment<'a> {
    pub(crate) flags: u32,
    /// Every evaluation draws from a generator of its own with this seed.
    pub(crate) seed: u64,
    pub(crate) life_seconds: f32,
    pub(crate) other_facts: &'a [(Key, Value)],
    pub(crate) value_of: &'a dyn Fn(Key) -> Value,
}

#[derive(Debug, Default)]
pub(crate) struct Scripts {
    pub(crate) programs: Programs,
    /// Blockbench's placeholders: the slot that each fills if it is unset, after those that it reads.
    pub(crate) placeholders: Box<[(usize, ProgramId)]>,
    /// The slot that stands for `this`.
    pub(crate) this_slot: Option<usize>,
}

type Slots = SmallVec<[Value; 32]>;

impl Environment<'_> {
    /// That of no entity.
    pub(crate) const EMPTY: Environment<'static> =
        Environment { flags: 0, seed: 0, life_seconds: 0.0, other_facts: &[], value_of: &|_| Value::UNSET };

    fn slots(&self, programs: &Programs) -> Slots {
        programs.slots().iter().map(|slot| (self.value_of)(slot.key)).collect()
    }

    /// Runs a program, and forgets what it assigns. NaN and the infinities count as 0.
    pub(crate) fn evaluate(&self, programs: &Programs, program: ProgramId, anim_seconds: f32) -> f32 {
        self.run(programs, program, anim_seconds, &mut self.slots(programs))
    }

    fn run(&self, programs: &Programs, program: ProgramId, anim_seconds: f32, slots: &mut [Value]) -> f32 {
        let clock = Clock {
            anim_time_seconds: anim_seconds,
            life_time_seconds: self.life_seconds,
            ..Clock::default()
        };
        let (random, Self { flags, other_facts, .. }) = (&mut Random::new(self.seed), *self);
        let mut scope = Scope { slots, flags, clock, random, other_facts, changed: 0, over_budget: false };
        let number = programs.evaluate(program, &mut scope).as_number();
        if number.is_finite() && !scope.over_budget { number } else { 0.0 }
    }
}

/// Evaluates the keyframes of one channel at one time.
pub(super) struct Evaluator<'a> {
    pub(super) scripts: &'a Scripts,
    pub(super) environment: &'a Environment<'a>,
    pub(super) seconds: f32,
    /// What the previous clip gave for this bone and channel.
    pub(super) previous: Vec3A,
}

impl Evaluator<'_> {
    /// An axis that has a program holds its sign in `numbers`, which turns the file's axes into the model's.
    #[cold]
    pub(super) fn evaluate(&self, mut numbers: Vec3A, programs: &[Option<ProgramId>; 3]) -> Vec3A {
        let Self { scripts, environment, seconds, previous } = *self;
        let run = |program, slots: &Slots| {
            let number = environment.run(&scripts.programs, program, seconds, &mut Slots::from_slice(slots));
            number.clamp(-MAX_BONE_VALUE, MAX_BONE_VALUE)
        };
        let mut slots = environment.slots(&scripts.programs);
        for &(slot, program) in &scripts.placeholders {
            if slots[slot] == Value::UNSET {
                slots[slot] = Value::number(run(program, &slots));
            }
        }
        for (axis, program) in programs.iter().enumerate() {
            let Some(program) = *program else { continue };
            if let Some(slot) = scripts.this_slot {
                slots[slot] = Value::number(previous[axis] * numbers[axis]);
            }
            numbers[axis] *= run(program, &slots);
        }
        numbers
    }
}
