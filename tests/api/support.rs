//! One entity on one engine, with its events written down as lines such as `12 keyframe slam impact`.

use cueline::{
    Batch, Definition, Engine, EntityId, Error, Event, EventKind, Fact, OwnerId, PlayOptions, PlaybackId,
    Value,
};

pub(crate) struct Host {
    pub(crate) engine: Engine,
    pub(crate) owner: OwnerId,
    pub(crate) entity: EntityId,
    pub(crate) batch: Batch,
    /// The number of the next step.
    pub(crate) tick: u32,
    lines: Vec<String>,
}

/// `StateLeft` as `state_left`.
fn snake_case(value: impl std::fmt::Debug) -> String {
    let lowered = |letter: char| {
        if letter.is_uppercase() { format!("_{}", letter.to_lowercase()) } else { letter.into() }
    };
    format!("{value:?}").chars().map(lowered).collect::<String>()[1..].to_owned()
}

pub(crate) fn describe(event: Event<'_>) -> String {
    match event.kind {
        EventKind::Play(playback, _) => format!("play {}", playback.animation.id()),
        EventKind::Keyframe(playback, keyframe) => {
            format!("keyframe {} {}", playback.animation.id(), keyframe.label())
        }
        EventKind::Stop(playback, reason) => {
            format!("stop {} {}", playback.animation.id(), snake_case(reason))
        }
        EventKind::Change(playback, it) => {
            let paused = if it.is_paused { " paused" } else { "" };
            format!("change {} at {} x{}{paused}", playback.animation.id(), it.position_ticks, it.speed)
        }
        EventKind::Queued { playback, .. } => format!("queued {}", playback.animation.id()),
        EventKind::Dropped(playback) => format!("dropped {}", playback.animation.id()),
        EventKind::State { layer, to, .. } => format!("state {layer} {}", to.unwrap_or("-")),
        EventKind::Effect { kind, value, .. } => format!("effect {} {value}", snake_case(kind)),
        EventKind::Limits(limits) => {
            let locks: Vec<_> = limits.locks().map(|lock| lock.name()).collect();
            format!("limits {} [{}]", limits.move_limit(), locks.join(","))
        }
        EventKind::RootMotion(it) => {
            format!(
                "root_motion {:.4} {:.4} {:.4} {:.4}",
                it.x_blocks, it.y_blocks, it.z_blocks, it.yaw_degrees
            )
        }
        EventKind::Model(model) => format!("model {model}"),
        EventKind::Warning(message) => format!("warning {message}"),
        other => snake_case(other),
    }
}

impl Host {
    pub(crate) fn new() -> Self {
        let engine = Engine::new();
        let (owner, entity) = (engine.create_owner().unwrap(), engine.spawn(7).unwrap());
        let mut batch = Batch::new(&engine);
        batch.push(entity);
        Self { engine, owner, entity, batch, tick: 0, lines: Vec::new() }
    }

    pub(crate) fn with(definitions: impl IntoIterator<Item = Definition>) -> Self {
        let host = Self::new();
        for definition in definitions {
            host.engine.register(host.owner, &definition).unwrap();
        }
        host
    }

    /// Loads a file that must have no errors.
    #[track_caller]
    pub(crate) fn load(&self, name: &str, text: &str) {
        let report = self.engine.load_bytes(self.owner, name, text).unwrap();
        assert!(!report.has_errors(), "{:#?}", report.diagnostics());
    }

    #[track_caller]
    pub(crate) fn attach(&self, controller: &str, model: Option<&str>) {
        self.engine.attach(self.owner, self.entity, controller, model).unwrap();
    }

    #[track_caller]
    pub(crate) fn play(&self, name: &str) -> PlaybackId {
        self.try_play(name, PlayOptions::default()).unwrap()
    }

    pub(crate) fn try_play(&self, name: &str, options: PlayOptions<'_>) -> Result<PlaybackId, Error> {
        self.engine.play_with(self.owner, self.entity, name, &options)
    }

    pub(crate) fn set_fact<'a>(&self, name: &str, value: impl Into<Value<'a>>) {
        self.engine.set_fact(self.entity, Fact::named(name).unwrap(), value).unwrap();
    }

    pub(crate) fn set_variable<'a>(&self, name: &str, value: impl Into<Value<'a>>) {
        self.engine.set_variable(self.entity, name, value).unwrap();
    }

    /// Steps until the next step is number `tick`.
    pub(crate) fn run_to(&mut self, tick: u32) -> &mut Self {
        while self.tick < tick {
            self.batch.step().unwrap();
            self.read();
            self.tick += 1;
        }
        self
    }

    /// Writes down the batch's unread events.
    pub(crate) fn read(&mut self) {
        while let Some(event) = self.batch.next_event() {
            self.lines.push(format!("{} {}", self.tick, describe(event)));
        }
    }

    pub(crate) fn take_lines(&mut self) -> Vec<String> {
        std::mem::take(&mut self.lines)
    }

    /// Checks and forgets all that has been written down.
    #[track_caller]
    pub(crate) fn expect(&mut self, lines: &[&str]) {
        assert_eq!(self.take_lines(), lines);
    }

    /// Like `expect`, for the given kinds of event alone.
    #[track_caller]
    pub(crate) fn expect_only(&mut self, kinds: &[&str], lines: &[&str]) {
        self.lines.retain(|line| line.split(' ').nth(1).is_some_and(|kind| kinds.contains(&kind)));
        self.expect(lines);
    }
}
