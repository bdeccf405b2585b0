//! Random calls and steps, held against a model that walks a quarter tick at a time and never sleeps.

use cueline::{ConflictPolicy, Definition, LoopMode, PlayOptions, PlaybackId, Priority};
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::{Host, describe};

const CHANNELS: [&str; 3] = ["main", "arms", "head"];

/// Times are in quarter ticks, and speeds in quarter ticks per step.
#[derive(Debug, Clone)]
struct Timeline {
    duration: u32,
    keyframes: Vec<u32>,
    priority: Priority,
    policy: ConflictPolicy,
}

#[derive(Debug, Clone)]
enum Call {
    Play { timeline: usize, channel: usize, mode: LoopMode, speed: u32, keep: Option<u32> },
    Cancel(usize),
    Pause(usize, bool),
    SetSpeed(usize, u32),
    Steps(u32),
}

struct Walker {
    id: PlaybackId,
    name: usize,
    timeline: Timeline,
    channel: usize,
    mode: LoopMode,
    speed: u32,
    keep: Option<u32>,
    is_paused: bool,
    /// `None` before the first step.
    walked: Option<u32>,
}

impl Walker {
    fn fire_at(&self, position: u32, events: &mut Vec<String>) {
        for (label, _) in self.timeline.keyframes.iter().enumerate().filter(|(_, time)| **time == position) {
            events.push(format!("keyframe {} {label}", self.name));
        }
    }

    fn arrive(&self, walked: u32, events: &mut Vec<String>) {
        let duration = self.timeline.duration;
        match self.mode {
            LoopMode::Loop if duration > 0 && walked > 0 => {
                if walked.is_multiple_of(duration) {
                    self.fire_at(duration, events);
                }
                self.fire_at(walked % duration, events);
            }
            LoopMode::PingPong if duration > 0 => {
                self.fire_at(duration - duration.abs_diff(walked % (2 * duration)), events)
            }
            _ => self.fire_at(walked, events),
        }
    }

    /// Says whether it plays on.
    fn step(&mut self, events: &mut Vec<String>) -> bool {
        let (first, last) = match self.walked {
            None => (0, 0),
            Some(walked) if self.is_paused => (walked + 1, walked),
            Some(walked) => {
                self.keep = self.keep.map(|keep| keep - 1);
                (walked + 1, walked + self.speed)
            }
        };
        (first..=last).for_each(|walked| self.arrive(walked, events));
        self.walked = Some(last);
        let has_finished =
            self.keep.map_or(self.mode == LoopMode::Once && last >= self.timeline.duration, |keep| keep == 0);
        events.extend(has_finished.then(|| format!("stop {} finished", self.name)));
        !has_finished
    }
}

fn timelines() -> impl Strategy<Value = Vec<Timeline>> {
    let priority = select(&[Priority::Ambient, Priority::Action, Priority::Terminal][..]);
    let policy = select(&[ConflictPolicy::Replace, ConflictPolicy::Reject][..]);
    let timeline =
        (prop_oneof![0..6_u32, 0..90_u32], prop::collection::vec(0..100_u32, 0..5), priority, policy);
    let clamp = |(duration, times, priority, policy): (u32, Vec<u32>, _, _)| Timeline {
        duration,
        keyframes: times.iter().map(|time| time % (duration + 1)).collect(),
        priority,
        policy,
    };
    prop::collection::vec(timeline.prop_map(clamp), 4)
}

fn calls() -> impl Strategy<Value = Vec<Call>> {
    let mode = select(&[LoopMode::Once, LoopMode::Loop, LoopMode::Hold, LoopMode::PingPong][..]);
    let speed = || prop_oneof![Just(4_u32), 0..30_u32];
    let play = (0..4_usize, 0..3_usize, mode, speed(), prop::option::weighted(0.2, 0..30_u32));
    let call = prop_oneof![
        3 => play.prop_map(|(timeline, channel, mode, speed, keep)| Call::Play { timeline, channel, mode, speed, keep }),
        1 => (0..4_usize).prop_map(Call::Cancel),
        1 => (0..4_usize, any::<bool>()).prop_map(|(back, is_paused)| Call::Pause(back, is_paused)),
        1 => (0..4_usize, speed()).prop_map(|(back, speed)| Call::SetSpeed(back, speed)),
        4 => (1..25_u32).prop_map(Call::Steps),
    ];
    prop::collection::vec(call, 1..50)
}

