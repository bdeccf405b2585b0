//! Events as a host reads them.

use super::{EventLog, EventRecord, Limits, PinIndex, PlaybackRef, RawEvent};
use crate::handle::{EntityId, PlaybackId, Serial};
use crate::text::Text;
use crate::timeline::{Animation, Cue, EffectKind, Keyframe, LoopMode};

/// Something that happened to an entity. It borrows from its [`Batch`](crate::Batch).
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Event<'a> {
    /// Whom it happened to.
    pub entity: EntityId,
    /// The number that the host gave when it spawned the entity.
    pub tag: u64,
    /// What happened.
    pub kind: EventKind<'a>,
}

/// The kinds of [`Event`].
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub enum EventKind<'a> {
    /// A playback began. Exactly one `Stop` will follow.
    Play(Playback<'a>, Play),
    /// A playback reached a keyframe.
    Keyframe(Playback<'a>, &'a Keyframe),
    /// A playback ended.
    Stop(Playback<'a>, StopReason),
    /// A layer changed state.
    #[non_exhaustive]
    State {
        /// The layer's name.
        layer: &'a str,
        /// `None` for a layer that was new or resting.
        from: Option<&'a str>,
        /// `None` for a layer that now rests.
        to: Option<&'a str>,
    },
    /// A clip or a state asks for a sound, particle, command, entity event or script.
    #[non_exhaustive]
    Effect {
        /// What is asked for.
        kind: EffectKind,
        /// The name or text.
        value: &'a str,
        /// The place on the model, if the file names one.
        locator: Option<&'a str>,
        /// `None` for a state's entry and exit effects.
        playback: Option<PlaybackId>,
    },
    /// The movement limit or the locks changed.
    Limits(Limits),
    /// The animation moved the entity in this step.
    RootMotion(RootMotion),
    /// The entity's model is now the one named.
    Model(&'a str),
    /// The entity has been dead for 100 ticks.
    CorpseExpired,
    /// Something that the host should log, such as Molang that ran past its budget.
    Warning(&'a str),
    /// A commanded playback was paused, resumed, given a new speed or moved.
    Change(Playback<'a>, Change),
    /// A playback began to wait for its channel. Exactly one `Play` or `Dropped` will follow.
    #[non_exhaustive]
    Queued {
        /// The playback that waits.
        playback: Playback<'a>,
        /// The playback whose [`then`](crate::Definition::then) queued it, if one did.
        leader: Option<PlaybackId>,
    },
    /// A playback that was waiting will never start.
    Dropped(Playback<'a>),
}

/// The playback that an event is about.
#[derive(Debug, Clone, Copy)]
#[non_exhaustive]
pub struct Playback<'a> {
    /// The same in all of this playback's events.
    pub id: PlaybackId,
    /// The definition that it began with.
    pub animation: &'a Animation,
    /// Where it plays.
    pub track: Track<'a>,
    /// In a `Stop`, whether what its action lines still have waiting at `after` is dropped: a commanded playback
    /// did not finish, or a state's clip that does not loop had not reached its end. False in every other event.
    pub is_cut_short: bool,
}

/// Where a playback plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Track<'a> {
    /// The channel of a commanded playback.
    Channel(&'a str),
    /// The layer of a controller's clip.
    Layer(&'a str),
}

impl<'a> Track<'a> {
    pub(crate) const MAIN_CHANNEL: &'static str = "main\0".split_at(4).0;

    pub(crate) fn of(animation: &'a Animation, channel: Option<&'a str>) -> Self {
        match &animation.layer {
            Some(layer) => Self::Layer(Text::as_str(layer)),
            None => Self::Channel(channel.unwrap_or(Self::MAIN_CHANNEL)),
        }
    }
}

/// How a playback begins.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Play {
    /// How long a renderer should take to blend it in.
    pub blend_ticks: f32,
    /// Its share of the pose.
    pub weight: f32,
    /// Ticks per step.
    pub speed: f64,
    /// Above 0 when it starts part of the way in or resumes, and below 0 by the length of a start delay.
    pub position_ticks: f32,
    /// The loop mode in force.
    pub loop_mode: LoopMode,
}

/// How a playback goes on after it has been steered.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// Where it was once the call had been made.
    pub position_ticks: f32,
    /// Ticks per step, when it is not paused.
    pub speed: f64,
    /// Whether it is held where it is.
    pub is_paused: bool,
}

/// Why a playback ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StopReason {
    /// It reached its end, or its `keep` time.
    Finished,
    /// It was cancelled or stopped, or its controller was reset or detached.
    Cancelled,
    /// One of equal priority took its channel, or another model or clip took its place.
    Replaced,
    /// One of higher priority took its channel, a command suspended its layer, or the entity died.
    Preempted,
    /// Its layer left the state.
    StateLeft,
    /// Its weight fell to 0. It gets a new `Play` if that changes.
    WeightZero,
    /// The entity was removed, or the engine closed.
    EntityRemoved,
    /// The owner that started it was revoked.
    OwnerRevoked,
}

/// One step's movement in the entity's own frame, where +Z is forward.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct RootMotion {
    /// Sideways.
    pub x_blocks: f32,
    /// Up.
    pub y_blocks: f32,
    /// Forward.
    pub z_blocks: f32,
    /// The turn about the vertical axis.
    pub yaw_degrees: f32,
}

/// Callbacks for [`Batch::dispatch`](crate::Batch::dispatch). They may call the engine.
pub trait Listener {
    /// A playback began.
    fn on_play(&mut self, _playback: Playback<'_>, _play: Play) {}

    /// A playback reached a keyframe.
    fn on_keyframe(&mut self, _playback: Playback<'_>, _keyframe: &Keyframe) {}

    /// A playback ended.
    fn on_stop(&mut self, _playback: Playback<'_>, _reason: StopReason) {}

    /// Any other event.
    fn on_other(&mut self, _event: Event<'_>) {}
}

impl Event<'_> {
    pub(crate) fn deliver_to(self, listener: &mut (impl Listener + ?Sized)) {
        match self.kind {
            EventKind::Play(playback, play) => listener.on_play(playback, play),
            EventKind::Keyframe(playback, keyframe) => listener.on_keyframe(playback, keyframe),
            EventKind::Stop(playback, reason) => listener.on_stop(playback, reason),
            _ => listener.on_other(self),
        }
    }
}

impl EventLog {
    /// Every string in the view is followed in memory by a NUL.
    #[inline]
    pub(crate) fn view(&self, record: &EventRecord) -> Event<'_> {
        let entity = record.entity;
        let text = |index| self.text(index);
        let playback = |subject: PlaybackRef<PinIndex, PinIndex>| {
            let animation = self.animation(subject.animation);
            let track = Track::of(animation, subject.channel.map(text));
            Playback {
                id: PlaybackId { entity, serial: subject.serial },
                animation,
                track,
                is_cut_short: false,
            }
        };
        let optional_id = |serial| (serial != Serial::NONE).then_some(PlaybackId { entity, serial });
        let kind = match record.event {
            RawEvent::Play { subject, blend_ticks, weight, speed, position_ticks, mode } => {
                let speed = speed.ticks_per_step();
                EventKind::Play(
                    playback(subject),
                    Play { blend_ticks, weight, speed, position_ticks, loop_mode: mode },
                )
            }
            RawEvent::Keyframe { subject, mark } => {
                let playback = playback(subject);
                let Cue::Keyframe(keyframe) = &playback.animation.marks[usize::from(mark)].cue else {
                    unreachable!("a keyframe event names a keyframe");
                };
                EventKind::Keyframe(playback, keyframe)
            }
            RawEvent::Stop { subject, reason, is_cut_short } => {
                EventKind::Stop(Playback { is_cut_short, ..playback(subject) }, reason)
            }
            RawEvent::Change { subject, position_ticks, speed, is_paused } => {
                let speed = speed.ticks_per_step();
                EventKind::Change(playback(subject), Change { position_ticks, speed, is_paused })
            }
            RawEvent::Queued { subject, leader } => {
                EventKind::Queued { playback: playback(subject), leader: optional_id(leader) }
            }
            RawEvent::Dropped(subject) => EventKind::Dropped(playback(subject)),
            RawEvent::State { layer, from, to } => {
                EventKind::State { layer: text(layer), from: from.map(text), to: to.map(text) }
            }
            RawEvent::Effect { serial, kind, value, locator } => EventKind::Effect {
                kind,
                value: text(value),
                locator: locator.map(text),
                playback: optional_id(serial),
            },
            RawEvent::Limits(limits) => EventKind::Limits(limits),
            RawEvent::RootMotion(motion) => EventKind::RootMotion(motion),
            RawEvent::Model(model) => EventKind::Model(text(model)),
            RawEvent::CorpseExpired => EventKind::CorpseExpired,
            RawEvent::Warning(message) => EventKind::Warning(text(message)),
        };
        Event { entity, tag: record.tag, kind }
    }
}
