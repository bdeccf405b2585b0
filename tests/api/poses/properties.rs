//! What must hold for any clips and any calls.

use cueline::{Bone, Bounds, Placement, PlayOptions, PlaybackId, Shape, Target};
use fastrand::Rng;
use serde_json::{Value as Json, json};

use super::{key, model, posed};
use crate::support::Host;

const CLIPS: [&str; 5] = ["idle", "walk", "attack", "damage", "spin"];
const GRAPH: &str = "g:
  layers: [{name: low, default: idle}, {name: up, default: spin, blend: ADDITIVE}]
  states: [{name: idle, layer: low}, {name: walk, layer: low}, {name: spin, layer: up}]
  transitions:
    - {from: idle, to: walk, condition: 'q.is_moving && math.random(0, 1) < 0.5', blendTime: 0.3}
    - {from: walk, to: idle, condition: '!q.is_moving || v.n > 0', blendTime: 0.2}";

/// With `has_molang`, some values draw random numbers and assign.
fn random_clip(name: &str, has_molang: bool, dice: &mut Rng) -> Json {
    let ticks = dice.choice([2.0, 5.0, 12.0]).unwrap();
    let mut keyframes = Vec::new();
    for (channel, size) in [("position", 20.0), ("rotation", 200.0)] {
        for tick in [0.0, ticks / 2.0, ticks] {
            let scripts = ["math.random(0, 9)", "v.n = v.n + 1; return v.n;", "q.life_time + this"];
            let script = dice.choice(scripts).filter(|_| has_molang && dice.bool());
            let values = [(); 3].map(|()| script.map_or(json!(size * (2.0 * dice.f64() - 1.0)), Json::from));
            let mut keyframe = key(channel, tick, values);
            keyframe["interpolation"] = dice.choice(["linear", "catmullrom", "bezier"]).into();
            // Handles as long as the gap between two keyframes would make a jump, which has no path.
            keyframe["bezier_left_time"] = json!([-0.02, -0.02, -0.02]);
            keyframe["bezier_right_time"] = json!([0.02, 0.02, 0.02]);
            keyframes.push(keyframe);
        }
    }
    let effects = [json!({"channel": "timeline", "time": 0.1, "data_points": [{"script": "cue:k"}]})];
    json!({
        "name": name, "length": ticks / 20.0, "loop": dice.choice(["once", "loop", "hold"]),
        "animators": {"a": {"keyframes": keyframes}, "effects": {"keyframes": effects}},
    })
}

fn random_host(seed: u64) -> Host {
    let (host, dice) = (Host::new(), &mut Rng::with_seed(seed));
    host.load("ogre.bbmodel", &model(&CLIPS.map(|name| random_clip(name, true, dice))).to_string());
    host.load("g.yml", GRAPH);
    host.attach(dice.choice(["mob", "g"]).unwrap(), Some("ogre"));
    host
}

fn random_call(host: &Host, seed: u64, playback: &mut Option<PlaybackId>) {
    let dice = &mut Rng::with_seed(seed);
    let options = PlayOptions::default()
        .channel(dice.choice(["main", "side"]).unwrap())
        .blend_ticks(dice.u8(..6).into());
    match (dice.u8(..30), *playback) {
        (0 | 1, _) => host.set_fact(dice.choice(["is_moving", "is_moving", "hurt"]).unwrap(), dice.bool()),
        (2, _) => *playback = host.try_play(dice.choice(CLIPS).unwrap(), options).ok(),
        (3, _) => *playback = host.engine.queue(host.owner, host.entity, "attack", &options).ok(),
        (4, Some(playback)) => _ = host.engine.seek(playback, 3.0),
        (5, Some(playback)) => _ = host.engine.cancel(playback),
        _ => {}
    }
}

