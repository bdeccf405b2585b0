//! The numbers that stand for enum values in C and Java. They are frozen: add only at the end.

use crate::{
    ConflictPolicy, EffectKind, Error, LoopMode, NodeKind, PlaybackState, Priority, Severity, StopReason,
};

pub(crate) trait Coded: Copy + PartialEq + 'static {
    const WHAT: &'static str;
    /// Each value's code is its index here.
    const VALUES: &'static [Self];

    fn code(self) -> u32 {
        Self::VALUES.iter().position(|value| *value == self).expect("every value is listed") as u32
    }

    fn from_code(code: u32) -> Result<Self, Error> {
        Self::VALUES
            .get(code as usize)
            .copied()
            .ok_or_else(|| Error::Invalid(format!("{code} is not {}", Self::WHAT)))
    }
}

/// The unused `match` makes a value that is missing from the list a compile error.
macro_rules! coded {
    ($type:ident, $what:literal: $($value:ident),+) => {
        impl Coded for $type {
            const WHAT: &'static str = $what;
            const VALUES: &'static [Self] = &[$(Self::$value),+];
        }

        const _: fn($type) = |value| match value {
            $($type::$value)|+ => {}
        };
    };
}

coded!(LoopMode, "a loop mode": Once, Loop, Hold, PingPong);
coded!(Priority, "a priority": Ambient, Utility, Action, Reactive, Terminal);
coded!(ConflictPolicy, "a conflict policy": Replace, Reject);
coded!(EffectKind, "a kind of effect": Sound, Particle, Command, Event, Script);
coded!(NodeKind, "a kind of node": Bone, Locator, NullObject);
coded!(PlaybackState, "a playback state": Playing, Finished, Cancelled);
coded!(Severity, "a severity": Error, Warning, Note);
coded!(StopReason, "a stop reason":
    Finished, Cancelled, Replaced, Preempted, StateLeft, WeightZero, EntityRemoved, OwnerRevoked);
