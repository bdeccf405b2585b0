//! An entity's facts and variables, and a record of which have changed.

use std::sync::Arc;

use super::build::compiled::{CompiledMachine, PULSES};
use crate::event::{RawEvent, Sink};
use crate::handle::Serial;
use crate::limits::MAX_STORED_VALUES;
use crate::model::Environment;
use crate::molang::{Clock, Expression, Key, ProgramId, Programs, Random, Scope, Value, slot_bit};
use crate::text::Text;

// Positions in `molang::FLAG_NAMES`.
const IS_ALIVE: u32 = 1;
const IS_ON_GROUND: u32 = 1 << 1;
const IS_MOVING: u32 = 1 << 3;

/// `player_distance` until a host sets it: further than any two points of a world.
const FAR_AWAY_BLOCKS: f32 = 1e8;

/// A standalone program with no more slots than this runs without touching the heap.
const SCRATCH_SLOTS: usize = 64;

/// How much of an expression a warning quotes.
const QUOTED_SOURCE_CHARS: usize = 80;

/// The entity holds as many facts and variables as it may.
#[derive(Debug)]
pub(crate) struct MemoryFull;

/// The facts and variables of one entity. Each method takes the compiled machine that the slots are laid out for.
#[derive(Debug, Clone)]
pub(crate) struct Memory {
    pub(super) flags: u32,
    pub(super) last_clip_serial: Serial,
    /// What changed since the start of the last step, as `Programs::reads` names it.
    pub(super) changed: u64,
    /// The values that the compiled machine's Molang names.
    pub(super) slots: Box<[Value]>,
    /// All other values, sorted by key.
    others: Box<[(Key, Value)]>,
    random: Random,
    has_met_runaway_molang: bool,
}

impl Memory {
    pub(crate) fn new(seed: u64) -> Self {
        Self {
            flags: IS_ALIVE | IS_ON_GROUND,
            last_clip_serial: Serial::NONE,
            changed: 0,
            slots: Box::default(),
            others: Box::default(),
            random: Random::new(seed),
            has_met_runaway_molang: false,
        }
    }

    pub(crate) fn reseed(&mut self, seed: u64) {
        self.random = Random::new(seed);
    }

    pub(crate) fn seed(&self) -> u64 {
        self.random.seed()
    }

    /// Whether the entity has met an expression that is switched off, since this was last asked.
    pub(crate) fn take_has_met_runaway_molang(&mut self) -> bool {
        std::mem::take(&mut self.has_met_runaway_molang)
    }

    /// All that differs from a new memory, while no compiled machine is laid out.
    pub(crate) fn values(&self) -> impl Iterator<Item = (Key, Value)> {
        let differing = self.flags ^ (IS_ALIVE | IS_ON_GROUND);
        let flags = (0..u32::BITS as usize).filter(move |bit| differing >> bit & 1 == 1).map(Key::flag);
        flags.map(|key| (key, self.get(None, key))).chain(self.others.iter().copied())
    }

    /// Goes on from the random numbers that a copy has drawn.
    pub(crate) fn take_random_from(&mut self, copy: Self) {
        self.random = copy.random;
    }

    pub(crate) fn is_alive(&self) -> bool {
        self.flags & IS_ALIVE != 0
    }

    pub(super) fn is_moving(&self) -> bool {
        self.flags & IS_MOVING != 0
    }

    /// A value as the host sees it.
    pub(crate) fn get(&self, compiled: Option<&CompiledMachine>, key: Key) -> Value {
        if let Some(bit) = key.flag_bit() {
            return Value::number((self.flags >> bit & 1) as f32);
        }
        host_slot(compiled, key).map_or_else(|| self.other(key), |slot| self.slots[slot])
    }

    #[inline]
    pub(crate) fn set(
        &mut self,
        compiled: Option<&CompiledMachine>,
        key: Key,
        value: Value,
    ) -> Result<(), MemoryFull> {
        if let Some(bit) = key.flag_bit() {
            self.set_flags(self.flags & !(1 << bit) | u32::from(value.is_true()) << bit);
            return Ok(());
        }
        self.store(host_slot(compiled, key), key, if value == Value::UNSET { default_of(key) } else { value })
    }

    pub(crate) fn clear_pulses(&mut self) {
        self.set_flags(self.flags & !PULSES);
    }

    fn set_flags(&mut self, flags: u32) {
        self.changed |= u64::from(self.flags ^ flags);
        self.flags = flags;
    }

    pub(super) fn set_slot(&mut self, slot: usize, value: Value) {
        if std::mem::replace(&mut self.slots[slot], value) != value {
            self.changed |= slot_bit(slot);
        }
    }

