//! The keys of a scenario file, and the calls that a line of its script stands for.

use super::places::{DummyEntry, Point};
use super::{Call, Datum, PlayCall, StateCall, Target, parse_hashed_name};
use crate::format::diagnostics::{Report, SourceLocation};
use crate::format::document::{Node, Value};
use crate::format::kinds::animations::AnimationEntry;
use crate::format::read::{
    Contained, Entries, Ignored, Located, Name, Read, Reader, Schema, Ticks, choices, json, record,
};
use crate::molang::Key;
use crate::timeline::{KeyframeOutline, LoopMode, Outline, Priority, Speed};

record! {
    /// Entities, and the calls to make on them at each tick.
    pub(super) struct ScenarioFile {
        /// Files, folders and archives to load, relative to this file.
        "load" load: Vec<String>,
        /// How many steps to run.
        "ticks" ticks: Located<u32>,
        /// Whether action lines may change their own entity; true by default. A recording has those calls in its script.
        "actions" applies_actions: Contained<bool>,
        /// The entities by name.
        "entities" entities: Entries<EntityEntry>,
        /// Boxes by name, which the sources of action lines can hit.
        "dummies" dummies: Entries<DummyEntry>,
        /// Lines with `at: n` are applied, in order, before step n.
        "script" script: Vec<Located<LineEntry>>,
        /// As in an animations file.
        "animations" animations: Option<Ignored>,
        /// As in an animations file.
        "models" models: Option<Ignored>,
    }
}

record! {
    /// An entity, or many alike.
    pub(super) struct EntityEntry {
        /// A preset or a loaded controller.
        "controller" controller: Option<Located<Name>>,
        /// A loaded model.
        "model" model: Option<Located<Name>>,
        /// How many copies there are; 1 by default.
        "count" count: u32 = 1,
        /// Starts its random numbers. Each further copy has the next seed.
        "seed" seed: Option<Seed>,
        /// The ticks that it has lived before the scenario begins, which `q.life_time` counts.
        "age" age_ticks: u32 = 0,
        /// Where its feet are at first, in blocks; `[0, 0, 0]` by default.
        "at" feet: Point = Point::default(),
        /// Where its body faces at first, in degrees: 0 is +z, and 90 is -x.
        "yaw" yaw_degrees: f32 = 0.0,
    }
}

record! {
    /// Calls on one entity. Those of one line are made in the order of these keys.
    pub(super) struct LineEntry {
        /// The step that the line comes before, counted from 0.
        "at" at: u32,
        /// May be left out when there is only one.
        "entity" entity: Option<Located<Name>>,
        /// Takes the controller away.
        "detach" detach: bool = false,
        /// Attaches a controller.
        "attach" attach: Option<Located<Name>>,
        /// Changes the model.
        "model" model: Option<Located<Name>>,
        /// For each state, another clip to play, or null for its own again.
        "remap" remap: Entries<Option<Name>>,
        /// Makes the controller new again.
        "reset" reset: bool = false,
        /// Restarts the entity's random numbers.
        "seed" seed: Option<Seed>,
        /// Facts, which keep their values.
        "facts" facts: Entries<Datum>,
        /// Facts that last one step.
        "pulse" pulses: Vec<Pulse>,
        /// Variables. Null unsets one.
        "vars" variables: Entries<Datum>,
        /// Registers animations as a plugin would, for every entity. Null takes one away again.
        "define" definitions: Entries<Option<AnimationEntry>>,
        /// Preempts every commanded animation below this priority.
        "preempt_below" preempt_below: Option<Located<Priority>>,
        /// Cancels an animation, or all with `"*"`.
        "stop" stop: Option<Located<Name>>,
        /// Plays an id, `model/clip`, or a clip of the entity's model.
        "play" play: Option<Located<Name>>,
        /// Like `play`, but waits until the channel is free.
        "queue" queue: Option<Located<Name>>,
        /// Moves an animation to the position `to` of this line.
        "seek" seek: Option<Located<Name>>,
        /// Holds an animation where it is.
        "pause" pause: Option<Located<Name>>,
        /// Lets a paused animation go on.
        "resume" resume: Option<Located<Name>>,
        /// Gives an animation the `speed` of this line.
        "set_speed" set_speed: Option<Located<Name>>,
        /// Requests a state.
        "set_state" set_state: Option<Located<StateEntry>>,
        /// Saves the entity, removes it, and restores it into a new one with the same facts.
        "restart" restart: bool = false,
        /// Removes the entity.
        "remove" remove: bool = false,
        /// The channel of `play` and `queue`, or the only one that `preempt_below`, `stop`, `seek`, `pause`, `resume` and `set_speed` touch.
        "channel" channel: Option<Name>,
        /// For `play`, `queue` and `set_speed`.
        "speed" speed: Option<Speed>,
        /// For `play` and `queue`, in place of the animation's own.
        "loop" loop_mode: Option<LoopMode>,
        /// For `play` and `queue`, in ticks.
        "blend" blend: Option<Ticks>,
        /// For `play` and `queue`: it finishes after this many ticks, whatever its loop mode.
        "keep" keep_ticks: Option<u32>,
        /// For `play` and `queue`: the position to start at, in ticks.
        "from" from: Option<Ticks>,
        /// For `seek`: the position, in ticks.
        "to" to: Option<Ticks>,
        /// For `stop`, `seek`, `pause`, `resume` and `set_speed`: the place in the queue of the one meant, counted from 1.
        "waiting" queue_place: Option<u32>,
    }
}

