//! Why an entity plays what it plays, as text and as JSON.

use std::fmt;

use serde::Serialize;
use serde_json::Value as Json;

/// What each layer of an entity decides in its coming step, and why.
///
/// It displays as text for people. `docs/owners/troubleshooting.md` describes that text, and
/// `docs/owners/cli.md` the JSON.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Explanation {
    pub(crate) controller: Option<String>,
    pub(crate) model: Option<String>,
    pub(crate) channels: Vec<ChannelStatus>,
    pub(crate) layers: Vec<Decision>,
}

/// A commanded playback that outlives the step.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct ChannelStatus {
    pub(crate) channel: String,
    pub(crate) animation: String,
    pub(crate) priority: &'static str,
    pub(crate) paused: bool,
    /// The animations that wait behind it, in order.
    pub(crate) queue: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(crate) struct Decision {
    pub(super) layer: String,
    /// Before the step.
    pub(super) state: Option<String>,
    /// After it.
    pub(super) next: Option<String>,
    pub(super) reason: Reason,
    /// The reason in words.
    pub(super) why: &'static str,
    /// A requested state that still waits after the step.
    pub(super) request: Option<String>,
    pub(super) candidates: Vec<Candidate>,
    pub(super) weights: Vec<Weight>,
    /// The states whose clips the model lacks.
    pub(super) skipped: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Reason {
    Transition,
    SelfTransition,
    Selected,
    Replayed,
    NoneHolds,
    Requested,
    Forced,
    Exclusive,
    Interrupted,
    Cooldown,
    Pulse,
    Intro,
    Outro,
    Suspended,
    Paused,
    SingleClip,
}

impl Reason {
    pub(super) fn in_words(self) -> &'static str {
        match self {
            Self::Transition => "this is the first transition that holds",
            Self::SelfTransition => "the first transition that holds leads to this same state",
            Self::Selected => "this is the highest state whose condition holds",
            Self::Replayed => "another pulse plays the state again",
            Self::NoneHolds => "no condition holds",
            Self::Requested => "the host requested this state",
            Self::Forced => "a `state` variable forces this state",
            Self::Exclusive => "the state is exclusive, and its clip has not played through",
            Self::Interrupted => "the exclusive state is interrupted by this one",
            Self::Cooldown => "the state has played through, and now cools down",
            Self::Pulse => "a pulse started the state, and its clip has not played through",
            Self::Intro => "a new model plays its intro first",
            Self::Outro => "the old model plays its outro before the new one takes over",
            Self::Suspended => "the layer is suspended while channel `main` plays",
            Self::Paused => "the layer is paused at weight 0",
            Self::SingleClip => "the layer is a single clip",
        }
    }
}

/// A transition, or a ranked state.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(super) struct Candidate {
    /// `None` puts the layer to rest.
    pub(super) to: Option<String>,
    pub(super) verdict: Verdict,
    /// What stands in the way of a candidate that is `Blocked` or `Yields`.
    pub(super) obstacle: Option<String>,
    #[serde(flatten)]
    pub(super) reading: Reading,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    First,
    Later,
    Fails,
    Yields,
    Blocked,
}

/// The Molang that weighs a layer, or a clip or nested layer of its state.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub(super) struct Weight {
    pub(super) of: String,
    #[serde(flatten)]
    pub(super) reading: Reading,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
pub(super) struct Reading {
    pub(super) condition: String,
    pub(super) value: Json,
    /// In the order that the condition names them. Null is unset.
    pub(super) inputs: serde_json::Map<String, Json>,
}

impl Explanation {
    /// One JSON object, on one line. Later versions may add fields.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("an explanation has only text for keys")
    }
}

fn or_none(name: &Option<String>) -> &str {
    name.as_deref().unwrap_or("(none)")
}

impl fmt::Display for Explanation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "controller {}, model {}", or_none(&self.controller), or_none(&self.model))?;
        for ChannelStatus { channel, animation, priority, paused, queue } in &self.channels {
            let paused = if *paused { ", paused" } else { "" };
            write!(out, "\nchannel {channel}: {animation}, at priority {priority}{paused}")?;
            queue.iter().try_for_each(|waiting| write!(out, ", then {waiting}"))?;
        }
        self.layers.iter().try_for_each(|layer| write!(out, "\n{layer}"))
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "layer {}: {}", self.layer, or_none(&self.state))?;
        if self.next != self.state {
            write!(out, " -> {}", or_none(&self.next))?;
        }
        write!(out, ", because {}", self.why)?;
        if let Some(state) = &self.request {
            write!(out, "\n  a request for {state} is waiting")?;
        }
        let width = self.candidates.iter().map(|it| or_none(&it.to).chars().count()).max().unwrap_or(0);
        for Candidate { to, verdict, obstacle, reading } in &self.candidates {
            let verdict = format!("{verdict:?}").to_lowercase();
            write!(out, "\n  {verdict:7} {:width$}  {reading}", or_none(to))?;
            obstacle.iter().try_for_each(|obstacle| write!(out, "; {obstacle}"))?;
        }
        for Weight { of, reading } in &self.weights {
            write!(out, "\n  weight  {of:width$}  {reading}")?;
        }
        if !self.skipped.is_empty() {
            write!(out, "\n  skipped, because the model lacks their clips: {}", self.skipped.join(", "))?;
        }
        Ok(())
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "`{}` is {}", self.condition, self.value)?;
        for (index, (name, value)) in self.inputs.iter().enumerate() {
            write!(out, "{} {name}", if index == 0 { " with" } else { "," })?;
            if value.is_null() { write!(out, " unset") } else { write!(out, " = {value}") }?;
        }
        Ok(())
    }
}
