//! Random calls and steps, held against a model that walks a quarter tick at a time and never sleeps.

mod walker;

use std::collections::VecDeque;

use cueline::{ConflictPolicy, Definition, LoopMode, PlayOptions, PlaybackId, Priority};
use proptest::prelude::*;
use proptest::sample::select;

use self::walker::{Options, Timeline, Walker};
use crate::support::{Host, describe};

const CHANNELS: [&str; 3] = ["main", "arms", "head"];

#[derive(Debug, Clone)]
enum Call {
    Play { timeline: usize, options: Options, may_wait: bool },
    Cancel(usize),
    Pause(usize, bool),
    SetSpeed(usize, u32),
    Seek(usize, u32),
    Steps(u32),
}

fn timelines() -> impl Strategy<Value = Vec<Timeline>> {
    let timeline = |name| {
        let priority = select(&[Priority::Ambient, Priority::Action, Priority::Terminal][..]);
        let policy = select(&[ConflictPolicy::Replace, ConflictPolicy::Reject][..]);
        let times = (prop_oneof![0..6_u32, 0..90_u32], prop_oneof![Just(0), 0..90_u32]);
        let parts = (times, prop::collection::vec(0..100_u32, 0..5), prop::option::weighted(0.3, 0..4_usize));
        (parts, priority, policy).prop_map(move |(((duration, loop_from), times, then), priority, policy)| {
            Timeline {
                name,
                duration,
                loop_from: loop_from % duration.max(1),
                keyframes: times.iter().map(|time| time % (duration + 1)).collect(),
                // A cycle that takes no time has a test of its own.
                then: then.filter(|_| duration > 0),
                priority,
                policy,
            }
        })
    };
    Vec::from_iter((0..4).map(timeline))
}

fn calls() -> impl Strategy<Value = Vec<Call>> {
    let mode = select(&[LoopMode::Once, LoopMode::Loop, LoopMode::Hold, LoopMode::PingPong][..]);
    let speed = || prop_oneof![Just(4_u32), 0..30_u32];
    let position = || prop_oneof![Just(0), 0..6_u32, 0..100_u32];
    let options = (0..3_usize, mode, speed(), prop::option::weighted(0.2, 0..30_u32), position())
        .prop_map(|(channel, mode, speed, keep, from)| Options { channel, mode, speed, keep, from });
    let call = prop_oneof![
        5 => (0..4_usize, options, any::<bool>())
            .prop_map(|(timeline, options, may_wait)| Call::Play { timeline, options, may_wait }),
        1 => (0..4_usize).prop_map(Call::Cancel),
        1 => (0..4_usize, any::<bool>()).prop_map(|(back, is_paused)| Call::Pause(back, is_paused)),
        1 => (0..4_usize, speed()).prop_map(|(back, speed)| Call::SetSpeed(back, speed)),
        2 => (0..4_usize, position()).prop_map(|(back, position)| Call::Seek(back, position)),
        5 => (1..25_u32).prop_map(Call::Steps),
    ];
    prop::collection::vec(call, 1..50)
}

fn ticks(quarters: u32) -> f64 {
    f64::from(quarters) / 4.0
}

fn definition(timeline: &Timeline) -> Definition {
    let bare = Definition::new(&timeline.name.to_string())
        .duration_ticks(ticks(timeline.duration))
        .loop_from_ticks(ticks(timeline.loop_from))
        .priority(timeline.priority)
        .conflict_policy(timeline.policy);
    let keyframes = timeline.keyframes.iter().enumerate();
    let marked = keyframes.fold(bare, |it, (label, time)| it.keyframe(ticks(*time), &label.to_string()));
    timeline.then.into_iter().fold(marked, |it, next| it.then(&next.to_string()))
}

struct Check {
    host: Host,
    timelines: Vec<Timeline>,
    /// Each busy channel's playback and those that wait behind it, in the order in which the channels step.
    channels: Vec<VecDeque<Walker>>,
    issued: Vec<PlaybackId>,
    expected: Vec<String>,
}

impl Check {
    fn new(timelines: Vec<Timeline>) -> Self {
        let host = Host::with(timelines.iter().map(definition));
        Self { host, timelines, channels: Vec::new(), issued: Vec::new(), expected: Vec::new() }
    }

