//! The keys of a player controller file.

use crate::event::Lock;
use crate::format::document::Node;
use crate::format::read::{
    Contained, Entries, Located, Molang, Name, Read, Reader, Schema, Ticks, choices, json, record,
};
use crate::limits::MAX_TICKS;
use crate::timeline::{LoopMode, Speed, Time};

record! {
    /// A layer. All layers run side by side.
    pub(super) struct LayerEntry {
        /// The states by name, highest first.
        "states" states: Entries<StateEntry>,
        /// Entered first, and selected when no condition holds. With none the layer rests.
        "initial_state" initial_state: Option<Located<Name>>,
        /// Skip a state whose clip the model lacks, instead of playing it by name.
        "skipMissing" skips_missing: bool = false,
        /// Clips of which the model must have at least one.
        "requires" required_clips: Vec<Name>,
        /// The state that each new model starts in.
        "intro" intro: Option<Located<Name>>,
        /// The state that plays through before a new model takes over.
        "outro" outro: Option<Located<Name>>,
    }
}

record! {
    /// A state. A reserved name brings its own condition.
    pub(super) struct StateEntry {
        /// The clip. A list is a combo, which plays its next clip each time.
        "animation" clips: Vec<Located<Name>>,
        /// A Molang condition, in place of a reserved name's.
        "when" when: Option<Molang>,
        /// In place of the model's loop mode.
        "loop" loop_mode: Option<LoopMode>,
        /// Ticks gained in a step; 1 by default.
        "speed" speed: Speed = Speed::NORMAL,
        /// Passed to the renderer; 1 by default.
        "weight" weight: f32 = 1.0,
        /// The blend on the way in, in ticks; 5 by default. It may be Molang.
        "inTick" blend_in: Option<Molang>,
        /// The blend on the way out, in ticks. The default, -1, leaves it to the next state.
        "outTick" blend_out: OutTicks = OutTicks(None),
        /// A clip to play on the way in, by the state that was left or `"*"`.
        "in" bridges_in: Entries<Located<Name>>,
        /// A clip to play on the way out, by the state to come or `"*"`.
        "to" bridges_out: Entries<Located<Name>>,
        /// The state is not left before its clip has played through, except for `die`.
        "exclusive" is_exclusive: bool = false,
        /// States that may take over even though this one is exclusive.
        "interruptedBy" interrupted_by: Contained<Vec<Located<Name>>>,
        /// The state is left once its clip has played through, and then not selected for this many ticks.
        "cooldown" cooldown: Contained<CooldownTicks>,
        /// A factor on movement speed, from 0 to 1.
        "moveLimit" move_limit: Fraction = Fraction(1.0),
        /// Controls that the host should lock.
        "clientLock" locks: Option<LocksEntry>,
        /// Reaches the host as a script effect when the state is entered.
        "onStart" on_start: Option<Located<String>>,
        /// Reaches the host as a script effect when the state is left.
        "onEnd" on_end: Option<Located<String>>,
    }
}

record! {
    /// Controls that the host should lock.
    pub(super) struct LocksEntry {
        /// `LOCK` for the camera, `DIRECTION` for steering.
        "input" inputs: Vec<InputLock>,
        /// What the player may not do.
        "action" actions: Vec<ActionLock>,
    }
}

impl LocksEntry {
    pub(super) fn bits(&self) -> u8 {
        let locks = self.inputs.iter().map(|lock| lock.0).chain(self.actions.iter().map(|lock| lock.0));
        locks.fold(0, |bits, lock| bits | lock.bit())
    }
}

pub(super) struct InputLock(Lock);
pub(super) struct ActionLock(Lock);

choices!(InputLock { "LOCK" => InputLock(Lock::Camera), "DIRECTION" => InputLock(Lock::Direction) });
choices!(ActionLock {
    "SNEAK" => ActionLock(Lock::Sneak),
    "JUMP" => ActionLock(Lock::Jump),
    "MOVE" => ActionLock(Lock::Move),
});

/// `None` is written -1.
pub(super) struct OutTicks(pub(super) Option<Time>);

impl Read for OutTicks {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        if reader.read::<f64>(node)? == -1.0 {
            return Some(Self(None));
        }
        Some(Self(Some(reader.read::<Ticks>(node)?.0)))
    }

    fn schema() -> Schema {
        json!({ "anyOf": [{ "const": -1 }, Ticks::schema()] })
    }
}

pub(super) struct Fraction(pub(super) f32);

impl Read for Fraction {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let number = Some(reader.read(node)?).filter(|number| (0.0..=1.0).contains(number));
        number.map(Self).or_else(|| reader.mismatch(node, "a number between 0 and 1"))
    }

    fn schema() -> Schema {
        json!({ "type": "number", "minimum": 0, "maximum": 1 })
    }
}

pub(super) struct CooldownTicks(pub(super) u32);

impl Read for CooldownTicks {
    fn read(node: &Node<'_>, reader: &mut Reader) -> Option<Self> {
        let ticks = reader.read::<f64>(node)?;
        if !(1.0..=MAX_TICKS).contains(&ticks) {
            let message = format!("a cooldown must be between 1 and {MAX_TICKS} ticks, not {ticks}");
            reader.error(node.span, "out-of-range", message);
            return None;
        }
        Some(Self(ticks.ceil() as u32))
    }

    fn schema() -> Schema {
        json!({ "type": "number", "minimum": 1 })
    }
}
