//! Runs as much of an action line as needs no server: what it does to its own entity, and what it searches.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::world::{Narrowing, Region, Search};
use crate::format::scenario::{Call, Datum, PlayCall, StateCall};
use crate::{
    ActionLine, Engine, EntityId, Event, EventKind, PlaybackId, PlaybackState, Shape, Stage, StageKind, Value,
};

/// A line that a keyframe has fired.
pub(super) struct RunningLine {
    pub(super) tag: u64,
    entity: EntityId,
    pub(super) playback: PlaybackId,
    keyframe_tick: f64,
    line: Arc<ActionLine>,
    next_stage: usize,
}

pub(super) enum LineStep {
    Call(Call),
    /// The line ends here, since nothing can be done to a dummy.
    Search(Search),
    /// The rest runs after this many ticks.
    Wait(u32),
    End,
}

/// The lines that wait at an `after`.
#[derive(Default)]
pub(super) struct Actions {
    /// By the tick on which each is due, and then in the order they began to wait.
    waiting: BTreeMap<(u32, u64), RunningLine>,
    delayed_count: u64,
}

fn changes_engine(stage: &Stage) -> bool {
    ["set_variable", "set_state", "play_animation"].contains(&stage.name())
}

fn searches(stage: &Stage) -> bool {
    let stage = stage.builtin_or_self();
    stage.kind() == StageKind::Source
        && ["hitbox", "cone", "nearby", "nearby_players"].contains(&stage.name())
}

impl Actions {
    /// Returns the line that an event starts, if it has anything to do here.
    pub(super) fn hear(&mut self, event: &Event<'_>, has_use_for_searches: bool) -> Option<RunningLine> {
        match event.kind {
            EventKind::Stop(playback, _) if playback.is_cut_short => {
                self.waiting.retain(|_, line| line.playback != playback.id);
            }
            EventKind::Keyframe(playback, keyframe) => {
                let matters =
                    |stage: &Stage| changes_engine(stage) || has_use_for_searches && searches(stage);
                let line = keyframe.action.clone().filter(|line| line.stages().iter().any(matters))?;
                return Some(RunningLine {
                    tag: event.tag,
                    entity: event.entity,
                    playback: playback.id,
                    keyframe_tick: keyframe.tick(),
                    line,
                    next_stage: 0,
                });
            }
            _ => {}
        }
        None
    }

    pub(super) fn delay(&mut self, due_tick: u32, line: RunningLine) {
        self.delayed_count += 1;
        self.waiting.insert((due_tick, self.delayed_count), line);
    }

    pub(super) fn take_due(&mut self, tick: u32) -> Option<RunningLine> {
        Some(self.waiting.first_entry().filter(|first| first.key().0 <= tick)?.remove())
    }
}

impl RunningLine {
    pub(super) fn text(&self) -> &str {
        self.line.text()
    }

    /// Goes on to the next thing that the runner must do. After an error the line goes on, or has ended.
    pub(super) fn next_step(&mut self, engine: &Engine) -> Result<LineStep, String> {
        let line = self.line.clone();
        let has_waited =
            self.next_stage.checked_sub(1).is_some_and(|last| line.stages()[last].name() == "after");
        if engine.summary(self.entity).is_err()
            || has_waited && engine.playback_state(self.playback) == Some(PlaybackState::Cancelled)
        {
            return Ok(LineStep::End);
        }
        while let Some(stage) = line.stages().get(self.next_stage) {
            self.next_stage += 1;
            let arguments = Arguments { stage: stage.builtin_or_self(), engine, entity: self.entity };
            if searches(stage) {
                let later = &line.stages()[std::mem::replace(&mut self.next_stage, line.stages().len())..];
                return arguments.search(self.keyframe_tick, later).map(LineStep::Search);
            }
            if changes_engine(stage) {
                return arguments.call().map(LineStep::Call);
            }
            let verdict = match stage.name() {
                "after" => match arguments.number("delay") {
                    Ok(ticks) if ticks > 0.0 => return Ok(LineStep::Wait(ticks as u32)),
                    other => other.map(|_| true),
                },
                _ => arguments.lets_self_pass(),
            };
            if verdict != Ok(true) {
                self.next_stage = line.stages().len();
                verdict?;
            }
        }
        Ok(LineStep::End)
    }
}

struct Arguments<'a> {
    stage: &'a Stage,
    engine: &'a Engine,
    entity: EntityId,
}

