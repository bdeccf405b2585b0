//! The calls on one entity: playbacks, its controller, facts and variables.

use jni::objects::JByteArray;

use super::bridge::{Call, natives};
use super::wire::{Reader, Reply, Request};
use crate::boundary::{Coded, ENGINES, Failure};
use crate::handle::Serial;
use crate::molang::Key;
use crate::{
    Engine, EntityId, Error, Fact, OwnerId, PlayOptions, PlaybackId, Priority, Rejection, StateOptions, Value,
};

fn playback(entity: EntityId, serial: u32) -> PlaybackId {
    PlaybackId { entity, serial: Serial(serial) }
}

fn read_play_options<'a>(request: &mut Reader<'a>) -> Result<PlayOptions<'a>, Failure> {
    let channel = request.text()?;
    let mut options = PlayOptions::default()
        .channel(channel)
        .speed(request.double()?)
        .blend_ticks(request.double()?)
        .from_ticks(request.double()?);
    if request.flag()? {
        options = options.loop_mode(request.code()?);
    }
    if request.flag()? {
        options = options.keep_ticks(request.int()?);
    }
    Ok(options)
}

fn serial_or_rejection(outcome: Result<PlaybackId, Error>) -> Result<i64, Failure> {
    match outcome {
        Ok(playback) => Ok(playback.serial.0.into()),
        Err(Error::Rejected(Rejection::LowerPriority)) => Ok(-1),
        Err(Error::Rejected(Rejection::Conflict)) => Ok(-2),
        Err(error) => Err(error.into()),
    }
}

fn read_state_options(request: &mut Reader<'_>) -> Result<StateOptions, Failure> {
    let options = StateOptions::default().speed(request.double()?);
    if !request.flag()? {
        return Ok(options);
    }
    let after_ticks = u16::try_from(request.int()?)
        .map_err(|_| Error::Invalid(format!("movement can end a state after 0 to {} ticks", u16::MAX)))?;
    Ok(options.cancel_on_move(after_ticks, request.flag()?))
}

fn read_value<'a>(request: &mut Reader<'a>) -> Result<Value<'a>, Failure> {
    if !request.flag()? {
        return Ok(Value::Unset);
    }
    Ok(match request.optional_text()? {
        Some(text) => text.into(),
        None => Value::Number(request.double()? as f32),
    })
}

/// False if the playback has ended, whichever way.
fn steer(engine: u64, change: impl FnOnce(&Engine) -> Result<(), Error>) -> Result<bool, Failure> {
    match ENGINES.get(engine).map_or(Err(Error::Closed), |engine| change(&engine)) {
        Ok(()) => Ok(true),
        Err(Error::NotPlaying | Error::UnknownEntity | Error::Closed) => Ok(false),
        Err(error) => Err(error.into()),
    }
}

