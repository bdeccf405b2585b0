//! Engines, owners, definitions and files, and the calls that need no engine.

use jni::objects::JByteArray;

use super::bridge::{Call, natives};
use super::wire::{Reader, Reply, Request};
use crate::boundary::{ENGINES, Failure};
use crate::{ActionLine, Definition, Engine, Error, Fact, OwnerId, RegistrationId, Stage, Value};

fn read_definition(request: &mut Reader<'_>) -> Result<Definition, Failure> {
    let mut definition = Definition::new(request.text()?)
        .clip(request.text()?)
        .then(request.text()?)
        .root_motion(request.text()?)
        .priority(request.code()?)
        .conflict_policy(request.code()?);
    definition = request.optional_double()?.into_iter().fold(definition, Definition::duration_ticks);
    if request.flag()? {
        definition = definition.loop_mode(request.code()?);
    }
    definition = request.optional_double()?.into_iter().fold(definition, Definition::loop_from_ticks);
    for _ in 0..request.int()? {
        definition = definition.keyframe_with_action(request.double()?, request.text()?, request.text()?);
        definition = request.optional_text()?.into_iter().fold(definition, Definition::molang);
        if let (Some(ticks), until_tick) = (request.optional_double()?, request.optional_double()?) {
            definition = definition.repeat_every(ticks, until_tick);
        }
    }
    Ok(definition)
}

natives! {
    fn engineNew(seed: u64) -> u64 {
        Ok(ENGINES.insert(Engine::with_seed(seed)))
    }

    fn engineFree(engine: u64) -> () {
        ENGINES.remove(engine).map(drop)
    }

    fn createOwner(engine: u64, request: Request) -> u32 {
        let (engine, name) = (ENGINES.get(engine)?, request.reader()?.text()?);
        let owner = engine.create_owner()?;
        engine.set_owner_name(owner, name)?;
        Ok(owner.0)
    }

    fn revokeOwner(engine: u64, owner: u32) -> () {
        Ok(ENGINES.get(engine)?.revoke_owner(OwnerId(owner))?)
    }

    fn register(engine: u64, owner: u32, request: Request) -> Reply {
        let definition = read_definition(&mut request.reader()?)?;
        let registration = ENGINES.get(engine)?.register(OwnerId(owner), &definition)?;
        Ok(Reply::of(|reply| reply.long(registration.id.0).report(&registration.report)))
    }

    fn unregister(engine: u64, registration: u64) -> bool {
        Ok(ENGINES.get(engine).is_ok_and(|engine| engine.unregister(RegistrationId(registration))))
    }

    fn isRegistered(engine: u64, registration: u64) -> bool {
        Ok(ENGINES.get(engine).is_ok_and(|engine| engine.is_registered(RegistrationId(registration))))
    }

    fn load(engine: u64, owner: u32, request: Request) -> Reply {
        let mut request = request.reader()?;
        let paths = (0..request.int()?).map(|_| request.text()).collect::<Result<Vec<_>, _>>()?;
        let report = ENGINES.get(engine)?.load(OwnerId(owner), paths)?;
        Ok(Reply::of(|reply| reply.report(&report)))
    }

    fn loadBytes[call](engine: u64, owner: u32, request: Request, content: JByteArray<'_>) -> Reply {
        let bytes = call.with_env(|env| env.convert_byte_array(&content))?;
        let report = ENGINES.get(engine)?.load_bytes(OwnerId(owner), request.reader()?.text()?, bytes)?;
        Ok(Reply::of(|reply| reply.report(&report)))
    }

    fn unload(engine: u64, owner: u32, request: Request) -> () {
        Ok(ENGINES.get(engine)?.unload(OwnerId(owner), request.reader()?.text()?)?)
    }

    fn animation(engine: u64, owner: u32, request: Request) -> Reply {
        let animation = ENGINES.get(engine)?.animation(OwnerId(owner), request.reader()?.text()?)?;
        Ok(Reply::of(|reply| reply.animation(&animation)))
    }

    fn animationIds(engine: u64) -> Reply {
        Ok(Reply::of_texts(&ENGINES.get(engine)?.animation_ids()))
    }

    fn modelNames(engine: u64) -> Reply {
        Ok(Reply::of_texts(&ENGINES.get(engine)?.model_names()))
    }

    fn controllerIds(engine: u64) -> Reply {
        Ok(Reply::of_texts(&ENGINES.get(engine)?.controller_ids()))
    }

    fn clipNames(engine: u64, owner: u32, request: Request) -> Reply {
        Ok(Reply::of_texts(&ENGINES.get(engine)?.clip_names(OwnerId(owner), request.reader()?.text()?)?))
    }

    fn exportGraph(engine: u64, owner: u32, request: Request) -> Reply {
        let json = ENGINES.get(engine)?.export_graph(OwnerId(owner), request.reader()?.text()?)?;
        Ok(Reply::of(|reply| reply.text(&json)))
    }

    fn factsIn(engine: u64, request: Request) -> Reply {
        Ok(Reply::of_texts(&ENGINES.get(engine)?.facts_in(request.reader()?.text()?)?))
    }

    fn presetSource(request: Request) -> Reply {
        let source = crate::preset_source(request.reader()?.text()?);
        Ok(Reply::of(|reply| reply.optional_text(source)))
    }

    fn factKey(request: Request) -> u64 {
        Ok(Fact::named(request.reader()?.text()?)?.0.to_bits())
    }

    fn textBits(request: Request) -> u64 {
        Ok(Value::from(request.reader()?.text()?).to_molang()?.to_bits())
    }

    fn builtinStageNames() -> Reply {
        Ok(Reply::of_texts(&Vec::from_iter(Stage::builtin_names())))
    }

    fn parseAction(request: Request) -> Reply {
        let parsed = ActionLine::parse(request.reader()?.text()?);
        Ok(Reply::of(|reply| reply.action_result(parsed, |reply, line| reply.action_line(&line))))
    }

    fn resolveArgument(request: Request) -> Reply {
        let mut request = request.reader()?;
        let (line, index) = (ActionLine::parse(request.text()?).ok(), request.int()? as usize);
        let stage = line.as_ref().and_then(|line| line.stages().get(index));
        let stage = stage.ok_or_else(|| Error::Invalid(format!("the line has no stage {index}")))?;
        let stage = if request.int()? == 0 { stage } else { stage.builtin_or_self() };
        let resolved = stage.resolve_argument(request.text()?, request.text()?);
        Ok(Reply::of(|reply| reply.action_result(resolved, |reply, value| reply.text(&value))))
    }
}
