//! Runs a scenario on an engine of its own, one tick at a time, and hands out a typed trace.

mod actions;
mod entity;
mod trace;

use std::io;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Failure;
use crate::format::scenario::{Call, Datum, Faults, Line, Scenario};
use crate::{Batch, Diagnostic, Engine, Error, EventKind, Explanation, OwnerId, molang};
use actions::{Actions, LineStep, RunningLine};
use entity::{Definitions, Outcome, ScenarioEntity};
pub(super) use trace::{Entry, Happening};

type TraceSink<'a> = dyn FnMut(Entry<'_>) -> io::Result<()> + 'a;

pub(super) struct Runner<'a> {
    engine: Engine,
    owner: OwnerId,
    batch: Batch,
    /// An entity's tag is its index here.
    entities: Vec<ScenarioEntity>,
    /// The entities of each group.
    copies: Vec<Range<usize>>,
    scenario: &'a Scenario,
    waiting_lines: &'a [Line],
    definitions: Definitions,
    actions: Actions,
    /// The script's string facts, by the hash that the engine keeps of them.
    texts: FxHashMap<u64, &'a str>,
    ticks: Range<u32>,
    diagnostics: Vec<Diagnostic>,
    faults: Faults,
}

impl<'a> Runner<'a> {
    /// Loads the scenario's files and spawns its entities.
    pub(super) fn new(scenario: &'a Scenario) -> Result<Self, Error> {
        let engine = Engine::new();
        let owner = engine.create_owner()?;
        let diagnostics = engine.load(owner, &scenario.paths)?.diagnostics().to_vec();
        let (mut batch, mut entities, mut copies) = (Batch::new(&engine), Vec::new(), Vec::new());
        for group in &scenario.groups {
            let first = entities.len();
            for copy in 0..group.count {
                let id = engine.spawn(entities.len() as u64)?;
                if let Some(seed) = group.seed {
                    engine.set_seed(id, seed.wrapping_add(copy.into()))?;
                }
                batch.push(id);
                let name =
                    if group.count == 1 { group.name.clone() } else { format!("{}#{copy}", group.name) };
                entities.push(ScenarioEntity::new(name, id, entities.len() as u64));
            }
            copies.push(first..entities.len());
        }
        let (waiting_lines, ticks) = (&scenario.lines[..], 0..scenario.ticks);
        let texts = scenario.lines.iter().filter_map(|line| match &line.call {
            Call::SetFact { value: Datum::Text(text), .. } if !text.is_empty() => {
                Some((molang::Value::text(text).to_bits(), text.as_str()))
            }
            _ => None,
        });
        Ok(Self {
            texts: texts.collect(),
            engine,
            owner,
            batch,
            entities,
            copies,
            scenario,
            waiting_lines,
            definitions: Definitions::default(),
            actions: Actions::default(),
            ticks,
            diagnostics,
            faults: Faults::default(),
        })
    }

    pub(super) fn entity_names(&self) -> impl Iterator<Item = &str> {
        self.entities.iter().map(|entity| entity.name.as_str())
    }

