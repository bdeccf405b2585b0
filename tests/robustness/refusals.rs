//! Calls past a limit are refused on a small stack and with little memory. `tests/api` does the same for files.

use allocation_counter::measure;
use cueline::{ActionLine, Definition, Engine, EntityId, Error, Fact, OwnerId, PlayOptions, StateOptions};

use crate::on_small_stack;

/// Far less than the input of most of these calls.
const MEMORY_CAP_BYTES: u64 = 1 << 20;
const HUGE_BYTES: usize = 4 << 20;

#[track_caller]
fn refusal<T, E: ToString>(call: impl FnOnce() -> Result<T, E>) -> String {
    let mut message = None;
    let peak_bytes = measure(|| message = call().err().map(|error| error.to_string())).bytes_max;
    assert!(peak_bytes < MEMORY_CAP_BYTES, "{peak_bytes} bytes");
    message.expect("the call was accepted")
}

#[track_caller]
fn assert_refused<T>(figure: &str, call: impl FnOnce() -> Result<T, Error>) {
    let message = refusal(call);
    assert!(message.contains(figure), "{message}");
}

fn with_entity(test: impl FnOnce(&Engine, OwnerId, EntityId) + Send + 'static) {
    on_small_stack(|| {
        let engine = Engine::new();
        let owner = engine.create_owner().unwrap();
        engine.register(owner, &Definition::new("wave").duration_ticks(5.0)).unwrap();
        test(&engine, owner, engine.spawn(0).unwrap());
    });
}

#[test]
fn names() {
    with_entity(|engine, owner, entity| {
        let name = &"x".repeat(HUGE_BYTES);
        let on_channel = PlayOptions::default().channel(name);
        assert_refused("1024", || engine.play(owner, entity, name));
        assert_refused("1024", || engine.play_with(owner, entity, "wave", &on_channel));
        assert_refused("1024", || engine.stop(owner, entity, Some(name)));
        assert_refused("1024", || engine.attach(owner, entity, name, None));
        assert_refused("1024", || engine.set_model(owner, entity, name));
        assert_refused("1024", || engine.remap_clip(entity, "idle", Some(name)));
        assert_refused("1024", || engine.set_state(entity, "main", name, &StateOptions::default()));
        assert_refused("1024", || engine.set_variable(entity, name, 1.0));
        assert_refused("1024", || engine.set_variable(entity, "mood", &**name));
        assert_refused("1024", || engine.clip_names(owner, name));
        assert_refused("1024", || Fact::named(name));
    });
}

#[test]
fn expressions_and_action_lines() {
    with_entity(|engine, _, entity| {
        let long = "1+".repeat(HUGE_BYTES / 2) + "1";
        assert_refused("262144", || engine.evaluate(entity, &long, &[]));
        for opening in ["(", "-(", "math.abs(", "{"] {
            let deep = opening.repeat(1000);
            assert_refused("64", || engine.evaluate(entity, &deep, &[]));
        }
        let (long, crowded) = ("x".repeat(HUGE_BYTES), ["after 1t"; 65].join(" | "));
        assert!(refusal(|| ActionLine::parse(&long)).contains("8192"));
        assert!(refusal(|| ActionLine::parse(&crowded)).contains("64"));
    });
}

#[test]
fn numbers() {
    with_entity(|engine, owner, entity| {
        let (playback, plain) = (engine.play(owner, entity, "wave").unwrap(), PlayOptions::default());
        for number in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -1.0, 51_840_001.0] {
            refusal(|| engine.set_speed(playback, number));
            refusal(|| engine.play_with(owner, entity, "wave", &plain.speed(number)));
            refusal(|| engine.play_with(owner, entity, "wave", &plain.blend_ticks(number)));
            refusal(|| engine.register(owner, &Definition::new("bad").duration_ticks(number)));
        }
        assert_refused("finite", || engine.set_variable(entity, "mood", f32::NAN));
        assert_eq!(engine.playing(entity).unwrap()[0].playback().id, playback);
    });
}

#[test]
fn channels_and_waiting_events() {
    with_entity(|engine, owner, entity| {
        let play =
            |channel: &str| engine.play_with(owner, entity, "wave", &PlayOptions::default().channel(channel));
        assert_eq!((0..100).filter(|number| play(&number.to_string()).is_ok()).count(), 31);
        assert_refused("32 channels", || play("another"));
        assert_refused("4096 events", || (0..100_000).try_for_each(|_| play("main").map(drop)));
        assert_eq!(engine.stop(owner, entity, None), Ok(32));
    });
}

#[test]
fn clips_in_a_state() {
    with_entity(|engine, owner, entity| {
        engine.load_bytes(owner, "ogre.yml", "models: {ogre: {jab: {duration: 2}}}").unwrap();
        let attach = |clips: usize| {
            let combo = vec!["jab"; clips].join(",");
            let controller = format!("arms: {{states: {{jab: {{animation: [{combo}], when: q.hurt}}}}}}");
            engine.load_bytes(owner, "boxer.yml", controller).unwrap();
            engine.attach(owner, engine.spawn(0).unwrap(), "boxer", Some("ogre"))
        };
        attach(4096).unwrap();
        assert!(attach(4097).unwrap_err().to_string().contains("4096 clips"));
        assert!(engine.play(owner, entity, "wave").is_ok());
    });
}