natives! {
    fn spawn(engine: u64, tag: u32) -> u64 {
        Ok(ENGINES.get(engine)?.spawn(tag.into())?.0)
    }

    fn entityCount(engine: u64) -> u32 {
        Ok(ENGINES.get(engine).map_or(0, |engine| engine.entity_count() as u32))
    }

    fn play(engine: u64, owner: u32, entity: EntityId, request: Request) -> i64 {
        let mut request = request.reader()?;
        let (name, options) = (request.text()?, read_play_options(&mut request)?);
        serial_or_rejection(ENGINES.get(engine)?.play_with(OwnerId(owner), entity, name, &options))
    }

    fn queue(engine: u64, owner: u32, entity: EntityId, request: Request) -> i64 {
        let mut request = request.reader()?;
        let (name, options) = (request.text()?, read_play_options(&mut request)?);
        serial_or_rejection(ENGINES.get(engine)?.queue(OwnerId(owner), entity, name, &options))
    }

    fn stop(engine: u64, owner: u32, entity: EntityId, request: Request) -> u32 {
        Ok(ENGINES.get(engine)?.stop(OwnerId(owner), entity, request.reader()?.optional_text()?)? as u32)
    }

    fn preemptBelow(engine: u64, entity: EntityId, priority: u32, request: Request) -> u32 {
        Ok(ENGINES.get(engine)?.preempt_below(entity, Priority::from_code(priority)?, request.reader()?.optional_text()?)? as u32)
    }

    fn cancel(engine: u64, entity: EntityId, serial: u32) -> bool {
        Ok(ENGINES.get(engine).is_ok_and(|engine| engine.cancel(playback(entity, serial))))
    }

    fn setPaused(engine: u64, entity: EntityId, serial: u32, is_paused: bool) -> bool {
        steer(engine, |engine| engine.set_paused(playback(entity, serial), is_paused))
    }

    fn setSpeed(engine: u64, entity: EntityId, serial: u32, speed: f64) -> bool {
        steer(engine, |engine| engine.set_speed(playback(entity, serial), speed))
    }

    fn seek(engine: u64, entity: EntityId, serial: u32, position_ticks: f64) -> bool {
        steer(engine, |engine| engine.seek(playback(entity, serial), position_ticks))
    }

    fn positionTicks(engine: u64, entity: EntityId, serial: u32) -> f64 {
        let playhead = ENGINES.get(engine).ok().and_then(|engine| engine.playhead(playback(entity, serial)));
        Ok(playhead.and_then(|(position, _)| position).unwrap_or(f64::NAN))
    }

    fn isPaused(engine: u64, entity: EntityId, serial: u32) -> bool {
        let playhead = ENGINES.get(engine).ok().and_then(|engine| engine.playhead(playback(entity, serial)));
        Ok(playhead.is_some_and(|(_, is_paused)| is_paused))
    }

    fn playbackState(engine: u64, entity: EntityId, serial: u32) -> i32 {
        let state = ENGINES.get(engine).ok().and_then(|engine| engine.playback_state(playback(entity, serial)));
        Ok(state.map_or(-1, |state| state.code() as i32))
    }

    fn playing(engine: u64, entity: EntityId) -> Reply {
        let playing = ENGINES.get(engine)?.playing(entity)?;
        Ok(Reply::of(|reply| reply.list(&playing, Reply::playing)))
    }

    fn queued(engine: u64, entity: EntityId) -> Reply {
        let queued = ENGINES.get(engine)?.queued(entity)?;
        Ok(Reply::of(|reply| reply.list(&queued, Reply::playing)))
    }

    fn save(engine: u64, entity: EntityId) -> Reply {
        Ok(ENGINES.get(engine)?.save(entity)?.into())
    }

    fn restore[call](engine: u64, owner: u32, entity: EntityId, content: JByteArray<'_>) -> Reply {
        let bytes = call.with_env(|env| env.convert_byte_array(&content))?;
        let report = ENGINES.get(engine)?.restore(OwnerId(owner), entity, &bytes)?;
        Ok(Reply::of(|reply| reply.report(&report)))
    }

    fn setKeepsStateOnReload(engine: u64, entity: EntityId, keeps_state: bool) -> () {
        Ok(ENGINES.get(engine)?.set_keeps_state_on_reload(entity, keeps_state)?)
    }

    fn attach(engine: u64, owner: u32, entity: EntityId, request: Request) -> Reply {
        let mut request = request.reader()?;
        let (controller, model) = (request.text()?, request.optional_text()?);
        let report = ENGINES.get(engine)?.attach(OwnerId(owner), entity, controller, model)?;
        Ok(Reply::of(|reply| reply.report(&report)))
    }

    fn detach(engine: u64, entity: EntityId) -> bool {
        Ok(ENGINES.get(engine)?.detach(entity)?)
    }

    fn reset(engine: u64, entity: EntityId) -> () {
        Ok(ENGINES.get(engine)?.reset(entity)?)
    }

    fn setModel(engine: u64, owner: u32, entity: EntityId, request: Request) -> Reply {
        let report = ENGINES.get(engine)?.set_model(OwnerId(owner), entity, request.reader()?.text()?)?;
        Ok(Reply::of(|reply| reply.report(&report)))
    }

    fn remapClip(engine: u64, entity: EntityId, request: Request) -> Reply {
        let mut request = request.reader()?;
        let report = ENGINES.get(engine)?.remap_clip(entity, request.text()?, request.optional_text()?)?;
        Ok(Reply::of(|reply| reply.report(&report)))
    }

    fn setState(engine: u64, entity: EntityId, request: Request) -> () {
        let mut request = request.reader()?;
        let (layer, state) = (request.text()?, request.text()?);
        Ok(ENGINES.get(engine)?.set_state(entity, layer, state, &read_state_options(&mut request)?)?)
    }

    fn states(engine: u64, entity: EntityId) -> Reply {
        let states = ENGINES.get(engine)?.states(entity)?;
        Ok(Reply::of(|reply| {
            reply.list(&states, |reply, it| reply.text(&it.layer).optional_text(it.state.as_deref()))
        }))
    }

    fn stateNames(engine: u64, entity: EntityId, request: Request) -> Reply {
        let names = ENGINES.get(engine)?.state_names(entity, request.reader()?.text()?)?;
        Ok(Reply::of(|reply| reply.texts(&names)))
    }

    fn setFact(engine: u64, entity: EntityId, key: u64, request: Request) -> () {
        let value = read_value(&mut request.reader()?)?;
        Ok(ENGINES.get(engine)?.set_fact(entity, Fact(Key::from_bits(key)), value)?)
    }

    fn summary(engine: u64, entity: EntityId) -> Reply {
        let it = ENGINES.get(engine)?.summary(entity)?;
        Ok(Reply::of(|reply| {
            reply.flag(it.has_controller).flag(it.has_model).flag(it.has_variables).texts(&it.facts_read);
            reply.optional_text(it.controller.as_deref()).optional_text(it.model.as_deref())
        }))
    }

    fn setVariable(engine: u64, entity: EntityId, request: Request) -> () {
        let mut request = request.reader()?;
        Ok(ENGINES.get(engine)?.set_variable(entity, request.text()?, read_value(&mut request)?)?)
    }

    fn variable(engine: u64, entity: EntityId, request: Request) -> Reply {
        let value = ENGINES.get(engine)?.variable(entity, request.reader()?.text()?)?;
        Ok(Reply::of(|reply| reply.value(&value)))
    }

    fn evaluate(engine: u64, entity: EntityId, request: Request) -> Reply {
        let mut request = request.reader()?;
        let expression = request.text()?;
        let facts = (0..request.int()?)
            .map(|_| Ok((Fact(Key::from_bits(request.long()?)), read_value(&mut request)?)))
            .collect::<Result<Vec<_>, Failure>>()?;
        let value = ENGINES.get(engine)?.evaluate(entity, expression, &facts)?;
        Ok(Reply::of(|reply| reply.value(&value)))
    }

    fn setSeed(engine: u64, entity: EntityId, seed: u64) -> () {
        Ok(ENGINES.get(engine)?.set_seed(entity, seed)?)
    }
}
