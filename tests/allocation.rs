//! What the engine asks of the allocator. This is its own program because it counts every allocation.

#[path = "../benches/engine/rig.rs"]
mod rig;

use allocation_counter::measure;
use cueline::{Batch, Bone, Definition, Engine, EntityId, Fact, LoopMode, OwnerId, Placement, PlayOptions};

const ENTITIES: usize = 10_000;

const FILES: [(&str, &str); 6] = [
    ("hero.yml", include_str!("../benches/data/hero.yml")),
    ("walker.entity.json", include_str!("../benches/data/walker.entity.json")),
    ("walker.controller.json", include_str!("../benches/data/walker.controller.json")),
    ("walker.animation.json", include_str!("../benches/data/walker.animation.json")),
    (
        "scripted.animation.json",
        r#"{"animations": {"spin": {"loop": true, "animation_length": 0.5,
            "anim_time_update": "q.anim_time + q.delta_time * math.random(1, 2)",
            "timeline": {"0.1": ["loop(3, {t.n = t.n + q.mood(t.n); v.a.x = t.n;}); v.b = v.a;", "/say hi"]}}}}"#,
    ),
    (
        "mover.yml",
        "mover:
          layers: [{name: base, default: idle}]
          states: [{name: idle, layer: base, clip: idle, loop: loop}, {name: run, layer: base, clip: run, loop: loop, rootMotion: true}]
          transitions:
            - {from: idle, to: run, condition: q.is_moving, blendTime: 0.2}
            - {from: run, to: idle, condition: '!q.is_moving', blendTime: 0.2}
          clips: {run: {length: 1, rootMotion: {mode: velocity, velocity: [0, 0, 2]}}}",
    ),
];

fn loaded_engine() -> (Engine, OwnerId) {
    let engine = Engine::new();
    let owner = engine.create_owner().unwrap();
    for (name, text) in FILES {
        let report = engine.load_bytes(owner, name, text).unwrap();
        assert!(!report.has_errors(), "{:?}", report.diagnostics());
    }
    engine.load_bytes(owner, "rig.bbmodel", rig::bbmodel(40)).unwrap();
    engine.load_bytes(owner, "boneless.bbmodel", rig::bbmodel(0)).unwrap();
    let sway = Definition::new("sway").duration_ticks(30.0).loop_mode(LoopMode::Loop).keyframe(12.0, "k");
    engine.register(owner, &sway).unwrap();
    (engine, owner)
}

/// Changes the facts of every entity now and then, and returns the number of events.
fn run(batch: &mut Batch, entities: &[EntityId], [moving, swing, item]: [Fact; 3], ticks: usize) -> usize {
    let mut events = 0;
    for tick in 0..ticks {
        batch.clear();
        for &entity in entities {
            let position = batch.push(entity);
            batch.set_fact(position, moving, tick % 20 < 10).unwrap();
            batch.set_fact(position, swing, tick % 15 == 0).unwrap();
            batch.set_fact(position, item, ["sword", "bow"][tick / 30 % 2]).unwrap();
        }
        batch.step().unwrap();
        events += std::iter::from_fn(|| batch.next_event().map(|_| ())).count();
    }
    events
}

fn facts() -> [Fact; 3] {
    ["is_moving", "swing_main_hand", "main_hand"].map(|name| Fact::named(name).unwrap())
}

#[test]
fn a_steady_step_allocates_nothing() {
    let (engine, owner) = loaded_engine();
    let entities = [(); 6].map(|()| engine.spawn(0).unwrap());
    engine.play(owner, entities[0], "sway").unwrap();
    engine.play(owner, entities[1], "scripted/spin").unwrap();
    for (&entity, controller) in entities[2..].iter().zip(["player", "mob", "bench:walker", "mover"]) {
        engine.attach(owner, entity, controller, Some("hero")).unwrap();
        engine.set_variable(entity, "applyRootMotion", true).unwrap();
    }
    let (mut batch, facts, mut events) = (Batch::new(&engine), facts(), 0);
    run(&mut batch, &entities, facts, 600);
    let counted = measure(|| events = run(&mut batch, &entities, facts, 600));
    assert!(events > 1000, "{events}");
    println!("{} bytes", counted.bytes_total);
    assert_eq!(counted.count_total, 0);
}

