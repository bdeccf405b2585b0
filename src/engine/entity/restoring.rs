//! Looks up the names of a saved entity, and then makes an entity that one.

use std::sync::Arc;

use super::Entity;
use super::playback::{Playback, PlaybackScope, UNLIMITED_TICKS};
use super::queue::Waiting;
use crate::engine::error::Error;
use crate::engine::registry::{ControllerChoice, LinkCache, LinkedController, Names, Registry, ScopedName};
use crate::engine::saved::{SavedChoice, SavedEntity, SavedName, SavedPlayback};
use crate::event::StopReason;
use crate::format::Remap;
use crate::handle::{OwnerId, Serial};
use crate::limits::{
    MAX_CHANNELS, MAX_MOLANG_SLOTS, MAX_NAME_BYTES, MAX_QUEUED_PLAYBACKS, MAX_STORED_VALUES,
};
use crate::molang::{Key, Value};
use crate::text::Text;
use crate::timeline::{Cursor, LoopMode};

/// A saved entity with its names looked up, which needs no entity's lock.
pub(in crate::engine) struct Restoration {
    saved: SavedEntity,
    linked: Option<Arc<LinkedController>>,
    next_linked: Option<Arc<LinkedController>>,
    /// The playbacks and then those that wait, with no serials yet, each with whether it had its channel.
    commanded: Vec<(Waiting, bool)>,
    /// A sentence for each thing that is gone.
    losses: Vec<String>,
}

struct Finder<'a> {
    registry: &'a Registry,
    links: &'a LinkCache,
    caller: OwnerId,
    owners: &'a [String],
    losses: Vec<String>,
}

impl Finder<'_> {
    fn scoped(&self, (name, owner): &SavedName) -> ScopedName {
        let owner = owner.and_then(|position| self.registry.owner_named(self.owners.get(position as usize)?));
        ScopedName { owner: owner.unwrap_or(self.caller), name: name.as_str().into() }
    }

    /// Links as much of a choice as still can be: the model, then the controller, then each remap.
    fn link(&mut self, saved: &SavedChoice) -> Option<Arc<LinkedController>> {
        let [controller, model] =
            [&saved.controller, &saved.model].map(|it| it.as_ref().map(|it| self.scoped(it)));
        let remaps =
            saved.remaps.iter().map(|(state, clip)| Remap { state: state.clone(), clip: clip.clone() });
        let whole = ControllerChoice { controller, model, remaps: remaps.collect() };
        if whole == ControllerChoice::default() {
            return None;
        }
        if let Ok(linked) = self.links.get(self.registry, whole.clone(), None) {
            return Some(linked);
        }
        let mut kept: Option<Arc<LinkedController>> = None;
        let mut try_with = |add: &dyn Fn(&mut ControllerChoice)| {
            let mut choice = kept.as_ref().map(|linked| linked.choice.clone()).unwrap_or_default();
            add(&mut choice);
            match self.links.get(self.registry, choice, None) {
                Ok(linked) => kept = Some(linked),
                Err(cause) => self.losses.push(cause.to_string()),
            }
        };
        try_with(&|choice| choice.model.clone_from(&whole.model));
        try_with(&|choice| choice.controller.clone_from(&whole.controller));
        for remap in whole.remaps.iter().take(MAX_RELINKED_REMAPS) {
            try_with(&|choice| choice.remaps.extend(choice.controller.as_ref().map(|_| remap.clone())));
        }
        kept
    }

    fn playback(&mut self, saved: &SavedPlayback, linked: Option<&LinkedController>) -> Option<Waiting> {
        let ScopedName { owner, name } = self.scoped(&saved.animation);
        let names = Names { registry: self.registry, owner, linked };
        let found =
            names.animation(&name).ok_or_else(|| Error::NotFound(format!("there is no animation `{name}`")));
        let found = found.and_then(|animation| Ok((names.follower_of(&animation)?, animation)));
        let (follower, animation) = found.map_err(|cause| self.losses.push(cause.to_string())).ok()?;
        let mode = saved.loop_mode.and_then(|code| LoopMode::ALL.get(usize::from(code)).copied());
        let playback = Playback {
            is_paused: saved.is_paused,
            has_jumped: saved.has_jumped,
            must_rejoin: false,
            serial: Serial::NONE,
            cursor: Cursor::restore(&saved.cursor, &animation, mode.unwrap_or(animation.loop_mode)),
            animation,
            owner,
            blend_ticks: saved.blend_ticks.get(),
            keep_ticks: saved.keep_ticks.unwrap_or(UNLIMITED_TICKS),
            age_ticks: saved.age_ticks,
            speed: saved.speed,
        };
        Some(Waiting { channel: saved.channel.as_deref().map(Text::new), playback, follower })
    }
}

/// Each remap of a controller that no longer takes them all costs a link of its own.
const MAX_RELINKED_REMAPS: usize = 64;

