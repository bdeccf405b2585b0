//! The calls that have reached one entity since its recording began.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::dictionary::Dictionary;
use crate::engine::registry::{ControllerChoice, LinkedController};
use crate::event::Track;
use crate::format::scenario::{Call, Target, Transcript, call_line};
use crate::handle::EntityId;
use crate::limits::{MAX_RECORDING_BYTES, MAX_RECORDING_CALLS};
use crate::molang::{Key, Value};
use crate::text::Text;
use crate::timeline::Animation;

pub(crate) enum Entry {
    /// A fact or a variable. Names are looked for when the recording ends.
    Value(Key, Value),
    Call(Box<Call>),
}

pub(crate) struct Recorder {
    pub(crate) start_age_ticks: u32,
    pub(crate) seed: u64,
    pub(crate) start_choice: ControllerChoice,
    /// Each entry with the number of steps before it, counted from the start.
    pub(crate) entries: Vec<(u32, Entry)>,
    /// The first tick that is not recorded, and why not.
    pub(crate) end: (u32, String),
    pub(crate) dictionary: Dictionary,
    /// Every linked controller that the entity has had.
    pub(crate) links: Vec<Arc<LinkedController>>,
    /// The calls so far. Each keyframe of a definition counts as one.
    call_count: usize,
    /// The origin of the animation that the script last defined under each id.
    defined: FxHashMap<String, u64>,
    /// Whether the entity met an expression that is switched off, which a replay begins with switched on.
    pub(crate) has_met_runaway_molang: bool,
}

impl Recorder {
    pub(crate) fn new(
        start_age_ticks: u32,
        seed: u64,
        start_choice: ControllerChoice,
        max_ticks: u32,
    ) -> Self {
        let end = (max_ticks, format!("it reached its limit of {max_ticks} ticks"));
        let (entries, dictionary, links, defined) = Default::default();
        Self {
            start_age_ticks,
            seed,
            start_choice,
            entries,
            end,
            dictionary,
            links,
            call_count: 0,
            defined,
            has_met_runaway_molang: false,
        }
    }

    pub(crate) fn tick_at(&self, age_ticks: u32) -> u32 {
        age_ticks.wrapping_sub(self.start_age_ticks)
    }

    /// Leaves out the tick in hand and all later ones.
    pub(crate) fn cut(&mut self, age_ticks: u32, cause: String) {
        self.end = (self.tick_at(age_ticks), cause);
    }

    pub(crate) fn push(&mut self, age_ticks: u32, entry: Entry) {
        self.call_count += 1;
        if self.call_count > MAX_RECORDING_CALLS {
            self.cut(age_ticks, format!("it reached the limit of {MAX_RECORDING_CALLS} calls"));
        } else {
            self.entries.push((self.tick_at(age_ticks), entry));
        }
    }

    pub(crate) fn push_call(&mut self, age_ticks: u32, call: Call) {
        if let Call::Define { definition: Some(outline), .. } = &call {
            self.call_count += outline.keyframes.len();
        }
        self.push(age_ticks, Entry::Call(Box::new(call)));
    }

    /// A replay has one owner and no code, so the script defines whatever its files would not give it.
    ///
    /// `None` leaves the id to the files.
    pub(crate) fn define(&mut self, age_ticks: u32, id: &str, animation: Option<&Arc<Animation>>) {
        let origin = animation.map(|animation| animation.origin);
        let before = match origin {
            Some(origin) => self.defined.insert(id.to_owned(), origin),
            None => self.defined.remove(id),
        };
        if before != origin {
            let definition = animation.map(|animation| animation.outline());
            self.push_call(age_ticks, Call::Define { id: id.to_owned(), definition });
        }
    }

    pub(crate) fn push_link(&mut self, age_ticks: u32, linked: &Arc<LinkedController>) {
        self.links.push(linked.clone());
        for used in &linked.definitions {
            self.define(age_ticks, &used.id, used.animation.as_ref().filter(|_| used.needs_inlining));
        }
    }

    /// The scenario, and whether it covers fewer than `ticks`.
    pub(crate) fn transcribe(&mut self, ticks: u32) -> (Transcript, bool) {
        self.dictionary.complete(&self.links);
        let mut transcript = Transcript::new(self.start_age_ticks, self.seed, ticks.min(self.end.0));
        transcript.controller = self.start_choice.controller.as_ref().map(|it| it.name.to_string());
        transcript.model = self.start_choice.model.as_ref().map(|it| it.name.to_string());

        let mut cause = self.end.1.clone();
        for entries in self.entries.chunk_by(|left, right| left.0 == right.0) {
            let at = entries[0].0;
            let lines = entries.iter().map(|(_, entry)| match entry {
                Entry::Value(key, value) => call_line(&self.dictionary.call(*key, *value)),
                Entry::Call(call) => call_line(call),
            });
            if at < transcript.ticks && !transcript.add_tick(at, lines) {
                transcript.ticks = at;
                cause = format!("its script reached the limit of {MAX_RECORDING_BYTES} bytes");
            }
        }
        let is_cut_short = transcript.ticks < ticks;
        if is_cut_short {
            let kept = transcript.ticks;
            transcript
                .warnings
                .push(format!("the recording was cut short after {kept} ticks, because {cause}"));
        }
        if self.has_met_runaway_molang {
            let warning =
                "Molang that took too many steps was switched off, and a replay may run it once more";
            transcript.warnings.push(warning.to_owned());
        }
        (transcript, is_cut_short)
    }
}

/// `place` is 0 for the channel's playback, and counts on through its queue.
pub(crate) fn on_channel(channel: Option<&Text>, place: usize) -> Target {
    let channel = Some(channel.map_or(Track::MAIN_CHANNEL, |name| name).to_owned());
    Target { animation: None, channel, queue_place: (place > 0).then_some(place) }
}

/// The recorder of an entity that has been removed, and the number of ticks that it was to cover.
pub(crate) struct EndedRecording {
    pub(crate) entity: EntityId,
    pub(crate) recorder: Box<Recorder>,
    pub(crate) ticks: u32,
}
