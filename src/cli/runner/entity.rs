//! One entity of a scenario, and the engine calls that its script lines make.

use rustc_hash::FxHashMap;

use super::world::Stance;
use crate::format::scenario::{Call, Datum, PlayCall, StateCall, Target, parse_hashed_name};
use crate::molang::{Key, Value};
use crate::timeline::normalize_id;
use crate::{
    Batch, Engine, EntityId, Error, Fact, OwnerId, PlayOptions, PlaybackId, Playing, RegistrationId,
    Rejection, Report, StateOptions, Track,
};

pub(super) struct ScenarioEntity {
    pub(super) name: String,
    pub(super) id: EntityId,
    pub(super) stance: Stance,
    tag: u64,
    model: Option<String>,
    /// A Bedrock entity's short names that have been played, each with its animation's id.
    short_names: Vec<(String, String)>,
}

/// What the script has registered, by normalized id.
pub(super) type Definitions = FxHashMap<String, RegistrationId>;

/// `Engine::play_with` or `Engine::queue`.
type Command = fn(&Engine, OwnerId, EntityId, &str, &PlayOptions<'_>) -> Result<PlaybackId, Error>;

pub(super) enum Outcome {
    Done,
    Linked(Report),
    Rejected { animation: String, channel: String, reason: Rejection },
    NotPlaying,
}

impl ScenarioEntity {
    pub(super) fn new(name: String, id: EntityId, tag: u64, stance: Stance) -> Self {
        Self { name, id, stance, tag, model: None, short_names: Vec::new() }
    }

    pub(super) fn make_call(
        &mut self,
        call: &Call,
        engine: &Engine,
        owner: OwnerId,
        batch: &mut Batch,
        definitions: &mut Definitions,
    ) -> Result<Outcome, Error> {
        let entity = self.id;
        match call {
            Call::Attach { controller, model } => {
                let report = engine.attach(owner, entity, controller, model.as_deref())?;
                self.model = model.clone().or(self.model.take());
                return Ok(Outcome::Linked(report));
            }
            Call::SetModel(model) => {
                let report = engine.set_model(owner, entity, model)?;
                self.model = Some(model.clone());
                return Ok(Outcome::Linked(report));
            }
            Call::Remap { state, clip } => {
                return engine.remap_clip(entity, state, clip.as_deref()).map(Outcome::Linked);
            }
            Call::Play(play) => return self.play(play, engine, owner, Engine::play_with),
            Call::Queue(play) => return self.play(play, engine, owner, Engine::queue),
            Call::Seek(target, position) => {
                return self.steer(target, engine, owner, |playback| engine.seek(playback, *position));
            }
            Call::SetPaused(target, is_paused) => {
                return self.steer(target, engine, owner, |playback| engine.set_paused(playback, *is_paused));
            }
            Call::SetSpeed(target, speed) => {
                return self.steer(target, engine, owner, |playback| engine.set_speed(playback, *speed));
            }
            Call::Stop(target) => {
                for playback in self.playbacks(target, engine, owner)? {
                    engine.cancel(playback);
                }
            }
            Call::PreemptBelow { priority, channel } => {
                engine.preempt_below(entity, *priority, channel.as_deref())?;
            }
            Call::Detach => drop(engine.detach(entity)?),
            Call::Reset => engine.reset(entity)?,
            Call::SetSeed(seed) => engine.set_seed(entity, *seed)?,
            Call::SetFact { name, value } => {
                let key = hashed_key(name).map_or_else(|| Fact::named(name).map(|fact| fact.0), Ok)?;
                engine.set_raw(entity, key, raw(value))?;
            }
            Call::SetVariable { name, value } => match (hashed_key(name), value) {
                (None, Datum::Text(text)) => engine.set_variable(entity, name, text.as_str())?,
                (key, _) => engine.set_raw(entity, key.unwrap_or_else(|| Key::variable(name)), raw(value))?,
            },
            Call::Define { id, definition: Some(outline) } => {
                let registration = engine.register(owner, &outline.to_definition(id))?;
                definitions.insert(normalize_id(id).into_owned(), registration.id);
            }
            Call::Define { id, definition: None } => {
                if let Some(registration) = definitions.remove(&*normalize_id(id)) {
                    engine.unregister(registration);
                }
            }
            Call::SetState(request) => {
                engine.set_state(entity, &request.layer, &request.state, &request.into())?
            }
            Call::Restart => {
                let (bytes, reborn) = (engine.save(entity)?, engine.spawn(self.tag)?);
                engine.copy_facts(entity, reborn)?;
                batch.remove(entity)?;
                self.id = reborn;
                return engine.restore(owner, reborn, &bytes).map(Outcome::Linked);
            }
            Call::Remove => batch.remove(entity)?,
        }
        Ok(Outcome::Done)
    }

    fn play(
        &mut self,
        call: &PlayCall,
        engine: &Engine,
        owner: OwnerId,
        command: Command,
    ) -> Result<Outcome, Error> {
        let name = &call.animation;
        match command(engine, owner, self.id, name, &call.into()) {
            Ok(playback) => {
                if self.id_of(name, engine, owner).is_err() {
                    let all = [engine.playing(self.id)?, engine.queued(self.id)?].concat();
                    let started = all.into_iter().find(|it| it.playback().id == playback);
                    self.short_names.extend(started.map(|it| (name.clone(), it.animation.id().to_owned())));
                }
                Ok(Outcome::Done)
            }
            Err(Error::Rejected(reason)) => {
                let animation = self.id_of(name, engine, owner).unwrap_or_else(|_| name.clone());
                let channel = call.channel.as_deref().unwrap_or(Track::MAIN_CHANNEL).to_owned();
                Ok(Outcome::Rejected { animation, channel, reason })
            }
            Err(error) => Err(error),
        }
    }

    /// The id that events give the animation which `play` would find under `name`.
    fn id_of(&self, name: &str, engine: &Engine, owner: OwnerId) -> Result<String, Error> {
        let own_clip = || engine.animation(owner, &format!("{}/{name}", self.model.as_ref()?)).ok();
        let found = engine.animation(owner, name).or_else(|unknown| own_clip().ok_or(unknown));
        found.map(|animation| animation.id().to_owned()).or_else(|unknown| {
            let played = self.short_names.iter().find(|(used, _)| normalize_id(used) == normalize_id(name));
            played.map(|(_, id)| id.clone()).ok_or(unknown)
        })
    }

    /// A name finds what plays and what waits, `"*"` only what plays, and `waiting` one place in each queue.
    fn candidates(&self, target: &Target, engine: &Engine) -> Result<Vec<Playing>, Error> {
        let queued = engine.queued(self.id)?;
        let Some(place) = target.queue_place else {
            let waiting = queued.into_iter().filter(|_| target.animation.is_some());
            return Ok(engine.playing(self.id)?.into_iter().chain(waiting).collect());
        };
        let place_of = |index: usize| {
            queued[..=index].iter().filter(|it| it.playback().track == queued[index].playback().track).count()
        };
        Ok((0..queued.len())
            .filter(|&index| place_of(index) == place)
            .map(|index| queued[index].clone())
            .collect())
    }

    fn playbacks(&self, target: &Target, engine: &Engine, owner: OwnerId) -> Result<Vec<PlaybackId>, Error> {
        let name = target.animation.as_deref();
        let id = name.map(|name| self.id_of(name, engine, owner));
        let bare_name = name.filter(|name| engine.animation(owner, name).is_err());
        let playing = self.candidates(target, engine)?;
        let matching = playing.iter().map(|playing| playing.playback()).filter(|playback| {
            let Track::Channel(channel) = playback.track else { return false };
            let is_named = id.as_ref().is_none_or(|id| id.as_deref() == Ok(playback.animation.id()))
                || bare_name.is_some_and(|name| playback.animation.is_clip_called(name));
            is_named && target.channel.as_ref().is_none_or(|wanted| wanted == channel)
        });
        let found: Vec<_> = matching.map(|playback| playback.id).collect();
        match id {
            Some(Err(unknown)) if found.is_empty() => Err(unknown),
            _ => Ok(found),
        }
    }

    fn steer(
        &self,
        target: &Target,
        engine: &Engine,
        owner: OwnerId,
        change: impl Fn(PlaybackId) -> Result<(), Error>,
    ) -> Result<Outcome, Error> {
        let playbacks = self.playbacks(target, engine, owner)?;
        playbacks.iter().copied().try_for_each(change)?;
        Ok(if playbacks.is_empty() { Outcome::NotPlaying } else { Outcome::Done })
    }
}

fn hashed_key(name: &str) -> Option<Key> {
    parse_hashed_name(name).map(Key::from_bits)
}

fn raw(datum: &Datum) -> Value {
    match datum {
        Datum::Unset => Value::UNSET,
        Datum::Number(number) => Value::number(*number),
        Datum::Text(text) => Value::text(text),
        Datum::Bits(bits) => Value::from_bits(*bits),
    }
}

impl<'a> From<&'a PlayCall> for PlayOptions<'a> {
    fn from(call: &'a PlayCall) -> Self {
        let options =
            Self::default().speed(call.speed).blend_ticks(call.blend_ticks).from_ticks(call.from_ticks);
        let options = call.channel.as_ref().map_or(options, |channel| options.channel(channel));
        let options = call.loop_mode.map_or(options, |mode| options.loop_mode(mode));
        call.keep_ticks.map_or(options, |ticks| options.keep_ticks(ticks))
    }
}

impl From<&StateCall> for StateOptions {
    fn from(call: &StateCall) -> Self {
        let options = Self::default().speed(call.speed);
        call.move_break_ticks.map_or(options, |ticks| options.cancel_on_move(ticks, call.needs_fresh_move))
    }
}