record! {
    /// A request for a state.
    pub(super) struct StateEntry {
        /// `main` by default.
        "layer" layer: Name = Name("main".to_owned()),
        /// The state to enter.
        "state" state: Name,
        /// A factor on the state's own speed.
        "speed" speed: Speed = Speed::NORMAL,
        /// From this tick of the state on, movement ends it.
        "move_break" move_break_ticks: Option<u32>,
        /// Movement that began before the state does not count for `move_break`.
        "fresh_move" needs_fresh_move: bool = false,
    }
}

pub(super) struct Pulse(&'static str);

choices!(Pulse {
    "swing_main_hand" => Pulse("swing_main_hand"),
    "swing_off_hand" => Pulse("swing_off_hand"),
    "hurt" => Pulse("hurt"),
    "right_click" => Pulse("pulse:right_click"),
    "drop_item" => Pulse("pulse:drop_item"),
    "swap_hands" => Pulse("pulse:swap_hands"),
});

pub(super) struct Seed(pub(super) u64);

impl Read for Seed {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let seed = node.text().and_then(|text| text.trim().parse().ok());
        seed.map(Self).or_else(|| reader.mismatch(node, &format!("a whole number from 0 to {}", u64::MAX)))
    }

    fn schema() -> Schema {
        u32::schema()
    }
}

/// Here quotes matter: `"5"` is text.
impl Read for Datum {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        match &node.value {
            Value::Null => Some(Self::Unset),
            Value::Scalar { text, is_string: true } => Some(Self::Text(text.to_string())),
            Value::Scalar { text, .. } => match text.to_ascii_lowercase().parse::<bool>() {
                Ok(flag) => Some(Self::Number(flag.into())),
                Err(_) => reader.read(node).map(Self::Number),
            },
            _ => {
                let bits = node.get("bits").and_then(Node::text).and_then(parse_hashed_name);
                bits.map(Self::Bits)
                    .or_else(|| reader.mismatch(node, "a number, text, `true`, `false` or `null`"))
            }
        }
    }

    fn schema() -> Schema {
        json!({
            "type": ["number", "string", "boolean", "null", "object"],
            "properties": { "bits": { "type": "string", "pattern": "^#[0-9a-fA-F]{16}$" } },
            "required": ["bits"],
        })
    }
}

type Calls = Vec<(Call, SourceLocation)>;

/// The one call that gives an entity a controller, a model or both.
pub(super) fn setup(controller: Option<Located<Name>>, model: Option<Located<Name>>) -> Calls {
    match (controller, model) {
        (Some(controller), model) => {
            let call =
                Call::Attach { controller: controller.value.0, model: model.map(|model| model.value.0) };
            vec![(call, controller.location)]
        }
        (None, Some(model)) => vec![(Call::SetModel(model.value.0), model.location)],
        (None, None) => Vec::new(),
    }
}

impl LineEntry {
    pub(super) fn into_calls(mut self, location: &SourceLocation, report: &mut Report) -> Calls {
        self.check_options(location, report);
        let when = |is_set: bool, call: Call| is_set.then(|| (call, location.clone()));
        let mut calls = Vec::from_iter(when(self.detach, Call::Detach));
        calls.extend(setup(self.attach.take(), self.model.take()));
        for (state, clip) in std::mem::take(&mut self.remap) {
            calls.push((Call::Remap { state: state.value.0, clip: clip.map(|clip| clip.0) }, state.location));
        }
        calls.extend(when(self.reset, Call::Reset));
        calls.extend(self.seed.take().map(|seed| (Call::SetSeed(seed.0), location.clone())));
        self.add_values(location, &mut calls, report);
        for (id, entry) in std::mem::take(&mut self.definitions) {
            calls.push((Call::Define { id: id.value.0, definition: entry.map(outline) }, id.location));
        }
        self.add_playbacks(&mut calls);
        calls.extend(self.set_state.and_then(|request| state_call(request, report)));
        calls.extend(when(self.restart, Call::Restart));
        calls.extend(when(self.remove, Call::Remove));
        calls
    }

    fn check_options(&self, location: &SourceLocation, report: &mut Report) {
        let plays = self.play.is_some() || self.queue.is_some();
        let steers = [&self.stop, &self.seek, &self.pause, &self.resume, &self.set_speed]
            .iter()
            .any(|name| name.is_some());
        for (key, is_stray, needed) in [
            ("channel", self.channel.is_some() && !plays && !steers && self.preempt_below.is_none(), "play"),
            ("speed", self.speed.is_some() && !plays && self.set_speed.is_none(), "play"),
            ("loop", self.loop_mode.is_some() && !plays, "play"),
            ("blend", self.blend.is_some() && !plays, "play"),
            ("keep", self.keep_ticks.is_some() && !plays, "play"),
            ("from", self.from.is_some() && !plays, "play"),
            ("to", self.to.is_some() && self.seek.is_none(), "seek"),
            ("waiting", self.queue_place.is_some() && !steers, "stop"),
        ] {
            if is_stray {
                report.warning(
                    location,
                    "unknown-key",
                    format!("`{key}` means nothing on a line without `{needed}`"),
                );
            }
        }
        if self.set_speed.is_some() && self.speed.is_none() {
            report.contained_error(location, "missing-key", "`set_speed` needs a `speed` beside it");
        }
        if self.seek.is_some() && self.to.is_none() {
            report.contained_error(location, "missing-key", "`seek` needs a `to` beside it");
        }
    }