impl SavedEntity {
    /// Whether an engine could have held this, which bytes from elsewhere need not respect.
    fn is_within_limits(&self) -> bool {
        let commanded = || self.playbacks.iter().chain(&self.waiting);
        let count_on = |channel: &Option<String>| commanded().filter(|it| it.channel == *channel).count();
        let choices = || [&self.choice].into_iter().chain(&self.next_choice);
        let mut names = (choices().flat_map(|it| it.controller.iter().chain(&it.model)).map(|it| &it.0))
            .chain(commanded().flat_map(|it| it.channel.iter().chain([&it.animation.0])));
        self.playbacks.len() <= MAX_CHANNELS
            && self.waiting.len() <= MAX_CHANNELS * MAX_QUEUED_PLAYBACKS
            && self.texts.len() <= MAX_STORED_VALUES + MAX_MOLANG_SLOTS
            && self.variables.len() <= MAX_STORED_VALUES + MAX_MOLANG_SLOTS
            && self.playbacks.iter().all(|it| count_on(&it.channel) <= 1 + MAX_QUEUED_PLAYBACKS)
            && self
                .waiting
                .iter()
                .all(|waiting| self.playbacks.iter().any(|it| it.channel == waiting.channel))
            && names.all(|name| name.len() <= MAX_NAME_BYTES)
    }
}

impl Restoration {
    /// What the bytes' owner has no name for, or has gone, falls to `caller`.
    pub(in crate::engine) fn new(
        bytes: &[u8],
        registry: &Registry,
        links: &LinkCache,
        caller: OwnerId,
    ) -> Result<Self, Error> {
        let saved = SavedEntity::from_bytes(bytes)?;
        if !saved.is_within_limits() {
            return Err(Error::Invalid("the saved entity holds more than an entity can".into()));
        }
        let mut finder = Finder { registry, links, caller, owners: &saved.owners, losses: Vec::new() };
        let linked = finder.link(&saved.choice);
        let next_linked = saved.next_choice.as_ref().and_then(|choice| finder.link(choice));
        let all = saved.playbacks.iter().chain(&saved.waiting);
        let commanded = all.enumerate().filter_map(|(position, playback)| {
            let found = finder.playback(playback, linked.as_deref())?;
            Some((found, position < saved.playbacks.len()))
        });
        let commanded = commanded.collect();
        let losses = finder.losses;
        Ok(Self { saved, linked, next_linked, commanded, losses })
    }
}

impl Entity {
    /// Replaces all but the facts. Returns a sentence for each thing that is gone. The entity has an extension.
    pub(in crate::engine) fn restore(&mut self, restoration: Restoration) -> Vec<String> {
        let Restoration { saved, linked, next_linked, commanded, mut losses } = restoration;
        self.stop_where(StopReason::Cancelled, |_, _| true);
        self.detach(StopReason::Cancelled);
        self.extended().memory.clear_variables(None);
        match linked {
            Some(linked) => self.attach(linked),
            None => self.extended().linked = None,
        }
        self.steps_taken = saved.age_ticks;
        self.restore_memory(&saved);

        let extension = self.extension.as_deref_mut().expect("an entity that is restored has been extended");
        if let Some((machine, saved)) = extension.machine.as_mut().zip(saved.machine.as_ref()) {
            losses.extend(machine.restore(saved, &mut extension.memory, &mut self.outbox));
        }
        if let Some(next) = next_linked.filter(|next| next.compiled.is_some() && extension.machine.is_some())
        {
            extension.rare().next_linked = Some(next);
        }
        commanded
            .into_iter()
            .for_each(|(commanded, had_started)| self.restore_playback(commanded, had_started));
        losses
    }

    fn restore_memory(&mut self, saved: &SavedEntity) {
        let key = |bits: &[u8; 8]| Key::from_bits(u64::from_le_bytes(*bits));
        let extension = self.extended();
        let (memory, compiled) = extension.memory_and_compiled();
        memory.reseed(u64::from_le_bytes(saved.random_state));
        for (bits, value) in saved.variables.iter().filter(|(bits, _)| key(bits).is_variable()) {
            // An entity that is full keeps the values that it has, as when a script assigns.
            let _ = memory.set(compiled, key(bits), Value::from_bits(*value));
        }
        if !saved.texts.is_empty() {
            extension.rare().texts =
                saved.texts.iter().map(|(bits, text)| (key(bits), Text::new(text))).collect();
        }
    }

    /// What waited behind a playback that is gone takes its place.
    fn restore_playback(&mut self, mut commanded: Waiting, had_started: bool) {
        commanded.playback.serial = self.history.issue();
        if commanded.playback.animation.asks_for_pose {
            self.follow_pose();
        }
        if self.playback_on(commanded.channel.as_deref()).is_some() {
            return self.push_waiting(commanded);
        }
        let Waiting { channel, playback, follower, .. } = commanded;
        if channel.is_none() {
            self.suspend_layers();
        }
        // Its weight is worked out on a copy, since that Molang may assign and has run before.
        let mut copy = self.extended().memory.clone();
        playback.report_play(
            channel.as_ref(),
            &mut PlaybackScope { memory: Some(&mut copy), ..self.call_scope() },
        );
        if playback.is_paused {
            playback.report_change(channel.as_ref(), &mut self.outbox);
        }
        if !had_started {
            self.queue_follower((channel.as_ref(), &playback), follower);
        }
        self.install(channel, playback);
    }
}