#[test]
fn a_steady_step_with_its_locate_and_pose_allocates_nothing() {
    let (engine, owner) = loaded_engine();
    let scripted = r#"{"animations": {"nod": {"loop": true, "animation_length": 0.5,
        "bones": {"bone5": {"position": ["math.sin(q.anim_time * 90) + q.is_moving", "v.lift", "this"]}}}}}"#;
    engine.load_bytes(owner, "nods.animation.json", scripted).unwrap();
    let entity = engine.spawn(0).unwrap();
    engine.set_model(owner, entity, "rig").unwrap();
    engine.play(owner, entity, "walk").unwrap();
    engine.play_with(owner, entity, "nods/nod", &PlayOptions::default().channel("head")).unwrap();
    let (mut batch, facts, bone) = (Batch::new(&engine), facts(), Bone::named("bone5"));
    let mut step_and_ask = || {
        run(&mut batch, &[entity], facts, 1);
        assert_eq!(engine.pose(entity, &mut [[0.0; 12]; 40]), Ok(40));
        engine.locate(&Placement::new(entity), bone).unwrap().position
    };
    assert_ne!(step_and_ask(), step_and_ask());
    assert_eq!(measure(|| (0..100).for_each(|_| _ = step_and_ask())).count_total, 0);
}

#[test]
fn the_room_for_waiting_events_is_freed_by_the_step() {
    let (engine, owner) = loaded_engine();
    let entity = engine.spawn(0).unwrap();
    let mut batch = Batch::new(&engine);
    batch.push(entity);
    let mut call_and_step = || {
        assert!(engine.cancel(engine.play(owner, entity, "sway").unwrap()));
        batch.step().unwrap();
        assert_eq!(std::iter::from_fn(|| batch.next_event().map(|_| ())).count(), 2);
    };
    call_and_step();
    assert_eq!(measure(call_and_step).bytes_current, 0);
}

/// All that the engine keeps for each of `ENTITIES` entities, once they have been stepped.
fn bytes_per_entity(
    start: impl Fn(&Engine, OwnerId, EntityId),
    step: impl Fn(&mut Batch, &[EntityId]),
) -> f64 {
    let (engine, owner) = loaded_engine();
    // The first entity also pays for what all share, such as a preset that no other test has read yet.
    start(&engine, owner, engine.spawn(0).unwrap());
    let counted = measure(|| {
        let entities: Vec<_> = (0..ENTITIES).map(|_| engine.spawn(0).unwrap()).collect();
        entities.iter().for_each(|&entity| start(&engine, owner, entity));
        step(&mut Batch::new(&engine), &entities);
    });
    let bytes = counted.bytes_current as f64 / ENTITIES as f64;
    println!("{bytes:.1} bytes per entity");
    bytes
}

#[test]
fn an_entity_with_one_playback_takes_at_most_128_bytes() {
    let play = |engine: &Engine, owner, entity| assert!(engine.play(owner, entity, "sway").is_ok());
    let step = |batch: &mut Batch, entities: &[EntityId]| {
        batch.extend(entities.iter().copied());
        batch.step().unwrap();
    };
    assert!(bytes_per_entity(play, step) <= 128.0);
}

#[test]
fn an_entity_on_the_player_preset_takes_at_most_512_bytes() {
    let attach = |engine: &Engine, owner, entity| {
        assert!(engine.attach(owner, entity, "player", Some("hero")).is_ok())
    };
    assert!(
        bytes_per_entity(attach, |batch, entities| assert!(run(batch, entities, facts(), 3) > 0)) <= 512.0
    );
}

#[test]
fn bones_that_nobody_asks_for_cost_an_entity_no_bytes() {
    let [with_bones, without] = ["rig", "boneless"].map(|model| {
        let walk = |engine: &Engine, owner, entity| {
            engine.set_model(owner, entity, model).unwrap();
            engine.play(owner, entity, "walk").unwrap();
        };
        bytes_per_entity(walk, |batch, entities| assert!(run(batch, entities, facts(), 3) > 0))
    });
    println!("boneless_entity ... {without:.1} bytes");
    assert_eq!(with_bones, without);
}
