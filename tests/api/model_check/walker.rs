//! The model of one playback. Times are in quarter ticks, and speeds in quarter ticks per step.

use cueline::{ConflictPolicy, LoopMode, PlaybackId, Priority};

#[derive(Debug, Clone)]
pub(super) struct Timeline {
    pub(super) name: usize,
    pub(super) duration: u32,
    pub(super) loop_from: u32,
    pub(super) keyframes: Vec<u32>,
    pub(super) then: Option<usize>,
    pub(super) priority: Priority,
    pub(super) policy: ConflictPolicy,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Options {
    pub(super) channel: usize,
    pub(super) mode: LoopMode,
    pub(super) speed: u32,
    pub(super) keep: Option<u32>,
    pub(super) from: u32,
}

pub(super) struct Walker {
    /// `None` if a `then` queued it.
    pub(super) id: Option<PlaybackId>,
    pub(super) timeline: Timeline,
    pub(super) options: Options,
    pub(super) is_paused: bool,
    position: u32,
    is_reversed: bool,
    has_stepped: bool,
    has_jumped: bool,
}

impl Walker {
    pub(super) fn new(id: Option<PlaybackId>, timeline: Timeline, options: Options) -> Self {
        let position = options.from.min(timeline.duration);
        let [is_paused, is_reversed, has_stepped] = [false; 3];
        Self { id, timeline, options, is_paused, position, is_reversed, has_stepped, has_jumped: true }
    }

    pub(super) fn seek(&mut self, position: u32) {
        (self.position, self.has_jumped) = (position.min(self.timeline.duration), true);
    }

    pub(super) fn change(&self) -> String {
        let [position, speed] = [self.position, self.options.speed].map(|it| f64::from(it) / 4.0);
        let paused = if self.is_paused { " paused" } else { "" };
        format!("change {} at {position} x{speed}{paused}", self.timeline.name)
    }

    fn fire(&self, events: &mut Vec<String>) {
        let here = self.timeline.keyframes.iter().enumerate().filter(|(_, time)| **time == self.position);
        events.extend(here.map(|(label, _)| format!("keyframe {} {label}", self.timeline.name)));
    }

    fn repeats(&self) -> bool {
        matches!(self.options.mode, LoopMode::Loop | LoopMode::PingPong)
    }

    fn is_at_end_of_pass(&self) -> bool {
        match self.options.mode {
            LoopMode::PingPong if self.timeline.duration > 0 => self.is_reversed && self.position == 0,
            _ => self.position >= self.timeline.duration,
        }
    }

    /// Fires what is here, and then wraps or turns. Says if a last pass has ended instead.
    fn arrive(&mut self, is_last_pass: bool, events: &mut Vec<String>) -> bool {
        self.fire(events);
        if is_last_pass && self.is_at_end_of_pass() {
            return true;
        }
        let turns = self.position == if self.is_reversed { 0 } else { self.timeline.duration };
        match self.options.mode {
            _ if !turns || self.timeline.duration == 0 => {}
            LoopMode::Loop => {
                self.position = self.timeline.loop_from;
                self.fire(events);
            }
            LoopMode::PingPong => self.is_reversed ^= true,
            _ => {}
        }
        false
    }

    /// Says whether it has finished.
    pub(super) fn step(&mut self, is_awaited: bool, events: &mut Vec<String>) -> bool {
        let is_last_pass = self.options.keep.is_none() && (is_awaited || self.options.mode == LoopMode::Once);
        if std::mem::replace(&mut self.has_stepped, true) && !self.is_paused {
            self.options.keep = self.options.keep.map(|keep| keep - 1);
        }
        let has_ended = if std::mem::take(&mut self.has_jumped) {
            self.arrive(is_last_pass, events)
        } else {
            let distance = if self.is_paused { 0 } else { self.options.speed };
            is_last_pass && self.is_at_end_of_pass()
                || (0..distance).any(|_| {
                    if !self.repeats() && self.position == self.timeline.duration {
                        return false;
                    }
                    self.position = if self.is_reversed { self.position - 1 } else { self.position + 1 };
                    self.arrive(is_last_pass, events)
                })
        };
        has_ended || self.options.keep == Some(0)
    }
}
