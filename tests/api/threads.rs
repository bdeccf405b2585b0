//! Calls from one thread, steps on another.

use std::sync::Barrier;
use std::thread;

use cueline::{Batch, Definition, EventKind, LoopMode};

use crate::support::Host;

#[test]
fn a_stop_caused_on_another_thread_comes_out_of_the_owners_step() {
    let mut host = Host::with([Definition::new("a").duration_ticks(50.0)]);
    let playback = host.play("a");
    host.run_to(5).expect(&["0 play a"]);
    let engine = &host.engine;
    assert!(thread::scope(|scope| scope.spawn(|| engine.cancel(playback)).join().unwrap()));
    host.read();
    host.expect(&[]);
    host.run_to(6).expect(&["5 stop a cancelled"]);
}

#[test]
fn entities_keep_exact_time_while_they_change_thread_every_tick() {
    let host =
        Host::with([Definition::new("l").duration_ticks(7.0).loop_mode(LoopMode::Loop).keyframe(3.0, "k")]);
    let (engine, end_of_tick) = (&host.engine, &Barrier::new(2));
    let entities: &Vec<_> = &(0..3000).map(|tag| engine.spawn(tag).unwrap()).collect();
    for &entity in entities {
        engine.play(host.owner, entity, "l").unwrap();
    }
    let region = move |number: usize| {
        let (mut batch, mut keyframes) = (Batch::new(engine), Vec::new());
        for tick in 0..30 {
            batch.clear();
            for &entity in entities.iter().skip((number + tick) % 2).step_by(2) {
                batch.push(entity);
            }
            batch.step().unwrap();
            while let Some(event) = batch.next_event() {
                keyframes.extend(matches!(event.kind, EventKind::Keyframe(..)).then_some((event.tag, tick)));
            }
            end_of_tick.wait();
        }
        keyframes
    };
    let mut keyframes =
        thread::scope(|scope| [0, 1].map(|n| scope.spawn(move || region(n))).map(|it| it.join().unwrap()))
            .concat();
    keyframes.sort_unstable();
    assert!(keyframes.into_iter().eq((0..3000).flat_map(|tag| [3, 10, 17, 24].map(|tick| (tag, tick)))));
}