    fn add_values(&mut self, location: &SourceLocation, calls: &mut Calls, report: &mut Report) {
        for (name, value) in std::mem::take(&mut self.facts) {
            // Any text is true in Molang, `no` included.
            let is_flag = Key::parse_query(&name).is_ok_and(|key| key.flag_bit().is_some());
            if is_flag && matches!(value, Datum::Text(_)) {
                report.contained_error(
                    &name.location,
                    "wrong-type",
                    format!("`{}` must be `true` or `false`", *name),
                );
            } else {
                calls.push((Call::SetFact { name: name.value.0, value }, name.location));
            }
        }
        for Pulse(name) in &self.pulses {
            calls.push((
                Call::SetFact { name: (*name).to_owned(), value: Datum::Number(1.0) },
                location.clone(),
            ));
        }
        for (name, value) in std::mem::take(&mut self.variables) {
            calls.push((Call::SetVariable { name: name.value.0, value }, name.location));
        }
    }

    fn add_playbacks(&self, calls: &mut Calls) {
        let channel = || self.channel.as_ref().map(|channel| channel.0.clone());
        let target = |name: &str| Target {
            animation: (name != "*").then(|| name.to_owned()),
            channel: channel(),
            queue_place: self.queue_place.map(|place| place as usize),
        };
        let speed = self.speed.unwrap_or(Speed::NORMAL).ticks_per_step();
        calls.extend(
            self.preempt_below.as_ref().map(|it| {
                (Call::PreemptBelow { priority: it.value, channel: channel() }, it.location.clone())
            }),
        );
        let mut add = |name: &Option<Located<Name>>, call: &dyn Fn(&str) -> Call| {
            calls.extend(name.as_ref().map(|name| (call(name), name.location.clone())));
        };
        add(&self.stop, &|name| Call::Stop(target(name)));
        let play = |name: &str| PlayCall {
            animation: name.to_owned(),
            channel: channel(),
            speed,
            loop_mode: self.loop_mode,
            blend_ticks: self.blend.map_or(0.0, |blend| blend.0.ticks()),
            keep_ticks: self.keep_ticks,
            from_ticks: self.from.map_or(0.0, |from| from.0.ticks()),
        };
        add(&self.play, &|name| Call::Play(play(name)));
        add(&self.queue, &|name| Call::Queue(play(name)));
        if let Some(Ticks(position)) = self.to {
            add(&self.seek, &|name| Call::Seek(target(name), position.ticks()));
        }
        add(&self.pause, &|name| Call::SetPaused(target(name), true));
        add(&self.resume, &|name| Call::SetPaused(target(name), false));
        add(&self.set_speed, &|name| Call::SetSpeed(target(name), speed));
    }
}

fn outline(entry: AnimationEntry) -> Outline {
    let ticks = |Contained(time): Contained<Located<Ticks>>| time.map(|time| time.0.ticks());
    let keyframes = entry.keyframes.into_iter().map(|it| KeyframeOutline {
        tick: it.tick.0.ticks(),
        label: it.label,
        action: it.action.map(|line| line.value),
        molang: it.molang.0.filter(|molang| molang.is_valid).map(|molang| molang.source.value),
        every_ticks: ticks(it.every),
        until_tick: ticks(it.until),
    });
    Outline {
        clip: entry.clip.map(|clip| clip.value.0),
        duration_ticks: entry.duration.and_then(|duration| duration.0).map(|ticks| ticks.0.ticks()),
        loop_mode: entry.loop_mode,
        loop_from_ticks: ticks(entry.loop_from),
        then: entry.then.0.map(|name| name.value.0),
        root_bone: entry.root_bone.0.map(|name| name.value.0),
        priority: entry.priority,
        conflict: entry.conflict,
        keyframes: keyframes.collect(),
    }
}

fn state_call(
    Located { value: entry, location }: Located<StateEntry>,
    report: &mut Report,
) -> Option<(Call, SourceLocation)> {
    let Ok(move_break_ticks) = entry.move_break_ticks.map(u16::try_from).transpose() else {
        report.contained_error(
            &location,
            "out-of-range",
            format!("`move_break` may be at most {} ticks", u16::MAX),
        );
        return None;
    };
    let call = StateCall {
        layer: entry.layer.0,
        state: entry.state.0,
        speed: entry.speed.ticks_per_step(),
        move_break_ticks,
        needs_fresh_move: entry.needs_fresh_move,
    };
    Some((Call::SetState(call), location))
}