struct Check {
    host: Host,
    timelines: Vec<Timeline>,
    walkers: Vec<Walker>,
    issued: Vec<PlaybackId>,
    expected: Vec<String>,
}

impl Check {
    fn new(timelines: Vec<Timeline>) -> Self {
        let definitions = timelines.iter().enumerate().map(|(name, timeline)| {
            let bare = Definition::new(&name.to_string()).duration_ticks(f64::from(timeline.duration) / 4.0);
            let keyframes = timeline.keyframes.iter().enumerate();
            let marked = keyframes
                .fold(bare, |it, (label, time)| it.keyframe(f64::from(*time) / 4.0, &label.to_string()));
            marked.priority(timeline.priority).conflict_policy(timeline.policy)
        });
        Self {
            host: Host::with(definitions),
            timelines,
            walkers: Vec::new(),
            issued: Vec::new(),
            expected: Vec::new(),
        }
    }

    fn play(&mut self, name: usize, channel: usize, mode: LoopMode, speed: u32, keep: Option<u32>) {
        let options =
            PlayOptions::default().channel(CHANNELS[channel]).loop_mode(mode).speed(f64::from(speed) / 4.0);
        let outcome =
            self.host.try_play(&name.to_string(), keep.map_or(options, |ticks| options.keep_ticks(ticks)));
        let timeline = self.timelines[name].clone();
        if let Some(place) = self.walkers.iter().position(|walker| walker.channel == channel) {
            let old = self.walkers[place].timeline.priority;
            if timeline.priority < old
                || (timeline.priority == old && timeline.policy == ConflictPolicy::Reject)
            {
                return assert!(outcome.is_err());
            }
            let reason = if timeline.priority > old { "preempted" } else { "replaced" };
            self.expected.push(format!("stop {} {reason}", self.walkers.remove(place).name));
        }
        let id = outcome.unwrap();
        self.expected.push(format!("play {name}"));
        self.issued.push(id);
        let place = if channel == 0 { 0 } else { self.walkers.len() };
        self.walkers.insert(
            place,
            Walker { id, name, timeline, channel, mode, speed, keep, is_paused: false, walked: None },
        );
    }

    /// A recent handle, ended or not, and its walker if it has one.
    fn handle(&self, back: usize) -> Option<(PlaybackId, Option<usize>)> {
        let id = *self.issued.iter().rev().nth(back)?;
        Some((id, self.walkers.iter().position(|walker| walker.id == id)))
    }

    fn make(&mut self, call: &Call) -> Option<()> {
        let engine = self.host.engine.clone();
        match *call {
            Call::Play { timeline, channel, mode, speed, keep } => {
                self.play(timeline, channel, mode, speed, keep)
            }
            Call::Cancel(back) => {
                let (id, place) = self.handle(back)?;
                assert_eq!(engine.cancel(id), place.is_some());
                self.expected.push(format!("stop {} cancelled", self.walkers.remove(place?).name));
            }
            Call::Pause(back, is_paused) => {
                let (id, place) = self.handle(back)?;
                assert_eq!(engine.set_paused(id, is_paused).is_ok(), place.is_some());
                self.walkers[place?].is_paused = is_paused;
            }
            Call::SetSpeed(back, speed) => {
                let (id, place) = self.handle(back)?;
                assert_eq!(engine.set_speed(id, f64::from(speed) / 4.0).is_ok(), place.is_some());
                self.walkers[place?].speed = speed;
            }
            Call::Steps(count) => (0..count).for_each(|_| {
                self.host.batch.step().unwrap();
                self.walkers.retain_mut(|walker| walker.step(&mut self.expected));
                self.compare();
            }),
        }
        Some(())
    }

    fn compare(&mut self) {
        let heard: Vec<_> = std::iter::from_fn(|| self.host.batch.next_event().map(describe)).collect();
        assert_eq!(heard, std::mem::take(&mut self.expected));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_engine_gives_the_models_events_on_every_tick(timelines in timelines(), calls in calls()) {
        let mut check = Check::new(timelines);
        for call in &calls {
            check.make(call);
        }
        check.host.batch.remove(check.host.entity).unwrap();
        check.expected.extend(check.walkers.iter().map(|walker| format!("stop {} entity_removed", walker.name)));
        check.compare();
    }
}
