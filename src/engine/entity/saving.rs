//! Writes down an entity, all but its facts.

use super::Entity;
use super::playback::{Playback, UNLIMITED_TICKS};
use crate::engine::registry::{ControllerChoice, Registry, ScopedName};
use crate::engine::saved::{SavedChoice, SavedEntity, SavedName, SavedPlayback};
use crate::handle::OwnerId;
use crate::machine::{Finite, Machine};
use crate::text::Text;
use crate::timeline::LoopMode;

/// Gathers the names of the owners that come up.
struct Saver<'a> {
    registry: &'a Registry,
    owners: indexmap::IndexSet<&'a str>,
}

impl Saver<'_> {
    fn name(&mut self, name: &str, owner: OwnerId) -> SavedName {
        let position = self.registry.owner_name(owner).map(|name| self.owners.insert_full(name).0 as u32);
        (name.to_owned(), position)
    }

    fn choice(&mut self, choice: &ControllerChoice) -> SavedChoice {
        let mut name = |scoped: &Option<ScopedName>| scoped.as_ref().map(|it| self.name(&it.name, it.owner));
        SavedChoice {
            controller: name(&choice.controller),
            model: name(&choice.model),
            remaps: choice.remaps.iter().map(|remap| (remap.state.clone(), remap.clip.clone())).collect(),
        }
    }

    fn playback(&mut self, channel: Option<&Text>, playback: &Playback) -> SavedPlayback {
        let Playback { animation, cursor, .. } = playback;
        let own_mode = Some(cursor.mode()).filter(|mode| *mode != animation.loop_mode);
        SavedPlayback {
            animation: self.name(animation.id(), playback.owner),
            channel: channel.map(Text::to_string),
            loop_mode: LoopMode::ALL.iter().position(|mode| Some(*mode) == own_mode).map(|code| code as u8),
            cursor: cursor.save(animation, playback.has_jumped),
            speed: playback.speed,
            blend_ticks: Finite::new(playback.blend_ticks),
            keep_ticks: Some(playback.keep_ticks).filter(|ticks| *ticks != UNLIMITED_TICKS),
            age_ticks: playback.age_ticks,
            is_paused: playback.is_paused,
            has_jumped: playback.has_jumped,
        }
    }
}

impl Entity {
    /// `first_seed` is what the entity's random numbers would start from, if it has not needed any yet.
    pub(in crate::engine) fn save(&self, registry: &Registry, first_seed: u64) -> SavedEntity {
        let mut saver = Saver { registry, owners: indexmap::IndexSet::new() };
        let memory = self.extension.as_ref().map(|extension| &extension.memory);
        let compiled = self.machine().map(Machine::compiled);
        let variables = memory.into_iter().flat_map(|memory| memory.variables(compiled));
        let texts = self.rare().into_iter().flat_map(|rare| &rare.texts);
        let next_linked = self.rare().and_then(|rare| rare.next_linked.as_ref());
        let waiting = self.waiting().iter();
        SavedEntity {
            age_ticks: self.steps_taken,
            random_state: memory.map_or(first_seed, |memory| memory.seed()).to_le_bytes(),
            choice: self.linked().map(|linked| saver.choice(&linked.choice)).unwrap_or_default(),
            next_choice: next_linked.map(|linked| saver.choice(&linked.choice)),
            variables: variables.map(|(key, value)| (key.to_bits().to_le_bytes(), value.to_bits())).collect(),
            texts: texts.map(|(key, text)| (key.to_bits().to_le_bytes(), text.to_string())).collect(),
            machine: self.machine().map(Machine::save),
            playbacks: self
                .playbacks()
                .map(|(channel, playback)| saver.playback(channel, playback))
                .collect(),
            waiting: waiting.map(|it| saver.playback(it.channel.as_ref(), &it.playback)).collect(),
            owners: saver.owners.into_iter().map(str::to_owned).collect(),
        }
    }
}