/// Two hosts that get the same calls, with `look` run after each step.
fn run_twins(seed: u64, mut look: impl FnMut(&mut Host, &mut Host, Option<PlaybackId>)) {
    let (mut hosts, mut playbacks) = ([(); 2].map(|()| random_host(seed)), [None; 2]);
    for tick in 0..150 {
        for (host, playback) in hosts.iter_mut().zip(&mut playbacks) {
            random_call(host, seed * 1000 + u64::from(tick), playback);
            host.run_to(tick + 1);
        }
        let [one, other] = &mut hosts;
        look(one, other, playbacks[0]);
    }
}

#[test]
fn asking_changes_no_event_and_nothing_that_is_saved() {
    let target = [Target { id: 0, bounds: Bounds::standing([0.0; 3], 4.0, 4.0) }];
    for seed in 0..40 {
        run_twins(seed, |asked, left_alone, playback| {
            let placement = playback.into_iter().fold(Placement::new(asked.entity), Placement::playback);
            asked.engine.hits(&placement, Shape::Cubes(Bone::named("arm")), &target, Some(2.0)).unwrap();
            asked.engine.pose(asked.entity, &mut [[0.0; 12]; 2]).unwrap();
            assert_eq!(asked.take_lines(), left_alone.take_lines(), "seed {seed}");
            assert_eq!(
                asked.engine.save(asked.entity),
                left_alone.engine.save(left_alone.entity),
                "seed {seed}"
            );
        });
    }
}

#[test]
fn a_pose_does_not_depend_on_sleep_or_on_how_often_it_is_asked() {
    for seed in 0..40 {
        run_twins(seed, |wakeful, sleeping, _| {
            wakeful.engine.wake(wakeful.entity).unwrap();
            let mut matrices = [[0.0; 12]; 2];
            wakeful.engine.pose(wakeful.entity, &mut matrices).unwrap();
            if wakeful.tick % 7 == 1 {
                let error =
                    (0..3).map(|axis| (sleeping.place("tip")[axis] - f64::from(matrices[1][9 + axis])).abs());
                assert!(error.fold(0.0, f64::max) < 0.011, "seed {seed}, tick {}", wakeful.tick);
            }
        });
    }
}

/// The finer sweep is the same clip at a sixty-fourth of the speed, looked at after each of its steps.
#[test]
fn a_finer_sweep_finds_no_target_well_inside_the_path_that_was_missed() {
    const SLOWDOWN: u32 = 64;
    let (blade, mut found) = (Shape::Cubes(Bone::named("arm")), 0);
    for seed in 0..30 {
        let dice = &mut Rng::with_seed(seed);
        let file = model(&[random_clip("it", false, dice)]);
        let centres: Vec<_> = (0..300).map(|_| [(); 3].map(|()| dice.f64() * 6.0 - 3.0)).collect();
        let boxes = |half: f64| {
            let around =
                |it: &[f64; 3]| Bounds { min: it.map(|axis| axis - half), max: it.map(|axis| axis + half) };
            Vec::from_iter(centres.iter().map(|centre| Target { id: 0, bounds: around(centre) }))
        };
        // A target is well inside if the path comes half a sub-step into it.
        let (targets, cores) = (boxes(0.3), boxes(0.3 - 0.13));
        let (mut coarse, mut fine) = (posed(&file), posed(&file));
        coarse.play("it");
        fine.try_play("it", PlayOptions::default().speed(1.0 / f64::from(SLOWDOWN))).unwrap();
        let hits = |host: &Host, targets| {
            host.engine.hits(&Placement::new(host.entity), blade, targets, None).unwrap()
        };
        for tick in 1..=2 {
            let swept = hits(coarse.run_to(tick + 1), &targets);
            for step in (tick - 1) * SLOWDOWN + 1..=tick * SLOWDOWN {
                let inside = hits(fine.run_to(step + 1), &cores);
                found += inside.len();
                assert!(inside.iter().all(|it| swept.contains(it)), "seed {seed}, step {step}");
            }
        }
    }
    assert!(found > 1000, "{found}");
}