    /// The problems found since the last call.
    pub(super) fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        [std::mem::take(&mut self.diagnostics), std::mem::take(&mut self.faults).finish()].concat()
    }

    /// Applies the next tick's lines and steps every entity. False once no tick is left.
    pub(super) fn step(&mut self, sink: &mut TraceSink<'_>) -> Result<bool, Failure> {
        let Some(tick) = self.make_calls(sink)? else { return Ok(false) };
        self.step_entities(tick, sink)?;
        Ok(true)
    }

    /// The first half of a step. Returns its tick, if one is left.
    pub(super) fn make_calls(&mut self, sink: &mut TraceSink<'_>) -> Result<Option<u32>, Failure> {
        let Some(tick) = self.ticks.next() else { return Ok(None) };
        if tick == 0 {
            self.set_up(sink)?;
        }
        while let [line, later @ ..] = self.waiting_lines
            && line.at == tick
        {
            self.waiting_lines = later;
            self.apply(line, sink)?;
            if matches!(line.call, Call::Restart) {
                self.batch.clear();
                self.batch.extend(self.entities.iter().map(|entity| entity.id));
            }
        }
        Ok(Some(tick))
    }

    /// The second half.
    pub(super) fn step_entities(&mut self, tick: u32, sink: &mut TraceSink<'_>) -> Result<(), Failure> {
        self.batch.step()?;
        self.drain(tick, sink)?;
        while let Some(line) = self.actions.take_due(tick) {
            self.run_line(line, tick, sink)?;
        }
        Ok(())
    }

    /// Between the halves of a step, what each entity decides in it. One that was removed has no explanation.
    pub(super) fn explanations(&self) -> impl Iterator<Item = (&str, Option<Explanation>)> {
        self.entities.iter().map(|entity| {
            let spell = |value: molang::Value| self.texts.get(&value.to_bits()).map(|&text| text.to_owned());
            (entity.name.as_str(), self.engine.explain_knowing(entity.id, &spell).ok())
        })
    }

    /// The age comes last, so that an old entity's first model is no change of model.
    fn set_up(&mut self, sink: &mut TraceSink<'_>) -> Result<(), Failure> {
        let scenario = self.scenario;
        scenario.setup.iter().try_for_each(|line| self.apply(line, sink))?;
        for (group, copies) in
            scenario.groups.iter().zip(&self.copies).filter(|(group, _)| group.age_ticks > 0)
        {
            for entity in &self.entities[copies.clone()] {
                self.engine.set_age(entity.id, group.age_ticks)?;
            }
        }
        Ok(())
    }

    fn apply(&mut self, line: &Line, sink: &mut TraceSink<'_>) -> io::Result<()> {
        let copies = self.copies[line.group].clone();
        for index in copies.clone() {
            let entity = &mut self.entities[index];
            let is_first = index == copies.start;
            match entity.make_call(
                &line.call,
                &self.engine,
                self.owner,
                &mut self.batch,
                &mut self.definitions,
            ) {
                Ok(Outcome::Rejected { animation, channel, reason }) => {
                    let happening = Happening::Rejected { animation: &animation, channel: &channel, reason };
                    sink(Entry { tick: line.at, entity: &entity.name, happening })?;
                }
                Ok(Outcome::Linked(report)) if is_first => {
                    self.diagnostics.extend_from_slice(report.diagnostics())
                }
                Ok(Outcome::NotPlaying) if is_first => {
                    let message = format!("this does nothing, because it is not playing at tick {}", line.at);
                    self.faults.warning(line, "not-playing", message);
                }
                Ok(_) => {}
                Err(error) => {
                    let code = if matches!(error, Error::NotFound(_)) { "unknown-name" } else { "refused" };
                    self.faults.error(line, code, error.to_string());
                    // The other copies would be refused for the same reason.
                    break;
                }
            }
            self.drain(line.at, sink)?;
        }
        Ok(())
    }

    /// As on a server, a keyframe's action line runs before the next event is read.
    fn drain(&mut self, tick: u32, sink: &mut TraceSink<'_>) -> io::Result<()> {
        while let Some(event) = self.batch.next_event() {
            let entity = &self.entities[event.tag as usize].name;
            // A trace shows a playback when it starts or is dropped, and an explanation shows it waiting.
            if !matches!(event.kind, EventKind::Queued { .. }) {
                sink(Entry { tick, entity, happening: Happening::Event(event.kind) })?;
            }
            if let Some(line) = self.scenario.applies_actions.then(|| self.actions.hear(&event)).flatten() {
                self.run_line(line, tick, sink)?;
            }
        }
        Ok(())
    }

    fn run_line(&mut self, mut line: RunningLine, tick: u32, sink: &mut TraceSink<'_>) -> io::Result<()> {
        let entity = &mut self.entities[line.tag as usize];
        loop {
            let outcome = match line.next_step(&self.engine) {
                Ok(LineStep::Call(call)) => {
                    let made = entity.make_call(
                        &call,
                        &self.engine,
                        self.owner,
                        &mut self.batch,
                        &mut self.definitions,
                    );
                    made.map_err(|error| error.to_string())
                }
                Ok(LineStep::Wait(ticks)) => {
                    self.actions.delay(tick.saturating_add(ticks), line);
                    return Ok(());
                }
                Ok(LineStep::End) => return Ok(()),
                Err(cause) => Err(cause),
            };
            match outcome {
                Ok(Outcome::Rejected { animation, channel, reason }) => {
                    let happening = Happening::Rejected { animation: &animation, channel: &channel, reason };
                    sink(Entry { tick, entity: &entity.name, happening })?;
                }
                Ok(_) => {}
                Err(cause) => {
                    self.faults.action_warning(self.scenario, format!("in `{}`: {cause}", line.text()))
                }
            }
        }
    }
}

#[cfg(test)]
mod replay_tests;