impl Arguments<'_> {
    /// Whether the entity itself is still a target after this stage.
    fn lets_self_pass(&self) -> Result<bool, String> {
        let evaluate = |source: &str| match self.engine.evaluate(self.entity, source, &[]) {
            Ok(value) => Ok(matches!(value, Value::Number(number) if number != 0.0)),
            Err(error) => Err(error.to_string()),
        };
        match self.stage.name() {
            "where" => evaluate(&self.condition()?),
            "limit" => Ok(self.number("count")? > 0.0),
            // A server draws from its own generator. The entity's makes a run repeatable.
            "chance" => evaluate(&format!("math.random(0, 1) < {}", self.number("chance")?)),
            name => Ok(name == "self" || self.stage.kind() != StageKind::Source),
        }
    }

    fn search(&self, keyframe_tick: f64, later_stages: &[Stage]) -> Result<Search, String> {
        let region = match self.stage.name() {
            "hitbox" => Region::at_bone(
                &self.text("bone")?,
                self.stage.argument("radius").map(|_| self.number("radius")).transpose()?,
                (self.text("once")? == "true").then_some(keyframe_tick),
            ),
            "cone" => Region::Shape {
                shape: Shape::Cone {
                    radius_blocks: self.number("radius")?,
                    angle_degrees: self.number("angle")?,
                },
                once_at_tick: None,
            },
            _ => Region::Around { radius_blocks: self.number("radius")? },
        };
        let mut narrowings = Vec::new();
        for stage in later_stages {
            let gate = Arguments { stage, ..*self };
            match stage.name() {
                "after" => {}
                "limit" => narrowings.push(Narrowing::Limit(gate.number("count")? as usize)),
                "sort_by" if gate.text("key")? == "distance" => {
                    narrowings.push(Narrowing::ByDistance { is_descending: gate.text("order")? == "desc" });
                }
                // Past any other gate, only a server knows who is left.
                _ => break,
            }
        }
        Ok(Search { region, limit: self.number("limit")? as usize, narrowings })
    }

    fn call(&self) -> Result<Call, String> {
        Ok(match self.stage.name() {
            "play_animation" => Call::Play(PlayCall {
                animation: self.text("animation")?,
                channel: Some(self.text("channel")?),
                speed: self.number("speed")?,
                loop_mode: None,
                blend_ticks: 0.0,
                keep_ticks: None,
                from_ticks: 0.0,
            }),
            "set_state" => Call::SetState(StateCall {
                layer: self.text("layer")?,
                state: self.text("state")?,
                speed: self.number("speed")?,
                move_break_ticks: None,
                needs_fresh_move: false,
            }),
            _ => Call::SetVariable { name: self.text("name")?, value: datum(self.text("value")?) },
        })
    }

    fn number(&self, name: &str) -> Result<f64, String> {
        self.text(name)?.parse().map_err(|_| format!("`{name}` is not a number"))
    }

    fn text(&self, name: &str) -> Result<String, String> {
        let filled = self.fill(name, |written, value, _| value.unwrap_or_else(|| format!("%{written}%")))?;
        self.stage.resolve_argument(name, &filled).map_err(|error| error.message().to_owned())
    }

    /// The condition of a `where`, in which a value is a literal and never code. An unknown one is 0.
    fn condition(&self) -> Result<String, String> {
        self.fill("condition", |_, value, is_quoted| {
            let text = value.unwrap_or_default().replace('\'', "");
            match datum(text.clone()) {
                _ if is_quoted => text,
                Datum::Number(number) => format!("({number})"),
                _ => format!("'{text}'"),
            }
        })
    }

    /// An argument with each placeholder as `spell` has it, given its name, its value and whether it is in quotes.
    fn fill(&self, name: &str, spell: fn(&str, Option<String>, bool) -> String) -> Result<String, String> {
        let mut rest = self.stage.argument(name).ok_or_else(|| format!("`{name}` is missing"))?;
        let mut filled = String::new();
        let is_name = |name: &str| {
            name.starts_with(|it: char| it.is_alphabetic() || it == '_')
                && !name.contains(char::is_whitespace)
        };
        while let Some((before, after)) = rest.split_once('%') {
            filled += before;
            (rest, filled) = match after.split_once('%').filter(|(name, _)| is_name(name)) {
                Some((name, later)) => {
                    (later, filled + &spell(name, self.placeholder(name), before.ends_with('\'')))
                }
                None => (after, filled + "%"),
            };
        }
        Ok(filled + rest)
    }

    /// Only `%phase%` and `%var.name%` have a value here. The others need a world.
    fn placeholder(&self, name: &str) -> Option<String> {
        if name.eq_ignore_ascii_case("phase") {
            return Some("default".into());
        }
        match self.engine.variable(self.entity, name.to_lowercase().strip_prefix("var.")?).ok()? {
            Value::Number(number) => Some(number.to_string()),
            Value::Text(text) => Some(text.into_owned()),
            Value::Unset => None,
        }
    }
}

/// A number or a flag if it reads as one, and otherwise a string.
fn datum(text: String) -> Datum {
    let is_decimal =
        text.trim_start_matches('-').chars().all(|letter| letter.is_ascii_digit() || letter == '.');
    let number =
        text.parse::<bool>().map(f32::from).ok().or_else(|| text.parse().ok().filter(|_| is_decimal));
    number.map_or(Datum::Text(text), Datum::Number)
}
