//! Sorts one entity's events into the bars and marks of its lanes. `types.d.ts` describes the result.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::cli::run::details;
use crate::cli::runner::{Entry, Happening};
use crate::format::scenario::{Call, Datum, Scenario, hashed_name};
use crate::molang::Key;
use crate::{EventKind, PlaybackId, Track};

/// Lanes are shown in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Channel,
    Layer,
    /// The lane of events that belong to no track.
    Entity,
}

#[derive(Default)]
struct Lane {
    bars: Vec<Bar>,
    states: Vec<(u32, Option<String>)>,
    /// A tick, the kind of event, and its details.
    marks: Vec<(u32, &'static str, String)>,
}

#[derive(Serialize)]
struct Bar {
    name: String,
    start: u32,
    /// `None` if it outlasts the scenario.
    end: Option<u32>,
    blend: f32,
    reason: Json,
}

#[derive(Default)]
pub(super) struct Lanes {
    lanes: IndexMap<(Kind, String), Lane>,
    /// The lane and the bar of each playback that has not stopped.
    playing: FxHashMap<PlaybackId, (usize, usize)>,
}

impl Lanes {
    fn lane_of(&mut self, track: Option<Track<'_>>) -> usize {
        let (kind, name) = match track {
            Some(Track::Channel(name)) => (Kind::Channel, name),
            Some(Track::Layer(name)) => (Kind::Layer, name),
            None => (Kind::Entity, "other"),
        };
        let entry = self.lanes.entry((kind, name.to_owned()));
        let index = entry.index();
        entry.or_default();
        index
    }

    pub(super) fn add(&mut self, entry: &Entry<'_>) {
        let tick = entry.tick;
        let event = match entry.happening {
            Happening::Event(event) | Happening::Located(event, _) => event,
            Happening::Hit { playback, .. } => return self.mark_beside(Some(playback), entry),
            Happening::Rejected { channel, .. } => {
                let lane = self.lane_of(Some(Track::Channel(channel)));
                return self.mark(lane, entry);
            }
        };
        match event {
            EventKind::Play(playback, play) => {
                let lane = self.lane_of(Some(playback.track));
                let name = playback.animation.id().to_owned();
                let bars = &mut self.lanes[lane].bars;
                self.playing.insert(playback.id, (lane, bars.len()));
                bars.push(Bar { name, start: tick, end: None, blend: play.blend_ticks, reason: Json::Null });
            }
            EventKind::Stop(playback, _) => {
                let Some((lane, bar)) = self.playing.remove(&playback.id) else { return };
                let bar = &mut self.lanes[lane].bars[bar];
                (bar.end, bar.reason) = (Some(tick), entry.fields()["reason"].clone());
            }
            EventKind::State { layer, to, .. } => {
                let lane = self.lane_of(Some(Track::Layer(layer)));
                self.lanes[lane].states.push((tick, to.map(str::to_owned)));
            }
            EventKind::Queued { playback, .. } | EventKind::Dropped(playback) => {
                let lane = self.lane_of(Some(playback.track));
                self.mark(lane, entry);
            }
            EventKind::RootMotion(_) => self.extend_root_motion(tick),
            _ => {
                let playback = match event {
                    EventKind::Keyframe(playback, _) | EventKind::Change(playback, _) => Some(playback.id),
                    EventKind::Effect { playback, .. } => playback,
                    _ => None,
                };
                self.mark_beside(playback, entry);
            }
        }
    }

    fn mark_beside(&mut self, playback: Option<PlaybackId>, entry: &Entry<'_>) {
        let own_lane = playback.and_then(|id| self.playing.get(&id)).map(|location| location.0);
        let lane = own_lane.unwrap_or_else(|| self.lane_of(None));
        self.mark(lane, entry);
    }

    fn mark(&mut self, lane: usize, entry: &Entry<'_>) {
        let mut fields = entry.fields();
        // The fields that the event's lane and bar already show are left out.
        let is_on_bar = matches!(entry.kind(), "keyframe" | "change");
        fields.retain(|key, _| key != "layer" && key != "channel" && !(is_on_bar && key == "animation"));
        self.lanes[lane].marks.push((entry.tick, entry.kind(), details(entry.kind(), &fields)));
    }

    /// Root motion comes every tick, so a run of it is one bar.
    fn extend_root_motion(&mut self, tick: u32) {
        let lane = self.lane_of(None);
        let (bars, end) = (&mut self.lanes[lane].bars, Some(tick + 1));
        match bars.last_mut().filter(|bar| bar.end == Some(tick)) {
            Some(bar) => bar.end = end,
            None => bars.push(Bar {
                name: "root motion".into(),
                start: tick,
                end,
                blend: 0.0,
                reason: Json::Null,
            }),
        }
    }

    pub(super) fn to_json(&self) -> Json {
        let mut lanes = Vec::from_iter(&self.lanes);
        lanes.sort_by_key(|((kind, _), _)| *kind);
        let describe = |((kind, name), lane): (&(Kind, String), &Lane)| json!({ "kind": kind, "name": name, "bars": lane.bars, "states": lane.states, "marks": lane.marks });
        lanes.into_iter().map(describe).collect()
    }
}

/// The facts and variables that the script gives one group of entities, each with its changes.
pub(super) fn facts(scenario: &Scenario, group: usize) -> Json {
    let mut facts: IndexMap<String, (bool, Vec<(u32, String)>)> = IndexMap::new();
    for line in scenario.lines.iter().filter(|line| line.group == group && line.at < scenario.ticks) {
        let (name, value, key) = match &line.call {
            Call::SetFact { name, value } => (name.clone(), value, Key::parse_query(name).ok()),
            Call::SetVariable { name, value } => {
                (format!("v.{}", name.trim_start_matches("v.")), value, None)
            }
            _ => continue,
        };
        let is_pulse = key.is_some_and(Key::is_pulse);
        let text = match value {
            Datum::Unset => "unset".to_owned(),
            Datum::Number(number) if key.is_some_and(|key| key.flag_bit().is_some()) => {
                (*number != 0.0).to_string()
            }
            Datum::Number(number) => number.to_string(),
            Datum::Text(text) => json!(text).to_string(),
            Datum::Bits(bits) => hashed_name(*bits),
        };
        let changes = &mut facts.entry(name).or_insert((is_pulse, Vec::new())).1;
        if is_pulse || changes.last().is_none_or(|last| last.1 != text) {
            changes.push((line.at, text));
        }
    }
    let describe =
        |(name, (is_pulse, changes))| json!({ "name": name, "isPulse": is_pulse, "changes": changes });
    facts.into_iter().map(describe).collect()
}