    pub(super) fn other(&self, key: Key) -> Value {
        self.position_of(key).map_or_else(|_| default_of(key), |position| self.others[position].1)
    }

    fn position_of(&self, key: Key) -> Result<usize, usize> {
        self.others.binary_search_by_key(&key, |entry| entry.0)
    }

    fn store(&mut self, slot: Option<usize>, key: Key, value: Value) -> Result<(), MemoryFull> {
        if let Some(slot) = slot {
            self.set_slot(slot, value);
            return Ok(());
        }
        match self.position_of(key) {
            Ok(position) => self.others[position].1 = value,
            Err(_) if value == default_of(key) => {}
            Err(_) => {
                let is_set = |key, value| value != default_of(key);
                if self.others.iter().filter(|entry| is_set(entry.0, entry.1)).count() >= MAX_STORED_VALUES {
                    return Err(MemoryFull);
                }
                // Unset values keep their place until now, so that setting one again allocates nothing.
                self.keep_others([(key, value)], is_set);
            }
        }
        Ok(())
    }

    fn keep_others(
        &mut self,
        added: impl IntoIterator<Item = (Key, Value)>,
        is_kept: impl Fn(Key, Value) -> bool,
    ) {
        let mut others = std::mem::take(&mut self.others).into_vec();
        others.extend(added);
        others.retain(|&(key, value)| is_kept(key, value));
        others.sort_by_key(|entry| entry.0);
        self.others = others.into();
    }

    /// Moves every value to where the new compiled machine looks for it.
    pub(super) fn lay_out(&mut self, old: Option<&CompiledMachine>, new: Option<&CompiledMachine>) {
        if let Some(old) = old {
            let slots = old.programs.slots().iter().map(|slot| slot.key).zip(std::mem::take(&mut self.slots));
            self.keep_others(slots.filter(|entry| !old.is_host_only(entry.0)), |key, value| {
                value != default_of(key)
            });
        }
        let slots = new.map_or(&[][..], |compiled| compiled.programs.slots());
        let initial = |key| if host_slot(new, key).is_some() { self.other(key) } else { Value::UNSET };
        self.slots = slots.iter().map(|slot| initial(slot.key)).collect();
        self.keep_others([], |key, _| host_slot(new, key).is_none());
        self.changed = u64::MAX;
    }

