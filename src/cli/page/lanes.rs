//! Sorts one entity's events into lanes, and pairs them into bars. `script/types.d.ts` describes the result.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_json::{Value as Json, json};

use crate::cli::runner::{Entry, Happening};
use crate::{EventKind, LayerState, PlaybackId, StopReason, Track};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Channel,
    Layer,
    Motion,
    /// The lane of events that belong to no track.
    Entity,
}

#[derive(Default)]
struct Lane {
    bars: Vec<Bar>,
    states: Vec<(u32, Option<String>)>,
}

#[derive(Default, Serialize)]
struct Bar {
    name: String,
    start: u32,
    /// `None` if it outlasts the scenario.
    end: Option<u32>,
    blend: f32,
    reason: Json,
    /// The ticks at which it is paused and resumed, by turns.
    pauses: Vec<u32>,
}

#[derive(Default)]
pub(super) struct Lanes {
    lanes: IndexMap<(Kind, String), Lane>,
    /// The lane and the bar of each playback. A delayed action line may hit after its playback has stopped.
    playbacks: FxHashMap<PlaybackId, (usize, usize)>,
}

/// The playback behind an entry whose fields do not name it.
fn unnamed_playback(entry: &Entry<'_>) -> Option<PlaybackId> {
    match entry.happening {
        Happening::Hit { playback, .. } => Some(playback),
        Happening::Event(EventKind::Effect { playback, .. })
        | Happening::Located(EventKind::Effect { playback, .. }, _) => playback,
        _ => None,
    }
}

impl Lanes {
    /// The animation that an effect or a hit comes from.
    pub(super) fn source_of(&self, entry: &Entry<'_>) -> Option<&str> {
        let &(lane, bar) = self.playbacks.get(&unnamed_playback(entry)?)?;
        Some(&self.lanes[lane].bars[bar].name)
    }

    /// Returns the lane in which the entry needs a mark, unless a bar or a row shows it already.
    pub(super) fn add(&mut self, entry: &Entry<'_>) -> Option<usize> {
        if let Some(&(lane, _)) = unnamed_playback(entry).and_then(|id| self.playbacks.get(&id)) {
            return Some(lane);
        }
        match entry.happening {
            Happening::Event(event) | Happening::Located(event, _) => self.add_event(event, entry),
            Happening::Rejected { channel, .. } => Some(self.lane_of(Track::Channel(channel))),
            Happening::Hit { .. } | Happening::Problem { .. } => Some(self.lane(Kind::Entity, "other")),
            Happening::Set { .. } => None,
        }
    }

    fn add_event(&mut self, event: EventKind<'_>, entry: &Entry<'_>) -> Option<usize> {
        let tick = entry.tick;
        match event {
            EventKind::Play(playback, play) => {
                let (lane, name) = (self.lane_of(playback.track), playback.animation.id().to_owned());
                let bars = &mut self.lanes[lane].bars;
                self.playbacks.insert(playback.id, (lane, bars.len()));
                bars.push(Bar { name, start: tick, blend: play.blend_ticks, ..Bar::default() });
                None
            }
            EventKind::Stop(playback, reason) => {
                let bar = self.bar_of(playback.id)?;
                (bar.end, bar.reason) = (Some(tick), entry.fields()["reason"].clone());
                // A bar that ends in the tick of its start has no width.
                (bar.start == tick || reason == StopReason::Preempted).then(|| self.lane_of(playback.track))
            }
            EventKind::Change(playback, change) => {
                let bar = self.bar_of(playback.id);
                if let Some(bar) = bar.filter(|bar| (bar.pauses.len() % 2 == 1) != change.is_paused) {
                    bar.pauses.push(tick);
                }
                Some(self.lane_of(playback.track))
            }
            EventKind::State { layer, to, .. } => {
                let lane = self.lane_of(Track::Layer(layer));
                let states = &mut self.lanes[lane].states;
                let hides_a_state = states.last().is_some_and(|last| last.0 == tick && last.1.is_some());
                states.push((tick, to.map(str::to_owned)));
                hides_a_state.then_some(lane)
            }
            EventKind::Keyframe(playback, _) | EventKind::Dropped(playback) => {
                Some(self.lane_of(playback.track))
            }
            EventKind::RootMotion(_) => {
                self.extend_root_motion(tick);
                None
            }
            _ => Some(self.lane(Kind::Entity, "other")),
        }
    }

    /// After a step: a reset or a detach ends a layer's state without an event.
    pub(super) fn settle_states(&mut self, tick: u32, layers: &[LayerState]) {
        for ((_, name), lane) in &mut self.lanes {
            let Some((_, shown)) = lane.states.last() else { continue };
            let mut held = layers.iter().filter(|it| it.layer == *name).map(|it| &it.state);
            let first = held.clone().next().cloned().flatten();
            if first != *shown && !held.any(|state| state == shown) {
                lane.states.push((tick, first));
            }
        }
    }

    /// Root motion comes every tick, so a run of it is one bar.
    fn extend_root_motion(&mut self, tick: u32) {
        let lane = self.lane(Kind::Motion, "root motion");
        let (bars, end) = (&mut self.lanes[lane].bars, Some(tick + 1));
        match bars.last_mut().filter(|bar| bar.end >= Some(tick)) {
            Some(bar) => bar.end = end,
            None => bars.push(Bar { name: "root motion".into(), start: tick, end, ..Bar::default() }),
        }
    }

    fn bar_of(&mut self, playback: PlaybackId) -> Option<&mut Bar> {
        let &(lane, bar) = self.playbacks.get(&playback)?;
        Some(&mut self.lanes[lane].bars[bar])
    }

    fn lane_of(&mut self, track: Track<'_>) -> usize {
        match track {
            Track::Channel(name) => self.lane(Kind::Channel, name),
            Track::Layer(name) => self.lane(Kind::Layer, name),
        }
    }

    fn lane(&mut self, kind: Kind, name: &str) -> usize {
        let entry = self.lanes.entry((kind, name.to_owned()));
        let index = entry.index();
        entry.or_default();
        index
    }

    pub(super) fn to_json(&self) -> Json {
        let describe = |((kind, name), Lane { bars, states }): (&(Kind, String), &Lane)| json!({ "kind": kind, "name": name, "bars": bars, "states": states });
        self.lanes.iter().map(describe).collect()
    }
}
