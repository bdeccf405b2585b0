//! Recordings that a Rust host makes, replayed by `cueline run`.

use std::fs;

use cueline::{Batch, Definition, Engine, EntityId, Error, Fact, OwnerId, Recording};

use crate::support::{Folder, Trace};

const MODEL: &str = "models: {wolf: {idle: {duration: 20, loop: loop}, walk: {duration: 8, loop: loop}}}";

struct Server {
    folder: Folder,
    engine: Engine,
    owner: OwnerId,
    entity: EntityId,
    batch: Batch,
}

impl Server {
    /// With a wolf that has lived for 7 ticks.
    fn new() -> Self {
        let (folder, engine) = (Folder::with(&[("my models/狼.yml", MODEL)]), Engine::new());
        let (owner, entity) = (engine.create_owner().unwrap(), engine.spawn(0).unwrap());
        engine.load(owner, [folder.path().join("my models")]).unwrap();
        engine.attach(owner, entity, "mob", Some("wolf")).unwrap();
        engine.set_seed(entity, 42).unwrap();
        let mut server = Self { folder, batch: Batch::new(&engine), engine, owner, entity };
        server.batch.push(entity);
        server.step(7);
        server
    }

    fn step(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.batch.step().unwrap();
            while self.batch.next_event().is_some() {}
        }
    }

    fn finish(&self) -> Recording {
        self.engine.finish_recording(self.entity, self.folder.path().join("reports")).unwrap()
    }

    fn replay(&self, recording: &Recording) -> Trace {
        fs::create_dir_all(self.folder.path().join("reports")).unwrap();
        fs::write(self.folder.path().join("reports/bug.yml"), &recording.scenario).unwrap();
        self.folder.cueline(&["run", "reports/bug.yml", "--json"]).expect(0, &[]).trace()
    }
}

#[test]
fn a_recording_is_a_scenario_that_people_can_read() {
    let mut server = Server::new();
    let (engine, owner, entity) = (server.engine.clone(), server.owner, server.entity);
    engine.register(owner, &Definition::new("howl").duration_ticks(9.0).keyframe(1.0, "on")).unwrap();
    engine.set_variable(entity, "state", "cross").unwrap();
    engine.start_recording(entity, 100).unwrap();
    server.step(3);
    for _ in 0..2 {
        server.batch.set_fact(0, Fact::named("is_moving").unwrap(), true).unwrap();
        server.batch.set_fact(0, Fact::named("nickname").unwrap(), "rex").unwrap();
        server.step(1);
    }
    let howl = engine.play(owner, entity, "howl").unwrap();
    server.step(2);
    engine.cancel(howl);
    server.step(1);

    let recording = server.finish();
    insta::assert_snapshot!(recording.scenario, @r##"
    # Recorded by Cueline. `cueline run` replays it.
    load: ["../my models"]
    ticks: 8
    actions: false
    entities:
      recorded: {controller: mob, model: wolf, age: 7, seed: 42}
    script:
      - {at: 0, vars: {state: cross}}
      - {at: 3, facts: {is_moving: 1, "#ba4f6ae1ffacea1a": {bits: "#a02d8e26ee105fc2"}}}
      - {at: 5, define: {howl: {duration: 9, loop: once, priority: ambient, keyframes: [{tick: 1, label: "on"}]}}}
      - {at: 5, play: howl}
      - {at: 7, stop: "*", channel: main}
    "##);
    server.replay(&recording).expect("play", &["0 play idle", "3 play walk", "5 play howl", "7 play walk"]);
}

#[track_caller]
fn expect_cut(server: &Server, ticks: u32, cause: &str) {
    let recording = server.finish();
    assert_eq!((recording.ticks, recording.is_cut_short), (ticks, true));
    assert!(recording.warnings[0].contains(cause), "{:?}", recording.warnings);
    assert!(recording.scenario.contains(&recording.warnings[0]));
    server.replay(&recording);
}

#[test]
fn a_recording_that_just_fits_its_ticks_is_whole() {
    let mut server = Server::new();
    server.engine.start_recording(server.entity, 5).unwrap();
    server.step(5);
    assert!(!server.finish().is_cut_short);
    server.engine.start_recording(server.entity, 5).unwrap();
    server.step(6);
    expect_cut(&server, 5, "limit of 5 ticks");
}

#[test]
fn too_many_calls_or_bytes_cut_a_recording_at_a_whole_tick() {
    for (name, calls, cause) in [("a".to_owned(), 100_001, "100000 calls"), ("a".repeat(1024), 3000, "bytes")]
    {
        let mut server = Server::new();
        server.engine.start_recording(server.entity, 100).unwrap();
        server.engine.set_variable(server.entity, &name, "first").unwrap();
        server.step(2);
        (0..calls).for_each(|call| server.engine.set_variable(server.entity, &name, call as f32).unwrap());
        server.step(2);
        expect_cut(&server, 2, cause);
    }
}

#[test]
fn a_reload_or_a_revocation_cuts_a_recording() {
    let mut server = Server::new();
    server.engine.start_recording(server.entity, 100).unwrap();
    server.step(3);
    fs::write(server.folder.path().join("my models/狼.yml"), MODEL.replace("20", "21")).unwrap();
    server.engine.load(server.owner, [server.folder.path().join("my models")]).unwrap();
    server.step(1);
    expect_cut(&server, 3, "reloaded");

    let guest = server.engine.create_owner().unwrap();
    server.engine.start_recording(server.entity, 100).unwrap();
    server.engine.play(guest, server.entity, "walk").unwrap();
    server.step(2);
    server.engine.revoke_owner(guest).unwrap();
    server.step(1);
    expect_cut(&server, 2, "revoked");
}

#[test]
fn what_a_replay_cannot_find_is_a_warning() {
    let server = Server::new();
    server.engine.load_bytes(server.engine.create_owner().unwrap(), "jar/pets.yml", MODEL).unwrap();
    server.engine.start_recording(server.entity, 100).unwrap();
    assert_eq!(
        server.finish().warnings,
        [
            "several owners define `wolf`, and a replay cannot tell them apart",
            "`pets.yml` is not on disk, so save a copy of it beside this file",
        ]
    );
}

#[test]
fn misuse_is_refused() {
    let Server { engine, entity, .. } = Server::new();
    assert!(matches!(engine.finish_recording(entity, "."), Err(Error::NotFound(_))));
    assert!(matches!(engine.start_recording(entity, 0), Err(Error::Invalid(_))));
    assert!(matches!(engine.start_recording(entity, 72_001), Err(Error::Invalid(_))));
    engine.start_recording(entity, 72_000).unwrap();
    assert!(matches!(engine.start_recording(entity, 1), Err(Error::Invalid(_))));
}