    fn play(&mut self, name: usize, options: Options, may_wait: bool) {
        let asked = PlayOptions::default().channel(CHANNELS[options.channel]).loop_mode(options.mode);
        let asked = asked.speed(ticks(options.speed)).from_ticks(ticks(options.from));
        let asked = options.keep.map_or(asked, |ticks| asked.keep_ticks(ticks));
        let Host { engine, owner, entity, .. } = &self.host;
        let outcome = match may_wait {
            true => engine.queue(*owner, *entity, &name.to_string(), &asked),
            false => engine.play_with(*owner, *entity, &name.to_string(), &asked),
        };
        let walker = Walker::new(outcome.clone().ok(), self.timelines[name].clone(), options);
        self.issued.extend(walker.id);
        if let Some(place) = self.channels.iter().position(|line| line[0].options.channel == options.channel)
        {
            let (old, new) = (self.channels[place][0].timeline.priority, &walker.timeline);
            if may_wait {
                self.expected.push(format!("queued {name}"));
                return self.channels[place].push_back(walker);
            }
            if new.priority < old || (new.priority == old && new.policy == ConflictPolicy::Reject) {
                return assert!(outcome.is_err());
            }
            self.stop(place, if new.priority > old { "preempted" } else { "replaced" });
        }
        let place = if options.channel == 0 { 0 } else { self.channels.len() };
        self.channels.insert(place, [walker].into());
        self.start_first(place);
    }

    fn start_first(&mut self, place: usize) {
        let first = &self.channels[place][0];
        self.expected.push(format!("play {}", first.timeline.name));
        self.expected.extend(first.is_paused.then(|| first.change()));
        if let Some(next) = first.timeline.then {
            let plain = Options { mode: LoopMode::Once, speed: 4, keep: None, from: 0, ..first.options };
            self.expected.push(format!("queued {next}"));
            self.channels[place].push_back(Walker::new(None, self.timelines[next].clone(), plain));
        }
    }

    fn stop(&mut self, place: usize, reason: &str) {
        let mut names = self.channels.remove(place).into_iter().map(|walker| walker.timeline.name);
        self.expected.extend(names.next().map(|name| format!("stop {name} {reason}")));
        self.expected.extend(names.map(|name| format!("dropped {name}")));
    }

    fn step_channel(&mut self, place: usize) {
        loop {
            let line = &mut self.channels[place];
            let is_awaited = line.len() > 1;
            if !line[0].step(is_awaited, &mut self.expected) {
                return;
            }
            self.expected.extend(line.pop_front().map(|it| format!("stop {} finished", it.timeline.name)));
            if !is_awaited {
                return;
            }
            self.start_first(place);
        }
    }

    /// Calls on a recent handle, which must succeed just if it has not ended. Returns its channel and its place there.
    fn call(&self, back: usize, call: impl FnOnce(PlaybackId) -> bool) -> Option<(usize, usize)> {
        let id = *self.issued.iter().rev().nth(back)?;
        let mut lines = self.channels.iter().enumerate();
        let found =
            lines.find_map(|(place, line)| Some((place, line.iter().position(|it| it.id == Some(id))?)));
        assert_eq!(call(id), found.is_some());
        found
    }

    fn steer(&mut self, (place, rank): (usize, usize), change: impl FnOnce(&mut Walker) -> bool) {
        let walker = &mut self.channels[place][rank];
        self.expected.extend((change(walker) && rank == 0).then(|| walker.change()));
    }

    fn make(&mut self, call: &Call) -> Option<()> {
        let engine = self.host.engine.clone();
        match *call {
            Call::Play { timeline, options, may_wait } => self.play(timeline, options, may_wait),
            Call::Cancel(back) => match self.call(back, |id| engine.cancel(id))? {
                (place, 0) => self.stop(place, "cancelled"),
                (place, rank) => self
                    .expected
                    .push(format!("dropped {}", self.channels[place].remove(rank)?.timeline.name)),
            },
            Call::Pause(back, is_paused) => {
                let found = self.call(back, |id| engine.set_paused(id, is_paused).is_ok())?;
                self.steer(found, |it| std::mem::replace(&mut it.is_paused, is_paused) != is_paused);
            }
            Call::SetSpeed(back, speed) => {
                let found = self.call(back, |id| engine.set_speed(id, ticks(speed)).is_ok())?;
                self.steer(found, |it| std::mem::replace(&mut it.options.speed, speed) != speed);
            }
            Call::Seek(back, position) => {
                let found = self.call(back, |id| engine.seek(id, ticks(position)).is_ok())?;
                self.steer(found, |it| {
                    it.seek(position);
                    true
                });
            }
            Call::Steps(count) => (0..count).for_each(|_| {
                self.host.batch.step().unwrap();
                (0..self.channels.len()).for_each(|place| self.step_channel(place));
                self.channels.retain(|line| !line.is_empty());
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
        while !check.channels.is_empty() {
            check.stop(0, "entity_removed");
        }
        check.compare();
    }
}
