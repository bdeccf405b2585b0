//! Writes a scenario of one entity, one call a line.

use std::fmt::Write as _;

use serde_json::{Value as Json, json};

use super::{Call, Datum, PlayCall, Target, hashed_name};
use crate::limits::MAX_RECORDING_BYTES;
use crate::timeline::{ConflictPolicy, Outline};

/// YAML ends an unmarked key after 1,024 characters.
const LONG_KEY_BYTES: usize = 1000;

pub(crate) struct Transcript {
    pub(crate) paths: Vec<String>,
    pub(crate) controller: Option<String>,
    pub(crate) model: Option<String>,
    pub(crate) age_ticks: u32,
    pub(crate) seed: u64,
    pub(crate) ticks: u32,
    /// What keeps the replay from being all of the truth, as sentences.
    pub(crate) warnings: Vec<String>,
    script: String,
}

impl Transcript {
    pub(crate) fn new(age_ticks: u32, seed: u64, ticks: u32) -> Self {
        let (paths, warnings, script) = Default::default();
        Self { paths, controller: None, model: None, age_ticks, seed, ticks, warnings, script }
    }

    /// Takes all lines of a tick, or none if the file would grow too large to be read back.
    pub(crate) fn add_tick(&mut self, at: u32, lines: impl Iterator<Item = Json>) -> bool {
        let start = self.script.len();
        for line in merged(lines) {
            let keys = flow(&line);
            let _infallible = writeln!(self.script, "  - {{at: {at}, {}", &keys[1..]);
        }
        let fits = self.script.len() <= MAX_RECORDING_BYTES;
        if !fits {
            self.script.truncate(start);
        }
        fits
    }

    pub(crate) fn to_yaml(&self) -> String {
        let mut yaml = String::from("# Recorded by Cueline. `cueline run` replays it.\n");
        for warning in &self.warnings {
            let _infallible = writeln!(yaml, "# Warning: {}", warning.replace(needs_escape, " "));
        }
        let entity = without_nulls(json!({
            "controller": self.controller, "model": self.model, "age": self.age_ticks, "seed": self.seed,
        }));
        let (paths, entity, ticks, script) =
            (flow(&json!(self.paths)), flow(&entity), self.ticks, &self.script);
        yaml + &format!(
            "load: {paths}\nticks: {ticks}\nactions: false\nentities:\n  recorded: {entity}\nscript:\n{script}"
        )
    }
}

/// Puts a run of facts, or of variables, on one line.
fn merged(lines: impl Iterator<Item = Json>) -> Vec<Json> {
    let mut merged: Vec<Json> = Vec::new();
    for line in lines {
        let is_merged = ["facts", "vars"].iter().any(|key| {
            let earlier = merged.last_mut().and_then(|last| last.get_mut(key)?.as_object_mut());
            let Some((earlier, new)) = earlier.zip(line[key].as_object()) else { return false };
            let is_distinct = new.keys().all(|name| !earlier.contains_key(name));
            if is_distinct {
                earlier.extend(new.clone());
            }
            is_distinct
        });
        if !is_merged {
            merged.push(line);
        }
    }
    merged
}

/// The keys of the script line that makes a call.
pub(crate) fn call_line(call: &Call) -> Json {
    let steering = |key: &str, target: &Target, speed: Option<f64>, to: Option<f64>| {
        let name = target.animation.as_deref().unwrap_or("*");
        without_nulls(
            json!({ key: name, "channel": target.channel, "waiting": target.queue_place, "speed": speed, "to": to }),
        )
    };
    match call {
        Call::Attach { controller, model } => without_nulls(json!({ "attach": controller, "model": model })),
        Call::Detach => json!({ "detach": true }),
        Call::SetModel(model) => json!({ "model": model }),
        Call::Remap { state, clip } => json!({ "remap": { state: clip } }),
        Call::Reset => json!({ "reset": true }),
        Call::SetSeed(seed) => json!({ "seed": seed }),
        Call::SetFact { name, value } => json!({ "facts": { name: datum(value) } }),
        Call::SetVariable { name, value } => json!({ "vars": { name: datum(value) } }),
        Call::Define { id, definition } => {
            json!({ "define": { id: definition.as_ref().map(animation_entry) } })
        }
        Call::Play(play) => play_line("play", play),
        Call::Queue(play) => play_line("queue", play),
        Call::PreemptBelow { priority, channel } => {
            without_nulls(json!({ "preempt_below": priority.name(), "channel": channel }))
        }
        Call::Stop(target) => steering("stop", target, None, None),
        Call::SetPaused(target, is_paused) => {
            steering(if *is_paused { "pause" } else { "resume" }, target, None, None)
        }
        Call::SetSpeed(target, speed) => steering("set_speed", target, Some(*speed), None),
        Call::Seek(target, position) => steering("seek", target, None, Some(*position)),
        Call::SetState(request) => json!({ "set_state": without_nulls(json!({
            "layer": request.layer,
            "state": request.state,
            "speed": unless(request.speed, 1.0),
            "move_break": request.move_break_ticks,
            "fresh_move": request.needs_fresh_move.then_some(true),
        })) }),
        #[cfg(feature = "cli")]
        Call::Restart => json!({ "restart": true }),
        Call::Remove => json!({ "remove": true }),
    }
}

