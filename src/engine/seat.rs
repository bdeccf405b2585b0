//! A copy of what the events of one plain loop need, and how it gives them.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use crate::event::{EventLog, Note, PinIndex, Record, Sink, Subject};
use crate::handle::{EntityId, Serial};
use crate::timeline::{Animation, Beat, Cue};

/// A seat is looked at this often even if nothing is due.
const LONGEST_WAIT_STEPS: u8 = u8::MAX;
const ECHOES: usize = 64;

#[derive(Debug)]
pub(super) struct Seat {
    pub(super) animation: Arc<Animation>,
    pub(super) tag: u64,
    pub(super) serial: Serial,
    pub(super) beat: Beat,
}

/// What became of a seat that had one keyframe due. Any other with that animation and beat would do the same.
#[derive(Debug, Clone, Copy)]
struct Echo {
    animation_address: usize,
    before: Beat,
    after: Beat,
    mark: u16,
    animation: PinIndex,
    wait_steps: u8,
}

/// The echoes of one step. A crowd has few loops and many seats, so these spare most seats the arithmetic.
#[derive(Debug)]
pub(super) struct Echoes([Option<Echo>; ECHOES]);

impl Default for Echoes {
    fn default() -> Self {
        Self([None; ECHOES])
    }
}

impl Echoes {
    /// Before each step, since their pins are those of the last.
    pub(super) fn forget(&mut self) {
        self.0.fill(None);
    }

    #[inline]
    fn place_for(&mut self, seat: &Seat) -> &mut Option<Echo> {
        &mut self.0[(Arc::as_ptr(&seat.animation).addr() / 16 + seat.beat.next_mark()) % ECHOES]
    }
}

impl Seat {
    /// Moves on to the step in which it must next be played, and returns the steps until then.
    pub(super) fn wait(&mut self) -> u8 {
        self.beat.wait(LONGEST_WAIT_STEPS.into()) as u8
    }

    /// Fires the marks that are due, and returns the steps until it must be played again, or `None` after a panic.
    #[inline]
    pub(super) fn play(&mut self, entity: EntityId, echoes: &mut Echoes, log: &mut EventLog) -> Option<u8> {
        self.echo(entity, echoes, log).or_else(|| self.fire_guarded(entity, echoes, log))
    }

    /// Does what [`fire`](Self::fire) would, if an echo tells what that is. It cannot panic.
    #[inline]
    fn echo(&mut self, entity: EntityId, echoes: &mut Echoes, log: &mut EventLog) -> Option<u8> {
        let echo = echoes.place_for(self).as_ref().filter(|echo| {
            echo.animation_address == Arc::as_ptr(&self.animation).addr() && echo.before == self.beat
        })?;
        let subject = Subject { animation: echo.animation, channel: None, serial: self.serial };
        log.push(Record { entity, tag: self.tag, note: Note::Keyframe { subject, mark: echo.mark } });
        self.beat = echo.after;
        Some(echo.wait_steps)
    }

    #[cold]
    #[inline(never)]
    fn fire_guarded(&mut self, entity: EntityId, echoes: &mut Echoes, log: &mut EventLog) -> Option<u8> {
        catch_unwind(AssertUnwindSafe(|| self.fire(entity, echoes, log))).ok()
    }

    fn fire(&mut self, entity: EntityId, echoes: &mut Echoes, log: &mut EventLog) -> u8 {
        let (echo, before, known_records) = (echoes.place_for(self), self.beat, log.records().len());
        let (animation, serial) = (&self.animation, self.serial);
        let mut writer = log.writer(entity, self.tag);
        self.beat.fire(animation, |mark, cue| match cue {
            Cue::Keyframe(_) => {
                writer.emit(Note::Keyframe { subject: Subject { animation, channel: None, serial }, mark });
            }
            Cue::Effect(effect) => writer.emit(Note::effect(serial, effect)),
            Cue::Molang(_) => unreachable!("an animation with Molang has no beat"),
        });
        let wait_steps = self.wait();
        if let [Record { note: Note::Keyframe { subject, mark }, .. }] = log.records()[known_records..] {
            let (animation_address, animation) = (Arc::as_ptr(&self.animation).addr(), subject.animation);
            *echo = Some(Echo { animation_address, before, after: self.beat, mark, animation, wait_steps });
        }
        wait_steps
    }
}