    /// The variables that are set, as the host sees them.
    pub(crate) fn variables<'a>(
        &'a self,
        compiled: Option<&'a CompiledMachine>,
    ) -> impl Iterator<Item = (Key, Value)> + 'a {
        let slot_keys =
            compiled.into_iter().flat_map(|compiled| compiled.programs.slots()).map(|slot| slot.key);
        let slots =
            slot_keys.zip(self.slots.iter().copied()).filter(move |it| host_slot(compiled, it.0).is_some());
        slots
            .chain(self.others.iter().copied())
            .filter(|(key, value)| key.is_variable() && *value != Value::UNSET)
    }

    pub(crate) fn clear_variables(&mut self, compiled: Option<&CompiledMachine>) {
        let slots = compiled.map_or(&[][..], |compiled| compiled.programs.slots());
        for (value, _) in self.slots.iter_mut().zip(slots).filter(|(_, slot)| slot.key.is_variable()) {
            *value = Value::UNSET;
        }
        self.keep_others([], |key, _| !key.is_variable());
        self.changed = u64::MAX;
    }

    /// Lends what a pose's Molang may read.
    pub(crate) fn with_environment<T>(
        &self,
        compiled: Option<&CompiledMachine>,
        life_seconds: f32,
        read: impl FnOnce(&Environment<'_>) -> T,
    ) -> T {
        let is_hidden = |key| compiled.is_some_and(|compiled| compiled.is_host_only(key));
        let value_of = &|key| if is_hidden(key) { Value::UNSET } else { self.get(compiled, key) };
        read(&Environment {
            flags: self.flags,
            seed: self.seed(),
            life_seconds,
            other_facts: &self.others,
            value_of,
        })
    }

    /// For the compiled machine's own programs.
    #[inline]
    pub(super) fn scope(&mut self, clock: Clock) -> Scope<'_> {
        scope(&mut self.slots, self.flags, clock, &mut self.random, &self.others)
    }

    /// Runs one of the compiled machine's own programs.
    #[inline]
    pub(super) fn evaluate(
        &mut self,
        compiled: &CompiledMachine,
        program: ProgramId,
        clock: Clock,
        sink: &mut impl Sink,
    ) -> Value {
        let mut scope = self.scope(clock);
        let value = compiled.programs.evaluate(program, &mut scope);
        let Scope { changed, over_budget, .. } = scope;
        self.changed |= changed;
        if over_budget {
            self.switch_off(compiled.programs.expression(program), sink);
        }
        value
    }

    /// Runs a program that was linked apart from the compiled machine, on copies of the values that it names.
    pub(crate) fn evaluate_standalone(
        &mut self,
        compiled: Option<&CompiledMachine>,
        (programs, program): (&Programs, ProgramId),
        clock: Clock,
        sink: &mut impl Sink,
    ) -> Value {
        self.evaluate_within_budget(compiled, (programs, program), clock).unwrap_or_else(|| {
            self.switch_off(programs.expression(program), sink);
            Value::number(0.0)
        })
    }

    /// Like `evaluate_standalone`, but a program that runs out of steps gives `None`, and stays switched on.
    pub(crate) fn evaluate_within_budget(
        &mut self,
        compiled: Option<&CompiledMachine>,
        (programs, program): (&Programs, ProgramId),
        clock: Clock,
    ) -> Option<Value> {
        let names = programs.slots();
        let (mut on_stack, mut on_heap) = ([Value::UNSET; SCRATCH_SLOTS], Vec::new());
        let copies = on_stack.get_mut(..names.len()).unwrap_or_else(|| {
            on_heap.resize(names.len(), Value::UNSET);
            &mut on_heap
        });
        let molang_slot = |key| compiled.and_then(|compiled| compiled.programs.slot_of(key));
        let is_hidden =
            |key| molang_slot(key).is_none() && compiled.is_some_and(|compiled| compiled.is_host_only(key));
        for (copy, name) in copies.iter_mut().zip(names).filter(|(_, name)| !is_hidden(name.key)) {
            *copy = molang_slot(name.key).map_or_else(|| self.other(name.key), |slot| self.slots[slot]);
        }

        let mut scope = scope(copies, self.flags, clock, &mut self.random, &self.others);
        let value = programs.evaluate(program, &mut scope);
        let (changed, over_budget) = (scope.changed, scope.over_budget);
        if changed != 0 {
            for (copy, name) in
                copies.iter().zip(names).filter(|(_, name)| name.is_written && !is_hidden(name.key))
            {
                // An entity that is full keeps the values it has; a script cannot be refused.
                let _ = self.store(molang_slot(name.key), name.key, *copy);
            }
        }
        (!over_budget).then_some(value)
    }

    /// Switches off an expression that has run out of steps. The entity that is first to do so gives the warning.
    #[cold]
    fn switch_off<S: Sink>(&mut self, expression: &Expression, sink: &mut S) {
        self.has_met_runaway_molang = true;
        if S::IS_REHEARSAL || !expression.switch_off() {
            return;
        }
        let start: String = expression.source().chars().take(QUOTED_SOURCE_CHARS).collect();
        let message = match expression.origin() {
            Some(origin) => format!(
                "Molang at {origin} took too many steps, \
                 and counts as 0 for every entity until its file changes: {start}"
            ),
            None => format!("Molang took too many steps and counts as 0: {start}"),
        };
        sink.emit(RawEvent::<&Arc<_>, _>::Warning(&Text::new(&message)));
    }
}

fn scope<'a>(
    slots: &'a mut [Value],
    flags: u32,
    clock: Clock,
    random: &'a mut Random,
    other_facts: &'a [(Key, Value)],
) -> Scope<'a> {
    Scope { slots, flags, clock, random, other_facts, changed: 0, over_budget: false }
}

fn host_slot(compiled: Option<&CompiledMachine>, key: Key) -> Option<usize> {
    compiled.filter(|compiled| !compiled.is_host_only(key))?.programs.slot_of(key)
}

fn default_of(key: Key) -> Value {
    static PLAYER_DISTANCE: std::sync::LazyLock<Option<Key>> =
        std::sync::LazyLock::new(|| Key::parse_query("player_distance").ok());
    if Some(key) == *PLAYER_DISTANCE { Value::number(FAR_AWAY_BLOCKS) } else { Value::UNSET }
}

impl CompiledMachine {
    fn is_host_only(&self, key: Key) -> bool {
        self.host_only_keys.contains(&key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::molang::FLAG_NAMES;

    #[test]
    fn the_flag_masks_match_their_names() {
        let named =
            |mask: u32| (0..).zip(FLAG_NAMES).filter(move |(bit, _)| mask >> bit & 1 == 1).map(|it| it.1);
        assert!(named(IS_ALIVE | IS_ON_GROUND | IS_MOVING).eq(["is_alive", "is_on_ground", "is_moving"]));
        assert!((0..FLAG_NAMES.len()).all(|bit| Key::flag(bit).is_pulse() == (PULSES >> bit & 1 == 1)));
    }
}
