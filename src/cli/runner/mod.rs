//! Runs a scenario on an engine of its own, one tick at a time, and hands out a typed trace.

mod actions;
mod entity;
mod posing;
mod trace;
mod watching;
mod world;

use std::io;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Failure;
use crate::format::scenario::{Call, Datum, Faults, Line, Scenario};
use crate::{
    Batch, Bone, Diagnostic, Engine, Error, EventKind, Explanation, OwnerId, Severity, Volume, molang,
};
use actions::{Actions, LineStep, RunningLine};
use entity::{Definitions, Outcome, ScenarioEntity};
pub(super) use posing::Figure;
pub(super) use trace::{Entry, Happening, telling_fields};
use watching::Watch;
use world::{Stance, World};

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
    world: World<'a>,
    /// Whether a clip of the scenario names a bone or a locator.
    asks_for_poses: bool,
    /// For each of the first entities, which a page shows, the shapes that it has searched.
    shown_volumes: Vec<Vec<Volume>>,
    /// For each of those, the facts and variables that the page follows.
    watches: Vec<Watch>,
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
                entities.push(ScenarioEntity::new(
                    name,
                    id,
                    entities.len() as u64,
                    Stance { feet: group.feet, yaw_degrees: group.yaw_degrees },
                ));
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
            world: World::new(scenario),
            asks_for_poses: posing::asks_for_poses(scenario, &engine, owner),
            shown_volumes: Vec::new(),
            watches: Vec::new(),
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
        let mut diagnostics =
            [std::mem::take(&mut self.diagnostics), std::mem::take(&mut self.faults).finish()].concat();
        self.world.add_warnings(&mut diagnostics);
        diagnostics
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
            (entity.name.as_str(), self.engine.explain_knowing(entity.id, &|value| self.spell(value)).ok())
        })
    }

    fn spell(&self, value: molang::Value) -> Option<String> {
        self.texts.get(&value.to_bits()).map(|&text| text.to_owned())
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
                Ok(Outcome::NotPlaying) => {
                    let message = format!("this does nothing, because it is not playing at tick {}", line.at);
                    self.report_problem(index, (Severity::Warning, &message), line.at, sink)?;
                    if is_first {
                        self.faults.warning(line, "not-playing", message);
                    }
                }
                Ok(_) => self.report_set(index, &line.call, line.at, sink)?,
                Err(error) => {
                    let code = if matches!(error, Error::NotFound(_)) { "unknown-name" } else { "refused" };
                    let message = error.to_string();
                    // The other copies would be refused for the same reason.
                    for copy in index..copies.end.min(self.watches.len()) {
                        self.report_problem(copy, (Severity::Error, &message), line.at, sink)?;
                    }
                    self.faults.error(line, code, message);
                    break;
                }
            }
            self.follow_pose(index);
            self.drain(line.at, sink)?;
        }
        Ok(())
    }

    /// As on a server, a keyframe's action line runs before the next event is read.
    fn drain(&mut self, tick: u32, sink: &mut TraceSink<'_>) -> io::Result<()> {
        let is_placed =
            self.asks_for_poses || !self.scenario.dummies.is_empty() || !self.shown_volumes.is_empty();
        while let Some(event) = self.batch.next_event() {
            let entity = &mut self.entities[event.tag as usize];
            let mut happening = Happening::Event(event.kind);
            match event.kind {
                EventKind::RootMotion(motion) if is_placed => entity.stance.advance(motion),
                EventKind::Effect { locator: Some(locator), playback, .. } => {
                    // Without that locator a server falls back on the feet, and `check` names it.
                    if let Ok(location) = self
                        .engine
                        .locate(&entity.stance.placement(event.entity, playback), Bone::named(locator))
                    {
                        happening = Happening::Located(event.kind, location.position);
                        self.world.note_pose_warnings(&self.engine, event.entity);
                    }
                }
                _ => {}
            }
            // A trace shows a playback when it starts or is dropped, and an explanation shows it waiting.
            if !matches!(event.kind, EventKind::Queued { .. }) {
                sink(Entry { tick, entity: &entity.name, happening })?;
            }
            if let Some(line) =
                self.scenario.applies_actions.then(|| self.actions.hear(&event, is_placed)).flatten()
            {
                self.run_line(line, tick, sink)?;
            }
        }
        Ok(())
    }

    fn run_line(&mut self, mut line: RunningLine, tick: u32, sink: &mut TraceSink<'_>) -> io::Result<()> {
        let index = line.tag as usize;
        loop {
            let outcome = match line.next_step(&self.engine) {
                Ok(LineStep::Call(call)) => {
                    let made = self.entities[index].make_call(
                        &call,
                        &self.engine,
                        self.owner,
                        &mut self.batch,
                        &mut self.definitions,
                    );
                    if made.is_ok() {
                        self.report_set(index, &call, tick, sink)?;
                    }
                    made.map_err(|error| error.to_string())
                }
                Ok(LineStep::Search(search)) => match self.search(index, line.playback, &search) {
                    Ok(hits) => {
                        return hits.into_iter().try_for_each(|hit| {
                            let happening = Happening::Hit {
                                target: hit.target,
                                playback: line.playback,
                                is_past_limit: hit.is_past_limit,
                            };
                            sink(Entry { tick, entity: &self.entities[index].name, happening })
                        });
                    }
                    Err(error) => Err(error.to_string()),
                },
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
                    sink(Entry { tick, entity: &self.entities[index].name, happening })?;
                }
                Ok(_) => {}
                Err(cause) => {
                    let message = format!("in `{}`: {cause}", line.text());
                    self.report_problem(index, (Severity::Warning, &message), tick, sink)?;
                    self.faults.action_warning(self.scenario, message);
                }
            }
        }
    }
}

#[cfg(test)]
mod replay_tests;