fn unless(number: f64, usual: f64) -> Option<f64> {
    (number != usual).then_some(number)
}

fn play_line(key: &str, play: &PlayCall) -> Json {
    without_nulls(json!({
        key: play.animation,
        "channel": play.channel,
        "speed": unless(play.speed, 1.0),
        "loop": play.loop_mode.map(|mode| mode.name()),
        "blend": unless(play.blend_ticks, 0.0),
        "keep": play.keep_ticks,
        "from": unless(play.from_ticks, 0.0),
    }))
}

fn animation_entry(definition: &Outline) -> Json {
    let keyframes = definition.keyframes.iter().map(|it| {
        without_nulls(json!({
            "tick": it.tick, "label": it.label, "action": it.action,
            "molang": it.molang, "every": it.every_ticks, "until": it.until_tick,
        }))
    });
    without_nulls(json!({
        "duration": definition.duration_ticks,
        "clip": definition.clip,
        "loop": definition.loop_mode.map(|mode| mode.name()),
        "loop_from": definition.loop_from_ticks,
        "then": definition.then,
        "root_motion": definition.root_bone,
        "priority": definition.priority.name(),
        "conflict": (definition.conflict == ConflictPolicy::Reject).then_some("reject"),
        "keyframes": keyframes.collect::<Vec<_>>(),
    }))
}

fn datum(datum: &Datum) -> Json {
    let bits = |bits: u64| json!({ "bits": hashed_name(bits) });
    match datum {
        Datum::Unset => Json::Null,
        Datum::Text(text) => json!(text),
        Datum::Bits(value) => bits(*value),
        Datum::Number(number) => {
            // A file's numbers are read as `f64`, which very rarely rounds to a neighbour.
            let shortest = number.to_string().parse::<f64>().ok();
            let exact = shortest.filter(|it| it.is_finite() && (*it as f32).to_bits() == number.to_bits());
            exact.map_or_else(|| bits(number.to_bits().into()), Json::from)
        }
    }
}

fn without_nulls(mut object: Json) -> Json {
    object.as_object_mut().into_iter().for_each(|object| object.retain(|_, value| !value.is_null()));
    object
}

/// Writes a value on one line, which the YAML library cannot do.
fn flow(value: &Json) -> String {
    match value {
        Json::String(text) => scalar(text),
        Json::Number(number) if number.is_f64() => number.as_f64().unwrap_or_default().to_string(),
        Json::Array(items) => format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", ")),
        Json::Object(entries) => {
            let entries = entries.iter().map(|(key, value)| {
                // Names are trimmed when they are read, and the space keeps this one from merging maps.
                let key = scalar(if key == "<<" { "<< " } else { key });
                format!("{}{key}: {}", if key.len() > LONG_KEY_BYTES { "? " } else { "" }, flow(value))
            });
            format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
        _ => value.to_string(),
    }
}

/// Quoted, unless it can only be read as the word that it is.
fn scalar(text: &str) -> String {
    const MEANINGFUL: [&str; 10] =
        ["true", "false", "null", "yes", "no", "on", "off", "nan", "inf", "infinity"];
    let is_word = text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || "_./".contains(letter));
    if is_word && !MEANINGFUL.iter().any(|word| word.eq_ignore_ascii_case(text)) {
        return text.to_owned();
    }
    let mut quoted = String::from('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => quoted.extend(['\\', letter]),
            _ if needs_escape(letter) => quoted += &format!("\\u{:04x}", u32::from(letter)),
            _ => quoted.push(letter),
        }
    }
    quoted + "\""
}

/// What YAML forbids, or takes for the end of a line.
fn needs_escape(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffd}'..='\u{ffff}')
}
